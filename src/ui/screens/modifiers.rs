//! Other modifiers on one order or roll, and the standing ones.

use super::{Page, army::command_choices};
use crate::ui::{
    app::{navigation, play::Intent},
    form::Form,
    route::Screen,
    widgets::*,
};
use adjutant::engine::{
    Bounded, Keyword, Note, Rule,
    cwb::{self, Action, Amount, Modifier, Standing, Target},
};

/// Adds a folded "Other modifier" for `targets`. Its amounts count even while it is folded; the
/// working shows them.
pub fn other_modifiers(form: &mut Form, prefix: &str, targets: &[Target], kept: &[Modifier]) -> Vec<Modifier> {
    let is_open = form.more(&format!("{prefix}other"), "Other modifier");
    let start = form.mark();
    let mut modifiers = Vec::new();
    for &target in targets {
        let default =
            kept.iter().find(|modifier| modifier.target == target).map_or(0, |modifier| modifier.amount.get());
        let amount: Amount = form.stepped(&format!("{prefix}{}", target.key()), target.label(), default);
        if amount.get() != 0 {
            modifiers.push(Modifier { target, amount, note: Note::default() });
        }
    }
    let note = kept.first().map_or("", |modifier| &modifier.note);
    let note: Note = form
        .optional(&format!("{prefix}note"), "Note on the modifier", note, "Which special rule", Keyboard::Text)
        .unwrap_or_default();
    modifiers.iter_mut().for_each(|modifier| modifier.note = note.clone());
    form.add(link("Keep one as a standing modifier", navigation::link(Screen::Standing)));
    form.fold_since(start, is_open);
    modifiers
}

pub fn standing(view: cwb::View) -> Page {
    let line = |(place, kept): (usize, &Standing)| {
        let whose =
            kept.command.and_then(|id| view.command(id)).map_or("The whole side", |command| &command.profile.name);
        let scope = format!("{whose}, {}", if kept.attacks_only { "attacks only" } else { "all orders" });
        let remove =
            Button::symbol(Icon::Close, &format!("Remove {}", kept.modifier)).plays(Action::RemoveStanding(place));
        spread(nodes![two_lines(kept.modifier.to_string(), &scope), remove])
    };
    let mut form = Form::draft("standing");
    form.add(explained("A boxed game's special rules, applied to every order or roll that they fit.", Rule::Modifiers));
    form.add(list_section("In force", view.standing().iter().enumerate().map(line).collect()));
    form.add(heading("Add one"));
    let target = form.keyword("target", "Acts on", Target::Value);
    let amount = form.stepped("amount", "Amount", -1);
    let commands = view.commands();
    let choices = command_choices(&[("", "Whole side")], &commands);
    let command = form
        .choice("command", "For this command and those under it", &choices, 0)
        .checked_sub(1)
        .map(|place| commands[place].id);
    let attacks_only = form.toggle("attacks", "Attacks only", false);
    let note = form.optional("note", "Note", "", "Which special rule", Keyboard::Text).unwrap_or_default();
    let add = Intent::new(Action::AddStanding(Standing {
        modifier: Modifier { target, amount, note },
        command,
        attacks_only,
    }));
    let add = form.submit(Button::primary("Add modifier"), Some(add));
    Page::sheet("Standing modifiers", form.finish(), add).with_undo()
}
