use crate::ui::{
    form::{Chips, Choice, Form, Keyboard, StartOver, TextBox},
    parts::{
        commands::{self},
        modifiers::{ModifierFields, OtherModifiers},
        options,
        page::{Foot, Live, Page},
        rating::{OnceRated, unrated},
        reminders::RollReminders,
        with_commands::WithCommands,
    },
    state::{Intent, use_game},
    widgets::{DicePad, Explained, InitiativeWorking, Objection, Reason},
};
use adjutant::engine::{
    Keyword, OrderText, Rule,
    cwb::{self, Action, Aim, Clause, Command, CommandId, Kind, Step, Target, Venture},
};
use leptos::prelude::*;

const ORDER: &str = "order";
const GOAL: &str = "goal";
const BARE: &str = "bare";
const CANCEL: &str = "cancel";

pub fn may_try<'a>(view: cwb::View<'a>, command: &'a Command) -> bool {
    command.has_initiative() && !view.is_awaited(command)
}

/// With a `leader`, the form is for him alone.
#[component]
pub fn InitiativeSheet(leader: Option<CommandId>) -> impl IntoView {
    match leader {
        Some(_) => view! { <InitiativeForm only=leader /> }.into_any(),
        None => view! {
            <WithCommands title="Initiative" test=may_try>
                <InitiativeForm only=None />
            </WithCommands>
        }
        .into_any(),
    }
}

#[component]
fn InitiativeForm(only: Option<CommandId>) -> impl IntoView {
    let game = use_game();
    let leaders =
        move || game.cwb(|view| commands::choices(view, |it| only.map_or(may_try(view, it), |id| it.id == id)));
    let (form, leader) = Form::draft_for_each::<CommandId>("initiative", "leader", Signal::derive(leaders));
    let takers = Signal::derive(move || {
        game.cwb(|view| {
            Some(view.takers_by_initiative(leader.get()?).map(|it| commands::choice(view, it)).collect::<Vec<_>>())
        })
        .unwrap_or_default()
    });
    let aims = move || {
        let mut aims = Choice::fixed(&[
            (ORDER, "An order"),
            (GOAL, "A goal"),
            (BARE, "A bare roll"),
            (CANCEL, "No new order: only cancel what he holds"),
        ]);
        aims.retain(|aim| aim.value != GOAL || !takers.read().is_empty());
        aims
    };
    let aim = form.choice::<String>("aim", Signal::derive(aims), ORDER);
    let is = move |key| aim.input().holds(key);
    let taker = form.choice::<CommandId>("taker", takers, "");
    let receiver = move || if is(GOAL) { taker.get() } else { leader.get() };
    let attacks = move || game.cwb(|view| receiver().and_then(|id| view.attack_followed(id)).is_some());
    let kind = form.keyword_of::<Kind>("type", options::kinds(None), move || {
        if attacks() { Kind::Attack } else { Kind::Complex }.key()
    });
    let text = form.field::<OrderText>("text", "");
    let modifiers = ModifierFields::new(form, &[Target::InitiativePoints, Target::InitiativeDice]);
    let venture = Memo::new(move |_| {
        let aim = match aim.get()?.as_str() {
            GOAL => Aim::Goal(Clause { division: taker.get()?, kind: kind.get()?, text: text.get()? }),
            BARE => Aim::Bare(text.get()?),
            CANCEL => Aim::Cancel,
            _ => Aim::Order(kind.get()?, text.get()?),
        };
        let mut venture = Venture::new(leader.get()?, aim);
        venture.modifiers = modifiers.get()?;
        Some(venture)
    });
    let working = Memo::new(move |_| game.cwb(|view| view.initiative(&venture.get()?).ok()));
    let refusal = move || game.cwb(|view| view.may_venture(&venture.get()?).err().map(Reason::from));
    let cautions = move || game.cwb(|view| venture.get().map(|venture| cautions(view, &venture))).unwrap_or_default();
    let roll = move |roll| {
        form.submit(venture.get().map(|venture| Intent::closing(Action::Venture(venture, roll)).with_result()))
    };
    view! {
        <Page title="Initiative">
            <Chips input=leader label="Leader" />
            <Chips input=aim label="He rolls for" />
            <Show when=move || is(GOAL)>
                <Chips input=taker label="For whom, in his hex" />
            </Show>
            <Show when=move || is(ORDER) || is(GOAL)>
                <div class="labels-beside">
                    <Chips input=kind label="Type" />
                </div>
            </Show>
            <For each=cautions key=Clone::clone let((text, rule))>
                <Explained text rule />
            </For>
            <Show when=move || !is(CANCEL)>
                <TextBox input=text label="Text (optional)" keyboard=Keyboard::Prose />
            </Show>
            <OtherModifiers fields=modifiers />
            <StartOver form />
            <Live slot>{move || working.get().map(|initiative| view! { <InitiativeWorking initiative /> })}</Live>
            <Foot slot>
                <Objection reason=refusal />
                <Show when=move || refusal().is_none()>
                    <RollReminders command=move || leader.get() step=Step::Initiative />
                    <OnceRated leader=move || game.cwb(|view| unrated(view.initiative(&venture.get()?).err()))>
                        <DicePad name="Initiative roll" on_roll=roll />
                    </OnceRated>
                </Show>
            </Foot>
        </Page>
    }
}

/// What success would do besides, and what only the player can judge.
pub fn cautions(view: cwb::View, venture: &Venture) -> Vec<(String, Rule)> {
    let Some((receiver, kind, _)) = venture.order() else {
        let bare = "To free reserves, to dig, or whatever your game asks. His orders and his stoppage checks stay.";
        return Vec::from_iter((venture.aim != Aim::Cancel).then(|| (bare.to_owned(), Rule::InitiativeAims)));
    };
    let ended = view.attack_followed(receiver).filter(|_| kind != Kind::Attack).map(|order| {
        (
            format!("This is no attack order: success takes the command out of attack #{}.", order.number()),
            Rule::Initiative,
        )
    });
    if view.is_for_a_defence(venture) {
        let free = "For a defensive order, anti-initiative and the other limits do not count.";
        return ended.into_iter().chain([(free.to_owned(), Rule::Defensive)]).collect();
    }
    let delayed = view.delayed(receiver).map(|order| {
        (
            format!("Order #{} is in delay. Initiative may not be used to get that very order.", order.number()),
            Rule::Initiative,
        )
    });
    let left_out = view.left_out_of_initiative(receiver).map(|below| {
        (format!("{} has tried already, and is left out of this order.", view.called(below)), Rule::OneTry)
    });
    ended.into_iter().chain(delayed).chain(left_out).collect()
}
