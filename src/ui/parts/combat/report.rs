//! What a fight did, and the rolls behind it.

use crate::ui::widgets::{Item, List, Terms, Text, Words};
use adjutant::engine::{
    cwb::combat::{Fate, Line, Stage},
    sentence,
};
use leptos::prelude::*;

/// `children` are its rows of the loss sheet.
#[component]
pub fn FateCard(
    fate: Fate,
    #[prop(optional)] title: Option<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (state, signs) = (fate.state_in_words(), fate.signs.iter().map(|sign| sentence(&sign.to_string())));
    let losses = match fate.losses_in_words() {
        losses if fate.losses.is_none() => format!("His sheet has the rest. {losses}"),
        losses if losses.is_empty() => "No loss".to_owned(),
        losses => losses,
    };
    let is_quiet = fate.losses.is_none() && state.is_empty() && fate.signs.is_empty();
    view! {
        <div class="card fate">
            <Text class="label" text=title.unwrap_or_else(|| sentence(&fate.name)) />
            <Text class="verdict" text=if is_quiet { "It stands".to_owned() } else { state } />
            <Text class=if fate.losses.is_some() { "strong" } else { "hint" } text=losses />
            {signs.map(|text| view! { <Text class="sign-of-fate" text /> }).collect_view()}
            {children.map(|children| children())}
        </div>
    }
}

/// `Fire 8: 1½`.
pub fn roll_in_words(line: &Line) -> String {
    let reading = line.reading().map(|reading| format!(": {reading}")).unwrap_or_default();
    format!("{} {}{reading}", line.throw().title(), line.roll())
}

/// Each roll, where it was read, and what moved it there.
#[component]
pub fn RollLines(#[prop(into)] lines: Signal<Vec<Line>>) -> impl IntoView {
    let staged = move || {
        let mut stage = None;
        let with_heading = |line: Line| {
            let is_new = std::mem::replace(&mut stage, line.throw().stage()) != line.throw().stage();
            (line.throw().stage().filter(|_| is_new), line)
        };
        lines.get().into_iter().map(with_heading).collect::<Vec<_>>()
    };
    view! {
        <List>
            <For each=staged key=|roll| format!("{roll:?}") let((heading, line))>
                <RollLine heading line />
            </For>
        </List>
    }
}

#[component]
fn RollLine(heading: Option<Stage>, line: Line) -> impl IntoView {
    view! {
        <Item class="roll">
            {heading.map(|stage| view! { <Text class="label" text=stage.to_string() /> })} <div class="sum">
                <Words class="strong" text=roll_in_words(&line) />
                " "
                <Words class="hint" text=line.place().unwrap_or_default() />
                " "
                <Terms sum=line.working().clone() rule=line.throw().cast().rule_of_modifiers() />
            </div>
        </Item>
    }
}
