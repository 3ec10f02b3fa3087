//! Fields about commands and leaders that several forms share.

use crate::ui::{app::navigation, form::Form, route::Screen, screens::Page, widgets::*};
use adjutant::engine::{
    Bounded,
    cwb::{self, Command, CommandId, Leader},
};

/// `Forrest 4`, as players say it.
pub fn command_label(command: &Command) -> String {
    match &command.profile.leader {
        Some(leader) => format!("{} {}", command.short_name(), leader.rating),
        None => command.short_name().to_string(),
    }
}

/// The `fixed` choices, then one for each command.
pub fn command_choices(fixed: &[(&str, &str)], commands: &[&Command]) -> Choices {
    let mut choices = Choices::of(fixed);
    commands.iter().for_each(|command| choices.add(command.id, command_label(command)));
    choices
}

/// The side's commands that pass `test`, in the order of the chain of command.
pub fn commands_where<'a>(view: cwb::View<'a>, test: impl Fn(&Command) -> bool) -> Vec<&'a Command> {
    let mut commands = view.commands();
    commands.retain(|command| test(command));
    commands
}

/// `None` only if there are no `commands`.
pub fn command_choice<'a>(
    form: &mut Form,
    key: &str,
    label: &str,
    commands: &[&'a Command],
    default: Option<CommandId>,
) -> Option<&'a Command> {
    let default = commands.iter().position(|command| Some(command.id) == default).unwrap_or(0);
    commands.first()?;
    Some(commands[form.choice(key, label, &command_choices(&[], commands), default)])
}

pub fn leader_fields(form: &mut Form, prefix: &str, label: &str, current: Option<&Leader>) -> Leader {
    let name = form.optional(
        &format!("{prefix}leader"),
        label,
        current.map_or("", |leader| &leader.name),
        "Name",
        Keyboard::Text,
    );
    let rating = form.small(
        &format!("{prefix}rating"),
        &format!("{label}'s rating"),
        current.map_or(2, |leader| leader.rating.get()),
    );
    Leader { name: name.unwrap_or_default(), rating }
}

pub fn no_commands(title: &str) -> Page {
    let why = card(nodes![strong("There is no command for this yet."), hint("Add a corps or a division first.")]);
    Page::sheet(title, why, Button::primary("Add command").opens(navigation::link(Screen::AddCommand)))
}
