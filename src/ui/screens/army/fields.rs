//! Fields about commands and leaders that several forms share.

use crate::ui::{app::navigation, form::Form, route::Screen, screens::Page, widgets::*};
use adjutant::engine::{
    Bounded,
    cwb::{Command, CommandId, Leader},
};

/// `Forrest 4`, as players say it.
pub fn command_label(command: &Command) -> String {
    match &command.profile.leader {
        Some(leader) => format!("{} {}", command.short_name(), leader.rating),
        None => command.short_name().to_string(),
    }
}

pub fn command_options(commands: &[&Command]) -> Vec<(String, String)> {
    commands.iter().map(|command| (command.id.to_string(), command_label(command))).collect()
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
    Some(commands[form.choice(key, label, &command_options(commands), default)])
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
