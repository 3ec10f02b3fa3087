//! One order: its line in a list, and its sheet.

use super::write::write_again;
use crate::{
    platform::params::Params,
    ui::{
        app::{
            navigation::link_to,
            play::{Intent, Then},
        },
        route::Screen,
        screens::Page,
        widgets::*,
    },
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Action, Order, Status},
};

/// Orders, so that a long log costs the Turn screen nothing.
const MOST_LOOKED_BACK: usize = 40;

pub fn order_entry(view: cwb::View, order: &Order) -> Node {
    let due = order.progress.due.seen_from(view.now());
    let detail = match order.status() {
        Status::UnderWay => format!("Arrives {due}{}", fixed_penalty(view, order)),
        Status::Delay1 | Status::Delay2 => format!("{}, next roll {due}", order.status()),
        status => status.to_string(),
    };
    let text: &str = &order.dispatch.draft.text;
    let text = match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None if text.is_empty() => order.manner(),
        None => text.to_owned(),
    };
    entry(
        format_args!("#{} {}", order.number(), order.dispatch.receiver),
        format_args!("{detail} · {text}"),
        link_to(Screen::Order, order.number()),
    )
}

/// The orders distorted this turn or the last, each with Send again, unless another has gone out.
pub fn distorted(view: cwb::View) -> Node {
    let recent = || view.orders().rev().take(MOST_LOOKED_BACK);
    let is_last_word = |order: &Order| {
        recent().find(|later| later.receiver() == order.receiver()).is_some_and(|last| last.number() == order.number())
    };
    let fresh = recent()
        .filter(|order| order.status() == Status::Distorted && order.progress.due >= view.now() && is_last_word(order));
    list_section(
        "Distorted",
        fresh.map(|order| spread(nodes![order_entry(view, order), send_again(view, order)])).collect(),
    )
}

/// V5: the penalty stays with an order written on the move.
pub fn fixed_penalty(view: cwb::View, order: &Order) -> String {
    view.hq_penalty(order).map_or(String::new(), |penalty| format!(", {} fixed", penalty.signed()))
}

pub fn story(view: cwb::View, order: &Order) -> Page {
    let (dispatch, number) = (&order.dispatch, order.number());
    let facts = card(nodes![
        spread(nodes![
            strong(format_args!("{} to {}", dispatch.sender, dispatch.receiver)),
            span("badge", order.status().label())
        ]),
        hint(format_args!(
            "{}{} · sent {} · arrival {}",
            order.manner(),
            fixed_penalty(view, order),
            dispatch.sent,
            dispatch.arrives
        )),
        (!dispatch.draft.text.is_empty()).then(|| paragraph("letter", (*dispatch.draft.text).into())),
        each(order.goals(), |goal| paragraph("letter", goal.into())),
        each(&dispatch.draft.modifiers, |modifier| hint(modifier.to_string())),
    ]);
    let prospects = view.acceptance(order, &[]).ok().filter(|_| order.status() == Status::UnderWay);
    let episode =
        |(time, what): (cwb::Time, String)| block("event", nodes![span("hint", time.to_string()), text(&what)]);
    let has_hq = view.command(order.receiver()).is_some_and(|receiver| !receiver.profile.level.holds_goals());
    let is_accepted = order.status() == Status::Accepted;
    let body = nodes![
        facts,
        prospects.map(|acceptance| section("As its receiver stands now", acceptance_working(&acceptance))),
        (is_accepted && has_hq)
            .then(|| explained("The command acts on it once its leader has entered his HQ's hex.", Rule::CarryingOut)),
        list_section("Story", order.story().into_iter().map(episode).collect()),
    ];

    let ending = |button: Button, action| button.taps(Intent::new(action).then(Then::CloseSheet));
    let footer = row(nodes![
        Button::new("Correct").opens(link_to(Screen::CorrectOrder, number)),
        (is_accepted && !has_hq).then(|| ending(Button::new("Rejoin"), Action::Rejoin(number))),
        is_accepted.then(|| ending(Button::primary("Carried out"), Action::CarryOut(number))),
        send_again(view, order),
    ]);
    Page::sheet(&format!("Order #{number}"), body, footer)
}

/// For a distorted order: opens the order form, filled in as it was.
fn send_again(view: cwb::View, order: &Order) -> Node {
    let draft = &order.dispatch.draft;
    let Some(receiver) = view.command(draft.receiver).filter(|_| order.status() == Status::Distorted) else {
        return Node::default();
    };
    let mut values = Params::default()
        .with("to", draft.receiver)
        .with("method", draft.method.key())
        .with("type", draft.kind.key())
        .with("text", &draft.text);
    for modifier in &draft.modifiers {
        values = values.with(modifier.target.key(), modifier.amount).with("note", &modifier.note);
    }
    for clause in &draft.clauses {
        let key = format!("goal-{}", clause.division);
        values = values
            .with(&key, 1)
            .with(&format!("{key}-type"), clause.kind.key())
            .with(&format!("{key}-text"), &clause.text);
    }
    let army = view.army_of(receiver).id;
    Button::new("Send again").class("accent").does(move || write_again(army, values.clone()))
}
