//! The steps that the fights share, each with its roll.

use super::{
    Boxes, Cast, FireResult, LeaderFate, Line, Mark, MoraleRow, MoraleState, Sign, Stage, StragglerHalf, Throw, Throws,
    modifiers::Occasion,
    report::{Place, Reading},
    shot::Shot,
    tables::{after_lust_check, guns_lost, runs_low},
    throws::Nth,
    troops::Troops,
};
use crate::engine::{Bounded, Dice, Sum};

/// A step ends early with the roll that it lacks.
pub(super) type Step<T = ()> = Result<T, Throw>;

/// A stack in a fight, with what it must be told.
pub(super) struct Party<'a> {
    pub troops: Troops<'a>,
    pub retreat: i32,
    pub signs: Vec<Sign>,
    /// The artillery ammunition that it spent.
    pub spent: i32,
    pub took_musketry: bool,
}

impl<'a> From<Troops<'a>> for Party<'a> {
    fn from(troops: Troops<'a>) -> Self {
        Self { troops, retreat: 0, signs: Vec::new(), spent: 0, took_musketry: false }
    }
}

pub(super) struct Roller<'a> {
    throws: &'a Throws,
    /// For the rolls that the player has not made.
    dice: Option<&'a mut Dice>,
    pub stage: Option<Stage>,
    pub lines: Vec<Line>,
}

pub(super) fn number(value: i32) -> Reading {
    Reading::Number(Boxes::nearest(value))
}

impl<'a> Roller<'a> {
    pub fn new(throws: &'a Throws, dice: Option<&'a mut Dice>) -> Self {
        Self { throws, dice, stage: None, lines: Vec::new() }
    }

    /// Makes a roll, reads it with `read`, and writes that down.
    pub fn roll<T: Copy>(
        &mut self,
        cast: Cast,
        (place, working): (Option<Place>, Sum),
        read: impl FnOnce(i32) -> T,
        reading: fn(T) -> Reading,
    ) -> Step<T> {
        let before = self.lines.iter().filter(|line| (line.throw.stage, line.throw.cast) == (self.stage, cast)).count();
        let throw = Throw { stage: self.stage, cast, nth: Nth::nearest(before as i32 + 1) };
        let roll = self.throws.get(throw).or_else(|| Some(cast.throw(self.dice.as_mut()?))).ok_or(throw)?;
        let value = read(roll.get());
        self.lines.push(Line { throw, roll, working, place, reading: Some(reading(value)) });
        Ok(value)
    }

    /// A fire up to its morale check. Gives its result, and whether it leaves its small arms low.
    pub fn fire(&mut self, shot: &Shot, target: &mut Party) -> Step<(FireResult, bool)> {
        let place = Place::Column(shot.weight.points, shot.column, shot.on_dice as i8);
        let working = shot.shifts.working(&target.troops.hex.stack.other.note);
        let read = |dice| (shot.result(dice), shot.weight.has_small_arms && runs_low(dice));
        let (result, is_low) = self.roll(Cast::Fire, (Some(place), working), read, |read| Reading::Fire(read.0))?;

        // A brigade's die is asked for even if it cannot matter, since not asking would tell its strength.
        let (least, most) = (result.rounded(1), result.rounded(6));
        let is_settled = least == most || (shot.mark != Mark::Troops && least >= target.troops.can_lose(shot.mark));
        let loss = match is_settled {
            true => least,
            false => self.roll(Cast::Half, Default::default(), |die| result.rounded(die), number)?,
        };
        target.troops.take_casualties(shot.mark, loss);
        target.took_musketry = shot.weight.has_small_arms;
        if loss > 0 {
            self.roll_for_leaders(target)?;
        }
        if result.halves() > 0 && shot.brings_checks() {
            self.check_stragglers(&mut target.troops, shot.straggler_half(result))?;
        }
        Ok((result, is_low))
    }

    fn roll_for_leaders(&mut self, target: &mut Party) -> Step {
        for place in target.troops.leaders() {
            let sign = match self.roll(Cast::Leader, Default::default(), LeaderFate::of, Reading::Leader)? {
                LeaderFate::Unharmed => continue,
                LeaderFate::Killed => Sign::LeaderKilled,
                LeaderFate::Wounded => Sign::LeaderWounded,
            };
            target.troops.toll.leaders_hit[place] = true;
            target.signs.push(sign);
        }
        Ok(())
    }

    pub fn check_stragglers(&mut self, troops: &mut Troops, half: StragglerHalf) -> Step {
        let Some(place) = troops.highest_brigade() else { return Ok(()) };
        let (morale, modifiers) = (troops.hex.ranks[place].morale, troops.straggler_modifiers(place));
        let chart = (Some(Place::Half(morale, half)), modifiers.working(&troops.hex.stack.other.note));
        let stragglers = self.roll(Cast::Straggle, chart, |die| half.read(morale, die + modifiers.total()), number)?;
        troops.straggle(stragglers);
        Ok(())
    }

    pub fn check_lust(&mut self) -> Step<MoraleState> {
        self.roll(Cast::Check, Default::default(), after_lust_check, Reading::State)
    }

    /// Adds what the stack must go back to its retreat. Gives whether it may go back 1 and need not.
    pub fn check_morale(&mut self, party: &mut Party, occasion: Occasion) -> Step<bool> {
        let troops = &mut party.troops;
        if troops.is_gone() {
            return Ok(false);
        }
        if troops.toll.state == MoraleState::BloodLust {
            troops.toll.state = self.check_lust()?;
            return Ok(false);
        }
        let modifiers = troops.morale_modifiers(occasion);
        let row = MoraleRow::of(troops.morale(), modifiers.total());
        let chart = (Some(Place::Row(troops.morale(), row)), modifiers.working(&troops.hex.stack.other.note));
        let result = self.roll(Cast::Check, chart, |roll| row.read(roll), Reading::Morale)?;
        let retreat = troops.take_result(result);
        party.retreat += retreat;
        Ok(retreat < result.retreat() && !troops.is_gone())
    }

    /// Rolls for each battery as it limbers (26.6b).
    pub fn limber(&mut self, troops: &mut Troops) -> Step {
        for guns in troops.batteries().collect::<Vec<_>>() {
            troops.toll.guns_lost += self.roll(Cast::GunLoss, Default::default(), guns_lost, number)?.min(guns);
        }
        Ok(())
    }
}
