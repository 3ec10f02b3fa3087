//! What a link can be about, and how it is written there.

use adjutant::engine::{
    Keyword, Side,
    austerlitz::FederationNumber,
    cwb::{CommandId, OrderNumber, sheets::BrigadeId},
    game::Sample,
};
use std::{fmt, str::FromStr};
use strum::{Display, EnumString};

pub(super) trait Item: Sized {
    fn read(text: Option<&str>) -> Option<Self>;
    fn written(&self) -> String;
}

impl<T: Item> Item for Option<T> {
    fn read(text: Option<&str>) -> Option<Self> {
        if text.is_some() { T::read(text).map(Some) } else { Some(None) }
    }

    fn written(&self) -> String {
        self.as_ref().map(T::written).unwrap_or_default()
    }
}

macro_rules! items {
    ($write:expr => $($type:ty),+) => {$(
        impl Item for $type {
            fn read(text: Option<&str>) -> Option<Self> {
                text?.parse().ok()
            }

            fn written(&self) -> String {
                $write(self)
            }
        }
    )+};
}

items!(ToString::to_string => String, usize, CommandId, OrderNumber, RowId, Piece, CheckKind, CalculatorName);
items!(key => Side, Sample);

fn key(word: &impl Keyword) -> String {
    word.key().to_owned()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum CalculatorName {
    Acceptance,
    Ways,
    Initiative,
    Stoppage,
    Fire,
    CloseCombat,
    MoraleCheck,
    Stragglers,
    Recovery,
    Rally,
    GunLoss,
    ExtendedLine,
    Influence,
    Morale,
}

/// A fight of one stack and one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum CheckKind {
    #[strum(serialize = "morale-check")]
    Morale,
    Stragglers,
    Recovery,
    Rally,
    GunLoss,
}

/// A brigade of either side: `a-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RowId {
    pub side: Side,
    pub id: BrigadeId,
}

/// A federation of either army: `a-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub side: Side,
    pub number: FederationNumber,
}

fn of_a_side<T: FromStr>(text: &str) -> Option<(Side, T)> {
    let (side, number) = text.split_once('-')?;
    Some((side.parse().ok()?, number.parse().ok()?))
}

impl FromStr for RowId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        of_a_side(text).map(|(side, id)| Self { side, id }).ok_or(())
    }
}

impl FromStr for Piece {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        of_a_side(text).map(|(side, number)| Self { side, number }).ok_or(())
    }
}

impl fmt::Display for RowId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.side.key(), self.id)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.side.key(), self.number)
    }
}
