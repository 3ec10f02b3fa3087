//! The Field screen: the grid, the commander's area, and the tools under the thumb.

mod best_places;
mod camera;
mod gesture;
mod hand;
mod lens;
mod panel;
mod placing;
mod scene;
mod situation;
mod stage;
mod stroke;

pub use lens::Vantage;

use crate::ui::{
    parts::{
        battle::commander_line,
        page::{Foot, Page},
    },
    state::use_game,
};
use leptos::prelude::*;
use {hand::Hand, lens::Lens, panel::Panel, scene::Scene, stage::Stage};

#[component]
pub fn FieldScreen() -> impl IntoView {
    let (game, hand) = (use_game(), Hand::new());
    let lens = Lens::new(hand);
    let caption = move || {
        let name = game.view(|view| view.name().to_string());
        game.battle(|battle| {
            format!("{name}. {}: {}", battle.army(hand.side()).name, commander_line(battle, hand.side()))
        })
    };
    view! {
        <Page title="Field" fills=true>
            <p class="print-only">{caption}</p>
            <Stage hand lens>
                <Scene hand />
            </Stage>
            <Foot slot>
                <Panel hand lens />
            </Foot>
        </Page>
    }
}
