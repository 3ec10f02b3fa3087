//! Writing an order: points, cost and delivery.

use crate::engine::{
    cwb::{self, Action, Charts, Kind::*, Level, Method::*, Profile, Refusal, Status},
    game::{self, Rules, Seating},
    testing::support::*,
};

#[test]
fn the_commanders_rating_gives_8_12_or_16_points() {
    let points = [0, 1, 2, 3, 4].map(|rating| {
        let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
        table.add(Level::Army, "Lee", rating, "");
        table.points_left()
    });
    assert_eq!(points, [8, 12, 12, 16, 16]);
}

#[test]
fn an_order_costs_its_method_plus_its_type() {
    let cost = |method| [Simple, Complex, Attack].map(|kind| cwb::cost(&Charts::default(), method, kind).total());
    assert_eq!([Written, Oral, InPerson].map(cost), [[6, 8, 8], [4, 6, 6], [4, 6, 6]]);
}

#[test]
fn an_order_that_the_points_left_cannot_pay_for_is_refused_even_out_of_sequence() {
    let mut table = Table::bragg();
    table.send(table.draft("Polk", Oral, Simple, "30"));
    let dear = Action::SendOrder(table.draft("Forrest", Written, Simple, "30"));
    let refusal = Refusal::CannotPay { cost: 6.into(), left: 4 };
    table.refuses(dear.clone(), refusal.clone());
    table.refuses(game::Action::OutOfSequence(dear), refusal);
    table.send(table.draft("Forrest", Oral, Simple, "30"));
    assert_eq!(table.points_left(), 0);
}

#[test]
fn points_come_afresh_each_turn_and_are_never_carried_over() {
    let mut table = Table::bragg();
    table.send(table.draft("Polk", Oral, Simple, "90"));
    for _ in 0..2 {
        table.end_turns(1);
        assert_eq!(table.points_left(), 8);
    }
}

#[test]
fn an_aide_takes_a_turn_for_each_10_mp_or_part_of_it() {
    let table = Table::bragg();
    for (mp, arrives) in
        [("0", "9:00"), ("½", "9:30"), ("10", "9:30"), ("20", "10:00"), ("20½", "10:30"), ("32", "11:00")]
    {
        for method in [Written, Oral] {
            assert_eq!(table.cwb().quote(&table.draft("Polk", method, Simple, mp)).unwrap().arrives, at(arrives));
        }
    }
}

#[test]
fn an_aides_turns_are_hours_at_night() {
    let mut table = Table::bragg();
    table.play(Action::CorrectClock { time: at("19:30"), side: table.side });
    let order = table.send(table.draft("Polk", Oral, Simple, "30"));
    assert_eq!(table.order(order).dispatch.arrives, at("22:00"));
}

#[test]
fn an_order_is_rolled_for_on_arrival_which_in_person_is_this_turn() {
    let mut table = Table::bragg();
    let ridden = table.send(table.draft("Polk", Oral, Simple, "5"));
    let spoken = table.send(table.draft("Forrest", InPerson, Simple, "50"));
    table.refuses(acceptance_roll(ridden, 7), Refusal::NotDue { order: ridden, due: at("9:30") });
    assert_eq!(table.cwb().owed().iter().map(|roll| roll.order.number()).collect::<Vec<_>>(), [spoken]);
}

#[test]
fn an_order_keeps_the_paper_logs_facts_and_its_distance_is_remembered() {
    let mut table = Table::bragg();
    let mut draft = table.draft("Forrest", Written, Attack, "24");
    draft.text = typed("By the mill road, as far as the creek");
    let order = table.send(draft);
    let (order, sent) = (table.order(order), &table.order(order).dispatch);
    assert_eq!((sent.number, &*sent.sender, &*sent.receiver), (n(1), "Bragg", "Forrest"));
    assert_eq!((sent.sent, sent.arrives, order.status()), (at("9:00"), at("10:30"), Status::UnderWay));
    assert_eq!((&*order.manner(), &*sent.draft.text), ("Attack, written", "By the mill road, as far as the creek"));
    assert_eq!(table.command("Forrest").last_distance, Some(typed("24")));
}

#[test]
fn each_army_has_its_own_commander_hq_and_points() {
    let mut table = Table::bragg();
    table.add(Level::Army, "Johnston", 3, "");
    table.add(Level::Corps, "Loring", 1, "Johnston");
    table.play(Action::DisplaceHq { army: table.id("Bragg"), hex: None });
    let order = table.send(table.draft("Loring", Written, Simple, "10"));
    let left = ["Bragg", "Johnston"].map(|army| table.cwb().points(table.command(army)).unwrap().left);
    assert_eq!((left, table.value(order)), ([8, 10], 4));
}

#[test]
fn an_army_without_its_commander_or_its_hq_has_only_initiative() {
    let losses: [fn(&mut Profile); 2] = [|army| army.leader = None, |army| army.on_map = false];
    for loss in losses {
        let mut table = Table::bragg();
        table.play(table.corrected("Bragg", loss));
        table.refuses(Action::SendOrder(table.spoken("Forrest")), Refusal::NoCommandPoints);
        table.play(table.initiative("Forrest", 9));
        assert_eq!(table.status(table.last_order()), Status::Accepted);
    }
}

#[test]
fn an_army_takes_no_orders() {
    let table = Table::bragg();
    table.refuses(Action::SendOrder(table.spoken("Bragg")), Refusal::ArmyTakesNoOrders);
    table.refuses(Action::EmergencyRetreat(table.id("Bragg")), Refusal::ArmyTakesNoOrders);
}
