//! The turn sheet as a whole: on its way out, and as the list beside a wide field.

use super::planner::Planner;
use crate::{
    platform::{files, page},
    ui::{
        parts::{
            battle::ArmyChips,
            export::save_csv,
            page::{Foot, Page},
        },
        route::Screen,
        router::href,
        screens::field::lens::Lens,
        state::use_notices,
        widgets::{Button, Entries, Entry, Grid, Hint, Text, TwoLines},
    },
};
use adjutant::engine::{
    austerlitz::{Instruction, PlanRow},
    counted,
};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

const HEADINGS: [&str; 15] = [
    "Fed", "Group", "Start", "Time", "Order", "Add.", "Form.", "Dest 1", "Dest 2", "Cond.", "Order", "Add.", "Form.",
    "Dest 1", "Dest 2",
];

fn cells(row: &PlanRow) -> Vec<String> {
    fn text(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let of_order = |Instruction(codes, cells): &Instruction| [&codes.map(text)[..], &cells.map(text)].concat();
    [
        vec![row.federation.to_string(), text(row.group), text(row.start)],
        of_order(&row.order),
        of_order(&row.alternative),
    ]
    .concat()
}

#[component]
pub fn TurnSheetScreen() -> impl IntoView {
    let (Planner { game, army, staging, .. }, notices) = (Planner::new(), use_notices());
    let heading = move || {
        let (name, plan) = (game.battle(|battle| battle.army(army.get()).name.to_string()), &staging.read().plan);
        let host = plan.commander.map_or("none".to_owned(), |host| host.to_string());
        format!(
            "{}. {name}, {}. Commander in federation: {host}",
            game.view(|view| view.name().to_string()),
            counted(plan.rows.len(), "row")
        )
    };
    let table = move || {
        [HEADINGS.map(str::to_owned).to_vec()].into_iter().chain(staging.read().plan.rows.iter().map(cells)).collect()
    };
    let copy = move || {
        let copied = files::copy(std::future::ready(Some(staging.read().plan.to_cells())));
        spawn_local(async move {
            match copied.await {
                true => notices.tell("Copied. Paste it at cell C13, and fill in the commander's federation above."),
                false => notices.warn("Nothing was copied. Try Export CSV."),
            }
        });
    };
    let ways_in = vec![
        Entry::new("Import a plan", "Typed, pasted from the workbook, or saved as CSV", href(Screen::Roster(None))),
        Entry::new("Replay", "The result, round by round", href(Screen::Replay)),
    ];
    view! {
        <Page title="Turn sheet">
            <ArmyChips army />
            <Text class="strong" text=heading />
            <div class="screen-only stack">
                <Hint text="Copy gives the workbook's columns C to U, from federation 1 down." />
                <Entries entries=ways_in />
            </div>
            <div class="turn-sheet">{move || view! { <Grid label="Turn sheet" cells=table() /> }}</div>
            <Foot slot>
                <div class="row">
                    <Button label="Print" on_press=page::print />
                    <Button label="Export CSV" on_press=move || save_csv("plan", staging.read().plan.to_csv()) />
                    {files::can_copy().then(|| view! { <Button class="primary" label="Copy" on_press=copy /> })}
                </div>
            </Foot>
        </Page>
    }
}

#[component]
pub fn RowList(planner: Planner, lens: Lens) -> impl IntoView {
    let rows = move || {
        planner.staging.read().plan.rows.iter().map(|row| (row.federation, row.to_string())).collect::<Vec<_>>()
    };
    let pick = move |number| {
        planner.pick(vec![number]);
        planner.staging.read().march(number).into_iter().for_each(|march| lens.reveal(march.at(planner.stage.get())));
    };
    view! {
        <div role="list" class="rolling" aria-label="Rows of the plan">
            <For each=rows key=Clone::clone let((number, detail))>
                <div role="listitem" class="host">
                    <button
                        class="whole"
                        aria-pressed=move || {
                            if planner.picked.read().iter().any(|row| row.federation == number) {
                                "true"
                            } else {
                                "false"
                            }
                        }
                        on:click=move |_| pick(number)
                    >
                        <TwoLines title=format!("Federation {number}") detail />
                    </button>
                </div>
            </For>
        </div>
    }
}
