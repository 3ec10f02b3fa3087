//! What a fight did: each roll with its working, and what became of each stack. It is stored.

use super::{
    Boxes, Cast, FireColumn, FirePoints, FireResult, LeaderFate, Morale, MoraleResult, MoraleRow, MoraleState,
    OddsColumn, OddsResult, Stage, StragglerHalf, Throw,
};
use crate::engine::{Name, Side, Sum, cwb::sheets::BrigadeId, dice::Rolled, input::keywords};
use serde::{Deserialize, Serialize};

keywords! {
    /// Which fight a report is of.
    FightKind, "The fight" {
        Fire = "fire" "Fire",
        CloseCombat = "close-combat" "Close combat",
        MoraleCheck = "morale-check" "Morale check",
        Stragglers = "stragglers" "Straggler check",
        Retreat = "retreat" "Emergency retreat",
        ForcedMarch = "forced-march" "Forced march",
        Recovery = "recovery" "Straggler recovery",
        Rally = "rally" "Rally",
        GunLoss = "gun-loss" "Gun loss",
    }
}

/// Where on its chart a roll was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Place {
    /// With what was added to the dice.
    #[serde(rename = "column")]
    Column(FirePoints, FireColumn, i8),
    #[serde(rename = "half")]
    Half(Morale, StragglerHalf),
    #[serde(rename = "row")]
    Row(Morale, MoraleRow),
    /// The attacker's points, and the defender's.
    #[serde(rename = "odds")]
    Odds(Boxes, Boxes, OddsColumn),
    #[serde(rename = "morale")]
    Morale(Morale),
}

/// What its chart said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Reading {
    #[serde(rename = "fire")]
    Fire(FireResult),
    #[serde(rename = "number")]
    Number(Boxes),
    #[serde(rename = "leader")]
    Leader(LeaderFate),
    #[serde(rename = "morale")]
    Morale(MoraleResult),
    #[serde(rename = "state")]
    State(MoraleState),
    #[serde(rename = "odds")]
    Odds(OddsResult),
}

/// One roll of a [`Report`]. What is secret is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    #[serde(rename = "throw")]
    pub(super) throw: Throw,
    #[serde(rename = "roll")]
    pub(super) roll: Rolled,
    #[serde(rename = "working", default, skip_serializing_if = "Sum::is_empty")]
    pub(super) working: Sum,
    #[serde(rename = "read_on", default, skip_serializing_if = "Option::is_none")]
    pub(super) place: Option<Place>,
    #[serde(rename = "reading", default, skip_serializing_if = "Option::is_none")]
    pub(super) reading: Option<Reading>,
}

impl Line {
    pub fn throw(&self) -> Throw {
        self.throw
    }

    pub fn roll(&self) -> i32 {
        self.roll.get()
    }

    /// The shifts, rows or die modifiers that applied.
    pub fn working(&self) -> &Sum {
        &self.working
    }

    /// Only its dice.
    pub(super) fn unread(self) -> Self {
        Self { working: Sum::default(), place: None, reading: None, ..self }
    }

    /// The line without what it tells of the attacker, or else of the stack that is shot at.
    fn hiding(mut self, is_attacker_hidden: bool) -> Option<Self> {
        let is_of_attacker = matches!(self.throw.stage, Some(Stage::DefenderFires | Stage::AttackerChecks));
        let is_of_hidden = is_of_attacker == is_attacker_hidden;
        match self.throw.cast {
            Cast::Fire if is_of_hidden => self.reading = None,
            // A column tells the firer's level, and the odds tell both sides'.
            Cast::Fire | Cast::Odds => (self.place, self.working) = (None, Sum::default()),
            Cast::Again | Cast::GunLoss => {}
            _ if is_of_hidden => return None,
            _ => {}
        }
        Some(self)
    }
}

