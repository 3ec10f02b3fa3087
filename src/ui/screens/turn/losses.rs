//! What the loss sheets call for in this turn. A side with no sheets sees none of it.

use crate::ui::{
    parts::{boxes, phase::ShownPhase},
    route::{CheckKind, Screen},
    router::href,
    state::use_game,
    widgets::{Button, Explained, Item, LinkButton, List, Section, Text, TwoLines},
};
use adjutant::engine::{
    Bounded, Keyword, Rule, counted,
    cwb::{
        self, Action, Phase,
        combat::{Blow, MoraleState},
        sheets::BrigadeId,
    },
};
use leptos::prelude::*;

#[component]
pub fn CallsOfTheSheets(phase: ShownPhase) -> impl IntoView {
    let game = use_game();
    let called = move |kind: CheckKind| Memo::new(move |_| game.cwb(|view| kind.called(view).len()));
    let (retreating, recovering) = (called(CheckKind::Stragglers), called(CheckKind::Recovery));
    let may_mark =
        move || recovering.get() > 0 && phase.get() == Phase::Command && !game.cwb(|view| view.is_their_turn());
    view! {
        <Show when=move || { retreating.get() > 0 }>
            <div class="spread announced screen-only">
                <Text
                    class="call"
                    text=move || format!("{} to check after the retreat", counted(retreating.get(), "brigade"))
                />
                <LinkButton class="accent" label="Check" href=href(Screen::Check(CheckKind::Stragglers)) />
            </div>
        </Show>
        <Show when=may_mark>
            <div class="spread announced screen-only">
                <Text
                    class="call"
                    text=move || format!("{} may recover stragglers this hour", counted(recovering.get(), "brigade"))
                />
                <Button class="accent" label="Recover" on_press=move || phase.go_to(Phase::Move) />
            </div>
        </Show>
    }
}

pub fn brigade_name(view: cwb::View, id: BrigadeId) -> String {
    let brigade = view.sheets().brigade(id);
    brigade.map(|it| if it.name.is_empty() { &it.label } else { &it.name }.to_string()).unwrap_or_default()
}

/// What the opponent's turn did to this side's brigades. What changes a counter comes first.
#[component]
pub fn WhileAway() -> impl IntoView {
    let game = use_game();
    let told = |view: cwb::View, Blow { id, was, is }| {
        let state = view.kept_state(id).filter(|state| *state != MoraleState::Normal);
        let on_the_map = [
            (is.level() != was.level()).then(|| format!("now {}", boxes::standing(&is))),
            (is.is_wrecked() && !was.is_wrecked() && is.strength() > 0).then(|| "wrecked".to_owned()),
            state.map(|state| state.label().to_lowercase()),
        ];
        let on_the_map: Vec<_> = on_the_map.into_iter().flatten().collect();
        let [casualties, stragglers] = [
            is.marks.casualties.get() - was.marks.casualties.get(),
            is.marks.stragglers.get() - was.marks.stragglers.get(),
        ];
        let losses =
            format!("{}: casualties +{casualties}, stragglers +{stragglers}; strength {}", is.label, is.strength());
        let title = if on_the_map.is_empty() {
            brigade_name(view, id)
        } else {
            format!("{}: {}", brigade_name(view, id), on_the_map.join(", "))
        };
        (is.marks != was.marks || state.is_some()).then_some((on_the_map.is_empty(), id, title, losses))
    };
    let lines = Memo::new(move |_| {
        let mut lines: Vec<_> = game.cwb(|view| view.blows().into_iter().filter_map(|blow| told(view, blow)).collect());
        lines.sort();
        lines
    });
    view! {
        <Show when=move || !lines.read().is_empty()>
            <details open>
                <summary>"While you were away"</summary>
                <List>
                    <For each=move || lines.get() key=Clone::clone let((_, _, title, detail))>
                        <Item>
                            <TwoLines title detail />
                        </Item>
                    </For>
                </List>
            </details>
        </Show>
    }
}

#[component]
pub fn MoveStep() -> impl IntoView {
    let game = use_game();
    let able = Memo::new(move |_| game.cwb(|view| view.able_to_recover()));
    let key = move |id: BrigadeId| {
        let is_marked = move || game.cwb(|view| view.is_marked_for_recovery(id));
        let stragglers = move || game.cwb(|view| view.sheets().brigade(id).map_or(0, |it| it.marks.stragglers.get()));
        view! {
            <Button
                label=game.cwb(|view| brigade_name(view, id))
                caption=move || counted(stragglers() as usize, "straggler")
                pressed=is_marked
                on_press=move || game.play(Action::MarkForRecovery(id, !is_marked()))
            />
        }
    };
    view! {
        <div class="keys three screen-only">
            <LinkButton class="accent" label="Close combat" href=href(Screen::CloseCombat) />
            <LinkButton label="Forced march" href=href(Screen::Check(CheckKind::Stragglers)) />
            <LinkButton label="Gun loss" href=href(Screen::Check(CheckKind::GunLoss)) />
        </div>
        <Show when=move || !able.read().is_empty()>
            <Section title="Mark for recovery">
                <div role="group" class="keys four" aria-label="Mark for recovery">
                    <For each=move || able.get() key=|id| *id children=key />
                </div>
                <Explained
                    text="Those that stand still, 4 hexes from the enemy and within command radius. They roll at Rally."
                    rule=Rule::Recovery
                />
            </Section>
        </Show>
    }
}
