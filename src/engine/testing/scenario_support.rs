//! Scenarios, and short ways to start and score them.

use super::{fighting::resolve, support::*};
use crate::engine::{
    Keyword, Side,
    cwb::{
        Action as Cwb,
        combat::{Fight, Stack, Strain, Unit},
        victory::{Claim, Gap},
    },
    game::{Game, Seating},
    rosters::{BrigadeRoster, LeaderRoster},
    scenarios::{Players, Scenario},
};

/// The frozen file of version 1, which has every part of the format. Never edit it.
pub const SAMPLE: &str = include_str!("../../../tests/scenarios/v1.json");

pub fn built_in(name: &str) -> Scenario {
    Scenario::read(&std::fs::read(format!("{}/scenarios/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()).unwrap()
}

pub fn sample() -> Scenario {
    Scenario::read(SAMPLE.as_bytes()).unwrap()
}

/// With the phone in the hands of `side`.
pub fn started(scenario: &Scenario, seating: Seating, side: Side) -> Table {
    let mut table = Table::of(scenario.start(typed("test"), &Players::new(seating, side)).unwrap());
    table.hand_to(side);
    table
}

/// All that a scenario is to carry, in a form that does not depend on the commands' ids.
pub fn set_up_of(game: &Game) -> Vec<String> {
    let mut facts = Vec::new();
    for view in Side::ALL.iter().filter_map(|side| game.view(*side).cwb()) {
        let name = |id| view.command(id).map(|command| command.profile.name.to_string());
        facts.push(format!(
            "{:?}",
            (view.first_player(), view.daylight(), view.charts(), view.sheets().totals().ammunition)
        ));
        facts.extend([LeaderRoster::of(view).to_csv(), BrigadeRoster::of(view).to_csv()]);
        for command in view.commands() {
            let hq = Some(&command.hq).filter(|_| command.profile.on_map);
            facts.push(format!("{:?}", (command.profile.on_map, hq, view.acting(command).map(|it| name(it.id)))));
        }
        let mut orders: Vec<_> = view
            .open_orders()
            .map(|it| {
                format!("{:?}", (name(it.receiver()), it.status(), it.dispatch.draft.kind, &it.dispatch.draft.text))
            })
            .collect();
        orders.sort();
        facts.extend(orders);
        facts.extend(
            view.standing().iter().map(|it| format!("{} {:?} {}", it.modifier, it.command.map(name), it.attacks_only)),
        );
        facts.extend(view.reminders().map(|(_, it)| format!("{} {}", view.cue_in_words(it.cue), it.text)));
    }
    facts
}

impl Table {
    #[track_caller]
    pub fn claim(&self, title: &str) -> Claim {
        self.game.view(self.side).score().claims().iter().find(|claim| claim.id.title() == title).expect(title).clone()
    }

    pub fn figure(&self, title: &str, figure: i32) -> Cwb {
        Cwb::SetFigure(self.claim(title).id, n(figure))
    }

    /// Gives 0 for each of the opponent's figures, and has each side make up what it owes.
    pub fn settle_the_score(&mut self) {
        let holder = self.side;
        while let Some(claim) = self.game.view(holder).score().claims().iter().find(|claim| claim.gap.is_some()) {
            let Some(Gap::Owed(side)) = claim.gap else {
                self.play(Cwb::SetFigure(claim.id.clone(), n(0)));
                continue;
            };
            self.hand_to(side);
            let unchecked = self.cwb().sheets().owing_retreat_checks().pop();
            let check = |id| resolve(Fight::Stragglers(Stack::of(side, Unit::OnSheet(id)), Strain::Retreat), "");
            self.play(unchecked.map_or(Cwb::DismissLeaderHit, check));
            self.hand_to(holder);
        }
    }

    pub fn level(&self) -> String {
        self.game.view(self.side).score().level(self.cwb().briefing()).unwrap().to_string()
    }
}
