//! Whatever a boxed game adds, as a text that shows when it matters.

use crate::engine::{
    Bounded, Keyword, OrderText,
    cwb::{CommandId, Every, Play, Refusal, Rerating, Step, Time, View, event::StaffEvent, play::Played, staff::Staff},
    input::bounded,
};
use serde::{Deserialize, Serialize};

/// The most reminders that a side may keep at once.
pub const MAX_REMINDERS: usize = 200;

bounded!(
    /// A reminder of one side, numbered from 0 as they are added.
    ReminderId, "The reminder", 0..=999_999
);

/// When a reminder shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    /// From this turn on, until it is ended.
    #[serde(rename = "at")]
    At(Time),
    #[serde(rename = "every")]
    Every(Every),
    /// At this command's rolls: those of one step, or all.
    #[serde(rename = "roll")]
    Roll(CommandId, Option<Step>),
    /// Where play stopped, in this turn. It shows until it is ended, and takes the place of the last such note.
    #[serde(rename = "stopped")]
    Stopped(Time),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reminder {
    #[serde(rename = "cue")]
    pub cue: Cue,
    #[serde(rename = "text")]
    pub text: OrderText,
    #[serde(rename = "rerating", default, skip_serializing_if = "Option::is_none")]
    pub rerating: Option<Rerating>,
}

impl Reminder {
    pub fn new(cue: Cue, text: OrderText) -> Self {
        Self { cue, text, rerating: None }
    }

    pub(crate) fn command(&self) -> Option<CommandId> {
        if let Cue::Roll(command, _) = self.cue { Some(command) } else { None }
    }
}

impl<'a> View<'a> {
    /// All that are kept, oldest first.
    pub fn reminders(self) -> impl Iterator<Item = (ReminderId, &'a Reminder)> {
        self.staff.reminders.iter().map(|(id, reminder)| (*id, reminder))
    }

    /// Those that show in this turn, whatever is rolled.
    pub fn reminders_now(self) -> impl Iterator<Item = (ReminderId, &'a Reminder)> {
        self.reminders().filter(move |(_, reminder)| match reminder.cue {
            Cue::At(time) => time <= self.now(),
            Cue::Every(every) => every.falls_on(self.now()),
            Cue::Roll(..) => false,
            Cue::Stopped(_) => true,
        })
    }

    /// Those that show at `command`'s roll of this step. A corps' stoppage check is its divisions' too.
    pub fn reminders_at(self, command: CommandId, step: Step) -> impl Iterator<Item = &'a Reminder> {
        let rolls = move |id| {
            id == command || (step == Step::Stoppage && self.fighting_divisions(command).any(|it| it.id == id))
        };
        self.reminders().map(|(_, reminder)| reminder).filter(move |reminder| {
            matches!(reminder.cue, Cue::Roll(id, only) if rolls(id) && only.is_none_or(|only| only == step))
        })
    }

    /// `At 13:30`, or `At the acceptance roll of Sickles`.
    pub fn cue_in_words(self, cue: Cue) -> String {
        match cue {
            Cue::At(time) => format!("At {time}"),
            Cue::Every(every) => every.to_string(),
            Cue::Roll(id, None) => format!("At every roll of {}", self.staff.name_of(id)),
            Cue::Roll(id, Some(step)) => format!("At the {} roll of {}", step.key(), self.staff.name_of(id)),
            Cue::Stopped(time) => format!("Where we stopped, at {time}"),
        }
    }
}

impl Play<'_> {
    pub(crate) fn add_reminder(&mut self, reminder: &Reminder) -> Played {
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

    pub(crate) fn end_reminder(&mut self, id: ReminderId) -> Played {
        let (_, reminder) = self.view().reminders().find(|(kept, _)| *kept == id).ok_or(Refusal::NoSuchReminder)?;
        self.note(StaffEvent::ReminderEnded(id, reminder.text.clone()))
    }
}

impl Staff {
    pub fn keep_reminder(&mut self, reminder: &Reminder) -> Result<(), Refusal> {
        reminder.command().map(|id| self.command(id)).transpose()?;
        if self.reminders.len() >= MAX_REMINDERS {
            return Err(Refusal::TooManyReminders);
        }
        self.reminders.push((ReminderId::nearest(self.reminders_added), reminder.clone()));
        self.reminders_added += 1;
        Ok(())
    }

    pub fn drop_reminder(&mut self, id: ReminderId) -> Result<(), Refusal> {
        let place = self.reminders.iter().position(|(kept, _)| *kept == id).ok_or(Refusal::NoSuchReminder)?;
        self.reminders.remove(place);
        Ok(())
    }
}
