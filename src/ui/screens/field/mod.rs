//! The Field screen: the grid, the commander's area, and the tools under the thumb. Plan and Replay use its map.

mod best_places;
mod camera;
mod gesture;
mod hand;
mod lens;
mod map;
mod panel;
mod placing;
mod plan;
mod replay;
mod scene;
mod situation;
mod stroke;
mod tokens;

pub use lens::Vantage;
pub use plan::{PlanRows, PlanScreen, TurnSheetScreen};
pub use replay::ReplayScreen;

use crate::ui::{
    parts::{
        battle::commander_line,
        page::{Foot, Page},
    },
    state::use_game,
};
use leptos::prelude::*;
use {
    hand::{Hand, Tool},
    lens::Lens,
    map::{Map, Touch},
    panel::Panel,
    scene::Scene,
};

#[component]
pub fn FieldScreen() -> impl IntoView {
    let (game, hand) = (use_game(), Hand::new());
    let field = Memo::new(move |_| game.battle(|battle| battle.field().clone()));
    let lens = Lens::following(hand, field);
    let touch = Touch {
        tap: Callback::new(move |cell| hand.tap(cell)),
        escape: Callback::new(move |()| hand.selection.clear()),
        describe: Callback::new(move |cell| hand.describe(cell)),
        strokes: Some(hand),
    };
    let tip = move || match hand.surveyed.get() {
        Some(cell) => hand.describe(cell),
        None if hand.tool.get() == Tool::Move && hand.picked.read().is_none() => {
            situation::next_tap(hand).unwrap_or_default()
        }
        None if hand.tool.get() == Tool::Paint => {
            game.battle(|battle| situation::count(battle, hand.side())).unwrap_or_default()
        }
        None => String::new(),
    };
    let standing = Memo::new(move |_| game.battle(|battle| commander_line(battle, hand.side())));
    let caption = move || {
        let name = game.view(|view| view.name().to_string());
        game.battle(|battle| format!("{name}. {}: {}", battle.army(hand.side()).name, standing.get()))
    };
    view! {
        <Page title="Field" fills=true>
            <p class="print-only">{caption}</p>
            <p class="unseen screen-only" aria-live="polite">
                {standing}
            </p>
            <Map touch lens tip>
                <Scene hand field />
            </Map>
            <Foot slot>
                <Panel hand lens />
            </Foot>
        </Page>
    }
}
