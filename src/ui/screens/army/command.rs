//! A command's sheet: its orders, and all that can befall it in either side's turn.

use super::{command_choice, commands_where, fields::command_label, particulars};
use crate::ui::{
    app::{navigation::link_to, play::Intent},
    form::Form,
    route::Screen,
    screens::{Page, orders::order_entry},
    widgets::*,
};
use adjutant::engine::{
    Bounded, Rule,
    cwb::{self, Action, Command},
};

pub fn command<'a>(view: cwb::View<'a>, command: &'a Command) -> Page {
    let id = command.id;
    let orders = view.open_orders().filter(|order| order.receiver() == id).map(|order| order_entry(view, order));
    let body = nodes![
        hint(particulars(view, command)),
        (!command.profile.on_map).then(|| Button::new("Enters the map").class("accent").plays(Action::EnterMap(id))),
        list_section("Orders", orders.collect()),
        if command.is_army() {
            list(nodes![entry("HQ", "Its state, its hex and its log", link_to(Screen::Hq, id))])
        } else {
            nodes![combat(view, command), retreat(command), detaching(view, command)]
        },
    ];
    let loss = if command.profile.leader.is_some() { "Leader lost" } else { "New leader" };
    let footer = row(nodes![
        Button::new("Correct").opens(link_to(Screen::CorrectCommand, id)),
        Button::new(loss).opens(link_to(Screen::LeaderLoss, id))
    ]);
    Page::sheet(&command_label(command), body, footer).with_undo()
}

/// Each tap here is logged at once.
fn combat<'a>(view: cwb::View<'a>, command: &'a Command) -> Node {
    let now = command.combat;
    let report = |button: Button, change: &dyn Fn(&mut cwb::Combat)| {
        let mut combat = now;
        change(&mut combat);
        button.disabled(combat == now).plays(Action::ReportCombat { command: command.id, combat })
    };
    let counter = |label: &str, count: i32, set: &dyn Fn(&mut cwb::Combat, cwb::Divisions)| {
        let step = |icon, name: &str, to| {
            report(Button::symbol(icon, &format!("{name}: {label}")).repeats(&format!("{name} {label}")), &|combat| {
                set(combat, Bounded::nearest(to))
            })
        };
        spread(nodes![
            span("label", label),
            block(
                "stepper",
                nodes![
                    step(Icon::Minus, "Less", count - 1),
                    span("total", count.to_string()),
                    step(Icon::Plus, "More", count + 1)
                ]
            )
        ])
    };
    let counted = view.counted_divisions(command);
    let late_check = view.may_check_late(command).then(|| {
        let pad = dice_pad("Stoppage roll", |roll| {
            Intent::new(Action::RollStoppage { command: command.id, roll, modifiers: Vec::new() })
        });
        card(nodes![strong("Missed this turn's check?"), stoppage_working(&view.stoppage(command, &[])), pad])
    });
    let no_check = view.may_check_stoppage(command).err().map(|refusal| explained(refusal.to_string(), refusal.rule()));
    let content = nodes![
        report(Button::new("Under fire").class("toggle").pressed(now.under_fire), &|combat| combat.under_fire ^= true),
        report(Button::new("Original leader lost").class("toggle").pressed(now.leader_lost), &|combat| combat
            .leader_lost ^=
            true),
        counter("Wrecked divisions", now.wrecked.get(), &|combat, count| combat.wrecked = count),
        counter("Divisions on the map", now.divisions.unwrap_or(counted).get(), &|combat, count| combat.divisions =
            Some(count)),
        now.divisions.map(|_| report(Button::quiet(format_args!("Count from the roster ({counted})")), &|combat| {
            combat.divisions = None
        })),
        no_check,
        late_check,
    ];
    section("Attack stoppage", content)
}

fn retreat(command: &Command) -> Node {
    let what =
        "Needs no order or roll, and is forced after its HQ is overrun. Its accepted and delayed orders are lost.";
    section(
        "Retreat",
        nodes![
            explained(what, Rule::Retreat),
            Button::new("Emergency retreat").class("danger").plays(Action::EmergencyRetreat(command.id))
        ],
    )
}

fn detaching(view: cwb::View, command: &Command) -> Node {
    let level = command.profile.level;
    let others = commands_where(view, |other| {
        level.holds_goals() && level.fits_under(other.profile.level) && Some(other.id) != command.profile.parent
    });
    let mut form = Form::draft(&format!("detach-{}", command.id));
    let Some(to) = command_choice(&mut form, "to", "Pass it to", &others, None) else { return Node::default() };
    let detach =
        form.submit(Button::new("Detach"), Some(Intent::new(Action::Detach { command: command.id, to: to.id })));
    section("Detaching", nodes![explained("On the army commander's order.", Rule::Detaching), form.take(), detach])
}
