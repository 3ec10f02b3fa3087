//! One brigade on the sheet, with a tap for each mark.

use crate::ui::{
    parts::{
        boxes::{self, Boxes},
        combat::sign_of,
    },
    route::{RowId, Screen},
    router::href,
    state::{Session, use_game},
};
use adjutant::engine::{
    cwb::{
        Action,
        combat::{Kept, MoraleState},
        sheets::{Brigade, Loss},
    },
    game::View,
};
use leptos::prelude::*;

impl RowId {
    /// `None` if it is gone, or secret.
    pub fn of(self, view: View<'_>) -> Option<&Brigade> {
        view.desk().sheets(self.side)?.brigade(self.id)
    }
}

#[component]
pub fn BrigadeRow(row: RowId) -> impl IntoView {
    let game = use_game();
    let (brigade, owner) = (
        Memo::new(move |_| {
            game.view(|view| Some((row.of(view)?.clone(), view.desk().counter(row.side, row.id)?.state)))
        }),
        game.as_side(row.side),
    );
    // One closure for the whole row, since every move wakes each closure of a sheet of a hundred rows.
    move || brigade.get().map(|(brigade, state)| view! { <Standing row brigade state owner /> })
}

/// `owner` is `None` on the opponent's open sheet, which is only to be read.
#[component]
fn Standing(row: RowId, brigade: Brigade, state: Kept, owner: Option<Session>) -> impl IntoView {
    let title = brigade.title().to_string();
    let name = if brigade.label.is_empty() { String::new() } else { brigade.name.to_string() };
    let buttons = |owner: Session| {
        [
            ("−X", "casualty", Action::ClearBox(row.id, Loss::Casualty)),
            ("+X", "casualty", Action::MarkBox(row.id, Loss::Casualty)),
            ("−/", "straggler", Action::ClearBox(row.id, Loss::Straggler)),
            ("+/", "straggler", Action::MarkBox(row.id, Loss::Straggler)),
        ]
        .map(|(label, loss, action)| {
            view! {
                <button
                    aria-label=format!("{label} {loss}: {title}")
                    data-repeats=format!("{label} {row}")
                    on:click=move |_| owner.play(action.clone())
                >
                    {label}
                </button>
            }
        })
    };
    view! {
        <div role="listitem" class="brigade">
            <a href=owner.map(|_| href(Screen::Brigade(row)))>
                <span class="name">
                    <b>{title.clone()}</b>
                    " "
                    {name}
                </span>
                " "
                <span class="caption">{format!("{} · {}", brigade.morale, boxes::standing(&brigade))}</span>
            </a>
            {owner.map(|owner| view! { <div class="marking screen-only">{buttons(owner)}</div> })}
            <div class="drawn">
                <Boxes row=&brigade />
                {state
                    .filter(|state| *state != MoraleState::Normal)
                    .map(|state| view! { <span class="badge">{sign_of(state)}</span> })}
                {brigade.is_wrecked().then(|| view! { <span class="badge warn">"Wrecked"</span> })}
            </div>
        </div>
    }
}
