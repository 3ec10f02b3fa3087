//! An army's commanders, his post, and the army's morale.

use super::{army_choice, chosen_army, for_army};
use crate::ui::{
    app::{
        navigation::{link as link_of, link_to},
        play::{Intent, Then},
    },
    form::Form,
    route::Screen,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Bounded, Keyword, Rule, Side,
    austerlitz::{Army, ArmyAction, Battle, Commander, MoraleLost, NextStep, Post},
    counted,
    game::View,
};

/// Who leads, where he is, and what he achieves.
pub fn commander_line(battle: &Battle, side: Side) -> String {
    let army = battle.army(side);
    let (commander, federation) = match army.in_the_field() {
        Ok(found) => found,
        Err(refusal) => return refusal.to_string(),
    };
    let effect = battle.area(side).map_or("no bonus while it is not steady on the field".to_owned(), |area| {
        let friends = army.friends_with_bonus(Some(area));
        format!("reach {}, and {} with his +1", area.reach(), counted(friends, "friend"))
    });
    format!("{}, ComC {}, with federation {}: {effect}", name(commander), commander.comc, federation.number)
}

/// A button to whatever the commander's rules are waiting for.
pub fn prompt(battle: &Battle, side: Side) -> Option<Node> {
    let (label, screen) = match battle.next_step(side)? {
        NextStep::DeathChecks => (format!("Checks owed: {}", battle.checks_owed(side)), Screen::Checklist),
        NextStep::RollGain => ("Roll for his gain".to_owned(), Screen::BattleEnd),
        NextStep::AddFederations => ("Add federations".to_owned(), Screen::AddFederations),
        NextStep::BreakTie => ("Choose who leads".to_owned(), Screen::Commander),
        _ => ("Set the commander".to_owned(), Screen::Commander),
    };
    Some(Button::new(&label).class("accent").opens(link_of(screen)))
}

pub fn commander(view: View, battle: &Battle) -> Page {
    let (choice, side) = army_choice(view, battle);
    let army = battle.army(side);
    let body = nodes![
        choice,
        strong(commander_line(battle, side)),
        commanders(battle, side),
        if army.fallen().is_some() {
            list(nodes![entry("Checks after his death", "One for each federation", link_of(Screen::Checklist))])
        } else {
            post(army, side)
        },
        morale(army, side),
        description(army, side),
    ];
    let shot_at =
        army.in_the_field().ok().map(|_| Button::primary("Shot at").opens(link_to(Screen::ShotAt, side.key())));
    Page::sheet("Commander", body, shot_at.into()).with_undo()
}

/// `item` is his position, or empty for a new one.
pub fn edit_commander(view: View, battle: &Battle, item: &str) -> Option<Page> {
    let side = chosen_army(view);
    let known = match item {
        "" => None,
        index => {
            Some(index.parse().ok().and_then(|index: usize| Some((index, battle.army(side).commanders.get(index)?)))?)
        }
    };
    let mut form = Form::draft(&format!("commander-{}-{item}", side.key()));
    let name = form
        .optional("name", "Name (optional)", known.map_or("", |(_, commander)| &commander.name), "", Keyboard::Text)
        .unwrap_or_default();
    let comc =
        form.stepped("comc", "ComC (command capability)", known.map_or(10, |(_, commander)| commander.comc.get()));
    form.add(explained(
        "From 1 to 20. The highest in the army leads, and reaches a quarter of it in cells.",
        Rule::Commander,
    ));
    let commander = Commander { name, comc };
    let (title, action) = match known {
        Some((index, _)) => {
            let remove = Intent::new(for_army(side, ArmyAction::RemoveCommander(index)))
                .using(&form.inputs)
                .then(Then::CloseSheet);
            form.add(Button::new("Remove commander").class("danger").taps(remove));
            ("Correct", ArmyAction::CorrectCommander(index, commander))
        }
        None => ("Add commander", ArmyAction::AddCommander(commander)),
    };
    let send = form.send(title, Some(for_army(side, action)));
    Some(Page::sheet(title, form.finish(), send))
}

