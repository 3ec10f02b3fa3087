//! The best case of a march (7.2.6). Other troops are ignored.

use crate::engine::{
    Bounded, Keyword,
    austerlitz::{Cell, Field, Ground, Speed, Troops},
};
use pathfinding::prelude::astar;
use rustc_hash::FxHashMap;
use std::sync::{Mutex, PoisonError};

/// The MP of a step on clear, level ground, which is the cheapest.
const LEAST_STEP: i32 = 2;

/// The way to one destination, counted from the start of the march.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leg {
    /// By the cheapest route.
    pub mp: i32,
    /// By the quickest, or `None` if the speed is not known.
    pub rounds: Option<i32>,
}

/// The troops, their speed, the MP that they have used in this round, and the two ends.
type Search = (usize, Option<i32>, i32, Cell, Cell);

/// Finds routes over one field, and remembers them.
#[derive(Debug)]
pub struct Pathfinder {
    width: i32,
    /// Row by row.
    ground: Vec<Ground>,
    found: Mutex<FxHashMap<Search, Option<i32>>>,
}

/// What a step takes of a round's `speed`, once `used` is spent. It needs only 1 MP left, and leaves no debt.
fn charged(cost: i32, speed: Option<i32>, used: i32) -> i32 {
    speed.map_or(cost, |speed| cost.min(speed - used))
}

fn steps_between(from: Cell, to: Cell) -> i32 {
    (from.x() - to.x()).abs().max((from.y() - to.y()).abs())
}

impl Pathfinder {
    pub fn new(field: &Field) -> Self {
        let ground = field.cells().map(|cell| field.ground(cell)).collect();
        Self { width: field.settings.width.get(), ground, found: Mutex::default() }
    }

    /// One for each of `waypoints`, up to the first that no route leads to.
    pub fn legs(&self, troops: Troops, speed: Option<Speed>, start: Cell, waypoints: &[Cell]) -> Vec<Leg> {
        let speed = speed.map(Speed::get);
        let next = |(from, mp, spent): &mut (Cell, i32, i32), &to: &Cell| {
            *mp += self.least(troops, None, 0, *from, to)?;
            *spent += self.least(troops, speed, speed.map_or(0, |speed| *spent % speed), *from, to)?;
            *from = to;
            Some(Leg { mp: *mp, rounds: speed.map(|speed| (*spent + speed - 1) / speed) })
        };
        waypoints.iter().scan((start, 0, 0), next).collect()
    }

    /// Whether heading straight for each waypoint takes at most `rounds`. If so, no search is needed to know that they are in reach.
    pub(super) fn is_plain_march(
        &self,
        troops: Troops,
        speed: Option<Speed>,
        start: Cell,
        waypoints: &[Cell],
        rounds: i32,
    ) -> bool {
        let (speed, mut at, mut spent) = (speed.map(Speed::get), start, 0);
        for &to in waypoints {
            while at != to {
                let next = Cell::new(at.x() + (to.x() - at.x()).signum(), at.y() + (to.y() - at.y()).signum());
                let Some(cost) = self.step(troops, at, next) else { return false };
                (at, spent) = (next, spent + charged(cost, speed, speed.map_or(0, |speed| spent % speed)));
            }
        }
        speed.is_none_or(|speed| spent <= rounds * speed)
    }

    fn at(&self, cell: Cell) -> Option<Ground> {
        let is_inside = (1..=self.width).contains(&cell.x()) && cell.y() >= 1;
        is_inside.then(|| self.ground.get(((cell.y() - 1) * self.width + cell.x() - 1) as usize).copied())?
    }

    fn step(&self, troops: Troops, from: Cell, to: Cell) -> Option<i32> {
        let (here, there) = (self.at(from)?, self.at(to)?);
        Some(troops.cost(there.terrain)? + (there.altitude.get() - here.altitude.get()).max(0))
    }

    /// With no speed, the least MP. With one, the least that is charged to the rounds.
    fn least(&self, troops: Troops, speed: Option<i32>, used: i32, from: Cell, to: Cell) -> Option<i32> {
        let after = |used: i32, cost: i32| speed.map_or(0, |speed| (used + cost) % speed);
        let neighbours = |&(cell, used): &(Cell, i32)| {
            let around = (-1..=1).flat_map(move |x| (-1..=1).map(move |y| Cell::new(cell.x() + x, cell.y() + y)));
            around.filter(move |next| *next != cell).filter_map(move |next| {
                let cost = charged(self.step(troops, cell, next)?, speed, used);
                Some(((next, after(used, cost)), cost))
            })
        };
        let over_clear_ground = |&(cell, used): &(Cell, i32)| {
            (0..steps_between(cell, to)).fold(0, |spent, _| spent + charged(LEAST_STEP, speed, after(used, spent)))
        };
        let search =
            || astar(&(from, used), neighbours, over_clear_ground, |(cell, _)| *cell == to).map(|(_, cost)| cost);
        let mut found = self.found.lock().unwrap_or_else(PoisonError::into_inner);
        *found.entry((troops.index(), speed, used, from, to)).or_insert_with(search)
    }
}
