//! The commander is shot at, and the army's checks if he falls.

use super::{army_choice, commander, federation_name, for_army};
use crate::ui::{
    app::{
        inputs::Inputs,
        navigation::{link as link_of, link_to},
        play::Intent,
    },
    form::Form,
    route::Screen,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Keyword, Percentile, Roll, Rule, Side,
    austerlitz::{Answer, ArmyAction, Battle, ChecklistLine},
    game::View,
};

pub fn shot_at(view: View, battle: &Battle, side: Side) -> Page {
    if battle.army(side).fallen().is_some() {
        return checks(view, battle, side, Node::default());
    }
    let mut form = Form::draft("shot-at");
    form.percentile_pad("roll", |roll| Intent::new(for_army(side, ArmyAction::ShotAt(roll))).with_result());
    let body = nodes![
        card(nodes![
            strong("1% chance that he is killed"),
            explained("Roll once each time that his federation is shot at. Only 00 kills.", Rule::ShotAt)
        ]),
        hint(commander::commander_line(battle, side)),
    ];
    Page::sheet("Shot at", body, form.take()).with_undo()
}

pub fn checklist(view: View, battle: &Battle) -> Page {
    let (choice, side) = army_choice(view, battle);
    checks(view, battle, side, choice)
}

fn checks(view: View, battle: &Battle, side: Side, choice: Node) -> Page {
    let army = battle.army(side);
    if army.fallen().is_none() {
        return Page::sheet(
            "Checks",
            nodes![
                choice,
                hint("This army's commander has not been killed."),
                link("Commander", link_of(Screen::Commander))
            ],
            Node::default(),
        )
        .with_undo();
    }
    let lines = battle.checklist(side);
    let owed = battle.checks_owed(side);
    let cwb_army = view.cwb().filter(|_| side == view.side()).and_then(|cwb| cwb.armies().next());
    let mut typed = Typed::default();
    let body = nodes![
        choice,
        explained(
            "Every federation that is not fleeing checks at −10%, with no bonus, and flees if it fails.",
            Rule::Death
        ),
        list(lines.iter().map(|line| check(side, line, &mut typed)).collect()),
        commander::morale(army, side),
        hint("If his death costs the army morale, add it here. It does not touch the checks above."),
        cwb_army.map(|army| Button::new("Log the CWB leader loss").opens(link_to(Screen::LeaderLoss, army.id))),
    ];
    let footer = match owed {
        0 => strong("All checks are made."),
        _ => spread(nodes![strong(format_args!("{owed} of {} to go", lines.len())), roll_the_rest(side, typed, owed)]),
    };
    Page::sheet("The commander is killed", body, footer).with_undo()
}

/// The rolls that the player has typed into the list and not yet entered.
#[derive(Default)]
struct Typed {
    taps: Vec<Intent>,
    first_bad: Option<Form>,
}

/// Enters the typed rolls first, so that the app rolls only for the empty lines.
fn roll_the_rest(side: Side, mut typed: Typed, owed: usize) -> Node {
    let button = Button::primary("Roll the rest");
    if let Some(form) = typed.first_bad {
        return form.lead_to_fault(button);
    }
    if typed.taps.len() < owed {
        typed.taps.push(Intent::new(for_army(side, ArmyAction::RollTheRest)));
    }
    button.does(move || typed.taps.iter().cloned().for_each(Intent::play))
}

fn check(side: Side, line: &ChecklistLine, typed: &mut Typed) -> Node {
    let number = line.federation.number;
    let name = strong(format_args!("{}: {}%", federation_name(line.federation), line.morale.chance));
    let working = block("sum", terms(&line.morale.working));
    if let Some(passed) = line.passed {
        let roll = line.roll.map_or(String::new(), |roll| format!("{roll}: "));
        return spread(nodes![
            name,
            if passed {
                span("badge good", format_args!("{roll}passed"))
            } else {
                span("badge warn", format_args!("{roll}flees"))
            }
        ]);
    }
    let draft = Inputs::draft(&format!("death-{}-{number}", side.key()));
    let answer = |answer| Intent::new(for_army(side, ArmyAction::AnswerDeathCheck(number, answer))).using(&draft);
    let mut form = Form::new(draft.clone());
    let roll: Option<Percentile> = form.optional(
        &format!("roll-{number}"),
        &format!("Roll of federation {number}"),
        "",
        "00–99",
        Keyboard::Digits,
    );
    let button = |label: &str| Button::new(label).named(&format!("{label}: federation {number}"));
    let entering = roll.map(|roll| answer(Answer::Roll(Roll::Entered(roll))));
    let buttons = match &entering {
        Some(tap) => button("Enter roll").class("accent").taps(tap.clone()),
        None => nodes![button("Pass").taps(answer(Answer::Passed)), button("Fail").taps(answer(Answer::Failed))],
    };
    let line = block("stack", nodes![name, working, block("spread unlabelled", nodes![form.take(), buttons])]);
    typed.taps.extend(entering);
    if !form.is_valid() {
        typed.first_bad.get_or_insert(form);
    }
    line
}
