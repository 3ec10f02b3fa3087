//! The order log, with the paper log's columns.

use crate::{
    platform::page,
    ui::{
        form::{Choice, DropDown, Field, Form},
        parts::{
            commands,
            export::save_csv,
            hq::{HqAtWriting, HqMark},
            orders::{StatusBadge, receiver},
            page::{Foot, Page},
        },
        route::Screen,
        router::href,
        state::{Surroundings, use_game},
        widgets::{Button, Hint, LinkButton, PAGE_SIZE, Pager, Text, page_of_link},
    },
};
use adjutant::engine::{
    Keyword, counted,
    cwb::{self, CommandId, Order, OrderNumber, Status},
    rosters::order_log_csv,
};
use leptos::prelude::*;

const COLUMNS: [&str; 6] = ["Number", "Arrival", "Receiver", "Sender", "Type and method", "Status"];
const OPEN: &str = "open";

#[component]
pub fn OrderLog() -> impl IntoView {
    let game = use_game();
    let empty = || {
        view! {
            <div class="card">
                <Text class="strong" text="No orders yet." />
                <Hint text="Write one, or record those that the scenario gives you: they are free." />
            </div>
        }
    };
    view! {
        <Page title="Orders">
            <Show when=move || game.cwb(|view| view.orders().next().is_some()) fallback=empty>
                <Log />
            </Show>
            <Foot slot>
                <div class="row">
                    <LinkButton label="Record existing order" href=href(Screen::RecordOrder) />
                    <Show when=move || game.cwb(|view| view.has_commander())>
                        <LinkButton class="primary" label="Write order" href=href(Screen::Write(None)) />
                    </Show>
                </div>
            </Foot>
        </Page>
    }
}

/// In the link, with the page, so that a filter left on cannot hide orders at the next visit.
#[derive(Clone, Copy)]
struct Filters {
    command: Field<CommandId>,
    status: Field<Status>,
}

impl Filters {
    fn new() -> Self {
        let (game, form) = (use_game(), Form::link());
        let receivers = move || {
            [vec![Choice::new("", "All")], game.cwb(|view| commands::choices(view, |it| !it.is_army()))].concat()
        };
        let mut statuses = Choice::fixed(&[("", "All"), (OPEN, "Open")]);
        statuses.extend(Status::ALL.iter().map(|status| Choice::new(status.key(), status)));
        Self {
            command: form.choice("command", Signal::derive(receivers), ""),
            status: form.choice("status", statuses.into(), ""),
        }
    }

    /// The orders that pass, by number.
    fn chosen(self, view: cwb::View<'_>) -> Vec<&Order> {
        let (command, status, only_open) = (self.command.get(), self.status.get(), self.status.input().holds(OPEN));
        let passes = |order: &&Order| {
            command.is_none_or(|id| order.receiver() == id) && status.is_none_or(|status| order.status() == status)
        };
        view.orders().filter(|order| order.status().is_open() || !only_open).filter(passes).collect()
    }

    fn in_words(self, view: cwb::View) -> String {
        let command =
            self.command.get().and_then(|id| view.command(id)).map(|command| format!("to {}", view.called(command)));
        let status = self.status.get().map(Status::label).or(self.status.input().holds(OPEN).then_some("Open"));
        let filters: Vec<_> = command.as_deref().into_iter().chain(status).collect();
        if filters.is_empty() {
            String::new()
        } else {
            format!(" of {}. Filtered: {}", view.orders().count(), filters.join(", "))
        }
    }
}

#[component]
fn Log() -> impl IntoView {
    let (game, filters, is_printing) = (use_game(), Filters::new(), expect_context::<Surroundings>().is_printing);
    let count = Memo::new(move |_| game.cwb(|view| filters.chosen(view).len()));
    let page = Memo::new(move |_| page_of_link().min(count.get().saturating_sub(1) / PAGE_SIZE));
    let rows = move || {
        game.cwb(|view| {
            let mut orders = filters.chosen(view);
            if !is_printing.get() {
                orders = orders.into_iter().rev().skip(page.get() * PAGE_SIZE).take(PAGE_SIZE).collect();
            }
            orders.into_iter().map(|order| Row::of(view, order)).collect::<Vec<_>>()
        })
    };
    let whose = move || {
        game.view(|game| game.cwb().map(|view| format!("{}, {} side, {}: ", game.name(), view.side(), view.now())))
    };
    // The page must hold every order before the browser takes its picture.
    let print = move || {
        is_printing.set(true);
        page::before_next_paint(page::print);
    };
    let export = move || save_csv("order-log", game.cwb(|view| order_log_csv(&filters.chosen(view))));
    view! {
        <div class="pairs screen-only">
            <DropDown input=filters.command label="Command" />
            <DropDown input=filters.status label="Status" />
        </div>
        <p class="hint">
            <span class="print-only">{whose}</span>
            {move || counted(count.get(), "order") + &game.cwb(|view| filters.in_words(view))}
        </p>
        <table class="log" aria-label="Order log">
            <thead>
                <tr>{COLUMNS.map(|name| view! { <th>{name}</th> }).collect_view()}</tr>
            </thead>
            <tbody>
                <For each=rows key=Row::clone let:row>
                    <LogRow row />
                </For>
            </tbody>
        </table>
        <Pager page has_earlier=move || { count.get() > (page.get() + 1) * PAGE_SIZE } />
        <div class="row screen-only">
            <Button label="Print" on_press=print />
            <Button label="Export CSV" on_press=export />
        </div>
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    number: OrderNumber,
    arrival: String,
    receiver: String,
    sender: String,
    manner: String,
    hq: Option<HqAtWriting>,
    /// Its text, its goals and its modifiers.
    notes: Vec<String>,
    status: Status,
}

impl Row {
    fn of(view: cwb::View, order: &Order) -> Self {
        let (dispatch, draft) = (&order.dispatch, &order.dispatch.draft);
        let notes = [draft.text.to_string()]
            .into_iter()
            .chain(order.goals())
            .chain(draft.modifiers.iter().map(ToString::to_string));
        Self {
            number: dispatch.number,
            arrival: dispatch.arrives.to_string(),
            receiver: receiver(view, order),
            sender: dispatch.sender.to_string(),
            manner: order.manner(),
            hq: HqAtWriting::of(view, order),
            notes: notes.filter(|note| !note.is_empty()).collect(),
            status: order.status(),
        }
    }
}

#[component]
fn LogRow(row: Row) -> impl IntoView {
    let Row { number, arrival, receiver, sender, manner, hq, notes, status } = row;
    view! {
        <tr>
            <th>
                <a class="cover" href=href(Screen::Order(number))>
                    {format!("#{number}")}
                </a>
            </th>
            <td class="arrival">{arrival}</td>
            <td class="receiver">{receiver}</td>
            <td class="sender">{sender}</td>
            <td class="manner">
                {manner} " " {hq.map(|side| view! { <HqMark side /> })}
                {notes.into_iter().map(|text| view! { <Text class="letter" text /> }).collect_view()}
            </td>
            <td class="status">
                <StatusBadge status />
            </td>
        </tr>
    }
}
