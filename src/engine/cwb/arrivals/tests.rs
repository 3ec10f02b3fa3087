//! Commands that enter the map later, in a game and in a roster.

use crate::engine::{
    Side,
    cwb::{Action, Arrival, Coming, Every, Expectation, Kind, Level, Method, Origin, Refusal, Status},
    game::{self, Rules, Seating, Setup},
    rosters::{Fault, LeaderRoster, Preview, Roster},
    testing::support::*,
};

const ROSTER: &str = include_str!("../../../../tests/rosters/first-morning.csv");

fn to_attack_at(time: &str) -> Arrival {
    let mut arrival = Arrival::at(at(time));
    (arrival.place, arrival.order) = (typed("C"), Some((Kind::Attack, typed("Take the town"))));
    arrival.may_wait = true;
    arrival
}

fn expect(table: &mut Table, name: &str, arrival: Arrival) {
    table.play(Action::Expect(Expectation::new(table.id(name), Some(arrival))));
}

fn polk_awaited() -> Table {
    let mut table = Table::bragg();
    expect(&mut table, "Polk", to_attack_at("10:00"));
    table
}

fn coming(table: &Table) -> Option<Coming> {
    table.cwb().coming(table.command("Polk"))
}

fn awaited(table: &Table) -> Vec<String> {
    let commands = table.cwb().commands().into_iter().filter(|command| table.cwb().is_awaited(command));
    commands.map(|command| command.short_name().to_string()).collect()
}

fn import(table: &mut Table, file: &str) {
    table.play(Preview::of(file.as_bytes(), table.game.view(table.side), table.side).unwrap().action);
}

fn first_morning() -> Table {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    import(&mut table, ROSTER);
    table
}

#[test]
fn one_tap_brings_in_the_formation_its_divisions_and_its_order() {
    let mut table = polk_awaited();
    assert!(table.history()[0].starts_with("Polk's corps arrives 10:00 at C with an attack order “Take the town”"));
    assert_eq!(awaited(&table), ["Polk", "Cheatham", "Hindman", "Withers"]);
    table.end_turns(1);
    assert_eq!(coming(&table), Some(Coming::Later));
    table.end_turns(1);
    assert_eq!(coming(&table), Some(Coming::Now));
    table.play(Action::Arrive(table.id("Polk")));
    assert!(table.cwb().commands().iter().all(|command| command.profile.on_map) && coming(&table).is_none());
    assert_eq!(
        (table.cwb().attack(table.id("Polk")).unwrap().dispatch.origin, table.points_left()),
        (Origin::Arrival, 8)
    );
    table.refuses(Action::Arrive(table.id("Polk")), Refusal::AlreadyOnMap(typed("Polk's corps")));
}

#[test]
fn a_division_with_an_arrival_of_its_own_waits_for_that() {
    let mut table = polk_awaited();
    expect(&mut table, "Withers", Arrival::at(at("12:00")));
    table.play(Action::Arrive(table.id("Polk")));
    assert_eq!(awaited(&table), ["Withers"]);
}

#[test]
fn a_division_ahead_of_its_corps_brings_the_corps_order_which_is_given_only_once() {
    let mut table = polk_awaited();
    table.play(Action::Arrive(table.id("Cheatham")));
    assert_eq!(table.cwb().may_check_stoppage(table.command("Polk")), Ok(()));
    table.play(Action::CarryOut(n(1)));
    table.play(Action::Arrive(table.id("Hindman")));
    table.play(Action::Arrive(table.id("Polk")));
    assert_eq!(table.cwb().orders().count(), 1);
}

#[test]
fn until_it_arrives_it_takes_no_order_and_tries_initiative_only_if_the_player_insists() {
    let mut table = polk_awaited();
    let order = Action::SendOrder(table.draft("Cheatham", Method::Written, Kind::Simple, "10"));
    table.refuses(order, Refusal::NotArrived(typed("Cheatham")));
    table.refuses(table.initiative("Polk", 12), Refusal::InitiativeOffMap(typed("Polk")));
    table.anyway(table.initiative("Polk", 12));
    assert_eq!(table.status(n(1)), Status::Accepted);
}

#[test]
fn until_it_arrives_it_owes_no_rolls_and_then_only_that_of_the_turn() {
    let mut table = polk_awaited();
    let order = table.record("Cheatham", Kind::Simple, Status::Delay1, "9:00");
    table.refuses(delay_roll(order, 1), Refusal::NotArrived(typed("Cheatham")));
    table.end_turns(3);
    table.play(Action::Arrive(table.id("Polk")));
    assert_eq!(table.cwb().owed().iter().map(|roll| roll.turn).collect::<Vec<_>>(), [at("10:30")]);
}

#[test]
fn an_arrival_that_is_put_off_is_announced_again_next_turn() {
    let mut table = polk_awaited();
    table.refuses(Action::PutOff(table.id("Polk")), game::Refusal::NoChange);
    table.end_turns(2);
    table.play(Action::PutOff(table.id("Polk")));
    assert_eq!(coming(&table), Some(Coming::Later));
    table.end_turns(1);
    assert_eq!(coming(&table), Some(Coming::Now));
}

