//! Recording an order that exists already, and correcting one of the log.

use super::clause_questions;
use crate::ui::{
    form::Form,
    screens::{
        Page,
        army::{command_choice, commands_where, no_commands},
        modifiers::other_modifiers,
        turn::time_fields,
    },
    widgets::*,
};
use adjutant::engine::{
    Keyword,
    cwb::{self, Action, Distance, Draft, Kind, Method, Order, Progress, Status, Target},
};

pub fn record(view: cwb::View, order: Option<&Order>) -> Page {
    let title = order.map_or("Record existing order".to_owned(), |order| format!("Correct order #{}", order.number()));
    let mut form = Form::draft(&title);
    form.hint(match order {
        Some(_) => "The correction is marked in the history. No later roll is worked out again.",
        None => "For scenario orders, reinforcements and a game begun on paper. It costs nothing.",
    });
    let receivers = commands_where(view, |command| !command.is_army());
    let Some(receiver) = command_choice(&mut form, "to", "To", &receivers, order.map(Order::receiver)) else {
        return no_commands(&title);
    };

    let blank = Draft::new(receiver.id, Method::Written, Kind::Simple, Distance::default());
    let mut draft = order.map_or(blank, |order| order.dispatch.draft.clone());
    let was = order.map_or(Progress { status: Status::Accepted, due: view.own_turn() }, |order| order.progress);
    let mut choices = Choices::default();
    for status in Status::ALL.iter().take_while(|status| status.is_open() || order.is_some()) {
        choices.add(status.key(), status);
    }
    let status = Status::ALL[form.choice("status", "Status", &choices, was.status.index())];

    let start = form.mark();
    let mut due = Some(was.due);
    if status.awaits_roll() {
        let label = if status.is_delayed() { "Next delay roll" } else { "Arrival" };
        due = time_fields(&mut form, view, label, if was.status.awaits_roll() { was.due } else { view.own_turn() });
    }
    if status == Status::UnderWay && view.options().hq_rule.tracks_hq() {
        draft.hq = Some(form.keyword("hq", "HQ when it was written", draft.hq.unwrap_or_default()));
    }
    let out_of_radius = match order {
        Some(order) if status == Status::Accepted && !order.was_ever_accepted() => {
            clause_questions(&mut form, "radius-", view, order)
        }
        _ => Vec::new(),
    };
    form.wrap_since(start, "stack");

    draft.receiver = receiver.id;
    draft.kind = form.keyword("type", "Type", draft.kind);
    draft.method = form.keyword("method", "Method", draft.method);
    draft.text = form.optional("text", "Text (optional)", &draft.text, "", Keyboard::Prose).unwrap_or_default();
    let values = other_modifiers(&mut form, "", &[Target::Value], &draft.modifiers);
    draft.modifiers.retain(|modifier| modifier.target != Target::Value);
    draft.modifiers.extend(values);

    let action = due.map(|due| Progress { status, due }).map(|progress| match order {
        Some(order) => Action::CorrectOrder { order: order.number(), draft, progress, out_of_radius },
        None => Action::RecordOrder { draft, progress },
    });
    let send = form.send(if order.is_some() { "Correct" } else { "Record order" }, action.map(Into::into));
    Page::sheet(&title, form.finish(), send)
}
