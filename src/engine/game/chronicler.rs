//! Writes a chronicle by playing the game again, since only its sheets tell what each turn cost.

use super::{
    Chronicle, Line, Refusal, View,
    chronicle::ToldTurn,
    entry::{Event, Tap},
    log::Fingerprint,
    state::State,
};
use crate::engine::{
    Bounded, Side,
    cwb::{
        Access, Passage,
        sheets::{Count, Sheets},
    },
};
use std::mem;

const TAPS_IN_A_STRETCH: usize = 100;

/// A chronicle that is written a stretch at a time, so that a long game does not hold up a page.
#[derive(Debug)]
pub struct Chronicler {
    /// The log that it was begun on.
    basis: Fingerprint,
    /// How many of the standing taps `state` holds.
    played: usize,
    state: State,
    scribes: Vec<Scribe>,
}

/// Keeps one side's part.
#[derive(Debug)]
struct Scribe {
    side: Side,
    /// As they were when losses were last told.
    sheets: Sheets,
    /// Of the turn that is being played.
    passages: Vec<Passage>,
    turns: Vec<ToldTurn>,
}

impl View<'_> {
    /// Of both sides, if this phone holds them or has [heard](Self::hear) the other.
    ///
    /// # Errors
    /// If the game is not over.
    pub fn chronicler(self) -> Result<Chronicler, Refusal> {
        if !self.cwb().ok_or(Refusal::OtherRules)?.is_over() {
            return Err(Refusal::NotOver);
        }
        let other = Some(self.side.other()).filter(|other| self.access(*other) == Access::Open);
        Chronicler::new(self, [self.side].into_iter().chain(other))
    }

    /// All that its [chronicler](Self::chronicler) would write, at once.
    ///
    /// # Errors
    /// If the game is not over.
    pub fn chronicle(self) -> Result<Chronicle, Refusal> {
        let mut chronicler = self.chronicler()?;
        while chronicler.write_on(self)? {}
        Ok(chronicler.finish(self))
    }

    pub(super) fn told_turns(self) -> Result<Vec<ToldTurn>, Refusal> {
        let mut chronicler = Chronicler::new(self, [self.side])?;
        while chronicler.write_on(self)? {}
        Ok(chronicler.scribes.into_iter().flat_map(|scribe| scribe.turns).collect())
    }
}

impl Chronicler {
    fn new(view: View, sides: impl IntoIterator<Item = Side>) -> Result<Self, Refusal> {
        let scribe = |side| Scribe { side, sheets: Sheets::default(), passages: Vec::new(), turns: Vec::new() };
        let scribes = sides.into_iter().map(scribe).collect();
        Ok(Self { basis: view.game.log.fingerprint, played: 0, state: State::new(view.setup())?, scribes })
    }

    /// Writes one more stretch, and tells whether any is left.
    ///
    /// # Errors
    /// [`Refusal::Stale`] if the game has changed since it was begun.
    pub fn write_on(&mut self, view: View) -> Result<bool, Refusal> {
        let log = &view.game.log;
        if log.fingerprint != self.basis {
            return Err(Refusal::Stale);
        }
        let standing = |place: usize| {
            let position = *log.standing.get(place)?;
            Some(Line { view, tap: log.tap(position)?, position })
        };
        for line in (self.played..).map_while(standing).take(TAPS_IN_A_STRETCH) {
            self.played += 1;
            self.play(line, standing(self.played).is_none_or(|next| next.tap.at != line.tap.at))?;
        }
        Ok(standing(self.played).is_some())
    }

    /// What has been written, with what the opponent's file tells of a side that this phone does not hold.
    pub fn finish(self, view: View) -> Chronicle {
        let mut chronicle = Chronicle::default();
        for Scribe { side, turns, .. } in self.scribes {
            chronicle.tell(side, turns);
        }
        if let Some(his) = view.testimony().filter(|_| !chronicle.sides.contains(&view.side.other())) {
            chronicle.tell(view.side.other(), his.turns.clone());
        }
        chronicle
    }

    fn play(&mut self, line: Line, ends_turn: bool) -> Result<(), Refusal> {
        let tap = line.tap;
        for scribe in self.scribes.iter_mut().filter(|scribe| adds_brigades(tap, scribe.side)) {
            scribe.tell_losses("Losses", &self.state);
        }
        self.state.apply(tap)?;
        for scribe in &mut self.scribes {
            if adds_brigades(tap, scribe.side) {
                scribe.tell_losses("Earlier losses", &self.state);
            }
            scribe.passages.extend(Line { view: line.view.game.view(scribe.side), ..line }.passages());
            if ends_turn {
                scribe.end_turn(tap, &self.state)?;
            }
        }
        Ok(())
    }
}

impl Scribe {
    /// Those since they were last told.
    fn tell_losses(&mut self, title: &str, state: &State) {
        let Some(sheets) = state.cwb.as_ref().map(|cwb| cwb.view(self.side).sheets()) else { return };
        self.passages.extend(Passage::of_losses(title, &mem::replace(&mut self.sheets, sheets.clone()), sheets));
    }

    fn end_turn(&mut self, last: &Tap, state: &State) -> Result<(), Refusal> {
        self.tell_losses("Losses", state);
        let (time, casualties) = (last.at.ok_or(Refusal::OtherRules)?, Count::nearest(self.sheets.tally().casualties));
        self.turns.push(ToldTurn { time, passages: mem::take(&mut self.passages), casualties });
        Ok(())
    }
}

fn adds_brigades(tap: &Tap, side: Side) -> bool {
    tap.events.iter().any(|event| matches!(event, Event::Cwb(it) if it.adds_brigade_of(side)))
}

impl Line<'_> {
    fn passages(self) -> impl Iterator<Item = Passage> {
        self.tap.events.iter().enumerate().filter_map(move |(place, event)| {
            let Event::Cwb(happened) = event else { return None };
            self.view.cwb()?.passage(happened, self.view.desk(), || self.narrate(place, event))
        })
    }
}
