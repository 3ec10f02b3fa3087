//! Games that begin with their forces in place.

use super::{Action, Game, GameId, Refusal, Rules, Seating, Setup};
use crate::engine::{
    Bounded, Dice, Keyword, Name, Side,
    austerlitz::{self, Arm, ArmyAction, Brush, Cell, Commander, Facing, Federation, Post, Terrain},
    cwb::{self, Leader, Level, Profile},
    rosters::{FederationRoster, LeaderRoster},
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
    /// A game whose first `actions` are out of undo's reach.
    ///
    /// # Errors
    /// The first refusal of the set-up or of an action.
    pub fn prepared(id: GameId, setup: Setup, actions: &[Action]) -> Result<Self, Refusal> {
        let side = setup.side;
        let mut game = Self::new(id, setup)?;
        // Nothing in a set-up is rolled for.
        let mut dice = Dice::seeded(0);
        for action in actions.iter().chain([&Action::TakePhone]) {
            match game.play(side, action, &mut dice) {
                Ok(()) | Err(Refusal::NoChange) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(game)
    }

    /// The actions that give a new game of `rules` this game's armies, as they stand now.
    pub fn armies_for(&self, rules: Rules) -> Vec<Action> {
        let mut actions = Vec::new();
        for &side in Side::ALL {
            let view = self.view(side);
            if let Some(cwb) = view.cwb().filter(|_| rules.has_cwb()) {
                actions.push(Action::ImportLeaders(LeaderRoster::of(cwb)));
            }
            if let Some(army) = view.battle().filter(|_| rules.has_austerlitz()).map(|battle| battle.army(side)) {
                let federations = FederationRoster::of(army)
                    .federations()
                    .map(|federation| Federation { cell: None, ..federation.clone() })
                    .collect();
                actions.push(for_army(side, ArmyAction::Describe { name: army.name.clone(), facing: army.facing }));
                actions.push(for_army(side, ArmyAction::Muster(federations)));
                let living = army.commanders.iter().enumerate().filter(|(index, _)| army.fallen() != Some(*index));
                actions
                    .extend(living.map(|(_, commander)| for_army(side, ArmyAction::AddCommander(commander.clone()))));
            }
        }
        actions
    }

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
            for_army(Side::A, deployed(FRIENDS)),
            for_army(Side::A, ArmyAction::AddCommander(commander)),
            for_army(Side::A, ArmyAction::Post(Post::With(Bounded::nearest(1)))),
            for_army(Side::B, deployed(ENEMIES)),
            for_army(Side::B, ArmyAction::Describe { name: Name::default(), facing: Facing::South }),
            austerlitz::Action::Paint(Brush::Terrain(Terrain::Wood), WOODS.map(|(x, y)| Cell::new(x, y)).into()).into(),
        ];
        Self::prepared(id, setup, &actions)
    }
}

fn for_army(side: Side, action: ArmyAction) -> Action {
    austerlitz::Action::Army(side, action).into()
}

fn deployed(troops: Troops) -> ArmyAction {
    let federation = |(number, &(arm, ef, x, y))| Federation {
        cell: Some(Cell::new(x, y)),
        ..Federation::new(Bounded::nearest(number), arm, Bounded::nearest(ef))
    };
    ArmyAction::Raise((1..).zip(troops).map(federation).collect())
}
