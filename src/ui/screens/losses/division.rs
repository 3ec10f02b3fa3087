//! A division's own row: how many wrecked brigades wreck it.

use super::sheet::sheets;
use crate::ui::{
    parts::{boxes::Boxes, page::Page},
    route::RowId,
    state::{Intent, use_game},
    widgets::{Button, Explained, Words},
};
use adjutant::engine::{
    Bounded, Rule,
    cwb::{Action, sheets::Tick},
};
use leptos::prelude::*;

/// The division that `row` stands under.
#[component]
pub fn DivisionSheet(row: RowId) -> impl IntoView {
    let game = use_game();
    let division = Memo::new(move |_| {
        sheets(game, row.side, |sheets| sheets.brigade(row.id).map(|it| sheets.division(&it.division)))
            .unwrap_or_default()
    });
    // A game may print a mark for brigades that are lent or optional.
    let ticks = move || {
        let most = division.with(|it| (it.brigades.len() as i32).max(it.wrecked_at.map_or(0, Tick::get)));
        (1..=most + 1).map(|tick| Some(Tick::nearest(tick))).chain([None])
    };
    let chip = move |tick: Option<Tick>| {
        let set = move || game.play(Intent::closing(Action::SetTick(division.get().name, tick)));
        view! {
            <Button
                label=tick.map_or("No mark".to_owned(), |tick| tick.to_string())
                pressed=move || division.read().wrecked_at == tick
                on_press=set
            />
        }
    };
    let follower = move || match game.cwb(|view| view.command_over(row.id).map(|it| view.called(it))) {
        Some(name) => format!("With a mark, the stoppage checks count {name} as wrecked when this row says so."),
        None => "No command of the roster has this name, so no stoppage check counts it.".to_owned(),
    };
    view! {
        <Page title=move || {
            division.read().name.to_string()
        }>
            {move || view! { <Boxes row=&*division.read() /> }} <div class="field">
                <Words class="label" text="Wrecked brigades that wreck it: the boxes left of its tick" />
                <div role="group" class="chips" aria-label="Wrecked at">
                    <For each=ticks key=|tick| *tick children=chip />
                </div>
            </div> <Explained text=follower rule=Rule::LossSheets />
        </Page>
    }
}
