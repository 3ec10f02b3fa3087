//! The offer of a succession, after a fire has hit a leader.

use crate::ui::{
    parts::commands,
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Button, Explained, Glyph, LinkButton},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, Command, CommandId, combat::Report},
};
use leptos::prelude::*;

/// The commands whose leaders may have been in the hex. Without a brigade to go by, all of them.
fn candidates(view: cwb::View, report: Option<&Report>) -> Vec<(CommandId, String)> {
    let fates = report.into_iter().flat_map(|report| &report.fates).filter(|fate| fate.side == view.side());
    let over = fates.flat_map(|fate| &fate.brigades).filter_map(|brigade| view.command_over(*brigade));
    let chains: Vec<_> = over.flat_map(|command| std::iter::once(command).chain(view.superiors(command))).collect();
    let is_likely =
        |command: &Command| command.profile.leader.is_some() && (chains.is_empty() || chains.contains(&command));
    let likely = view.commands().into_iter().filter(|command| is_likely(command) && command.profile.on_map);
    likely.map(|command| (command.id, commands::label(view, command))).collect()
}

#[component]
pub fn LeaderHit() -> impl IntoView {
    let game = use_game();
    let is_owed = move || game.cwb(|view| view.owes_successor());
    let question = move || match game.cwb(|view| view.sheets().leaders_hit()) {
        0 | 1 => "One of your leaders was hit. Who needs a successor?".to_owned(),
        count => format!("{count} of your leaders were hit. Who needs a successor first?"),
    };
    let shows_all = RwSignal::new(false);
    let leaders = move || {
        game.view(|view| {
            let hits_own =
                |report: &Report| report.fates.iter().any(|fate| fate.side == view.side() && fate.leaders_hit() > 0);
            let report = view
                .history()
                .filter(|line| !line.is_undone())
                .find_map(|line| line.report().filter(|report| hits_own(report)));
            Some(candidates(view.cwb()?, report.as_deref().filter(|_| !shows_all.get())))
        })
        .unwrap_or_default()
    };
    view! {
        <Show when=is_owed>
            <div role="group" class="card due screen-only" aria-label="Leader hit">
                <Explained class="strong" text=question rule=Rule::LeaderLoss />
                <div class="chips">
                    <For each=leaders key=Clone::clone let((id, label))>
                        <LinkButton label href=href(Screen::LeaderLoss(id)) />
                    </For>
                </div>
                <div class="spread">
                    <Button
                        class="quiet"
                        glyph=Glyph::Down
                        label="Other leaders"
                        expanded=shows_all
                        on_press=move || shows_all.update(|all| *all ^= true)
                    />
                    <Button class="quiet" label="Nobody here" on_press=move || game.play(Action::DismissLeaderHit) />
                </div>
            </div>
        </Show>
    }
}
