//! The clock's events in the game's words.

use crate::engine::{
    Side,
    changes::Changes,
    cwb::{Daylight, Past, Time, event::TableEvent, history::Teller},
};

impl Teller<'_, '_> {
    pub fn clock_set(&self, time: Time, side: Side) -> String {
        let was =
            self.past.turn().map_or(self.past.first_turn.to_string(), |(was, whose)| format!("{was}, {whose} turn"));
        format!("Clock set to {time}, {side} turn, from {was}")
    }

    pub fn schedule_set(&self, first: Side, day: Daylight) -> String {
        let (was_first, was) = self.past.schedule();
        let changes = Changes::default()
            .of("first player", was_first, first)
            .of("first day turn", was.first(), day.first())
            .of("last day turn", was.last(), day.last());
        format!("Schedule set: {changes}")
    }
}

impl Past<'_> {
    /// `None` in the first turn.
    fn turn(&self) -> Option<(Time, Side)> {
        self.on_table().find_map(|event| match event {
            TableEvent::TurnBegan(time, side) | TableEvent::ClockSet(time, side) => Some((*time, *side)),
            _ => None,
        })
    }

    fn schedule(&self) -> (Side, Daylight) {
        let set = self.on_table().find_map(|event| match event {
            TableEvent::ScheduleSet(first_player, daylight) => Some((*first_player, *daylight)),
            _ => None,
        });
        set.unwrap_or(self.first_schedule)
    }
}
