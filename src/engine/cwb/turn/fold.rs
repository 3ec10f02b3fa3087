//! What the passing of turns does to the table, and to each side.

use crate::engine::{
    Keyword, Side,
    cwb::{State, Step, Time, commands::ThisTurn, staff::Staff, state::Table},
};
use std::ops::Range;

/// A longer jump is a new day, not a forgotten phone.
const MOST_MISSED_CHECKS: usize = 48;

impl State {
    pub(crate) fn pass_turn(&mut self, time: Time, side: Side) {
        let Table { now, active, first_player, .. } = self.table;
        self.staffs[active.index()].drop_missed_arrivals();
        if (time, side) != (now, active) {
            self.staffs[active.index()].front.end_own_turn();
        }
        self.staffs[side.index()].age_fire();
        self.staffs[side.index()].age_contact();
        self.begin_turn(time, side);
        if side == active && time != now && !self.table.company.seats_both() {
            self.staffs[side.index()].their_turn = Some(if side == first_player { now } else { time });
        }
    }

    /// From which of its turns to which, the last left out, a side is taken by a jump to `side`'s turn of `time`.
    pub(crate) fn jumped_over(&self, own: Side, time: Time, side: Side) -> Range<Time> {
        let Table { now, active, first_player, opener, daylight, .. } = self.table;
        // A game turn is two player turns, so each side may be a turn ahead of the clock's face.
        let has_played = |opener: Side, active: Side| own == opener && active != own;
        daylight.after(now, has_played(opener, active).into())
            ..daylight.after(time, has_played(first_player, side).into())
    }

    pub(crate) fn jump(&mut self, time: Time, side: Side) {
        let Table { active, first_player, daylight, .. } = self.table;
        for &own in Side::ALL {
            let Range { start: from, end: until } = self.jumped_over(own, time, side);
            let staff = &mut self.staffs[own.index()];
            staff.front.end_own_turn();
            let turns = std::iter::successors(Some(from), |turn| Some(daylight.after(*turn, 1)))
                .take_while(|turn| *turn < until);
            let turns: Vec<_> = turns.take(MOST_MISSED_CHECKS).collect();
            staff.miss_turns(until.min(from), &turns, own == active);
            staff.miss_arrivals(until.min(from), &turns, own == active);
            staff.pass_contact(turns.len());
            staff.redate_fire(time, own == side);
            staff.turn = time;
        }
        self.begin_turn(time, side);
        self.table.opener = first_player;
    }

    fn begin_turn(&mut self, time: Time, side: Side) {
        if time != self.table.now {
            self.table.opener = side;
        }
        (self.table.now, self.table.active) = (time, side);
        self.table.loose_cannons.retain(|cannon| cannon.side != side);
        for staff in &mut self.staffs {
            staff.their_turn = None;
            staff.front.begin_player_turn();
        }
        self.staffs[side.index()].begin_turn(time);
    }
}

impl Staff {
    fn begin_turn(&mut self, time: Time) {
        (self.turn, self.step, self.has_had_a_turn) = (time, Step::Orders, true);
        self.payments.clear();
        self.sheets.begin_turn();
        self.markers.begin_turn();
        for command in &mut self.commands {
            command.this_turn = ThisTurn::default();
            command.hq_rules.begin_turn();
        }
        self.carry_awaited_orders(time);
    }
}
