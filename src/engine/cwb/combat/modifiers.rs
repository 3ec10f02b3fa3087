//! What shifts a column, moves a row or adds to a die. Each line of a chart counts once.

use super::{
    FireResult, Formation, Mark, MoraleState,
    troops::{Troops, Wreck},
};
use crate::engine::{Bounded, Note, Source, Sum, cwb::Amount};

/// The lines of a chart that hold, and what the player adds.
#[derive(Clone, Copy)]
pub(super) struct Modifiers<const LINES: usize> {
    lines: [Option<(Source, i32)>; LINES],
    other: i32,
}

impl<const LINES: usize> Modifiers<LINES> {
    pub fn total(&self) -> i32 {
        self.lines.iter().flatten().map(|(_, value)| value).sum::<i32>() + self.other
    }

    pub fn working(&self, note: &Note) -> Sum {
        let mut sum = Sum::default();
        self.lines.iter().flatten().for_each(|(source, value)| sum.add(*source, *value));
        if self.other != 0 {
            sum.add_noted(self.other, note);
        }
        sum
    }
}

/// A line of a chart, named for the first of its conditions that holds.
fn line<const CONDITIONS: usize>(value: i32, conditions: [(bool, Source); CONDITIONS]) -> Option<(Source, i32)> {
    conditions.into_iter().find(|(holds, _)| *holds).map(|(_, source)| (source, value))
}

/// Why a stack checks its morale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occasion {
    Fire(FireResult),
    Attacking,
    Defending,
    /// With what its new hex adds.
    Beaten(Amount),
    Alone,
}

impl Troops<'_> {
    fn is(&self, state: MoraleState) -> bool {
        self.toll.state == state
    }

    fn stands_in(&self, formation: Formation) -> bool {
        self.hex.stack.formation == formation
    }

    /// The shifts of a fire at its `mark` (20.4).
    pub fn shifts(&self, mark: Mark, is_firer_low: bool, is_firer_outflanked: bool) -> Modifiers<7> {
        let (stack, is_at_troops) = (self.hex.stack, mark == Mark::Troops);
        let exposed = [
            (is_at_troops && self.stands_in(Formation::Column), Source::InColumn),
            (mark == Mark::Guns && self.is_limbered(), Source::Limbered),
            (self.is_flanked(), Source::Flanked),
            (self.is(MoraleState::Disorganized), Source::Disorganized),
            (self.is(MoraleState::Routed), Source::Routed),
        ];
        let lines = [
            line(-1, [(stack.up_slope && !self.toll.has_fallen_back, Source::Slope)]),
            line(-1, [(self.is_entrenched(), Source::Trench)]),
            line(-2, [(self.hex.is_night, Source::Night)]),
            line(-1, [(is_firer_low, Source::LowAmmo)]),
            line(2, exposed),
            line(3, [(is_at_troops && self.stands_in(Formation::Mounted), Source::Mounted)]),
            line(-3, [(is_firer_outflanked, Source::Outflanked)]),
        ];
        Modifiers { lines, other: stack.other.columns.get() }
    }

    /// What is added to the straggler die of the brigade at `place` (21.1).
    pub fn straggler_modifiers(&self, place: usize) -> Modifiers<3> {
        let loose = [
            (self.is(MoraleState::Disorganized), Source::Disorganized),
            (self.stands_in(Formation::Mounted), Source::Mounted),
            (self.is_flanked(), Source::Flanked),
        ];
        let broken = [(self.is(MoraleState::Routed), Source::Routed), (self.is_wrecked(place), Source::Wrecked)];
        let night = line(2, [(self.hex.is_night, Source::Night)]);
        Modifiers { lines: [line(1, loose), line(2, broken), night], other: self.hex.stack.other.straggler_die.get() }
    }

    /// The rows that its morale check moves up (24.2).
    pub fn morale_modifiers(&self, occasion: Occasion) -> Modifiers<9> {
        let top = self.top_brigade();
        let is_close = matches!(occasion, Occasion::Attacking | Occasion::Defending | Occasion::Beaten(_));
        let has_formed = is_close && self.hex.stack.forms_line && self.stands_in(Formation::Column);
        let is_by_guns = top.is_some() && (self.stands_in(Formation::Line) || has_formed) && self.has_unlimbered_guns();
        let state = match self.toll.state {
            MoraleState::Shaken => Some((Source::Shaken, -1)),
            MoraleState::Disorganized => Some((Source::Disorganized, -3)),
            MoraleState::Routed => Some((Source::Routed, -6)),
            MoraleState::BloodLust | MoraleState::Normal => None,
        };
        let wreck = top.and_then(|place| match self.wreck(place) {
            Wreck::None => None,
            Wreck::Brigade if self.hex.ranks[place].separate => Some((Source::Wrecked, -6)),
            Wreck::Brigade => Some((Source::Wrecked, -4)),
            Wreck::Division => Some((Source::WreckedDivision, -6)),
        });
        let cause = match occasion {
            Occasion::Fire(result) => line(result.rows_up(), [(result.rows_up() > 0, Source::FireResult)]),
            Occasion::Attacking => Some((Source::Attacking, -6)),
            Occasion::Defending => Some((Source::Defending, -4)),
            Occasion::Beaten(_) | Occasion::Alone => None,
        };
        let exposed = [
            (top.is_some() && self.stands_in(Formation::Column) && !has_formed, Source::InColumn),
            (top.is_none() && self.is_limbered(), Source::Limbered),
            (self.is_flanked(), Source::Flanked),
        ];
        let lines = [
            line(3, [(self.is_entrenched(), Source::Trench)]),
            line(1, [(is_by_guns, Source::WithGuns)]),
            self.senior_leader().map(|rating| (Source::Leader, rating.get() - 1)),
            line(-1, [(top.is_some() && self.toll.is_low, Source::LowAmmo)]),
            state,
            line(-3, [(self.hex.is_night, Source::Night)]),
            wreck,
            cause,
            line(-6, exposed),
        ];
        let other = if let Occasion::Beaten(rows) = occasion { rows } else { self.hex.stack.other.rows };
        Modifiers { lines, other: other.get() }
    }

    /// What it adds to the odds die of a close combat, as the attacker.
    pub fn odds_as_attacker(&self) -> Option<(Source, i32)> {
        line(-2, [(self.top_brigade().is_some_and(|place| self.is_wrecked(place)), Source::WreckedAttacker)])
    }

    pub fn odds_as_defender(&self) -> Option<(Source, i32)> {
        match self.wreck(self.top_brigade()?) {
            Wreck::None => None,
            Wreck::Brigade => Some((Source::Wrecked, 1)),
            Wreck::Division => Some((Source::WreckedDivision, 2)),
        }
    }
}

/// A chart with no room for the player's own modifier.
pub(super) fn only<const LINES: usize>(lines: [Option<(Source, i32)>; LINES]) -> Modifiers<LINES> {
    Modifiers { lines, other: 0 }
}
