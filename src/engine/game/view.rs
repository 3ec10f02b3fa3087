//! A game as one side may see it.

use super::{Game, Line, Refusal, Seating, Setup};
use crate::engine::{
    Name, Side,
    austerlitz::{Battle, Federation},
    cwb::{self, Access, Command, Step, combat::Desk},
};
use std::borrow::Cow;

/// All that a screen may show to one side. Nothing here gives away the other side's secret play.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) game: &'a Game,
    pub(super) side: Side,
}

impl<'a> View<'a> {
    pub fn side(self) -> Side {
        self.side
    }

    pub fn name(self) -> &'a Name {
        &self.game.state.name
    }

    pub fn setup(self) -> &'a Setup {
        &self.game.setup
    }

    pub fn cwb(self) -> Option<cwb::View<'a>> {
        Some(self.game.state.cwb.as_ref()?.view(self.side))
    }

    /// Whether it has Fire and Losses. A side that has brigades always has them.
    pub fn shows_fighting(self) -> bool {
        self.cwb().is_some_and(|cwb| self.game.state.shows_fighting || !cwb.sheets().is_empty())
    }

    /// How much this player may see of `side`.
    pub fn access(self, side: Side) -> Access {
        self.game.state.cwb.as_ref().map_or(Access::Open, |cwb| cwb.access(self.side, side))
    }

    /// The game with no more in it than this player may see, for whatever is made from it.
    pub(crate) fn visible_game(self) -> Result<Cow<'a, Game>, Refusal> {
        Ok(match self.access(self.side.other()) {
            Access::Absent | Access::Open => Cow::Borrowed(self.game),
            Access::Secret | Access::Sheets => Cow::Owned(self.game.one_side(self.side, self.game.id.clone())?),
        })
    }

    /// The game as `side` sees it, if this player may act for that side too.
    pub fn as_side(self, side: Side) -> Option<Self> {
        let is_open = side == self.side || (self.setup().seats(side) && !self.setup().has_curtain());
        is_open.then_some(Self { side, ..self })
    }

    /// What this side's fires and checks are worked out against.
    pub fn desk(self) -> Desk<'a> {
        self.game.state.cwb.as_ref().map(|cwb| cwb.desk(self.side)).unwrap_or_default()
    }

    pub fn battle(self) -> Option<&'a Battle> {
        self.game.state.battle.as_ref()
    }

    /// In a game of both systems, this side's army HQ and the federation that it is drawn with.
    pub fn hq_on_field(self) -> Option<(&'a Command, &'a Federation)> {
        self.game.state.hq_on_field(self.side)
    }

    /// The armies whose HQ may have settled, unseen, in the turns that the clock has just jumped over.
    pub fn missed_settling(self) -> Vec<&'a Command> {
        let latest = self.standing().find(|line| line.begins_turn() || line.concerns_hq());
        let has_jumped = latest.is_some_and(|line| line.begins_turn() && line.is_correction());
        let Some(cwb) = self.cwb().filter(|cwb| has_jumped && cwb.step() < Some(Step::Movement)) else {
            return Vec::new();
        };
        cwb.armies().filter(|army| cwb.may_settle(army).is_ok()).collect()
    }

    /// The taps that this side knows of, latest first, undone ones included.
    pub fn history(self) -> impl Iterator<Item = Line<'a>> {
        (0..self.game.log.entries.len()).rev().filter_map(move |position| self.line(position))
    }

    /// Those that are not undone, latest first.
    pub fn standing(self) -> impl Iterator<Item = Line<'a>> {
        self.game.log.standing.iter().rev().filter_map(move |&position| self.line(position))
    }

    /// Those of the player turn that is on the table.
    pub fn this_turn(self) -> impl Iterator<Item = Line<'a>> {
        self.standing().take_while(|line| !line.begins_turn() && !line.ends_their_turn())
    }

    /// What Undo would take back.
    pub fn undo(self) -> Option<Line<'a>> {
        self.within_reach(self.game.log.next_undo()?)
    }

    /// What Redo would restore.
    pub fn redo(self) -> Option<Line<'a>> {
        self.within_reach(self.game.log.next_redo()?)
    }

    fn within_reach(self, position: usize) -> Option<Line<'a>> {
        self.game.require_holder(self.side).ok()?;
        // A player may take back what he did as the other side, or for it.
        let by = self.game.log.tap(position)?.by;
        let side = if self.setup().seating == Seating::Solo { by } else { self.side };
        let for_the_other = || Self { side: side.other(), ..self }.line(position).filter(|_| by == side);
        Self { side, ..self }.line(position).or_else(for_the_other)
    }

    fn line(self, position: usize) -> Option<Line<'a>> {
        let line = Line { view: self, tap: self.game.log.tap(position)?, position };
        line.events().next().map(|_| line)
    }
}
