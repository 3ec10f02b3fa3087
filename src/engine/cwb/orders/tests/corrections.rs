//! A correction reaches all that hangs on it, and the history says what it changed.

use crate::engine::{
    Figure, Side,
    austerlitz::{self, ArmyAction, FieldSettings, Post},
    cwb::{
        Action, Charts, Clause, Daylight, HqState, Kind, Level, Method, Progress, Refusal, Setting, Standing, Status,
        Succession, Target, Way,
    },
    game::{self, Seating},
    rosters::order_log_csv,
    testing::support::*,
};

impl Table {
    fn goal(&self, division: &str, text: &str) -> Clause {
        Clause { division: self.id(division), kind: Kind::Simple, text: typed(text) }
    }

    /// Polk has accepted order 1, which gave Cheatham order 2.
    fn with_a_goal() -> Self {
        let mut table = Self::bragg();
        let mut draft = table.spoken("Polk");
        draft.clauses = vec![table.goal("Cheatham", "Hold the ford")];
        let order = table.send(draft);
        table.play(acceptance_roll(order, 6));
        assert_eq!(table.status(n(2)), Status::Accepted);
        table
    }

    #[track_caller]
    fn tells(&mut self, action: impl Into<game::Action>, told: &str) {
        let action = action.into();
        self.play(action.clone());
        assert_eq!(self.history()[0], told);
        let mut undone = self.clone();
        undone.play(game::Action::Undo);
        assert_eq!(Self::of(reopened(&undone.game)).history()[0], told);
    }

    /// Also asserts that a second time is refused.
    #[track_caller]
    fn tells_once(&mut self, action: impl Into<game::Action>, told: &str) {
        let action = action.into();
        self.tells(action.clone(), told);
        self.refuses(action, game::Refusal::NoChange);
    }
}

#[test]
fn correcting_method_or_type_in_the_turn_of_writing_corrects_the_cost_and_the_points() {
    let mut table = Table::bragg();
    let order = table.send(table.draft("Polk", Method::Oral, Kind::Simple, "20"));
    table.play(table.correction(order, |draft, _| (draft.method, draft.kind) = (Method::Written, Kind::Attack)));
    assert_eq!((table.order(order).dispatch.cost.total(), table.points_left()), (8, 0));
    table.play(table.correction(order, |draft, _| draft.kind = Kind::Simple));
    assert_eq!((table.order(order).dispatch.cost.total(), table.points_left()), (6, 2));
}

#[test]
fn that_correction_is_refused_if_the_points_cannot_pay() {
    let mut table = Table::bragg();
    let [order, _] = ["Polk", "Forrest"].map(|to| table.send(table.draft(to, Method::Oral, Kind::Simple, "20")));
    let dearer = table.correction(order, |draft, _| draft.kind = Kind::Complex);
    table.refuses(dearer, Refusal::CannotPay { cost: 6.into(), left: 4 });
}

#[test]
fn in_a_later_turn_the_log_shows_the_right_cost_and_no_points_change() {
    let mut table = Table::bragg();
    let order = table.send(table.draft("Polk", Method::Oral, Kind::Simple, "30"));
    table.end_turns(1);
    table.send(table.draft("Forrest", Method::Written, Kind::Simple, "30"));
    table.play(table.correction(order, |draft, _| (draft.method, draft.kind) = (Method::Written, Kind::Complex)));
    assert_eq!((table.order(order).dispatch.cost.total(), table.points_left()), (8, 2));
}

#[test]
fn an_order_readdressed_to_another_army_is_that_armys_to_send_and_pay() {
    let mut table = Table::bragg();
    table.add(Level::Army, "Lee", 4, "");
    table.add(Level::Corps, "Hill", 2, "Lee");
    let order = table.send(table.draft("Polk", Method::Oral, Kind::Simple, "30"));
    table.play(table.correction(order, |draft, _| draft.receiver = table.id("Hill")));
    let left = ["Bragg", "Lee"].map(|army| table.cwb().points(table.command(army)).unwrap().left);
    assert_eq!((left, table.value(order), &*table.order(order).dispatch.sender), ([8, 12], 5, "Lee"));
}

