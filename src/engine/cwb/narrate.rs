//! Events and orders in the game's words.

use super::{
    CommandId, Dispatch, Hex, HqState, LooseCannon, Order, OrderNumber, Origin, Profile, Status, Time, View,
    event::{Check, Event, RosterChange, StaffEvent, TableEvent},
    order::{Episode, Reading},
};
use crate::engine::{Bounded, Keyword, dice::Rolled};
use std::fmt;

impl View<'_> {
    /// The event must be one that this side may see.
    pub(crate) fn narrate(self, event: &Event) -> String {
        match event {
            Event::Table(TableEvent::TurnBegan(time, side)) => format!("{side} turn of {time} began"),
            Event::Table(TableEvent::ClockSet(time, side)) => format!("Clock set to {time}, {side} turn"),
            Event::Table(TableEvent::ScheduleSet(first, day)) => {
                format!("{first} plays first; day turns from {} to {}", day.first(), day.last())
            }
            Event::Table(TableEvent::ChartsSet(charts)) => charts.describe(),
            Event::Table(TableEvent::LooseCannon(cannon)) => cannon.to_string(),
            Event::Staff(_, event) => self.narrate_secret(event),
        }
    }

    fn narrate_secret(self, event: &StaffEvent) -> String {
        match event {
            StaffEvent::StepOpened(step) => format!("{step} opened"),
            StaffEvent::HqSet(army, change, state, hex) => {
                format!("{} {change}{}: {}", self.hq_name(*army), to_hex(hex.as_ref()), state.key())
            }
            StaffEvent::SettleRolled(army, roll, state) => {
                let result = if *state == HqState::Stationary { "settled" } else { "still moving" };
                format!("{} {result}: {roll}", self.hq_name(*army))
            }
            StaffEvent::OrderEntered(dispatch, progress) => {
                format!("#{} {}: {}", dispatch.number, dispatch.receiver, entry(dispatch, progress.status))
            }
            StaffEvent::OrderCorrected(dispatch, progress) => {
                format!("#{} {} corrected: {}", dispatch.number, dispatch.receiver, progress.status)
            }
            StaffEvent::OrderRolled(number, roll, reading, progress) => {
                format!("{}: {}", self.order_name(*number), result(*roll, reading.as_ref(), progress.status))
            }
            StaffEvent::OrderEnded(number, status) => format!("{}: {status}", self.order_name(*number)),
            StaffEvent::InitiativeRolled(check, result) => self.check("initiative", check, result.label(), "points"),
            StaffEvent::StoppageRolled(check, true) => self.check("stoppage", check, "the attack goes on", "count"),
            StaffEvent::StoppageRolled(check, false) => self.check(
                "stoppage",
                check,
                "the attack stops: pull out of small-arms range and await orders",
                "count",
            ),
            StaffEvent::CombatReported(id, combat) => {
                let fire = if combat.under_fire { "under fire" } else { "not under fire" };
                let of = combat.divisions.map_or(String::new(), |divisions| format!(" of {divisions}"));
                let leader = if combat.leader_lost { ", leader lost" } else { "" };
                format!("{}: {fire}, {}{of} wrecked{leader}", self.command_name(*id), combat.wrecked)
            }
            StaffEvent::Retreated(id) => {
                format!("{}: emergency retreat of 6–13 MP; check every unit for stragglers", self.command_name(*id))
            }
            StaffEvent::CommandSet(_, change, profile) => self.roster_line(*change, profile),
            StaffEvent::CommandRemoved(id) => format!("Removed: {}", self.command_name(*id)),
            StaffEvent::StandingAdded(standing) => format!("Standing modifier: {}", standing.modifier),
            StaffEvent::StandingRemoved(_) => "Standing modifier removed".to_owned(),
        }
    }

    fn check(self, what: &str, check: &Check, result: &str, basis: &str) -> String {
        let dice = if check.dice.terms().is_empty() { String::new() } else { format!("; dice {}", check.dice) };
        let name = self.command_name(check.command);
        format!("{name}, {what}: {}, {result} (needed {}; {basis} {}{dice})", check.roll, check.needed, check.basis)
    }

    fn roster_line(self, change: RosterChange, profile: &Profile) -> String {
        let leader = profile
            .leader
            .as_ref()
            .map_or("no leader".to_owned(), |leader| format!("{} {}", leader.name, leader.rating));
        let parent = profile.parent.map_or(String::new(), |parent| format!(", under {}", self.command_name(parent)));
        format!("{change}: {} ({}){parent}", profile.name, leader.trim())
    }

    /// The post's name, which stays true when its leader changes. An undone event may name a
    /// command that no longer exists.
    fn command_name(self, id: CommandId) -> String {
        self.staff
            .commands
            .get(id.get() as usize)
            .map_or("A command".to_owned(), |command| command.profile.name.to_string())
    }

    fn hq_name(self, army: CommandId) -> String {
        if self.armies().count() > 1 { format!("HQ of {}", self.command_name(army)) } else { "HQ".to_owned() }
    }

    fn order_name(self, number: OrderNumber) -> String {
        self.order(number).map_or(format!("#{number}"), |order| format!("#{number} {}", order.dispatch.receiver))
    }
}

