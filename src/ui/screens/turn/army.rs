//! An army's commander and HQ on the Turn screen.

use crate::ui::{
    form::{Field, Form, OneLine, TextBox},
    parts::{
        commands::{self, Echelon},
        orders::HqBadge,
    },
    route::Screen,
    router::{href, href_to},
    state::use_game,
    widgets::{Button, DicePad, Explained, Hint, LinkButton, Objection, Reactive, Reason, When},
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Action, Command, CommandId, Hex, Level, Refusal, Setting},
};
use leptos::prelude::*;

#[component]
pub fn ArmyCard(id: CommandId) -> impl IntoView {
    let game = use_game();
    let commander = Memo::new(move |_| game.cwb(|view| view.command(id).map(|army| commander(view, army))));
    let points = Memo::new(move |_| game.cwb(|view| view.points(view.command(id)?)));
    let is_on_map = move || game.cwb(|view| view.command(id).is_some_and(|army| army.profile.on_map));
    let off_map = move || {
        view! {
            <div class="spread hq">
                <Hint text="HQ off the map" />
                <Button label="HQ enters" on_press=move || game.play(Action::EnterMap(id)) />
            </div>
        }
    };
    view! {
        <div class="card army">
            <div class="spread">
                <div class="titled">
                    <Echelon level=Level::Army />
                    <h2>{commander}</h2>
                </div>
                <When when=move || points.read().is_some()>
                    <a class="term" href=href_to(Screen::Rule, Rule::Points.key())>
                        <b>
                            <Reactive>
                                {points.get().map(|points| format!("Points {} of {}", points.left, points.total))}
                            </Reactive>
                        </b>
                    </a>
                </When>
            </div>
            <Objection
                class="hint"
                reason=move || points.read().is_none().then(|| Reason::from(Refusal::NoCommandPoints))
            />
            <div class="row screen-only">
                <When when=move || points.read().is_some()>
                    <LinkButton class="accent" label="Write order" href=href_to(Screen::Write, id) />
                </When>
                <LinkButton label="Initiative" href=href(Screen::Initiative) />
            </div>
            <When when=move || game.cwb(|view| view.options().hq_rule.tracks_hq())>
                <When when=is_on_map fallback=off_map>
                    <HqLine army=id />
                </When>
            </When>
        </div>
    }
}

fn commander(view: cwb::View, army: &Command) -> String {
    let commander = if army.profile.leader.is_some() { commands::label(view, army) } else { "No commander".to_owned() };
    if view.armies().count() > 1 { format!("{}: {commander}", army.profile.name) } else { commander }
}

/// The hex that the HQ is about to move to. One typed in an earlier turn is not this move's.
fn next_hex(army: CommandId) -> (Form, Field<Hex>) {
    let game = use_game();
    let form = Form::draft(&format!("move-hq-{army}")).about(move || game.cwb(|view| view.now().to_string()));
    (form, form.optional(format!("hex-{army}"), ""))
}

#[component]
fn HqLine(army: CommandId) -> impl IntoView {
    let (game, (form, hex)) = (use_game(), next_hex(army));
    let hq = Memo::new(move |_| game.cwb(|view| view.command(army).map(|army| army.hq.clone())).unwrap_or_default());
    let is_own_turn = Memo::new(move |_| game.cwb(|view| view.step().is_some()));
    let action =
        move |hex| if is_own_turn.get() { Action::MoveHq { army, hex } } else { Action::DisplaceHq { army, hex } };
    view! {
        <div class="hq">
            <a class="lines" href=href_to(Screen::Hq, army)>
                <HqBadge state=move || hq.read().state />
                " "
                <span class="caption link">
                    <Reactive>{hq.get().hex.map_or("Log".to_owned(), |hex| format!("At {hex}"))}</Reactive>
                </span>
            </a>
            <OneLine
                class="unlabelled screen-only"
                button=move || if is_own_turn.get() { "Move HQ" } else { "HQ displaced" }
                on_submit=move || form.submit(hex.if_given().map(|hex| action(hex).into()))
            >
                <TextBox input=hex label="Hex (optional)" example="Hex" />
            </OneLine>
        </div>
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
