//! A correction has the consequences of the thing that it records, and the order that came last stands.

use crate::engine::{
    Side,
    cwb::{
        Action, Arrival, Clause, Coming, Cue, Doubt, Every, Expectation, HqState, Kind, Level, Method, OrderNumber,
        Progress, Reminder, Status, Status::*, Step, Time,
    },
    game::{self, Question, Rules, Seating},
    testing::support::*,
};
use proptest::prelude::*;

impl Table {
    /// Lee 4, with points to spare, over Jackson 3 and his divisions.
    fn lee() -> Self {
        let mut table = Self::empty(Rules::Cwb, Seating::OneSide);
        table.add(Level::Army, "Lee", 4, "");
        table.add(Level::Corps, "Jackson", 3, "Lee");
        table.add(Level::Division, "Ewell", 2, "Jackson");
        table.add(Level::Division, "Hill", 2, "Jackson");
        table
    }

    fn ride(&mut self, to: &str, mp: &str) -> OrderNumber {
        self.send(self.draft(to, Method::Oral, Kind::Simple, mp))
    }

    fn ride_with_goal(&mut self, mp: &str, goal: &str) -> OrderNumber {
        let mut draft = self.draft("Jackson", Method::Oral, Kind::Simple, mp);
        draft.clauses = vec![Clause { division: self.id("Hill"), kind: Kind::Simple, text: typed(goal) }];
        self.send(draft)
    }

    fn skip_to(&mut self, time: &str) {
        self.play(Action::CorrectClock { time: at(time), side: self.side });
    }

    fn all_statuses(&self) -> Vec<Status> {
        self.cwb().orders().map(|order| order.status()).collect()
    }

    fn goal_of_hill(&self) -> Option<String> {
        self.cwb().accepted(self.id("Hill")).map(|goal| goal.dispatch.draft.text.to_string())
    }

    fn doubt(&self, action: &Action) -> Option<Doubt> {
        match self.game.view(self.side).question(&action.clone().into())? {
            Question::Cwb(doubt) => Some(doubt),
            other => panic!("{other:?}"),
        }
    }

    fn expect_jackson(&mut self, arrival: Arrival) {
        self.play(Action::Expect(Expectation::new(self.id("Jackson"), Some(arrival))));
    }

    fn hq_corrected_to(&self, state: HqState) -> Action {
        Action::CorrectHq { army: self.id("Lee"), state, hex: None, is_since_orders: false }
    }
}

/// Each order's turn of writing, its ride in turns, and whom it is for.
fn dispatches() -> impl Strategy<Value = Vec<(i32, i32, u8)>> {
    prop::collection::vec((0..3, 1..4, 0..3_u8), 2..=4).prop_map(|mut orders| {
        orders.sort_unstable_by_key(|(turn, ..)| *turn);
        orders
    })
}

fn write_those_of(table: &mut Table, turn: i32, orders: &[(i32, i32, u8)]) -> Vec<OrderNumber> {
    let due = orders.iter().enumerate().filter(|(_, (written, ..))| *written == turn);
    let send = |(place, (_, ride, whom)): (usize, &(i32, i32, u8))| match (whom, (ride * 10).to_string()) {
        (0, mp) => table.ride("Jackson", &mp),
        (1, mp) => table.ride_with_goal(&mp, &format!("Goal {place}")),
        (_, mp) => table.ride("Ewell", &mp),
    };
    due.map(send).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_game_played_by_rolls_and_the_same_game_corrected_in_any_order_end_alike(
        orders in dispatches(),
        dice in prop::collection::vec((1..=6, 1..=6), 40),
        turns in Just([0_usize, 1, 2, 3]).prop_shuffle(),
    ) {
        let (mut rolled, mut sent, mut dice) = (Table::lee(), Vec::new(), dice.into_iter());
        let mut results = std::collections::BTreeMap::new();
        for turn in 0..6 {
            sent.extend(write_those_of(&mut rolled, turn, &orders));
            while let Some((order, step)) = rolled.cwb().owed().first().map(|owed| (owed.order.number(), owed.step)) {
                let (one, other) = dice.next().unwrap();
                rolled.play(if step == Step::Delay { delay_roll(order, one) } else { acceptance_roll(order, one + other) });
                results.insert(order, rolled.order(order).progress);
            }
            rolled.end_turns(1);
        }

        let (mut corrected, mut written) = (Table::lee(), Vec::new());
        for turn in 0..6 {
            written.extend(write_those_of(&mut corrected, turn, &orders));
            corrected.anyway(Action::EndTurn);
        }
        for place in turns.into_iter().filter(|place| *place < orders.len()) {
            let result = results[&sent[place]];
            corrected.play(corrected.correction(written[place], |_, progress| *progress = result));
        }

        let state = |table: &Table, orders: &[OrderNumber]| {
            (orders.iter().map(|order| table.status(*order)).collect::<Vec<_>>(), table.goal_of_hill())
        };
        prop_assert_eq!(state(&corrected, &written), state(&rolled, &sent));
        prop_assert!(reopened(&corrected.game) == corrected.game);
    }
}