fn to_hex(hex: Option<&Hex>) -> String {
    hex.map_or(String::new(), |hex| format!(" to {hex}"))
}

fn entry(dispatch: &Dispatch, status: Status) -> String {
    match dispatch.origin {
        Origin::Sent => format!("sent, arrives {}", dispatch.arrives.seen_from(dispatch.sent)),
        Origin::Initiative => "accepted by initiative".to_owned(),
        Origin::Clause => "goal accepted with its corps' order".to_owned(),
        Origin::Recorded => format!("recorded as {status}"),
    }
}

fn result(roll: Rolled, reading: Option<&Reading>, status: Status) -> String {
    match reading {
        Some(reading) => format!("{roll}, {status}{}", if reading.house_cell { "*" } else { "" }),
        None if status.is_delayed() => format!("{roll}, still {status}"),
        None => format!("{roll}, {status}"),
    }
}

impl Order {
    /// All that has happened to it, with the dice, oldest first.
    pub fn story(&self) -> Vec<(Time, String)> {
        let tell = |episode: &Episode| match episode {
            Episode::Entered(status) if self.dispatch.origin == Origin::Sent => {
                format!("{}; cost {}", entry(&self.dispatch, *status), self.dispatch.cost.figure())
            }
            Episode::Entered(status) => entry(&self.dispatch, *status),
            Episode::Rolled(roll, None, status) => result(*roll, None, *status),
            Episode::Rolled(roll, Some(reading), status) => {
                let shift = if reading.shifted { "shifted to " } else { "" };
                format!(
                    "{} (value {}; {shift}column {})",
                    result(*roll, Some(reading), *status),
                    reading.value,
                    reading.column
                )
            }
            Episode::Ended(status) => status.to_string(),
            Episode::Corrected(status) => format!("corrected: {status}"),
        };
        self.episodes.iter().map(|(time, episode)| (*time, tell(episode))).collect()
    }

    /// The paper log's "type and method".
    pub fn manner(&self) -> String {
        let Dispatch { draft, origin, .. } = &self.dispatch;
        let method = match origin {
            Origin::Sent | Origin::Recorded => draft.method.label(),
            Origin::Initiative | Origin::Clause => origin.label(),
        };
        format!("{}, {}", draft.kind, method.to_ascii_lowercase())
    }
}

impl fmt::Display for LooseCannon {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let held = if self.held_order { "an" } else { "no" };
        write!(
            out,
            "{} is a loose cannon, and held {held} accepted order. The {} player directs his move this turn",
            self.leader,
            self.side.other()
        )
    }
}
