//! The last fire at each target, for Again and for what stood with it. These are the map's, so the game keeps none.

use crate::{
    platform::params::Params,
    ui::{
        form::{Form, Inputs},
        parts::{
            combat::{FireFields, Firers, Hex, Seen},
            phase::player_turn,
        },
        state::{Session, use_game},
    },
};
use adjutant::engine::{Keyword, Side, cwb::sheets::BrigadeId};

const MOST_TARGETS: usize = 60;
/// The fire's place in the history, and its player turn.
const LINE: &str = "line";
const TURN: &str = "turn";

/// The fires at one side.
#[derive(Clone, Copy)]
pub struct Memory {
    game: Session,
    side: Side,
    fires: Form,
}

impl Memory {
    pub fn new(side: Side) -> Self {
        Self { game: use_game(), side, fires: Form::draft(&format!("fires-at-{}", side.key())) }
    }

    /// The fire is about to be played.
    pub fn note(self, fields: FireFields) {
        let line = self.game.view(|view| view.history().next().map_or(0, |latest| latest.position() + 1));
        let fire = fields.firers.form().values().with(LINE, line).with(TURN, player_turn(self.game));
        let key = key_of(fields.target.hex.with(Hex::top));
        let mut fires = self.fires.values().without(&key).with(&key, fire.encode());
        let oldest = fires.keys().next().filter(|_| fires.keys().count() > MOST_TARGETS).map(str::to_owned);
        if let Some(oldest) = oldest {
            fires = fires.without(&oldest);
        }
        self.fires.replace(fires);
    }

    pub fn recall(self, target: BrigadeId) -> Option<Seen> {
        Some(self.seen_in(&self.fire_at(Some(target))?))
    }

    /// The last firers at `target`; with none chosen, the last fire of all, with its target.
    pub fn again(self, target: Option<BrigadeId>) -> Option<(Firers, Option<Hex>)> {
        let latest =
            || self.fires.values().keys().last().and_then(|key| self.fires.text(key)).map(|text| Params::decode(&text));
        let fire = if target.is_some() { self.fire_at(target) } else { latest() }?;
        let hex = target.is_none().then(|| match self.seen_in(&fire) {
            Seen::Now(hex) => hex,
            Seen::Earlier(mut hex) => {
                hex.stack.brigades.truncate(1);
                hex.stack.brigades.first().map_or(Hex::new(self.side), |top| Hex::of(self.side, *top))
            }
        });
        Some((Firers::default().with_inputs("", &fire).0, hex))
    }

    fn fire_at(self, target: Option<BrigadeId>) -> Option<Params> {
        self.fires.text(&key_of(target)).map(|text| Params::decode(&text))
    }

    /// One that has been undone has changed nothing.
    fn seen_in(self, fire: &Params) -> Seen {
        let (hex, line) =
            (Hex::new(self.side).with_inputs("", fire).0, fire.get(LINE).and_then(|line| line.parse().ok()));
        if fire.get(TURN) != Some(&player_turn(self.game)) {
            return Seen::Earlier(hex);
        }
        let fate = self.game.view(|view| {
            let since = view.history().take_while(|it| line.is_some_and(|line: usize| it.position() >= line));
            since.last().filter(|it| !it.is_undone())?.report()?.fates.first().cloned()
        });
        match fate {
            Some(fate) if fate.has_lost_a_unit() => Seen::Earlier(hex),
            Some(fate) => Seen::Now(hex.after(&fate)),
            None => Seen::Now(hex),
        }
    }
}

fn key_of(target: Option<BrigadeId>) -> String {
    target.map_or("other".to_owned(), |id| id.to_string())
}
