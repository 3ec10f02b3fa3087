//! Under the replay: the round, both armies' morale, and the commander's cover in every round.

use super::Viewer;
use crate::ui::{
    parts::{battle::cover_detail, printout::thousands},
    widgets::{Button, Explained, Glyph, SymbolButton, Text, Words},
};
use adjutant::engine::{
    Bounded, Keyword, Rule, Side,
    austerlitz::{ArmyAction, Contingent, Replay, Sway},
    counted,
};
use leptos::prelude::*;

#[component]
pub(super) fn Panel(viewer: Viewer) -> impl IntoView {
    let (round, last) = (viewer.round, viewer.replay.read_value().frames.len().saturating_sub(1));
    let name = move || if round.get() == 0 { "Deployment".to_owned() } else { format!("Round {}", round.get()) };
    let step = move |glyph, name: &'static str, by: isize| {
        let to = move || round.get().checked_add_signed(by).filter(|to| *to <= last);
        view! {
            <SymbolButton
                glyph
                name
                repeats=name
                disabled=move || to().is_none()
                on_press=move || to().into_iter().for_each(|to| viewer.go_to(to))
            />
        }
    };
    view! {
        <div class="panel beside replay">
            <div role="status">
                <Text class="strong" text=move || format!("{name}: {}", cover(viewer), name = name()) />
                <Text class="caption" text=move || viewer.frame(|_, sway| sway.map(whereabouts).unwrap_or_default()) />
            </div>
            <div class="rounds">
                {step(Glyph::Back, "Round before", -1)} <div class="track">
                    <Coverage viewer />
                    <input
                        type="range"
                        aria-label="Round"
                        aria-valuetext=name
                        min=0
                        max=last
                        prop:value=round
                        on:input=move |event| viewer.go_to(event_target_value(&event))
                    />
                </div> {step(Glyph::Forward, "Next round", 1)}
            </div>
            <div role="group" class="keys armies" aria-label="Whose commander is shown">
                {Side::ALL.iter().map(|&side| view! { <Standing viewer side /> }).collect_view()}
            </div>
            <Show when=move || round.get() == last fallback=move || view! { <HostPicker viewer /> }>
                <Text class="caption" text=ending(&viewer.replay.read_value()) />
            </Show>
        </div>
    }
}

fn cover(viewer: Viewer) -> String {
    let (command, is_last) = (viewer.command.get(), viewer.round.get() + 1 == viewer.replay.read_value().frames.len());
    viewer.frame(|_, sway| match sway {
        Some(sway) if sway.is_fleeing => "he flees, and none get +1".to_owned(),
        Some(sway) => format!("{} get +1", sway.friends()),
        // The result then has the picker's place.
        None if command.host.is_none() && is_last => "step back to say where he rode".to_owned(),
        None if command.host.is_none() => "say below where he rode".to_owned(),
        None if command.comc.is_none() => "no commander is known".to_owned(),
        None => "his federation is gone".to_owned(),
    })
}

fn whereabouts(Sway { area, cover, is_fleeing, .. }: Sway) -> String {
    format!(
        "At {}, with {} in his area. {}",
        area.origin(),
        counted(cover.friends() + cover.out_of_sight, "friend"),
        if is_fleeing { String::new() } else { cover_detail(cover) }
    )
}

fn ending(replay: &Replay) -> String {
    let army = |Contingent { nation, commander, losses, .. }: &Contingent| {
        let losses =
            losses.map(|men| format!(" {nation} lost {} men.", thousands(i32::try_from(men).unwrap_or(i32::MAX))));
        let commander = commander.as_ref().map(|it| format!(" {} ends at ComC {}.", it.name, it.comc));
        losses.into_iter().chain(commander).collect::<String>()
    };
    let winner = replay.winner.map_or("The result names no winner.".to_owned(), |side| {
        format!("{} wins.", replay.armies[side.index()].nation)
    });
    winner + &replay.armies.iter().map(army).collect::<String>()
}