#[test]
fn taking_an_acceptance_back_restores_the_order_that_it_replaced_and_rolls_the_delay_next_turn() {
    let mut table = Table::bragg();
    let old = table.record("Forrest", Kind::Attack, Status::Accepted, "9:00");
    let new = table.send(table.spoken("Forrest"));
    table.play(acceptance_roll(new, 9));
    assert_eq!([old, new].map(|order| table.status(order)), [Status::Replaced, Status::Accepted]);
    table.play(table.correction(new, |_, progress| *progress = Progress { status: Status::Delay1, due: at("9:00") }));
    assert_eq!([old, new].map(|order| table.status(order)), [Status::Accepted, Status::Delay1]);
    assert_eq!((table.cwb().owed(), table.order(new).progress.due), (vec![], at("9:30")));
    table.end_turns(1);
    table.play(delay_roll(new, 1));
    assert_eq!(table.status(old), Status::Replaced);
}

#[test]
fn a_delayed_order_returns_only_if_the_order_that_cancelled_it_was_not_even_delayed() {
    for (corrected, expected) in [
        (Status::Distorted, Status::Delay2),
        (Status::UnderWay, Status::Delay2),
        (Status::Delay1, Status::Cancelled),
        (Status::CarriedOut, Status::Cancelled),
    ] {
        let mut table = Table::bragg();
        let old = table.record("Forrest", Kind::Simple, Status::Delay2, "9:30");
        let new = table.send(table.spoken("Forrest"));
        table.play(acceptance_roll(new, 9));
        table.correct_status(new, corrected);
        assert_eq!(table.status(old), expected, "{corrected}");
    }
}

#[test]
fn an_order_that_the_player_has_corrected_since_is_not_restored() {
    let mut table = Table::bragg();
    let [old, new] = [(); 2].map(|()| table.record("Polk", Kind::Simple, Status::Accepted, "9:00"));
    table.correct_status(old, Status::CarriedOut);
    table.correct_status(new, Status::Distorted);
    assert_eq!(table.status(old), Status::CarriedOut);
}

#[test]
fn taking_an_acceptance_back_withdraws_its_goals_until_it_is_accepted_again() {
    let mut table = Table::with_a_goal();
    table.correct_status(n(1), Status::Delay1);
    assert_eq!(table.status(n(2)), Status::Cancelled);
    table.correct_status(n(1), Status::Accepted);
    assert_eq!(table.cwb().accepted(table.id("Cheatham")).map(|goal| goal.number()), Some(n(3)));
}

#[test]
fn a_readdressed_order_drops_the_other_corpss_goals() {
    let mut table = Table::with_a_goal();
    table.tells(
        table.correction(n(1), |draft, _| draft.receiver = table.id("Forrest")),
        "#1 Forrest corrected: receiver from Polk to Forrest; goals from Cheatham (simple) Hold the ford to none. \
         #2 Cheatham: Cancelled",
    );
    let foreign = table.correction(n(1), |draft, _| draft.clauses = vec![table.goal("Hindman", "")]);
    table.refuses(foreign, Refusal::BadClause);
}

#[test]
fn the_goals_of_an_accepted_order_can_be_edited() {
    let mut table = Table::with_a_goal();
    table.play(table.correction(n(1), |draft, _| draft.clauses.push(table.goal("Hindman", "Guard the train"))));
    table.play(table.correction(n(1), |draft, _| draft.clauses[0].text = typed("Hold the bridge")));
    let goals = ["Cheatham", "Hindman"]
        .map(|name| table.cwb().accepted(table.id(name)).unwrap().dispatch.draft.text.to_string());
    assert_eq!(goals, ["Hold the bridge", "Guard the train"]);
}

#[test]
fn an_order_to_a_removed_command_keeps_its_receiver_when_its_text_is_corrected() {
    let mut table = Table::bragg();
    let order = table.send(table.spoken("Forrest"));
    table.play(Action::RemoveCommand(table.id("Forrest")));
    let correction = table.correction(order, |draft, _| draft.text = typed("Ride"));
    table.tells_once(correction, "#1 Forrest corrected: text from none to “Ride”");
}

