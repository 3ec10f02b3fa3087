//! A fight on its way through the dice.

use super::board::{Board, Venue};
use crate::{
    platform::device,
    ui::{
        form::{BadLink, Typed},
        parts::page::UnplayedDice,
    },
};
use adjutant::engine::{
    Dice,
    cwb::combat::{Cast, Fight, Line, Progress, Refusal, Report, Throw, Throws},
};
use leptos::prelude::*;

/// Why the dice cannot be asked for.
#[derive(Clone, PartialEq)]
pub enum Obstacle {
    Input(BadLink),
    Refused(Refusal),
}

#[derive(Clone, Copy)]
pub struct FightDice {
    pub board: Board,
    pub(super) fight: Memo<Result<Fight, BadLink>>,
    throws: Typed<Throws>,
    pub(super) progress: Memo<Result<Progress, Obstacle>>,
    /// The dice that are asked for now.
    pub(super) handful: Memo<Vec<Throw>>,
    /// Makes it part of a game.
    on_end: Option<Callback<(Fight, Throws)>>,
}

impl FightDice {
    pub fn new(board: Board, fight: impl Fn() -> Result<Fight, BadLink> + Send + Sync + 'static) -> Self {
        let fight = Memo::new(move |_| match board.venue {
            Venue::Calculator(night) if night.get().is_none() => Err(BadLink {
                key: night.input().key(),
                message: format!("night is “{}”. It must be 0 or 1.", night.input().text()),
                rule: None,
            }),
            _ => fight(),
        });
        let throws = board.form.keeping("", Throws::default());
        let progress = Memo::new(move |_| {
            let (fight, throws) = (fight.get().map_err(Obstacle::Input)?, throws.checked().map_err(Obstacle::Input)?);
            board.desk(|desk| desk.resolve(&fight, &throws)).map_err(Obstacle::Refused)
        });
        let handful = Memo::new(move |_| match (&*fight.read(), throws.checked()) {
            (Ok(fight), Ok(throws)) => board.desk(|desk| desk.handful(fight, &throws)),
            _ => Vec::new(),
        });
        Self { board, fight, throws, progress, handful, on_end: None }
    }

    #[must_use]
    pub fn ending_in(self, on_end: impl Fn(Fight, Throws) + Send + Sync + 'static) -> Self {
        Self { on_end: Some(Callback::new(move |(fight, throws)| on_end(fight, throws))), ..self }
    }

    pub fn unplayed(self) -> UnplayedDice {
        UnplayedDice {
            are_any: Signal::derive(move || self.has_dice()),
            take_back: Callback::new(move |()| self.take_back()),
        }
    }

    /// Its report, once it has all its dice.
    pub fn report(self) -> Option<Report> {
        Some(self.progress.get().ok().filter(|progress| progress.wanted.is_none())?.report)
    }

    pub fn lines(self) -> Vec<Line> {
        self.progress.get().map(|progress| progress.report.lines).unwrap_or_default()
    }

    pub fn has_dice(self) -> bool {
        self.throws.with(|throws| !throws.is_empty())
    }

    /// Whether its keys are out of sight.
    pub fn is_covered(self) -> bool {
        let is_of_the_pad = |throw: &Throw| matches!(throw.cast(), Cast::Half | Cast::Straggle | Cast::Check);
        self.board.has_panel() || (self.has_dice() && self.handful.read().iter().any(is_of_the_pad))
    }

    pub fn forget(self) {
        self.throws.update(|throws| *throws = Throws::default());
    }

    pub(super) fn value(self, throw: Throw) -> Option<i32> {
        self.throws.with(|throws| throws.value(throw))
    }

    /// Forgets the dice of the step that is under way, or else of the one before.
    pub(super) fn take_back(self) {
        self.throws.update(|throws| {
            let stage = throws.iter().last().map(|(throw, _)| throw.stage());
            *throws = throws.without(|throw| Some(throw.stage()) == stage);
        });
    }

    /// The last die that matters ends the fight.
    pub(super) fn enter(self, throw: Throw, value: i32) {
        let (Ok(fight), Ok(throws)) = (self.fight.get(), self.throws.with(Throws::clone).with(throw, value)) else {
            return;
        };
        let is_last = self.board.desk(|desk| desk.resolve(&fight, &throws).is_ok_and(|it| it.wanted.is_none()));
        match self.on_end {
            Some(on_end) if is_last => on_end.run((fight, throws)),
            _ => self.throws.update(|kept| *kept = throws),
        }
    }

    /// The app throws all that is left.
    pub(super) fn roll(self) {
        let (Ok(fight), Ok(throws)) = (self.fight.get(), self.throws.checked()) else { return };
        if let Some(on_end) = self.on_end {
            return on_end.run((fight, throws));
        }
        let mut dice = Dice::seeded(device::random_bits());
        if let Ok(throws) = self.board.desk(|desk| desk.complete(&fight, &throws, &mut dice)) {
            self.throws.update(|kept| *kept = throws);
        }
    }
}
