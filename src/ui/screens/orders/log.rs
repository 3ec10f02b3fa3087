//! The order log, with the paper log's columns.

use super::story::fixed_penalty;
use crate::{
    platform::{page, params::Params},
    ui::{
        app::{
            app,
            inputs::Inputs,
            navigation::{link as link_of, link_to},
            play,
        },
        form::Form,
        route::Screen,
        screens::{
            Page,
            army::{command_choices, commands_where},
            games::download_csv,
        },
        widgets::*,
    },
};
use adjutant::engine::{
    Keyword, counted,
    cwb::{self, Order, Status},
    game::View,
    rosters::order_log_csv,
};
use leptos::prelude::*;

pub fn log(game: View, view: cwb::View) -> Page {
    let buttons = row(nodes![
        Button::new("Record existing order").opens(link_of(Screen::RecordOrder)),
        Button::primary("Write order").opens(link_of(Screen::Write))
    ]);
    if view.orders().next().is_none() {
        let empty = card(nodes![
            strong("No orders yet."),
            hint("Write one, or record those that the scenario gives you: they are free.")
        ]);
        return Page::tab("Orders", empty, buttons);
    }

    // In the link, with the page, so that a filter left on cannot hide orders at the next visit.
    let mut form = Form::new(Inputs::Link);
    let receivers = commands_where(view, |command| !command.is_army());
    form.drop_down("command", "Command", &command_choices(&[("", "All")], &receivers));
    let mut statuses = Choices::of(&[("", "All"), ("open", "Open")]);
    Status::ALL.iter().for_each(|status| statuses.add(status.key(), status));
    form.drop_down("status", "Status", &statuses);

    let orders = chosen(view, &Inputs::Link.read());
    let pager = Pager::of_link().within(orders.len());
    let rows = if app().surroundings.read().printing {
        each(&orders, |order| order_row(view, order))
    } else {
        each(orders.iter().rev().skip(pager.start()).take(Pager::SIZE), |order| order_row(view, order))
    };
    let head = each(["Number", "Arrival", "Receiver", "Sender", "Type and method", "Status"], |name| {
        header_cell("", name.into())
    });
    let export = || {
        if let Some(csv) = play::with_view(|view| Some(order_log_csv(&chosen(view.cwb()?, &Inputs::Link.peek())))) {
            download_csv("order-log", csv);
        }
    };
    let body = nodes![
        block("pairs screen-only", form.take()),
        paragraph(
            "hint",
            nodes![
                span("print-only", format_args!("{}, {} side, {}: ", game.name(), view.side(), view.now())),
                counted(orders.len(), "order"),
                filters_in_words(view, &Inputs::Link.read())
            ]
        ),
        table("log", "Order log", head, rows),
        pager.buttons(orders.len() > pager.start() + Pager::SIZE),
        block("row screen-only", nodes![Button::new("Print").does(print), Button::new("Export CSV").does(export)]),
    ];
    Page::tab("Orders", body, buttons)
}

/// The page must hold every order before the browser takes its picture.
fn print() {
    app().surroundings.write().printing = true;
    page::before_next_paint(page::print);
}

/// The orders that pass the filters, by number.
fn chosen<'a>(view: cwb::View<'a>, filters: &Params) -> Vec<&'a Order> {
    let command = filters.get("command").and_then(|id| id.parse().ok());
    let status = filters.get("status").unwrap_or_default();
    let (only_open, status) = (status == "open", status.parse::<Status>().ok());
    let passes = |order: &&Order| {
        command.is_none_or(|id| order.receiver() == id) && status.is_none_or(|status| order.status() == status)
    };
    view.orders().filter(|order| order.status().is_open() || !only_open).filter(passes).collect()
}

fn filters_in_words(view: cwb::View, filters: &Params) -> String {
    let command = filters
        .get("command")
        .and_then(|id| view.command(id.parse().ok()?))
        .map(|command| format!("to {}", command.short_name()));
    let status = filters
        .get("status")
        .filter(|status| !status.is_empty())
        .map(|status| status.parse().map_or("Open", Status::label).to_owned());
    let filters: Vec<_> = command.into_iter().chain(status).collect();
    if filters.is_empty() {
        String::new()
    } else {
        format!(" of {}. Filtered: {}", view.orders().count(), filters.join(", "))
    }
}

fn order_row(view: cwb::View, order: &Order) -> Node {
    let dispatch = &order.dispatch;
    let badge = if order.status() == Status::Accepted {
        "badge good"
    } else if order.status().is_open() {
        "badge warn"
    } else {
        "badge"
    };
    table_row(nodes![
        header_cell(
            "",
            anchor("cover", link_to(Screen::Order, dispatch.number), format_args!("#{}", dispatch.number).into())
        ),
        data_cell("arrival", dispatch.arrives.to_string().into()),
        data_cell("receiver", (*dispatch.receiver).into()),
        data_cell("sender", (*dispatch.sender).into()),
        data_cell(
            "manner",
            nodes![
                order.manner() + &fixed_penalty(view, order),
                (!dispatch.draft.text.is_empty()).then(|| paragraph("letter", (*dispatch.draft.text).into())),
                each(order.goals(), |goal| paragraph("letter", goal.into())),
                each(&dispatch.draft.modifiers, |modifier| paragraph("", modifier.to_string().into())),
            ]
        ),
        data_cell("status", span(badge, order.status().label())),
    ])
}
