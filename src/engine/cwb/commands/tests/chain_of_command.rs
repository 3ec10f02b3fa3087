//! The roster in play: who may stand under whom, detaching and leader loss.

use crate::engine::{
    Side,
    cwb::{Action, HqState, Kind, Leader, Level, Level::*, Profile, Refusal, Status, Succession},
    game::{Rules, Seating},
    testing::support::*,
};

fn loss(table: &Table, lost: &str, promoted: &[&str], replacement: Option<Leader>, from_another_hex: bool) -> Action {
    let promoted = promoted.iter().map(|name| table.id(name)).collect();
    lose_leader(Succession { command: table.id(lost), promoted, replacement, from_another_hex })
}

#[test]
fn a_command_stands_under_a_larger_one() {
    let mut table = Table::bragg();
    table.add(Wing, "Longstreet", 4, "Bragg");
    table.add(Unit, "Wheeler", 2, "Bragg");
    let parents: [(&str, Level, &[Level]); 5] = [
        ("Bragg", Army, &[Wing, Corps, Division, Unit]),
        ("Longstreet", Wing, &[Corps, Division, Unit]),
        ("Polk", Corps, &[Division, Unit]),
        ("Cheatham", Division, &[Unit]),
        ("Wheeler", Unit, &[]),
    ];
    for (name, parent, allowed) in parents {
        for level in [Army, Wing, Corps, Division, Unit] {
            let add = Action::AddCommand(table.profile(level, "Hood", 4, name));
            if allowed.contains(&level) {
                table.clone().play(add);
            } else {
                table.refuses(add, Refusal::BadParent { level, parent });
            }
        }
    }
}

#[test]
fn one_command_is_enough_to_start_even_with_no_army_commander() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.add(Division, "Heth", 2, "");
    assert_eq!(table.cwb().army_of(table.command("Heth")).profile.leader, None);
    assert_eq!(table.cwb().may_try_initiative(table.command("Heth")), Ok(()));
}

#[test]
fn a_command_needs_a_name_of_its_own_and_a_rated_leader() {
    let table = Table::bragg();
    let mut unled = Profile::new(Corps, None);
    table.refuses(Action::AddCommand(unled.clone()), Refusal::NameMissing);
    unled.name = typed("Reserve");
    table.refuses(Action::AddCommand(unled), Refusal::LeaderMissing);
    table.refuses(Action::AddCommand(table.profile(Corps, "POLK", 1, "")), Refusal::NameTaken(typed("POLK's corps")));
}

#[test]
fn a_correction_cannot_break_the_chain() {
    let table = Table::bragg();
    let demoted = table.corrected("Polk", |corps| corps.level = Division);
    table.refuses(demoted, Refusal::BadParent { level: Division, parent: Division });
    table.refuses(table.corrected("Forrest", |corps| corps.parent = None), Refusal::ArmyStaysOnTop);
    let own_parent = table.corrected("Forrest", |corps| corps.parent = Some(table.id("Forrest")));
    table.refuses(own_parent, Refusal::BadParent { level: Corps, parent: Corps });
}

#[test]
fn a_removed_command_takes_its_orders_with_it_and_the_log_still_names_it() {
    let mut table = Table::bragg();
    table.refuses(Action::RemoveCommand(table.id("Polk")), Refusal::HasSubordinates(typed("Polk's corps")));
    let draft = table.spoken("Forrest");
    let order = table.send(draft.clone());
    table.play(Action::RemoveCommand(draft.receiver));
    assert_eq!((table.status(order), &*table.order(order).dispatch.receiver), (Status::Cancelled, "Forrest"));
    table.refuses(Action::SendOrder(draft), Refusal::NoSuchCommand);
}

#[test]
fn a_detached_division_follows_its_new_corps() {
    let mut table = Table::bragg();
    table.record("Forrest", Kind::Simple, Status::Accepted, "9:00");
    table.refuses(Action::Detach { command: table.id("Polk"), to: table.id("Bragg") }, Refusal::NotDetachable);
    table.play(Action::Detach { command: table.id("Hindman"), to: table.id("Forrest") });
    assert!(table.cwb().is_busy(table.command("Hindman")));
    assert_eq!(["Polk", "Forrest"].map(|corps| table.cwb().counted_divisions(table.command(corps))), [n(2), n(1)]);
}

#[test]
fn vacancies_cascade_and_orders_stay_with_the_command() {
    let mut table = Table::bragg();
    let posts = ["Bragg", "Polk", "Cheatham"].map(|name| table.id(name));
    let order = table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table.play(loss(&table, "Bragg", &["Polk", "Cheatham"], leader("Smith", 0), false));
    assert_eq!(["Polk", "Cheatham", "Smith"].map(|name| table.id(name)), posts);
    assert_eq!(table.cwb().accepted(posts[1]), Some(table.order(order)));
    assert_eq!((table.points_left(), table.hq().state), (12, HqState::Stationary));
}

#[test]
fn a_promoted_leader_counts_as_lost_to_the_command_that_he_leaves() {
    let mut table = Table::bragg();
    table.play(loss(&table, "Bragg", &["Polk"], leader("Hardee", 1), false));
    let count = |name| table.cwb().stoppage(table.command(name), &[]).count.total();
    assert_eq!([count("Hardee"), count("Forrest")], [1, 0]);
}

#[test]
fn a_new_commander_from_another_hex_turns_the_hq_moving_in_either_sides_turn() {
    let mut table = Table::two_sides(Seating::Solo);
    table.side = Side::B;
    table.play(loss(&table, "Rosecrans", &["Thomas"], leader("Baird", 2), true));
    assert_eq!(table.hq().state, HqState::Moving);
}

#[test]
fn only_an_army_is_left_without_a_leader_and_promotions_come_from_below() {
    let mut table = Table::bragg();
    table.refuses(loss(&table, "Bragg", &["Polk"], None, false), Refusal::LeaderMissing);
    table.refuses(loss(&table, "Cheatham", &["Polk"], leader("Smith", 0), false), Refusal::BadPromotion);
    table.refuses(loss(&table, "Bragg", &["Polk", "Polk"], leader("Smith", 0), false), Refusal::BadPromotion);
    table.play(loss(&table, "Bragg", &[], None, false));
    assert_eq!(table.cwb().points(table.first_army()), None);
}

#[test]
fn leaders_of_one_name_are_called_with_their_formations() {
    let mut table = Table::bragg();
    let (first, second) = (table.id("Cheatham"), table.id("Hindman"));
    for name in ["Cheatham", "Hindman"] {
        table.play(table.corrected(name, |division| division.leader = leader("Jones", 2)));
    }
    let called = [first, second, table.id("Polk")].map(|id| table.cwb().called(table.cwb().command(id).unwrap()));
    assert_eq!(called, ["Jones (Cheatham's division)", "Jones (Hindman's division)", "Polk"]);
}
