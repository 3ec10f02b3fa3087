//! The sheets of an Austerlitz battle: federations, the commander, checks and the battle's end.

mod checklist;
mod commander;
mod ending;
mod federation;
mod federations;
mod morale;
mod moving;
mod settings;

pub use checklist::{checklist, shot_at};
pub use commander::{commander, commander_line, edit_commander, prompt};
pub use ending::ending;
pub use federation::{federation, federation_actions};
pub use federations::{add_federations, federations, ranking};
pub use morale::morale;
pub use moving::{hq_question, move_fields, move_or_ask, pending_move};
pub use settings::settings;

use crate::ui::{
    app::{inputs::Inputs, navigation::link as link_of},
    form::Form,
    route::Screen,
    widgets::*,
};
use adjutant::engine::{
    Keyword, Side,
    austerlitz::{self, ArmyAction, Battle, Condition, Federation, FederationNumber},
    counted,
    game::{Action, View},
};

/// A federation of either army. Links name it as `a-12`.
#[derive(Clone, Copy)]
pub struct Picked<'a> {
    pub battle: &'a Battle,
    pub side: Side,
    pub federation: &'a Federation,
}

impl<'a> Picked<'a> {
    pub fn parse(battle: &'a Battle, key: &str) -> Option<Self> {
        let (side, number) = key.split_once('-')?;
        let side = side.parse().ok()?;
        Some(Self { battle, side, federation: battle.army(side).federation(number.parse().ok()?).ok()? })
    }

    pub fn key(self) -> String {
        federation_key(self.side, self.federation.number)
    }

    /// What it has from its commander, in words.
    pub fn influence(self) -> &'static str {
        self.federation.influence(self.battle.area(self.side)).label()
    }
}

pub fn federation_key(side: Side, number: FederationNumber) -> String {
    format!("{}-{number}", side.key())
}

pub fn for_army(side: Side, action: ArmyAction) -> Action {
    austerlitz::Action::Army(side, action).into()
}

pub fn federation_name(federation: &Federation) -> String {
    if federation.name.is_empty() {
        format!("Federation {}", federation.number)
    } else {
        format!("{} · {}", federation.number, federation.name)
    }
}

pub fn federation_facts(federation: &Federation) -> String {
    let place = match (federation.cell, federation.condition) {
        (_, Condition::Gone) => "gone".to_owned(),
        (None, _) => "not placed".to_owned(),
        (Some(cell), Condition::Fleeing) => format!("{cell}, fleeing"),
        (Some(cell), Condition::Steady) => cell.to_string(),
    };
    format!("{}, EF {} · {place}", federation.arm, federation.ef)
}

/// The army that the battle's screens are about: the player's own, until he picks the other.
pub fn chosen_army(view: View) -> Side {
    Inputs::draft("army").peek().get("army").and_then(|side| side.parse().ok()).unwrap_or(view.side())
}

pub fn army_choice(view: View, battle: &Battle) -> (Node, Side) {
    let mut form = Form::draft("army");
    let mut armies = Choices::default();
    Side::ALL.iter().for_each(|side| armies.add(side.key(), &battle.army(*side).name));
    let side = Side::ALL[form.choice("army", "Army", &armies, view.side().index())];
    (form.take(), side)
}

/// The battle's part of the Army screen.
pub fn summary(view: View, battle: &Battle) -> Node {
    let (choice, side) = army_choice(view, battle);
    let army = battle.army(side);
    let entries = nodes![
        entry("Commander and morale", commander_line(battle, side), link_of(Screen::Commander)),
        entry(
            "Federations",
            format_args!("{}: numbered groups of battalions", counted(army.federations.len(), "federation")),
            link_of(Screen::Federations),
        ),
        entry("End of the battle", "The winner, his gain, and the next battle", link_of(Screen::BattleEnd)),
    ];
    section("On the field", nodes![choice, list(entries)])
}
