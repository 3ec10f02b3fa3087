//! Victory, the commander's gain, and the next battle.

use crate::ui::{
    form::Toggle,
    parts::{
        battle::{battle_draft, commander_name, for_army},
        page::{Foot, Page},
    },
    route::Screen,
    state::{Intent, Then, use_game},
    widgets::{Button, DicePad, Explained, Hint, Objection, Reason, Section, Text},
};
use adjutant::engine::{
    Keyword, Rule, Side,
    austerlitz::{Action, ArmyAction, Battle},
};
use leptos::prelude::*;

#[component]
pub fn BattleEnd() -> impl IntoView {
    let (game, form) = (use_game(), battle_draft("next-battle"));
    let name = move |side| game.battle(|battle| battle.army(side).name.to_string());
    let winner = move || game.battle(Battle::winner);
    let armies = [Side::A, Side::B].map(|side| (side, form.flag(side.key(), true)));
    let keeps_terrain = form.flag("terrain", false);
    let next = move || {
        let carry = armies.iter().filter(|(_, goes_on)| goes_on.is_on()).map(|(side, _)| *side).collect();
        form.submit(Some(
            Intent::new(Action::NextBattle { carry, keep_terrain: keeps_terrain.is_on() })
                .then(Then::Open(Screen::Field)),
        ));
    };
    let claim = move |side| view! { <Button label=move || name(side) + " won" on_press=move || game.play_for(side, ArmyAction::Win) /> };
    view! {
        <Page title="End of the battle" has_undo=true>
            <Section title="The result">
                <Show when=move || winner().is_none()>
                    <div class="row">{[Side::A, Side::B].map(claim)}</div>
                </Show>
                <For each=winner key=|side| *side let:side>
                    <Text class="strong" text=move || name(side) + " won." />
                    <Gain side />
                </For>
            </Section>
            <Section title="The next battle">
                <Hint text="The field is cleared. An army that goes on keeps its living commanders, with their ComC, and every federation and group that is not gone. Its morale starts fresh." />
                {armies.map(|(side, flag)| view! { <Toggle flag label=move || name(side) + " goes on" /> })}
                <Toggle flag=keeps_terrain label="Keep the terrain" />
            </Section>
            <Foot slot>
                <Button class="primary" label="Next battle" on_press=next />
            </Foot>
        </Page>
    }
}

#[component]
fn Gain(side: Side) -> impl IntoView {
    let game = use_game();
    let standing = move || {
        game.battle(|battle| {
            let (army, index) = (battle.army(side), battle.army(side).leader().ok()?);
            let verdict = match (battle.gain_is_owed(side), battle.may_gain(side)) {
                (true, _) => ", which now rises",
                (false, Ok(_)) => ", as high as it can be",
                (false, Err(_)) => "",
            };
            Some(format!("{} has ComC {}{verdict}.", commander_name(army, index), army.commanders.get(index)?.comc))
        })
    };
    view! {
        <Text text=move || standing().unwrap_or_default() />
        <Objection class="hint" reason=move || game.battle(|battle| battle.may_gain(side).err().map(Reason::from)) />
        <Show when=move || game.battle(|battle| battle.gain_is_owed(side))>
            <div class="card due">
                <Explained
                    text="One die: 1–2 gives 2, 3–4 gives 3, and 5–6 gives 4, up to 20."
                    rule=Rule::Victory
                />
                <DicePad
                    name="Gain in ComC"
                    on_roll=move |roll| game.play(for_army(side, ArmyAction::RollGain(roll)).with_result())
                />
            </div>
        </Show>
    }
}
