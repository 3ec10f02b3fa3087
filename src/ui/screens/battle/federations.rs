//! The field as a list, the ranking of places for the commander, and set-up in bulk.

use crate::ui::{
    form::{Chips, Choice, Form, StartOver, Stepper, TextBox},
    parts::{
        battle::{ArmyChips, Assign, commander_line, for_army, use_army},
        host::{HOST_RISKS, Host},
        page::{Foot, Page},
        piece::{self},
    },
    route::{Piece, Screen},
    router::href,
    state::{Then, use_game},
    widgets::{Button, Entries, Entry, Explained, Hint, Item, LinkButton, List, Objection, Reason, TwoLines},
};
use adjutant::engine::{
    Bounded, Keyword, Rule, Side,
    austerlitz::{Arm, ArmyAction, Battle, Ef, Federation, NumberRange},
};
use leptos::prelude::*;

#[component]
pub fn Federations() -> impl IntoView {
    let (game, army) = (use_game(), use_army());
    let orders = Choice::fixed(&[("number", "By number"), ("best", "Best place for the commander")]);
    let order = Form::link().choice::<String>("order", orders.into(), "").input();
    let entries = move |battle: &Battle| {
        let (side, area) = (army.get(), battle.area(army.get()));
        let entry = |it: &Federation| {
            let influence = it.cell.map(|_| format!(" · {}", it.influence(area))).unwrap_or_default();
            Entry::new(
                piece::name(it),
                piece::facts(it) + &influence,
                href(Screen::Federation(Piece { side, number: it.number })),
            )
        };
        battle.army(side).federations.iter().map(entry).collect::<Vec<_>>()
    };
    view! {
        <Page title="Federations" has_undo=true>
            <ArmyChips army />
            <Hint text=move || game.battle(|battle| commander_line(battle, army.get())) />
            <div class="screen-only">
                <Chips input=order label="Order" />
            </div>
            <Show when=move || game.battle(|battle| battle.army(army.get()).federations.is_empty())>
                <Hint text="This army has no federations yet. Tap the field, add them in bulk, or import a roster or a plan under Army." />
            </Show>
            <Show
                when=move || order.holds("best")
                fallback=move || view! { <Entries entries=move || game.battle(entries) /> }
            >
                <Ranking side=move || army.get() />
            </Show>
            <Foot slot>
                <LinkButton label="Add federations" href=href(Screen::AddFederations) />
            </Foot>
        </Page>
    }
}

#[component]
fn Ranking(#[prop(into)] side: Signal<Side>) -> impl IntoView {
    let game = use_game();
    let refusal = move || game.battle(|battle| battle.army(side.get()).leader().err().map(Reason::from));
    let hosts = Memo::new(move |_| game.battle(|battle| Host::ranking(battle, side.get())));
    view! {
        <Show when=move || refusal().is_none() fallback=move || view! { <Objection reason=refusal /> }>
            <Hint text=move || if hosts.read().is_empty() { "Place some federations first." } else { HOST_RISKS } />
            <List>
                <For each=move || hosts.get() key=|host| *host let:host>
                    <Item class="spread">
                        <TwoLines title=host.title() detail=format!("Rank {} · {}", host.rank, host.risks()) />
                        <Assign side=host.piece.side number=host.piece.number />
                    </Item>
                </For>
            </List>
        </Show>
    }
}

#[component]
pub fn AddFederations() -> impl IntoView {
    let (game, army, form) = (use_game(), use_army(), Form::draft("add-federations"));
    let next = move || {
        game.battle(|battle| {
            battle.army(army.get()).federations.last().map_or(1, |last| last.number.get() + 1).to_string()
        })
    };
    let numbers = form.field::<NumberRange>("number", next);
    let (arm, ef) = (form.keyword::<Arm>("arm", Arm::Infantry.key()), form.ef("ef", Ef::NEWLY_RAISED.to_string()));
    let raising = move || {
        let (arm, ef) = (arm.get()?, ef.get()?);
        let federations = numbers.get()?.numbers().map(|number| Federation::new(number, arm, Some(ef))).collect();
        Some(for_army(army.get(), ArmyAction::Raise(federations)).then(Then::CloseSheet))
    };
    view! {
        <Page title="Add federations">
            <ArmyChips army />
            <TextBox input=numbers label="Numbers" />
            <Hint text="One number, or a run such as 1-20. Then tap the field to place each in turn." />
            <Chips input=arm label="Arm" />
            <Stepper input=ef label="EF (experience factor)" />
            <Explained text=format!("{} when newly raised.", Ef::NEWLY_RAISED) rule=Rule::Ef />
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Add federations" on_press=move || form.submit(raising()) />
            </Foot>
        </Page>
    }
}
