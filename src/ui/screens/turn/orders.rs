//! The orders that stand, on the Turn screen.

use crate::ui::{
    parts::orders::{SendAgain, order_entry},
    route::Screen,
    router::href_to,
    state::use_game,
    widgets::{Check, Each, Entries, Entry, EntryLink, Explained, Item, Link, List, Section, When},
};
use adjutant::engine::{
    Rule,
    cwb::{self, Action, CommandId, Order, Status, Step},
};
use leptos::prelude::*;

/// Orders, so that a long log costs this screen nothing.
const MOST_LOOKED_BACK: usize = 40;

#[component]
pub fn OpenOrders() -> impl IntoView {
    let game = use_game();
    let listed = Memo::new(move |_| {
        game.cwb(|view| {
            let owed = view.owed();
            let is_due = |order: &Order| {
                owed.iter().any(|roll| roll.step != Step::Stoppage && roll.order.number() == order.number())
            };
            view.open_orders()
                .filter(|order| !is_due(order))
                .map(|order| (order.status(), order_entry(view, order)))
                .collect::<Vec<_>>()
        })
    });
    let group = move |title, belongs: fn(Status) -> bool| {
        let entries = move || {
            listed
                .read()
                .iter()
                .filter(|(status, _)| belongs(*status))
                .map(|(_, entry)| entry.clone())
                .collect::<Vec<_>>()
        };
        view! { <Entries title entries /> }
    };
    let needs_its_hq = |view: cwb::View| {
        let accepted = view.open_orders().filter(|order| order.status() == Status::Accepted);
        accepted
            .filter_map(|order| view.command(order.receiver()))
            .any(|receiver| !receiver.profile.level.holds_goals())
    };
    view! {
        {group("Under way", |status| status == Status::UnderWay)}
        {group("Delayed", Status::is_delayed)}
        {group("Accepted", |status| status == Status::Accepted)}
        <When when=move || game.cwb(needs_its_hq)>
            <Explained
                text="A corps acts on its order once its leader has entered his HQ's hex."
                rule=Rule::CarryingOut
            />
        </When>
    }
}

/// The orders distorted this turn or the last, each with Send again, unless another has gone out.
#[component]
pub fn Distorted() -> impl IntoView {
    let game = use_game();
    let fresh = Memo::new(move |_| {
        game.cwb(|view| {
            let recent = || view.orders().rev().take(MOST_LOOKED_BACK);
            let is_last_word = |order: &Order| {
                recent().find(|later| later.receiver() == order.receiver()).map(Order::number) == Some(order.number())
            };
            let distorted =
                recent().filter(|order| order.status() == Status::Distorted && order.progress.due >= view.now());
            let fresh = distorted.filter(|order| is_last_word(order) && view.command(order.receiver()).is_some());
            fresh.map(|order| (order.number(), order_entry(view, order))).collect::<Vec<_>>()
        })
    });
    let line = |(number, Entry { title, detail, href })| {
        view! {
            <Item class="spread">
                <EntryLink title detail href />
                <SendAgain number />
            </Item>
        }
    };
    view! {
        <When when=move || !fresh.read().is_empty()>
            <Section title="Distorted">
                <List>
                    <Each each=move || fresh.get() key=Clone::clone children=line />
                </List>
            </Section>
        </When>
    }
}

/// Asks of each attacking command what the app cannot know.
#[component]
pub fn Attacks() -> impl IntoView {
    let game = use_game();
    let attackers = Memo::new(move |_| {
        game.cwb(|view| {
            view.open_orders()
                .filter(|order| view.attack(order.receiver()) == Some(order))
                .map(Order::receiver)
                .collect::<Vec<_>>()
        })
    });
    let when = Memo::new(move |_| match game.cwb(|view| view.step().is_some_and(|step| step <= Step::Stoppage)) {
        true => "Mark a command that infantry or cavalry fired on last turn: it checks for stoppage now.",
        false => "Mark a command that infantry or cavalry fire on: it checks for stoppage in your next turn.",
    });
    view! {
        <When when=move || !attackers.read().is_empty()>
            <Section title="Attacking">
                <Each each=move || attackers.get() key=|id| *id let:id>
                    <UnderFire id />
                </Each>
                <Explained text=move || when.get() rule=Rule::Stoppage />
            </Section>
        </When>
    }
}

#[component]
fn UnderFire(id: CommandId) -> impl IntoView {
    let game = use_game();
    let label = Memo::new(move |_| {
        game.cwb(|view| view.command(id).map(|it| view.called(it))).unwrap_or_default() + " is under fire"
    });
    let combat = Memo::new(move |_| game.cwb(|view| view.command(id).map(|it| it.combat)).unwrap_or_default());
    let flip = move || {
        let mut combat = combat.get();
        combat.under_fire ^= true;
        game.play(Action::ReportCombat { command: id, combat });
    };
    view! {
        <Check label is_on=move || combat.get().under_fire on_press=flip />
        <When when=move || game.cwb(|view| view.command(id).is_some_and(|it| view.may_check_late(it)))>
            <Link label="Was it last turn? Check now" href=href_to(Screen::Command, id) />
        </When>
    }
}
