//! What each event does to a side's secret state.

use super::{Moment, Staff};
use crate::engine::{
    Bounded,
    cwb::{
        Arrival, Command, CommandId, FireTaken, HqState, Level, MAX_COMMANDS, Profile, Refusal, ReminderId, Step, Time,
        command::ThisTurn,
        event::{RosterChange, StaffEvent},
        hq::HqChange,
        reminder::MAX_REMINDERS,
        victory::Fallen,
    },
};

impl Staff {
    pub fn begin_turn(&mut self, time: Time) {
        (self.turn, self.step, self.has_had_a_turn) = (time, Step::Orders, true);
        self.payments.clear();
        self.sheets.begin_turn();
        for command in &mut self.commands {
            command.this_turn = ThisTurn::default();
        }
        self.carry_awaited_orders(time);
    }

    /// The clock has jumped over these turns of this side. Rolls missed earlier stay owed if they lie
    /// before `kept_until`.
    pub fn miss_arrivals(&mut self, kept_until: Time, turns: &[Time], first_is_begun: bool) {
        for command in self.commands.iter_mut().filter(|command| !command.has_rolled_to_arrive) {
            let Some(Arrival { time, roll: Some((_, every)), .. }) = command.profile.arrival else { continue };
            let unrolled = turns.iter().skip(usize::from(first_is_begun && command.this_turn.stays_away));
            command.missed_arrivals.retain(|missed| *missed < kept_until);
            command.missed_arrivals.extend(unrolled.filter(|turn| **turn >= time && every.falls_on(**turn)));
        }
    }

    pub fn drop_missed_arrivals(&mut self) {
        self.commands.iter_mut().for_each(|command| command.missed_arrivals.clear());
    }

