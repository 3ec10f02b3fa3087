//! Commands that come on to the map later.

use super::{Command, CommandId, Every, Kind, Time, View};
use crate::engine::{Keyword, Name, OrderText, TwoDice};
use serde::{Deserialize, Serialize};
use std::fmt;

/// When and how a command enters. Those under it that have no arrival of their own come with it,
/// except that an army's arrival is that of its commander and HQ alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    /// The turn of its entry, or of the first roll for it.
    #[serde(rename = "time")]
    pub time: Time,
    /// The least total on two dice that lets it enter, and how often they are rolled.
    #[serde(rename = "roll", deserialize_with = "Option::deserialize")]
    pub roll: Option<(TwoDice, Every)>,
    #[serde(rename = "place")]
    pub place: Name,
    /// The order that it brings, accepted.
    #[serde(rename = "order", deserialize_with = "Option::deserialize")]
    pub order: Option<(Kind, OrderText)>,
    /// Its leader is the senior, and acts for an army that is without its commander.
    #[serde(rename = "takes_command")]
    pub takes_command: bool,
    /// Its game lets the player put it off (16.6).
    #[serde(rename = "may_wait", default, skip_serializing_if = "std::ops::Not::not")]
    pub may_wait: bool,
}

impl Arrival {
    /// With no roll, place or order.
    pub fn at(time: Time) -> Self {
        Self { time, roll: None, place: Name::default(), order: None, takes_command: false, may_wait: false }
    }
}

impl fmt::Display for Arrival {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.time)?;
        if let Some((needed, every)) = self.roll {
            write!(out, " or later, on {needed}+ rolled {}", every.label().to_lowercase())?;
        }
        if !self.place.is_empty() {
            write!(out, " at {}", self.place)?;
        }
        if let Some((kind, text)) = &self.order {
            write!(
                out,
                " with {} order",
                if *kind == Kind::Attack { "an attack".to_owned() } else { format!("a {}", kind.key()) }
            )?;
            if !text.is_empty() {
                write!(out, " “{text}”")?;
            }
        }
        if self.may_wait {
            out.write_str(", may be put off")?;
        }
        if self.takes_command { out.write_str(", taking command") } else { Ok(()) }
    }
}

/// Gives a command its arrival, which takes it off the map, or takes the arrival away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expectation {
    pub command: CommandId,
    pub arrival: Option<Arrival>,
    /// Those directly under it that are on the map already.
    pub ahead: Vec<CommandId>,
}

impl Expectation {
    /// With nobody ahead of it.
    pub fn new(command: CommandId, arrival: Option<Arrival>) -> Self {
        Self { command, arrival, ahead: Vec::new() }
    }
}

/// What a command's arrival calls for in this turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coming {
    Later,
    /// A roll of this total or more.
    Roll(TwoDice),
    Now,
}

impl Command {
    pub fn may_wait(&self) -> bool {
        self.profile.arrival.as_ref().is_some_and(|arrival| arrival.may_wait)
    }
}

impl<'a> View<'a> {
    /// Whether it is off the map until its own arrival, or that of a command above it.
    pub fn is_awaited(self, command: &'a Command) -> bool {
        self.awaited_with(command).is_some()
    }

    /// The command whose arrival brings this one in: itself, or one above it.
    pub fn awaited_with(self, command: &'a Command) -> Option<&'a Command> {
        self.staff.awaited_with(command)
    }

    /// Those directly under `command` that have no arrival of their own. Nobody follows an army.
    pub fn followers(self, command: CommandId) -> impl Iterator<Item = &'a Command> {
        let is_formation = self.command(command).is_some_and(|it| !it.is_army());
        self.staff.subordinates(command).filter(move |below| is_formation && below.profile.arrival.is_none())
    }

    /// `None` for a command with no arrival of its own.
    pub fn coming(self, command: &Command) -> Option<Coming> {
        let arrival = command.profile.arrival.as_ref()?;
        Some(match arrival.roll.filter(|_| !command.has_rolled_to_arrive) {
            Some((needed, _)) if self.missed_arrival(command).is_some() => Coming::Roll(needed),
            _ if self.step().is_none() || self.now() < arrival.time || command.this_turn.stays_away => Coming::Later,
            Some((needed, every)) if every.falls_on(self.now()) => Coming::Roll(needed),
            Some(_) => Coming::Later,
            None => Coming::Now,
        })
    }

    /// The turn of its next roll to arrive, if the clock has jumped over that.
    pub fn missed_arrival(self, command: &Command) -> Option<Time> {
        self.step().and(command.missed_arrivals.first().copied())
    }

    /// The first command that is due now, and may not be put off.
    pub fn entry_owed(self) -> Option<&'a Command> {
        self.staff.serving().find(|command| self.coming(command) == Some(Coming::Now) && !command.may_wait())
    }

    /// The first command that is to roll for its arrival in this turn.
    pub fn arrival_roll_owed(self) -> Option<(&'a Command, TwoDice)> {
        self.staff.serving().find_map(|command| match self.coming(command)? {
            Coming::Roll(needed) => Some((command, needed)),
            _ => None,
        })
    }
}