#[test]
fn a_roll_of_10_on_the_hour_is_owed_once_each_hour_until_it_is_made() {
    let (mut table, mut arrival) = (Table::bragg(), Arrival::at(at("10:00")));
    (arrival.roll, arrival.may_wait) = (Some((n(10), Every::Hour)), true);
    expect(&mut table, "Polk", arrival);
    let roll = |dice| Action::RollToArrive(Table::bragg().id("Polk"), rolled(dice));
    table.end_turns(2);
    table.refuses(Action::EndTurn, Refusal::ArrivalRollOwed(typed("Polk")));
    table.play(roll(9));
    assert_eq!(table.history()[0], "Polk, arrival: rolled 9, not yet (needed 10)");
    for _ in ["10:00", "10:30"] {
        table.refuses(roll(12), Refusal::NoArrivalRoll(typed("Polk")));
        table.end_turns(1);
    }
    table.play(roll(10));
    table.end_turns(1);
    assert_eq!(coming(&table), Some(Coming::Now));
}

#[test]
fn an_army_brings_no_order() {
    let table = Table::bragg();
    table.refuses(
        Action::Expect(Expectation::new(table.id("Bragg"), Some(to_attack_at("10:00")))),
        Refusal::ArmyTakesNoOrders,
    );
}

#[test]
fn a_roster_carries_arrivals_in_and_out() {
    let table = first_morning();
    assert_eq!(awaited(&table), ["Lee", "Hill", "Pender", "Ewell", "Rodes", "Early"]);
    assert_eq!(table.cwb().vanguard(table.command("Hill")).unwrap().divisions, [table.command("Heth")]);
    assert!(table.cwb().attack(table.id("Hill")).is_some());
    let exported = LeaderRoster::of(table.cwb()).to_csv();
    assert!(exported.contains(
        "Confederate,2 Corps,corps,Army of Northern Virginia,Ewell,1,0,,11:00,1,,,C,attack,Take Oak Hill,\r\n"
    ));
    let mut again = Table::empty(Rules::Cwb, Seating::OneSide);
    import(&mut again, &exported);
    assert_eq!(again.cwb(), table.cwb());
}

#[test]
fn a_spreadsheets_times_read_as_the_clean_ones() {
    let saved =
        ROSTER.replace(",11:00,", ",11:00:00 AM,").replace(",13:30,", ",1:30 PM,").replace(",10:00,", ",10:00:00,");
    assert_eq!(Roster::read(saved.as_bytes()), Roster::read(ROSTER.as_bytes()));
}

#[test]
fn a_second_import_sends_nothing_back_that_has_entered() {
    let mut table = first_morning();
    table.play(Action::Arrive(table.id("Ewell")));
    let action = Preview::of(ROSTER.as_bytes(), table.game.view(Side::A), Side::A).unwrap().action;
    table.refuses(action, game::Refusal::NoChange);
    import(&mut table, "command,level,rating\n3 Corps,corps,4");
    assert_eq!(awaited(&table), ["Lee", "Hill", "Pender", "Early"]);
}

#[test]
fn an_arrival_that_lacks_a_part_is_named_by_its_column() {
    let fault = |columns: &str, cells: &str| {
        let problem = Roster::read(format!("command,level,rating,{columns}\nI,corps,2,{cells}").as_bytes())
            .unwrap_err()
            .remove(0);
        (problem.column.unwrap(), problem.fault)
    };
    assert_eq!(fault("arrival_place", "C"), ("arrival_time", Fault::NoArrivalTime));
    assert_eq!(fault("arrival_time,arrival_order", "9:00,Hold"), ("arrival_type", Fault::Empty));
    assert_eq!(fault("arrival_time,arrival_every", "9:00,hour"), ("arrival_roll", Fault::Empty));
    assert_eq!(
        fault("arrival_time,takes_command", "9:00,maybe"),
        ("takes_command", Fault::YesOrNo("maybe".to_owned()))
    );
    assert_eq!(fault("arrival_time,arrival_roll", "9:00,13+").0, "arrival_roll");
    assert_eq!(fault("arrival_time", "9:15").0, "arrival_time");
}

#[test]
fn an_army_that_is_carried_into_another_game_is_all_on_the_map() {
    let next =
        first_morning().game.held().carried_into(typed("next"), Setup::new(Rules::Cwb, Seating::OneSide)).unwrap();
    assert!(awaited(&Table::of(next)).is_empty());
}

#[test]
fn an_armys_arrival_is_that_of_its_commander_and_hq_alone() {
    let mut table = Table::bragg();
    table.play(table.corrected("Forrest", |corps| corps.on_map = false));
    expect(&mut table, "Bragg", Arrival::at(at("9:00")));
    assert_eq!(awaited(&table), ["Bragg"]);
    table.play(Action::Arrive(table.id("Bragg")));
    assert_eq!(["Polk", "Forrest"].map(|name| table.command(name).profile.on_map), [true, false]);
}

#[test]
fn the_corps_order_holds_however_a_division_comes_to_be_ahead_and_an_edit_does_not_give_it_again() {
    let ways: [fn(&mut Table); 2] = [
        |table| table.add(Level::Division, "Walker", 2, "Polk"),
        |table| table.play(table.corrected("Hindman", |division| division.on_map = true)),
    ];
    for way in ways {
        let mut table = polk_awaited();
        way(&mut table);
        assert!(table.cwb().attack(table.id("Polk")).is_some());
        table.play(
            table.corrected("Polk", |corps| corps.arrival.as_mut().unwrap().order = Some((Kind::Simple, typed("")))),
        );
        table.play(Action::Arrive(table.id("Polk")));
        assert_eq!(table.cwb().orders().count(), 1);
    }
}

#[test]
fn a_players_own_columns_about_entry_are_still_passed_over() {
    let roster =
        Roster::read(b"command,level,rating,Arrival,Entry hex,Order type,\nI,corps,2,July 2,A1.5,move,x").unwrap();
    assert_eq!(roster.passed_over().len(), 4);
}
