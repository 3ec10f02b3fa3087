use super::device::last_backup;
use crate::ui::{
    form::{Form, OneLine, TextBox},
    parts::page::{Foot, Page},
    route::Screen,
    router::{href, use_router},
    state::{use_game, use_games},
    widgets::{Button, Check, Entries, Entry, Hint},
};
use adjutant::engine::{
    Name,
    game::{Action, GameId, Seating, View},
};
use leptos::prelude::*;

#[component]
pub fn Menu() -> impl IntoView {
    let (game, games, router) = (use_game(), use_games(), use_router());
    let title = move || game.view(|view| view.name().to_string());
    let form = Form::draft("menu").editing();
    let name = form.field::<Name>("name", title);
    let other = game.side().other();
    let turn_round = move || {
        games.look_as(other);
        router.close();
    };
    view! {
        <Page title>
            <Entries entries=move || game.view(|view| entries(view, &game.id())) />
            <Show when=move || game.view(|view| view.cwb().is_some_and(|cwb| cwb.sheets().is_empty()))>
                <Check
                    label="Show Fire and Losses"
                    is_on=move || game.shows_fighting()
                    on_press=move || game.play(Action::ShowFighting(!game.shows_fighting()))
                />
            </Show>
            <OneLine button="Rename" on_submit=move || form.submit(name.get().map(|name| Action::Rename(name).into()))>
                <TextBox input=name label="Name of the game" />
            </OneLine>
            <Button class="danger" label="Delete game" on_press=move || games.delete(game.id()) />
            <Hint text="A deleted game can be restored from Home." />
            <Foot slot>
                {(game.is_seated(Seating::Solo) && game.has_cwb())
                    .then(|| view! { <Button class="primary" label=format!("Look as {other}") on_press=turn_round /> })}
            </Foot>
        </Page>
    }
}

fn entries(view: View, id: &GameId) -> Vec<Entry> {
    let mut entries = vec![
        Entry::new("History", "Every tap and roll", href(Screen::History)),
        Entry::new("Back up", last_backup(Some(id)), href(Screen::Backup)),
    ];
    if let Some(cwb) = view.cwb() {
        let charts = if cwb.charts().has_changes() { "Changed for this game" } else { "As printed" };
        entries.extend([
            Entry::new(
                "Victory",
                "The points as they stand, the end of the game, and its chronicle",
                href(Screen::Victory),
            ),
            Entry::new("Correct the clock", "Jump to a turn; first player and night hours", href(Screen::Clock)),
            Entry::new("Where we stopped", "A note for when you come back", href(Screen::Stopped)),
            Entry::new("Reminders", format!("{} kept", cwb.reminders().count()), href(Screen::Reminders)),
            Entry::new("Standing modifiers", format!("{} in force", cwb.standing().len()), href(Screen::Standing)),
            Entry::new("House charts", format!("{charts}. {}", cwb.options().in_words()), href(Screen::HouseCharts)),
            Entry::new("Save as scenario", "This set-up, to play again or pass on", href(Screen::SaveScenario)),
        ]);
    }
    if view.battle().is_some() {
        entries.extend([
            Entry::new("Replay", "A postal battle's result, round by round", href(Screen::Replay)),
            Entry::new("Field settings", "Size, squares only, rounding", href(Screen::FieldSettings)),
            Entry::new("End of the battle", "The winner, his gain, and the next battle", href(Screen::BattleEnd)),
        ]);
    }
    entries.push(Entry::new("Settings", "Theme, keeping the screen awake", href(Screen::Settings)));
    entries
}
