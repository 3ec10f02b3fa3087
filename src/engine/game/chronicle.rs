//! A finished game, told turn by turn for both sides.

use super::{Game, Line, Refusal, View, entry::Event, state::State};
use crate::engine::{
    Keyword, Side,
    cwb::{Passage, Time, sheets::Sheets},
};

/// The turns in which something happened, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chronicle {
    pub turns: Vec<ChronicleTurn>,
    /// The sides that it tells of, the Confederate first.
    pub sides: Vec<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChronicleTurn {
    pub time: Time,
    passages: [Vec<Passage>; 2],
    casualties: [Option<i32>; 2],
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

    /// Plays the game again, since only its sheets tell what each turn cost.
    fn tell(&mut self, view: View) -> Result<(), Refusal> {
        let (game, side) = (view.game, view.side);
        let sheets = |state: &State| state.cwb.as_ref().map(|cwb| cwb.view(side).sheets().clone()).unwrap_or_default();
        let (mut state, mut before) = (State::new(&game.setup)?, Sheets::default());
        let mut taps =
            game.log.standing.iter().filter_map(|&position| Some((position, game.log.tap(position)?))).peekable();
        while let Some((position, tap)) = taps.next() {
            state.apply(tap)?;
            let turn = self.turn(tap.at.ok_or(Refusal::OtherRules)?);
            turn.passages[side.index()].extend(Line { view, tap, position }.passages());
            if taps.peek().is_none_or(|(_, next)| next.at != tap.at) {
                let after = sheets(&state);
                turn.passages[side.index()].extend(Passage::of_losses(&before, &after));
                turn.casualties[side.index()] = Some(after.tally().casualties);
                before = after;
            }
        }
        self.sides.insert(side.index().min(self.sides.len()), side);
        Ok(())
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
    /// Where this phone holds one side, `opponent` is the game that the other player has exported.
    ///
    /// # Errors
    /// If the game is not over, or `opponent` does not hold the other side, or still keeps it secret.
    pub fn chronicle(self, opponent: Option<&Game>) -> Result<Chronicle, Refusal> {
        if !self.cwb().ok_or(Refusal::OtherRules)?.is_over() {
            return Err(Refusal::NotOver);
        }
        let (other, mut chronicle) = (self.side.other(), Chronicle::default());
        chronicle.tell(self)?;
        if let Some(game) = self.opponent().map(|_| self.game).or(opponent) {
            match game.view(other).cwb().filter(|_| game.setup.seats(other)) {
                None => return Err(Refusal::LacksSide(other)),
                Some(half) if game.setup.has_curtain() && !half.is_over() => return Err(Refusal::NotOver),
                Some(_) => chronicle.tell(game.view(other))?,
            }
        }
        Ok(chronicle)
    }
}
