//! A federation that the commander could join: what it gains, and what it risks.

use crate::ui::route::Piece;
use adjutant::engine::{
    Side,
    austerlitz::{Battle, Candidate, Cover, Ef},
    counted,
};

pub const HOST_RISKS: &str = "He gives nothing while his host flees, and risks death whenever it is shot at. ";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Host {
    pub piece: Piece,
    pub rank: usize,
    cover: Cover,
    ef: Option<Ef>,
    rows_behind: usize,
}

impl Host {
    /// Best first.
    pub fn ranking(battle: &Battle, side: Side) -> Vec<Self> {
        let host = |Candidate { federation, cover, rows_behind, rank }| Self {
            piece: Piece { side, number: federation.number },
            rank,
            cover,
            ef: federation.ef,
            rows_behind,
        };
        battle.ranking(side).into_iter().map(host).collect()
    }

    pub fn title(self) -> String {
        format!("Federation {}: {} get +1", self.piece.number, self.cover.friends())
    }

    pub fn risks(self) -> String {
        let ef = self.ef.map_or("EF ?".to_owned(), |ef| format!("EF {ef}"));
        let depth = match self.rows_behind {
            0 => "front row".to_owned(),
            rows => format!("{} back", counted(rows, "row")),
        };
        let on_lines = match self.cover.on_lines {
            0 => String::new(),
            count => format!(" · {count} on a measuring line"),
        };
        format!("{ef} · {depth}{on_lines}")
    }
}