#[test]
fn correcting_a_leader_reaches_his_orders_not_yet_rolled_for_and_not_his_predecessors() {
    let mut table = Table::bragg();
    let by_predecessor = table.send(table.draft("Polk", Method::Oral, Kind::Simple, "90"));
    let replacement = leader("Hardee", 2);
    table.play(lose_leader(Succession {
        command: table.id("Bragg"),
        promoted: vec![],
        replacement,
        from_another_hex: false,
    }));
    let [riding, rolled] = [table.draft("Forrest", Method::Oral, Kind::Simple, "90"), table.spoken("Hindman")]
        .map(|draft| table.send(draft));
    table.play(acceptance_roll(rolled, 7));
    table.tells_once(
        table.corrected("Hardee", |army| army.leader = leader("Hardy", 4)),
        "Corrected: Bragg's army, leader from Hardee to Hardy; rating from 2 to 4. \
         #2 Forrest corrected: sender from Hardee to Hardy; sender's rating from 2 to 4",
    );
    let ratings = [by_predecessor, riding, rolled].map(|order| table.order(order).dispatch.sender_rating);
    assert_eq!((ratings, table.value(riding)), ([0, 4, 2].map(n), 7));
}

#[test]
fn the_history_says_what_each_cwb_correction_changed_and_none_may_change_nothing() {
    let mut table = Table::bragg();
    let order = table.send(table.spoken("Forrest"));
    table.play(acceptance_roll(order, 7));
    table.tells_once(
        table.correction(order, |draft, progress| (draft.kind, progress.status) = (Kind::Attack, Status::Delay2)),
        "#1 Forrest corrected: status from D1 to D2; type from Simple to Attack; cost from 4 to 6",
    );
    assert_eq!(
        table.order(order).story()[2].1,
        "corrected: status from D1 to D2; type from Simple to Attack; cost from 4 to 6"
    );
    table.tells_once(
        Action::CorrectHq { army: table.id("Bragg"), state: HqState::Moving, hex: Some(typed("A1.2")), is_since_orders: false },
        "HQ corrected: state from stationary to moving; hex from none to A1.2. #1 Forrest corrected: HQ from stationary to moving",
    );
    table.tells_once(
        Action::Detach { command: table.id("Hindman"), to: table.id("Forrest") },
        "Detached: Hindman's division, parent from Polk's corps to Forrest's corps",
    );
    table.tells_once(
        Action::SetSchedule {
            first_player: Side::B,
            daylight: Daylight::try_from((typed("4:00"), typed("20:00"))).unwrap(),
        },
        "Schedule set: first player from Confederate to Union; first day turn from 5:00 to 4:00",
    );
    let mut charts = Charts::default();
    charts.set(Setting::MovingHq, -3).unwrap();
    table.tells_once(Action::SetCharts(charts), "Charts set: Modifier: HQ moving from −2 to −3*");
    table.tells_once(
        Action::CorrectClock { time: at("11:00"), side: Side::A },
        "Clock set to 11:00, Confederate turn, from 9:00",
    );
    table.tells_once(game::Action::Rename(typed("Perryville")), "Game renamed from Civil War battle to Perryville");
    for (amount, command) in [(1, None), (-2, Some(table.id("Polk")))] {
        table.play(Action::AddStanding(Standing {
            modifier: modifier(Target::Value, amount),
            command,
            attacks_only: amount < 0,
        }));
    }
    table.play(Action::RemoveStanding(0));
    table.tells(
        Action::RemoveStanding(0),
        "Standing modifier removed: Acceptance value −2 (special rule) for Polk's corps, attacks only",
    );
}

