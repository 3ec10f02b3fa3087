//! The stoppage checks that fire calls for, as the clock and the attacks move on.

use crate::engine::{
    Bounded,
    cwb::{
        Command, CommandId, FireTaken, Kind, Order, OrderNumber, Refusal, Status, Step, StoppageFacts, Time,
        staff::Staff,
    },
};

impl Staff {
    pub fn note_stoppage_roll(&mut self, id: CommandId, goes_on: bool) -> Result<(), Refusal> {
        let command = self.command_mut(id)?;
        command.combat.under_fire &= goes_on;
        command.contact.note_check();
        if command.missed_checks.is_empty() {
            command.this_turn.checked_stoppage = true;
        } else {
            command.missed_checks.remove(0);
        }
        Ok(())
    }

    pub fn set_stoppage_facts(&mut self, id: CommandId, facts: StoppageFacts) -> Result<(), Refusal> {
        let command = self.command_mut(id)?;
        if command.combat.under_fire && !facts.under_fire {
            command.missed_checks.clear();
        }
        command.lost_only_by_promotion &= facts.leader_lost;
        command.combat = facts;
        Ok(())
    }

    pub fn set_fire_taken(&mut self, id: CommandId, fire: FireTaken) -> Result<(), Refusal> {
        let command = self.command_mut(id)?;
        command.missed_checks.retain(|_| fire.last_turn);
        // A missed check shows as last turn's fire, and must not be owed a second time for it.
        let is_missed = !command.missed_checks.is_empty() && !command.fire.last_turn;
        command.fire = FireTaken { last_turn: fire.last_turn && !is_missed, ..fire };
        Ok(())
    }

    pub(crate) fn retreat(&mut self, id: CommandId) -> Result<(), Refusal> {
        self.command_mut(id)?.combat.under_fire = false;
        self.relieve(id);
        let retreating = self.serving().filter(|command| self.chain(command).any(|link| link.id == id));
        let names: Vec<_> = retreating.map(|command| command.profile.name.clone()).collect();
        self.sheets.call_for_retreat_checks(&names);
        Ok(())
    }

    pub(crate) fn drop_missed_checks(&mut self) {
        self.commands.iter_mut().for_each(|command| command.missed_checks.clear());
    }

    /// A new turn begins.
    pub fn age_fire(&mut self) {
        for Command { fire, .. } in &mut self.commands {
            *fire = FireTaken { last_turn: fire.this_turn, this_turn: false };
        }
    }

    /// The clock is set to `time`. Set back, it makes the check for any fire wait for the turn after.
    pub fn redate_fire(&mut self, time: Time, begins_turn: bool) {
        if time < self.turn {
            for Command { fire, .. } in &mut self.commands {
                *fire = FireTaken { last_turn: false, this_turn: fire.last_turn || fire.this_turn };
            }
        } else if begins_turn && (time > self.turn || !self.has_had_a_turn) {
            self.age_fire();
        }
    }

    /// Takes note that the clock has jumped over these turns of this side. Checks missed
    /// earlier stay owed if they lie before `kept_until`.
    pub fn miss_turns(&mut self, kept_until: Time, turns: &[Time], first_is_begun: bool) {
        let (begun, later) = turns.split_at(usize::from(first_is_begun).min(turns.len()));
        for command in &mut self.commands {
            let is_past = self.step > Step::Stoppage || command.this_turn.checked_stoppage;
            command.missed_checks.retain(|missed| *missed < kept_until);
            if !is_past && (command.combat.under_fire || command.fire.last_turn) {
                command.missed_checks.extend(begun);
            }
            if command.combat.under_fire {
                command.missed_checks.extend(later);
            } else if !later.is_empty() && std::mem::take(&mut command.fire.this_turn) {
                command.missed_checks.push(later[0]);
            }
        }
        self.drop_needless_checks();
    }

    /// Checks are owed only while the attack or the defence lasts.
    pub(crate) fn drop_needless_checks(&mut self) {
        for place in 0..self.commands.len() {
            let command = &self.commands[place];
            let is_checked = |order: &Order| {
                order.receiver() == command.id
                    && order.status() == Status::Accepted
                    && order.dispatch.draft.kind >= Kind::Attack
            };
            let has_any = !command.missed_checks.is_empty() || command.fire != FireTaken::default();
            if has_any && !self.open_orders().any(is_checked) {
                self.cease_fire(place);
            }
        }
    }

    pub(crate) fn halt(&mut self, order: OrderNumber, divisions: &[CommandId]) -> Result<(), Refusal> {
        for division in divisions {
            self.command_mut(*division)?.halted_in = Some(order);
        }
        self.cease_fire(self.order(order)?.receiver().get() as usize);
        Ok(())
    }

    fn cease_fire(&mut self, place: usize) {
        self.commands[place].missed_checks.clear();
        self.commands[place].fire = FireTaken::default();
    }
}
