//! A rating that a scenario lacks is asked for, and never made up.

use crate::engine::{
    Side,
    cwb::{Action as Cwb, Kind, Refusal, Status},
    game::{Action, Seating},
    rosters::{LeaderRoster, Roster},
    scenarios::Players,
    testing::{scenario_support::*, support::*},
};

fn antietam() -> Table {
    let mut table = started(&built_in("in-their-quiet-fields-5-5"), Seating::OneSide, Side::B);
    table.play(Cwb::CorrectClock { time: at("5:00"), side: Side::B });
    table
}

fn unrated(table: &Table, name: &str) -> Refusal {
    Refusal::Unrated(table.id(name), typed(name))
}

fn rate(table: &mut Table, name: &str, rating: i32) {
    table.play(table.corrected(name, |profile| profile.rate(n(rating))));
}

#[test]
fn an_order_needs_the_senders_rating_and_then_the_receivers() {
    let mut table = antietam();
    assert_eq!(table.cwb().points(table.first_army()), None);
    for (name, rating) in [("McClellan", 1), ("Sumner", 2)] {
        table.refuses(Cwb::SendOrder(table.spoken("Sumner")), unrated(&table, name));
        assert_eq!(table.cwb().ways(&table.spoken("Sumner")).err(), Some(unrated(&table, name)));
        rate(&mut table, name, rating);
    }
    assert_eq!(table.history()[0], "Rated: Sumner 2 (2 Corps)");
    let order = table.send(table.spoken("Sumner"));
    assert_eq!(table.value(order), 5);
}

#[test]
fn initiative_and_a_stoppage_check_need_the_leaders_rating() {
    let mut table = antietam();
    table.refuses(table.initiative("Meade", 9), unrated(&table, "Meade"));
    table.play(table.fire("Hooker", true, false));
    table.refuses(table.stoppage("Hooker", 9), unrated(&table, "Hooker"));
    assert_eq!(table.cwb().require_ratings_for(&table.cwb().owed()[0]), Err(unrated(&table, "Hooker")));
    rate(&mut table, "Hooker", 3);
    table.play(table.stoppage("Hooker", 9));
}

#[test]
fn a_recorded_order_is_rolled_for_with_the_rating_that_its_sender_is_given_later() {
    let mut table = antietam();
    let order = table.record("Sumner", Kind::Simple, Status::UnderWay, "5:00");
    rate(&mut table, "Sumner", 1);
    table.refuses(acceptance_roll(order, 7), unrated(&table, "McClellan"));
    rate(&mut table, "McClellan", 3);
    assert_eq!(table.value(order), 4);
}

#[test]
fn a_promoted_leader_is_still_unrated_and_a_replacement_is_not() {
    let mut table = antietam();
    rate(&mut table, "Hooker", 3);
    table.play(lose_leader(table.succession("Hooker", &["Meade"], leader("Seymour", 1))));
    assert_eq!(["Meade", "Seymour"].map(|name| table.command(name).profile.rating()), [None, Some(n(1))]);
}

#[test]
fn a_roster_writes_a_missing_rating_as_a_question_mark_which_leaves_a_known_one_alone() {
    let mut table = antietam();
    let file = LeaderRoster::of(table.cwb()).to_csv();
    assert!(file.contains("Hooker,?,"));
    rate(&mut table, "Hooker", 3);
    let Ok(Roster::Leaders(roster)) = Roster::read(file.as_bytes()) else { panic!() };
    table.refuses(Action::ImportLeaders(roster), crate::engine::game::Refusal::NoChange);
}

#[test]
fn remembered_ratings_fill_only_those_that_the_file_lacks() {
    let mut players = Players::new(Seating::OneSide, Side::A);
    players.ratings = [(Side::A, "Lee", 2), (Side::A, "Jackson", 4), (Side::B, "Lee", 0)]
        .map(|(side, name, rating)| (side, typed(name), n(rating)))
        .into();
    let table = Table::of(built_in("gaines-mill-6-5").start(typed("test"), &players).unwrap());
    assert_eq!(["Lee", "Jackson"].map(|name| table.command(name).profile.rating()), [Some(n(2)), Some(n(0))]);
}
