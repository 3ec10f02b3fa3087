//! Events and orders in the game's words.

use super::{
    Dispatch, HqState, LooseCannon, Order, Origin, Profile, Status, Time, View,
    event::{Event, StaffEvent, TableEvent, TargetRoll},
    hq::HqChange,
    order::{Episode, Reading},
};
use crate::engine::{Bounded, Keyword, Name, dice::Rolled};
use std::fmt;

impl View<'_> {
    /// The event must be one that this side may see. For one that was undone, `earlier` gives the
    /// events before it, latest first, since its order's number or command's id may be in new use.
    pub(crate) fn narrate<'e>(self, event: &Event, earlier: impl Iterator<Item = &'e Event>) -> String {
        match event {
            Event::Table(TableEvent::TurnBegan(time, side)) => format!("{side} turn of {time} began"),
            Event::Table(TableEvent::ClockSet(time, side)) => format!("Clock set to {time}, {side} turn"),
            Event::Table(TableEvent::ScheduleSet(first, day)) => {
                format!("{first} plays first; day turns from {} to {}", day.first(), day.last())
            }
            Event::Table(TableEvent::ChartsSet(charts)) => charts.describe(),
            Event::Table(TableEvent::LooseCannon(cannon)) => cannon.to_string(),
            Event::Staff(_, event) => self.narrate_secret(event, &self.subject(event, earlier)),
        }
    }

    fn narrate_secret(self, event: &StaffEvent, name: &str) -> String {
        let hq = if self.armies().count() > 1 { format!("HQ of {name}") } else { "HQ".to_owned() };
        match event {
            StaffEvent::StepOpened(step) => format!("{step} opened"),
            StaffEvent::HqSet(_, change, state, hex) => {
                let state = if *change == HqChange::Moved { String::new() } else { format!(": {}", state.key()) };
                format!("{hq} {change}{}{state}", hex.as_ref().map_or(String::new(), |hex| format!(" to {hex}")))
            }
            StaffEvent::SettleRolled(_, roll, HqState::Stationary) => format!("{hq} settled: {roll}"),
            StaffEvent::SettleRolled(_, roll, HqState::Moving) => format!("{hq} still moving: {roll}"),
            StaffEvent::OrderEntered(dispatch, progress) => {
                format!("#{} {}: {}", dispatch.number, dispatch.receiver, entry(dispatch, progress.status))
            }
            StaffEvent::OrderCorrected(dispatch, progress) => {
                format!("#{} {} corrected: {}", dispatch.number, dispatch.receiver, progress.status)
            }
            StaffEvent::OrderRolled(number, roll, reading, progress) => {
                format!("#{number} {name}: {}", result(*roll, reading.as_ref(), progress.status))
            }
            StaffEvent::OrderEnded(number, status) => format!("#{number} {name}: {status}"),
            StaffEvent::InitiativeRolled(check, result) => {
                tell_check(name, "initiative", check, result.label(), "points")
            }
            StaffEvent::StoppageRolled(check, true) => {
                tell_check(name, "stoppage", check, "the attack goes on", "count")
            }
            StaffEvent::StoppageRolled(check, false) => tell_check(
                name,
                "stoppage",
                check,
                "the attack stops: pull out of small-arms range and await orders",
                "count",
            ),
            StaffEvent::StoppageFactsSet(_, combat) => {
                let fire = if combat.under_fire { "under fire" } else { "not under fire" };
                let of = combat.divisions.map_or(String::new(), |divisions| format!(" of {divisions}"));
                let leader = if combat.leader_lost { ", leader lost" } else { "" };
                format!("{name}: {fire}, {}{of} wrecked{leader}", combat.wrecked)
            }
            StaffEvent::Retreated(_) => {
                format!("{name}: emergency retreat of 6–13 MP; check every unit for stragglers")
            }
            StaffEvent::CommandSet(_, change, profile) => {
                let leader = profile
                    .leader
                    .as_ref()
                    .map_or("no leader".to_owned(), |leader| format!("{} {}", leader.name, leader.rating));
                let under = if profile.parent.is_some() { ", under " } else { "" };
                format!("{change}: {} ({}){under}{name}", profile.name, leader.trim())
            }
            StaffEvent::CommandRemoved(_) => format!("Removed: {name}"),
            StaffEvent::StandingAdded(standing) => format!("Standing modifier: {}", standing.modifier),
            StaffEvent::StandingRemoved(_) => "Standing modifier removed".to_owned(),
        }
    }

    /// The name of the order's receiver or the command that `event` speaks of. A command goes by the
    /// post's name, which stays true when its leader changes.
    fn subject<'e>(self, event: &StaffEvent, earlier: impl Iterator<Item = &'e Event>) -> Name {
        let (order, command) = match event {
            StaffEvent::OrderRolled(number, ..) | StaffEvent::OrderEnded(number, _) => (Some(*number), None),
            StaffEvent::InitiativeRolled(check, _) | StaffEvent::StoppageRolled(check, _) => {
                (None, Some(check.command))
            }
            StaffEvent::HqSet(id, ..)
            | StaffEvent::SettleRolled(id, ..)
            | StaffEvent::StoppageFactsSet(id, _)
            | StaffEvent::Retreated(id)
            | StaffEvent::CommandRemoved(id) => (None, Some(*id)),
            StaffEvent::CommandSet(_, _, Profile { parent: Some(parent), .. }) => (None, Some(*parent)),
            _ => return Name::default(),
        };
        for event in earlier {
            match event {
                Event::Staff(_, StaffEvent::OrderEntered(dispatch, _)) if Some(dispatch.number) == order => {
                    return dispatch.receiver.clone();
                }
                Event::Staff(_, StaffEvent::CommandSet(id, _, profile)) if Some(*id) == command => {
                    return profile.name.clone();
                }
                _ => {}
            }
        }
        let receiver = order.and_then(|number| Some(&self.order(number)?.dispatch.receiver));
        receiver
            .or_else(|| Some(&self.staff.commands.get(command?.get() as usize)?.profile.name))
            .cloned()
            .unwrap_or_default()
    }
}

fn tell_check(name: &str, what: &str, check: &TargetRoll, result: &str, basis: &str) -> String {
    let dice = if check.dice.terms().is_empty() { String::new() } else { format!("; dice {}", check.dice) };
    format!("{name}, {what}: {}, {result} (needed {}; {basis} {}{dice})", check.roll, check.needed, check.basis)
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
