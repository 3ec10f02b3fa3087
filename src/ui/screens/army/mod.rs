//! The Army screen, and the sheets of a CWB command.

mod command;
mod edit;
mod fields;
mod leader_loss;
mod roster;

pub use command::command;
pub use edit::edit_command;
pub use fields::{command_choice, command_choices, commands_where, leader_fields, no_commands};
pub use leader_loss::leader_loss;
pub use roster::roster;

use super::{Page, battle};
use crate::ui::{
    app::navigation::{link as link_of, link_to},
    route::Screen,
    widgets::*,
};
use adjutant::engine::{
    Bounded, Figure, Keyword,
    cwb::{self, Command},
    game::View,
};

use std::fmt::Write;

pub fn overview(view: View) -> Page {
    let body = nodes![
        view.cwb().map(chain_of_command),
        view.battle().map(|battle| battle::summary(view, battle)),
        list(nodes![entry(
            "Import or export a roster",
            "A file, or cells pasted from a spreadsheet",
            link_of(Screen::Roster)
        )]),
    ];
    let footer = row(nodes![
        view.battle().map(|_| Button::new("Add federations")
            .class(if view.cwb().is_some() { "" } else { "primary" })
            .opens(link_of(Screen::AddFederations))),
        view.cwb().map(|_| Button::primary("Add command").opens(link_of(Screen::AddCommand))),
    ]);
    Page::tab("Army", body, footer)
}

fn chain_of_command(view: cwb::View) -> Node {
    let line = |command: &Command| {
        let indent = ["", "indent-1", "indent-2", "indent-3"][view.superiors(command).count().min(3)];
        block(
            indent,
            entry(fields::command_label(command), particulars(view, command), link_to(Screen::Command, command.id)),
        )
    };
    let lines = list(each(view.commands(), line));
    let empty = lines
        .is_nothing()
        .then(|| hint("No commands yet. Add the army with its commander, then the corps or divisions under it."));
    section("Chain of command", nodes![lines, empty])
}

/// What there is to know of a command at a glance.
fn particulars(view: cwb::View, command: &Command) -> String {
    let profile = &command.profile;
    let mut facts =
        if *command.short_name() == profile.name { profile.level.label() } else { &profile.name }.to_owned();
    if profile.anti_initiative.get() != 0 {
        _ = write!(facts, " · anti-initiative {}", Figure::from(profile.anti_initiative.get()));
    }
    if !profile.on_map {
        facts += " · off the map";
    }
    for order in [view.accepted(command.id), view.delayed(command.id)].into_iter().flatten() {
        _ = write!(facts, " · #{} {}", order.number(), order.status());
    }
    facts
}
