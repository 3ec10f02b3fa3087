//! A seeded player who tries anything, mostly on things that exist.

use super::{
    fighting::import,
    support::{n, rolled, typed},
};
use crate::engine::{
    Bounded, Keyword, Roll, Side,
    cwb::Action as Cwb,
    game::{Action, Question, View},
    rosters::Roster,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub struct Player(Xoshiro256PlusPlus);

impl Player {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn word<T: Keyword>(&mut self) -> T {
        T::ALL[self.below(T::ALL.len())]
    }

    pub fn number<T: Bounded>(&mut self) -> T {
        self.between(T::BOUNDS.min, T::BOUNDS.max)
    }

    pub fn between<T: Bounded>(&mut self, min: i32, max: i32) -> T {
        n(self.within(min, max))
    }

    pub fn within(&mut self, min: i32, max: i32) -> i32 {
        self.0.random_range(min..=max)
    }

    /// One of `known`, or now and then a number that may name nothing.
    pub fn among<T: Bounded>(&mut self, known: impl Iterator<Item = T>) -> T {
        let known: Vec<_> = known.collect();
        if known.is_empty() || self.one_in(12) { self.between(1, 12) } else { known[self.below(known.len())] }
    }

    /// The lowest roll comes often, since it makes loose cannons and kills commanders.
    pub fn roll<T: Bounded>(&mut self) -> Roll<T> {
        match self.below(5) {
            0 => rolled(T::BOUNDS.min),
            1 | 2 => Roll::App,
            _ => Roll::Entered(self.number()),
        }
    }

    pub fn few<T>(&mut self, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.below(5).saturating_sub(2)).map(|_| make(self)).collect()
    }

    /// Whatever a side makes up carries this mark, so that a leak can be searched for.
    pub fn mark(side: Side) -> String {
        format!("secret-{}", side.key())
    }

    pub fn action(&mut self, view: View) -> Action {
        let action = match (self.below(40), view.cwb(), view.battle()) {
            (0 | 1, ..) => Action::Undo,
            (2..=6, ..) if view.redo().is_some() => Action::Redo,
            (2, ..) if view.cwb().is_some() && self.one_in(3) => Cwb::NoteBackup.into(),
            (2, ..) if self.one_in(2) => Action::ShowFighting(self.one_in(2)),
            (2, ..) => Action::Rename(typed(&format!("Battle {}", self.below(9)))),
            (3, ..) if self.one_in(3) => Action::TakePhone,
            (4, ..) if self.one_in(3) => {
                match Roster::read(b"command,level,parent,rating\nI,corps,,2\n1-I,division,I,3") {
                    Ok(Roster::Leaders(roster)) => Action::ImportLeaders(roster),
                    other => panic!("{other:?}"),
                }
            }
            (4, ..) if self.one_in(2) => {
                import("brigade,parent,morale,boxes,wrecked_at,division_wrecked_at\n1-1-I,1-I,C,7,3,1")
            }
            (7..=10, Some(_), _) => self.fight(view.desk()).into(),
            (..=24, Some(cwb), _) | (_, Some(cwb), None) => self.cwb(cwb).into(),
            (_, _, battle) => self.austerlitz(battle.unwrap()),
        };
        let action = match view.question(&action) {
            Some(Question::MovesHq(hq_move)) if !self.one_in(4) => Action::MoveHqBy(hq_move),
            _ => action,
        };
        if self.one_in(5) { action.anyway() } else { action }
    }
}
