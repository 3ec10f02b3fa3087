//! How things stood before an event, read from the events before it. The history needs it to say
//! what a correction changed, and no save has to hold that twice.

use crate::engine::{
    Side,
    cwb::{
        Daylight, Event, Time,
        event::{StaffEvent, TableEvent},
    },
};

pub(crate) type Events<'e> = Box<dyn Iterator<Item = &'e Event> + 'e>;

pub(crate) struct Past<'e> {
    /// The events that then stood and that the side may see, latest first.
    pub events: Box<dyn Fn() -> Events<'e> + 'e>,
    pub first_turn: Time,
    pub first_schedule: (Side, Daylight),
    /// The event has been undone, so its order's number or command's id may be in new use.
    pub is_undone: bool,
}

impl<'e> Past<'e> {
    pub fn events(&self) -> Events<'e> {
        (self.events)()
    }

    pub fn on_table(&self) -> impl Iterator<Item = &'e TableEvent> {
        self.events().filter_map(|event| if let Event::Table(event) = event { Some(event) } else { None })
    }

    pub fn in_staff(&self) -> impl Iterator<Item = &'e StaffEvent> {
        self.events().filter_map(|event| if let Event::Staff(_, event) = event { Some(event) } else { None })
    }
}