    pub fn apply(&mut self, event: &StaffEvent, moment: Moment) -> Result<(), Refusal> {
        let (cause, just_filled) = (self.cause.take(), self.just_filled.take());
        let orders_are_out = self.step > Step::Orders || (self.has_had_a_turn && !moment.is_own_turn);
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
            StaffEvent::OrderPutLast(number) => self.put_last(*number)?,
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
            StaffEvent::StoppageFactsSet(id, combat) => {
                let command = self.command_mut(*id)?;
                if command.combat.under_fire && !combat.under_fire {
                    command.missed_checks.clear();
                }
                command.lost_only_by_promotion &= combat.leader_lost;
                command.combat = *combat;
            }
            StaffEvent::FireReported(id, fire) => {
                let command = self.command_mut(*id)?;
                command.missed_checks.retain(|_| fire.last_turn);
                // A missed check shows as last turn's fire, and must not be owed a second time for it.
                let is_missed = !command.missed_checks.is_empty() && !command.fire.last_turn;
                command.fire = FireTaken { last_turn: fire.last_turn && !is_missed, ..*fire };
            }
            StaffEvent::VanguardStopped(order, divisions) => self.halt(*order, divisions)?,
            StaffEvent::TryKept(venture) => self.command_mut(venture.command)?.failed_try = Some(venture.clone()),
            StaffEvent::TryDropped(id) => self.command_mut(*id)?.failed_try = None,
            StaffEvent::Retreated(id) => self.retreat(*id)?,
            StaffEvent::Sheet(event) => self.apply_to_sheets(event, moment)?,
            StaffEvent::FigureSet(id, figure) => self.entered.set(id, *figure),
            StaffEvent::FallenRecorded(name, level) => {
                self.fallen.push(Fallen { name: name.clone(), former_names: Vec::new(), level: *level })
            }
            StaffEvent::CommandSet(id, change, profile) => self.set_command(*id, *change, profile, just_filled)?,
            StaffEvent::CommandRemoved(id) => {
                if self.subordinates(*id).next().is_some() {
                    return Err(Refusal::HasSubordinates(self.command(*id)?.profile.name.clone()));
                }
                self.command_mut(*id)?.removed = true;
                self.standing.retain(|standing| standing.command != Some(*id));
                self.reminders.retain(|(_, reminder)| reminder.command() != Some(*id));
            }
            StaffEvent::UnitUnderDivision => self.just_filled = just_filled,
            StaffEvent::ActingSet(army, leader) => {
                let acting = leader.map(|id| self.command(id).map(Command::incumbent)).transpose()?;
                self.command_mut(*army)?.acting = acting;
            }
            StaffEvent::ArrivalRolled(id, .., may_enter) => {
                let command = self.command_mut(*id)?;
                command.has_rolled_to_arrive = *may_enter;
                if *may_enter || command.missed_arrivals.is_empty() {
                    command.missed_arrivals.clear();
                    command.this_turn.stays_away = !may_enter;
                } else {
                    command.missed_arrivals.remove(0);
                }
            }
            StaffEvent::ArrivalPutOff(id) => {
                let command = self.command_mut(*id)?;
                command.missed_arrivals.clear();
                command.this_turn.stays_away = true;
            }
            StaffEvent::ReminderAdded(reminder) => {
                reminder.command().map(|id| self.command(id)).transpose()?;
                if self.reminders.len() >= MAX_REMINDERS {
                    return Err(Refusal::TooManyReminders);
                }
                self.reminders.push((ReminderId::nearest(self.reminders_added), reminder.clone()));
                self.reminders_added += 1;
            }
            StaffEvent::ReminderEnded(id, _) => {
                let place = self.reminders.iter().position(|(kept, _)| kept == id).ok_or(Refusal::NoSuchReminder)?;
                self.reminders.remove(place);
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

    pub(super) fn command_mut(&mut self, id: CommandId) -> Result<&mut Command, Refusal> {
        self.command(id)?;
        Ok(&mut self.commands[id.get() as usize])
    }

    fn set_command(
        &mut self,
        id: CommandId,
        change: RosterChange,
        profile: &Profile,
        just_filled: Option<CommandId>,
    ) -> Result<(), Refusal> {
        self.check_profile(id, profile)?;
        if change == RosterChange::Added && id == self.next_command_id() {
            if self.serving().count() >= MAX_COMMANDS {
                return Err(Refusal::TooManyCommands);
            }
            self.commands.push(Command::new(id, profile.clone()));
            self.follow_sheets(|command| command.id == id);
            return Ok(());
        }
        let old = self.command(id)?;
        if old.is_army() != (profile.level == Level::Army) {
            return Err(Refusal::ArmyStaysOnTop);
        }
        let loses_leader = change == RosterChange::NewLeader && old.profile.leader.is_some();
        // A succession fills the higher post first, so for this moment he holds both.
        let is_his = |post: &Command| old.may_be_promoted_to(post) && post.profile.leader == old.profile.leader;
        let is_promoted = just_filled.is_some_and(|post| self.command(post).is_ok_and(is_his));
        let fallen =
            Fallen { name: old.short_name().clone(), former_names: old.former_names.clone(), level: old.profile.level };
        let former_names = if change == RosterChange::NewLeader {
            let promoted = self.serving().find(|below| {
                below.id != id && below.profile.leader.is_some() && below.profile.leader == profile.leader
            });
            promoted.map(|below| below.former_names.clone()).unwrap_or_default()
        } else {
            let renamed = Some(old.short_name()).filter(|name| *name != profile.short_name());
            old.former_names.iter().chain(renamed).cloned().collect()
        };
        if old.profile.name != profile.name {
            self.sheets.rename_division(&old.profile.name.clone(), &profile.name);
        }
        if loses_leader && !is_promoted {
            self.sheets.replace_leader();
            self.fallen.push(fallen);
        }
        if change == RosterChange::NewLeader {
            self.just_filled = Some(id);
            self.commands.iter_mut().for_each(|corps| _ = corps.combat.senior.take_if(|senior| *senior == id));
        }
        let command = self.command_mut(id)?;
        if loses_leader {
            command.lost_only_by_promotion = is_promoted && !command.leader_fell();
            command.combat.leader_lost = true;
        }
        let (was, is) = (command.profile.arrival.as_ref(), profile.arrival.as_ref());
        if was.map(|it| (it.time, it.roll)) != is.map(|it| (it.time, it.roll)) {
            command.has_rolled_to_arrive = false;
            command.missed_arrivals.clear();
        }
        command.has_arrival_order &= is.is_some();
        command.has_entered |= change == RosterChange::Entered;
        command.tenure += u32::from(change == RosterChange::NewLeader);
        let was = std::mem::replace(&mut command.profile, profile.clone()).name;
        command.former_names = former_names;
        self.follow_sheets(|command| command.id == id || command.profile.name.is_like(&was));
        Ok(())
    }
}
