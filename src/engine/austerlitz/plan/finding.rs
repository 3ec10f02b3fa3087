//! What the check of a turn sheet can find. None of it stops the player.

use super::{
    Code, Stage,
    codes::{self, Additional},
};
use crate::engine::{
    Bounded, Keyword, Rule,
    austerlitz::{Cell, FederationNumber, GroupNumber, ROUNDS, Terrain},
    numbered,
};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// `None` for the sheet as a whole.
    pub federation: Option<FederationNumber>,
    /// It is in the row's alternative.
    pub in_alternative: bool,
    pub concern: Concern,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Concern {
    StartOutside(Cell),
    /// With where the computer puts it.
    StartTaken(Cell, Cell),
    StartBarred(Cell, Terrain, Cell),
    ColumnFull(Cell),
    NoOrder,
    NoDestination(Code),
    OffField(Cell),
    Barred(Stage, Cell, Terrain),
    NoRoute(Stage, Cell),
    /// With the first round in which it could be there.
    OutOfReach(Stage, Cell, i32),
    NoLeader(Option<Code>),
    Loop,
    /// With its place beside him.
    NotBeside(FederationNumber, Cell),
    Formation(Code),
    Misfit(Code, Additional),
    NeverArrives,
    /// With its column.
    NotChecked(&'static str, Code),
    /// With the federation that has it first.
    GroupTwice(GroupNumber, FederationNumber),
    LeftOut(Vec<GroupNumber>),
    TooMany {
        fielded: usize,
        most: usize,
    },
    NoHost,
}

impl Concern {
    pub fn rule(&self) -> Rule {
        match self {
            Self::StartOutside(_) | Self::StartTaken(..) | Self::StartBarred(..) | Self::ColumnFull(_) => Rule::Starts,
            Self::OffField(_) | Self::Barred(..) | Self::NoRoute(..) | Self::OutOfReach(..) => Rule::Marches,
            Self::NoLeader(_) | Self::Loop | Self::NotBeside(..) => Rule::Following,
            Self::NoOrder
            | Self::NoDestination(_)
            | Self::Formation(_)
            | Self::Misfit(..)
            | Self::NeverArrives
            | Self::NotChecked(..) => Rule::TurnSheet,
            Self::GroupTwice(..) | Self::LeftOut(_) | Self::TooMany { .. } => Rule::Printout,
            Self::NoHost => Rule::Absent,
        }
    }

    /// The place on the field that it is about, if that is not the federation's start.
    pub fn place(&self) -> Option<(Stage, Cell)> {
        match *self {
            Self::StartOutside(cell) | Self::ColumnFull(cell) => Some((Stage::Start, cell)),
            Self::Barred(stage, cell, _) | Self::NoRoute(stage, cell) | Self::OutOfReach(stage, cell, _) => {
                Some((stage, cell))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Concern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StartOutside(cell) => {
                write!(out, "Its start, {cell}, is outside the set-up area, so it misses the battle.")
            }
            Self::StartTaken(cell, put) => write!(out, "Its start, {cell}, is taken. The computer puts it at {put}."),
            Self::StartBarred(cell, terrain, put) => {
                write!(out, "It may not start in the {} at {cell}. The computer puts it at {put}.", terrain.key())
            }
            Self::ColumnFull(cell) => write!(out, "There is no room at {cell} or behind it, so it misses the battle."),
            Self::NoOrder => out.write_str("It has no order, and stands idle."),
            Self::NoDestination(order) => write!(out, "Order {order} needs a destination."),
            Self::OffField(cell) => write!(out, "Its destination {cell} is off the field."),
            Self::Barred(stage, cell, terrain) => {
                write!(out, "{stage} is the {} at {cell}, which it may not enter.", terrain.key())
            }
            Self::NoRoute(stage, cell) => write!(out, "{stage}, {cell}, has no way to it for these troops."),
            Self::OutOfReach(stage, cell, round) => write!(
                out,
                "{stage}, {cell}, is out of reach: round {round} at the soonest, and the battle has {ROUNDS}."
            ),
            Self::NoLeader(None) => out.write_str("It follows, but its additional order names no leader."),
            Self::NoLeader(Some(leader)) => write!(out, "It follows federation {leader}, which is not on the field."),
            Self::Loop => out.write_str("Its leaders follow one another in a loop."),
            Self::NotBeside(leader, place) => {
                write!(out, "It does not start beside its leader, {leader}. Its place is {place}.")
            }
            Self::Formation(code) => {
                let name = codes::meaning(codes::FORMATIONS, *code).unwrap_or_default().to_lowercase();
                write!(out, "These troops cannot take formation {code}, {name}. The computer puts them in column.")
            }
            Self::Misfit(code, Additional::Sequence) => {
                write!(out, "Additional order {code} is no sequence of the points, 1 to 6.")
            }
            Self::Misfit(code, Additional::Implied(own)) => {
                write!(out, "Additional order {code} does not fit a short order, which has {own}.")
            }
            Self::Misfit(code, _) => write!(out, "Additional order {code} is no troop type, which its order needs."),
            Self::NeverArrives => {
                out.write_str("Under order 32 the last destination is a target, so condition 41 never comes about.")
            }
            Self::NotChecked(column, code) => {
                write!(out, "Not checked: {column} {code} is not in our lists. It is kept as typed.")
            }
            Self::GroupTwice(group, first) => write!(out, "Group {group} is in federation {first} already."),
            Self::LeftOut(groups) => {
                write!(out, "Left out: {}.", numbered("group", groups.iter().map(|group| group.get())))
            }
            Self::TooMany { fielded, most } => write!(out, "It fields {fielded} federations, and may field {most}."),
            Self::NoHost => out.write_str("The commander is with no federation that takes the field."),
        }
    }
}
