//! How a CWB command is named, shown and picked.

use crate::ui::{form::Choice, state::Session};
use adjutant::engine::{
    Keyword,
    cwb::{self, Command, CommandId},
};

/// `Forrest 4`, as players say it.
pub fn label(view: cwb::View, command: &Command) -> String {
    let name = view.called(command);
    match command.profile.rating_in_words() {
        Some(rating) if name.ends_with(char::is_numeric) => format!("{name}, rating {rating}"),
        Some(rating) => format!("{name} {rating}"),
        None => name,
    }
}

/// What the command goes by; empty once it is gone.
pub fn called(game: Session, id: CommandId) -> String {
    game.cwb(|view| view.command(id).map(|it| view.called(it))).unwrap_or_default()
}

/// Whether the command is there, and passes `test`.
pub fn is(game: Session, id: CommandId, test: fn(&Command) -> bool) -> bool {
    game.cwb(|view| view.command(id).is_some_and(test))
}

/// Whether it is not awaited, or divisions of it have come ahead.
pub fn is_in_play<'a>(view: cwb::View<'a>, command: &'a Command) -> bool {
    !view.is_awaited(command) || view.vanguard(command).is_some()
}

/// Its own name, unless its [`label`] says that already.
pub fn formation<'a>(view: cwb::View, command: &'a Command) -> Option<&'a str> {
    let (name, called) = (&*command.profile.name, view.called(command));
    let is_named_after_him = name == format!("{called}'s {}", command.profile.level.key());
    (name != called && called == **command.short_name() && !is_named_after_him).then_some(name)
}

/// The commands that pass `test`, in the order of the chain of command.
pub fn choices<'a>(view: cwb::View<'a>, test: impl Fn(&'a Command) -> bool) -> Vec<Choice> {
    view.commands().into_iter().filter(|command| test(command)).map(|command| choice(view, command)).collect()
}

pub fn choice<'a>(view: cwb::View<'a>, command: &'a Command) -> Choice {
    let is_apart = !command.profile.on_map;
    let caption = if is_apart { "off the map" } else { formation(view, command).unwrap_or_default() };
    // Orders mostly go to a corps, or to whatever stands directly under the army.
    let is_likely = !is_apart && (!command.profile.level.holds_goals() || view.superiors(command).count() == 1);
    Choice { caption: caption.to_owned(), is_apart, is_likely, ..Choice::new(command.id, label(view, command)) }
}