fn name(commander: &Commander) -> &str {
    if commander.name.is_empty() { "Commander" } else { &commander.name }
}

fn commanders(battle: &Battle, side: Side) -> Node {
    let army = battle.army(side);
    let leader = army.leader().ok();
    let line = |(index, commander): (usize, &Commander)| {
        let role = if army.fallen() == Some(index) {
            " · killed"
        } else if leader == Some(index) {
            " · leads"
        } else {
            ""
        };
        let may_lead = leader != Some(index) && battle.may_lead(side, index).is_ok();
        let lead = may_lead.then(|| {
            Button::new("Leads")
                .named(&format!("{} leads", name(commander)))
                .plays(for_army(side, ArmyAction::BreakTie(index)))
        });
        spread(nodes![
            entry(
                name(commander),
                format_args!("ComC {}{role}", commander.comc),
                link_to(Screen::EditCommander, index)
            ),
            lead
        ])
    };
    section(
        "Commanders",
        nodes![
            list(army.commanders.iter().enumerate().map(line).collect()),
            Button::new("Add commander").opens(link_of(Screen::EditCommander))
        ],
    )
}

fn post(army: &Army, side: Side) -> Node {
    let mut joining = Form::draft(&format!("post-{}", side.key()));
    if army.leader().is_ok() {
        let number = joining.required("number", "Federation that he joins", "", Keyboard::Digits);
        joining.add(joining.submit(
            Button::new("Join"),
            number.map(|number| Intent::new(for_army(side, ArmyAction::Post(Post::With(number))))),
        ));
        joining.wrap_since(0, "spread ends");
        joining.add(link("Best place for the commander", link_of(Screen::Federations) + "?order=best"));
    }
    let mut absence = Form::draft(&format!("absence-{}", side.key()));
    let entered = if let Some(Post::Absent(loss)) = army.post { loss.to_string() } else { String::new() };
    let loss = percent_field(&mut absence, "loss", "Or absent: morale that it costs, %", &entered);
    absence.add(absence.submit(
        Button::new("Absent"),
        loss.map(|loss| Intent::new(for_army(side, ArmyAction::Post(Post::Absent(loss))))),
    ));
    absence.wrap_since(0, "spread ends");
    absence.add(explained(
        "An army that fights without a commander loses morale. Take the amount from your rulebook.",
        Rule::Absent,
    ));
    section("His post", nodes![joining.take(), absence.take()])
}

pub fn morale(army: &Army, side: Side) -> Node {
    let mut form = Form::draft(&format!("morale-{}", side.key()));
    let lost = percent_field(&mut form, "lost", "Morale lost in all, %", &army.morale_lost.to_string());
    form.add(
        form.submit(
            Button::new("Set morale"),
            lost.map(|lost| Intent::new(for_army(side, ArmyAction::SetMorale(lost)))),
        ),
    );
    form.wrap_since(0, "spread ends");
    section(
        "The army's morale",
        nodes![form.take(), explained("0 for a fresh army. The more is lost, the harder each check.", Rule::Morale)],
    )
}

fn description(army: &Army, side: Side) -> Node {
    let mut form = Form::draft(&format!("describe-{}", side.key()));
    let name = form.optional("name", "Name", &army.name, "", Keyboard::Text).unwrap_or_default();
    let facing = form.keyword("front", "Its front", army.facing);
    let save = form.submit(
        Button::new("Save name and front"),
        Some(Intent::new(for_army(side, ArmyAction::Describe { name, facing }))),
    );
    section("The army", nodes![form.take(), save])
}

fn percent_field(form: &mut Form, key: &str, label: &str, default: &str) -> Option<MoraleLost> {
    let mut lost = None;
    form.typed(key, label, default, "", Keyboard::Digits, |text| {
        text.trim_end_matches([' ', '%']).parse().map(|typed| lost = Some(typed))
    });
    lost
}
