//! A game on a table, with short ways to play it and to read it back.

use super::fighting::changed;
use crate::engine::{
    BadInput, Bounded, Dice, Roll, Side,
    austerlitz::{self, Arm, Army, ArmyAction, Battle, Cell, Commander, Federation, Post},
    cwb::{
        self, Action as Cwb, Aim, Command, CommandId, Draft, FireTaken, Handover, Hq, Kind, Leader, Level, Method,
        Modifier, Order, OrderNumber, Profile, Progress, Status, StoppageFacts, Succession, Target, Time, Venture,
    },
    game::{Action, Game, Refusal, Rules, Seating, Setup},
    save,
};
use proptest::test_runner::{Config, RngSeed};
use std::str::FromStr;

pub fn n<T: Bounded>(number: i32) -> T {
    T::new(number).unwrap()
}

pub fn typed<T: FromStr<Err = BadInput>>(text: &str) -> T {
    text.parse().unwrap()
}

pub fn rolled<T: Bounded>(number: i32) -> Roll<T> {
    Roll::Entered(n(number))
}

/// A time on the first day.
pub fn at(time: &str) -> Time {
    Time::new(n(1), typed(time))
}

pub fn leader(name: &str, rating: i32) -> Option<Leader> {
    Some(Leader { name: typed(name), rating: n(rating) })
}

pub fn modifier(target: Target, amount: i32) -> Modifier {
    Modifier { target, amount: n(amount), note: typed("special rule") }
}

pub fn federation(number: i32, ef: i32, cell: &str) -> Federation {
    let mut federation = Federation::new(n(number), Arm::Infantry, Some(typed(&ef.to_string())));
    federation.cell = (!cell.is_empty()).then(|| typed(cell));
    federation
}

pub fn commander(name: &str, comc: i32) -> Commander {
    Commander { name: typed(name), comc: n(comc) }
}

pub fn for_army(side: Side, action: ArmyAction) -> Action {
    austerlitz::Action::Army(side, action).into()
}

pub fn backup(game: &Game) -> String {
    save::write_backup(&[game.records()])
}

pub fn reopened(game: &Game) -> Game {
    save::read_backup(backup(game).as_bytes()).unwrap().remove(0).unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1863), failure_persistence: None, ..Config::default() }
}

#[derive(Clone)]
pub struct Table {
    pub game: Game,
    pub dice: Dice,
    /// Who acts and looks.
    pub side: Side,
}

impl Table {
    pub fn of(game: Game) -> Self {
        Self { side: game.holder(), game, dice: Dice::seeded(1) }
    }

    pub fn set_up(setup: Setup) -> Self {
        Self::of(Game::new(typed("test"), setup).unwrap())
    }

    pub fn empty(rules: Rules, seating: Seating) -> Self {
        Self::set_up(Setup::new(rules, seating))
    }

    /// Bragg over Polk and Forrest at 9:00, and with federation 1 among nine on a field with woods.
    pub fn both_systems() -> Self {
        Self::of(
            save::read_backup(include_bytes!("../../../tests/games/both-systems.json")).unwrap().remove(0).unwrap(),
        )
    }

    #[track_caller]
    pub fn play(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if let Err(refusal) = self.game.play(self.side, &action, &mut self.dice) {
            panic!("{action:?} was refused: {refusal}");
        }
    }

    #[track_caller]
    pub fn anyway(&mut self, action: impl Into<Action>) {
        self.play(action.into().anyway());
    }

    /// Asserts this very refusal, and that the game is left as it was.
    #[track_caller]
    pub fn refuses(&self, action: impl Into<Action>, refusal: impl Into<Refusal>) {
        let mut game = self.game.clone();
        assert_eq!(game.play(self.side, &action.into(), &mut self.dice.clone()), Err(refusal.into()));
        assert!(game == self.game, "a refusal changed the game");
    }

    pub fn hand_to(&mut self, side: Side) {
        self.side = side;
        self.play(Action::TakePhone);
    }

    /// One text for each tap, latest first.
    pub fn history(&self) -> Vec<String> {
        self.game.view(self.side).history().map(|line| line.sentences().collect::<Vec<_>>().join(". ")).collect()
    }
}

/// The CWB half. Commands go by their leaders' names.
impl Table {
    /// One side at 9:00: Bragg 0 over Forrest 4, and over Polk 1 with three divisions.
    pub fn bragg() -> Self {
        Self::empty(Rules::Cwb, Seating::OneSide).with_bragg()
    }

