//! Both sides' orders, rolls and losses, side by side.

use super::victory::verdict;
use crate::{
    platform::page,
    ui::{
        form::{Form, Keyboard, TextBox},
        parts::page::{Foot, Page},
        route::Screen,
        router::href,
        state::{new_id, use_game, use_games, use_notices},
        widgets::{Button, FilePicker, Hint, Link, Plot, Reactive, Section, Series, Text, When},
    },
};
use adjutant::engine::{
    Keyword, Side,
    cwb::Passage,
    game::{Chronicle, ChronicleTurn, Game, Refusal, Seating},
    save,
};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation};

/// Holds the id under which the opponent's side is kept among the games.
const OPPONENT: &str = "opponent";

#[component]
pub fn ChronicleSheet() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("chronicle").pasting_into("text"));
    let (games, notices) = (use_games(), use_notices());
    let with = move |opponent: Option<&Game>| {
        game.view(|view| Some(view.chronicle(opponent))).unwrap_or(Err(Refusal::NotOver))
    };
    let chronicle = RwSignal::new(untrack(|| with(None)).unwrap_or_default());
    spawn_local_scoped_with_cancellation(async move {
        let Some(id) = untrack(|| form.text(OPPONENT)).and_then(|id| id.parse().ok()) else { return };
        if let Some(Ok(whole)) = games.library.open(&id).await.ok().map(|opponent| with(Some(&opponent))) {
            chronicle.set(whole);
        }
    });
    let take = move |file: Vec<u8>| match opponent_in(&file).and_then(|opponent| Ok((with(Some(&opponent))?, opponent)))
    {
        Ok((whole, opponent)) => {
            form.clear();
            form.set(OPPONENT, opponent.id().as_str());
            chronicle.set(whole);
            games.keep_aside(opponent);
        }
        Err(cause) => notices.warn(&cause.to_string()),
    };
    let (pasted, is_replacing) = (form.free("text"), RwSignal::new(false));
    let lacks_a_side = move || chronicle.read().sides.len() < 2 || is_replacing.get();
    let offer_another = move || {
        let label = "Take another backup of your opponent's";
        game.is_seated(Seating::OneSide)
            .then(|| view! { <Button class="quiet screen-only" label on_press=move || is_replacing.set(true) /> })
    };
    let outcome =
        move || game.view(|view| Some(verdict(&view.score(), view.cwb()?.briefing(), true))).unwrap_or_default();
    view! {
        <Page title="Chronicle">
            <Text class="battle-name" text=move || game.view(|view| view.name().to_string()) />
            <Text class="strong" text=outcome />
            <When when=lacks_a_side fallback=offer_another>
                <div class="card screen-only">
                    <Text text="Exchange backups with your opponent, and his side is laid beside yours. It is then kept on Home too." />
                    <Link label="Back up your side for him" href=href(Screen::Backup) />
                    <FilePicker on_read=Callback::new(take) />
                    <TextBox input=pasted label="Or paste its text" keyboard=Keyboard::Prose />
                    <Button label="Take pasted text" on_press=move || take(pasted.text().into_bytes()) />
                </div>
            </When>
            <Reactive>{chronicle.with(told)}</Reactive>
            <Foot slot>
                <Button class="primary" label="Print" on_press=page::print />
            </Foot>
        </Page>
    }
}

/// Under an id of its own, so that it takes the place of no game here.
fn opponent_in(file: &[u8]) -> Result<Game, Box<dyn std::error::Error>> {
    let mut games = save::read_backup(file)?;
    match games.pop() {
        Some(game) if games.is_empty() => Ok(game?.with_id(new_id())),
        _ => Err("That backup holds several games. Ask your opponent for this one alone.".into()),
    }
}

fn told(chronicle: &Chronicle) -> AnyView {
    let [confederate, union] = [Side::A, Side::B].map(|side| chronicle.casualties(side));
    let most = confederate.iter().chain(&union).fold(0, |most, count| most.max(*count));
    let series = |&side: &Side| Series {
        class: format!("side-{}", side.key()),
        letter: &side.label()[..1],
        values: chronicle.casualties(side),
    };
    let last = |side: &Side| format!("{side} {}", chronicle.casualties(*side).last().unwrap_or(&0));
    let chart = (most > 0).then(|| {
        let steps = chronicle.turns.iter().map(|turn| turn.time.of_day().to_string()).collect();
        let (series, totals) =
            (chronicle.sides.iter().map(series).collect(), Vec::from_iter(chronicle.sides.iter().map(last)));
        view! {
            <Section title=format!("Casualties: {}", totals.join(", "))>
                <Plot
                    label="Casualties so far, by turn. Each turn below lists its losses."
                    steps
                    series
                    top=(most + 3) / 4 * 4
                    level_name=|count| count.to_string()
                />
            </Section>
        }
    });
    let has_news = |turn: &&ChronicleTurn| Side::ALL.iter().any(|side| !turn.passages(*side).is_empty());
    view! {
        {chart}
        <table class="chronicle" aria-label="Turn by turn">
            <thead>
                <tr>{Side::ALL.iter().map(|side| view! { <th>{side.label()}</th> }).collect_view()}</tr>
            </thead>
            {chronicle.turns.iter().filter(has_news).map(turn).collect_view()}
        </table>
    }
    .into_any()
}

fn turn(turn: &ChronicleTurn) -> AnyView {
    let passage = |Passage { title, text, details, .. }: &Passage| {
        view! {
            <div class="passage">
                <Text class="strong" text=title.clone() />
                <Text class="letter" text=text.clone() />
                <Hint text=details.join("\n") />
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
