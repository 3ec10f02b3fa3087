//! The acceptance table, and what an order's roll leads to.

use crate::engine::{
    Keyword, Source,
    cwb::{
        Acceptance, Action, Charts, Column, Delivered, HqState, HqState::*, Kind, Kind::*, Level, Method, Method::*,
        Outcome, Refusal, Status, Succession, Target,
    },
    testing::support::*,
};

const TABLE: &str = "
    Dt Dt Dt Dt Dt Dt Dt
    Dt Dt Dt Dt D2 D2 D2
    D2 D2 D2 D2 D1 A  A
    D2 D2 D2 D2 A  A  A
    D2 D2 D2 A  D1 D1 A
    D2 D1 D1 D1 D1 D1 D1
    D1 D1 D1 D1 D2 D1 D1
    D2 D2 D1 D1 A  A  A
    Dt D2 D2 D2 D1 A  D1
    Dt Dt D2 D2 D1 D2 D2
    Dt Dt Dt D2 D2 D2 D2";
const VALUES: [&[i32]; 7] = [&[-5, -4, -3], &[-2, -1], &[0, 1], &[2, 3], &[4, 5], &[6, 7], &[8, 9, 12]];

fn acceptance(sender: i32, receiver: i32, method: Method, kind: Kind, hq: HqState, busy: bool) -> Acceptance {
    let order = Delivered {
        sender: n(sender),
        receiver: n(receiver),
        method,
        kind,
        hq,
        busy,
        is_idle: false,
        modifiers: vec![],
    };
    Acceptance::of(&Charts::default(), &order)
}

#[test]
fn all_77_cells_are_as_printed() {
    let cells = (2..=12).flat_map(|dice| Column::ALL.iter().map(move |column| (dice, *column)));
    let found: Vec<_> = cells.map(|(dice, column)| Charts::default().cell(n(dice), column).label()).collect();
    assert_eq!(found.len(), 77);
    assert_eq!(found, TABLE.split_whitespace().collect::<Vec<_>>());
}

#[test]
fn a_roll_reads_its_values_column_or_the_one_to_the_left_for_a_busy_receiver() {
    let cells: Vec<_> = TABLE.split_whitespace().collect();
    for (column, values) in VALUES.iter().enumerate() {
        for (value, busy) in values.iter().flat_map(|value| [(value, false), (value, true)]) {
            let mut table = Table::bragg();
            if busy {
                table.record("Forrest", Simple, Status::Accepted, "9:00");
            }
            let mut draft = table.draft("Forrest", Written, Simple, "0");
            draft.modifiers.push(modifier(Target::Value, value - 4));
            let order = table.send(draft);
            for dice in 2..=12 {
                let mut table = table.clone();
                table.play(acceptance_roll(order, dice));
                let printed = match cells[(dice as usize - 2) * 7 + column.saturating_sub(busy.into())] {
                    "A" => Status::Accepted,
                    "D1" => Status::Delay1,
                    "D2" => Status::Delay2,
                    _ => Status::Distorted,
                };
                assert_eq!(table.status(order), printed, "value {value}, busy {busy}, dice {dice}");
            }
        }
    }
}

#[test]
fn the_worked_orders_have_their_values_and_odds() {
    for (order, value, odds) in [
        (acceptance(0, 4, Written, Complex, Stationary, false), 2, [5, 15, 13, 3]),
        (acceptance(0, 4, Written, Complex, Moving, false), 0, [0, 15, 17, 4]),
        (acceptance(0, 4, InPerson, Complex, Moving, false), 2, [5, 15, 13, 3]),
        (acceptance(0, 4, InPerson, Complex, Stationary, false), 4, [8, 19, 8, 1]),
        (acceptance(0, 0, Oral, Complex, Moving, true), -5, [0, 5, 22, 9]),
        (acceptance(4, 4, InPerson, Simple, Stationary, true), 10, [14, 16, 5, 1]),
    ] {
        assert_eq!(order.value.total(), value);
        assert_eq!(Outcome::ALL.iter().map(|outcome| order.chance(*outcome).of_36()).collect::<Vec<_>>(), odds);
    }
}

#[test]
fn an_attack_counts_as_complex_and_the_working_shows_every_term() {
    let order = acceptance(0, 4, Written, Attack, Moving, false);
    let terms: Vec<_> = order.value.terms().iter().map(|term| (term.source(), term.figure().value)).collect();
    let expected = [
        (Source::Sender, 0),
        (Source::Receiver, 4),
        (Source::Written, 0),
        (Source::Complex, -2),
        (Source::MovingHq, -2),
    ];
    assert_eq!(terms, expected);
    assert_eq!(
        Outcome::ALL.iter().map(|outcome| order.chance(*outcome).percent()).collect::<Vec<_>>(),
        [0, 42, 47, 11]
    );
}

