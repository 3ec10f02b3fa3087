//! What the passing of turns does to the table, and to each side.

use crate::engine::{
    Keyword, Side,
    cwb::{state::Table, State, Step, Time, commands::ThisTurn, staff::Staff},
};

/// A longer jump is a new day, not a forgotten phone.
const MOST_MISSED_CHECKS: usize = 48;

impl State {
    pub(crate) fn pass_turn(&mut self, time: Time, side: Side) {
        self.staffs[self.table.active.index()].drop_missed_arrivals();
        self.staffs[side.index()].age_fire();
        self.begin_turn(time, side);
    }

    pub(crate) fn jump(&mut self, time: Time, side: Side) {
        let Table { now, active, first_player, opener, daylight, .. } = self.table;
        for (&own, staff) in Side::ALL.iter().zip(&mut self.staffs) {
            // A game turn is two player turns, so each side may be a turn ahead of the clock's face.
            let has_played = |opener: Side, active: Side| own == opener && active != own;
            let (from, until) = (
                daylight.after(now, has_played(opener, active).into()),
                daylight.after(time, has_played(first_player, side).into()),
            );
            let turns = std::iter::successors(Some(from), |turn| Some(daylight.after(*turn, 1)))
                .take_while(|turn| *turn < until);
            let turns: Vec<_> = turns.take(MOST_MISSED_CHECKS).collect();
            staff.miss_turns(until.min(from), &turns, own == active);
            staff.miss_arrivals(until.min(from), &turns, own == active);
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
        self.staffs[side.index()].begin_turn(time);
    }
}

impl Staff {
    fn begin_turn(&mut self, time: Time) {
        (self.turn, self.step, self.has_had_a_turn) = (time, Step::Orders, true);
        self.payments.clear();
        self.sheets.begin_turn();
        for command in &mut self.commands {
            command.this_turn = ThisTurn::default();
            command.hq_rules.begin_turn();
        }
        self.carry_awaited_orders(time);
    }
}
