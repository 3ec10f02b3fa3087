//! The morning report: a line for each formation, and for whatever has orders of its own.

use super::retry::{Retry, RetryLine};
use crate::ui::{
    parts::{
        commands,
        contact::ContactMarks,
        hq::{HqAtWriting, HqMark},
        orders::excerpt,
        stoppage::FireMarks,
    },
    route::Screen,
    router::href,
    state::use_game,
    widgets::{Badge, Explained, Link, Tone},
};
use adjutant::engine::{
    Bounded, Rule,
    cwb::{self, Coming, Command, CommandId, Kind, Level, Order, Refusal, Status},
};
use leptos::prelude::*;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Line {
    id: CommandId,
    title: String,
    /// Its orders, and those on their way to it.
    doing: Vec<(String, Option<HqAtWriting>)>,
    wrecks: String,
    flag: (String, Tone),
    /// It stands under the formation of an earlier line.
    is_detached: bool,
    is_awaited: bool,
    attack: Option<Attack>,
    has_failed_try: bool,
    /// With defensive orders, its contact with the enemy counts.
    lacks_orders: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Attack {
    Checked,
    /// With the reason.
    Unchecked(String),
}

#[component]
pub fn Report(army: CommandId, retry: Retry) -> impl IntoView {
    let game = use_game();
    let lines = Memo::new(move |_| {
        game.cwb(|view| {
            let own = view.commands().into_iter().filter(|it| !it.is_army() && view.army_of(it).id == army);
            own.filter_map(|command| Line::of(view, command)).collect::<Vec<_>>()
        })
    });
    view! {
        <div role="list" class="list report" aria-label="Morning report">
            <For each=move || lines.get() key=Line::clone let:line>
                <ReportLine line retry />
            </For>
        </div>
    }
}

impl Line {
    fn of<'a>(view: cwb::View<'a>, command: &'a Command) -> Option<Self> {
        let mut orders: Vec<_> = view.open_orders().filter(|order| order.receiver() == command.id).collect();
        let is_detached = view.superiors(command).next().is_some_and(|above| above.profile.level >= Level::Corps);
        let (has_failed_try, is_halted) = (view.failed_try(command).is_some(), view.is_halted(command));
        if is_detached && orders.is_empty() && !has_failed_try && !is_halted && !command.is_locked() {
            return None;
        }
        orders.sort_by_key(|order| std::cmp::Reverse(order.status()));
        let ahead = view.vanguard(command).map(|ahead| {
            let names: Vec<_> = ahead.divisions.iter().map(|division| view.called(division)).collect();
            format!("{} ahead of the HQ", names.join(", "))
        });
        let notes = ahead.into_iter().chain(is_halted.then(|| "Waits for its corps HQ".to_owned()));
        let orders = orders.iter().map(|order| (order_in_brief(view, order), HqAtWriting::of(view, order)));
        let label = commands::label(view, command);
        Some(Self {
            id: command.id,
            title: commands::formation(view, command).map_or(label.clone(), |name| format!("{name} · {label}")),
            doing: orders.chain(notes.map(|note| (note, None))).collect(),
            wrecks: wrecks(view, command),
            flag: flag(view, command),
            is_detached,
            is_awaited: !commands::is_in_play(view, command),
            attack: match view.may_check_stoppage(command) {
                Ok(()) | Err(Refusal::AlreadyChecked(_)) => Some(Attack::Checked),
                Err(refusal @ Refusal::WingNeedsCounts) => Some(Attack::Unchecked(refusal.to_string())),
                Err(_) => None,
            },
            has_failed_try,
            lacks_orders: view.lacks_orders(command)
                && view.fights_as_one(command)
                && commands::is_in_play(view, command),
        })
    }
}

fn order_in_brief(view: cwb::View, order: &Order) -> String {
    let (number, draft, due) = (order.number(), &order.dispatch.draft, order.progress.due.seen_from(view.now()));
    match (order.status(), draft.kind, excerpt(&draft.text, 44)) {
        (Status::UnderWay, ..) => format!("#{number} arrives {due}"),
        (status, ..) if status.is_delayed() => format!("#{number} {status}, next roll {due}"),
        (_, Kind::Attack, text) if text.is_empty() => format!("#{number} Attacking"),
        (_, Kind::Attack, text) => format!("#{number} Attacking: {text}"),
        (_, kind, text) if text.is_empty() => format!("#{number} {kind} order accepted"),
        (.., text) => format!("#{number} {text}"),
    }
}

fn wrecks<'a>(view: cwb::View<'a>, command: &'a Command) -> String {
    match view.attacker(command, &[]) {
        _ if command.is_wrecked() => "wrecked".to_owned(),
        count if count.wrecked.get() > 0 => {
            format!("{} of {} wrecked", count.wrecked, count.divisions.max(count.wrecked))
        }
        _ => String::new(),
    }
}

fn flag<'a>(view: cwb::View<'a>, command: &'a Command) -> (String, Tone) {
    match view.awaited_with(command).and_then(|it| it.profile.arrival.as_ref()) {
        Some(_) if view.coming(command) == Some(Coming::Now) => ("due now".to_owned(), Tone::Plain),
        Some(arrival) => {
            let time = arrival.time.seen_from(view.now());
            let text = match view.comes_after(command) {
                Some(first) => format!("after {}", view.called(first)),
                None if arrival.roll.is_some() => format!("rolls from {time}"),
                None => format!("due {time}"),
            };
            (text, Tone::Plain)
        }
        None if !command.profile.on_map => ("off map".to_owned(), Tone::Plain),
        None if view.is_halted(command) => ("Stopped".to_owned(), Tone::Warning),
        None if command.is_locked() => ("Locked".to_owned(), Tone::Warning),
        None if view.order_followed(command).is_some() => Default::default(),
        None if view.is_busy(command) => ("In delay".to_owned(), Tone::Warning),
        None => ("No orders".to_owned(), Tone::Warning),
    }
}

#[component]
fn ReportLine(line: Line, retry: Retry) -> impl IntoView {
    let Line {
        id,
        title,
        doing,
        wrecks,
        flag: (flag, tone),
        is_detached,
        is_awaited,
        attack,
        has_failed_try,
        lacks_orders,
    } = line;
    let attack = attack.map(|attack| match attack {
        Attack::Checked => view! { <UnderFire id /> }.into_any(),
        Attack::Unchecked(text) => view! { <Explained text rule=Rule::Stoppage /> }.into_any(),
    });
    let doing = doing.into_iter().enumerate().map(|(place, (text, hq))| {
        view! {
            {(place > 0).then_some(" · ")}
            {text}
            {hq
                .map(|side| {
                    view! {
                        " "
                        <HqMark side />
                    }
                })}
        }
    });
    view! {
        <div role="listitem" class="item" class:detached=is_detached class:awaited=is_awaited>
            <a href=href(Screen::Command(id))>
                <b>{title}</b>
                " "
                <span class="caption">{wrecks}</span>
                " "
                <Badge text=flag tone />
                " "
                <span class="hint">{doing.collect_view()}</span>
            </a>
            {attack}
            {lacks_orders.then(|| view! { <ContactMarks id /> })}
            {has_failed_try.then(|| view! { <RetryLine id retry /> })}
        </div>
    }
}

#[component]
fn UnderFire(id: CommandId) -> impl IntoView {
    let game = use_game();
    view! {
        <FireMarks id />
        <Show when=move || game.cwb(|view| view.command(id).is_some_and(|it| view.may_check_late(it)))>
            <Link label="Its check was missed. Check now" href=href(Screen::Command(id)) />
        </Show>
    }
}