#[test]
fn from_the_next_turn_d1_is_accepted_on_1_or_2_and_d2_on_1_and_neither_changes() {
    for (dice, delay, highest) in [(7, Status::Delay1, 2), (4, Status::Delay2, 1)] {
        let mut table = Table::bragg();
        let order = table.send(table.draft("Forrest", Written, Complex, "0"));
        table.play(acceptance_roll(order, dice));
        table.refuses(delay_roll(order, 1), Refusal::NotDue { order, due: at("9:30") });
        table.end_turns(1);
        for die in 1..=6 {
            let mut table = table.clone();
            table.play(delay_roll(order, die));
            assert_eq!(table.status(order), if die <= highest { Status::Accepted } else { delay });
        }
        table.play(delay_roll(order, 6));
        table.refuses(delay_roll(order, 1), Refusal::NotDue { order, due: at("10:00") });
    }
}

#[test]
fn an_order_given_in_person_can_be_distorted_and_is_then_thrown_away() {
    let mut table = Table::bragg();
    let order = table.send(table.spoken("Forrest"));
    table.refuses(delay_roll(order, 1), Refusal::NotDelayed(order));
    table.play(acceptance_roll(order, 2));
    assert_eq!((table.status(order), table.cwb().open_orders().count()), (Status::Distorted, 0));
    table.refuses(acceptance_roll(order, 9), Refusal::NotUnderWay(order));
    table.refuses(acceptance_roll(n(2), 9), Refusal::NoSuchOrder(n(2)));
}

#[test]
fn only_an_accepted_or_delayed_order_shifts_the_column() {
    for &status in Status::ALL {
        let mut table = Table::bragg();
        table.record("Forrest", Simple, status, "12:00");
        let quote = table.cwb().quote(&table.draft("Forrest", Written, Simple, "0")).unwrap();
        let held = [Status::Accepted, Status::Delay1, Status::Delay2].contains(&status);
        assert_eq!(quote.acceptance.column, if held { Column::Two } else { Column::Four }, "{status}");
    }
}

#[test]
fn a_division_is_shifted_by_its_corps_order_but_not_the_reverse_nor_by_a_wings() {
    let mut table = Table::bragg();
    table.add(Level::Wing, "Longstreet", 4, "Bragg");
    table.add(Level::Division, "Hood", 4, "Longstreet");
    table.add(Level::Corps, "Buckner", 2, "Longstreet");
    table.add(Level::Division, "Pegram", 2, "Forrest");
    for holder in ["Polk", "Longstreet", "Pegram"] {
        table.record(holder, Simple, Status::Delay2, "9:30");
    }
    let busy =
        ["Cheatham", "Pegram", "Hood", "Buckner", "Forrest"].map(|name| table.cwb().is_busy(table.command(name)));
    assert_eq!(busy, [true, true, false, false, false]);
}

#[test]
fn the_senders_rating_is_fixed_at_writing_and_the_receivers_is_read_at_the_roll() {
    let mut table = Table::bragg();
    let order = table.send(table.draft("Polk", Written, Simple, "20"));
    let (command, replacement) = (table.id("Bragg"), leader("Johnston", 4));
    table.play(lose_leader(Succession { command, promoted: vec![], replacement, from_another_hex: false }));
    assert_eq!(table.value(order), 1);
    table.play(table.corrected("Polk", |corps| corps.leader = leader("Hardee", 3)));
    assert_eq!(table.value(order), 3);
}

#[test]
fn orders_that_reach_one_command_together_are_rolled_as_written_and_the_first_shifts_the_second() {
    let mut table = Table::bragg();
    let first = table.send(table.draft("Forrest", Oral, Simple, "0"));
    let second = table.send(table.draft("Forrest", Oral, Simple, "0"));
    table.refuses(acceptance_roll(second, 6), Refusal::EarlierOrderFirst(first));
    table.play(acceptance_roll(first, 6));
    table.play(acceptance_roll(second, 6));
    assert_eq!([first, second].map(|order| table.status(order)), [Status::Accepted, Status::Delay2]);
}

#[test]
fn a_lone_unit_receives_as_rating_2_whoever_leads_it() {
    let mut table = Table::bragg();
    table.add(Level::Unit, "Wheeler", 4, "Bragg");
    let order = table.send(table.draft("Wheeler", Written, Simple, "5"));
    assert_eq!(table.value(order), 2);
}

#[test]
fn an_order_carried_out_is_no_longer_held_and_one_under_way_cannot_be_called_back() {
    let mut table = Table::bragg();
    let held = table.record("Polk", Simple, Status::Accepted, "9:00");
    let riding = table.send(table.draft("Polk", Oral, Simple, "30"));
    table.refuses(Action::CarryOut(riding), Refusal::NotAccepted(riding));
    table.play(Action::CarryOut(held));
    assert_eq!(table.status(held), Status::CarriedOut);
    assert!(!table.cwb().is_busy(table.command("Polk")));
}
