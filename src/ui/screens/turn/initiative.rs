use crate::ui::{
    form::{Chips, Form, Keyboard, StartOver, TextBox, Toggle},
    parts::{
        commands::{self, WithCommands},
        modifiers::{ModifierFields, OtherModifiers},
        page::{Foot, Live, Page},
    },
    state::{Intent, use_game},
    widgets::{DicePad, Each, Explained, InitiativeWorking, Objection, Reactive, Reason, When},
};
use adjutant::engine::{
    Keyword, OrderText, Rule,
    cwb::{self, Action, Attempt, Command, CommandId, Kind, Target},
};
use leptos::prelude::*;

fn has_initiative(command: &Command) -> bool {
    command.profile.level.needs_leader()
}

#[component]
pub fn InitiativeSheet() -> impl IntoView {
    view! {
        <WithCommands title="Initiative" test=has_initiative>
            <InitiativeForm />
        </WithCommands>
    }
}

#[component]
fn InitiativeForm() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("initiative"));
    let leaders = Signal::derive(move || game.cwb(|view| commands::choices(view, has_initiative)));
    let leader = form.addressee::<CommandId>("leader", leaders);
    let (kind, text) = (form.keyword::<Kind>("type", Kind::Complex.key()), form.field::<OrderText>("text", ""));
    let only_cancels = form.flag("cancel", false);
    let modifiers = ModifierFields::new(form, &[Target::InitiativePoints, Target::InitiativeDice]);
    let attempt = move || {
        let order = if only_cancels.is_on() { None } else { Some((kind.get()?, text.get()?)) };
        Some(Attempt { command: leader.get()?, order, modifiers: modifiers.get()? })
    };
    let working = Memo::new(move |_| game.cwb(|view| view.initiative(&attempt()?).ok()));
    let refusal =
        move || game.cwb(|view| view.may_try_initiative(view.command(leader.get()?)?).err().map(Reason::from));
    let cautions = move || game.cwb(|view| leader.get().map(|id| cautions(view, id))).unwrap_or_default();
    let roll = move |roll| {
        form.submit(attempt().map(|attempt| Intent::closing(Action::TryInitiative { attempt, roll }).with_result()))
    };
    view! {
        <Page title="Initiative">
            <Chips input=leader label="Leader" />
            <Each each=cautions key=Clone::clone let((text, rule))>
                <Explained text rule />
            </Each>
            <When when=move || !only_cancels.is_on()>
                <Chips input=kind label="The order that he gives himself" />
                <TextBox input=text label="Text (optional)" keyboard=Keyboard::Prose />
            </When>
            <Toggle flag=only_cancels label="No new order: only cancel what he holds" />
            <OtherModifiers fields=modifiers />
            <StartOver form />
            <Live slot>
                <Reactive>{working.get().map(|initiative| view! { <InitiativeWorking initiative /> })}</Reactive>
            </Live>
            <Foot slot>
                <Objection reason=refusal />
                <When when=move || refusal().is_none()>
                    <DicePad name="Initiative roll" on_roll=roll />
                </When>
            </Foot>
        </Page>
    }
}

fn cautions(view: cwb::View, leader: CommandId) -> Vec<(String, Rule)> {
    let delayed = view.delayed(leader).map(|order| {
        (
            format!("Order #{} is in delay. Initiative may not be used to get that very order.", order.number()),
            Rule::Initiative,
        )
    });
    let left_out = view.left_out_of_initiative(leader).map(|below| {
        (format!("{} has tried already, and is left out of this order.", view.called(below)), Rule::OneTry)
    });
    delayed.into_iter().chain(left_out).collect()
}
