//! An army's commanders, his post, and the army's morale.

use super::army_morale::{ArmyMorale, Percent};
use crate::ui::{
    form::{Chips, Form, Keyboard, OneLine, TextBox},
    parts::{
        battle::{ArmyChips, battle_draft, commander_line, commander_name, for_army, use_army},
        page::{Foot, Page},
    },
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Button, Entries, Entry, EntryLink, Explained, Item, Link, LinkButton, List, Section, Text},
};
use adjutant::engine::{
    Keyword, Name, Rule, Side,
    austerlitz::{ArmyAction, Battle, Facing, FederationNumber, Post},
};
use leptos::prelude::*;

#[component]
pub fn CommanderSheet() -> impl IntoView {
    let (game, army) = (use_game(), use_army());
    view! {
        <Page title="Commander" has_undo=true>
            <ArmyChips army />
            <Text class="strong" text=move || game.battle(|battle| commander_line(battle, army.get())) />
            <For each=move || [army.get()] key=Side::clone let:side>
                <Commanders side />
                <HisPost side />
                <ArmyMorale side />
                <Description side />
            </For>
            <Foot slot>
                <Show when=move || game.battle(|battle| battle.may_be_shot_at(army.get()).is_ok())>
                    <LinkButton class="primary" label="Shot at" href=move || href(Screen::ShotAt(army.get())) />
                </Show>
            </Foot>
        </Page>
    }
}

#[component]
fn Commanders(side: Side) -> impl IntoView {
    let game = use_game();
    let lines = move |battle: &Battle| {
        let (army, leader) = (battle.army(side), battle.army(side).leader().ok());
        let lines = army.commanders.iter().enumerate().map(|(index, commander)| {
            let role = if army.fallen() == Some(index) {
                " · killed"
            } else if leader == Some(index) {
                " · leads"
            } else {
                ""
            };
            let may_lead = leader != Some(index) && battle.may_lead(side, index).is_ok();
            (index, commander_name(army, index), format!("ComC {}{role}", commander.comc), may_lead)
        });
        lines.collect::<Vec<_>>()
    };
    let line = move |(index, title, detail, may_lead): (usize, String, String, bool)| {
        let choose = move || game.play_for(side, ArmyAction::BreakTie(index));
        let choose = may_lead.then(|| view! { <Button label="Leads" name=format!("{title} leads") on_press=choose /> });
        view! {
            <Item class="spread">
                <EntryLink title detail href=href(Screen::EditCommander(Some(index))) />
                {choose}
            </Item>
        }
    };
    view! {
        <Section title="Commanders">
            <List>
                <For each=move || game.battle(lines) key=Clone::clone children=line />
            </List>
            <LinkButton label="Add commander" href=href(Screen::EditCommander(None)) />
        </Section>
    }
}

#[component]
fn HisPost(side: Side) -> impl IntoView {
    let game = use_game();
    let joining = battle_draft(&format!("post-{}", side.key()));
    let number = joining.field::<FederationNumber>("number", "");
    let absence = battle_draft(&format!("absence-{}", side.key())).editing();
    let entered = move || {
        game.battle(|battle| {
            if let Some(Post::Absent(loss)) = battle.army(side).post { loss.to_string() } else { String::new() }
        })
    };
    let loss = absence.field::<Percent>("loss", entered);
    let post = move |post| for_army(side, ArmyAction::Post(post));
    let checks = || {
        view! {
            <Entries entries=vec![
                Entry::new("Checks after his death", "One for each federation", href(Screen::Checklist)),
            ] />
        }
    };
    view! {
        <Show when=move || game.battle(|battle| battle.army(side).fallen().is_none()) fallback=checks>
            <Section title="His post">
                <Show when=move || game.battle(|battle| battle.army(side).leader().is_ok())>
                    <OneLine button="Join" on_submit=move || joining.submit(number.get().map(Post::With).map(post))>
                        <TextBox input=number label="Federation that he joins" keyboard=Keyboard::Digits />
                    </OneLine>
                    <Link label="Best place for the commander" href=href(Screen::Federations) + "?order=best" />
                </Show>
                <OneLine
                    button="Absent"
                    on_submit=move || absence.submit(loss.get().map(|loss| post(Post::Absent(loss.0))))
                >
                    <TextBox input=loss label="Or absent: morale that it costs, %" keyboard=Keyboard::Digits />
                </OneLine>
                <Explained
                    text="An army that fights without a commander loses morale. Take the amount from your rulebook."
                    rule=Rule::Absent
                />
            </Section>
        </Show>
    }
}

#[component]
fn Description(side: Side) -> impl IntoView {
    let (game, form) = (use_game(), Form::draft(&format!("describe-{}", side.key())).editing());
    let name = form.field::<Name>("name", move || game.battle(|battle| battle.army(side).name.to_string()));
    let facing = form.keyword::<Facing>("front", move || game.battle(|battle| battle.army(side).facing.key()));
    let description = move || Some(for_army(side, ArmyAction::Describe { name: name.get()?, facing: facing.get()? }));
    view! {
        <Section title="The army">
            <OneLine class="stacked" button="Save name and front" on_submit=move || form.submit(description())>
                <TextBox input=name label="Name" />
                <Chips input=facing label="Its front" />
            </OneLine>
        </Section>
    }
}
