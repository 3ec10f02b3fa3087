//! A battle as the publisher's computer fought it, and what the commander covered in each round.

use super::{
    Area, Arm, Battle, Brush, Cell, ComC, Commander, Cover, Ef, Event, Facing, FederationNumber, Field, Men,
    MoraleLost, Play, Post, Refusal, Terrain,
};
use crate::engine::{Bounded, Keyword, Name, Side};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The rounds of a battle. Its deployment is a frame too.
pub const ROUNDS: i32 = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    #[serde(rename = "title")]
    pub title: Name,
    #[serde(rename = "armies")]
    pub armies: [Contingent; 2],
    /// The signs of its maps, but for clear ground and entrenchments.
    #[serde(rename = "signs")]
    pub signs: Vec<(Cell, Terrain)>,
    /// The deployment, and then each round.
    #[serde(rename = "frames")]
    pub frames: Vec<Frame>,
    #[serde(rename = "winner", deserialize_with = "Option::deserialize")]
    pub winner: Option<Side>,
}

/// One army of a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contingent {
    #[serde(rename = "nation")]
    pub nation: Name,
    #[serde(rename = "federations")]
    pub federations: Vec<Deployed>,
    /// With his ComC after the battle.
    #[serde(rename = "commander", deserialize_with = "Option::deserialize")]
    pub commander: Option<Commander>,
    #[serde(rename = "losses", deserialize_with = "Option::deserialize")]
    pub losses: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deployed {
    #[serde(rename = "number")]
    pub number: FederationNumber,
    #[serde(rename = "code")]
    pub code: Name,
    /// `None` for a code that the army tables lack.
    #[serde(rename = "arm", deserialize_with = "Option::deserialize")]
    pub arm: Option<Arm>,
    #[serde(rename = "ef")]
    pub ef: Ef,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// As printed. The deployment has none.
    #[serde(rename = "morale", deserialize_with = "Option::deserialize")]
    pub morale_lost: Option<[MoraleLost; 2]>,
    #[serde(rename = "listed")]
    pub listed: [Vec<Sighting>; 2],
    /// The entrenchments that first show in it.
    #[serde(rename = "dug")]
    pub dug: Vec<Cell>,
}

/// A federation in one frame. Thousands are stored, so each is a bare list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredSighting", into = "StoredSighting")]
pub struct Sighting {
    pub number: FederationNumber,
    pub cell: Cell,
    pub men: Men,
    pub is_fleeing: bool,
    /// In army A's half of the round, and in B's.
    pub deeds: [Option<Deed>; 2],
}

type StoredSighting = (FederationNumber, Cell, Men, bool, [Option<Deed>; 2]);

/// Each with the enemy's number, or `None` for a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    #[serde(rename = "fire")]
    Fire(Option<FederationNumber>),
    #[serde(rename = "melee")]
    HandToHand(Option<FederationNumber>),
}

impl From<StoredSighting> for Sighting {
    fn from((number, cell, men, is_fleeing, deeds): StoredSighting) -> Self {
        Self { number, cell, men, is_fleeing, deeds }
    }
}

impl From<Sighting> for StoredSighting {
    fn from(it: Sighting) -> Self {
        (it.number, it.cell, it.men, it.is_fleeing, it.deeds)
    }
}

/// What is known of an army's commander. No result shows where he was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub side: Side,
    pub host: Option<FederationNumber>,
    pub comc: Option<ComC>,
    /// It is the winner's after the battle, which has raised it.
    pub is_comc_guessed: bool,
}

/// A commander in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sway<'a> {
    pub area: Area<'a>,
    /// Of the friends in his area, whether or not he can help them.
    pub cover: Cover,
    pub is_fleeing: bool,
}

impl Sway<'_> {
    /// How many have his +1.
    pub fn friends(self) -> usize {
        if self.is_fleeing { 0 } else { self.cover.friends() }
    }
}

impl Frame {
    /// Ruling: one that is listed with no men is gone.
    pub fn standing(&self, side: Side) -> impl Iterator<Item = &Sighting> {
        self.listed[side.index()].iter().filter(|it| it.men.get() > 0)
    }

    /// `None` while his host or his ComC is not known, and once his host is gone.
    pub fn sway<'a>(&self, field: &'a Field, Command { side, host, comc, .. }: Command) -> Option<Sway<'a>> {
        let host = self.standing(side).find(|it| Some(it.number) == host)?;
        let area = Area::new(field, comc?, host.cell, if side == Side::A { Facing::South } else { Facing::North });
        Some(Sway {
            area,
            cover: area.cover(self.standing(side).map(|friend| friend.cell)),
            is_fleeing: host.is_fleeing,
        })
    }
}

impl Battle {
    pub fn has_printout(&self) -> bool {
        self.army(Side::A).deployment.is_some()
    }

    /// The printout's ground. With none, it is the result's signs on the level, and sight is a guess.
    pub fn field_of(&self, replay: &Replay) -> Field {
        if self.has_printout() {
            return self.field().clone();
        }
        let mut field = Field::default();
        (field.settings.squares_only, field.settings.round_up) =
            (self.field().settings.squares_only, self.field().settings.round_up);
        replay.signs.iter().for_each(|(cell, terrain)| _ = field.paint(*cell, Brush::Terrain(*terrain)));
        field
    }

    /// By the player's word, or else by the plan and the printout.
    pub fn command_in(&self, replay: &Replay, side: Side) -> Command {
        let army = self.army(side);
        let planned = if let Some(Post::With(host)) = army.post { Some(host) } else { None };
        let before = army.leader().ok().or(army.fallen()).map(|place| army.commanders[place].comc);
        let after = replay.armies[side.index()].commander.as_ref().map(|it| it.comc);
        Command {
            side,
            host: army.replay_host.or(planned),
            comc: before.or(after),
            is_comc_guessed: before.is_none() && replay.winner == Some(side),
        }
    }
}

impl Play<'_> {
    pub(super) fn keep_result(&mut self, replay: &Arc<Replay>) -> Result<(), Refusal> {
        let battle = self.state();
        let is_others = |side: &Side| {
            battle
                .army(*side)
                .deployment
                .as_ref()
                .is_some_and(|it| !it.nation.is_like(&replay.armies[side.index()].nation))
        };
        // The player may have repainted a few cells.
        let strange =
            replay.signs.iter().filter(|(cell, terrain)| battle.field().ground(*cell).terrain != *terrain).count();
        if Side::ALL.iter().any(is_others) || (battle.has_printout() && 2 * strange > replay.signs.len()) {
            return Err(Refusal::OtherBattle);
        }
        if battle.replay() == Some(replay) { Ok(()) } else { self.emit(Event::ResultKept(replay.clone())) }
    }
}
