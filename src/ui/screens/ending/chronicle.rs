//! Both sides' orders, rolls and losses, side by side.

use super::{opponent::OpponentsFile, victory::verdict};
use crate::{
    platform::page,
    ui::{
        parts::page::{Foot, Page},
        state::{Surroundings, use_game},
        widgets::{Button, Hint, Plot, Section, Series, Text},
    },
};
use adjutant::engine::{
    Keyword, Side,
    cwb::Passage,
    game::{Chronicle, ChronicleTurn},
};
use leptos::prelude::*;

/// Turns that are added to the page at a time. A print has them all.
const TURNS_AT_ONCE: usize = 40;
/// Characters of dice or losses that still read well in half a phone's width.
const MOST_UNFOLDED: usize = 90;

#[component]
pub fn ChronicleSheet() -> impl IntoView {
    let game = use_game();
    let chronicle = Memo::new(move |_| game.view(|view| view.chronicle().unwrap_or_default()));
    let outcome =
        move || game.view(|view| Some(verdict(&view.score(), view.cwb()?.briefing(), true))).unwrap_or_default();
    let (most, is_printing) = (RwSignal::new(TURNS_AT_ONCE), expect_context::<Surroundings>().is_printing);
    let shown = move || if is_printing.get() { usize::MAX } else { most.get() };
    let turns = move || {
        chronicle.read().turns.iter().filter(has_news).take(shown()).map(|it| turn(it, is_printing)).collect_view()
    };
    // The page must hold every turn before the browser takes its picture.
    let print = move || {
        is_printing.set(true);
        page::before_next_paint(page::print);
    };

    view! {
        <Page title="Chronicle">
            <Text class="battle-name" text=move || game.view(|view| view.name().to_string()) />
            <Text class="strong" text=outcome />
            <OpponentsFile />
            {move || chronicle.with(chart)}
            <table class="chronicle" aria-label="Turn by turn">
                <thead>
                    <tr>{Side::ALL.iter().map(|side| view! { <th>{side.label()}</th> }).collect_view()}</tr>
                </thead>
                {turns}
            </table>
            <Show when=move || chronicle.read().turns.iter().filter(has_news).nth(shown()).is_some()>
                <Button class="screen-only" label="Later turns" on_press=move || *most.write() += TURNS_AT_ONCE />
            </Show>
            <Foot slot>
                <Button class="primary" label="Print" on_press=print />
            </Foot>
        </Page>
    }
}

fn has_news(turn: &&ChronicleTurn) -> bool {
    Side::ALL.iter().any(|side| !turn.passages(*side).is_empty())
}

fn chart(chronicle: &Chronicle) -> Option<AnyView> {
    let [confederate, union] = [Side::A, Side::B].map(|side| chronicle.casualties(side));
    let most = confederate.iter().chain(&union).fold(0, |most, count| most.max(*count));
    let series = |&side: &Side| Series {
        class: format!("side-{}", side.key()),
        letter: &side.label()[..1],
        values: chronicle.casualties(side),
    };
    let last = |side: &Side| format!("{side} {}", chronicle.casualties(*side).last().unwrap_or(&0));
    (most > 0).then(|| {
        let steps = chronicle.turns.iter().map(|turn| turn.time.of_day().to_string()).collect();
        let (series, totals) =
            (chronicle.sides.iter().map(series).collect(), Vec::from_iter(chronicle.sides.iter().map(last)));
        // One turn makes no line.
        let plot = (chronicle.turns.len() > 1).then(|| {
            view! {
                <Plot
                    label="Casualties so far, by turn. Each turn below lists its losses."
                    steps
                    series
                    top=(most + 3) / 4 * 4
                    level_name=|count| count.to_string()
                />
            }
        });
        view! { <Section title=format!("Casualties: {}", totals.join(", "))>{plot}</Section> }.into_any()
    })
}

fn turn(turn: &ChronicleTurn, is_printing: RwSignal<bool>) -> AnyView {
    let passage = |Passage { title, text, details, .. }: &Passage| {
        let details = details.join("\n");
        let details = match details.chars().count() > MOST_UNFOLDED {
            true => view! {
                <details class="working-of" open=is_printing>
                    <summary>"Details"</summary>
                    <Hint text=details />
                </details>
            }
            .into_any(),
            false => view! { <Hint text=details /> }.into_any(),
        };
        view! {
            <div class="passage">
                <Text class="strong" text=title.clone() />
                <Text class="letter" text=text.clone() />
                {details}
            </div>
        }
    };
    let cell = |side: &Side| view! { <td>{turn.passages(*side).iter().map(passage).collect_view()}</td> };
    view! {
        <tbody>
            <tr>
                <th colspan="2">{turn.time.to_string()}</th>
            </tr>
            <tr>{Side::ALL.iter().map(cell).collect_view()}</tr>
        </tbody>
    }
    .into_any()
}
