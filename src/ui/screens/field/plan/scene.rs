//! The plan on the field: everyone at one stage, with arrows for the marches.

use super::planner::Planner;
use crate::ui::{
    parts::drawing::{self, Label, Labels, Layers, SQUARE, STAR, arrow, stamped},
    screens::field::tokens::{Ground, Look, Token, Tokens, badge, deployments},
};
use adjutant::engine::austerlitz::{Area, Cell, FederationNumber, March};
use leptos::prelude::*;

/// `host` is the federation that the commander is shown with.
#[component]
pub fn Scene(planner: Planner, host: Memo<Option<FederationNumber>>) -> impl IntoView {
    let Planner { game, staging, stage, picked, field, .. } = planner;
    let tokens = move || {
        with_area(planner, host, |area| {
            let token = |march: &March| {
                let (cell, side) = (march.at(stage.get()), planner.side());
                let look = Some(Look::of(side, cell, area))
                    .filter(|look| *look != Look::Host || host.get() == Some(march.number()));
                Token {
                    look: look.unwrap_or(Look::Faint(side)),
                    number: march.number(),
                    arm: march.arm,
                    cell,
                    is_fleeing: false,
                }
            };
            staging.read().marches.iter().map(token).collect::<Vec<_>>()
        })
    };
    let badges = move || {
        with_area(planner, host, |area| {
            let mut cells: Vec<_> = staging.read().marches.iter().map(|march| march.at(stage.get())).collect();
            cells.sort_unstable();
            let marks = |crowd: &[Cell]| {
                let count = (crowd.len() > 1)
                    .then(|| Label::in_cell("crowd", crowd[0], [50, 118], format!("×{}", crowd.len())));
                area.and_then(|area| badge(crowd[0], area)).into_iter().chain(count)
            };
            cells.chunk_by(Cell::eq).flat_map(marks).collect::<Vec<_>>()
        })
    };
    let marks = move || {
        let staging = staging.read();
        let chosen: Vec<_> = picked.read().iter().filter_map(|row| staging.march(row.federation)).collect();
        // Where one is sent in writing, though it does not go there: a target, or a destination with no order.
        let unmarched = chosen.iter().flat_map(|march| {
            let written = march.row.order.1.into_iter().flatten().filter(|cell| !march.cells.contains(cell));
            written.map(|cell| arrow(march.cells[2], cell))
        });
        vec![
            ("march chosen", chosen.iter().map(|march| arrows(march)).collect()),
            ("march chosen idle", unmarched.collect()),
            ("picked", stamped(chosen.iter().map(|march| march.at(stage.get())), SQUARE)),
            ("star", stamped(host.get().and_then(|host| Some(staging.march(host)?.at(stage.get()))), STAR)),
        ]
    };
    view! {
        <Ground field />
        <Layers layers=move || game.battle(deployments) />
        <Layers layers=move || with_area(planner, host, |area| area.map(drawing::influence).unwrap_or_default()) />
        <Layers layers=move || vec![("march", staging.read().marches.iter().map(arrows).collect())] />
        <Tokens tokens />
        <Layers layers=marks />
        <Labels labels=badges />
    }
}

pub fn with_area<T>(planner: Planner, host: Memo<Option<FederationNumber>>, read: impl FnOnce(Option<Area>) -> T) -> T {
    planner.game.battle(|battle| {
        read(host.get().and_then(|host| planner.staging.read().area(battle, host, planner.stage.get())))
    })
}

fn arrows(march: &March) -> String {
    let moves = march.cells.windows(2).filter(|cells: &&[Cell]| cells[0] != cells[1]);
    moves.map(|cells| arrow(cells[0], cells[1])).collect()
}
