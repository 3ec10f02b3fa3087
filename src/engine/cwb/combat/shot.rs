use super::{
    FireColumn, FireResult, Mark, StragglerHalf, Weight, modifiers::Modifiers, troops::Troops, volley::Conditions,
};
use crate::engine::Bounded;

/// A fire that is laid on its target, with only the dice to come.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub weight: Weight,
    pub mark: Mark,
    pub shifts: Modifiers<7>,
    pub column: FireColumn,
    /// What the player adds to the dice.
    pub on_dice: i32,
    half: Option<StragglerHalf>,
}

impl Shot {
    pub fn new(weight: Weight, target: &Troops, mark: Mark, is_firer_outflanked: bool) -> Self {
        let (shifts, other) = (target.shifts(mark, weight.is_low, is_firer_outflanked), &target.hex.stack.other);
        let column = weight.column().shifted(shifts.total());
        Self { weight, mark, shifts, column, on_dice: other.dice.get(), half: other.straggler_half }
    }

    /// One side's fire in a close combat, if it has a shot.
    pub fn in_close_combat(firer: &Troops, target: &Troops) -> Option<Self> {
        let conditions =
            Conditions { ammunition: firer.hex.ammunition, is_at_guns_or_wagon: false, is_close_combat: true };
        let weight = firer.volley().weigh(conditions).ok().filter(|weight| !weight.points.is_zero())?;
        Some(Self::new(weight, target, target.top_mark(), firer.is_flanked()))
    }

    pub fn result(&self, dice: i32) -> FireResult {
        self.column.read(dice + self.on_dice)
    }

    /// A wagon or a lone leader has no stragglers and no morale.
    pub fn brings_checks(&self) -> bool {
        matches!(self.mark, Mark::Troops | Mark::Guns)
    }

    pub fn straggler_half(&self, result: FireResult) -> StragglerHalf {
        self.half.unwrap_or(result.straggler_half())
    }
}
