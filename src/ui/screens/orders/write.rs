//! The order form. Sum, column, odds, cost and arrival change with every tap.

use super::clauses::clause_fields;
use crate::platform::params::Params;
use crate::ui::{
    app::{
        inputs::Inputs,
        navigation::{self, link as link_of, link_to, link_with},
        notice,
    },
    form::Form,
    route::Screen,
    screens::{
        Page,
        army::{command_choice, commands_where, no_commands},
        modifiers::other_modifiers,
        turn::hq_badge,
    },
    widgets::*,
};
use adjutant::engine::{
    Keyword, Rule,
    cwb::{self, Action, Command, CommandId, Distance, Draft, HqState, Kind, Method, Quote, Setting, Step, Target},
};

/// A link with this input opens the draft of an order sent again, so that a half-written one keeps.
const AGAIN: &str = "again";

pub fn order_draft() -> Inputs {
    Inputs::draft(if Inputs::Link.read().get(AGAIN).is_some() { AGAIN } else { "order" })
}

/// Opens the form of `army`, filled in with `values`.
pub fn write_again(army: CommandId, values: Params) {
    Inputs::draft(AGAIN).replace(values);
    navigation::go(&link_with(Screen::Write, army, &Params::default().with(AGAIN, 1)));
}

/// What the form holds.
pub struct Writing<'a> {
    pub draft: Draft,
    pub receiver: &'a Command,
    /// `None` while an aide's distance is missing or bad.
    pub distance: Option<Distance>,
}

/// `army` is the id of the army whose commander writes; else any command may be addressed.
pub fn write(view: cwb::View, army: &str) -> Page {
    let mut form = Form::new(order_draft());
    let is_late = view.step() != Some(Step::Orders);
    form.add(
        is_late
            .then(|| {
                block(
                    "banner",
                    text("This turn's orders have gone out. What you write here keeps until your next turn."),
                )
            })
            .into(),
    );
    let Some(writing) = order_fields(&mut form, view, army) else { return no_commands("Write order") };
    let live = match view.quote(&writing.draft) {
        Ok(quote) => quotation(view, &writing, &quote, army),
        Err(refusal) => nodes![objection(&refusal, refusal.rule()), link("Initiative", link_of(Screen::Initiative))],
    };
    let send = form.send("Send order", Some(Action::SendOrder(writing.draft).into()));
    Page::sheet("Write order", form.finish(), send).with_live(live)
}

pub fn order_fields<'a>(form: &mut Form, view: cwb::View<'a>, army: &str) -> Option<Writing<'a>> {
    let army = army.parse().ok();
    let receivers =
        commands_where(view, |command| !command.is_army() && army.is_none_or(|army| view.army_of(command).id == army));
    let receiver = command_choice(form, "to", "To", &receivers, None)?;
    let start = form.mark();
    let method = form.keyword("method", "Method", Method::Written);
    let kind = form.keyword("type", "Type", Kind::Simple);
    form.wrap_since(start, "stack labels-beside");
    let terms =
        "Complex means into ground that the enemy holds or covers. MP are movement points, counted on your map.";
    form.add(view.orders().next().is_none().then(|| explained(terms, Rule::Cost)).into());

    let start = form.mark();
    let distance = if method == Method::InPerson {
        form.add(explained("Both leaders must be in one hex. It arrives this turn.", Rule::Delivery));
        Some(Distance::default())
    } else {
        distance_field(form, view, receiver)
    };
    form.wrap_since(start, "stack");

    let mut draft = Draft::new(receiver.id, method, kind, distance.unwrap_or_default());
    draft.hq = hq_line(form, view, view.army_of(receiver));
    let example = if kind.is_complex() { "Give a route and a limit" } else { "Away from the enemy" };
    draft.text = form.optional("text", "Text (optional)", "", example, Keyboard::Prose).unwrap_or_default();
    draft.clauses = clause_fields(form, view, receiver.id, &[]);
    draft.modifiers = other_modifiers(form, "", &[Target::Value, Target::Delivery], &[]);
    Some(Writing { draft, receiver, distance })
}

/// Each receiver has his own, starting from the last aide's ride to him.
pub fn distance_field(form: &mut Form, view: cwb::View, receiver: &Command) -> Option<Distance> {
    let key = format!("mp-{}", receiver.id);
    let start = form.mark();
    let remembered = receiver.last_distance.map(|distance| distance.to_string()).unwrap_or_default();
    let distance: Option<Distance> = form.required(&key, "Distance in MP", &remembered, Keyboard::Decimal);
    let pace = view.charts().get(Setting::AidePace);
    let chip = |turns: i32| {
        let points = (turns * pace.value).to_string();
        let is_set = distance.is_some_and(|distance| distance.to_string() == points);
        Button::new(format_args!("≤{points}{}", house_mark(pace.house))).pressed(is_set).sets(
            &form.inputs,
            &key,
            &points,
        )
    };
    form.add(region("group", "chips", "Usual distances", each(1..=3, chip)));
    form.wrap_since(start, "distance");
    distance
}

/// Shows the HQ's state, with one tap to put it right. For an order written late, the player says
/// how the HQ stood.
fn hq_line(form: &mut Form, view: cwb::View, army: &Command) -> Option<HqState> {
    if !view.options().hq_rule.tracks_hq() || !army.profile.on_map {
        form.add(Node::default());
        return None;
    }
    if view.step() != Some(Step::Orders) {
        return Some(form.keyword("hq", "If it was written earlier, the HQ then was", army.hq_at_orders()));
    }
    let state = if army.hq.state == HqState::Moving { HqState::Stationary } else { HqState::Moving };
    let correct = Button::quiet(format_args!("Wrong? It is {}", state.key())).plays(Action::CorrectHq {
        army: army.id,
        state,
        hex: army.hq.hex.clone(),
    });
    form.add(spread(nodes![block("", hq_badge(view, army.hq.state)), correct]));
    None
}

fn quotation(view: cwb::View, writing: &Writing, quote: &Quote, army: &str) -> Node {
    let arrival = match writing.distance {
        None => "Give the distance for its arrival".to_owned(),
        Some(_) if quote.arrives == view.own_turn() => "Arrives this turn".to_owned(),
        Some(_) => format!("Arrives {}", quote.arrives.seen_from(view.now())),
    };
    let has_modifiers = quote.turns.terms().len() > 1 && writing.distance.is_some();
    let arrival = anchor(
        "term",
        link_to(Screen::Rule, Rule::Delivery.key()),
        span("strong", &(arrival + house_mark(quote.turns.figure().house))),
    );
    let cost = block(
        "sum",
        nodes![
            span("strong", format_args!("Cost {} of {}", quote.cost.figure(), quote.points.left)),
            block("sum bracketed", terms(&quote.cost))
        ],
    );
    nodes![
        acceptance_working(&quote.acceptance),
        cost,
        has_modifiers.then(|| sum_line("Turns", &quote.turns, "")),
        spread(nodes![
            arrival,
            Button::quiet("Compare ways").opens(link_with(Screen::Ways, army, &Inputs::Link.peek()))
        ]),
        // Once he has tapped Send order, the notice says the same.
        quote.affordable().err().filter(|_| !notice::is_shown()).map(|refusal| objection(&refusal, refusal.rule())),
    ]
}
