//! An army's commander and HQ on the Turn screen.

use super::initiative::may_try;
use crate::ui::{
    form::{Field, Form, OneLine, TextBox},
    parts::{
        commands::{self, Echelon},
        orders::HqBadge,
    },
    route::Screen,
    router::{href, href_to},
    state::use_game,
    widgets::{Button, DicePad, Explained, LinkButton, Reactive, TwoLines, When},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, Command, CommandId, Hex, Level, Setting},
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
    let tracks_hq =
        Memo::new(move |_| is_on_map.get() && has_points.get() && game.cwb(|view| view.options().hq_rule.tracks_hq()));
    let is_unannounced = move || {
        !is_on_map.get() && game.cwb(|view| view.command(id).is_some_and(|army| army.profile.arrival.is_none()))
    };
    let has_initiative = move || game.cwb(|view| view.commands().iter().any(|it| may_try(view, it)));
    view! {
        <div class="army-head">
            <div class="spread">
                <a class="titled" href=href_to(Screen::Command, id)>
                    <Echelon level=Level::Army />
                    <TwoLines title=commander detail=means />
                </a>
                <When when=tracks_hq>
                    <HqStatus army=id />
                </When>
            </div>
            <div class="row screen-only">
                <When when=has_points>
                    <LinkButton class="accent" label="Write order" href=href_to(Screen::Write, id) />
                </When>
                <When when=has_initiative>
                    <LinkButton label="Initiative" href=href(Screen::Initiative) />
                </When>
                <When when=tracks_hq>
                    <MoveHq army=id />
                </When>
                <When when=is_unannounced>
                    <Button label="HQ enters" on_press=move || game.play(Action::EnterMap(id)) />
                </When>
                <When when=move || !has_points.get() && has_initiative()>
                    <LinkButton label="Acting commander" href=href_to(Screen::Command, id) />
                </When>
            </div>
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

/// The hex that the HQ is about to move to. One typed in an earlier turn is not this move's.
fn next_hex(army: CommandId) -> (Form, Field<Hex>) {
    let game = use_game();
    let form = Form::draft(&format!("move-hq-{army}")).about(move || game.cwb(|view| view.now().to_string()));
    (form, form.optional(format!("hex-{army}"), ""))
}

#[component]
fn HqStatus(army: CommandId) -> impl IntoView {
    let game = use_game();
    let hq = Memo::new(move |_| game.cwb(|view| view.command(army).map(|army| army.hq.clone())).unwrap_or_default());
    view! {
        <a class="lines hq" href=href_to(Screen::Hq, army)>
            <HqBadge state=move || hq.read().state />
            " "
            <span class="caption link">
                <Reactive>{hq.get().hex.map_or("Log".to_owned(), |hex| format!("At {hex}"))}</Reactive>
            </span>
        </a>
    }
}

#[component]
fn MoveHq(army: CommandId) -> impl IntoView {
    let (game, (form, hex)) = (use_game(), next_hex(army));
    let is_own_turn = Memo::new(move |_| game.cwb(|view| view.step().is_some()));
    let action =
        move |hex| if is_own_turn.get() { Action::MoveHq { army, hex } } else { Action::DisplaceHq { army, hex } };
    view! {
        <OneLine
            class="unlabelled"
            button=move || if is_own_turn.get() { "Move HQ" } else { "HQ displaced" }
            on_submit=move || form.submit(hex.if_given().map(|hex| action(hex).into()))
        >
            <TextBox input=hex label="Hex (optional)" example="Hex" />
        </OneLine>
    }
}

/// V3: offered as the Movement Phase opens, before any counter is touched.
#[component]
pub fn Settling(army: CommandId) -> impl IntoView {
    let (game, (form, hex)) = (use_game(), next_hex(army));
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
            <Button
                label="Ride on"
                on_press=move || form.submit(hex.if_given().map(|hex| Action::MoveHq { army, hex }.into()))
            />
        </div>
        <DicePad name="Settling roll" on_roll=move |roll| game.play(Action::RollToSettle { army, roll }) />
    }
}
