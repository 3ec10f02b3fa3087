//! A command's wrecks and the other facts of its stoppage checks. Each tap here is logged at once.

use crate::ui::{
    form::{Fold, Form},
    parts::{
        commands,
        contact::ContactMarks,
        rating::{OnceRated, unrated},
        reminders::RollReminders,
        stoppage::{FireMarks, SeniorChoice, lacks_senior, report},
    },
    route::Screen,
    router::href,
    state::{Intent, use_game},
    widgets::{Button, Check, Counter, DicePad, Hint, Link, Objection, Reason, Section, StoppageWorking, Text, Words},
};

use adjutant::engine::{
    Bounded,
    cwb::{self, Action, Command, CommandId, Divisions, Level, Step, StoppageFacts},
};
use leptos::prelude::*;

#[component]
pub fn Stoppage(id: CommandId) -> impl IntoView {
    let game = use_game();
    let is = move |test: fn(&Command) -> bool| commands::is(game, id, test);
    let divisions = move || {
        game.cwb(|view| {
            let own = view.command(id).filter(|it| it.profile.level.holds_goals());
            let below = view.goal_takers(id).filter(|it| it.profile.level == Level::Division && !view.is_awaited(it));
            own.into_iter().chain(below).map(|it| (it.id, view.called(it))).collect::<Vec<_>>()
        })
    };
    view! {
        <Section title="Wrecks and stoppage">
            <div class="row">
                <For each=divisions key=Clone::clone let((id, name))>
                    <Wrecked id name />
                </For>
            </div>
            <Show when=move || game.cwb(|view| view.checked_order(id).is_some())>
                <FireMarks id />
                <SeniorChoice corps=id />
            </Show>
            <Show when=move || game.cwb(|view| view.command(id).is_some_and(|it| view.lacks_orders(it)))>
                <ContactMarks id />
            </Show>
            <Objection class="hint" reason=move || game.cwb(|view| why_unchecked(view, id)) />
            <LateCheck id />
            <Check
                label="Original leader lost"
                is_on=move || is(|it| it.combat.leader_lost)
                on_press=move || report(id, |it| it.leader_lost ^= true)
            />
            <Show when=move || is(|it| !it.profile.level.holds_goals())>
                <CountByHand id />
            </Show>
        </Section>
    }
}

/// A division with no goal is checked with its corps, and needs no reason.
fn why_unchecked(view: cwb::View, id: CommandId) -> Option<Reason> {
    let command = view.command(id).filter(|it| !it.profile.level.holds_goals() || view.accepted(id).is_some())?;
    view.may_check_stoppage(command).err().map(Reason::from)
}

#[component]
fn Wrecked(id: CommandId, name: String) -> impl IntoView {
    let game = use_game();
    let is_wrecked = move || game.cwb(|view| view.command(id).is_some_and(Command::is_wrecked));
    let flip = move || report(id, |it| it.wrecked = Divisions::nearest((!is_wrecked()).into()));
    let verdict = name.clone();
    let by_the_sheet = move || {
        let name = verdict.clone();
        view! {
            <Link
                label=move || {
                    format!("{name}: {} by the loss sheet", if is_wrecked() { "wrecked" } else { "not wrecked" })
                }
                href=href(Screen::Losses)
            />
        }
    };
    view! {
        <Show when=move || !commands::is(game, id, Command::follows_sheet) fallback=by_the_sheet>
            <Check label=name.clone() + " is wrecked" is_on=is_wrecked on_press=flip />
        </Show>
    }
}

/// For a wing, a corps whose divisions are not in the roster, and the counts of an older game.
#[component]
fn CountByHand(id: CommandId) -> impl IntoView {
    let (game, form) = (use_game(), Form::draft(&format!("counts-{id}")));
    let combat = Memo::new(move |_| game.cwb(|view| view.command(id).map(|it| it.combat)).unwrap_or_default());
    let counted =
        Memo::new(move |_| game.cwb(|view| view.command(id).map_or(0, |it| view.counted_divisions(it).get())));
    let is_needed = move || {
        let is_wing = game.cwb(|view| view.command(id).is_some_and(|it| it.profile.level == Level::Wing));
        let has_none = game.cwb(|view| view.goal_takers(id).all(|it| it.profile.level != Level::Division));
        is_wing || has_none || combat.get().divisions.is_some() || combat.get().wrecked.get() > 0
    };
    view! {
        <Fold form key="open" label="Count by hand" must_show=is_needed>
            <DivisionCounter
                label="Wrecked divisions"
                count=move || combat.get().wrecked.get()
                on_change=|it, count| it.wrecked = count
                id
            />
            <DivisionCounter
                label="Divisions on the map"
                count=move || combat.get().divisions.map_or(counted.get(), Bounded::get)
                on_change=|it, count| it.divisions = Some(count)
                id
            />
            <Show when=move || combat.get().divisions.is_some()>
                <Button
                    class="quiet"
                    label=move || format!("Count from the roster ({})", counted.get())
                    on_press=move || report(id, |it| it.divisions = None)
                />
            </Show>
            <Hint text=move || {
                if counted.get() > 0 {
                    "Your count of wrecks holds where it is more than those ticked above."
                } else {
                    ""
                }
            } />
        </Fold>
    }
}

#[component]
fn LateCheck(id: CommandId) -> impl IntoView {
    let game = use_game();
    let late = Memo::new(move |_| {
        game.cwb(|view| view.command(id).filter(|it| view.may_check_late(it)).map(|it| view.stoppage(it, &[])))
    });
    let roll = move |roll| {
        game.play(Intent::new(Action::RollStoppage { command: id, roll, modifiers: Vec::new() }).with_result())
    };
    view! {
        <Show when=move || late.read().is_some() && !lacks_senior(id)>
            <div class="card due">
                <Text class="strong" text="Missed this turn's check?" />
                <OnceRated leader=move || {
                    game.cwb(|view| unrated(view.require_stoppage_rating(view.command(id)?).err()))
                }>
                    {move || late.get().map(|stoppage| view! { <StoppageWorking stoppage /> })}
                    <RollReminders command=Some(id) step=Step::Stoppage /> <DicePad name="Stoppage roll" on_roll=roll />
                </OnceRated>
            </div>
        </Show>
    }
}

#[component]
fn DivisionCounter(
    label: &'static str,
    #[prop(into)] count: Signal<i32>,
    on_change: fn(&mut StoppageFacts, Divisions),
    id: CommandId,
) -> impl IntoView {
    let on_change = Callback::new(move |count| report(id, |it| on_change(it, Divisions::nearest(count))));
    view! {
        <div class="spread">
            <Words class="label" text=label />
            <Counter label count most=Divisions::BOUNDS.max on_change />
        </div>
    }
}
