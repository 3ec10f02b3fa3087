//! The tool and the piece in the player's hand, and what a tap or a stroke on the field means with them.

use super::placing::Placing;
use crate::{
    platform::params::Params,
    ui::{
        form::{Choice, Field, Form, Input},
        parts::{
            battle::{ChosenArmy, for_army, use_army},
            host::Host,
            piece::{self},
        },
        route::Piece,
        state::{Notices, Session, use_game, use_notices},
    },
};
use adjutant::engine::{
    Bounded, Keyword, Side,
    austerlitz::{Action, Altitude, ArmyAction, Battle, Brush, Cell, Influence, Part, Terrain},
    game::Question,
};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Move,
    Paint,
    BestPlace,
}

impl Tool {
    fn key(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Paint => "paint",
            Self::BestPlace => "best",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    Paints,
    LaysRow,
}

#[derive(Clone, Copy)]
pub struct Hand {
    game: Session,
    notices: &'static Notices,
    toolbox: Form,
    brush: Field<String>,
    /// The cell on which the last tap has placed a federation.
    placed: StoredValue<Option<Cell>>,
    pub placing: Placing,
    /// The empty cell that was last tapped for its ground.
    pub surveyed: RwSignal<Option<Cell>>,
    pub army: ChosenArmy,
    pub selection: Form,
    pub tool: Memo<Tool>,
    pub picked: Memo<Option<Piece>>,
    /// Where the commander goes once the question about the HQ is answered.
    pub pending: Memo<Option<Cell>>,
    /// Best first, while that tool is in hand.
    pub ranking: Memo<Vec<Host>>,
}

impl Hand {
    pub fn new() -> Self {
        let (game, notices, army) = (use_game(), use_notices(), use_army());
        let (toolbox, selection) = (Form::draft("field-tool"), piece::selection());
        let tool = Memo::new(move |_| {
            [Tool::Paint, Tool::BestPlace]
                .into_iter()
                .find(|tool| toolbox.text("tool").as_deref() == Some(tool.key()))
                .unwrap_or(Tool::Move)
        });
        let picked = Memo::new(move |_| {
            game.battle(|battle| piece::picked(selection, battle)).filter(|_| tool.get() != Tool::Paint)
        });
        let pending = Memo::new(move |_| {
            if let Question::MovesHq(hq_move) = notices.current()?.question? { Some(hq_move.to()) } else { None }
        });
        let side = Memo::new(move |_| picked.get().map_or(army.get(), |piece| piece.side));
        let ranking = Memo::new(move |_| {
            let side = side.get();
            let is_ranked = |battle: &Battle| tool.get() == Tool::BestPlace && battle.army(side).leader().is_ok();
            game.battle(|battle| if is_ranked(battle) { Host::ranking(battle, side) } else { Vec::new() })
        });
        let altitudes =
            (Altitude::BOUNDS.min..=Altitude::BOUNDS.max).map(|level| Choice::new(level, format!("Altitude {level}")));
        let brushes: Vec<_> =
            Terrain::ALL.iter().map(|terrain| Choice::new(terrain.key(), terrain)).chain(altitudes).collect();
        let brush = toolbox.choice("brush", brushes.into(), Terrain::Wood.key());
        Self {
            game,
            notices,
            toolbox,
            brush,
            placed: StoredValue::default(),
            placing: Placing::new(army),
            surveyed: RwSignal::default(),
            army,
            selection,
            tool,
            picked,
            pending,
            ranking,
        }
    }

    /// The army whose commander's area is drawn.
    pub fn side(self) -> Side {
        self.picked.get().map_or(self.army.get(), |piece| piece.side)
    }

    pub fn brush(self) -> Input {
        self.brush.input()
    }

    pub fn take(self, tool: Tool) {
        self.selection.clear();
        self.surveyed.set(None);
        self.toolbox.set("tool", tool.key());
    }

    pub fn pick(self, piece: Piece) {
        self.selection.replace(Params::default().with("picked", piece));
    }

    pub fn cell_of(self, piece: Piece) -> Option<Cell> {
        self.game.battle(|battle| piece.of(battle)?.cell)
    }

    pub fn cells_of_army(self) -> Vec<Cell> {
        self.game.battle(|battle| battle.army(self.side()).federations.iter().filter_map(|it| it.cell).collect())
    }

    pub fn tap(self, cell: Cell) {
        let found = self.game.battle(|battle| {
            let there = battle.at(cell).map(|(side, federation)| Piece { side, number: federation.number });
            battle.field().contains(cell).then_some(there)
        });
        let Some(there) = found else { return };
        self.surveyed.set(None);
        let send = |piece: Piece| {
            self.selection.submit(Some(for_army(piece.side, ArmyAction::Move(piece.number, Some(cell)))))
        };
        match (self.tool.get(), there, self.picked.get()) {
            (Tool::Paint, ..) => self.paint(vec![cell]),
            (_, Some(there), Some(picked)) if there == picked => self.selection.clear(),
            // A second tap on the piece just placed must not pick it up, or the next cell would be its own.
            (Tool::Move, Some(_), None) if self.placing.lays_rows() && self.placed.get_value() == Some(cell) => {}
            (_, Some(there), _) => {
                self.pick(there);
                self.notices.announce(format!("Picked {}", self.describe(cell)));
            }
            (Tool::BestPlace, None, _) => self.selection.clear(),
            (Tool::Move, None, Some(picked)) => send(picked),
            (Tool::Move, None, None) if self.placing.is_on.get() => {
                self.placed.set_value(Some(cell));
                self.placing.place(vec![cell]);
            }
            (Tool::Move, None, None) => self.surveyed.set(Some(cell)),
        }
    }

    /// What one dragged finger does, other than pan.
    pub fn drag(self) -> Option<Drag> {
        match self.tool.get() {
            Tool::Paint => Some(Drag::Paints),
            Tool::Move if self.picked.read().is_none() && self.placing.lays_rows() => Some(Drag::LaysRow),
            Tool::Move | Tool::BestPlace => None,
        }
    }

    pub fn paint(self, mut cells: Vec<Cell>) {
        self.game.battle(|battle| cells.retain(|cell| battle.field().contains(*cell)));
        let key = self.brush().text();
        let brush = key.parse().map(Brush::Altitude).or_else(|_| key.parse().map(Brush::Terrain));
        if let (Ok(brush), false) = (brush, cells.is_empty()) {
            self.game.play(Action::Paint(brush, cells));
        }
    }

    /// A cell in words, for a screen reader.
    pub fn describe(self, cell: Cell) -> String {
        self.game.battle(|battle| {
            let ground = battle.field().ground(cell);
            let troops = battle.at(cell).map(|(side, it)| {
                format!(
                    "{}, {}, {}, {}",
                    piece::name(it),
                    battle.army(side).name,
                    it.influence(battle.area(side)),
                    piece::facts(it)
                )
            });
            let part = battle.area(self.side()).and_then(|area| match (area.part(cell)?, area.influence(cell)) {
                (_, Influence::OutOfSight) => Some(", in his area but out of sight"),
                (Part::Square, _) => Some(", in his squares"),
                _ => Some(", on a measuring line"),
            });
            let empty = || format!("{cell}{}", part.unwrap_or_default());
            format!("{}. {}, altitude {}", troops.unwrap_or_else(empty), ground.terrain, ground.altitude)
        })
    }
}
