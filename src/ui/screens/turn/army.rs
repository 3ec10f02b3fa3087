//! An army's HQ and commander, at the head of its report.

use super::{
    initiative::may_try,
    series::{SeatButtons, SeatCard},
};
use crate::ui::{
    parts::{
        commands::{self},
        hq,
    },
    route::Screen,
    router::{href, use_router},
    state::{Drafts, order_drafts, use_game},
    widgets::{Button, DicePad, Echelon, Explained, HqCounter, LinkButton, Text, TwoLines, Words},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, Command, CommandId, Level, Setting, Step},
};
use leptos::prelude::*;

#[component]
pub fn ArmyHead(id: CommandId) -> impl IntoView {
    let game = use_game();
    let commander =
        Memo::new(move |_| game.cwb(|view| view.command(id).map(|army| commander(view, army))).unwrap_or_default());
    let points = Memo::new(move |_| game.cwb(|view| view.points(view.command(id)?)));
    let has_points =
        Memo::new(move |_| game.cwb(|view| view.command(id).and_then(|army| view.commander(army)).is_some()));
    let means = move || match points.get() {
        Some(points) => format!("Points {} of {}", points.left, points.total),
        None if has_points.get() => "Rating asked with his first order".to_owned(),
        None => "No command points: initiative only".to_owned(),
    };
    let is_on_map = Memo::new(move |_| game.cwb(|view| view.command(id).is_some_and(|army| army.profile.on_map)));
    let tracks_hq = Memo::new(move |_| {
        has_points.get() && game.cwb(|view| view.command(id).is_some_and(|army| view.has_tracked_hq(army)))
    });
    let is_unannounced = move || {
        !is_on_map.get() && game.cwb(|view| view.command(id).is_some_and(|army| army.profile.arrival.is_none()))
    };
    let has_initiative = move || game.cwb(|view| view.commands().iter().any(|it| may_try(view, it)));
    let has_seat = Memo::new(move |_| {
        has_points.get() && game.cwb(|view| view.command(id).and_then(|it| view.seat(it)).is_some())
    });
    let heading = move || {
        view! {
            <a class="commander" href=href(Screen::Command(id))>
                <Words class="strong" text=commander />
                " "
                <Words class="caption" text=means />
            </a>
        }
    };
    let without_counter = move || match has_seat.get() {
        true => view! { <SeatCard army=id>{heading}</SeatCard> }.into_any(),
        false => view! {
            <a class="titled" href=href(Screen::Command(id))>
                <Echelon level=Level::Army />
                <TwoLines title=commander detail=means />
            </a>
        }
        .into_any(),
    };

    view! {
        <div class="army-head">
            <Show when=move || tracks_hq.get() fallback=without_counter>
                <div class="card hq-card">
                    <Counter army=id />
                    <div class="lines">{heading} <Outlook army=id /></div>
                </div>
            </Show>
            <div class="row screen-only">
                <Show when=move || has_points.get()>
                    <LinkButton class="accent" label="Write order" href=href(Screen::Write(Some(id))) />
                </Show>
                <Show when=has_initiative>
                    <LinkButton label="Initiative" href=href(Screen::Initiative(None)) />
                </Show>
                <Show when=move || tracks_hq.get()>
                    <MoveHq army=id />
                </Show>
                <Show when=is_unannounced>
                    <Button label="HQ enters" on_press=move || game.play(Action::EnterMap(id)) />
                </Show>
                <Show when=move || !has_points.get() && has_initiative()>
                    <LinkButton label="Acting commander" href=href(Screen::Command(id)) />
                </Show>
            </div>
            <Show when=move || has_seat.get()>
                <SeatButtons army=id />
            </Show>
            <KeptOrders army=id />
        </div>
    }
}

fn commander<'a>(view: cwb::View<'a>, army: &'a Command) -> String {
    let own = || commands::label(view, army);
    let commander = match (view.acting(army), &army.profile.leader, &army.profile.arrival) {
        (Some(acting), ..) => format!("{}, acting", commands::label(view, acting)),
        (None, None, _) => "No commander".to_owned(),
        (None, Some(_), Some(arrival)) => format!("{}, due {}", own(), arrival.time.seen_from(view.now())),
        (None, Some(_), None) if !army.profile.on_map => format!("{}, off the map", own()),
        (None, Some(_), None) => own(),
    };
    if view.armies().count() > 1 { format!("{}: {commander}", army.profile.name) } else { commander }
}

