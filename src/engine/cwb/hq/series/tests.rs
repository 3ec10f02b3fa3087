//! Series rule 10.6, with a commander of rating 3.

use crate::engine::{
    Keyword, Side,
    cwb::{
        Action, Draft,
        HqRefusal::{self, *},
        HqRule,
        HqState::*,
        Issue, Kind, Method, OrderNumber, Seat,
        SeriesAct::{self, *},
        Status, Way,
    },
    game::Seating,
    testing::{fighting::changed, support::*},
};

fn with_the_rule(mut table: Table) -> Table {
    table.choose(|options| options.hq_rule = HqRule::Series);
    table.play(table.corrected("Bragg", |army| army.rate(n(3))));
    table
}

fn table() -> Table {
    with_the_rule(Table::bragg())
}

impl Table {
    fn act(&self, act: SeriesAct) -> Action {
        Action::Series(self.first_army().id, act)
    }

    fn move_order(&self, kind: Kind) -> Draft {
        Draft::hq_move(self.first_army().id, kind, typed("A29.17"))
    }

    fn order_a_move(&mut self, dice: i32) -> OrderNumber {
        let order = self.send(self.move_order(Kind::Simple));
        self.play(acceptance_roll(order, dice));
        order
    }

    fn conference(&self, kind: Kind, names: &[&str]) -> Action {
        self.act(Confer { attending: names.iter().map(|name| self.id(name)).collect(), kind, text: typed("Advance") })
    }

    /// By aide, in person and in conference.
    fn issues(&self) -> Vec<Result<(), HqRefusal>> {
        Issue::ALL.iter().map(|issue| self.cwb().may_issue(self.first_army(), *issue)).collect()
    }

    fn speak(&mut self) {
        let order = self.send(self.spoken("Polk"));
        self.play(acceptance_roll(order, 2));
    }
}

#[test]
fn what_he_may_issue_goes_by_where_he_is_and_whether_the_hq_is_moving() {
    let issues =
        |is_away, hq| {
            changed(table(), |table| {
                table.play(table.act(Correct(
                    Seat { is_away, conferred: Some("9:00, day 2".parse().unwrap()), ..Seat::default() },
                    hq,
                )))
            })
            .issues()
        };
    assert_eq!(issues(false, Stationary), [Ok(()), Err(SpeaksOnlyAway), Ok(())]);
    assert_eq!(issues(false, Moving), [Err(HqIsMoving), Err(HqIsMoving), Err(HqIsMoving)]);
    assert_eq!(
        [issues(true, Stationary), issues(true, Moving)],
        [[Err(CommanderAway), Ok(()), Err(ConferenceAway)], [Err(CommanderAway), Ok(()), Err(ConferenceAway)]]
    );
    table().refuses(Action::SendOrder(table().spoken("Polk")), SpeaksOnlyAway);
}

#[test]
fn a_move_order_costs_4_at_his_rating_plus_1_or_if_complex_6_at_his_rating_less_1() {
    let table = table();
    let quotes = [Kind::Simple, Kind::Complex].map(|kind| table.cwb().quote(&table.move_order(kind)).unwrap());
    assert_eq!(
        quotes.map(|it| (it.cost.total(), it.acceptance.value.total(), it.arrives)),
        [(4, 4, at("9:00")), (6, 2, at("9:00"))]
    );
}

#[test]
fn a_move_order_needs_a_hex_and_an_oral_aide_and_the_hq_moves_only_on_one() {
    let table = table();
    table.refuses(Action::SendOrder(Draft { hq_to: None, ..table.move_order(Kind::Simple) }), BadMoveOrder);
    table.refuses(Action::SendOrder(Draft { method: Method::Written, ..table.move_order(Kind::Simple) }), BadMoveOrder);
    table.refuses(table.move_hq(), NoMoveOrder);
    table.refuses(table.act(Arrive), NoMoveOrder);
    table.refuses(table.settle(1), NoSettlingRoll);
    Table::bragg().refuses(Action::SendOrder(table.move_order(Kind::Simple)), NotTheSeriesRule);
}

#[test]
fn an_hq_that_accepts_its_order_and_arrives_in_turn_1_issues_nothing_in_turn_2_and_orders_in_turn_3() {
    let mut table = table();
    let earlier = table.send(table.draft("Polk", Method::Written, Kind::Simple, "40"));
    let order = table.order_a_move(5);
    assert_eq!(
        (table.status(order), table.hq().state, table.status(earlier)),
        (Status::Accepted, Moving, Status::UnderWay)
    );
    table.play(table.act(Arrive));
    table.end_turns(1);
    table.refuses(Action::SendOrder(table.draft("Polk", Method::Written, Kind::Simple, "10")), HqIsMoving);
    table.end_turns(1);
    assert_eq!(
        (table.status(order), table.hq().state, table.issues()[0].clone()),
        (Status::CarriedOut, Stationary, Ok(()))
    );
    assert_eq!((&table.hq().hex, table.value(earlier)), (&Some(typed("A29.17")), 4));
}

#[test]
fn a_delayed_move_order_leaves_the_hq_stationary_and_shifts_the_next_which_cancels_it() {
    let mut table = table();
    let first = table.order_a_move(7);
    table.end_turns(1);
    assert_eq!(
        (table.status(first), table.hq().state, table.issues()[0].clone()),
        (Status::Delay1, Stationary, Ok(()))
    );
    assert!(table.cwb().quote(&table.move_order(Kind::Simple)).unwrap().acceptance.shifted);
    let mut accepted = table.clone();
    accepted.play(delay_roll(first, 1));
    assert_eq!(accepted.hq().state, Moving);
    let second = table.send(table.move_order(Kind::Simple));
    table.play(delay_roll(first, 6));
    table.play(acceptance_roll(second, 7));
    assert_eq!(table.status(first), Status::Cancelled);
}

