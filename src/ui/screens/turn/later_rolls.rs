//! The other rolls that are owed.

use super::due::{DueRoll, OwedRoll};
use crate::ui::{
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Button, EntryLink, Item, List, RuleLink, Section, Text},
};
use adjutant::engine::{
    Rule, counted,
    cwb::{Action, OrderNumber, Owed},
};
use leptos::prelude::*;

/// More than this are made one after another anyway.
const MOST_LISTED: usize = 12;

/// After a jump of the clock: how many rolls it has left owed, and two ways past them.
#[component]
pub fn MissedRolls() -> impl IntoView {
    let game = use_game();
    let count = Memo::new(move |_| game.cwb(|view| view.missed_rolls()));
    view! {
        <Show when=move || count.get() != 0>
            <div class="card">
                <Text
                    class="strong"
                    text=move || format!("Up to {} owed from the turns passed over.", counted(count.get(), "roll"))
                />
                <div class="row">
                    <Button label="Waive them" on_press=move || game.play(Action::WaiveMissed) />
                    <Button class="accent" label="Roll the rest" on_press=move || game.play(Action::RollMissed) />
                </div>
                <RuleLink rule=Rule::MissedRolls />
            </div>
        </Show>
    }
}

#[component]
pub fn LaterRolls(due: DueRoll) -> impl IntoView {
    let game = use_game();
    let later = Memo::new(move |_| {
        game.cwb(|view| {
            let line = |owed: &Owed| {
                let step = if view.locked_by(owed.order).is_some() { "Lock".to_owned() } else { owed.step.to_string() };
                let when = format!("{step} roll of {}", owed.turn.seen_from(view.now()));
                (owed.order.number(), view.addressee(owed.command), when, owed.is_ready)
            };
            view.owed()
                .iter()
                .filter(|owed| Some(OwedRoll::of(owed)) != due.get())
                .take(MOST_LISTED)
                .map(line)
                .collect::<Vec<_>>()
        })
    });
    let line = move |(number, name, detail, is_ready): (OrderNumber, String, String, bool)| {
        let title = format!("#{number} {name}");
        let pick = move || due.pick.set("order", &number.to_string());
        let pick =
            is_ready.then(|| view! { <Button label="Roll next" name=format!("Roll next: {title}") on_press=pick /> });
        view! {
            <Item class="spread">
                <EntryLink title detail href=href(Screen::Order(number)) />
                {pick}
            </Item>
        }
    };
    view! {
        <Show when=move || !later.read().is_empty()>
            <Section title="Also due">
                <List>
                    <For each=move || later.get() key=Clone::clone children=line />
                </List>
            </Section>
        </Show>
    }
}
