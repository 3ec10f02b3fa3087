//! One stack of a fight, as the keypad holds it.

use super::{board::Board, inputs::Hex};
use crate::ui::form::{BadLink, Typed};
use adjutant::engine::{
    Side,
    cwb::{
        Action,
        combat::{Described, Kept, Marker, Morale, MoraleState, Role, Stack, Unit},
        sheets::BrigadeId,
    },
};
use leptos::prelude::*;

/// What an earlier fire has told of a brigade's hex.
#[derive(Clone, PartialEq)]
pub enum Seen {
    /// In this step, as that fire left it.
    Now(Hex),
    /// It may have changed since, and so is only offered.
    Earlier(Hex),
}

#[derive(Clone, Copy)]
pub struct HexField {
    pub board: Board,
    pub role: Role,
    pub hex: Typed<Hex>,
    pub side: Memo<Side>,
    /// What the game keeps for its brigades. `None` if they are on no sheet, or are part of an extended line.
    pub kept: Memo<Option<Kept>>,
    recall: Option<Callback<BrigadeId, Option<Seen>>>,
}

impl HexField {
    pub fn new(board: Board, role: Role, prefix: &'static str, start: Signal<Hex>) -> Self {
        let hex: Typed<Hex> = board.form.keeping(prefix, start);
        let kept = Memo::new(move |_| {
            hex.with(|hex| {
                (hex.top().is_some() && !hex.stack.is_extended())
                    .then(|| board.desk(|desk| desk.kept_state(&hex.stack)))
            })
        });
        Self { board, role, hex, side: Memo::new(move |_| hex.with(|hex| hex.stack.side)), kept, recall: None }
    }

    #[must_use]
    pub fn recalling(self, recall: impl Fn(BrigadeId) -> Option<Seen> + Send + Sync + 'static) -> Self {
        Self { recall: Some(Callback::new(recall)), ..self }
    }

    pub fn stack(self) -> Result<Stack, BadLink> {
        Ok(Stack { state: self.state(), ..self.hex.checked()?.stack })
    }

    pub fn state(self) -> MoraleState {
        self.kept.get().flatten().unwrap_or_else(|| self.hex.with(|hex| hex.stack.state))
    }

    /// Whether the app cannot know its brigade's state.
    pub fn asks_state(self) -> bool {
        self.kept.get() == Some(None)
    }

    /// A brigade of the sheet keeps it from now on.
    pub fn set_state(self, state: MoraleState) {
        match self.board.game().filter(|_| self.kept.read().is_some()) {
            Some(game) => {
                game.play(Action::SetState(self.side.get(), self.hex.with(|hex| hex.stack.on_sheet().collect()), state))
            }
            None => self.hex.update(|hex| hex.stack.state = state),
        }
    }

    pub fn has(self, marker: Marker) -> bool {
        self.hex.with(|hex| hex.stack.has(marker))
    }

    pub fn flip(self, marker: Marker) {
        let (is_on, state) = (self.has(marker), self.state());
        self.hex.update(|hex| {
            hex.stack.set(marker, !is_on);
            // A part starts from the state of its brigade.
            hex.stack.state = if marker == Marker::Extended { state } else { hex.stack.state };
        });
    }

    /// What was with its brigade in an earlier step.
    pub fn offered(self) -> Option<Hex> {
        if let Seen::Earlier(hex) = self.recall?.run(self.hex.with(Hex::top)?)? { Some(hex) } else { None }
    }

    /// Markers that were set before any brigade was chosen are meant for this one. Another brigade's are not.
    pub fn choose(self, id: BrigadeId) {
        let seen = self.recall.and_then(|recall| recall.run(id));
        self.hex.update(|hex| match seen {
            _ if hex.top() == Some(id) => *hex = Hex::new(hex.stack.side),
            Some(Seen::Now(left)) if hex.stack.is_manned() => *hex = left,
            Some(Seen::Now(left)) => {
                let Stack { flanked, up_slope, .. } = hex.stack;
                *hex = Hex { stack: Stack { flanked, up_slope, ..left.stack }, ..left };
            }
            _ if hex.stack.brigades.is_empty() => hex.stack.brigades = vec![Unit::OnSheet(id)],
            _ => *hex = Hex::of(hex.stack.side, Unit::OnSheet(id)),
        });
    }

    pub fn choose_letter(self, morale: Morale) {
        self.hex.update(|hex| match hex.described() {
            Some(brigade) if brigade.morale == morale => hex.stack.brigades.clear(),
            Some(_) => hex.describe(|brigade| brigade.morale = morale),
            None => hex.stack.brigades = vec![Unit::Described(Described::new(morale))],
        });
    }
}
