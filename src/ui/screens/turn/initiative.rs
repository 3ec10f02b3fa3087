use crate::ui::{
    app::play::{Intent, Then},
    form::Form,
    screens::{
        Page,
        army::{command_choice, commands_where, no_commands},
        modifiers::other_modifiers,
    },
    widgets::*,
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, Attempt, Kind, Target},
};

pub fn initiative(view: cwb::View) -> Page {
    let leaders = commands_where(view, |command| command.profile.level.needs_leader());
    let mut form = Form::draft("initiative");
    let Some(command) = command_choice(&mut form, "leader", "Leader", &leaders, None) else {
        return no_commands("Initiative");
    };

    let kind = form.keyword("type", "The order that he gives himself", Kind::Complex);
    let text = form.optional("text", "Text (optional)", "", "", Keyboard::Prose).unwrap_or_default();
    let only_cancels = form.toggle("cancel", "No new order: only cancel what he holds", false);
    let modifiers = other_modifiers(&mut form, "", &[Target::InitiativePoints, Target::InitiativeDice], &[]);
    let attempt = Attempt { command: command.id, order: (!only_cancels).then_some((kind, text)), modifiers };

    let delayed = view.delayed(command.id).map(|order| {
        explained(
            format_args!("Order #{} is in delay. Initiative may not be used to get that very order.", order.number()),
            Rule::Initiative,
        )
    });
    let left_out = each(view.left_out_of_initiative(command.id), |below| {
        explained(
            format_args!("{} has tried already, and is left out of this order.", below.short_name()),
            Rule::OneTry,
        )
    });
    let working = view.initiative(&attempt).ok().as_ref().map(initiative_working);
    let footer = match view.may_try_initiative(command) {
        Ok(()) => form.if_valid(dice_pad("Initiative roll", |roll| {
            Intent::new(Action::TryInitiative { attempt: attempt.clone(), roll })
                .using(&form.inputs)
                .then(Then::CloseSheet)
                .with_result()
        })),
        Err(refusal) => objection(&refusal, refusal.rule()),
    };
    Page::sheet("Initiative", form.finish(), footer).with_live(nodes![delayed, left_out, working])
}