    pub fn with_bragg(mut self) -> Self {
        self.add(Level::Army, "Bragg", 0, "");
        self.add(Level::Corps, "Forrest", 4, "Bragg");
        self.add(Level::Corps, "Polk", 1, "Bragg");
        for (name, rating) in [("Cheatham", 3), ("Hindman", 2), ("Withers", 0)] {
            self.add(Level::Division, name, rating, "Polk");
        }
        self
    }

    /// Bragg's army, and Rosecrans 2 over Thomas 3. The Confederate holds the phone.
    pub fn two_sides(seating: Seating) -> Self {
        let mut table = Self::empty(Rules::Cwb, seating).with_bragg();
        table.hand_to(Side::B);
        table.add(Level::Army, "Rosecrans", 2, "");
        table.add(Level::Corps, "Thomas", 3, "Rosecrans");
        table.hand_to(Side::A);
        table
    }

    pub fn profile(&self, level: Level, name: &str, rating: i32, parent: &str) -> Profile {
        let mut profile = Profile::new(level, leader(name, rating));
        profile.parent = (!parent.is_empty()).then(|| self.id(parent));
        profile
    }

    #[track_caller]
    pub fn add(&mut self, level: Level, name: &str, rating: i32, parent: &str) {
        self.play(Cwb::AddCommand(self.profile(level, name, rating, parent)));
    }

    pub fn corrected(&self, name: &str, change: impl FnOnce(&mut Profile)) -> Cwb {
        let mut profile = self.command(name).profile.clone();
        change(&mut profile);
        Cwb::CorrectCommand { command: self.id(name), profile }
    }

    pub fn cwb(&self) -> cwb::View<'_> {
        self.game.view(self.side).cwb().unwrap()
    }

    #[track_caller]
    pub fn command(&self, name: &str) -> &Command {
        self.cwb().commands().into_iter().find(|command| &**command.short_name() == name).expect(name)
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> CommandId {
        self.command(name).id
    }

    pub fn first_army(&self) -> &Command {
        self.cwb().armies().next().unwrap()
    }

    pub fn hq(&self) -> &Hq {
        &self.first_army().hq
    }

    pub fn points_left(&self) -> i32 {
        self.cwb().points(self.first_army()).unwrap().left
    }

    pub fn order(&self, number: OrderNumber) -> &Order {
        self.cwb().order(number).unwrap()
    }

    pub fn status(&self, number: OrderNumber) -> Status {
        self.order(number).status()
    }

    /// The acceptance value of an order under way.
    pub fn value(&self, number: OrderNumber) -> i32 {
        self.cwb().acceptance(self.order(number), &[]).unwrap().value.total()
    }

    pub fn draft(&self, to: &str, method: Method, kind: Kind, mp: &str) -> Draft {
        Draft::new(self.id(to), method, kind, typed(mp))
    }

    pub fn spoken(&self, to: &str) -> Draft {
        self.draft(to, Method::InPerson, Kind::Simple, "0")
    }

    pub fn last_order(&self) -> OrderNumber {
        self.cwb().orders().next_back().unwrap().number()
    }

    #[track_caller]
    pub fn send(&mut self, draft: Draft) -> OrderNumber {
        self.play(Cwb::SendOrder(draft));
        self.last_order()
    }

    /// Records an order whose next roll, if it has one, is at `due`.
    #[track_caller]
    pub fn record(&mut self, to: &str, kind: Kind, status: Status, due: &str) -> OrderNumber {
        let draft = self.draft(to, Method::Written, kind, "0");
        self.play(Cwb::RecordOrder { draft, progress: Progress { status, due: at(due) } });
        self.last_order()
    }

    pub fn correction(&self, order: OrderNumber, change: impl FnOnce(&mut Draft, &mut Progress)) -> Cwb {
        let (mut draft, mut progress) = (self.order(order).dispatch.draft.clone(), self.order(order).progress);
        change(&mut draft, &mut progress);
        Cwb::CorrectOrder { order, draft, progress, out_of_radius: vec![], is_latest: false }
    }

    #[track_caller]
    pub fn correct_status(&mut self, order: OrderNumber, status: Status) {
        let due = self.cwb().next_roll_if(self.order(order), &self.order(order).dispatch.draft, status);
        self.play(self.correction(order, |_, progress| *progress = Progress { status, due }));
    }

    #[track_caller]
    pub fn end_turns(&mut self, turns: i32) {
        for _ in 0..turns {
            self.play(Cwb::EndTurn);
        }
    }

    /// Changes the game's options, if `change` does.
    pub fn choose(&mut self, change: impl FnOnce(&mut cwb::Options)) {
        let charts =
            changed(self.cwb().charts().clone(), |charts| charts.set_options(changed(charts.options(), change)));
        if charts != *self.cwb().charts() {
            self.play(Cwb::SetCharts(charts));
        }
    }

    pub fn move_hq(&self) -> Cwb {
        Cwb::MoveHq { army: self.first_army().id, hex: None }
    }

    pub fn settle(&self, die: i32) -> Cwb {
        Cwb::RollToSettle { army: self.first_army().id, roll: rolled(die) }
    }

    pub fn attempt(&self, name: &str, kind: Option<Kind>) -> Venture {
        Venture::new(self.id(name), kind.map_or(Aim::Cancel, |kind| Aim::Order(kind, typed("Take the ridge"))))
    }

    pub fn initiative(&self, name: &str, dice: i32) -> Cwb {
        Cwb::Venture(self.attempt(name, Some(Kind::Simple)), rolled(dice))
    }

    pub fn report(&self, name: &str, change: impl FnOnce(&mut StoppageFacts)) -> Cwb {
        let mut combat = self.command(name).combat;
        change(&mut combat);
        Cwb::ReportCombat { command: self.id(name), combat }
    }

    pub fn fire(&self, name: &str, last_turn: bool, this_turn: bool) -> Cwb {
        let mut fire = FireTaken::default();
        (fire.last_turn, fire.this_turn) = (last_turn, this_turn);
        Cwb::ReportFire(self.id(name), fire)
    }

    pub fn succession(&self, lost: &str, promoted: &[&str], replacement: Option<Leader>) -> Succession {
        let promoted = promoted.iter().map(|name| self.id(name)).collect();
        Succession { command: self.id(lost), promoted, replacement, from_another_hex: false }
    }

    pub fn stoppage(&self, name: &str, dice: i32) -> Cwb {
        Cwb::RollStoppage { command: self.id(name), roll: rolled(dice), modifiers: vec![] }
    }
}