#[test]
fn the_history_says_what_each_correction_of_a_battle_changed_and_none_may_change_nothing() {
    let mut table = Table::napoleon();
    let own = |action| for_army(Side::A, action);
    table.army_does(ArmyAction::AddCommander(commander("Ney", 12)));
    table.tells_once(
        own(ArmyAction::CorrectCommander(1, commander("Ney", 14))),
        "Commander Ney corrected: ComC from 12 to 14 (Army A)",
    );
    table.tells(own(ArmyAction::RemoveCommander(0)), "Commander Napoleon removed, who had ComC 20 (Army A)");
    table.tells_once(
        own(ArmyAction::Muster(vec![federation(2, 7, "15/29")])),
        "Federation 2 corrected: EF from 5 to 7 (Army A)",
    );
    table.tells_once(own(ArmyAction::SetMorale(n(15))), "Morale lost from 0% to 15% (Army A)");
    let settings = FieldSettings { width: n(50), ..FieldSettings::default() };
    table.tells_once(austerlitz::Action::SetField(settings), "Field set: width from 45 to 50");
    for action in [
        ArmyAction::Move(n(2), Some(typed("15/29"))),
        ArmyAction::Post(Post::With(n(1))),
        ArmyAction::Describe { name: typed("Army A"), facing: austerlitz::Facing::North },
    ] {
        table.refuses(own(action), game::Refusal::NoChange);
    }
}

#[test]
fn a_new_first_player_counts_from_the_next_game_turn() {
    for (turns_before, expected) in [
        (0, [("9:00", Side::B), ("9:30", Side::B), ("9:30", Side::A)]),
        (1, [("9:30", Side::B), ("9:30", Side::A), ("10:00", Side::B)]),
    ] {
        let mut table = Table::two_sides(Seating::Solo);
        table.end_turns(turns_before);
        table.play(Action::SetSchedule { first_player: Side::B, daylight: Daylight::default() });
        for (time, side) in expected {
            table.side = table.cwb().active_side();
            table.end_turns(1);
            assert_eq!((table.cwb().now(), table.cwb().active_side()), (at(time), side));
        }
    }
}

#[test]
fn changing_the_charts_relabels_no_order_that_is_rolled_for() {
    let mut table = Table::bragg();
    table.play(table.move_hq());
    table.end_turns(1);
    let [rolled, riding] =
        [table.spoken("Polk"), table.draft("Forrest", Method::Oral, Kind::Simple, "30")].map(|draft| table.send(draft));
    table.play(acceptance_roll(rolled, 7));
    let mut charts = Charts::default();
    charts.set(Setting::MovingHq, -3).unwrap();
    table.play(Action::SetCharts(charts));
    let labels = [rolled, riding].map(|order| table.cwb().hq_penalty(table.order(order)).map(Figure::signed));
    assert_eq!(labels, [Some("−2".to_owned()), Some("−3*".to_owned())]);
}

#[test]
fn a_late_order_is_written_with_the_hq_as_it_stood_in_the_command_phase() {
    let mut table = Table::bragg();
    let late_value = |table: &Table| {
        let mut table = table.clone();
        table.anyway(Action::SendOrder(table.spoken("Forrest")));
        table.value(table.last_order())
    };
    table.play(table.move_hq());
    assert_eq!((table.first_army().hq_at_orders(), late_value(&table)), (HqState::Stationary, 6));
    table.end_turns(1);
    table.play(table.settle(1));
    assert_eq!((table.first_army().hq_at_orders(), late_value(&table)), (HqState::Moving, 4));
}

#[test]
fn a_command_off_the_map_cannot_be_spoken_to_in_person() {
    let mut table = Table::bragg();
    table.play(table.corrected("Forrest", |corps| corps.on_map = false));
    table.refuses(Action::SendOrder(table.spoken("Forrest")), Refusal::OffMapInPerson(typed("Forrest")));
    let ways = table.cwb().ways(&table.draft("Forrest", Method::InPerson, Kind::Simple, "20")).unwrap();
    assert_eq!(ways.iter().map(|forecast| forecast.way).collect::<Vec<_>>(), [Way::Written, Way::Oral]);
}

#[test]
fn the_order_log_holds_each_orders_goals_and_modifiers() {
    let mut table = Table::bragg();
    let mut draft = table.spoken("Polk");
    (draft.text, draft.modifiers) = (typed("Advance"), vec![modifier(Target::Value, -1)]);
    draft.clauses = vec![table.goal("Cheatham", "Hold the ford")];
    let order = table.send(draft);
    let text = "\"Advance\nGoal for Cheatham (simple) Hold the ford\nAcceptance value −1 (special rule)\"";
    assert!(order_log_csv(&[table.order(order)]).contains(text));
}
