//! A fight's result, which takes the place of its form until the player goes on.

use crate::{
    platform::page,
    ui::{
        form::Form,
        parts::{
            boxes::{
                Boxes, {self},
            },
            combat::{FateCard, RollLines},
            leader_hit::LeaderHit,
        },
        state::{Session, use_game, use_games},
        widgets::{Button, Hint, Section},
    },
};
use adjutant::engine::{
    Keyword, Side,
    cwb::{
        Action, CommandId,
        combat::{Fate, Fight, FightKind, Report, Throws},
        sheets::BrigadeId,
    },
    game::Seating,
};
use leptos::prelude::*;
use std::borrow::Cow;

/// Holds the place in the history after which the form's fight stands.
const SENT_AFTER: &str = "sent-after";

/// The draft of a fight. It outlasts its sending, so that Undo leads back to it.
#[derive(Clone, Copy)]
pub struct SentFight {
    pub form: Form,
    pub report: Memo<Option<Report>>,
}

/// A draft of this player turn.
pub fn draft(name: &str) -> Form {
    let game = use_game();
    let turn = Memo::new(move |_| game.cwb(|view| format!("{} {}", view.now(), view.active_side())));
    Form::draft(name).about(move || turn.get())
}

impl SentFight {
    pub fn new(name: &str, kind: FightKind) -> Self {
        let (game, form) = (use_game(), draft(name));
        let sent_after = Memo::new(move |_| form.text(SENT_AFTER)?.parse::<usize>().ok());
        let report = Memo::new(move |_| {
            let sent_after = sent_after.get()?;
            game.view(|view| {
                let since = view.history().take_while(|line| line.position() >= sent_after);
                since
                    .filter(|line| !line.is_undone())
                    .last()?
                    .report()
                    .filter(|report| report.kind == kind)
                    .map(Cow::into_owned)
            })
        });
        Effect::watch(move || report.track(), |_, _, _| page::scroll_to_top(), false);
        Self { form, report }
    }

    pub fn is_over(self) -> bool {
        self.report.read().is_some()
    }

    pub fn resolve(self, (fight, throws): (Fight, Throws)) {
        let game = use_game();
        let next = game.view(|view| view.history().next().map_or(0, |latest| latest.position() + 1));
        self.form.set(SENT_AFTER, &next.to_string());
        game.play(Action::Fight(Box::new(fight), throws));
    }
}

#[component]
pub fn FightResult(fight: SentFight) -> impl IntoView {
    let game = use_game();
    let shown = move |report: Report| {
        let report = StoredValue::new(report);
        let sides = Side::ALL.iter().filter_map(|side| game.as_side(*side));
        view! {
            {report.get_value().fates.into_iter().map(|fate| view! { <FateOnSheet fate /> }).collect_view()}
            <LeaderHit />
            <OthersLeaderHit />
            {sides.map(|owner| view! { <FiredOn owner report /> }).collect_view()}
            <Section title="Working">
                <RollLines lines=report.get_value().lines />
            </Section>
        }
    };
    move || fight.report.get().map(shown)
}

#[component]
fn FateOnSheet(fate: Fate) -> impl IntoView {
    let (game, side, ids) = (use_game(), fate.side, fate.brigades.clone());
    let row = move |id: BrigadeId| {
        let brigade = Memo::new(move |_| game.view(|view| view.desk().sheets(side)?.brigade(id).cloned()));
        move || {
            brigade.get().map(|it| {
                view! {
                    <Boxes row=&it />
                    <Hint text=format!("{}: strength {}, {}", it.title(), it.strength(), boxes::standing(&it)) />
                }
            })
        }
    };
    view! { <FateCard fate>{ids.into_iter().map(row).collect_view()}</FateCard> }
}

/// A solo player fills the other side's post as that side.
#[component]
fn OthersLeaderHit() -> impl IntoView {
    let (game, games) = (use_game(), use_games());
    let other = game.side().other();
    let is_hit = move || {
        game.is_seated(Seating::Solo)
            && game.view(|view| view.desk().sheets(other).is_some_and(|it| it.leaders_hit() > 0))
    };
    view! {
        <Show when=is_hit>
            <Button
                class="accent"
                label=format!("Look as {other}, to name the successor")
                on_press=move || games.look_as(other)
            />
        </Show>
    }
}

/// An attack that took small-arms fire checks for stoppage in its next turn.
#[component]
fn FiredOn(owner: Session, report: StoredValue<Report>) -> impl IntoView {
    let commands = move || {
        owner.cwb(|view| {
            view.fired_on(&report.read_value()).into_iter().map(|it| (it.id, view.called(it))).collect::<Vec<_>>()
        })
    };
    let mark = move |id: CommandId| {
        let mut fire = owner.cwb(|view| view.command(id).map(|it| view.fire_taken(it))).unwrap_or_default();
        fire.this_turn = true;
        owner.play(Action::ReportFire(id, fire));
    };
    view! {
        <For each=commands key=Clone::clone let((id, name))>
            <Button class="accent" label=format!("Mark {name} as under fire") on_press=move || mark(id) />
        </For>
    }
}
