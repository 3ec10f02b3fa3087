//! The rolls of the turns that the clock jumps over.

use crate::engine::{
    Side,
    cwb::{Action, Kind, Method, Status, Step, Time},
    game,
    testing::support::*,
};

/// At 11:00, with a delay roll owed from 9:30, an acceptance from 10:00 and four stoppage checks.
fn forgetful() -> Table {
    let mut table = Table::bragg();
    table.record("Hindman", Kind::Simple, Status::Delay2, "9:30");
    table.send(table.draft("Forrest", Method::Written, Kind::Complex, "20"));
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    table.play(table.report("Polk", |facts| facts.under_fire = true));
    table.play(Action::CorrectClock { time: at("11:00"), side: Side::A });
    table
}

#[test]
fn the_rolls_of_the_turns_passed_over_are_counted_at_their_most() {
    assert_eq!(forgetful().cwb().missed_rolls(), 3 + 2 + 4);
    let mut table = Table::bragg();
    table.record("Polk", Kind::Simple, Status::Delay2, "9:00");
    table.play(Action::CorrectClock { time: Time::new(n(4), typed("9:30")), side: Side::A });
    assert_eq!(table.cwb().missed_rolls(), 3 * 39 + 1);
}

#[test]
fn roll_the_rest_makes_them_all_in_one_tap_and_leaves_this_turn_open() {
    for seed in 0..20 {
        let mut table = Table { dice: crate::engine::Dice::seeded(seed), ..forgetful() };
        table.play(Action::RollMissed);
        assert!(table.cwb().owed().iter().all(|roll| roll.turn == at("11:00")));
        assert_eq!((table.cwb().missed_rolls(), table.cwb().step()), (0, Some(Step::Orders)));
        assert!((3..=9).contains(&table.history()[0].matches("app rolled").count()));
        table.refuses(Action::RollMissed, game::Refusal::NoChange);
        table.play(game::Action::Undo);
        assert_eq!(table.cwb(), forgetful().cwb());
    }
}

#[test]
fn waived_rolls_are_logged_and_what_waited_for_one_is_rolled_for_in_this_turn() {
    let mut table = forgetful();
    table.play(Action::WaiveMissed);
    let owed: Vec<_> = table.cwb().owed().iter().map(|roll| (roll.turn, roll.step)).collect();
    assert_eq!(owed, [Step::Stoppage, Step::Delay, Step::Acceptance].map(|step| (at("11:00"), step)));
    assert_eq!(table.history()[0], "Waived up to 9 rolls of the turns passed over");
    assert_eq!(table.order(n(1)).story()[1], (at("11:00"), "rolls owed since 9:30 waived".to_owned()));
    table.refuses(Action::WaiveMissed, game::Refusal::NoChange);
}