pub fn lose_leader(succession: Succession) -> Cwb {
    Cwb::HandOver(Handover::new(succession, None))
}

pub fn acceptance_roll(order: OrderNumber, dice: i32) -> Cwb {
    Cwb::RollAcceptance { order, roll: rolled(dice), modifiers: vec![], out_of_radius: vec![] }
}

pub fn delay_roll(order: OrderNumber, die: i32) -> Cwb {
    Cwb::RollDelay { order, roll: rolled(die), out_of_radius: vec![] }
}

/// The Austerlitz half.
impl Table {
    /// Napoleon, ComC 20, with federation 1. Federations 2 and 3 stand in his area and 4 behind
    /// him; an enemy stands in it too. All have EF 5.
    pub fn napoleon() -> Self {
        let mut table = Self::empty(Rules::Austerlitz, Seating::Solo);
        let friends = [(1, "19/33"), (2, "15/29"), (3, "19/30"), (4, "19/34")];
        table.army_does(ArmyAction::Raise(friends.map(|(number, cell)| federation(number, 5, cell)).into()));
        table.play(for_army(Side::B, ArmyAction::Raise(vec![federation(1, 5, "21/30")])));
        table.army_does(ArmyAction::AddCommander(commander("Napoleon", 20)));
        table.army_does(ArmyAction::Post(Post::With(n(1))));
        table
    }

    pub fn battle(&self) -> &Battle {
        self.game.view(self.side).battle().unwrap()
    }

    pub fn army(&self) -> &Army {
        self.battle().army(self.side)
    }

    pub fn federation(&self, number: i32) -> &Federation {
        self.army().federation(n(number)).unwrap()
    }

    #[track_caller]
    pub fn army_does(&mut self, action: ArmyAction) {
        self.play(for_army(self.side, action));
    }

    #[track_caller]
    pub fn army_refuses(&self, action: ArmyAction, refusal: austerlitz::Refusal) {
        self.refuses(for_army(self.side, action), refusal);
    }

    pub fn paint(&mut self, terrain: austerlitz::Terrain, cell: &str) {
        self.play(austerlitz::Action::Paint(austerlitz::Brush::Terrain(terrain), vec![typed::<Cell>(cell)]));
    }
}
