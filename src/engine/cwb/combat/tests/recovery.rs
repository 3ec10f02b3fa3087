//! Straggler recovery (21.2).

use crate::engine::{
    Bounded, Side,
    cwb::{
        Action as Cwb, Refusal,
        combat::{self, *},
    },
    testing::{fighting::*, support::*},
};

fn table() -> Table {
    Table::bragg().with_small_brigades()
}

fn wrecked_in_polks_count(table: &Table) -> i32 {
    table.cwb().attacker(table.command("Polk"), &[]).wrecked.get()
}

fn recovery(table: &Table, label: &str, die: i32) -> Cwb {
    resolve(Fight::Recovery(table.stack_of(label)), &format!("recover={die}"))
}

#[test]
fn recovery_is_offered_on_the_hour_once_for_each_brigade_with_stragglers_and_can_unwreck_it() {
    let mut table = table();
    table.set_marks("S", 2, 1);
    assert_eq!((table.cwb().able_to_recover(), wrecked_in_polks_count(&table)), (vec![table.brigade_id("S")], 1));
    table.refuses(recovery(&table, "T", 6), Refusal::from(combat::Refusal::NoStragglers(typed("T"))));
    table.play(recovery(&table, "S", 3));
    table.refuses(recovery(&table, "S", 6), Refusal::Combat(combat::Refusal::AlreadyRecovered(typed("S"))));
    table.end_turns(1);
    assert_eq!(table.cwb().able_to_recover(), []);
    table.refuses(recovery(&table, "S", 6), Refusal::Combat(combat::Refusal::NotOnTheHour));
    table.end_turns(1);
    table.play(recovery(&table, "S", 4));
    assert_eq!((table.marks("S"), wrecked_in_polks_count(&table)), ((2, 0), 0));
}

#[test]
fn night_adds_2_to_recovery_over_6_counts_as_6_and_a_brigade_gets_back_only_its_own_stragglers() {
    let mut table = table();
    table.play(Cwb::CorrectClock { time: at("22:00"), side: Side::A });
    table.set_marks("S", 0, 3);
    table.set_marks("T", 3, 1);
    table.play(recovery(&table, "S", 6));
    table.play(recovery(&table, "T", 4));
    assert_eq!([table.marks("S"), table.marks("T")], [(0, 2), (3, 0)]);
}

#[test]
fn an_eliminated_brigade_needs_2_stragglers_and_returns_with_its_first() {
    let mut table = table();
    table.set_marks("S", 6, 1);
    table.refuses(recovery(&table, "S", 6), Refusal::from(combat::Refusal::TooFewToReturn(typed("S"))));
    table.set_marks("S", 5, 2);
    table.play(recovery(&table, "S", 4));
    assert_eq!(fates(&table.last_report()), "1 straggler recovered, returns to the map");
}
