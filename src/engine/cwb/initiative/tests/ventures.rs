//! Initiative for a goal or a bare roll, and trying again.

use crate::engine::{
    Side,
    cwb::{Action, Aim, Clause, Kind, Level, Refusal, Status, Venture},
    game::Seating,
    testing::support::*,
};

fn take_oak_hill() -> Aim {
    Aim::Order(Kind::Attack, typed("Take Oak Hill"))
}

fn goal_for(table: &Table, name: &str) -> Aim {
    Aim::Goal(Clause { division: table.id(name), kind: Kind::Simple, text: typed("Hold the ford") })
}

fn tries(table: &Table, name: &str, aim: Aim, dice: i32) -> Action {
    Action::Venture(Venture::new(table.id(name), aim), rolled(dice))
}

fn failed_try(table: &Table, name: &str) -> Option<Aim> {
    table.cwb().failed_try(table.command(name)).map(|venture| venture.aim.clone())
}

#[test]
fn a_failed_try_is_kept_until_it_succeeds() {
    let mut table = Table::bragg();
    for dice in [7, 10] {
        table.play(tries(&table, "Polk", take_oak_hill(), dice));
        table.end_turns(1);
        assert_eq!(failed_try(&table, "Polk"), Some(take_oak_hill()));
    }
    table.play(tries(&table, "Polk", take_oak_hill(), 11));
    assert_eq!((failed_try(&table, "Polk"), table.cwb().attack(table.id("Polk")).is_some()), (None, true));
}

#[test]
fn a_failed_try_ends_when_it_is_given_up_or_its_receiver_accepts_another_order() {
    let mut table = Table::bragg();
    table.play(tries(&table, "Forrest", take_oak_hill(), 7));
    table.play(tries(&table, "Polk", goal_for(&table, "Hindman"), 7));
    table.record("Polk", Kind::Simple, Status::Accepted, "9:00");
    assert_eq!(failed_try(&table, "Polk"), Some(goal_for(&table, "Hindman")));
    table.record("Hindman", Kind::Simple, Status::Accepted, "9:00");
    table.play(Action::GiveUpTry(table.id("Forrest")));
    assert_eq!(table.history()[0], "Forrest: try for initiative given up");
    assert_eq!(["Polk", "Forrest"].map(|name| failed_try(&table, name)), [None, None]);
}

#[test]
fn a_leader_gives_a_goal_to_his_division_and_his_own_orders_stay() {
    let mut table = Table::bragg();
    let own = [Status::Accepted, Status::Delay2].map(|status| table.record("Polk", Kind::Attack, status, "9:30"));
    table.play(tries(&table, "Polk", goal_for(&table, "Cheatham"), 11));
    let goal = table.cwb().accepted(table.id("Cheatham")).unwrap();
    assert_eq!((&*goal.dispatch.sender, &*goal.dispatch.draft.text), ("Polk", "Hold the ford"));
    assert_eq!(own.map(|order| table.status(order)), [Status::Accepted, Status::Delay2]);
}

#[test]
fn a_goal_is_refused_for_anothers_division_and_for_one_whose_leader_has_tried() {
    let mut table = Table::bragg();
    table.refuses(tries(&table, "Forrest", goal_for(&table, "Cheatham"), 12), Refusal::NotHisToGive);
    table.play(table.initiative("Cheatham", 7));
    table.refuses(tries(&table, "Polk", goal_for(&table, "Cheatham"), 12), Refusal::AlreadyTried(typed("Cheatham")));
}

#[test]
fn a_bare_roll_keeps_his_order_and_his_stoppage_checks() {
    let mut table = Table::bragg();
    let attack = table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table.play(table.fire("Polk", false, true));
    table.play(tries(&table, "Polk", Aim::Bare(typed("Free the reserve")), 7));
    table.end_turns(1);
    table.play(table.stoppage("Polk", 7));
    table.play(table.fire("Polk", true, true));
    table.play(tries(&table, "Polk", Aim::Bare(typed("Free the reserve")), 12));
    table.end_turns(1);
    assert_eq!(
        (table.status(attack), table.cwb().owed().len(), failed_try(&table, "Polk")),
        (Status::Accepted, 1, None)
    );
}

#[test]
fn a_2_on_any_initiative_roll_makes_the_one_who_rolled_a_loose_cannon() {
    for aim in [Aim::Bare(typed("")), goal_for(&Table::bragg(), "Cheatham")] {
        let mut table = Table::bragg();
        let order = table.record("Polk", Kind::Simple, Status::Accepted, "9:00");
        table.play(tries(&table, "Polk", aim, 2));
        assert_eq!((&*table.cwb().loose_cannons()[0].leader, table.status(order)), ("Polk", Status::Cancelled));
    }
}

#[test]
fn a_lone_unit_tries_as_rating_2_where_its_game_allows_it() {
    let mut table = Table::bragg();
    table.add(Level::Unit, "Wheeler", 4, "Bragg");
    table.refuses(tries(&table, "Wheeler", take_oak_hill(), 12), Refusal::NoInitiative);
    table.play(table.corrected("Wheeler", |unit| unit.unit_may_try = true));
    table.play(tries(&table, "Wheeler", take_oak_hill(), 10));
    assert_eq!(table.history()[0], "Wheeler, initiative: rolled 10, no initiative (needed 11; points +2 rating = 2)");
}

#[test]
fn a_loose_cannon_that_is_declared_is_told_and_loses_its_orders_as_a_rolled_one_does() {
    let mut table = Table::two_sides(Seating::Shared);
    let order = table.record("Polk", Kind::Simple, Status::Accepted, "9:00");
    table.refuses(Action::DeclareLooseCannon(table.id("Bragg")), Refusal::ArmyTakesNoOrders);
    table.play(Action::DeclareLooseCannon(table.id("Polk")));
    assert_eq!(table.status(order), Status::Cancelled);
    table.hand_to(Side::B);
    assert_eq!(
        table.history()[0],
        "Polk is a loose cannon, and held an accepted order. The Union player directs his move this turn"
    );
}
