//! The Field screen: the grid, the commander's area, and the tools under the thumb.

mod camera;
mod gesture;
mod panel;
mod scene;
mod stage;
mod taps;

pub use scene::area_picture;
pub use taps::picked;

use super::{
    Page,
    battle::{Picked, chosen_army, commander_line, pending_move},
};
use crate::ui::{form::Form, widgets::*};
use adjutant::engine::{
    Side,
    austerlitz::{Area, Battle, Candidate, Cell, Federation, Influence},
    cwb::HqState,
    game::View,
};
use taps::Tool;

/// More would bury the best ones; the list ranks them all.
const RANKS_DRAWN: usize = 12;

/// What the screen is showing, which may be a move or a choice that is not yet made.
struct Showing<'a> {
    battle: &'a Battle,
    side: Side,
    tool: Tool,
    picked: Option<Picked<'a>>,
    /// Where the picked federation goes once the question about the HQ is answered.
    pending: Option<Cell>,
    ranking: Vec<Candidate<'a>>,
}

pub fn field(view: View, battle: &Battle) -> Page {
    let form = Form::new(taps::selection());
    let tool = Tool::of(&taps::toolbox().read());
    let picked = picked(battle).filter(|_| !matches!(tool, Tool::Paint(_)));
    let side = picked.map_or_else(|| chosen_army(view), |picked| picked.side);
    let ranking =
        if tool == Tool::BestPlace && battle.army(side).leader().is_ok() { battle.ranking(side) } else { Vec::new() };
    let showing = Showing { battle, side, tool, picked, pending: picked.and(pending_move(&form)), ranking };

    let caption = paragraph(
        "print-only",
        format_args!("{}. {}: {}", view.name(), battle.army(side).name, commander_line(battle, side)).into(),
    );
    let body = nodes![caption, stage::stage(battle.field(), drawing(view, &showing))];
    Page { fills: true, ..Page::tab("Field", body, panel::panel(view, &showing, form)) }
}

impl Showing<'_> {
    fn area(&self) -> Option<Area<'_>> {
        match (self.picked, self.pending) {
            (Some(picked), Some(to)) => {
                let mut moved = picked.federation.clone();
                moved.cell = Some(to);
                self.battle.area_with(self.side, &moved)
            }
            (Some(candidate), None) if self.tool == Tool::BestPlace => {
                self.battle.area_with(self.side, candidate.federation)
            }
            _ => self.battle.area(self.side),
        }
    }
}

fn drawing(view: View, showing: &Showing) -> Node {
    let Showing { battle, side, picked, .. } = *showing;
    let (field, area) = (battle.field(), showing.area());
    let picked_cell = picked.and_then(|picked| picked.federation.cell);
    let sight = area
        .zip(picked_cell)
        .filter(|_| showing.pending.is_none())
        .map(|(area, to)| scene::sight_line(field, area.origin(), to));

    let badge = |federation: &Federation| match (federation.cell, federation.influence(area)) {
        _ if showing.pending.is_some() && federation.cell == picked_cell => None,
        (Some(cell), Influence::Bonus) => Some(scene::cell_label("bonus", cell, [86, 10], "+1")),
        (Some(cell), Influence::OutOfSight) => Some(scene::cell_label("unseen-badge", cell, [86, 10], "×")),
        _ => None,
    };
    let ranks = each(showing.ranking.iter().take(RANKS_DRAWN), |candidate| {
        candidate
            .federation
            .cell
            .map(|cell| {
                scene::cell_label(
                    if candidate.rank == 1 { "rank best" } else { "rank" },
                    cell,
                    [50, 100],
                    format!("#{}", candidate.rank),
                )
            })
            .into()
    });
    let commander =
        |side| scene::star(battle.army(side).in_the_field().ok().and_then(|(_, federation)| federation.cell));
    let hq = view.hq_on_field().and_then(|(army, federation)| {
        let state = if !view.cwb()?.options().hq_rule.tracks_hq() {
            "HQ"
        } else if army.hq.state == HqState::Moving {
            "HQ moving"
        } else {
            "HQ stationary"
        };
        Some(scene::cell_label(
            "hq-flag",
            federation.cell?,
            [50, if showing.ranking.is_empty() { 116 } else { 146 }],
            state,
        ))
    });
    let outline = |cell: Option<Cell>| svg::path("picked", &scene::squares(cell.as_slice()));
    nodes![
        Node::memo(field.clone(), scene::ground),
        scene::influence(area),
        sight,
        scene::troops(battle),
        outline(picked_cell),
        outline(showing.pending),
        commander(Side::A),
        commander(Side::B),
        battle.army(side).federations.iter().filter_map(badge).collect::<Node>(),
        ranks,
        hq,
    ]
}
