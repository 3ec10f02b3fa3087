//! Divisional goals, and the clauses of a corps order.

use crate::engine::{
    cwb::{Action, Clause, Draft, Kind, Origin, Progress, Refusal, Status},
    testing::support::*,
};

fn with_clauses(table: &Table, corps: &str, divisions: &[&str]) -> Draft {
    let mut draft = table.spoken(corps);
    let clause = |name: &&str| Clause { division: table.id(name), kind: Kind::Attack, text: typed("Take the mill") };
    draft.clauses = divisions.iter().map(clause).collect();
    draft
}

fn goal(table: &Table, division: &str) -> Option<Origin> {
    table.cwb().accepted(table.id(division)).map(|order| order.dispatch.origin)
}

#[test]
fn a_goal_straight_from_the_army_commander_has_the_normal_cost_and_acceptance() {
    let mut table = Table::bragg();
    let order = table.send(table.spoken("Cheatham"));
    assert_eq!((table.points_left(), table.value(order)), (4, 5));
    table.play(acceptance_roll(order, 9));
    assert_eq!(goal(&table, "Cheatham"), Some(Origin::Sent));
}

#[test]
fn a_clause_is_accepted_with_its_order_if_the_division_is_in_radius_and_not_on_a_goal() {
    let mut table = Table::bragg();
    table.record("Withers", Kind::Simple, Status::Accepted, "9:00");
    let order = table.send(with_clauses(&table, "Polk", &["Cheatham", "Hindman", "Withers"]));
    let out_of_radius = vec![table.id("Hindman")];
    table.play(Action::RollAcceptance { order, roll: rolled(6), modifiers: vec![], out_of_radius });
    let goals = ["Cheatham", "Hindman", "Withers"].map(|division| goal(&table, division));
    assert_eq!(goals, [Some(Origin::Clause), None, Some(Origin::Recorded)]);
    assert_eq!(&*table.cwb().attack(table.id("Cheatham")).unwrap().dispatch.draft.text, "Take the mill");
    assert_eq!(table.points_left(), 4);
}

#[test]
fn a_clause_waits_out_its_orders_delay_and_lapses_if_the_division_has_left() {
    let mut table = Table::bragg();
    let order = table.send(with_clauses(&table, "Polk", &["Cheatham", "Hindman"]));
    table.play(acceptance_roll(order, 7));
    assert_eq!(goal(&table, "Cheatham"), None);
    table.play(Action::Detach { command: table.id("Hindman"), to: table.id("Forrest") });
    table.end_turns(1);
    table.play(delay_roll(order, 1));
    assert_eq!([goal(&table, "Cheatham"), goal(&table, "Hindman")], [Some(Origin::Clause), None]);
}

#[test]
fn a_clause_is_one_goal_for_a_division_of_the_receiver() {
    let table = Table::bragg();
    for (corps, divisions) in
        [("Forrest", &["Cheatham"][..]), ("Polk", &["Hindman", "Hindman"]), ("Polk", &["Forrest"])]
    {
        table.refuses(Action::SendOrder(with_clauses(&table, corps, divisions)), Refusal::BadClause);
    }
}

#[test]
fn a_goal_ends_when_the_division_rejoins_gets_another_or_drops_it_by_initiative() {
    let mut table = Table::bragg();
    let goal = table.record("Cheatham", Kind::Simple, Status::Accepted, "9:00");
    let drop_it = Action::Venture(table.attempt("Cheatham", None), rolled(10));
    let ends = [Action::Rejoin(goal), table.initiative("Cheatham", 10), drop_it].map(|action| {
        let mut table = table.clone();
        table.play(action);
        table.status(goal)
    });
    assert_eq!(ends, [Status::Rejoined, Status::Replaced, Status::Cancelled]);

    let corps_order = table.record("Polk", Kind::Simple, Status::Accepted, "9:00");
    table.refuses(Action::Rejoin(corps_order), Refusal::NotAGoal);
}

#[test]
fn an_order_corrected_to_accepted_gives_the_goals_of_its_clauses_once() {
    let mut table = Table::bragg();
    let draft = with_clauses(&table, "Polk", &["Cheatham", "Hindman"]);
    let order = table.send(draft.clone());
    let progress = Progress { status: Status::Accepted, due: at("9:00") };
    let correction =
        Action::CorrectOrder { order, draft, progress, out_of_radius: vec![table.id("Hindman")], is_latest: false };
    table.play(correction.clone());
    assert_eq!([goal(&table, "Cheatham"), goal(&table, "Hindman")], [Some(Origin::Clause), None]);
    table.play(Action::Rejoin(table.last_order()));
    table.play(Action::CarryOut(order));
    table.play(correction);
    assert_eq!(goal(&table, "Cheatham"), None);
}
