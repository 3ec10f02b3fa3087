//! The sample game.

use super::{Action, Game, GameId, Refusal, Rules, Seating, Setup};
use crate::engine::{
    Bounded, Name, Side,
    austerlitz::{self, Arm, ArmyAction, Brush, Cell, Commander, Ef, Facing, Federation, Post, Terrain},
    cwb::{self, Leader, Level, Profile},
};

/// Arm, EF, x and y, numbered from 1. All made up.
type Troops = &'static [(Arm, i32, i32, i32)];

const FRIENDS: Troops = &[
    (Arm::Infantry, 8, 19, 33),
    (Arm::Infantry, 5, 15, 29),
    (Arm::Infantry, 4, 23, 29),
    (Arm::Infantry, 3, 19, 30),
    (Arm::Artillery, 6, 22, 33),
    (Arm::Cavalry, 7, 25, 30),
    (Arm::Cavalry, 7, 21, 35),
    (Arm::Infantry, 3, 17, 27),
    (Arm::Infantry, 4, 15, 32),
];
const ENEMIES: Troops =
    &[(Arm::Infantry, 5, 16, 25), (Arm::Infantry, 4, 19, 25), (Arm::Artillery, 5, 21, 24), (Arm::Cavalry, 6, 24, 26)];
const WOODS: [(i32, i32); 8] = [(16, 30), (17, 30), (17, 31), (16, 29), (25, 33), (26, 33), (26, 32), (25, 34)];

impl Game {
    /// Both systems, ready to play at 9:00. Bragg's, Polk's and Forrest's ratings are the published
    /// ones; the field is made up.
    ///
    /// # Errors
    /// None, unless a rule is changed so as to refuse these forces.
    pub fn sample(id: GameId) -> Result<Self, Refusal> {
        let setup = Setup {
            name: Name::fitting("Sample game"),
            illustrative: true,
            ..Setup::new(Rules::Both, Seating::OneSide)
        };
        let command = |level, name, rating| {
            let leader = Leader { name: Name::fitting(name), rating: Bounded::nearest(rating) };
            cwb::Action::AddCommand(Profile::new(level, Some(leader))).into()
        };
        let commander = Commander { name: Name::fitting("Bragg"), comc: Bounded::nearest(20) };
        let actions = [
            command(Level::Army, "Bragg", 0),
            command(Level::Corps, "Polk", 1),
            command(Level::Corps, "Forrest", 4),
            Action::for_army(Side::A, deployed(FRIENDS)),
            Action::for_army(Side::A, ArmyAction::AddCommander(commander)),
            Action::for_army(Side::A, ArmyAction::Post(Post::With(Bounded::nearest(1)))),
            Action::for_army(Side::B, deployed(ENEMIES)),
            Action::for_army(Side::B, ArmyAction::Describe { name: Name::default(), facing: Facing::South }),
            austerlitz::Action::Paint(Brush::Terrain(Terrain::Wood), WOODS.map(|(x, y)| Cell::new(x, y)).into()).into(),
        ];
        Self::prepared(id, setup, &actions)
    }
}

fn deployed(troops: Troops) -> ArmyAction {
    let federation = |(number, &(arm, ef, x, y))| Federation {
        cell: Some(Cell::new(x, y)),
        ..Federation::new(Bounded::nearest(number), arm, Some(Ef::from_tenths(10 * ef)))
    };
    ArmyAction::Raise((1..).zip(troops).map(federation).collect())
}