/// A tap opens what the HQ may do. Before the game's first act, it just flips it.
#[component]
fn Counter(army: CommandId) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let penalty = Memo::new(move |_| game.cwb(|view| hq::penalty(view, view.command(army)?)));
    let name = move || game.cwb(|view| view.command(army).map(|it| hq::name(view, it))).unwrap_or_default();
    let flip = move |view: cwb::View| {
        let hq = view.command(army)?.hq.clone();
        Some(Action::CorrectHq { army, state: hq.state.flipped(), hex: hq.hex, is_since_orders: false })
    };
    let tap = move |_| match game.view(|view| view.cwb().filter(|_| view.is_before_play()).and_then(flip)) {
        Some(flip) => game.play(flip),
        None => router.go(&href(Screen::Hq(army))),
    };
    view! {
        <button class="counter" on:click=tap>
            <Words class="unseen" text=name />
            <HqCounter penalty />
        </button>
    }
}

#[component]
pub fn Outlook(army: CommandId) -> impl IntoView {
    let game = use_game();
    let told = move |tell: fn(cwb::View, &Command) -> String| {
        Memo::new(move |_| game.cwb(|view| view.command(army).map(|it| tell(view, it))).unwrap_or_default())
    };
    let (meaning, next_change) = (told(hq::meaning), told(hq::next_change));
    let hex = told(|_, army| army.hq.hex.as_ref().map(|hex| format!("At {hex}. ")).unwrap_or_default());
    let flips = Memo::new(move |_| game.view(|view| view.is_before_play()));
    let aside = move || hex.get() + &next_change.get() + if flips.get() { " Tap it to flip it." } else { "" };
    view! {
        <Text class="meaning" text=meaning />
        <Text class="caption" text=aside />
    }
}

#[component]
fn MoveHq(army: CommandId) -> impl IntoView {
    let game = use_game();
    let is_own_turn = Memo::new(move |_| game.cwb(|view| view.step().is_some()));
    let action = move || match is_own_turn.get() {
        true => Action::MoveHq { army, hex: None },
        false => Action::DisplaceHq { army, hex: None },
    };
    view! {
        <Button
            label=move || if is_own_turn.get() { "Move HQ" } else { "HQ displaced" }
            on_press=move || game.play(action())
        />
    }
}

/// Orders that were written ahead, and can now be sent.
#[component]
fn KeptOrders(army: CommandId) -> impl IntoView {
    let (game, drafts, router) = (use_game(), expect_context::<Drafts>(), use_router());
    let form = StoredValue::new(game.draft_key(order_drafts::ORDER));
    let kept = Memo::new(move |_| drafts.kept_orders(&form.read_value()));
    let ready = move || {
        game.cwb(|view| {
            let receivers = kept.get().into_iter().filter_map(|id| view.command(id));
            let ready = receivers.filter(|to| view.step() == Some(Step::Orders) && view.army_of(to).id == army);
            ready.map(|to| (to.id, view.called(to))).collect::<Vec<_>>()
        })
    };
    let line = move |(id, name): (CommandId, String)| {
        let open = move || {
            drafts.address(&form.get_value(), id);
            router.go(&href(Screen::Write(Some(army))));
        };
        view! {
            <div class="spread announced screen-only">
                <Text class="call" text=format!("Your order to {name} is not sent yet.") />
                <Button class="accent" label="Open" name=format!("Open the order to {name}") on_press=open />
            </div>
        }
    };
    view! { <For each=ready key=Clone::clone children=line /> }
}

/// V3: offered as the Movement Phase opens, before any counter is touched.
#[component]
pub fn Settling(army: CommandId) -> impl IntoView {
    let game = use_game();
    let question = move || {
        game.cwb(|view| {
            let whose = view
                .command(army)
                .filter(|_| view.armies().count() > 1)
                .map(|army| format!(" of {}", army.profile.name));
            format!("Settle the HQ{} on 1–{}", whose.unwrap_or_default(), view.charts().get(Setting::Settle))
        })
    };
    view! {
        <div class="spread">
            <Explained class="strong" text=question rule=Rule::Settling />
            <Button label="Ride on" on_press=move || game.play(Action::MoveHq { army, hex: None }) />
        </div>
        <DicePad name="Settling roll" on_roll=move |roll| game.play(Action::RollToSettle { army, roll }) />
    }
}
