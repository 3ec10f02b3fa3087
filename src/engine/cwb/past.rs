//! How things stood before an event, read from the events before it. The history needs it to say
//! what a correction changed, and no save has to hold that twice.

use super::{
    Charts, CommandId, Daylight, Dispatch, Hq, OrderNumber, Profile, Progress, Standing, StoppageFacts, Time,
    event::{Event, RosterChange, StaffEvent, TableEvent},
};
use crate::engine::Side;

pub(crate) struct Past<Events> {
    /// The events that then stood and that the side may see, latest first.
    pub events: Events,
    pub first_turn: Time,
    pub first_schedule: (Side, Daylight),
    /// The event has been undone, so its order's number or command's id may be in new use.
    pub is_undone: bool,
}

impl<'e, Events: Iterator<Item = &'e Event> + Clone> Past<Events> {
    /// `None` in the first turn.
    pub(super) fn turn(&self) -> Option<(Time, Side)> {
        self.on_table().find_map(|event| match event {
            TableEvent::TurnBegan(time, side) | TableEvent::ClockSet(time, side) => Some((*time, *side)),
            _ => None,
        })
    }

    pub(super) fn schedule(&self) -> (Side, Daylight) {
        let set = self.on_table().find_map(|event| match event {
            TableEvent::ScheduleSet(first_player, daylight) => Some((*first_player, *daylight)),
            _ => None,
        });
        set.unwrap_or(self.first_schedule)
    }

    pub(super) fn charts(&self) -> Charts {
        let set = self.on_table().find_map(|event| match event {
            TableEvent::ChartsSet(charts) => Some(charts.clone()),
            _ => None,
        });
        set.unwrap_or_default()
    }

    pub(super) fn order(&self, number: OrderNumber) -> Option<(&'e Dispatch, Progress)> {
        let (mut latest, mut waived_until) = (None, None);
        for (earlier, event) in (1..).zip(self.events.clone()) {
            match event {
                Event::Staff(
                    _,
                    StaffEvent::OrderEntered(dispatch, progress) | StaffEvent::OrderCorrected(dispatch, progress),
                ) if dispatch.number == number => {
                    let (status, due) = latest.unwrap_or((progress.status, Some(progress.due)));
                    return Some((dispatch, Progress { status, due: due.max(waived_until).unwrap_or(progress.due) }));
                }
                _ if latest.is_some() => {}
                Event::Staff(_, StaffEvent::OrderRolled(rolled, .., progress)) if *rolled == number => {
                    latest = Some((progress.status, Some(progress.due)));
                }
                Event::Staff(_, StaffEvent::OrderEnded(ended, status)) if *ended == number => {
                    latest = Some((*status, None))
                }
                Event::Staff(_, StaffEvent::RollsWaived(_)) if waived_until.is_none() => {
                    let begun = self.events.clone().skip(earlier).find_map(Event::turn_begun);
                    waived_until = begun.or(Some(self.first_turn));
                }
                _ => {}
            }
        }
        None
    }

    pub(super) fn profile(&self, command: CommandId) -> Option<&'e Profile> {
        self.in_staff().find_map(|event| match event {
            StaffEvent::CommandSet(id, _, profile) if *id == command => Some(profile),
            _ => None,
        })
    }

    pub(super) fn stoppage_facts(&self, command: CommandId) -> StoppageFacts {
        let (mut has_new_leader, mut facts) = (false, StoppageFacts::default());
        for event in self.in_staff() {
            match event {
                StaffEvent::CommandSet(id, RosterChange::NewLeader, _) if *id == command => has_new_leader = true,
                StaffEvent::CommandSet(id, RosterChange::Added, _) if *id == command => break,
                StaffEvent::StoppageFactsSet(id, set) if *id == command => {
                    facts = *set;
                    break;
                }
                _ => {}
            }
        }
        StoppageFacts { leader_lost: facts.leader_lost || has_new_leader, ..facts }
    }

    pub(super) fn hq(&self, army: CommandId) -> Hq {
        let mut settled = None;
        for event in self.in_staff() {
            match event {
                StaffEvent::SettleRolled(id, _, state) if *id == army => settled = settled.or(Some(*state)),
                StaffEvent::HqSet(id, _, state, hex) if *id == army => {
                    return Hq { state: settled.unwrap_or(*state), hex: hex.clone() };
                }
                _ => {}
            }
        }
        Hq::default()
    }

    pub(super) fn standing(&self) -> Vec<&'e Standing> {
        let mut kept = Vec::new();
        for event in self.in_staff().collect::<Vec<_>>().into_iter().rev() {
            match event {
                StaffEvent::StandingAdded(standing) => kept.push(standing),
                StaffEvent::StandingRemoved(position) if *position < kept.len() => _ = kept.remove(*position),
                StaffEvent::CommandRemoved(id) => kept.retain(|standing| standing.command != Some(*id)),
                _ => {}
            }
        }
        kept
    }

    fn on_table(&self) -> impl Iterator<Item = &'e TableEvent> {
        self.events.clone().filter_map(|event| if let Event::Table(event) = event { Some(event) } else { None })
    }

    fn in_staff(&self) -> impl Iterator<Item = &'e StaffEvent> {
        self.events.clone().filter_map(|event| if let Event::Staff(_, event) = event { Some(event) } else { None })
    }
}
