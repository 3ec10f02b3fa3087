//! A finished game, told turn by turn for both sides.

use crate::engine::{
    Bounded, Keyword, Side,
    cwb::{Passage, Time, sheets::Count},
};
use serde::{Deserialize, Serialize};

/// The turns in which something happened, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chronicle {
    pub turns: Vec<ChronicleTurn>,
    /// The sides that it tells of, the Confederate first.
    pub sides: Vec<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChronicleTurn {
    pub time: Time,
    passages: [Vec<Passage>; 2],
    casualties: [Option<i32>; 2],
}

/// One side's part of a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ToldTurn {
    #[serde(rename = "time")]
    pub time: Time,
    #[serde(rename = "passages")]
    pub passages: Vec<Passage>,
    /// So far.
    #[serde(rename = "casualties")]
    pub casualties: Count,
}

impl ChronicleTurn {
    /// The orders that `side` wrote in this turn, its rolls, and last its losses.
    pub fn passages(&self, side: Side) -> &[Passage] {
        &self.passages[side.index()]
    }
}

impl Chronicle {
    /// `side`'s casualties so far, at the end of each of the turns.
    pub fn casualties(&self, side: Side) -> Vec<i32> {
        let carried = |last: &mut i32, turn: &ChronicleTurn| {
            *last = turn.casualties[side.index()].unwrap_or(*last);
            Some(*last)
        };
        self.turns.iter().scan(0, carried).collect()
    }

    fn turn(&mut self, time: Time) -> &mut ChronicleTurn {
        let place = self.turns.binary_search_by_key(&time, |turn| turn.time).unwrap_or_else(|place| {
            self.turns.insert(place, ChronicleTurn { time, passages: Default::default(), casualties: [None; 2] });
            place
        });
        &mut self.turns[place]
    }

    pub(super) fn tell(&mut self, side: Side, turns: Vec<ToldTurn>) {
        let mut latest = None;
        for ToldTurn { time, passages, casualties } in turns {
            // The clock was set back, so the figures of later turns are out of date.
            if latest.replace(time) > Some(time) {
                self.turns.iter_mut().filter(|it| it.time > time).for_each(|it| it.casualties[side.index()] = None);
            }
            let turn = self.turn(time);
            turn.passages[side.index()].extend(passages);
            turn.casualties[side.index()] = Some(casualties.get());
        }
        self.sides.insert(side.index().min(self.sides.len()), side);
    }
}