/// A bar for each round, as high as the friends with his +1.
#[component]
fn Coverage(viewer: Viewer) -> impl IntoView {
    let counts = Memo::new(move |_| {
        let (replay, field) = (viewer.replay.read_value(), viewer.field.read());
        replay
            .frames
            .iter()
            .map(|frame| frame.sway(&field, viewer.command.get()).map_or(0, Sway::friends))
            .collect::<Vec<_>>()
    });
    let most = Memo::new(move |_| counts.read().iter().copied().max().unwrap_or(0));
    let bar = |(round, count): (usize, &usize)| format!("M{round} 0h0.8v-{count}h-0.8z");
    let bars = move || String::from_iter(counts.read().iter().enumerate().map(bar));
    let label = move || {
        format!(
            "Friends with his +1, from the deployment on: {}",
            counts.read().iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
        )
    };
    view! {
        <svg
            class="bars"
            role="img"
            aria-label=label
            preserveAspectRatio="none"
            viewBox=move || format!("-0.1 -{0} {1} {0}", most.get().max(1), counts.read().len())
        >
            <path d=bars />
            <path class="now" d=move || counts.read().iter().enumerate().nth(viewer.round.get()).map(bar) />
        </svg>
        <span class="caption peak" aria-hidden="true">
            {move || match most.get() {
                0 => String::new(),
                most => format!("Friends with +1 by round: {most} at most"),
            }}
        </span>
    }
}

#[component]
fn Standing(viewer: Viewer, side: Side) -> impl IntoView {
    let nation = viewer.replay.read_value().armies[side.index()].nation.to_string();
    let figures = move || {
        viewer.frame(|frame, _| {
            let listed = &frame.listed[side.index()];
            let morale = frame
                .morale_lost
                .map(|lost| format!("morale level {}%\n", lost[side.index()]))
                .unwrap_or("no morale level yet\n".to_owned());
            format!(
                "{morale}{} federations, {} fleeing",
                listed.len(),
                listed.iter().filter(|it| it.is_fleeing).count()
            )
        })
    };
    view! {
        <Button
            label=nation
            caption=figures
            pressed=move || viewer.army.get() == side
            on_press=move || viewer.army.set(side)
        />
    }
}

/// No result shows where a commander was.
#[component]
fn HostPicker(viewer: Viewer) -> impl IntoView {
    let Viewer { game, command, .. } = viewer;
    let federations = move || {
        viewer.replay.read_value().armies[command.get().side.index()]
            .federations
            .iter()
            .map(|it| (it.number, format!("{} · {}", it.number, it.code)))
            .collect::<Vec<_>>()
    };
    let choose = move |event| {
        event_target_value(&event)
            .parse()
            .into_iter()
            .for_each(|host| game.play_for(command.get().side, ArmyAction::FindCommander(host)))
    };
    let guesses = move || {
        let command = command.get();
        let has_strangers =
            viewer.replay.read_value().armies.iter().flat_map(|army| &army.federations).any(|it| it.arm.is_none());
        let guesses = [
            (command.side != game.side()).then(|| "where the enemy's commander rode".to_owned()),
            command.comc.filter(|_| command.is_comc_guessed).map(|comc| format!("his ComC, {comc} after his gain")),
            (!game.battle(|battle| battle.has_printout())).then(|| "sight, with no printout".to_owned()),
            has_strangers.then(|| "the arm of unknown codes".to_owned()),
        ];
        match Vec::from_iter(guesses.into_iter().flatten()).join("; ") {
            guesses if guesses.is_empty() => "The result does not say where he rode.".to_owned(),
            guesses => format!("A guess: {guesses}."),
        }
    };
    view! {
        <div class="whose">
            <label class="choice">
                <Words class="caption" text="He rode with" />
                <select aria-label="The commander's federation" on:input=choose>
                    <Show when=move || command.get().host.is_none()>
                        <option disabled selected>
                            "Choose"
                        </option>
                    </Show>
                    <For each=federations key=Clone::clone let((number, label))>
                        <option value=number.get() prop:selected=move || command.get().host == Some(number)>
                            {label}
                        </option>
                    </For>
                </select>
            </label>
            <Explained class="caption" text=guesses rule=Rule::Replay />
        </div>
    }
}
