//! What the app must be told of an attack, on the Turn screen and on a command's sheet.

use super::commands;
use crate::ui::{
    state::use_game,
    widgets::{Button, Check, Explained},
};
use adjutant::engine::{
    Rule,
    cwb::{Action, CommandId, FireTaken, StoppageFacts},
};
use leptos::prelude::*;

/// Logs one change to the facts of a command's checks.
pub fn report(id: CommandId, change: impl FnOnce(&mut StoppageFacts)) {
    let game = use_game();
    if let Some(mut combat) = game.cwb(|view| view.command(id).map(|it| it.combat)) {
        change(&mut combat);
        game.play(Action::ReportCombat { command: id, combat });
    }
}

/// Fire in the last turn calls for a check now, and fire in this one for a check in the next.
#[component]
pub fn FireMarks(id: CommandId) -> impl IntoView {
    let game = use_game();
    let name = Memo::new(move |_| commands::called(game, id));
    let fire = Memo::new(move |_| game.cwb(|view| view.command(id).map(|it| view.fire_taken(it))).unwrap_or_default());
    // Only infantry or dismounted cavalry call for the check of a defence.
    let defends = Memo::new(move |_| game.cwb(|view| view.defence(id).is_some()));
    let either =
        move |defending: &'static str, attacking: &'static str| if defends.get() { defending } else { attacking };
    let flip = move |mark: fn(&mut FireTaken) -> &mut bool| {
        let mut fire = fire.get();
        *mark(&mut fire) ^= true;
        game.play(Action::ReportFire(id, fire));
    };
    view! {
        <div class="fire screen-only">

            <Check
                label=move || either("Infantry attacked last turn", "Fired on last turn")
                name=move || name.get() + either(" was attacked by infantry last turn", " was fired on last turn")
                is_on=move || fire.get().last_turn
                on_press=move || flip(|fire| &mut fire.last_turn)
            />
            <Check
                label=move || either("Attacks now", "Under fire")
                name=move || name.get() + either(" is attacked by infantry now", " is under fire")
                is_on=move || fire.get().this_turn
                on_press=move || flip(|fire| &mut fire.this_turn)
            />
        </div>
    }
}

/// Asks whose rating counts, where several divisions fight ahead of their corps HQ.
#[component]
pub fn SeniorChoice(corps: CommandId) -> impl IntoView {
    let game = use_game();
    let leaders = Memo::new(move |_| {
        game.cwb(|view| {
            let ahead = view.vanguard(view.command(corps)?).filter(|ahead| ahead.divisions.len() > 1)?;
            Some(ahead.divisions.iter().map(|it| (it.id, commands::label(view, it))).collect::<Vec<_>>())
        })
        .unwrap_or_default()
    });
    let senior = Memo::new(move |_| {
        game.cwb(|view| view.vanguard(view.command(corps)?).filter(|ahead| !ahead.needs_naming).map(|it| it.senior.id))
    });
    let chip = move |(id, label): (CommandId, String)| {
        let is_senior = move || senior.get() == Some(id);
        let choose = move || {
            if !is_senior() {
                report(corps, |combat| combat.senior = Some(id));
            }
        };
        view! { <Button label pressed=is_senior on_press=choose /> }
    };
    view! {
        <Show when=move || !leaders.read().is_empty()>
            <Explained text="The senior leader ahead of the HQ, by the ranks on the counters:" rule=Rule::Vanguard />
            <div role="group" class="chips" aria-label="Senior leader">
                <For each=move || leaders.get() key=Clone::clone children=chip />
            </div>
        </Show>
    }
}

/// Whether a check waits for [`SeniorChoice`].
pub fn lacks_senior(corps: CommandId) -> bool {
    use_game().cwb(|view| view.command(corps).and_then(|it| view.vanguard(it)).is_some_and(|ahead| ahead.needs_naming))
}
