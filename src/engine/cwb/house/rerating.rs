//! A leader's rating that a scenario has rolled for in one turn, as Jackson's is in the Seven Days.

use crate::engine::{
    Bounded, Die, Name, Roll,
    cwb::{
        Command, CommandId, Play, Rating, Refusal, ReminderId, View, commands::RosterChange, event::StaffEvent,
        history::Teller, play::Played,
    },
    dice::Rolled,
};
use serde::{Deserialize, Serialize};

/// It goes with a [reminder](super::Reminder), and is owed while that shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rerating {
    #[serde(rename = "leader")]
    pub leader: Name,
    /// On this or more, he takes the `rating`.
    #[serde(rename = "needed")]
    pub needed: Die,
    #[serde(rename = "rating")]
    pub rating: Rating,
}

impl<'a> View<'a> {
    /// With the command that he leads. None is owed for a leader who has fallen.
    pub fn rerating_owed(self) -> Option<(ReminderId, &'a Rerating, &'a Command)> {
        self.step()?;
        self.reminders_now().find_map(|(id, reminder)| {
            let rerating = reminder.rerating.as_ref()?;
            let is_he = |name: &Name| name.is_like(&rerating.leader);
            let leads = |it: &&Command| it.profile.leader.is_some() && is_he(it.short_name());
            Some((id, rerating, self.staff.serving().find(leads)?))
        })
    }
}

impl Play<'_> {
    pub(crate) fn roll_rating(&mut self, roll: Roll<Die>) -> Played {
        let (reminder, rerating, command) = self.view().rerating_owed().ok_or(Refusal::NoSuchReminder)?;
        let (Rerating { needed, rating, .. }, id, mut profile) =
            (rerating.clone(), command.id, command.profile.clone());
        let roll = self.dice.one(roll);
        let rating = (roll.get() >= needed.get()).then_some(rating);

        self.note(StaffEvent::RatingRolled(id, roll, rating))?;
        self.end_reminder(reminder)?;
        rating.map_or(Ok(()), |rating| {
            profile.rate(rating);
            self.set_command(id, RosterChange::Corrected, profile)
        })
    }
}

impl Teller<'_, '_> {
    pub fn rating_rolled(&self, id: CommandId, roll: Rolled, rating: Option<Rating>) -> String {
        let result = rating.map_or("it stays as it is".to_owned(), |rating| format!("he is now a {rating}"));
        format!("{}, rating: {roll}, {result}", self.called(id))
    }
}
