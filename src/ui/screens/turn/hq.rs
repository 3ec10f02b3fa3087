//! An army's HQ: its card on the Turn screen, the settling roll, and its own sheet with its log.

use crate::ui::{
    app::{
        navigation::{link as link_of, link_to},
        play::Intent,
    },
    form::Form,
    route::Screen,
    screens::{Page, games::history_lines},
    widgets::*,
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, Command, HqState, Refusal, Setting},
    game::View,
};

pub fn draft_name(army: &Command) -> String {
    format!("move-hq-{}", army.id)
}

pub fn hq_badge(view: cwb::View, state: HqState) -> Node {
    match state {
        HqState::Stationary => span("badge", "HQ stationary"),
        HqState::Moving => {
            span("badge warn", format_args!("HQ moving {}", view.charts().get(Setting::MovingHq).signed()))
        }
    }
}

pub fn army_card<'a>(view: cwb::View<'a>, army: &'a Command) -> Node {
    let commander = army
        .profile
        .leader
        .as_ref()
        .map_or("No commander".to_owned(), |leader| format!("{} {}", leader.name, leader.rating));
    let commander = if view.armies().count() > 1 { format!("{}: {commander}", army.profile.name) } else { commander };
    let points = match view.points(army) {
        Some(points) => anchor(
            "term",
            link_to(Screen::Rule, "points"),
            span("strong", format_args!("Points {} of {}", points.left, points.total)),
        ),
        None => Node::default(),
    };
    let why_none = view.points(army).is_none().then(|| objection(&Refusal::NoCommandPoints, Rule::Points));
    let actions = row(nodes![
        Button::new("Write order").class("accent").opens(link_to(Screen::Write, army.id)),
        Button::new("Initiative").opens(link_of(Screen::Initiative))
    ]);
    card(nodes![
        spread(nodes![strong(&commander), points]),
        why_none,
        actions,
        view.options().hq_rule.tracks_hq().then(|| hq_row(view, army))
    ])
}

fn hq_row(view: cwb::View, army: &Command) -> Node {
    if !army.profile.on_map {
        return spread(nodes![
            span("hint", "HQ off the map"),
            Button::new("HQ enters").plays(Action::EnterMap(army.id))
        ]);
    }
    let mut form = Form::draft(&draft_name(army));
    let hex = form.optional(&format!("hex-{}", army.id), "Hex (optional)", "", "Hex", Keyboard::Text);
    let (label, action) = match view.step() {
        Some(_) => ("Move HQ", Action::MoveHq { army: army.id, hex }),
        None => ("HQ displaced", Action::DisplaceHq { army: army.id, hex }),
    };
    let button = form.submit(Button::new(label), Some(Intent::new(action)));
    let whereabouts = army.hq.hex.as_ref().map_or("Log".to_owned(), |hex| format!("At {hex}"));
    let state = anchor(
        "lines",
        link_to(Screen::Hq, army.id),
        nodes![hq_badge(view, army.hq.state), " ", span("caption link", &whereabouts)],
    );
    block("hq", nodes![state, form.take(), button])
}

/// V3: offered as the Movement Phase opens, before any counter is touched.
pub fn settling(view: cwb::View, army: &Command, form: &Form) -> Node {
    let whose = if view.armies().count() > 1 { format!(" of {}", army.profile.name) } else { String::new() };
    let question = format!("Settle the HQ{whose} on 1–{}", view.charts().get(Setting::Settle));
    let hex = form.value(&format!("hex-{}", army.id)).and_then(|hex| hex.parse().ok());
    let ride_on = Button::new("Ride on").taps(Intent::new(Action::MoveHq { army: army.id, hex }).using(&form.inputs));
    let pad = dice_pad("Settling roll", |roll| Intent::new(Action::RollToSettle { army: army.id, roll }));
    nodes![spread(nodes![paragraph("strong", nodes![question, " ", rule_link(Rule::Settling)]), ride_on]), pad]
}

pub fn hq(game: View, army: &Command) -> Page {
    let mut form = Form::draft(&format!("hq-{}", army.id));
    form.add(explained(
        "The HQ and the army commander share a hex. Orders written while it is moving are less readily accepted.",
        Rule::MovingPenalty,
    ));
    let state = form.keyword("state", "State", army.hq.state);
    let known_hex = army.hq.hex.as_ref().map(ToString::to_string).unwrap_or_default();
    let hex = form.optional("hex", "Hex (optional)", &known_hex, "A29.17", Keyboard::Text);
    let correct = form.submit(
        Button::new("Correct"),
        Some(Intent::new(Action::CorrectHq { army: army.id, state, hex: hex.clone() })),
    );
    let hex = hex.filter(|hex| army.hq.hex.as_ref() != Some(hex));
    let displace =
        form.submit(Button::new("Overrun or displaced"), Some(Intent::new(Action::DisplaceHq { army: army.id, hex })));
    form.add(row(nodes![correct, displace]));

    form.add(section(
        "Moves and settling rolls",
        history_lines(game, |line| line.concerns_hq(), "The HQ has not moved yet."),
    ));
    Page::sheet(&format!("HQ of {}", army.profile.name), form.take(), Node::default()).with_undo()
}
