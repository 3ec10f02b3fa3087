//! Leader loss: each post is filled at once, so the vacancies cascade.

use super::{command_choices, commands_where, leader_fields};
use crate::ui::{form::Form, screens::Page, widgets::*};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, Command, Succession},
};

pub fn leader_loss<'a>(view: cwb::View<'a>, command: &'a Command) -> Page {
    let mut form = Form::draft(&format!("loss-{}", command.id));
    form.add(explained(
        "Choose who takes each post. Orders and anti-initiative stay with the command.",
        Rule::LeaderLoss,
    ));
    let mut succession =
        Succession { command: command.id, promoted: Vec::new(), replacement: None, from_another_hex: false };

    let (start, mut vacant) = (form.mark(), command);
    let is_undecided;
    let has_replacement = loop {
        let juniors = commands_where(view, |junior| junior.may_be_promoted_to(vacant));
        let mut choices = command_choices(&[("new", "A replacement")], &juniors);
        if !vacant.profile.level.needs_leader() {
            choices.add("none", "Nobody");
        }
        let chosen = form.choice(
            &format!("post-{}", vacant.id),
            &format!("Who takes {}", vacant.profile.name),
            &choices,
            choices.count(),
        );
        match chosen.checked_sub(1).and_then(|place| juniors.get(place)) {
            Some(junior) => {
                succession.promoted.push(junior.id);
                vacant = junior;
            }
            None => {
                is_undecided = chosen == choices.count();
                break chosen == 0;
            }
        }
    };
    form.wrap_since(start, "stack");

    succession.replacement = has_replacement.then(|| leader_fields(&mut form, "", "Replacement", None));
    if command.is_army() && view.options().hq_rule.tracks_hq() && (has_replacement || !succession.promoted.is_empty()) {
        succession.from_another_hex = form.toggle(
            "elsewhere",
            "The new commander is in another hex, so the HQ turns moving",
            !succession.promoted.is_empty(),
        );
    }
    let send = if is_undecided {
        hint("Choose who takes the post.")
    } else {
        form.send("Fill the post", Some(Action::LoseLeader(succession).into()))
    };
    Page::sheet(&format!("New leader for {}", command.profile.name), form.finish(), send)
}
