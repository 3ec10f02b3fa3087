//! The result of a battle in a turn report: the player says which game it belongs to.

use crate::ui::{
    form::{Chips, Choice, Form},
    parts::page::{Foot, Page},
    state::{new_id, use_games, use_notices},
    widgets::{Button, Glyph, Hint, Icon, Item, List, Section, Text, TwoLines},
};
use adjutant::engine::{
    Keyword, Side,
    austerlitz::Outcome,
    game::{Game, GameId, Rules},
};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn FoughtBattle(form: Form, outcome: Outcome, children: Children) -> impl IntoView {
    let (games, notices, Outcome { replay, addressee, warnings }) = (use_games(), use_notices(), outcome);
    let (title, nations) = (replay.title.to_string(), replay.armies.each_ref().map(|army| army.nation.to_string()));
    let sides = Side::ALL.iter().map(|side| Choice::new(side.key(), &nations[side.index()]));
    let side = form.choice::<Side>(
        "own",
        Vec::from_iter([Choice::UNDECIDED].into_iter().chain(sides)).into(),
        addressee.map_or("", Side::key),
    );
    let replay = StoredValue::new(Arc::new(replay));
    let fitting = Memo::new(move |_| {
        let shelf = games.library.shelf.read();
        let mut fitting: Vec<_> = shelf
            .playing(Rules::Austerlitz)
            .map(|game| (game.id.clone(), shelf.title(game), game.caption.clone()))
            .collect();
        fitting.sort_by_key(|(_, name, _)| !name.to_lowercase().contains(&replay.read_value().title.to_lowercase()));
        fitting
    });
    let its_own = move || {
        fitting
            .get()
            .into_iter()
            .find(|(_, name, _)| name.eq_ignore_ascii_case(&replay.read_value().title))
            .map(|(id, ..)| id)
    };
    let start = move || match side.get() {
        Some(side) => games.start_replay(Game::of_result(new_id(), replay.get_value(), side).ok()),
        None => notices.warn("Choose your army."),
    };
    let title = format!("Result of {title}");
    view! {
        <Page title>
            {children()} <Text class="strong" text=nations.join(" against ") />
            {warnings.into_iter().map(|text| view! { <Text class="banner" text /> }).collect_view()}
            <Show when=move || !fitting.read().is_empty()>
                <Section title="Replay it on the field of one of your games">
                    <List>
                        <For each=move || fitting.get() key=|(id, ..)| id.to_string() let((id, title, detail))>
                            <Item>
                                <button class="entry" on:click=move |_| games.hand_result_to(&id, replay.get_value())>
                                    <TwoLines title detail />
                                    <Icon glyph=Glyph::Forward />
                                </button>
                            </Item>
                        </For>
                    </List>
                </Section>
            </Show> <Section title="With no printout">
                <Hint text="A result has no heights, so the commander's sight is then a guess. The printout came in the report before." />
                <Chips input=side label="Your army" />
            </Section>
            <Hint text="Only the battle is kept. The rest of the report, with its names and addresses, is not." />
            <Foot slot>
                <Button
                    class=move || if fitting.read().is_empty() { "primary" } else { "" }
                    label="Replay as a new game"
                    on_press=start
                />
                <For each=its_own key=GameId::to_string let:id>
                    <Button
                        class="primary"
                        label="Replay in its game"
                        on_press=move || games.hand_result_to(&id, replay.get_value())
                    />
                </For>
            </Foot>
        </Page>
    }
}