keywords! {
    /// Something that a stack's owner must know, beside its losses and its state.
    Sign, "The sign" {
        TookHex = "took-hex" "takes the hex",
        HeldHex = "held-hex" "holds the hex",
        Eliminated = "eliminated" "a brigade is eliminated",
        Destroyed = "destroyed" "nothing is left in the hex",
        WagonLost = "wagon-lost" "the wagon is destroyed",
        MayStay = "may-stay" "may go back 1, or stay",
        Limbers = "limbers" "the guns limber, with a roll for gun loss if in an enemy ZOC",
        LeaderKilled = "leader-killed" "leader killed",
        LeaderWounded = "leader-wounded" "leader wounded",
        LowAmmo = "low-ammo" "low on ammunition",
        FirersLow = "firers-low" "the small-arms firers are low on ammunition",
        MayFormLine = "may-form-line" "may form line for free",
        Marches = "marches" "2 extra MP",
        Flees = "flees" "retreats until 6 hexes from every enemy, or is eliminated",
        Returns = "returns" "returns to the map",
        Wrecked = "wrecked" "wrecked",
        DivisionWrecked = "division-wrecked" "its division is wrecked",
    }
}

impl Sign {
    pub(super) fn is_secret(self) -> bool {
        matches!(self, Self::Wrecked | Self::DivisionWrecked)
    }
}

/// A stack's losses in one fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    #[serde(rename = "casualties")]
    pub casualties: Boxes,
    /// With those of the morale table.
    #[serde(rename = "stragglers")]
    pub stragglers: Boxes,
    /// Stragglers who came back.
    #[serde(rename = "recovered")]
    pub recovered: Boxes,
}

/// What became of a stack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    #[serde(rename = "side")]
    pub side: Side,
    #[serde(rename = "name")]
    pub name: Name,
    /// Those of its brigades that are on the sheet.
    #[serde(rename = "brigades")]
    pub brigades: Vec<BrigadeId>,
    /// `None` if they are secret.
    #[serde(rename = "losses", deserialize_with = "Option::deserialize")]
    pub losses: Option<Losses>,
    #[serde(rename = "guns_lost")]
    pub guns_lost: Boxes,
    #[serde(rename = "was")]
    pub was: MoraleState,
    #[serde(rename = "state")]
    pub state: MoraleState,
    /// The hexes that it must go back.
    #[serde(rename = "retreat")]
    pub retreat: Boxes,
    #[serde(rename = "signs")]
    pub signs: Vec<Sign>,
    /// Infantry or cavalry fired on it, which calls for its corps' stoppage check.
    #[serde(rename = "musketry")]
    pub took_musketry: bool,
    /// The places of the leaders who were hit, the senior's being 0.
    #[serde(rename = "hit", default, skip_serializing_if = "Vec::is_empty")]
    pub(super) leaders_out: Vec<u8>,
}

impl Fate {
    /// The senior's place is 0.
    pub fn is_leader_hit(&self, place: usize) -> bool {
        self.leaders_out.iter().any(|out| usize::from(*out) == place)
    }

    /// Whether some of what stood in the hex is no more.
    pub fn has_lost_a_unit(&self) -> bool {
        self.signs.iter().any(|sign| matches!(sign, Sign::Destroyed | Sign::Eliminated | Sign::WagonLost))
    }

    pub fn leaders_hit(&self) -> usize {
        self.signs.iter().filter(|sign| matches!(sign, Sign::LeaderKilled | Sign::LeaderWounded)).count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    #[serde(rename = "affair")]
    pub kind: FightKind,
    #[serde(rename = "lines")]
    pub lines: Vec<Line>,
    /// One for each stack, a close combat's attacker first. None while dice are still wanted.
    #[serde(rename = "fates")]
    pub fates: Vec<Fate>,
}

impl Report {
    /// The report as it is told to the opponent of the side whose sheets must stay secret.
    #[must_use]
    pub(crate) fn hiding(mut self, side: Side) -> Self {
        let is_close_combat = self.kind == FightKind::CloseCombat;
        for (place, fate) in self.fates.iter_mut().enumerate() {
            if fate.side == side && !fate.brigades.is_empty() {
                fate.losses = None;
                fate.signs.retain(|sign| !sign.is_secret());
                self.lines = hide_lines(self.lines, is_close_combat && place == 0);
            }
        }
        self
    }
}

pub(super) fn hide_lines(lines: Vec<Line>, is_attacker_hidden: bool) -> Vec<Line> {
    lines.into_iter().filter_map(|line| line.hiding(is_attacker_hidden)).collect()
}
