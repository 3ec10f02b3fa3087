//! What a leader needs to give himself an order (10.2).

use crate::engine::{
    Bounded, Chance, Source, Sum,
    cwb::{AntiInitiative, Modifier, Rating, Target, defence, house::add_modifiers},
    input::keywords,
};

const LOOSE_CANNON: i32 = 2;

/// The total needed for initiative at 0 to 4 points.
pub const INITIATIVE_NEEDED: [i32; 5] = [12, 11, 11, 10, 9];

keywords! {
    InitiativeResult, "The result" {
        Success = "success" "success",
        Failure = "failure" "no initiative",
        LooseCannon = "loose-cannon" "loose cannon",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Initiative {
    pub points: Sum,
    /// Modifiers to the dice.
    pub dice: Sum,
    /// The least total that succeeds, on the bare dice. Above 12 it cannot be rolled.
    pub needed: i32,
}

impl Initiative {
    /// For a leader of `rating` under superiors with these anti-initiatives.
    pub fn of(rating: Rating, above: &[AntiInitiative], modifiers: &[Modifier]) -> Self {
        let (mut points, mut dice) = (Sum::default(), Sum::default());
        points.add(Source::Rating, rating.get());
        for anti in above.iter().filter(|anti| anti.get() != 0) {
            points.add(Source::AntiInitiative, anti.get());
        }
        add_modifiers(&mut points, modifiers, Target::InitiativePoints);
        add_modifiers(&mut dice, modifiers, Target::InitiativeDice);
        Self::from_sums(points, dice)
    }

    /// With the bonus of defensive orders, if his command has no order and is out of combat.
    #[must_use]
    pub fn for_idle(mut self, is_idle: bool) -> Self {
        if is_idle {
            self.dice.add(Source::Idle, defence::IDLE_INITIATIVE);
        }
        Self::from_sums(self.points, self.dice)
    }

    fn from_sums(points: Sum, dice: Sum) -> Self {
        let needed = INITIATIVE_NEEDED[points.total().clamp(0, 4) as usize] - dice.total();
        Self { points, dice, needed: needed.max(LOOSE_CANNON + 1) }
    }

    pub fn chance(&self, result: InitiativeResult) -> Chance {
        Chance::of(|total| self.result(total.get()) == result)
    }

    pub(crate) fn result(&self, bare_dice: i32) -> InitiativeResult {
        match bare_dice {
            LOOSE_CANNON => InitiativeResult::LooseCannon,
            total if total >= self.needed => InitiativeResult::Success,
            _ => InitiativeResult::Failure,
        }
    }
}
