//! The entries of a game's log. The stored names are part of the save format.

use super::Testimony;
use crate::engine::{Name, Side, austerlitz, cwb};
use serde::{Deserialize, Serialize};

/// The log only grows: undo and redo name the position of the tap that they void or restore.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Entry {
    #[serde(rename = "tap")]
    Tap(Tap),
    #[serde(rename = "undo")]
    Undo(usize),
    #[serde(rename = "redo")]
    Redo(usize),
    #[serde(rename = "held_by")]
    HeldBy(Side),
}

/// All that one action brought about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tap {
    #[serde(rename = "by")]
    pub by: Side,
    /// The turn in which it was made, if the game has a clock.
    #[serde(rename = "at", deserialize_with = "Option::deserialize")]
    pub at: Option<cwb::Time>,
    #[serde(rename = "anyway")]
    pub out_of_sequence: bool,
    #[serde(rename = "events")]
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Event {
    #[serde(rename = "cwb")]
    Cwb(cwb::Event),
    #[serde(rename = "austerlitz")]
    Austerlitz(austerlitz::Event),
    #[serde(rename = "renamed")]
    Renamed(Name),
    #[serde(rename = "fighting_shown")]
    FightingShown(bool),
    #[serde(rename = "opponent_heard")]
    OpponentHeard(Box<Testimony>),
}

impl Event {
    pub fn is_visible_to(&self, side: Side) -> bool {
        match self {
            Self::Cwb(event) => event.audience().is_none_or(|audience| audience == side),
            Self::Austerlitz(_) | Self::Renamed(_) | Self::FightingShown(_) | Self::OpponentHeard(_) => true,
        }
    }

    /// The event as `side` may take it to a phone of its own.
    pub fn known_to(&self, side: Side) -> Option<Self> {
        let mut known = self.is_visible_to(side).then(|| self.clone())?;
        if let Self::Cwb(event) = &mut known {
            *event = event.as_told_to(side).into_owned();
            event.keep_secrets();
        }
        Some(known)
    }
}

impl Entry {
    pub fn to_record(&self) -> String {
        serde_json::to_string(self).expect("an entry holds no map, and no value that JSON lacks")
    }

    /// Whether a game that is full still takes it.
    pub fn is_closing(&self) -> bool {
        let is_closing = |event: &Event| match event {
            Event::Cwb(event) => event.is_closing(),
            _ => matches!(event, Event::OpponentHeard(_)),
        };
        if let Self::Tap(tap) = self { tap.events.iter().all(is_closing) } else { true }
    }

    /// What it counts towards a game's limit on events.
    pub fn weight(&self) -> usize {
        if let Self::Tap(tap) = self { tap.events.len().max(1) } else { 1 }
    }
}
