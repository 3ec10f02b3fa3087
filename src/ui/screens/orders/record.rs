//! Recording an order that exists already, and correcting one of the log.

use super::clauses::{clause_fields, clause_questions};
use crate::ui::{
    form::Form,
    screens::{
        Page,
        army::{command_choices, commands_where, no_commands},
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
    let mut choices = command_choices(&[], &receivers);
    let mut ids: Vec<_> = receivers.iter().map(|command| command.id).collect();
    if let Some(order) = order.filter(|order| !ids.contains(&order.receiver())) {
        choices.add(order.receiver(), format_args!("{} (removed)", order.dispatch.receiver));
        ids.push(order.receiver());
    }
    if ids.is_empty() {
        return no_commands(&title);
    }
    let usual = ids.iter().position(|id| Some(*id) == order.map(Order::receiver)).unwrap_or(0);
    let receiver = ids[form.choice("to", "To", &choices, usual)];

    let blank = Draft::new(receiver, Method::Written, Kind::Simple, Distance::default());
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
        due = time_fields(
            &mut form,
            view,
            label,
            order.map_or(view.own_turn(), |order| view.next_roll_if(order, status)),
        );
    }
    if status == Status::UnderWay && view.options().hq_rule.tracks_hq() {
        draft.hq = Some(form.keyword("hq", "HQ when it was written", draft.hq.unwrap_or_default()));
    }
    form.wrap_since(start, "stack");

    draft.receiver = receiver;
    draft.kind = form.keyword("type", "Type", draft.kind);
    draft.method = form.keyword("method", "Method", draft.method);
    draft.text = form.optional("text", "Text (optional)", &draft.text, "", Keyboard::Prose).unwrap_or_default();
    let mut clauses = clause_fields(&mut form, view, receiver, &draft.clauses);
    // Those for a division that has since left the corps are not on the form.
    draft.clauses.retain(|clause| view.goal_takers(receiver).all(|below| below.id != clause.division));
    draft.clauses.append(&mut clauses);
    if let Some(old) = order.map(|order| &order.dispatch.draft.clauses) {
        draft
            .clauses
            .sort_by_key(|clause| old.iter().position(|known| known.division == clause.division).unwrap_or(old.len()));
    }
    let start = form.mark();
    let out_of_radius = match order {
        Some(order) if status == Status::Accepted && !order.was_ever_accepted() => {
            clause_questions(&mut form, "radius-", view, &draft.clauses)
        }
        _ => Vec::new(),
    };
    form.wrap_since(start, "stack");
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
