//! Prints a backup of a long game of both systems, made by playing it through the engine.
//!
//! `cargo run --no-default-features --example long_game -- EVENTS`
//!
//! The game has at least that many events. It ends as a Command Phase opens, with the HQ
//! stationary and no order under way or in delay.

use adjutant::engine::{
    Bounded, Dice, Keyword, Roll, Side,
    austerlitz::{self, Arm, ArmyAction, Brush, Cell, Commander, Ef, Facing, Federation, Post, Terrain},
    cwb::{self, Action as Cwb, Aim, Draft, HqState, Kind, Method, Step, Venture},
    game::{Action, Game, Question, Rules, Seating, Setup},
    rosters::Roster,
    save,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{env, error::Error, io::Write, process::ExitCode};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Leaves room under a game's limits for the last turns.
const MOST_EVENTS: usize = 90_000;
/// The ratings are made up.
const LEADERS: &str = "command,level,parent,leader,rating
Army,army,,Lee,3
First Corps,corps,Army,Longstreet,4
Second Corps,corps,Army,Ewell,2
Third Corps,corps,Army,Hill,1
1-I,division,First Corps,Hood,4
2-I,division,First Corps,McLaws,2
3-I,division,First Corps,Pickett,1
1-II,division,Second Corps,Early,3
2-II,division,Second Corps,Rodes,2
1-III,division,Third Corps,Heth,1
2-III,division,Third Corps,Pender,3
Cavalry,division,Army,Stuart,3";
const ORDERS: [(Kind, &str); 4] = [
    (Kind::Simple, "March to the crossroads and wait there."),
    (Kind::Simple, "Fall back behind the creek."),
    (Kind::Complex, "Go round the woods by the mill road, as far as the ford."),
    (Kind::Attack, "Attack along the pike and take the ridge."),
];

fn main() -> ExitCode {
    let Some(events) = env::args().nth(1).and_then(|text| text.parse().ok()).filter(|events| *events <= MOST_EVENTS)
    else {
        eprintln!("Usage: long_game EVENTS, a number up to {MOST_EVENTS}");
        return ExitCode::from(2);
    };
    let print = |game: Game| Ok(std::io::stdout().write_all(save::write_backup(&[game.records()]).as_bytes())?);
    match long_game(events).and_then(print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn long_game(events: usize) -> Outcome<Game> {
    let mut setup = Setup::new(Rules::Both, Seating::OneSide);
    (setup.name, setup.illustrative) = ("Long game".parse()?, true);
    let game = Game::prepared(format!("long-{events}").parse()?, setup, &forces()?)?;
    let mut player =
        Player { game, dice: Dice::seeded(1863), whims: Xoshiro256PlusPlus::seed_from_u64(1805), events: 0 };
    while player.events < events {
        player.busy_turn()?;
    }
    while player.army().hq.state == HqState::Moving
        || player.cwb().open_orders().any(|order| order.status().awaits_roll())
    {
        player.roll_what_is_owed()?;
        player.settle()?;
        player.play(Cwb::EndTurn)?;
    }
    Ok(player.game)
}

fn for_army(side: Side, action: ArmyAction) -> Action {
    austerlitz::Action::Army(side, action).into()
}

/// Five ranks of 18 in every other column, so that each federation has a free cell to its east.
fn home(side: Side, number: i32) -> Cell {
    let (file, rank) = ((number + 6) % 18, (number - 1) / 18);
    Cell::new(5 + 2 * file, if side == Side::A { 33 - 2 * rank } else { 8 + 2 * rank })
}

fn forces() -> Outcome<Vec<Action>> {
    let Ok(Roster::Leaders(leaders)) = Roster::read(LEADERS.as_bytes()) else {
        return Err("the roster of leaders is not readable".into());
    };
    let deployed = |side| {
        let federation = |number: i32| {
            let arm = [Arm::Cavalry, Arm::Infantry, Arm::Infantry, Arm::Artillery][number as usize % 4];
            let mut federation =
                Federation::new(Bounded::nearest(number), arm, Some(Ef::from_tenths(30 + number % 6 * 10)));
            federation.cell = Some(home(side, number));
            federation
        };
        for_army(side, ArmyAction::Raise((1..=90).map(federation).collect()))
    };
    let copse = |(x, y)| (0..9).map(move |cell| Cell::new(x + cell % 3, y + cell / 3));
    let woods = [(15, 29), (28, 26), (8, 19), (22, 18), (33, 10)].into_iter().flat_map(copse).collect();
    Ok(vec![
        Action::ImportLeaders(leaders),
        deployed(Side::A),
        deployed(Side::B),
        for_army(Side::B, ArmyAction::Describe { name: "Union".parse()?, facing: Facing::South }),
        for_army(Side::A, ArmyAction::AddCommander(Commander { name: "Lee".parse()?, comc: Bounded::new(20)? })),
        for_army(Side::A, ArmyAction::Post(Post::With(Bounded::new(1)?))),
        austerlitz::Action::Paint(Brush::Terrain(Terrain::Wood), woods).into(),
    ])
}

struct Player {
    game: Game,
    dice: Dice,
    whims: Xoshiro256PlusPlus,
    events: usize,
}

impl Player {
    fn cwb(&self) -> cwb::View<'_> {
        self.game.view(Side::A).cwb().expect("the game uses both systems")
    }

    fn army(&self) -> &cwb::Command {
        self.cwb().commands()[0]
    }

    fn play(&mut self, action: impl Into<Action>) -> Outcome {
        let proposal = self.game.propose(Side::A, &action.into(), &mut self.dice)?;
        let record: serde_json::Value = serde_json::from_str(proposal.record())?;
        self.events += record["tap"]["events"].as_array().map_or(1, Vec::len);
        Ok(self.game.commit(proposal)?)
    }

    fn busy_turn(&mut self) -> Outcome {
        for _ in 0..self.whims.random_range(0..=2) {
            let (kind, text) = ORDERS[self.whims.random_range(0..ORDERS.len())];
            let method = Method::ALL[self.whims.random_range(0..Method::ALL.len())];
            let distance = self.whims.random_range(1..=30).to_string().parse()?;
            let mut draft = Draft::new(self.any_subordinate(), method, kind, distance);
            draft.text = text.parse()?;
            self.play(Cwb::SendOrder(draft))?;
        }
        if self.whims.random_ratio(1, 4) {
            let aim = Aim::Order(Kind::Simple, "Hold this ground.".parse()?);
            let venture = Venture::new(self.any_subordinate(), aim);
            self.play(Cwb::Venture(venture, Roll::App))?;
        }
        self.roll_what_is_owed()?;
        let command = self.any_subordinate();
        if let Some(order) = self.cwb().accepted(command) {
            self.play(Cwb::CarryOut(order.number()))?;
        }

        self.settle()?;
        if self.whims.random_ratio(1, 4) {
            let ride = for_army(Side::A, ArmyAction::Move(Bounded::new(1)?, Some(self.next_cell(Side::A, 1)?)));
            if let Some(Question::MovesHq(hq_move)) = self.game.view(Side::A).question(&ride) {
                self.play(Action::MoveHqBy(hq_move))?;
            }
        }
        for side in [Side::A, Side::B, Side::A, Side::B] {
            let number = self.whims.random_range(2..=90);
            self.play(for_army(side, ArmyAction::Move(Bounded::new(number)?, Some(self.next_cell(side, number)?))))?;
        }
        self.play(Cwb::EndTurn)
    }

    fn any_subordinate(&mut self) -> cwb::CommandId {
        let place = self.whims.random_range(1..self.cwb().commands().len());
        self.cwb().commands()[place].id
    }

    /// A federation steps to and fro between its home and the cell to the east.
    fn next_cell(&self, side: Side, number: i32) -> Outcome<Cell> {
        let battle = self.game.view(Side::A).battle().expect("the game uses both systems");
        let home = home(side, number);
        let is_home = battle.army(side).federation(Bounded::new(number)?)?.cell == Some(home);
        Ok(Cell::new(home.x() + i32::from(is_home), home.y()))
    }

    /// Nobody is reported under fire, so no stoppage check comes due.
    fn roll_what_is_owed(&mut self) -> Outcome {
        while let Some((step, order)) = self.cwb().owed().first().map(|owed| (owed.step, owed.order.number())) {
            self.play(if step == Step::Delay {
                Cwb::RollDelay { order, roll: Roll::App, out_of_radius: vec![] }
            } else {
                Cwb::RollAcceptance { order, roll: Roll::App, modifiers: vec![], out_of_radius: vec![] }
            })?;
        }
        Ok(())
    }

    fn settle(&mut self) -> Outcome {
        if self.army().hq.state == HqState::Moving {
            self.play(Cwb::RollToSettle { army: self.army().id, roll: Roll::App })?;
        }
        Ok(())
    }
}
