//! A close combat from start to end (23.0).

use super::{
    Boxes, Cast, CloseCombat, MoraleResult, MoraleState, OddsColumn, OddsResult, Sign, Stage,
    modifiers::{Occasion, only},
    report::{Place, Reading},
    roller::{Party, Roller, Step},
    shot::Shot,
    troops::Troops,
};
use crate::engine::{Bounded, Note};

const ATTACKERS_RETREAT: i32 = 1;
const DEFENDERS_RETREAT: i32 = 2;

impl Roller<'_> {
    pub fn close_combat(&mut self, combat: &CloseCombat, attacker: &mut Party, defender: &mut Party) -> Step {
        if self.contest(combat, attacker, defender)? {
            attacker.signs.insert(0, Sign::TookHex);
            return self.fall_back(combat, defender);
        }
        if !defender.troops.is_gone() {
            defender.signs.insert(0, Sign::HeldHex);
        }
        Ok(())
    }

    /// Gives whether the attacker takes the hex.
    fn contest(&mut self, combat: &CloseCombat, attacker: &mut Party, defender: &mut Party) -> Step<bool> {
        let was_shot_at = self.close_fire(Stage::DefenderFires, defender, attacker)?;
        if attacker.troops.is_gone() {
            return Ok(false);
        }
        self.close_fire(Stage::AttackerFires, attacker, defender)?;

        self.stage = Some(Stage::AttackerChecks);
        if was_shot_at {
            self.check_morale(attacker, Occasion::Attacking)?;
        }
        if attacker.retreat > 0 || attacker.troops.is_gone() {
            return Ok(false);
        }

        self.stage = Some(Stage::DefenderChecks);
        if self.check_morale(defender, Occasion::Defending)? && combat.gives_way {
            defender.retreat = 1;
        }
        if defender.retreat > 0 || defender.troops.is_gone() {
            return Ok(true);
        }

        self.stage = Some(Stage::Odds);
        if defender.troops.toll.state == MoraleState::Routed {
            defender.troops.straggle(MoraleResult::Routed.stragglers());
        } else if self.roll_odds(&attacker.troops, &defender.troops)? == OddsResult::Defender {
            attacker.retreat = ATTACKERS_RETREAT;
            return Ok(false);
        }
        defender.retreat = DEFENDERS_RETREAT;
        Ok(true)
    }

    /// Gives whether the firer had a shot.
    fn close_fire(&mut self, stage: Stage, firer: &mut Party, target: &mut Party) -> Step<bool> {
        let Some(shot) = Shot::in_close_combat(&firer.troops, &target.troops) else { return Ok(false) };
        self.stage = Some(stage);
        firer.spent = shot.weight.ammunition;
        let (_, is_low) = self.fire(&shot, target)?;
        if is_low && !firer.troops.toll.is_low {
            firer.troops.toll.is_low = true;
            firer.signs.push(Sign::LowAmmo);
        }
        Ok(true)
    }

    fn roll_odds(&mut self, attacker: &Troops, defender: &Troops) -> Step<OddsResult> {
        let (attack, defence) = (attacker.odds_points(), defender.odds_points());
        let column = OddsColumn::of(attack, defence);
        let modifiers = only([defender.odds_as_defender(), attacker.odds_as_attacker()]);
        let place = Place::Odds(Boxes::nearest(attack), Boxes::nearest(defence), column);
        let chart = (Some(place), modifiers.working(&Note::default()));
        match self.roll(Cast::Odds, chart, |die| column.read(die + modifiers.total()), Reading::Odds)? {
            OddsResult::Undecided => self.roll(Cast::Again, Default::default(), OddsResult::decided_by, Reading::Odds),
            result => Ok(result),
        }
    }

    /// A beaten defender limbers his guns, leaves, and makes the additional check (23.1p).
    fn fall_back(&mut self, combat: &CloseCombat, defender: &mut Party) -> Step {
        self.stage = Some(Stage::Beaten);
        if defender.troops.has_unlimbered_guns() {
            self.limber(&mut defender.troops)?;
        }
        defender.troops.toll.has_fallen_back = true;
        self.check_morale(defender, Occasion::Beaten(combat.rows_after_retreat)).map(drop)
    }
}
