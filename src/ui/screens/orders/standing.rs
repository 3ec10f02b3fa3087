//! The modifiers that are kept for every order or roll that they fit.

use crate::ui::{
    form::{Chips, Choice, Form, StartOver, Stepper, TextBox, Toggle},
    parts::{
        commands,
        page::{Foot, Page},
    },
    state::use_game,
    widgets::{Button, Explained, Glyph, Item, List, Section, SymbolButton, TwoLines},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Action, CommandId, Modifier, Standing, Target},
};
use leptos::prelude::*;

#[component]
pub fn StandingModifiers() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("standing"));
    let (target, amount) = (form.keyword("target", Target::Value.key()), form.number("amount", "-1"));
    let whole_side = Choice { is_likely: true, ..Choice::new("", "Whole side") };
    let scopes = move || [vec![whole_side.clone()], game.cwb(|view| commands::choices(view, |_| true))].concat();
    let command = form.addressee::<CommandId>("command", Signal::derive(scopes));
    let (attacks_only, note) = (form.flag("attacks", false), form.field("note", ""));
    let standing = move || {
        let modifier = Modifier { target: target.get()?, amount: amount.get()?, note: note.get()? };
        Some(
            Action::AddStanding(Standing { modifier, command: command.if_given()?, attacks_only: attacks_only.get()? })
                .into(),
        )
    };
    let in_force = move || {
        game.cwb(|view| view.standing().iter().map(|kept| in_words(view, kept)).enumerate().collect::<Vec<_>>())
    };
    let line = move |(place, (title, detail)): (usize, (String, String))| {
        let name = format!("Remove {title}");
        view! {
            <Item class="spread">
                <TwoLines title detail />
                <SymbolButton glyph=Glyph::Close name on_press=move || game.play(Action::RemoveStanding(place)) />
            </Item>
        }
    };
    view! {
        <Page title="Standing modifiers" has_undo=true>
            <Explained
                text="A boxed game's special rules, applied to every order or roll that they fit."
                rule=Rule::Modifiers
            />
            <Show when=move || !in_force().is_empty()>
                <Section title="In force">
                    <List>
                        <For each=in_force key=Clone::clone children=line />
                    </List>
                </Section>
            </Show>
            <Section title="Add one">
                <Chips input=target label="Acts on" />
                <Stepper input=amount label="Amount" />
                <Chips input=command label="For this command and those under it" />
                <Toggle flag=attacks_only label="Attacks only" />
                <TextBox input=note label="Note" example="Which special rule" />
            </Section>
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Add modifier" on_press=move || form.submit(standing()) />
            </Foot>
        </Page>
    }
}

fn in_words(view: cwb::View, kept: &Standing) -> (String, String) {
    let whose = kept.command.and_then(|id| view.command(id)).map_or("The whole side", |command| &command.profile.name);
    (kept.modifier.to_string(), format!("{whose}, {}", if kept.attacks_only { "attacks only" } else { "all orders" }))
}
