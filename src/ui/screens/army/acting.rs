//! Who acts for an army that is without its commander.

use crate::ui::{
    parts::commands,
    state::use_game,
    widgets::{Button, Explained, Section},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, Command, CommandId},
};
use leptos::prelude::*;

/// The leaders of an army's formations, who are on the map or have troops on it.
pub fn seniors<'a>(view: cwb::View<'a>, army: &'a Command) -> impl Iterator<Item = &'a Command> {
    view.commands().into_iter().filter(move |it| {
        let is_formation = !it.profile.level.holds_goals() || it.profile.parent == Some(army.id);
        let is_there = commands::is_in_play(view, it) || view.acting(army) == Some(it);
        is_formation && is_there && !it.is_army() && it.profile.leader.is_some() && view.army_of(it).id == army.id
    })
}

#[component]
pub fn Acting(army: CommandId) -> impl IntoView {
    let game = use_game();
    let leaders = Memo::new(move |_| {
        game.cwb(|view| {
            let army = view.command(army).filter(|army| !army.has_own_commander())?;
            let leaders = seniors(view, army).map(|it| {
                (Some(it.id), commands::label(view, it) + if it.profile.on_map { "" } else { " (HQ off the map)" })
            });
            Some(leaders.chain([(None, "Nobody".to_owned())]).collect::<Vec<_>>())
        })
        .unwrap_or_default()
    });
    let acting = Memo::new(move |_| game.cwb(|view| Some(view.acting(view.command(army)?)?.id)));
    let chip = move |(leader, label): (Option<CommandId>, String)| {
        let is_acting = move || acting.get() == leader;
        let choose = move || {
            if !is_acting() {
                game.play(Action::SetActing(army, leader));
            }
        };
        view! { <Button label pressed=is_acting on_press=choose /> }
    };
    view! {
        <Show when=move || !leaders.read().is_empty()>
            <Section title="Acting commander">
                <Explained
                    text="If your game names one, he keeps his corps and writes the army's orders until its commander is on the map."
                    rule=Rule::Acting
                />
                <div role="group" class="chips" aria-label="Acting commander">
                    <For each=move || leaders.get() key=Clone::clone children=chip />
                </div>
            </Section>
        </Show>
    }
}
