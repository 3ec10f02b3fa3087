//! Taking one game's armies into another.

use super::{Action, Game, GameId, Refusal, Rules, Setup, View};
use crate::engine::{
    Keyword, Side,
    austerlitz::ArmyAction,
    cwb::{Access, commands::roster::LeaderRoster, sheets::BrigadeRoster},
};

impl View<'_> {
    /// A new game with this game's armies, as they stand now. Until it is over, a curtain keeps the other side's back.
    ///
    /// # Errors
    /// If it would start without them, since its rules or its side are others, or without a
    /// gain that is still to be rolled; or if it would take the other side's from behind a curtain.
    pub fn carried_into(self, id: GameId, setup: Setup) -> Result<Game, Refusal> {
        let other = self.side.other();
        let takes_the_other = setup.rules.has_cwb() && setup.seats(other);
        if takes_the_other && matches!(self.access(other), Access::Secret | Access::Sheets) {
            return Err(Refusal::BehindCurtain(other));
        }
        self.game.with_armies(id, setup)
    }
}

impl Game {
    fn with_armies(&self, id: GameId, setup: Setup) -> Result<Self, Refusal> {
        let battle = self.state.battle.as_ref().filter(|_| setup.rules.has_austerlitz());
        if battle.is_some_and(|battle| battle.winner().is_some_and(|winner| battle.gain_is_owed(winner))) {
            return Err(Refusal::GainOwed(self.state.name.clone()));
        }
        let next = Self::prepared(id, setup.clone(), &self.armies_for(setup.rules))?;
        if setup.rules.has_cwb() && self.has_commands() && !next.has_commands() {
            return Err(Refusal::NoArmyForSide(setup.side));
        }
        let has_troops = next.state.battle.iter().any(|battle| {
            Side::ALL
                .iter()
                .map(|side| battle.army(*side))
                .any(|army| army.federations.len() + army.groups.len() + army.commanders.len() > 0)
        });
        if has_troops || next.has_commands() { Ok(next) } else { Err(Refusal::NoArmyForRules) }
    }

    fn has_commands(&self) -> bool {
        Side::ALL
            .iter()
            .filter_map(|side| self.view(*side).cwb())
            .any(|cwb| cwb.armies().next().is_some() || !cwb.sheets().is_empty())
    }

    /// The actions that give a new game of `rules` this game's armies, as they stand now.
    pub fn armies_for(&self, rules: Rules) -> Vec<Action> {
        let mut actions =
            Vec::from_iter((rules.has_cwb() && !self.state.shows_fighting).then_some(Action::ShowFighting(false)));
        for &side in Side::ALL {
            let view = self.view(side);
            if let Some(cwb) = view.cwb().filter(|_| rules.has_cwb()) {
                actions.push(Action::ImportLeaders(LeaderRoster::of(cwb).without_arrivals()));
                actions.extend((!cwb.sheets().is_empty()).then(|| Action::ImportBrigades(BrigadeRoster::of(cwb))));
            }
            if let Some(army) = view.battle().filter(|_| rules.has_austerlitz()).map(|battle| battle.army(side)) {
                actions.push(Action::for_army(
                    side,
                    ArmyAction::Describe { name: army.name.clone(), facing: army.facing },
                ));
                actions.push(Action::for_army(side, ArmyAction::SetGroups(army.surviving_groups())));
                actions.push(Action::for_army(side, ArmyAction::Muster(army.survivors().collect())));
                let commanders = army.living_commanders().cloned().map(ArmyAction::AddCommander);
                actions.extend(commanders.map(|action| Action::for_army(side, action)));
            }
        }
        actions
    }
}
