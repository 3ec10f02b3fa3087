//! Each fight from start to end, but for close combat.

use super::{
    Cast, FireResult, Formation, MoraleState, Rally, Sign, StragglerHalf, Strain,
    modifiers::{Occasion, only},
    report::Reading,
    roller::{Party, Roller, Step},
    shot::Shot,
    tables::after_rally,
};
use crate::engine::{Bounded, Note, Source};

impl Roller<'_> {
    /// 20.0.
    pub fn whole_fire(&mut self, shot: &Shot, target: &mut Party) -> Step {
        let (result, is_low) = self.fire(shot, target)?;
        if result != FireResult::Miss && shot.brings_checks() {
            self.check_on_the_map(target, Occasion::Fire(result))?;
        }
        let troops = &target.troops;
        let is_unformed = troops.hex.stack.formation != Formation::Line && troops.highest_brigade().is_some();
        let may_form = is_unformed && troops.toll.state != MoraleState::Routed;
        target.signs.extend(may_form.then_some(Sign::MayFormLine));
        target.signs.extend(is_low.then_some(Sign::FirersLow));
        Ok(())
    }

    /// A morale check whose retreat the player makes by himself.
    pub fn check_on_the_map(&mut self, party: &mut Party, occasion: Occasion) -> Step {
        let may_stay = self.check_morale(party, occasion)?;
        party.signs.extend(may_stay.then_some(Sign::MayStay));
        party.signs.extend((party.retreat > 0 && party.troops.has_unlimbered_guns()).then_some(Sign::Limbers));
        Ok(())
    }

    /// 10.4 and 18.0.
    pub fn strain(&mut self, party: &mut Party, strain: Strain) -> Step {
        let half = if strain == Strain::SecondMarch { StragglerHalf::Heavy } else { StragglerHalf::Light };
        let half = party.troops.hex.stack.other.straggler_half.unwrap_or(half);
        self.check_stragglers(&mut party.troops, half)?;
        party.signs.extend((strain.is_march() && !party.troops.is_gone()).then_some(Sign::Marches));
        Ok(())
    }

    /// 24.5.
    pub fn rally(&mut self, party: &mut Party, rally: &Rally) -> Step {
        party.troops.toll.state = match rally.state {
            MoraleState::BloodLust if rally.enemy_adjacent => self.check_lust()?,

            MoraleState::Routed => {
                let modifiers = only([rally.leader.map(|rating| (Source::Leader, -rating.get()))]);
                let chart = (None, modifiers.working(&Note::default()));
                self.roll(Cast::Rally, chart, |die| after_rally(die + modifiers.total()), Reading::State)?
            }
            state => state.improved().unwrap_or(MoraleState::Normal),
        };
        party.signs.extend((party.troops.toll.state == MoraleState::Routed).then_some(Sign::Flees));
        Ok(())
    }
}

impl Strain {
    pub(super) fn is_march(self) -> bool {
        matches!(self, Self::FirstMarch | Self::SecondMarch)
    }
}