#[test]
fn an_order_accepted_by_correction_record_or_arrival_cancels_the_delayed_one() {
    let ways: [fn(&mut Table); 3] = [
        |table| {
            let second = table.ride("Jackson", "10");
            table.correct_status(second, Accepted);
        },
        |table| _ = table.record("Jackson", Kind::Simple, Accepted, "9:00"),
        |table| {
            let mut arrival = Arrival::at(at("9:00"));
            arrival.order = Some((Kind::Simple, typed("March on")));
            table.expect_jackson(arrival);
            table.play(Action::Arrive(table.id("Jackson")));
        },
    ];
    for accept in ways {
        let mut table = Table::lee();
        table.record("Jackson", Kind::Simple, Delay1, "9:30");
        accept(&mut table);
        assert_eq!(table.all_statuses(), [Cancelled, Accepted]);
    }
}

#[test]
fn after_a_jump_of_the_clock_the_order_that_arrived_last_stands() {
    let mut table = Table::lee();
    let first = table.ride("Jackson", "10");
    table.skip_to("10:00");
    table.record("Jackson", Kind::Simple, Accepted, "10:00");
    assert!(!table.cwb().acceptance(table.order(first), &[]).unwrap().shifted, "he held no order at 9:30");
    table.play(acceptance_roll(first, 9));
    assert_eq!(table.all_statuses(), [Replaced, Accepted]);
}

#[test]
fn arrival_rolls_that_the_clock_passed_over_are_owed() {
    let mut table = Table::lee();
    let mut arrival = Arrival::at(at("9:30"));
    arrival.roll = Some((n(10), Every::Turn));
    table.expect_jackson(arrival);
    table.skip_to("10:30");
    let owed = |table: &Table| (table.cwb().missed_rolls(), table.cwb().missed_arrival(table.command("Jackson")));
    assert_eq!(owed(&table), (2, Some(at("9:30"))));
    table.play(Action::RollToArrive(table.id("Jackson"), rolled(9)));
    assert_eq!(owed(&table), (1, Some(at("10:00"))));

    let mut waived = table.clone();
    waived.play(Action::WaiveMissed);
    assert_eq!((owed(&waived), waived.cwb().coming(waived.command("Jackson"))), ((0, None), Some(Coming::Roll(n(10)))));
    table.play(Action::RollToArrive(table.id("Jackson"), rolled(10)));
    assert_eq!((owed(&table), table.cwb().coming(table.command("Jackson"))), ((0, None), Some(Coming::Now)));
}

#[test]
fn an_order_corrected_straight_to_carried_out_replaces_the_older_one_and_gives_its_goals() {
    let mut table = Table::lee();
    table.record("Jackson", Kind::Simple, Accepted, "9:00");
    let second = table.ride_with_goal("10", "Hold the ford");
    table.correct_status(second, CarriedOut);
    assert_eq!(table.all_statuses(), [Replaced, CarriedOut, Accepted]);
    assert_eq!(table.goal_of_hill().as_deref(), Some("Hold the ford"));
}

#[test]
fn correcting_the_hq_reaches_this_turns_orders_unless_the_player_says_that_it_changed_since() {
    let mut table = Table::lee();
    let order = table.ride("Jackson", "10");
    let (value, correction) = (table.value(order), table.hq_corrected_to(HqState::Moving));
    let Some(Doubt::HqOfOrders { state: HqState::Moving, orders, otherwise }) = table.doubt(&correction) else {
        panic!()
    };
    assert_eq!(orders, [order]);

    let mut since = table.clone();
    since.play(*otherwise);
    table.play(correction);
    assert_eq!((table.value(order), since.value(order)), (value - 2, value));
    table.play(table.hq_corrected_to(HqState::Stationary));
    assert_eq!(table.value(order), value);
}

#[test]
fn correcting_the_hq_after_its_move_leaves_the_orders_written_before() {
    let mut table = Table::lee();
    table.ride("Jackson", "10");
    table.play(table.move_hq());
    assert_eq!(table.doubt(&table.hq_corrected_to(HqState::Stationary)), None);
}

#[test]
fn a_corrected_method_or_ride_changes_the_arrival() {
    let mut table = Table::lee();
    let order = table.ride("Jackson", "30");
    let arrives = |draft| table.cwb().next_roll_if(table.order(order), &draft, UnderWay);
    assert_eq!(arrives(table.draft("Jackson", Method::Written, Kind::Simple, "30")), at("10:30"));
    assert_eq!(arrives(table.spoken("Jackson")), at("9:00"));
    assert_eq!(arrives(table.draft("Ewell", Method::Oral, Kind::Simple, "10")), at("9:30"));
}

#[test]
fn a_reinforcement_corrected_on_to_the_map_brings_its_order_and_its_divisions() {
    let mut table = Table::lee();
    let mut arrival = Arrival::at(at("12:00"));
    arrival.order = Some((Kind::Attack, typed("Turn their flank")));
    table.expect_jackson(arrival);
    let mut arrived = table.clone();
    arrived.play(Action::Arrive(table.id("Jackson")));
    table.play(table.corrected("Jackson", |profile| profile.on_map = true));
    assert_eq!((table.all_statuses(), table.command("Ewell").profile.on_map), (vec![Accepted], true));
    assert_eq!(table.cwb(), arrived.cwb());
}

