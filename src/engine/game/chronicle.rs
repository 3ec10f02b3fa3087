//! A finished game, told turn by turn for both sides.

use super::{Line, Refusal, View, entry::Event, state::State};
use crate::engine::{
    Bounded, Keyword, Side,
    cwb::{
        Access, Passage, Time,
        sheets::{Count, Sheets},
    },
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
    time: Time,
    #[serde(rename = "passages")]
    passages: Vec<Passage>,
    /// So far.
    #[serde(rename = "casualties")]
    casualties: Count,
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

    fn tell(&mut self, side: Side, turns: Vec<ToldTurn>) {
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

impl Line<'_> {
    fn passages(self) -> impl Iterator<Item = Passage> {
        self.tap.events.iter().enumerate().filter_map(move |(place, event)| {
            let Event::Cwb(happened) = event else { return None };
            self.view.cwb()?.passage(happened, || self.narrate(place, event))
        })
    }
}

impl View<'_> {
    /// Of both sides, if this phone holds them or has [heard](Self::hear) the other.
    ///
    /// # Errors
    /// If the game is not over.
    pub fn chronicle(self) -> Result<Chronicle, Refusal> {
        if !self.cwb().ok_or(Refusal::OtherRules)?.is_over() {
            return Err(Refusal::NotOver);
        }
        let (other, mut chronicle) = (self.side.other(), Chronicle::default());
        chronicle.tell(self.side, self.told_turns()?);
        if self.access(other) == Access::Open {
            chronicle.tell(other, self.game.view(other).told_turns()?);
        } else if let Some(his) = self.testimony() {
            chronicle.tell(other, his.turns.clone());
        }
        Ok(chronicle)
    }

    /// Plays the game again, since only its sheets tell what each turn cost.
    pub(super) fn told_turns(self) -> Result<Vec<ToldTurn>, Refusal> {
        let (game, side) = (self.game, self.side);
        let (mut state, mut told) = (State::new(&game.setup)?, Sheets::default());
        // Those since it was last asked.
        let mut losses = |title: &str, state: &State| {
            let sheets = state.cwb.as_ref()?.view(side).sheets();
            Passage::of_losses(title, &std::mem::replace(&mut told, sheets.clone()), sheets)
        };
        let (mut turns, mut passages) = (Vec::new(), Vec::new());
        let mut taps =
            game.log.standing.iter().filter_map(|&position| Some((position, game.log.tap(position)?))).peekable();
        while let Some((position, tap)) = taps.next() {
            let adds_brigades =
                tap.events.iter().any(|event| matches!(event, Event::Cwb(it) if it.adds_brigade_of(side)));
            if adds_brigades {
                passages.extend(losses("Losses", &state));
            }
            state.apply(tap)?;
            if adds_brigades {
                passages.extend(losses("Earlier losses", &state));
            }
            passages.extend(Line { view: self, tap, position }.passages());
            if taps.peek().is_none_or(|(_, next)| next.at != tap.at) {
                passages.extend(losses("Losses", &state));
                let casualties = state.cwb.as_ref().map_or(0, |cwb| cwb.view(side).sheets().tally().casualties);
                let (time, casualties) = (tap.at.ok_or(Refusal::OtherRules)?, Count::nearest(casualties));
                turns.push(ToldTurn { time, passages: std::mem::take(&mut passages), casualties });
            }
        }
        Ok(turns)
    }
}
