//! Adding a command, and correcting one.

use super::{command_choice, commands_where, leader_fields};
use crate::ui::{
    app::play::{Intent, Then},
    form::Form,
    route::Screen,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Bounded, Rule,
    cwb::{self, Action, Command, Level, Profile},
};

pub fn edit_command(view: cwb::View, command: Option<&Command>) -> Page {
    let mut form = Form::draft(&command.map_or("add-command".to_owned(), |command| format!("command-{}", command.id)));
    let first_level = if view.armies().next().is_none() { Level::Army } else { Level::Corps };
    let mut profile = command.map_or(Profile::new(first_level, None), |command| command.profile.clone());
    profile.level = form.keyword("level", "Level", profile.level);

    let start = form.mark();
    let has_leader = profile.level.needs_leader() || {
        let default = if command.is_some() { profile.leader.is_some() } else { profile.level == Level::Army };
        form.toggle(
            "has-leader",
            if profile.level == Level::Army { "It has a commander" } else { "It has a leader" },
            default,
        )
    };
    profile.leader = has_leader.then(|| leader_fields(&mut form, "", "Leader", profile.leader.as_ref()));
    form.wrap_since(start, "stack");

    let start = form.mark();
    let parents = commands_where(view, |parent| {
        profile.level.fits_under(parent.profile.level) && Some(parent.id) != command.map(|command| command.id)
    });
    profile.parent = command_choice(&mut form, "parent", "Under", &parents, profile.parent).map(|parent| parent.id);
    form.wrap_since(start, "stack");

    profile.name = form
        .optional("name", "Name of the command (optional)", &profile.name, "Named after its leader", Keyboard::Text)
        .unwrap_or_default();
    profile.anti_initiative = form.stepped("anti", "Anti-initiative", profile.anti_initiative.get());
    form.add(explained(
        "0 or less, from the game's special rules. It holds back the initiative of all below him.",
        Rule::AntiInitiative,
    ));
    profile.on_map = form.toggle(
        "on-map",
        if profile.level == Level::Army { "Its HQ is on the map" } else { "On the map" },
        profile.on_map,
    );

    let Some(command) = command else {
        let add = form.send("Add command", Some(Action::AddCommand(profile).into()));
        return Page::sheet("Add command", form.finish(), add);
    };
    let remove = Intent::new(Action::RemoveCommand(command.id)).using(&form.inputs).then(Then::Open(Screen::Army));
    form.add(Button::new("Remove command").class("danger").taps(remove));
    let correct = form.send("Correct", Some(Action::CorrectCommand { command: command.id, profile }.into()));
    Page::sheet(&format!("Correct {}", command.profile.name), form.finish(), correct)
}
