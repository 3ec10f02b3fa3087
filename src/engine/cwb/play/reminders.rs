use super::{Play, Played};
use crate::engine::cwb::{Cue, Refusal, Reminder, ReminderId, event::StaffEvent};

impl Play<'_> {
    pub(super) fn add_reminder(&mut self, reminder: &Reminder) -> Played {
        if reminder.text.is_empty() {
            return Err(Refusal::EmptyReminder);
        }
        let is_note = |reminder: &Reminder| matches!(reminder.cue, Cue::Stopped(_));
        let outdated = self.view().reminders().find(|(_, kept)| is_note(reminder) && is_note(kept)).map(|(id, _)| id);
        if let Some(id) = outdated {
            self.end_reminder(id)?;
        }
        self.note(StaffEvent::ReminderAdded(reminder.clone()))
    }

    pub(super) fn end_reminder(&mut self, id: ReminderId) -> Played {
        let (_, reminder) = self.view().reminders().find(|(kept, _)| *kept == id).ok_or(Refusal::NoSuchReminder)?;
        self.note(StaffEvent::ReminderEnded(id, reminder.text.clone()))
    }
}
