//! What a tap or a stroke on the field means, with the tool in hand.

use super::stage;
use crate::platform::params::Params;
use crate::ui::{
    app::{
        inputs::Inputs,
        notice,
        play::{self, Intent},
    },
    screens::battle::{Picked, chosen_army, federation_facts, federation_key, federation_name, for_army, move_or_ask},
};
use adjutant::engine::{
    Bounded,
    austerlitz::{Action, ArmyAction, Battle, Brush, Cell, Facing, Terrain},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Move,
    Paint(Brush),
    BestPlace,
}

impl Tool {
    pub fn of(toolbox: &Params) -> Self {
        let brush = toolbox.get("brush").unwrap_or_default();
        match toolbox.get("tool") {
            Some("paint") => Self::Paint(
                brush.parse().map(Brush::Altitude).unwrap_or(Brush::Terrain(brush.parse().unwrap_or(Terrain::Wood))),
            ),
            Some("best") => Self::BestPlace,
            _ => Self::Move,
        }
    }
}

pub fn toolbox() -> Inputs {
    Inputs::draft("field-tool")
}

/// The picked federation, and the move being made with it.
pub fn selection() -> Inputs {
    Inputs::draft("field")
}

pub fn picked(battle: &Battle) -> Option<Picked<'_>> {
    Picked::parse(battle, selection().peek().get("picked")?).filter(|picked| picked.federation.cell.is_some())
}

pub fn is_painting() -> bool {
    matches!(Tool::of(&toolbox().peek()), Tool::Paint(_))
}

pub fn tap(cell: Cell) {
    play::with_view(|view| {
        let battle = view.battle().filter(|battle| battle.field().contains(cell))?;
        let (tool, selection) = (Tool::of(&toolbox().peek()), selection());
        match (tool, battle.at(cell), picked(battle)) {
            (Tool::Paint(_), ..) => paint(vec![cell]),
            (_, Some(_), Some(picked)) if picked.federation.cell == Some(cell) => selection.clear(),
            (_, Some((side, federation)), _) => {
                notice::dismiss();
                selection.replace(Params::default().with("picked", federation_key(side, federation.number)));
                notice::announce(format!("Picked {}", describe(cell)));
                stage::reveal(cell);
            }
            (Tool::BestPlace, ..) => selection.clear(),
            (Tool::Move, None, Some(picked)) => move_or_ask(view, picked, cell, &selection)(),
            (Tool::Move, None, None) => {
                let side = chosen_army(view);
                Intent::new(for_army(side, ArmyAction::Move(battle.next_to_place(side)?, Some(cell)))).play();
            }
        }
        Some(())
    });
}

pub fn paint(mut cells: Vec<Cell>) {
    play::with_view(|view| view.battle().map(|battle| cells.retain(|cell| battle.field().contains(*cell))));
    if let (Tool::Paint(brush), false) = (Tool::of(&toolbox().peek()), cells.is_empty()) {
        Intent::new(Action::Paint(brush, cells)).play();
    }
}

/// A cell in words, for a screen reader.
pub fn describe(cell: Cell) -> String {
    let described = play::with_view(|view| {
        let battle = view.battle()?;
        let ground = battle.field().ground(cell);
        let troops = battle.at(cell).map(|(side, federation)| {
            let influence = Picked { battle, side, federation }.influence();
            format!(
                "{}, {}, {influence}, {}",
                federation_name(federation),
                battle.army(side).name,
                federation_facts(federation)
            )
        });
        Some(format!("{}. {}, altitude {}", troops.unwrap_or(cell.to_string()), ground.terrain, ground.altitude))
    });
    described.unwrap_or_default()
}

/// The corners of the chosen army's troops and their commander's area. With none on the field, a
/// stretch of its own edge that is large enough to tap.
pub fn troops_bounds() -> Option<(Cell, Cell)> {
    play::with_view(|view| {
        let (battle, side) = (view.battle()?, chosen_army(view));
        let mut cells: Vec<_> = battle.army(side).federations.iter().filter_map(|federation| federation.cell).collect();
        cells.extend(battle.area(side).iter().flat_map(|area| area.cells()).map(|(cell, _)| cell));
        if cells.is_empty() {
            let settings = battle.field().settings;
            let top = if battle.army(side).facing == Facing::North { settings.height.get() - 11 } else { 1 };
            cells =
                vec![Cell::new(settings.width.get() / 2 - 5, top), Cell::new(settings.width.get() / 2 + 6, top + 11)];
        }
        let corner = |pick: fn(i32, i32) -> i32| {
            cells.iter().copied().reduce(|a, b| Cell::new(pick(a.x(), b.x()), pick(a.y(), b.y())))
        };
        corner(i32::min).zip(corner(i32::max))
    })
}
