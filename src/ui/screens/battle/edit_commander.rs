use crate::ui::{
    form::{Form, StartOver, Stepper, TextBox},
    parts::{
        battle::{for_army, use_army},
        page::{Foot, Page},
    },
    state::{Session, Then, use_game},
    widgets::{Button, Explained},
};
use adjutant::engine::{
    Keyword, Rule,
    austerlitz::{ArmyAction, Commander},
};
use leptos::prelude::*;

/// The position that a link's `item` names, if the chosen army has a commander there.
pub fn has_commander(place: usize, game: Session) -> bool {
    place < game.battle(|battle| battle.army(use_army().get()).commanders.len())
}

/// With no `index`, adds one.
#[component]
pub fn EditCommander(index: Option<usize>) -> impl IntoView {
    let (game, side) = (use_game(), use_army().get());
    let known = Memo::new(move |_| game.battle(|battle| battle.army(side).commanders.get(index?).cloned()));
    let form =
        Form::draft(&format!("commander-{}-{}", side.key(), index.map(|index| index.to_string()).unwrap_or_default()));
    // His position goes to the next when one is removed, so the draft is tied to the man.
    let him = move || known.get().map(|it| format!("{} {}", it.name, it.comc)).unwrap_or_default();
    let form = if index.is_some() { form.about(him).editing() } else { form };
    let name = form.field("name", move || known.get().map(|it| it.name.to_string()).unwrap_or_default());
    let comc = form.number("comc", move || known.get().map_or("10".to_owned(), |it| it.comc.to_string()));
    let play = move |action: Option<ArmyAction>| {
        form.submit(action.map(|action| for_army(side, action).then(Then::CloseSheet)))
    };
    let action = move || {
        let commander = Commander { name: name.get()?, comc: comc.get()? };
        Some(match index {
            Some(index) => ArmyAction::CorrectCommander(index, commander),
            None => ArmyAction::AddCommander(commander),
        })
    };
    let title = if index.is_some() { "Correct" } else { "Add commander" };
    view! {
        <Page title>
            <TextBox input=name label="Name (optional)" />
            <Stepper input=comc label="ComC (command capability)" />
            <Explained
                text="From 1 to 20. The highest in the army leads, and reaches a quarter of it in cells."
                rule=Rule::Commander
            />
            {index
                .map(|index| {
                    view! {
                        <Button
                            class="danger"
                            label="Remove commander"
                            on_press=move || play(Some(ArmyAction::RemoveCommander(index)))
                        />
                    }
                })}
            <StartOver form />
            <Foot slot>
                <Button class="primary" label=title on_press=move || play(action()) />
            </Foot>
        </Page>
    }
}
