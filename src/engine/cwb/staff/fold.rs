//! What each event does to a side's secret state.

use super::{Moment, Staff};
use crate::engine::{
    Bounded,
    cwb::{
        Command, CommandId, HqState, Level, MAX_COMMANDS, Order, Profile, Refusal, Step, Time,
        command::ThisTurn,
        event::{RosterChange, StaffEvent},
        hq::HqChange,
    },
};

impl Staff {
    pub fn begin_turn(&mut self, time: Time) {
        (self.turn, self.step) = (time, Step::Orders);
        self.payments.clear();
        for command in &mut self.commands {
            command.this_turn = ThisTurn::default();
        }
    }

    pub fn apply(&mut self, event: &StaffEvent, moment: Moment) -> Result<(), Refusal> {
        let cause = self.cause.take();
        let orders_are_out = self.step > Step::Orders || !moment.is_own_turn;
        match event {
            StaffEvent::StepOpened(step) => self.step = *step,
            StaffEvent::HqSet(army, change, state, hex) => {
                let is_this_turns_move = self.step == Step::Movement || *change == HqChange::Entered;
                let army = self.command_mut(*army)?;
                // A correction is no move, and takes one back only by making the HQ stationary.
                let still_moved = army.this_turn.hq_moved && *state == HqState::Moving;
                army.this_turn.hq_moved = if *change == HqChange::Corrected { still_moved } else { is_this_turns_move };
                if orders_are_out && *change != HqChange::Corrected {
                    army.this_turn.hq_at_orders.get_or_insert(army.hq.state);
                }
                (army.hq.state, army.hq.hex) = (*state, hex.clone());
            }
            StaffEvent::SettleRolled(army, _, state) => {
                let army = self.command_mut(*army)?;
                army.this_turn.hq_at_orders.get_or_insert(army.hq.state);
                (army.hq.state, army.this_turn.rolled_to_settle) = (*state, true);
            }
            StaffEvent::OrderEntered(dispatch, progress) => self.enter_order(dispatch, *progress, cause)?,
            StaffEvent::OrderCorrected(dispatch, progress) => self.correct_order(dispatch, *progress, moment.now)?,
            StaffEvent::OrderRolled(number, roll, reading, progress) => {
                self.roll_order(*number, *roll, reading.clone(), *progress)?
            }
            StaffEvent::OrderEnded(number, status) => self.end_order(*number, *status, cause)?,
            StaffEvent::RollsWaived(_) => self.waive_rolls(moment.now)?,
            StaffEvent::InitiativeRolled(check, _) => {
                self.command_mut(check.command)?.this_turn.tried_initiative = true
            }
            StaffEvent::StoppageRolled(check, goes_on) => {
                let command = self.command_mut(check.command)?;
                command.combat.under_fire &= *goes_on;
                if command.missed_checks.is_empty() {
                    command.this_turn.checked_stoppage = true;
                } else {
                    command.missed_checks.remove(0);
                }
            }
            StaffEvent::StoppageFactsSet(id, combat) => self.command_mut(*id)?.combat = *combat,
            StaffEvent::Retreated(id) => self.command_mut(*id)?.combat.under_fire = false,
            StaffEvent::CommandSet(id, change, profile) => self.set_command(*id, *change, profile)?,
            StaffEvent::CommandRemoved(id) => {
                if self.subordinates(*id).next().is_some() {
                    return Err(Refusal::HasSubordinates(self.command(*id)?.profile.name.clone()));
                }
                self.command_mut(*id)?.removed = true;
                self.standing.retain(|standing| standing.command != Some(*id));
            }
            StaffEvent::StandingAdded(standing) => {
                standing.command.map(|id| self.command(id)).transpose()?;
                self.standing.push(standing.clone());
            }
            StaffEvent::StandingRemoved(position) => {
                self.standing.get(*position).ok_or(Refusal::NoSuchModifier)?;
                self.standing.remove(*position);
            }
        }
        self.drop_needless_checks();
        Ok(())
    }

    /// Takes note that the clock has jumped over these turns of this side. Checks missed
    /// earlier stay owed if they lie before `kept_until`.
    pub fn miss_turns(&mut self, kept_until: Time, turns: &[Time], first_is_begun: bool) {
        for command in &mut self.commands {
            let is_past = first_is_begun && (self.step > Step::Stoppage || command.this_turn.checked_stoppage);
            command.missed_checks.retain(|missed| *missed < kept_until);
            command.missed_checks.extend(turns.iter().skip(is_past.into()));
        }
        self.drop_needless_checks();
    }

    /// Missed checks are owed only while an attack under fire lasts.
    fn drop_needless_checks(&mut self) {
        for place in 0..self.commands.len() {
            let command = &self.commands[place];
            let is_its_attack = |order: &Order| order.receiver() == command.id && order.is_accepted_attack();
            let lasts = || command.combat.under_fire && self.open_orders().any(is_its_attack);
            if !command.missed_checks.is_empty() && !lasts() {
                self.commands[place].missed_checks.clear();
            }
        }
    }

    pub(super) fn command_mut(&mut self, id: CommandId) -> Result<&mut Command, Refusal> {
        self.command(id)?;
        Ok(&mut self.commands[id.get() as usize])
    }

    fn set_command(&mut self, id: CommandId, change: RosterChange, profile: &Profile) -> Result<(), Refusal> {
        self.check_profile(id, profile)?;
        if change == RosterChange::Added && id == self.next_command_id() {
            if self.serving().count() >= MAX_COMMANDS {
                return Err(Refusal::TooManyCommands);
            }
            let (combat, hq, this_turn) = Default::default();
            self.commands.push(Command {
                id,
                profile: profile.clone(),
                combat,
                hq,
                last_distance: None,
                this_turn,
                missed_checks: Vec::new(),
                tenure: 0,
                removed: false,
            });
            return Ok(());
        }
        let command = self.command_mut(id)?;
        if command.is_army() != (profile.level == Level::Army) {
            return Err(Refusal::ArmyStaysOnTop);
        }
        command.combat.leader_lost |= change == RosterChange::NewLeader && command.profile.leader.is_some();
        command.tenure += u32::from(change == RosterChange::NewLeader);
        command.profile = profile.clone();
        Ok(())
    }
}
