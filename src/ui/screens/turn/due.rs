//! The rolls that are owed, each with its working and its dice.

use crate::ui::{
    app::{inputs::Inputs, navigation::link_to, play::Intent},
    form::Form,
    route::Screen,
    screens::{modifiers::other_modifiers, orders::clause_questions},
    widgets::*,
};
use adjutant::engine::{
    Rule, counted,
    cwb::{self, Action, Owed, Step, Target},
};

/// More than this are made one after another anyway.
const MOST_LISTED: usize = 12;

/// The next roll, for the foot of the screen: its working, and its dice. The player may pick any
/// that the rules take at the same point.
pub fn next_roll(view: cwb::View) -> Option<(Node, Node)> {
    Some(roll(view, &chosen(&view.owed())?))
}

/// After a jump of the clock: how many rolls it has left owed, and two ways past them.
pub fn missed_rolls(view: cwb::View) -> Node {
    let count = view.missed_rolls();
    let ways = row(nodes![
        Button::new("Waive them").plays(Action::WaiveMissed),
        Button::new("Roll the rest").class("accent").plays(Action::RollMissed)
    ]);
    (count > 0)
        .then(|| {
            card(nodes![
                strong(format_args!("Up to {} owed from the turns passed over.", counted(count, "roll"))),
                ways,
                rule_link(Rule::MissedRolls)
            ])
        })
        .into()
}

pub fn later_rolls(view: cwb::View) -> Node {
    let owed = view.owed();
    let Some(next) = chosen(&owed) else { return Node::default() };
    let line = |later: &Owed| {
        let (number, name) = (later.order.number(), later.command.short_name());
        let when = format!("{} roll of {}", later.step, later.turn.seen_from(view.now()));
        let pick = later.is_ready.then(|| {
            Button::new("Roll next").named(&format!("Roll next: #{number} {name}")).sets(
                &choice(),
                "order",
                &number.to_string(),
            )
        });
        spread(nodes![entry(format_args!("#{number} {name}"), &when, link_to(Screen::Order, number)), pick])
    };
    list_section("Also due", owed.iter().filter(|later| **later != next).take(MOST_LISTED).map(line).collect())
}

fn choice() -> Inputs {
    Inputs::draft("next-roll")
}

fn chosen<'a>(owed: &[Owed<'a>]) -> Option<Owed<'a>> {
    let (first, picked) = (owed.first()?, choice().read().get("order").and_then(|number| number.parse().ok()));
    Some(*owed.iter().find(|roll| Some(roll.order.number()) == picked && roll.is_ready).unwrap_or(first))
}

fn roll<'a>(view: cwb::View<'a>, owed: &Owed<'a>) -> (Node, Node) {
    let (order, name) = (owed.order.number(), owed.command.short_name());
    let mut form = Form::draft(&format!("roll-{order}"));
    let prefix = format!("roll-{order}-");
    let draft = form.inputs.clone();
    let (title, working, pad);
    match owed.step {
        Step::Stoppage => {
            let command = owed.command.id;
            let modifiers = other_modifiers(&mut form, &prefix, &[Target::StoppageDice], &[]);
            title = format!("{name}: attack stoppage");
            working = nodes![
                stoppage_working(&view.stoppage(owed.command, &modifiers)),
                link("Wrecked divisions, or not under fire?", link_to(Screen::Command, command))
            ];
            pad = dice_pad(&title, |roll| {
                Intent::new(Action::RollStoppage { command, roll, modifiers: modifiers.clone() }).using(&draft)
            });
        }
        Step::Delay => {
            let out_of_radius = clause_questions(&mut form, &prefix, view, &owed.order.dispatch.draft.clauses);
            let faces = owed
                .order
                .status()
                .accepted_up_to()
                .filter(|highest| *highest > 1)
                .map_or("1".to_owned(), |highest| format!("1–{highest}"));
            title = format!("#{order} {name}, {}: accepted on {faces}", owed.order.status());
            working = explained("Delayed. One die each turn.", Rule::Delay);
            pad = dice_pad(&title, |roll| {
                Intent::new(Action::RollDelay { order, roll, out_of_radius: out_of_radius.clone() }).using(&draft)
            });
        }
        _ => {
            let out_of_radius = clause_questions(&mut form, &prefix, view, &owed.order.dispatch.draft.clauses);
            let modifiers = other_modifiers(&mut form, &prefix, &[Target::Value], &[]);
            title = format!("#{order} {name}: acceptance");
            working = view.acceptance(owed.order, &modifiers).ok().as_ref().map(acceptance_working).into();
            let action = |roll| Action::RollAcceptance {
                order,
                roll,
                modifiers: modifiers.clone(),
                out_of_radius: out_of_radius.clone(),
            };
            pad = dice_pad(&title, |roll| Intent::new(action(roll)).using(&draft));
        }
    }
    let when = if owed.turn == view.now() {
        "Due now".to_owned()
    } else {
        format!("Owed from {}", owed.turn.seen_from(view.now()))
    };
    let when = span("badge warn", &when);
    let title = anchor("strong", link_to(Screen::Order, order), title.into());
    let pad = form.if_valid(pad);
    (nodes![spread(nodes![title, when]), working, form.take()], pad)
}
