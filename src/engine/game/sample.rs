//! The sample games: one short situation for each of the two systems.

use super::{Action, Game, GameId, Refusal, Rules, Seating, Setup};
use crate::engine::{
    Bounded, Dice, Name, Side,
    austerlitz::{self, Arm, ArmyAction, Brush, Cell, Commander, Ef, Facing, Federation, Post, Terrain},
    cwb::{self, CommandId, Distance, Draft, Kind, Leader, Level, Method, Profile},
    input::keywords,
};

/// Arm, EF in tenths, x and y, numbered from 1. The first is where the rulebook's example has it.
type Troops = &'static [(Arm, i32, i32, i32)];

const FRIENDS: Troops = &[
    (Arm::Infantry, 80, 19, 33),
    (Arm::Infantry, 52, 15, 29),
    (Arm::Infantry, 40, 22, 29),
    (Arm::Infantry, 67, 19, 30),
    (Arm::Artillery, 60, 22, 31),
    (Arm::Cavalry, 75, 25, 30),
    (Arm::Cavalry, 70, 21, 35),
    (Arm::Infantry, 30, 17, 35),
    (Arm::Infantry, 45, 15, 32),
];
const ENEMIES: Troops = &[(Arm::Infantry, 50, 16, 26), (Arm::Infantry, 40, 19, 26), (Arm::Cavalry, 60, 23, 26)];
const WOODS: [(i32, i32); 4] = [(16, 30), (17, 30), (17, 31), (16, 29)];

keywords! {
    Sample, "The sample" {
        Orders = "orders" "Sample: Chickamauga",
        Commander = "commander" "Sample: the commander",
    }
}

impl Sample {
    /// # Errors
    /// None, unless a rule is changed so as to refuse these forces.
    pub fn start(self, id: GameId) -> Result<Game, Refusal> {
        match self {
            Self::Orders => after_braggs_ride(Game::sample(id)?),
            Self::Commander => Game::prepared(id, self.setup(Rules::Austerlitz), &field()),
        }
    }

    fn setup(self, rules: Rules) -> Setup {
        Setup { name: Name::fitting(&self.to_string()), illustrative: true, ..Setup::new(rules, Seating::OneSide) }
    }
}

impl Game {
    /// Bragg, Polk and Forrest at 9:00, with their published ratings. [`Sample::Orders`] plays on from here.
    ///
    /// # Errors
    /// None, unless a rule is changed so as to refuse these forces.
    pub fn sample(id: GameId) -> Result<Self, Refusal> {
        let command = |(level, name, rating)| {
            let leader = Leader { name: Name::fitting(name), rating: Bounded::nearest(rating) };
            cwb::Action::AddCommand(Profile::new(level, Some(leader))).into()
        };
        let commands =
            [(Level::Army, "Bragg", 0), (Level::Corps, "Forrest", 4), (Level::Corps, "Polk", 1)].map(command);
        Self::prepared(id, Sample::Orders.setup(Rules::Cwb), &[&commands[..], &[Action::ShowFighting(false)]].concat())
    }
}

/// He has written to Polk, and then ridden off. It is 9:30, and his HQ is moving.
fn after_braggs_ride(mut game: Game) -> Result<Game, Refusal> {
    let (army, polk) = (CommandId::nearest(0), CommandId::nearest(2));
    let mut order = Draft::new(polk, Method::Written, Kind::Simple, Distance::whole(30));
    order.text = "Close up to Lee and Gordon's Mills".parse().unwrap_or_default();
    let turn = [cwb::Action::SendOrder(order), cwb::Action::MoveHq { army, hex: None }, cwb::Action::EndTurn];
    for action in turn.map(Action::from).iter().chain([&Action::TakePhone]) {
        game.play(Side::A, action, &mut Dice::seeded(0))?;
    }
    Ok(game)
}

fn field() -> [Action; 6] {
    let commander = Commander { name: Name::fitting("Napoleon"), comc: Bounded::nearest(20) };
    [
        Action::for_army(Side::A, deployed(FRIENDS)),
        Action::for_army(Side::A, ArmyAction::AddCommander(commander)),
        Action::for_army(Side::A, ArmyAction::Post(Post::With(Bounded::nearest(1)))),
        Action::for_army(Side::B, ArmyAction::Describe { name: Name::default(), facing: Facing::South }),
        Action::for_army(Side::B, deployed(ENEMIES)),
        austerlitz::Action::Paint(Brush::Terrain(Terrain::Wood), WOODS.map(|(x, y)| Cell::new(x, y)).into()).into(),
    ]
}

fn deployed(troops: Troops) -> ArmyAction {
    let federation = |(number, &(arm, ef, x, y))| Federation {
        cell: Some(Cell::new(x, y)),
        ..Federation::new(Bounded::nearest(number), arm, Some(Ef::from_tenths(ef)))
    };
    ArmyAction::Raise((1..).zip(troops).map(federation).collect())
}
