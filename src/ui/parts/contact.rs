//! With defensive orders: how a command that has no order has met the enemy.

use super::commands;
use crate::ui::{
    state::{Intent, use_game},
    widgets::{Button, Check, Explained},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{Action, CommandId, Contact, ContactMade, Step},
};
use leptos::prelude::*;

/// The marks are for the time since its last Command Phase.
#[component]
pub fn ContactMarks(id: CommandId) -> impl IntoView {
    let game = use_game();
    let made = Memo::new(move |_| game.cwb(|view| view.command(id).map(|it| it.contact)).unwrap_or_default());
    let is_of_this_turn = Memo::new(move |_| game.cwb(|view| view.step().is_none_or(|step| step == Step::Movement)));
    let marked = move || if is_of_this_turn.get() { made.get().this_turn } else { made.get().last_turn };
    let mark = move |contact: Contact| {
        let label = move || format!("{}{}", contact.label(), if is_of_this_turn.get() { "" } else { " last turn" });
        let flip = move || {
            let contact = if marked() == contact { Contact::None } else { contact };
            let made = match is_of_this_turn.get() {
                true => ContactMade { this_turn: contact, ..made.get() },
                false => ContactMade { last_turn: contact, ..made.get() },
            };
            game.play(Action::ReportContact(id, made));
        };
        view! {
            <Check
                label
                name=move || format!("{}: {}", label(), commands::called(game, id))
                is_on=move || marked() == contact
                on_press=flip
            />
        }
    };
    let turns = Memo::new(move |_| game.cwb(|view| view.command(id).map_or(0, |it| view.turns_attacked(it))));
    let warning = move || match turns.get() {
        1 => "Attacked with no order: it may fight for one more turn.",
        _ => "Attacked for two turns with no order: it must accept one before it moves, or retreat.",
    };

    view! {
        <div class="fire screen-only">{[Contact::InCombat, Contact::Attacked].map(mark)}</div>
        <Show when=move || turns.get() != 0>
            <Explained class="strong" text=warning rule=Rule::Defensive />
        </Show>
    }
}

/// At the foot, once no roll can give it an order any more.
#[component]
pub fn RetreatDock(id: CommandId) -> impl IntoView {
    let game = use_game();
    let text = move || format!("{} has been attacked for two turns with no order.", commands::called(game, id));

    view! {
        <Explained class="strong" text rule=Rule::Defensive />
        <Button
            class="primary"
            label="Emergency retreat"
            on_press=move || game.play(Intent::new(Action::EmergencyRetreat(id)).with_result())
        />
    }
}
