//! Under the field: whom the commander covers, what the next tap does, his ComC and the army's facing.

use super::hand::Hand;
use crate::ui::{
    form::DropDown,
    parts::battle::{Prompt, commander_line, cover_detail},
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Button, Glyph, Hint, LinkButton, SymbolButton, Words},
};
use adjutant::engine::{
    Bounded, Keyword, Rule, Side,
    austerlitz::{ArmyAction, Battle, ComC, Cover, Facing},
    counted,
};
use leptos::prelude::*;

#[component]
pub fn Situation(hand: Hand) -> impl IntoView {
    let (game, army, placing) = (use_game(), hand.army, hand.placing);
    let is_set_up = Memo::new(move |_| game.battle(|battle| battle.army(army.get()).is_on_the_field()));
    let is_prompted = move || !placing.is_on.get() && game.battle(|battle| battle.next_step(army.get()).is_some());
    let offers_groups = move || placing.next().is_some_and(|next| next.group.is_some() && !placing.is_waiting(&next));
    let to_begin = move || {
        let name = "Add federations by tapping";
        view! { <Button class="narrow" label="Add" name on_press=move || placing.turn(true) /> }
    };
    view! {
        <div class="coverage">
            <Show when=is_prompted fallback=move || view! { <CoverLine hand /> }>
                <Prompt side=move || army.get() />
            </Show>
            <Show when=move || is_set_up.get() && placing.candidate.read().is_some()>
                <Show when=move || placing.is_on.get() fallback=to_begin>
                    <Button class="accent narrow" label="Done" on_press=move || placing.turn(false) />
                </Show>
            </Show>
        </div>
        <Show when=offers_groups>
            <div class="next-group unlabelled">
                <DropDown input=placing.group() label="Next group" />
                <LinkButton label="Import plan" href=href(Screen::Roster(None)) />
            </div>
        </Show>
        <div class="bearing">
            <Capability side=move || army.get() />
            <Front side=move || army.get() />
            <ArmySwitch hand />
        </div>
    }
}

/// What a tap on an empty cell does now, if it does anything.
pub fn next_tap(hand: Hand) -> Option<String> {
    let next = hand.placing.next()?;
    let is_his = use_game().battle(|battle| battle.army(hand.army.get()).places_its_commander());
    Some(match (hand.placing.lays_rows(), next.group) {
        (false, _) if is_his => "Tap a cell to place the commander.".to_owned(),
        (false, _) => format!("Tap a cell to add friend {}.", next.number),
        (true, Some(group)) if !hand.placing.is_waiting(&next) => format!("Tap to place group {group}, or drag a row."),
        (true, _) => format!("Tap a cell to place federation {}.", next.number),
    })
}

#[component]
fn CoverLine(hand: Hand) -> impl IntoView {
    let (game, army) = (use_game(), hand.army);
    let lines = Memo::new(move |_| game.battle(|battle| cover_lines(battle, army.get())));
    let line = move |place: usize| move || lines.get().map(|lines| lines[place].clone()).unwrap_or_default();
    let without_area = move || {
        let why = move || game.battle(|battle| commander_line(battle, army.get()));
        let promise = || view! { <Hint text="The commander is with the first that you place. Friends in his squares get +1 EF." /> };
        view! {
            <Show when=move || game.battle(|battle| !battle.army(army.get()).places_its_commander()) fallback=promise>
                <a class="link caption" href=href(Screen::Commander)>
                    <Words text=why />
                </a>
            </Show>
        }
    };
    view! {
        <Show when=move || lines.read().is_some() fallback=without_area>
            <a class="lines" href=href(Rule::Area)>
                <span>
                    <Words class="strong" text=line(0) />
                    <Words class="caption" text=line(1) />
                </span>
                " "
                <Words class="caption" text=line(2) />
            </a>
        </Show>
    }
}

/// `3 friends get +1`, if he has an area.
pub fn count(battle: &Battle, side: Side) -> Option<String> {
    Some(getting(battle.army(side).cover(battle.area(side)?)))
}

fn getting(cover: Cover) -> String {
    format!("{} {} +1", counted(cover.friends(), "friend"), if cover.friends() == 1 { "gets" } else { "get" })
}

fn cover_lines(battle: &Battle, side: Side) -> Option<[String; 3]> {
    let (army, area) = (battle.army(side), battle.area(side)?);
    let (cover, comc) = (army.cover(area), army.in_the_field().ok()?.0.comc);
    Some([getting(cover), format!(" · reach {} ({comc} ÷ 4)", area.reach()), cover_detail(cover)])
}

/// Each change is logged at once, and the squares follow it.
#[component]
fn Capability(#[prop(into)] side: Signal<Side>) -> impl IntoView {
    let game = use_game();
    let comc = Memo::new(move |_| {
        game.battle(|battle| {
            Some(battle.army(side.get()).commanders.get(battle.army(side.get()).leader().ok()?)?.comc.get())
        })
    });
    let change = move |step| game.play_for(side.get(), ArmyAction::StepComC(step));
    let step = move |glyph, name: &'static str, by: i32| {
        let is_at_its_end = move || comc.get().is_none_or(|comc| ComC::new(comc + by).is_err());
        view! { <SymbolButton glyph name repeats=name disabled=is_at_its_end on_press=move || change(by) /> }
    };
    let choose = move |event| {
        if let Some((now, chosen)) = comc.get().zip(event_target_value(&event).parse::<i32>().ok()) {
            change(chosen - now);
        }
    };
    let option = move |value: i32| view! { <option prop:selected=move || comc.get() == Some(value)>{value}</option> };
    view! {
        <Show when=move || comc.read().is_some()>
            <div class="stepper">
                {step(Glyph::Minus, "Less: ComC", -1)} <label class="dial">
                    <span class="caption">"ComC"</span>
                    <select aria-label="ComC" on:input=choose>
                        {(ComC::BOUNDS.min..=ComC::BOUNDS.max).map(option).collect_view()}
                    </select>
                </label> {step(Glyph::Plus, "More: ComC", 1)}
            </div>
        </Show>
    }
}

#[component]
fn Front(#[prop(into)] side: Signal<Side>) -> impl IntoView {
    let game = use_game();
    let facing =
        Memo::new(move |_| game.battle(|battle| Some(battle.army(side.get()).facing)).unwrap_or(Facing::North));
    let turn = move || {
        game.play_for(side.get(), ArmyAction::Describe { name: Default::default(), facing: facing.get().about() });
    };
    view! {
        <Button
            class=move || format!("front {}", facing.get().key())
            glyph=Glyph::Ahead
            label=move || format!("Faces {}", facing.get().key())
            name=move || format!("Faces {}: turn {}", facing.get().key(), facing.get().about().key())
            on_press=turn
        />
    }
}

#[component]
fn ArmySwitch(hand: Hand) -> impl IntoView {
    let (game, army) = (use_game(), hand.army);
    let names = Memo::new(move |_| {
        game.battle(|battle| [army.get(), army.get().other()].map(|side| battle.army(side).name.to_string()))
    });
    view! {
        <Button
            class="army-switch"
            glyph=Glyph::Swap
            label=move || names.read()[0].clone()
            name=move || names.read().join(": switch to ")
            on_press=move || army.set(army.get().other())
        />
    }
}
