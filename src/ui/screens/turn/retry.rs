//! A failed try for initiative stays on the Turn screen: one tap, and the dice.

use super::{due::ENDS_ORDERS, initiative::cautions};
use crate::ui::{
    form::Form,
    parts::{
        commands,
        orders::excerpt,
        rating::{OnceRated, unrated},
        reminders::RollReminders,
    },
    state::use_game,
    widgets::{Button, DicePad, Explained, Glyph, InitiativeWorking, SymbolButton, Text},
};
use adjutant::engine::{
    Keyword,
    cwb::{self, Action, Aim, CommandId, Step, Venture},
};
use leptos::prelude::*;

/// The try that the player has picked to make again in this turn.
#[derive(Clone, Copy)]
pub struct Retry {
    form: Form,
    picked: Memo<Option<CommandId>>,
}

impl Retry {
    pub fn new() -> Self {
        let game = use_game();
        let form = Form::draft("try-again").about(move || game.cwb(|view| view.now().to_string()));
        let picked =
            Memo::new(move |_| form.text("leader")?.parse().ok().filter(|id| game.cwb(|view| view.may_try_again(*id))));
        Self { form, picked }
    }

    pub fn get(self) -> Option<CommandId> {
        self.picked.get()
    }
}

fn failed_try(view: cwb::View<'_>, id: CommandId) -> Option<&Venture> {
    view.failed_try(view.command(id)?)
}

fn purpose(view: cwb::View, venture: &Venture) -> String {
    let or_else = |text: &str, otherwise: String| if text.is_empty() { otherwise } else { excerpt(text, 44) };
    let order =
        venture.order().map(|(_, kind, text)| or_else(text, format!("{} order", kind.key()))).unwrap_or_default();
    match &venture.aim {
        Aim::Goal(goal) => {
            format!("{}: {order}", view.command(goal.division).map(|it| view.called(it)).unwrap_or_default())
        }
        Aim::Bare(text) => or_else(text, "a bare roll".to_owned()),
        Aim::Cancel => "to cancel his orders".to_owned(),
        _ => order,
    }
}

#[component]
pub fn RetryLine(id: CommandId, retry: Retry) -> impl IntoView {
    let game = use_game();
    let name = move || commands::called(game, id);
    let text = Memo::new(move |_| {
        game.cwb(|view| {
            let venture = failed_try(view, id)?;
            let needed = view.initiative(venture).map(|it| format!(", {}+", it.needed)).unwrap_or_default();
            Some(format!("Initiative: {}{needed}", purpose(view, venture)))
        })
        .unwrap_or_default()
    });
    view! {
        <div class="spread retry">
            <Text class="hint" text />
            <Show when=move || game.cwb(|view| view.may_try_again(id))>
                <Button
                    class="accent screen-only"
                    label="Try again"
                    name=move || format!("Try again: {}", name())
                    on_press=move || retry.form.set("leader", &id.to_string())
                />
            </Show>
            <SymbolButton
                glyph=Glyph::Close
                name=move || format!("Give up the try: {}", name())
                on_press=move || game.play(Action::GiveUpTry(id))
            />
        </div>
    }
}

#[component]
pub fn RetryDock(id: CommandId, retry: Retry) -> impl IntoView {
    let game = use_game();
    let venture = Memo::new(move |_| game.cwb(|view| failed_try(view, id).cloned()));
    let working = Memo::new(move |_| game.cwb(|view| view.initiative(&venture.get()?).ok()));
    let title = move || {
        game.cwb(|view| {
            Some(format!("{} tries again: {}", view.called(view.command(id)?), purpose(view, &venture.get()?)))
        })
    };
    let cautions = move || game.cwb(|view| Some(cautions(view, &venture.get()?))).unwrap_or_default();
    let roll = move |roll| retry.form.submit(venture.get().map(|venture| Action::Venture(venture, roll).into()));
    view! {
        <div class="spread">
            <Text class="strong" text=move || title().unwrap_or_default() />
            <SymbolButton glyph=Glyph::Close name="Not now" on_press=move || retry.form.clear() />
        </div>
        <div class="live">
            {move || working.get().map(|initiative| view! { <InitiativeWorking initiative /> })}
            <For each=cautions key=Clone::clone let((text, rule))>
                <Explained text rule />
            </For>
        </div>
        <Text class="hint" text=move || if game.cwb(|view| view.is_writing()) { ENDS_ORDERS } else { "" } />
        <RollReminders command=Some(id) step=Step::Initiative />
        <OnceRated leader=move || game.cwb(|view| unrated(view.initiative(&venture.get()?).err()))>
            <DicePad name="Initiative roll" on_roll=roll />
        </OnceRated>
    }
}
