//! Recording an order that exists already, and correcting one of the log.

use super::{
    clauses::{ClauseFields, Clauses},
    fields::DistanceInput,
};
use crate::ui::{
    form::{Chips, Choice, Form, Keyboard, StartOver, TextBox},
    parts::{
        clock::{TimeFields, TimeInputs},
        commands::{self},
        goals::{RadiusFields, RadiusQuestions},
        modifiers::{ModifierFields, OtherModifiers},
        options,
        page::{Foot, Page},
        with_commands::WithCommands,
    },
    state::{Intent, use_game},
    widgets::{Button, Hint},
};
use adjutant::engine::{
    Keyword, OrderText,
    cwb::{
        self, Action, CommandId, Distance, Draft, HqState, Kind, Method, Order, OrderNumber, Origin, Progress, Status,
        Target,
    },
};
use leptos::prelude::*;

const MODIFIED: &[Target] = &[Target::Value, Target::Column];
const RECORDING: &str = "Record existing order";

/// With a `number`, corrects that order.
#[component]
pub fn RecordOrder(number: Option<OrderNumber>) -> impl IntoView {
    match number {
        Some(_) => view! { <RecordForm number /> }.into_any(),
        None => view! {
            <WithCommands title=RECORDING test=|_, command| !command.is_army()>
                <RecordForm number />
            </WithCommands>
        }
        .into_any(),
    }
}

