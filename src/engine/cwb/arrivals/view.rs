//! Who is awaited, and what that calls for in this turn.

use crate::engine::{
    TwoDice,
    cwb::{Command, CommandId, Time, View, staff::Staff},
};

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
            _ if self.comes_after(command).is_some() => Coming::Later,
            Some((needed, _)) if self.missed_arrival(command).is_some() => Coming::Roll(needed),
            _ if self.step().is_none() || self.now() < arrival.time || command.this_turn.stays_away => Coming::Later,
            Some((needed, every)) if every.falls_on(self.now()) => Coming::Roll(needed),
            Some(_) => Coming::Later,
            None => Coming::Now,
        })
    }

    /// The command that must enter before this one, until it has.
    pub fn comes_after(self, command: &Command) -> Option<&'a Command> {
        let first = self.named(command.profile.arrival.as_ref()?.after.as_ref()?)?;
        (first.id != command.id && !first.profile.on_map).then_some(first)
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

impl Staff {
    /// The command whose arrival brings this one in.
    pub fn awaited_with<'a>(&'a self, command: &'a Command) -> Option<&'a Command> {
        self.chain(command)
            .take_while(|link| !link.profile.on_map && (link.id == command.id || !link.is_army()))
            .find(|link| link.profile.arrival.is_some())
    }
}
