//! The Losses screen: a side's brigades under their divisions.

use super::row::BrigadeRow;
use crate::{
    platform::page,
    ui::{
        form::{Chips, Choice, DropDown, Form},
        parts::{boxes::Boxes, page::Page},
        route::{RowId, Screen},
        router::href,
        state::{Session, use_game},
        widgets::{Button, EntryLink, Explained, Hint, LinkButton, Text},
    },
};
use adjutant::engine::{
    Keyword, Name, Rule, Side,
    cwb::sheets::{Division, Sheets},
};
use leptos::prelude::*;

const OUTSIDE: &str = "Outside any division";

/// Reads a side's sheets, if the player may see them.
pub fn sheets<T: Default>(game: Session, side: Side, read: impl FnOnce(&Sheets) -> T) -> T {
    game.view(|view| view.desk().sheets(side).map(read).unwrap_or_default())
}

/// The sides whose sheets this phone holds and the player may see, his own first.
pub fn open_sides(game: Session) -> Vec<Side> {
    let is_open = |side: &Side| game.view(|view| view.setup().seats(*side) && view.desk().sheets(*side).is_some());
    [game.side(), game.side().other()].into_iter().filter(is_open).collect()
}

#[component]
pub fn LossesScreen() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("losses"));
    let sides =
        Memo::new(move |_| open_sides(game).into_iter().map(|side| Choice::new(side.key(), side)).collect::<Vec<_>>());
    let chosen = form.choice::<Side>("side", sides.into(), "");
    let side = Memo::new(move |_| chosen.get().unwrap_or(game.side()));
    view! {
        <Page title="Losses" has_undo=true>
            <Show when=move || { sides.read().len() > 1 }>
                <div class="unlabelled screen-only">
                    <Chips input=chosen label="Whose sheet" />
                </div>
            </Show>
            <For each=move || [side.get()] key=Side::clone let:side>
                <Sheet form side />
            </For>
        </Page>
    }
}

#[component]
fn Sheet(form: Form, side: Side) -> impl IntoView {
    let game = use_game();
    let divisions = Memo::new(move |_| sheets(game, side, Sheets::divisions));
    let names = Memo::new(move |_| divisions.read().iter().map(|it| it.name.clone()).collect::<Vec<_>>());
    let choices = move || {
        let of_division = |name: Name| Choice::new(format!("of {name}"), if name.is_empty() { OUTSIDE } else { &name });
        [Choice::new("all", "All divisions")].into_iter().chain(names.get().into_iter().map(of_division)).collect()
    };
    let only = form.choice::<Name>(format!("only-{}", side.key()), Signal::derive(choices), "");
    let shown = move || {
        names
            .get()
            .into_iter()
            .filter(move |name| only.input().holds("all") || only.input().holds(&format!("of {name}")))
    };
    let is_own = game.as_side(side).is_some();
    view! {
        <Text class="strong print-only" text=format!("{side} loss sheet") />
        <Totals side />
        <Show when=move || names.read().is_empty()>
            <div class="card">
                <Text class="strong" text="No brigades yet." />
                <Hint text="Morale, boxes and the wrecked number are enough for a row. Fire marks it for you, and wrecks count toward stoppage. Fire also works without a sheet." />
            </div>
        </Show>
        <Show when=move || { names.read().len() > 2 }>
            <div class="unlabelled screen-only">
                <DropDown input=only label="Show" />
            </div>
        </Show>
        <For each=shown key=Name::clone let:name>
            <DivisionBand
                side
                division=Memo::new(move |_| {
                    divisions.read().iter().find(|it| it.name == name).cloned().unwrap_or_default()
                })
            />
        </For>
        <Show when=move || !names.read().is_empty()>
            <Explained text="X is a casualty and / a straggler. The bar is the wrecked mark." rule=Rule::LossSheets />
        </Show>
        <div class="row screen-only">
            {is_own
                .then(|| {
                    view! {
                        <LinkButton class="accent" label="Add brigade" href=href(Screen::AddBrigade(Some(side))) />
                        <LinkButton label="Import or export" href=href(Screen::Roster(Some(side))) />
                    }
                })} <Show when=move || !names.read().is_empty()>
                <Button label="Print" on_press=page::print />
            </Show>
        </div>
    }
}

#[component]
fn Totals(side: Side) -> impl IntoView {
    let game = use_game();
    let summary = Memo::new(move |_| {
        sheets(game, side, |sheets| {
            let ammunition = sheets.totals().ammunition.map_or("unlimited".to_owned(), |points| points.to_string());
            format!("Casualties {} · ammunition {ammunition}", sheets.tally().casualties)
        })
    });
    view! {
        <div class="list">
            <div class="item">
                <EntryLink
                    title="Tally and ammunition"
                    detail=move || summary.get()
                    href=href(Screen::Tally(Some(side)))
                />
            </div>
        </div>
    }
}

#[component]
fn DivisionBand(side: Side, division: Memo<Division>) -> impl IntoView {
    let name = division.get_untracked().name;
    let rows = Memo::new(move |_| division.read().brigades.iter().map(|&id| RowId { side, id }).collect::<Vec<_>>());
    let may_edit = !name.is_empty() && use_game().as_side(side).is_some();
    let standing = move || match (division.read().is_wrecked(), division.read().wrecked_at) {
        (true, _) => view! { <span class="badge warn">"Wrecked"</span> }.into_any(),
        (false, Some(_)) => ().into_any(),
        (false, None) => view! { <span class="caption link screen-only">"Wrecked when?"</span> }.into_any(),
    };
    let title = if name.is_empty() { OUTSIDE.to_owned() } else { name.to_string() };
    view! {
        <div class="formation division">
            <a
                class="head"
                href=move || rows.read().first().filter(|_| may_edit).map(|first| href(Screen::Division(*first)))
            >
                <h2>{title.clone()}</h2>
                {(!name.is_empty())
                    .then(|| {
                        view! {
                            {standing}
                            {move || view! { <Boxes row=&*division.read() /> }}
                        }
                    })}
            </a>
            <div role="list" aria-label=title>
                <For each=move || rows.get() key=RowId::clone let:row>
                    <BrigadeRow row />
                </For>
            </div>
        </div>
    }
}
