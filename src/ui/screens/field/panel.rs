//! The controls under the picture.

use super::{
    Showing, stage,
    taps::{self, Tool},
};
use crate::ui::{
    app::{
        inputs::Inputs,
        navigation::{link as link_of, link_to},
    },
    form::Form,
    route::Screen,
    screens::battle::{self, Picked},
    widgets::*,
};
use adjutant::engine::{
    Bounded, Keyword,
    austerlitz::{Altitude, Brush, Terrain},
    game::View,
};

/// How many of the best places are listed here; the list has them all.
const BEST_SHOWN: usize = 2;

pub fn panel(view: View, showing: &Showing, mut form: Form) -> Node {
    match (showing.tool, showing.picked, showing.pending) {
        (Tool::Move, Some(picked), Some(to)) => battle::hq_question(&form, picked, to),
        (Tool::Move, Some(picked), None) => {
            battle::move_fields(&mut form, view, picked, "Tap a cell, or type x/y");
            nodes![
                picked_heading(picked, &form.inputs),
                block("unlabelled", form.take()),
                battle::federation_actions(picked)
            ]
        }
        (Tool::Move, ..) => nodes![situation(showing), tools(showing.tool)],
        (Tool::Paint(brush), ..) => nodes![brushes(brush), tools(showing.tool)],
        (Tool::BestPlace, ..) => nodes![best_places(showing, &form.inputs), tools(showing.tool)],
    }
}

fn tools(tool: Tool) -> Node {
    let chip = |button: Button, key: &'static str, is_held: bool| {
        button.pressed(is_held).does(move || {
            taps::selection().clear();
            taps::toolbox().set("tool", key);
        })
    };
    let chips = nodes![
        chip(Button::new("Troops"), "move", tool == Tool::Move),
        chip(Button::new("Terrain"), "paint", matches!(tool, Tool::Paint(_))),
        chip(Button::new("Best place").named("Best place for the commander"), "best", tool == Tool::BestPlace),
        Button::new("List").opens(link_of(Screen::Federations)),
    ];
    region("group", "chips", "Tool", chips)
}

fn picked_heading(picked: Picked, selection: &Inputs) -> Node {
    let facts = format!("{}. {}", battle::federation_facts(picked.federation), picked.standing());
    let about = entry(battle::federation_name(picked.federation), &facts, link_to(Screen::Federation, picked.key()));
    spread(nodes![about, Button::symbol(Icon::Close, "Put it down").clears(selection)])
}

/// The chosen army at a glance, and what to do next.
fn situation(showing: &Showing) -> Node {
    let Showing { battle, side, .. } = *showing;
    let army = battle.army(side);
    let (next, prompt) = match battle.next_to_place(side) {
        Some(number) => (format!("Tap a cell to place federation {number}."), None),
        None if army.federations.is_empty() => ("No federations yet.".to_owned(), battle::prompt(battle, side)),
        None => ("Tap a piece, then a cell.".to_owned(), battle::prompt(battle, side)),
    };
    let switch = Button::quiet(&army.name)
        .icon(Icon::Down)
        .named(&format!("{}: switch to {}", army.name, battle.army(side.other()).name))
        .does(move || {
            Inputs::draft("army").set("army", side.other().key());
            stage::fit_soon();
        });
    nodes![
        spread(nodes![span("strong", &next), switch]),
        prompt.unwrap_or_else(|| anchor(
            "link caption",
            link_of(Screen::Commander),
            battle::commander_line(battle, side).into()
        ))
    ]
}

fn brushes(held: Brush) -> Node {
    let mut brushes = Choices::default();
    Terrain::ALL.iter().for_each(|terrain| brushes.add(terrain.key(), terrain));
    for altitude in Altitude::BOUNDS.min..=Altitude::BOUNDS.max {
        brushes.add(altitude, format_args!("Altitude {altitude}"));
    }
    let key = match held {
        Brush::Terrain(terrain) => terrain.key().to_owned(),
        Brush::Altitude(altitude) => altitude.to_string(),
    };
    let help = paragraph(
        "hint",
        nodes![
            "Drag to paint; two fingers pan. Woods, villages and higher ground block sight. ",
            link("Field settings", link_of(Screen::FieldSettings))
        ],
    );
    let chip = |terrain: Terrain| {
        Button::new(terrain.label()).pressed(terrain.key() == key).sets(&taps::toolbox(), "brush", terrain.key())
    };
    let usual =
        region("group", "chips", "Usual brushes", each([Terrain::Wood, Terrain::Village, Terrain::Clear], chip));
    nodes![help, block("brushes", nodes![usual, select(&taps::toolbox(), "brush", "Brush", &brushes, &key)])]
}

fn best_places(showing: &Showing, selection: &Inputs) -> Node {
    if let Err(refusal) = showing.battle.army(showing.side).leader() {
        return nodes![objection(&refusal, refusal.rule()), battle::prompt(showing.battle, showing.side)];
    }
    let mut listed: Vec<_> = showing.ranking.iter().take(BEST_SHOWN).copied().collect();
    let previewed = showing
        .picked
        .and_then(|picked| showing.ranking.iter().find(|candidate| candidate.federation == picked.federation));
    if let Some(previewed) = previewed.filter(|candidate| !listed.contains(candidate)) {
        listed[BEST_SHOWN - 1] = *previewed;
    }
    let all = link("All", link_of(Screen::Federations) + "?order=best");
    nodes![
        spread(nodes![span("hint", "Tap a federation to preview his area."), all]),
        battle::ranking(showing.battle, showing.side, &listed, Some(selection))
    ]
}
