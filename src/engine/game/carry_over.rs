//! Taking one game's armies into another.

use super::{Action, Game, Rules};
use crate::engine::{Keyword, Side, austerlitz::ArmyAction, cwb::leader_roster::LeaderRoster};

impl Game {
    /// The actions that give a new game of `rules` this game's armies, as they stand now.
    pub fn armies_for(&self, rules: Rules) -> Vec<Action> {
        let mut actions = Vec::new();
        for &side in Side::ALL {
            let view = self.view(side);
            if let Some(cwb) = view.cwb().filter(|_| rules.has_cwb()) {
                actions.push(Action::ImportLeaders(LeaderRoster::of(cwb)));
            }
            if let Some(army) = view.battle().filter(|_| rules.has_austerlitz()).map(|battle| battle.army(side)) {
                actions.push(Action::for_army(
                    side,
                    ArmyAction::Describe { name: army.name.clone(), facing: army.facing },
                ));
                actions.push(Action::for_army(side, ArmyAction::Muster(army.survivors().collect())));
                let commanders = army.living_commanders().cloned().map(ArmyAction::AddCommander);
                actions.extend(commanders.map(|action| Action::for_army(side, action)));
            }
        }
        actions
    }
}
