//! The entries of a game's log. The stored names are part of the save format.

use crate::engine::{
    Name, Side, austerlitz, cwb,
    stored::{stored_enum, stored_struct},
};

/// The log only grows: undo and redo name the position of the tap that they void or restore.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Tap(Tap),
    Undo(usize),
    Redo(usize),
    HeldBy(Side),
}

stored_enum!(Entry {
    "tap" => Tap(tap),
    "undo" => Undo(position),
    "redo" => Redo(position),
    "held_by" => HeldBy(side),
});

/// All that one action brought about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tap {
    pub by: Side,
    /// The turn in which it was made, if the game has a clock.
    pub at: Option<cwb::Time>,
    pub out_of_sequence: bool,
    pub events: Vec<Event>,
}

stored_struct!(Tap { by: "by", at: "at", out_of_sequence: "anyway", events: "events" });

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Cwb(cwb::Event),
    Austerlitz(austerlitz::Event),
    Renamed(Name),
}

stored_enum!(Event { "cwb" => Cwb(event), "austerlitz" => Austerlitz(event), "renamed" => Renamed(name) });

impl Event {
    pub fn is_visible_to(&self, side: Side) -> bool {
        match self {
            Self::Cwb(event) => event.audience().is_none_or(|audience| audience == side),
            Self::Austerlitz(_) | Self::Renamed(_) => true,
        }
    }
}

impl Entry {
    /// What it counts towards a game's limit on events.
    pub fn weight(&self) -> usize {
        if let Self::Tap(tap) = self { tap.events.len().max(1) } else { 1 }
    }
}
