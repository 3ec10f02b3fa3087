//! One frame of a replay on the field.

use super::Viewer;
use crate::ui::{
    parts::drawing::{self, Labels, Layers, SQUARE, STAR, arrow, stamped},
    screens::field::tokens::{Ground, Look, Token, Tokens, badge},
};
use adjutant::engine::{
    Keyword, Side,
    austerlitz::{Arm, Deed, Frame, Sighting, Sway, Terrain},
};
use leptos::prelude::*;

#[component]
pub(super) fn Scene(viewer: Viewer) -> impl IntoView {
    let own = move || viewer.command.get().side;
    let dug = move || {
        let replay = viewer.replay.read_value();
        drawing::terrain(
            Terrain::Entrenchment,
            replay.frames.iter().take(viewer.round.get() + 1).flat_map(|frame| frame.dug.iter().copied()),
        )
        .to_vec()
    };
    // While he flees, only the outline of his squares is left.
    let squares = move || {
        viewer.frame(|_, sway| {
            let layers = sway.into_iter().flat_map(|sway| drawing::influence(sway.area));
            layers
                .filter(|(class, _)| *class == "area-edge" || sway.is_some_and(|sway| !sway.is_fleeing))
                .collect::<Vec<_>>()
        })
    };
    let tokens = move || {
        viewer.frame(|frame, sway| {
            let replay = viewer.replay.read_value();
            let token = |side: Side, it: &Sighting| {
                let arm = replay.armies[side.index()]
                    .federations
                    .iter()
                    .find(|known| known.number == it.number)
                    .and_then(|known| known.arm);
                let look = match Look::of(side, it.cell, sway.filter(|_| side == own()).map(|sway| sway.area)) {
                    Look::Bonus if sway.is_some_and(|sway| sway.is_fleeing) => Look::Faint(side),
                    look => look,
                };
                Token {
                    look,
                    number: it.number,
                    arm: arm.unwrap_or(Arm::Infantry),
                    cell: it.cell,
                    is_fleeing: it.is_fleeing,
                }
            };
            Side::ALL
                .iter()
                .flat_map(|&side| frame.standing(side).map(move |it| (side, it)))
                .map(|(side, it)| token(side, it))
                .collect::<Vec<_>>()
        })
    };
    let marks = move || {
        viewer.frame(|frame, sway| {
            let picked =
                viewer.picked.get().and_then(|(side, number)| frame.standing(side).find(|it| it.number == number));
            vec![
                ("picked", stamped(picked.map(|it| it.cell), SQUARE)),
                ("star", stamped(sway.map(|sway| sway.area.origin()), STAR)),
            ]
        })
    };
    let badges = move || {
        viewer.frame(|frame, sway: Option<Sway>| {
            let area = sway.filter(|sway| !sway.is_fleeing).map(|sway| sway.area);
            frame.standing(own()).filter_map(|it| badge(it.cell, area?)).collect::<Vec<_>>()
        })
    };
    view! {
        <Ground field=viewer.field />
        <Layers layers=dug />
        <Layers layers=squares />
        <Layers layers=move || viewer.frame(|frame, _| fighting(frame)) />
        <Tokens tokens />
        <Layers layers=marks />
        <Labels labels=badges />
    }
}

/// An arrow for each fire of either army, and for each hand-to-hand fight.
fn fighting(frame: &Frame) -> Vec<drawing::Layer> {
    let (mut fires, mut melees) = ([String::new(), String::new()], String::new());
    for &side in Side::ALL {
        for (it, deed) in frame.standing(side).flat_map(|it| it.deeds.into_iter().flatten().map(move |deed| (it, deed)))
        {
            let (strokes, enemy) = match deed {
                Deed::Fire(enemy) => (&mut fires[side.index()], enemy),
                Deed::HandToHand(enemy) => (&mut melees, enemy),
            };
            let target = frame.listed[side.other().index()].iter().find(|target| Some(target.number) == enemy);
            strokes.extend(target.map(|target| arrow(it.cell, target.cell)));
        }
    }
    ["shot a", "shot b"].into_iter().zip(fires).chain([("melee", melees)]).collect()
}
