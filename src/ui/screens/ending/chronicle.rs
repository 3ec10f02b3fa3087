//! Both sides' orders, rolls and losses, side by side.

use super::{opponent::OpponentsFile, victory::verdict};
use crate::{
    platform::{device, page},
    ui::{
        parts::page::{Foot, Page},
        state::{Session, Surroundings, use_game, use_notices},
        widgets::{Button, Hint, Plot, Section, Series, Text},
    },
};
use adjutant::engine::{
    Keyword, Side,
    cwb::Passage,
    game::{Chronicle, ChronicleTurn, Chronicler, Refusal},
};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};
use std::{sync::Arc, time::Duration};

/// Turns that are shown before the player asks for more. A print has them all.
const TURNS_AT_ONCE: usize = 40;
/// They are drawn a few at a time, so that the page answers meanwhile.
const TURNS_IN_A_STEP: usize = 2;
/// Characters of dice or losses that still read well in half a phone's width.
const MOST_UNFOLDED: usize = 90;

#[component]
pub fn ChronicleSheet() -> impl IntoView {
    let (game, is_printing) = (use_game(), expect_context::<Surroundings>().is_printing);
    let (chronicle, notices) = (RwSignal::new(None), use_notices());
    // A change of the game, such as the opponent's file, cancels the writing and begins it again.
    Effect::new(move || {
        chronicle.set(None);
        let Ok(chronicler) = game.view(|view| view.chronicler()) else { return };
        spawn_local_scoped_with_cancellation(async move {
            match write(chronicler, game).await {
                Ok(written) => chronicle.set(Some(written)),
                Err(refusal) => notices.refuse(&refusal, None),
            }
        });
    });
    let outcome =
        move || game.view(|view| Some(verdict(&view.score(), view.cwb()?.briefing(), true))).unwrap_or_default();
    let written = move || match chronicle.get() {
        Some(chronicle) => view! { <Written chronicle /> }.into_any(),
        None => view! { <Hint text="Writing…" /> }.into_any(),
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
            {written}
            <Foot slot>
                <Button class="primary" label="Print" disabled=move || chronicle.read().is_none() on_press=print />
            </Foot>
        </Page>
    }
}

/// Gives the browser a turn before each stretch.
async fn write(mut chronicler: Chronicler, game: Session) -> Result<Arc<Chronicle>, Refusal> {
    loop {
        device::sleep(Duration::ZERO).await;
        if !game.view(|view| chronicler.write_on(view))? {
            return Ok(Arc::new(game.view(|view| chronicler.finish(view))));
        }
    }
}

#[component]
fn Written(chronicle: Arc<Chronicle>) -> impl IntoView {
    let (chart, is_printing) = (chart(&chronicle), expect_context::<Surroundings>().is_printing);
    let with_news: Vec<_> = (0..chronicle.turns.len()).filter(|&place| has_news(&chronicle.turns[place])).collect();
    let (count, wanted, drawn) = (with_news.len(), RwSignal::new(TURNS_AT_ONCE), RwSignal::new(0));
    Effect::new(move || {
        if drawn.get() < wanted.get().min(count) {
            page::after_next_paint(move || _ = drawn.try_update(|drawn| *drawn += TURNS_IN_A_STEP));
        }
    });
    let shown = move || if is_printing.get() { count } else { drawn.get().min(wanted.get()) };
    view! {
        {chart}
        <table class="chronicle" aria-label="Turn by turn">
            <thead>
                <tr>{Side::ALL.iter().map(|side| view! { <th>{side.label()}</th> }).collect_view()}</tr>
            </thead>
            <For
                each=move || Vec::from_iter(with_news.iter().copied().take(shown()))
                key=|place| *place
                children=move |place| turn(&chronicle.turns[place], is_printing)
            />
        </table>
        <Show when=move || wanted.get() < count && wanted.get() <= drawn.get()>
            <Button class="screen-only" label="Later turns" on_press=move || *wanted.write() += TURNS_AT_ONCE />
        </Show>
    }
}

fn has_news(turn: &ChronicleTurn) -> bool {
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