#[test]
fn the_player_is_asked_which_order_came_last_before_a_correction_ends_the_order_that_it_accepts() {
    let mut table = Table::lee();
    let first = table.record("Jackson", Kind::Simple, Accepted, "9:00");
    let second = table.record("Jackson", Kind::Simple, Accepted, "9:00");
    let correction = table.correction(first, |_, progress| progress.status = Accepted);
    let Some(Doubt::Superseded { order, later, otherwise }) = table.doubt(&correction) else { panic!() };
    assert_eq!((order, later, table.doubt(&otherwise)), (first, second, None));
    table.play(*otherwise);
    assert_eq!(table.all_statuses(), [Accepted, Replaced]);
    assert_eq!(
        table.history()[0],
        "#1 Jackson corrected: status from Replaced to Accepted. #1 reached Jackson last. #2 Jackson: Replaced"
    );
}

#[test]
fn the_player_is_asked_before_a_delayed_order_that_owes_rolls_is_cancelled() {
    let mut table = Table::lee();
    let delayed = table.record("Jackson", Kind::Simple, Delay1, "9:30");
    table.skip_to("10:30");
    let record = Action::RecordOrder {
        draft: table.spoken("Jackson"),
        progress: Progress { status: Accepted, due: at("10:30") },
    };
    assert_eq!(table.doubt(&record), Some(Doubt::RollsOwed(delayed, at("9:30"))));
}

#[test]
fn a_time_of_day_means_the_next_one_and_a_time_in_the_past_is_questioned() {
    let (night, dawn) = (at("22:00"), Time::new(n(2), typed("5:00")));
    assert_eq!((night.next_at(typed("5:00")), night.next_at(typed("22:00"))), (dawn, night));

    let mut table = Table::lee();
    table.skip_to("22:00");
    let timed = |time| {
        [
            Action::AddReminder(Reminder::new(Cue::At(time), typed("Dawn"))),
            Action::Expect(Expectation::new(table.id("Jackson"), Some(Arrival::at(time)))),
            Action::RecordOrder { draft: table.spoken("Jackson"), progress: Progress { status: UnderWay, due: time } },
            Action::CorrectClock { time, side: Side::A },
        ]
    };
    for (past, next) in timed(at("5:00")).iter().zip(timed(dawn)) {
        assert_eq!((table.doubt(past), table.doubt(&next)), (Some(Doubt::InThePast(at("5:00"))), None));
    }
}

#[test]
fn the_player_is_asked_before_the_clock_goes_on_most_of_a_day() {
    let mut table = Table::lee();
    table.skip_to("13:00");
    let (time, earlier) = (Time::new(n(2), typed("12:30")), at("12:30"));
    let set = |time| Action::CorrectClock { time, side: Side::A };
    assert_eq!(table.doubt(&set(time)), Some(Doubt::MostOfADay { time, earlier, otherwise: Box::new(set(earlier)) }));
}

#[test]
fn once_the_hq_has_moved_the_preview_is_of_next_turns_order_with_its_penalty() {
    let mut table = Table::lee();
    let mut draft = table.draft("Jackson", Method::Written, Kind::Simple, "10");
    table.send(draft.clone());
    let before = table.cwb().quote(&draft).unwrap();
    table.play(table.move_hq());
    let next = table.cwb().quote(&draft).unwrap();
    assert_eq!(
        (Some(&next.acceptance), next.if_flipped.as_ref()),
        (before.if_flipped.as_ref(), Some(&before.acceptance))
    );
    assert_eq!((next.hq, next.arrives, next.points.left), (HqState::Moving, at("10:00"), next.points.total.value));

    let mut later = table.clone();
    later.end_turns(1);
    assert_eq!(later.cwb().quote(&draft).unwrap(), next);
    draft.hq = Some(HqState::Stationary);
    assert_eq!(table.cwb().quote(&draft).unwrap(), before);
}

#[test]
fn a_game_that_keeps_only_the_order_log_passes_that_on_to_the_next() {
    let mut table = Table::lee();
    assert!(table.game.view(Side::A).shows_fighting());
    table.play(game::Action::ShowFighting(false));
    let next = table.game.held().carried_into(typed("next"), table.game.setup().clone()).unwrap();
    assert!(!table.game.view(Side::A).shows_fighting() && !next.view(Side::A).shows_fighting());
}

#[test]
fn the_samples_open_on_a_moving_hq_and_on_friends_inside_and_outside_the_squares() {
    let orders = Table::of(game::Sample::Orders.start(typed("one")).unwrap());
    let quote = orders.cwb().quote(&orders.spoken("Forrest")).unwrap();
    assert_eq!((orders.cwb().step(), quote.hq), (Some(Step::Orders), HqState::Moving));
    assert_eq!(orders.game.setup().rules, Rules::Cwb);

    let field = Table::of(game::Sample::Commander.start(typed("other")).unwrap());
    assert_eq!(field.game.setup().rules, Rules::Austerlitz);
    assert_eq!(field.army().federations.len(), 9);
}
