//! An army as its printout gave it.

use crate::ui::{
    parts::{
        battle::{ArmyChips, use_army},
        page::Page,
        printout::{ArmyFacts, ground_in_words, thousands},
    },
    state::use_game,
    widgets::{Explained, Hint, Item, List, Section, TwoLines},
};
use adjutant::engine::{
    Bounded, Rule,
    austerlitz::{Army, Battle, Group},
    counted,
};
use leptos::prelude::*;

#[component]
pub fn Groups() -> impl IntoView {
    let (game, army) = (use_game(), use_army());
    let facts = move |battle: &Battle| {
        let Army { deployment, commanders, groups, .. } = battle.army(army.get()).clone();
        Some(view! { <ArmyFacts deployment commanders men=groups.iter().map(|group| group.men).collect() /> })
    };
    let lines = move |battle: &Battle| {
        let army = battle.army(army.get());
        army.groups.iter().map(|group| line(army, group)).collect::<Vec<_>>()
    };
    let ground = |battle: &Battle| ground_in_words(battle.field().cells().map(|cell| battle.field().ground(cell)));
    view! {
        <Page title="Printout">
            <ArmyChips army />
            <div class="card">{move || game.battle(facts)}</div>
            <Section title="The ground">
                <Hint text=move || game.battle(ground) />
            </Section>
            <Section title="Groups">
                <Explained
                    text="A group becomes a federation when you or your plan give it a start."
                    rule=Rule::Printout
                />
                <List>
                    <For each=move || game.battle(lines) key=Clone::clone let((title, detail))>
                        <Item>
                            <TwoLines title detail />
                        </Item>
                    </For>
                </List>
            </Section>
        </Page>
    }
}

fn line(army: &Army, Group { number, code, troops, ef, men, battalions, .. }: &Group) -> (String, String) {
    let fielded =
        army.federation_of(*number).map_or("not fielded".to_owned(), |it| format!("federation {}", it.number));
    let battalions = counted(battalions.get() as usize, "battalion");
    (
        format!("Group {number} · {code} · EF {ef}"),
        format!("{troops}, {} men in {battalions} · {fielded}", thousands(men.get())),
    )
}
