//! The rolls of the turns that the clock has jumped over, settled all at once.

use crate::engine::{
    Roll,
    cwb::{Action, Play, Refusal, Step, event::StaffEvent, play::Played},
};

impl Play<'_> {
    pub(crate) fn roll_missed(&mut self) -> Played {
        let mut has_rolled = false;
        while let Some(roll) = self.next_missed() {
            match self.run(&roll) {
                // The rolls made so far stand, and the Turn screen asks which leader was hit.
                Err(Refusal::SuccessorOwed) if has_rolled => break,
                played => played?,
            }
            has_rolled = true;
        }
        Ok(())
    }

    pub(crate) fn waive_missed(&mut self) -> Played {
        match self.view().missed_rolls() {
            0 => Ok(()),
            count => self.note(StaffEvent::RollsWaived(count)),
        }
    }

    fn next_missed(&self) -> Option<Action> {
        let view = self.view();
        let Some(&owed) = view.owed().first().filter(|owed| owed.turn < view.now()) else {
            let awaited = view.staff.serving().find(|command| view.missed_arrival(command).is_some())?;
            return Some(Action::RollToArrive(awaited.id, Roll::App));
        };
        let (order, modifiers, out_of_radius) = (owed.order.number(), Vec::new(), Vec::new());
        Some(match owed.step {
            Step::Stoppage => Action::RollStoppage { command: owed.command.id, roll: Roll::App, modifiers },
            Step::Delay => Action::RollDelay { order, roll: Roll::App, out_of_radius },
            _ => Action::RollAcceptance { order, roll: Roll::App, modifiers, out_of_radius },
        })
    }
}
