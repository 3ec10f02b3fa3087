//! One brigade on the sheet, with a tap for each mark.

use crate::ui::{
    parts::boxes::{self, Boxes, Row},
    route::Screen,
    router::href_to,
    state::use_game,
    widgets::{Reactive, When},
};
use adjutant::engine::{
    Keyword, Side,
    cwb::{
        Action,
        sheets::{Brigade, BrigadeId, Loss},
    },
    game::View,
};
use leptos::prelude::*;
use std::fmt;

/// A brigade of either side. In a link it is `a-12`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RowId {
    pub side: Side,
    pub id: BrigadeId,
}

impl RowId {
    pub fn parse(text: &str) -> Option<Self> {
        let (side, id) = text.split_once('-')?;
        Some(Self { side: side.parse().ok()?, id: id.parse().ok()? })
    }

    /// `None` if it is gone, or secret.
    pub fn of(self, view: View<'_>) -> Option<&Brigade> {
        view.desk().sheets(self.side)?.brigade(self.id)
    }
}

impl fmt::Display for RowId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.side.key(), self.id)
    }
}

#[component]
pub fn BrigadeRow(row: RowId) -> impl IntoView {
    let game = use_game();
    let (brigade, owner) = (Memo::new(move |_| game.view(|view| row.of(view).cloned())), game.as_side(row.side));
    let part =
        move |read: fn(&Brigade) -> String| Memo::new(move |_| brigade.read().as_ref().map(read).unwrap_or_default());
    let title = part(|it| it.title().to_string());
    let name = part(|it| if it.label.is_empty() { String::new() } else { it.name.to_string() });
    let facts = part(|it| format!("{} · {}", it.morale, boxes::standing(it)));
    let button = move |(label, verb, action): (&'static str, &'static str, Action)| {
        view! {
            <button
                aria-label=move || format!("{label} {verb}: {}", title.get())
                data-repeats=format!("{label} {row}")
                on:click=move |_| _ = owner.map(|owner| owner.play(action.clone()))
            >
                {label}
            </button>
        }
    };
    let buttons = [
        ("−X", "casualty", Action::ClearBox(row.id, Loss::Casualty)),
        ("+X", "casualty", Action::MarkBox(row.id, Loss::Casualty)),
        ("−/", "straggler", Action::ClearBox(row.id, Loss::Straggler)),
        ("+/", "straggler", Action::MarkBox(row.id, Loss::Straggler)),
    ];
    view! {
        <div role="listitem" class="brigade">
            <a href=owner.map(|_| href_to(Screen::Brigade, row))>
                <span class="name">
                    <b>
                        <Reactive>{title.get()}</Reactive>
                    </b>
                    " "
                    <Reactive>{name.get()}</Reactive>
                </span>
                " "
                <span class="caption">
                    <Reactive>{facts.get()}</Reactive>
                </span>
            </a>
            {owner.map(|_| view! { <div class="marking screen-only">{buttons.map(button)}</div> })}
            <div class="drawn">
                <Boxes row=move || brigade.read().as_ref().map(Row::from).unwrap_or_default() />
                <When when=move || brigade.read().as_ref().is_some_and(Brigade::is_wrecked)>
                    <span class="badge warn">"Wrecked"</span>
                </When>
            </div>
        </div>
    }
}
