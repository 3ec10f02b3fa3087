//! The CWB half of a game: what lies on the table, and each side's secrets.

use super::{
    Access, Actor, Charts, Company, Daylight, Event, LooseCannon, Refusal, Time, View,
    combat::Desk,
    event::TableEvent,
    staff::{Moment, Staff},
    victory::{Briefing, Entered},
};
use crate::engine::{Keyword, Side, play::Fold};
use std::sync::Arc;

/// What both players know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Table {
    pub now: Time,
    pub active: Side,
    pub first_player: Side,
    /// The side that played first in this game turn. A new first player counts from the next.
    pub opener: Side,
    pub daylight: Daylight,
    pub charts: Charts,
    /// Kept until their side's next turn begins.
    pub loose_cannons: Vec<LooseCannon>,
    pub are_sheets_open: bool,
    pub briefing: Arc<Briefing>,
    pub ground: Entered,
    pub is_over: bool,
    pub company: Company,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub(super) table: Table,
    pub(super) staffs: [Staff; 2],
}

impl State {
    pub fn new(
        start: Time,
        active: Side,
        first_player: Side,
        daylight: Daylight,
        company: Company,
    ) -> Result<Self, Refusal> {
        if !daylight.is_turn(start) {
            return Err(Refusal::NotATurn(start));
        }
        let (charts, loose_cannons, briefing, ground) = Default::default();
        let table = Table {
            now: start,
            active,
            first_player,
            opener: first_player,
            daylight,
            charts,
            loose_cannons,
            are_sheets_open: false,
            briefing,
            ground,
            is_over: false,
            company,
        };
        Ok(Self {
            table,
            staffs: [Side::A, Side::B]
                .map(|side| Staff::new(start, side == active, side == first_player || company.seats_both())),
        })
    }

    pub fn view(&self, side: Side) -> View<'_> {
        View { table: &self.table, staff: &self.staffs[side.index()], side }
    }

    /// What `side`'s fights are worked out against.
    pub fn desk(&self, side: Side) -> Desk<'_> {
        let access = |owner: Side| self.access(side, owner);
        Desk {
            sides: [Side::A, Side::B].map(|owner| (access(owner) > Access::Absent).then(|| self.view(owner))),
            hidden: (access(side.other()) == Access::Secret).then(|| side.other()),
            assumes_supply: false,
            is_night: self.table.daylight.is_night(self.view(side).turn_on_table()),
        }
    }

    /// What must hold between taps, though not between the events of one.
    pub fn check(&self) -> Result<(), Refusal> {
        self.staffs.iter().try_for_each(Staff::check_held_orders)
    }
}

impl Fold for State {
    type Event = Event;
    type Refusal = Refusal;
    type Actor = Actor;

    fn apply(&mut self, event: &Event) -> Result<(), Refusal> {
        match event {
            Event::Staff(side, event) => {
                return self.staffs[side.index()].apply(
                    event,
                    Moment { side: *side, now: self.table.now, is_own_turn: self.table.active == *side },
                );
            }
            Event::Fight(fight) => {
                return Side::ALL.iter().try_for_each(|side| self.apply(&Event::fought(*side, fight.part_of(*side))));
            }
            Event::Table(TableEvent::TurnBegan(time, side)) => self.pass_turn(*time, *side),
            Event::Table(TableEvent::ClockSet(time, side)) => self.jump(*time, *side),
            Event::Table(TableEvent::ScheduleSet(first_player, daylight)) => {
                (self.table.first_player, self.table.daylight) = (*first_player, *daylight);
            }
            Event::Table(TableEvent::ChartsSet(charts)) => {
                let [old, new] = [&self.table.charts, charts].map(Charts::options);
                self.staffs.iter_mut().for_each(|staff| staff.change_options(old, new));
                self.table.charts = charts.clone();
            }
            Event::Table(TableEvent::LooseCannon(cannon)) => {
                self.staffs[cannon.side.index()].cause = None;
                self.table.loose_cannons.push(cannon.clone());
            }
            Event::Table(TableEvent::SheetsOpened(are_open)) => self.table.are_sheets_open = *are_open,
            Event::Table(TableEvent::Briefed(briefing)) => self.table.briefing = Arc::new(Briefing::clone(briefing)),
            Event::Table(TableEvent::GroundHeld(id, figure)) => self.table.ground.set(id, *figure),
            Event::Table(TableEvent::GameEnded) => self.table.is_over = true,
            Event::Table(TableEvent::BackedUp) => {}
        }
        Ok(())
    }
}