#[test]
fn a_correction_that_takes_the_acceptance_back_halts_the_hq() {
    let mut table = table();
    let order = table.order_a_move(5);
    table.correct_status(order, Status::Delay1);
    assert_eq!(table.hq().state, Stationary);
}

#[test]
fn an_overrun_hq_has_arrived_in_that_turn_and_its_move_order_is_cancelled() {
    for mut table in [table(), with_the_rule(Table::two_sides(Seating::Solo))] {
        let order = table.order_a_move(7);
        table.end_turns(1);
        table.play(Action::DisplaceHq { army: table.id("Bragg"), hex: None });
        assert_eq!(table.status(order), Status::Cancelled);
        assert_eq!(table.cwb().seat(table.first_army()).unwrap().rested_by(table.cwb().daylight()), Some(at("10:00")));
    }
}

#[test]
fn he_who_speaks_and_rides_back_in_turn_4_sends_aides_in_5_has_his_allowance_in_6_and_speaks_in_7() {
    let mut table = table();
    table.play(table.act(RideOut));
    table.end_turns(1);
    table.speak();
    assert_eq!(table.issues()[1], Err(AllowanceSpent));
    table.play(table.act(Return));
    assert_eq!(table.cwb().allowance_ready_by(table.first_army()), Some(at("10:30")));
    table.end_turns(1);
    assert_eq!(table.issues()[0], Ok(()));
    let mut hasty = table.clone();
    hasty.play(hasty.act(RideOut));
    hasty.end_turns(1);
    hasty.refuses(Action::SendOrder(hasty.spoken("Polk")), AllowanceSpent);
    table.end_turns(1);
    table.play(table.act(RideOut));
    table.end_turns(1);
    table.speak();
}

#[test]
fn a_turn_at_a_moving_hq_does_not_bring_the_allowance_back_and_a_jump_of_the_clock_counts_its_turns() {
    let mut table = table();
    table.play(table.act(Correct(Seat { is_spent: true, arrived: Some(at("9:00")), ..Seat::default() }, Moving)));
    assert_eq!(table.cwb().allowance_ready_by(table.first_army()), Some(at("10:30")));
    table.play(Action::CorrectClock { time: at("10:30"), side: Side::A });
    assert_eq!((table.hq().state, table.cwb().seat(table.first_army()).unwrap().is_spent), (Stationary, false));
}

#[test]
fn a_complex_order_in_conference_to_three_leaders_costs_6_and_has_three_rolls() {
    let mut table = table();
    table.refuses(table.conference(Kind::Complex, &[]), NobodyAttends);
    table.play(table.conference(Kind::Complex, &["Forrest", "Polk", "Withers"]));
    let values = table.cwb().owed().iter().map(|owed| table.value(owed.order.number())).collect::<Vec<_>>();
    assert_eq!((table.points_left(), values), (10, vec![7, 4, 3]));
    assert!(!table.cwb().seat(table.first_army()).unwrap().is_spent);
}

#[test]
fn there_is_one_conference_a_day_and_the_date_turns_after_the_midnight_turn() {
    let mut table = table();
    table.play(table.conference(Kind::Simple, &["Polk"]));
    table.refuses(table.conference(Kind::Simple, &["Forrest"]), ConferenceHeld);
    let seat = table.cwb().seat(table.first_army()).unwrap();
    assert_eq!(["0:00, day 2", "1:00, day 2"].map(|turn| seat.has_conferred_on(turn.parse().unwrap())), [true, false]);
}

#[test]
fn a_successor_is_away_and_an_hq_that_enters_the_map_is_travelling() {
    let mut table = table();
    table.play(lose_leader(table.succession("Bragg", &[], leader("Johnston", 2))));
    assert_eq!((table.issues()[0].clone(), table.hq().state), (Err(CommanderAway), Stationary));
    table.play(table.corrected("Johnston", |army| army.on_map = false));
    table.play(Action::EnterMap(table.first_army().id));
    table.play(table.act(Arrive));
    assert_eq!(table.hq().state, Moving);
}

#[test]
fn compare_ways_offers_only_what_he_may_do() {
    let mut table = table();
    let ways = |table: &Table, mp| {
        Ok::<_, crate::engine::cwb::Refusal>(Vec::from_iter(
            table.cwb().ways(&table.draft("Polk", Method::Written, Kind::Simple, mp))?.iter().map(|it| it.way),
        ))
    };
    assert_eq!(
        (ways(&table, "20"), ways(&table, "0")),
        (Ok(vec![Way::Written, Way::Oral, Way::Ride]), Ok(vec![Way::Written, Way::Oral]))
    );
    table.play(table.act(RideOut));
    table.end_turns(1);
    assert_eq!((ways(&table, "20"), ways(&table, "0")), (Ok(vec![Way::Ride]), Ok(vec![Way::InPerson])));
    table.speak();
    assert_eq!(ways(&table, "20"), Err(CommanderAway.into()));
}

#[test]
fn a_change_of_the_rule_cancels_a_move_order_and_leaves_the_others() {
    let mut table = table();
    let orders = [table.send(table.draft("Polk", Method::Written, Kind::Simple, "40")), table.order_a_move(7)];
    table.choose(|options| options.hq_rule = HqRule::Moving);
    assert_eq!(orders.map(|order| table.status(order)), [Status::UnderWay, Status::Cancelled]);
}
