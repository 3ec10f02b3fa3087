//! One federation, on the field and on its sheets.

use super::battle::{Prompt, battle_draft, for_army};
use crate::ui::{
    form::{Form, Keyboard, OneLine, TextBox},
    route::{Piece, Screen},
    router::href,
    state::use_game,
    widgets::{Button, LinkButton},
};
use adjutant::engine::{
    Keyword,
    austerlitz::{ArmyAction, Battle, Cell, Condition, Federation, Influence, Post},
};
use leptos::prelude::*;

impl Piece {
    pub fn of(self, battle: &Battle) -> Option<&Federation> {
        battle.army(self.side).federation(self.number).ok()
    }

    /// What it has from its commander, and what blocks his sight if anything does.
    pub fn standing(self, battle: &Battle) -> String {
        let Some(federation) = self.of(battle).filter(|it| it.condition != Condition::Gone) else {
            return String::new();
        };
        let (field, area) = (battle.field(), battle.area(self.side));
        let obstacle = area.zip(federation.cell).and_then(|(area, cell)| field.obstacles(area.origin(), cell).next());
        let blocked = obstacle.map(|cell| {
            let ground = field.ground(cell);
            format!(" His sight is blocked at {cell}: {}, altitude {}.", ground.terrain.key(), ground.altitude)
        });
        let influence = match federation.influence(area) {
            _ if area.is_none() => "No commander gives a bonus now.",
            Influence::Bonus => "+1 EF: in the commander's area and in his sight.",
            Influence::OutOfSight => "In the area, but out of sight.",
            Influence::Outside => "Outside the commander's area.",
            Influence::Own => "The commander is here. His own federation gets no bonus (a ruling).",
        };
        let terrain = federation.cell.map(|cell| field.ground(cell).terrain);
        let barred = terrain.filter(|terrain| !battle.army(self.side).troops_of(federation).may_enter(*terrain));
        let barred = barred.map(|terrain| format!("It may not enter the {} that it stands on. ", terrain.key()));
        barred.unwrap_or_default() + influence + &blocked.unwrap_or_default()
    }

    /// Its facts, and its standing.
    pub fn report(self, battle: &Battle) -> String {
        self.of(battle)
            .map(|federation| format!("{}. {}", facts(federation), self.standing(battle)))
            .unwrap_or_default()
    }

    pub fn title(self, battle: &Battle) -> String {
        self.of(battle).map(name).unwrap_or_default()
    }
}

pub fn name(federation: &Federation) -> String {
    if federation.name.is_empty() {
        format!("Federation {}", federation.number)
    } else {
        format!("{} · {}", federation.number, federation.name)
    }
}

pub fn facts(federation: &Federation) -> String {
    let place = match (federation.cell, federation.condition) {
        (_, Condition::Gone) => "gone".to_owned(),
        (None, _) => "not placed".to_owned(),
        (Some(cell), Condition::Fleeing) => format!("{cell}, fleeing"),
        (Some(cell), Condition::Steady) => cell.to_string(),
    };
    format!("{}, {} · {place}", federation.arm, federation.ef_in_words())
}

/// The draft that holds the piece that is picked on the field, and the move being typed for it.
pub fn selection() -> Form {
    battle_draft("field")
}

pub fn picked(selection: Form, battle: &Battle) -> Option<Piece> {
    selection.text("picked")?.parse::<Piece>().ok().filter(|piece| piece.of(battle).is_some_and(|it| it.cell.is_some()))
}

/// The main things to do with a federation that is not gone.
#[component]
pub fn PieceActions(piece: Piece) -> impl IntoView {
    let (game, Piece { side, number }) = (use_game(), piece);
    let has_leader = move || game.battle(|battle| battle.army(side).leader().is_ok());
    let is_his = move || game.battle(|battle| battle.army(side).post == Some(Post::With(number)));
    let join = move || view! { <Button label="Commander here" on_press=move || game.play_for(side, ArmyAction::Post(Post::With(number))) /> };
    view! {
        <Show when=move || game.battle(|battle| piece.of(battle).is_some_and(|it| it.condition != Condition::Gone))>
            <div class="row">
                <Show when=has_leader fallback=move || view! { <Prompt side /> }>
                    <Show when=is_his fallback=join>
                        <Show when=move || game.battle(|battle| battle.may_be_shot_at(side).is_ok())>
                            <LinkButton label="Shot at" href=href(Screen::ShotAt(side)) />
                        </Show>
                    </Show>
                </Show>
                <LinkButton class="primary" label="Morale check" href=href(Screen::Morale(piece)) />
            </div>
        </Show>
    }
}

/// A move to a cell that is typed.
#[component]
pub fn MoveLine(
    form: Form,
    piece: Piece,
    example: &'static str,
    #[prop(optional)] on_move: Option<Callback<Cell>>,
) -> impl IntoView {
    let cell = form.field::<Cell>("cell", "");
    let submit = move || {
        on_move.zip(cell.get()).into_iter().for_each(|(on_move, to)| on_move.run(to));
        form.submit(cell.get().map(|to| for_army(piece.side, ArmyAction::Move(piece.number, Some(to)))));
    };
    view! {
        <OneLine button="Move" on_submit=submit>
            <TextBox input=cell label="Move to cell" example keyboard=Keyboard::Decimal />
        </OneLine>
    }
}
