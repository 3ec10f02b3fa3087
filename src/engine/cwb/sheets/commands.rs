//! Where the loss sheets bear on a side's commands.

use super::SheetEvent;
use crate::engine::cwb::{
    Command, Level, Refusal,
    staff::{Moment, Staff},
};

impl Staff {
    pub(crate) fn apply_to_sheets(&mut self, event: &SheetEvent, moment: Moment) -> Result<(), Refusal> {
        if let SheetEvent::Fought(part) = event {
            self.note_fight(part, moment);
        }
        if self.sheets.apply(event, moment.side, moment.now)? {
            // A roster adds hundreds, so each looks only at its own division.
            let heading = match event {
                SheetEvent::BrigadeAdded(_, brigade) => Some(&brigade.division),
                SheetEvent::TickSet(name, _) => Some(name),
                _ => None,
            };
            self.follow_sheets(|command| heading.is_none_or(|heading| command.profile.name.is_like(heading)));
        }
        Ok(())
    }

    /// Tells each `concerned` division what its sheet says, so that no stoppage count has to read the rows.
    pub(crate) fn follow_sheets(&mut self, concerned: impl Fn(&Command) -> bool) {
        for command in self.commands.iter_mut().filter(|command| concerned(command)) {
            let is_division = command.profile.level == Level::Division;
            command.wrecked_on_sheet = is_division.then(|| self.sheets.says_of(&command.profile.name)).flatten();
        }
    }
}
