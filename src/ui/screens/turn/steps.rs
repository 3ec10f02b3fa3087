//! The strip of the turn's steps.

use crate::ui::{parts::phase::ShownPhase, state::use_game, widgets::Button};
use adjutant::engine::{
    Keyword,
    cwb::{Phase, Step},
};
use leptos::prelude::*;

/// With loss sheets: the rulebook's five, each a tap away. In the opponent's turn, his fire steps and then one's own turn.
#[component]
pub fn Phases(shown: ShownPhase) -> impl IntoView {
    let game = use_game();
    let is_their_turn = Memo::new(move |_| game.cwb(|view| view.is_their_turn()));
    let phases = move || match is_their_turn.get() {
        true => vec![Phase::DefensiveFire, Phase::OffensiveFire, Phase::Command],
        false => Phase::ALL.to_vec(),
    };
    let key = move |phase: Phase| {
        let label = move || match phase {
            Phase::Command if is_their_turn.get() => "My turn",
            Phase::DefensiveFire => "Def. fire",
            Phase::OffensiveFire => "Off. fire",
            Phase::Command | Phase::Move | Phase::Rally => phase.label(),
        };
        let is_open = move || shown.get() == phase && !(is_their_turn.get() && phase == Phase::Command);
        view! { <Button class="step" label pressed=is_open on_press=move || shown.go_to(phase) /> }
    };
    view! {
        <div role="group" class="steps screen-only" aria-label="Steps of the turn">
            <For each=phases key=|phase| *phase children=key />
        </div>
    }
}

/// With only the order log: those of the Command Phase, as they pass.
#[component]
pub fn Steps(open: Memo<Option<Step>>) -> impl IntoView {
    let step = move |&step: &Step| {
        let class = move || match Some(step).cmp(&open.get()) {
            std::cmp::Ordering::Less => "step closed",
            std::cmp::Ordering::Equal => "step open",
            std::cmp::Ordering::Greater => "step",
        };
        view! {
            <div role="listitem" class=class>
                {step.label()}
            </div>
        }
    };
    let label = move || open.get().map(|open| format!("Steps of the turn, now at {open}"));
    view! {
        <div role="list" class="steps" aria-label=label>
            {Step::ALL.iter().map(step).collect_view()}
        </div>
    }
}