#[component]
fn RecordForm(number: Option<OrderNumber>) -> impl IntoView {
    let game = use_game();
    let title = number.map_or(RECORDING.to_owned(), |number| format!("Correct order #{number}"));
    let order = Memo::new(move |_| game.cwb(|view| view.order(number?).cloned()));
    let written = Memo::new(move |_| order.get().map(|order| order.dispatch.draft));
    let receivers = Signal::derive(move || game.cwb(|view| receivers(view, order.read().as_ref())));
    let (form, to) = match number {
        Some(_) => {
            // Its number goes to another order if it is undone.
            let form = Form::draft(&title).about(move || order.get().map(identity).unwrap_or_default()).editing();
            let receiver = move || written.get().map(|it| it.receiver.to_string()).unwrap_or_default();
            (form, form.choice::<CommandId>("to", receivers, receiver))
        }
        None => Form::draft_for_each(&title, "to", receivers),
    };
    let statuses = Status::ALL.iter().filter(|status| status.is_open() || number.is_some());
    let statuses: Vec<_> = statuses.map(|status| Choice::new(status.key(), status)).collect();
    let status = form.choice::<Status>("status", statuses.into(), move || {
        order.get().map_or(Status::Accepted, |it| it.status()).key()
    });
    let hq = form.keyword::<HqState>("hq", move || written.get().and_then(|it| it.hq).unwrap_or_default().key());
    let kind = form.keyword_of::<Kind>("type", options::kinds(written.get().map(|it| it.kind)), move || {
        written.get().map_or(Kind::Simple, |it| it.kind).key()
    });
    let method = form.keyword::<Method>("method", move || written.get().map_or(Method::Written, |it| it.method).key());
    let text = form.field::<OrderText>("text", move || written.get().map(|it| it.text.to_string()).unwrap_or_default());
    let clauses =
        ClauseFields::new(form, to, Signal::derive(move || written.get().map(|it| it.clauses).unwrap_or_default()));
    let kept_modifiers = Signal::derive(move || written.get().map(|it| it.modifiers).unwrap_or_default());
    let modifiers = ModifierFields::keeping(form, "", MODIFIED, kept_modifiers);
    let taking_goals = Memo::new(move |_| {
        let is_first_acceptance = status.get().is_some_and(Status::implies_acceptance)
            && order.get().is_some_and(|it| !it.was_ever_accepted());
        clauses.get().filter(|_| is_first_acceptance).into_iter().flatten().map(|clause| clause.division).collect()
    });
    let radius = RadiusFields::new(form, "radius-", taking_goals);

    // Another receiver is another ride, which only the player can count.
    let ride = move || match written.get() {
        Some(it) if Some(it.receiver) == to.get() && it.method != Method::InPerson => it.distance.to_string(),
        _ => game.cwb(|view| Some(view.command(to.get()?)?.last_distance?.to_string())).unwrap_or_default(),
    };
    let distance = form.field::<Distance>("mp", ride);
    let asks_distance = move || {
        let was_sent = order.read().as_ref().is_some_and(|it| it.dispatch.origin == Origin::Sent);
        was_sent && status.get() == Some(Status::UnderWay) && method.get() != Some(Method::InPerson)
    };
    let awaits_roll = move || status.get().is_some_and(Status::awaits_roll);
    let asks_hq = move || status.get() == Some(Status::UnderWay) && game.cwb(|view| view.options().hq_rule.tracks_hq());
    let outline = move || {
        let (receiver, method, kind) = (to.get()?, method.get()?, kind.get()?);
        let mut draft = written.get().unwrap_or(Draft::new(receiver, method, kind, Distance::default()));
        (draft.receiver, draft.method, draft.kind) = (receiver, method, kind);
        draft.distance = if asks_distance() { distance.get()? } else { draft.distance };
        draft.hq = if asks_hq() { hq.get() } else { draft.hq };
        draft.modifiers.retain(|modifier| !MODIFIED.contains(&modifier.target));
        draft.modifiers.extend(modifiers.get()?);
        Some(draft)
    };
    let next_roll = Memo::new(move |_| {
        game.cwb(|view| match order.get() {
            Some(order) => Some(view.next_roll_if(&order, &outline().or(written.get())?, status.get()?)),
            None => Some(view.own_turn()),
        })
    });
    let due = TimeFields::new(form, next_roll.into());
    let action = move || {
        let mut draft = outline()?;
        (draft.text, draft.clauses) = (text.get()?, clauses.get()?);
        let due = if awaits_roll() { due.get() } else { order.get().map(|it| it.progress.due).or(next_roll.get()) };
        let progress = Progress { status: status.get()?, due: due? };
        Some(match number {
            Some(order) => {
                Action::CorrectOrder { order, draft, progress, out_of_radius: radius.out_of_radius(), is_latest: false }
            }
            None => Action::RecordOrder { draft, progress },
        })
    };
    let (purpose, send) = match number {
        Some(_) => ("It counts as if it had been rolled so. No later roll is worked out again.", "Correct"),
        None => ("For scenario orders, reinforcements and a game begun on paper. It costs nothing.", "Record order"),
    };
    view! {
        <Page title>
            <Hint text=purpose />
            <Chips input=to label="To" />
            <Chips input=status label="Status" />
            <Show when=awaits_roll>
                <TimeInputs
                    fields=due
                    label=move || {
                        if status.get().is_some_and(Status::is_delayed) { "Next delay roll" } else { "Arrival" }
                    }
                />
            </Show>
            <Show when=asks_hq>
                <Chips input=hq label="HQ when it was written" />
            </Show>
            <div class="labels-beside">
                <Chips input=method label="Method" />
                <Chips input=kind label="Type" />
            </div>
            <Show when=asks_distance>
                <DistanceInput input=distance />
            </Show>
            <TextBox input=text label="Text (optional)" keyboard=Keyboard::Prose />
            <Clauses fields=clauses />
            <RadiusQuestions fields=radius />
            <OtherModifiers fields=modifiers />
            <StartOver form />
            <Foot slot>
                <Button
                    class="primary"
                    label=send
                    on_press=move || form.submit(action().map(|action| Intent::closing(action).with_result()))
                />
            </Foot>
        </Page>
    }
}

fn identity(order: Order) -> String {
    format!("{} {} {}", order.dispatch.sent, order.dispatch.origin.key(), order.receiver())
}

fn receivers(view: cwb::View, order: Option<&Order>) -> Vec<Choice> {
    let moved = order.filter(|it| it.dispatch.draft.hq_to.is_some()).and_then(|it| view.command(it.receiver()));
    if let Some(army) = moved {
        return vec![Choice::new(army.id, view.addressee(army))];
    }
    let mut choices = commands::choices(view, |command| !command.is_army());
    let orphan = order.filter(|order| view.command(order.receiver()).is_none());
    choices.extend(orphan.map(|order| Choice::new(order.receiver(), format!("{} (removed)", order.dispatch.receiver))));
    choices
}
