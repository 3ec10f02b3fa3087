//! The rolls to arrive, made and missed.

use crate::engine::cwb::{Arrival, CommandId, Refusal, Time, staff::Staff};

impl Staff {
    pub fn note_arrival_roll(&mut self, id: CommandId, may_enter: bool) -> Result<(), Refusal> {
        let command = self.command_mut(id)?;
        command.has_rolled_to_arrive = may_enter;
        if may_enter || command.missed_arrivals.is_empty() {
            command.missed_arrivals.clear();
            command.this_turn.stays_away = !may_enter;
        } else {
            command.missed_arrivals.remove(0);
        }
        Ok(())
    }

    pub fn put_off_arrival(&mut self, id: CommandId) -> Result<(), Refusal> {
        let command = self.command_mut(id)?;
        command.missed_arrivals.clear();
        command.this_turn.stays_away = true;
        Ok(())
    }

    /// The clock has jumped over these turns of this side. Rolls missed earlier stay owed if they lie
    /// before `kept_until`.
    pub fn miss_arrivals(&mut self, kept_until: Time, turns: &[Time], first_is_begun: bool) {
        for command in self.commands.iter_mut().filter(|command| !command.has_rolled_to_arrive) {
            let Some(Arrival { time, roll: Some((_, every)), after: None, .. }) = command.profile.arrival else {
                continue;
            };
            let unrolled = turns.iter().skip(usize::from(first_is_begun && command.this_turn.stays_away));
            command.missed_arrivals.retain(|missed| *missed < kept_until);
            command.missed_arrivals.extend(unrolled.filter(|turn| **turn >= time && every.falls_on(**turn)));
        }
    }

    pub fn drop_missed_arrivals(&mut self) {
        self.commands.iter_mut().for_each(|command| command.missed_arrivals.clear());
    }
}
