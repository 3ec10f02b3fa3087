//! The armies of an Austerlitz battle, and their commanders.

use crate::ui::{
    form::{Chips, Choice, Field, Form},
    route::Screen,
    router::use_router,
    state::{Intent, use_game},
    widgets::{Badge, Button, Tone},
};
use adjutant::engine::{
    Keyword, Side,
    austerlitz::{Action, Army, ArmyAction, Battle, Cover, FederationNumber, NextStep, Post},
    counted,
};
use leptos::prelude::*;

pub fn for_army(side: Side, action: ArmyAction) -> Intent {
    Action::Army(side, action).into()
}

/// A draft that ends with this battle.
pub fn battle_draft(name: &str) -> Form {
    let game = use_game();
    Form::draft(name).about(move || game.battle(Battle::number).to_string())
}

/// The army that the battle's screens are about: the player's own, until he picks the other.
#[derive(Clone, Copy)]
pub struct ChosenArmy(Field<Side>);

pub fn use_army() -> ChosenArmy {
    army_kept_in("army", use_game().side())
}

/// A choice that is kept apart from the one that the other screens share.
pub fn army_kept_in(draft: &str, default: Side) -> ChosenArmy {
    let game = use_game();
    let armies = move || {
        game.battle(|battle| Side::ALL.iter().map(|side| Choice::new(side.key(), &battle.army(*side).name)).collect())
    };
    ChosenArmy(Form::draft(draft).choice("army", Signal::derive(armies), default.key()))
}

impl ChosenArmy {
    pub fn get(self) -> Side {
        self.0.get().unwrap_or(Side::A)
    }

    pub fn key(self) -> String {
        self.0.input().text()
    }

    pub fn set(self, side: Side) {
        self.0.input().set(side.key());
    }
}

#[component]
pub fn ArmyChips(army: ChosenArmy) -> impl IntoView {
    view! {
        <div class="labels-beside screen-only">
            <Chips input=army.0 label="Army" />
        </div>
    }
}

pub fn commander_name(army: &Army, index: usize) -> String {
    let is_nameless = army.commanders.get(index).is_none_or(|commander| commander.name.is_empty());
    format!("{} {}", if is_nameless { "Commander" } else { "" }, army.commander_name(index)).trim().to_owned()
}

/// Who leads, where he is, and what he achieves.
pub fn commander_line(battle: &Battle, side: Side) -> String {
    let army = battle.army(side);
    let name = || army.leader().map_or("The commander".to_owned(), |index| commander_name(army, index));
    let (commander, federation) = match (army.in_the_field(), army.post) {
        (Ok(found), _) => found,
        (_, Some(Post::Absent(loss))) => {
            return format!("{} is absent from this battle, which has cost {loss}% morale.", name());
        }
        _ if army.leader().is_ok() => return format!("{} has not joined a federation yet.", name()),
        (Err(refusal), _) => return refusal.to_string(),
    };
    let effect = battle.area(side).map_or("no bonus while it is not steady on the field".to_owned(), |area| {
        format!("reach {}, and {} with his +1", area.reach(), counted(army.cover(area).friends(), "friend"))
    });
    format!("{}, ComC {}, with federation {}: {effect}", name(), commander.comc, federation.number)
}

/// How the count comes about. Those on a measuring line are named, since a ruling decides for them.
pub fn cover_detail(Cover { on_lines, out_of_sight, left_out, .. }: Cover) -> String {
    let lines = match (on_lines, left_out) {
        (0, 0) => "None on a measuring line".to_owned(),
        (0, _) => format!("Squares only: {left_out} on a measuring line left out"),
        _ => format!("{on_lines} on a measuring line, by our ruling"),
    };
    if out_of_sight > 0 { format!("{lines}; {out_of_sight} more out of sight") } else { lines }
}

/// A button to whatever the commander's rules are waiting for in `side`'s army, if anything.
#[component]
pub fn Prompt(#[prop(into)] side: Signal<Side>) -> impl IntoView {
    let (game, router, army) = (use_game(), use_router(), use_army());
    let next = Memo::new(move |_| {
        game.battle(|battle| {
            Some(match battle.next_step(side.get())? {
                NextStep::DeathChecks => {
                    (format!("Checks owed: {}", battle.checks_owed(side.get())), Screen::Checklist)
                }
                NextStep::RollGain => ("Roll for his gain".to_owned(), Screen::BattleEnd),
                NextStep::AddFederations => ("Add federations".to_owned(), Screen::AddFederations),
                NextStep::BreakTie => ("Choose who leads".to_owned(), Screen::Commander),
                NextStep::PostCommander => ("Set the commander".to_owned(), Screen::Commander),
            })
        })
    });
    let open = move |screen| {
        army.set(side.get());
        router.go(&router.href(screen));
    };
    move || {
        next.get()
            .map(|(label, screen)| view! { <Button class="accent" label on_press=move || open(screen.clone()) /> })
    }
}

/// One tap to send the commander to a federation.
#[component]
pub fn Assign(side: Side, number: FederationNumber) -> impl IntoView {
    let (game, post) = (use_game(), Post::With(number));
    view! {
        <Show
            when=move || game.battle(|battle| battle.army(side).post != Some(post))
            fallback=|| view! { <Badge text="He is here" tone=Tone::Good /> }
        >
            <Button
                label="Assign"
                name=format!("Assign to federation {number}")
                on_press=move || game.play_for(side, ArmyAction::Post(post))
            />
        </Show>
    }
}
