//! The loss sheets (22.0), and what follows from them in a game.

use crate::engine::{
    BadInput, Bounded, Rule, Side,
    cwb::{
        Action as Cwb, Kind, Refusal, Status,
        combat::{self, FireLevel, Morale::*, *},
        sheets::{Brigade, Ladder, Loss::*, MAX_BRIGADES},
    },
    game::{Action, Rules, Seating},
    testing::{fighting::*, support::*},
};

fn table() -> Table {
    Table::bragg().with_small_brigades()
}

fn wrecked_in_polks_count(table: &Table) -> i32 {
    table.cwb().attacker(table.command("Polk"), &[]).wrecked.get()
}

#[test]
fn the_small_brigade_falls_to_b_and_is_then_wrecked_with_its_division() {
    let mut table = table();
    let id = table.brigade_id("S");
    table.play(Cwb::MarkBox(id, Casualty));
    table.play(Cwb::MarkBox(id, Straggler));
    let brigade = table.brigade("S");
    assert_eq!((brigade.strength(), brigade.level(), brigade.is_wrecked()), (5, Some(FireLevel::B), false));
    table.play(Cwb::MarkBox(id, Casualty));
    assert_eq!(
        (table.marks("S"), table.command("Cheatham").is_wrecked(), wrecked_in_polks_count(&table)),
        ((2, 1), true, 1)
    );
    assert_eq!(table.history()[0], "S: casualties from 1 to 2; fires as B, wrecked, its division is wrecked");
    table.play(Cwb::ClearBox(id, Straggler));
    assert_eq!(
        table.history()[0],
        "S: stragglers from 1 to 0; fires as B, no longer wrecked, its division is no longer wrecked"
    );
    assert_eq!(wrecked_in_polks_count(&table), 0);
}

#[test]
fn morale_boxes_and_the_wrecked_number_describe_an_infantry_brigade() {
    let level = |arm, boxes| Ladder::usual(arm, n(boxes)).level_at(boxes).unwrap().to_string();
    let infantry = [1, 3, 4, 6, 7, 11, 12, 16, 17, 21, 22, 26, 27, 31].map(|boxes| level(Arm::Infantry, boxes));
    assert_eq!(infantry.join(" "), "C C B B A A AB AB AA AA AAB AAB AAA AAA");
    assert_eq!([10, 11, 15, 16].map(|boxes| level(Arm::Cavalry, boxes)), ["C", "B", "B", "A"]);
    assert_eq!(Ladder::usual(Arm::Infantry, n(14)).to_string(), "AB3 A5 B3 C3");
}

#[test]
fn fire_levels_are_typed_as_people_write_them() {
    for text in ["A3 B5 C10", "c10, b5, a3", "A 3 / B 5 / C 10", "A:3;B:5;C:10"] {
        assert_eq!(typed::<Ladder>(text).to_string(), "A3 B5 C10");
    }
    for text in ["", "A", "3", "D3", "A3 A4", "A0", "A50 B50", "A999", "A3 B", "É3"] {
        assert_eq!(text.parse::<Ladder>(), Err(BadInput::NotALadder), "{text}");
    }
}

#[test]
fn a_row_holds_no_more_losses_than_boxes_and_no_fewer_than_none() {
    let mut table = table();
    let (id, too_many) = (table.brigade_id("S"), Refusal::MoreLossesThanBoxes { name: typed("S"), boxes: n(7) });
    table.refuses(Cwb::ClearBox(id, Casualty), Refusal::NothingToClear(typed("S"), Casualty));
    table.set_marks("S", 4, 3);
    table.refuses(Cwb::MarkBox(id, Straggler), too_many.clone());
    table.refuses(
        Cwb::CorrectBrigade(id, changed(table.brigade("S").clone(), |it| it.levels = typed("C6"))),
        Refusal::MoreLossesThanBoxes { name: typed("S"), boxes: n(6) },
    );
    assert_eq!(
        (&*too_many.to_string(), too_many.rule()),
        ("S cannot have more casualties and stragglers than boxes, 7.", Rule::LossSheets)
    );
    table.refuses(Cwb::AddBrigade(Brigade::new(typed("X"), C, n(4), Some(n(5)))), Refusal::TickBeyondBoxes(n(4)));
    table.refuses(Cwb::AddBrigade(Brigade::new(typed(""), C, n(4), None)), Refusal::BrigadeNameless);
    table.refuses(Cwb::SetTick(typed(""), Some(n(1))), Refusal::NoDivision);
}

#[test]
fn a_side_has_at_most_300_brigades() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    (0..MAX_BRIGADES).for_each(|_| table.enrol("X", "", C, 5, 2));
    table.refuses(Cwb::AddBrigade(table.brigade("X").clone()), Refusal::TooManyBrigades);
}

#[test]
fn a_brigade_with_no_tick_is_wrecked_only_once_it_is_eliminated() {
    let mut table = table();
    table.play(Cwb::AddBrigade(Brigade::new(typed("Cav"), B, n(6), None)));
    table.set_marks("Cav", 5, 0);
    assert!(!table.brigade("Cav").is_wrecked());
    table.set_marks("Cav", 5, 1);
    assert_eq!(
        (table.brigade("Cav").is_wrecked(), table.brigade("Cav").level(), wrecked_in_polks_count(&table)),
        (true, None, 0)
    );
}

#[test]
fn a_division_with_no_sheet_keeps_its_switch_and_one_with_a_sheet_follows_it() {
    let mut table = table();
    for name in ["Hindman", "Cheatham"] {
        table.play(table.report(name, |it| it.wrecked = n(1)));
    }
    assert_eq!(["Hindman", "Cheatham"].map(|name| table.command(name).is_wrecked()), [true, false]);
    assert_eq!(table.cwb().attacker(table.command("Cheatham"), &[]).wrecked, n(0));
    table.play(Cwb::SetTick(table.brigade("S").division.clone(), None));
    assert_eq!(wrecked_in_polks_count(&table), 2);
}

#[test]
fn a_sheet_follows_its_division_through_a_change_of_name_and_a_slip_of_case() {
    let mut table = table();
    table.play(table.corrected("Cheatham", |it| it.name = typed("1st Division")));
    table.enrol("U", "1ST division", C, 4, 1);
    table.set_marks("U", 1, 0);
    assert_eq!((table.cwb().sheets().divisions().len(), wrecked_in_polks_count(&table)), (1, 1));
}

#[test]
fn a_fire_is_one_entry_that_marks_the_sheet_and_wrecks_the_division_before_the_morale_check() {
    let mut table = table();
    let before = table.history().len();
    table.play(resolve(fire(points("6"), table.stack_of("S")), "roll=8 half=2 straggle=4 check=13"));
    assert_eq!((table.marks("S"), table.history().len()), ((1, 2), before + 1));
    assert_eq!(terms(line(&table.last_report(), "check").working()), "−6 wrecked division");
    assert_eq!(fates(&table.last_report()), "1 casualty, 2 stragglers, wrecked, its division is wrecked");
    assert_eq!((wrecked_in_polks_count(&table), table.desk().recent(Side::A)[0].id), (1, table.brigade_id("S")));
    table.play(Action::Undo);
    assert_eq!((table.marks("S"), wrecked_in_polks_count(&table)), ((0, 0), 0));
}

#[test]
fn a_separate_brigade_takes_6_rows_when_it_is_wrecked() {
    let mut table = table();
    table.play(Cwb::AddBrigade(changed(Brigade::new(typed("Eng"), C, n(6), Some(n(1))), |it| it.separate = true)));
    table.set_marks("Eng", 1, 0);
    table.play(resolve(Fight::MoraleCheck(table.stack_of("Eng")), "check=11"));
    assert_eq!(terms(table.last_report().lines[0].working()), "−6 wrecked");
}

#[test]
fn a_brigade_that_is_eliminated_gone_or_listed_twice_is_no_target() {
    let mut table = table();
    let (small, other) = (table.stack_of("S"), table.stack_of("T"));
    let shot = |stack: &Stack| resolve(fire(points("6"), stack.clone()), "");
    let twice = changed(small.clone(), |it| it.brigades.extend(small.brigades.clone()));
    table.refuses(shot(&twice), Refusal::from(combat::Refusal::StackedTwice(typed("S"))));
    table.set_marks("S", 7, 0);
    table.refuses(shot(&small), Refusal::from(combat::Refusal::Eliminated(typed("S"))));
    table.play(Cwb::RemoveBrigade(table.brigade_id("T")));
    table.refuses(shot(&other), Refusal::from(combat::Refusal::NotOnSheet));
}

#[test]
fn guns_spend_their_own_armys_ammunition_in_fire_and_in_close_combat() {
    let mut table = table();
    table.set_ammunition(5);
    let enemy = Stack::of(Side::B, unit(A, 11, 9));
    table.play(resolve(fire(volley(&[guns(4, 1); 3]), enemy.clone()), ""));
    assert!(table.history()[0].ends_with(". Ammunition spent: 3"));
    table.play(resolve(fire(volley(&[guns(4, 1)]), table.stack_of("T")), ""));
    table.play(resolve(Fight::CloseCombat(CloseCombat::new(enemy, batteries(&[5, 5]))), ""));
    assert_eq!(table.cwb().sheets().totals().ammunition, Some(n(1)));
}

#[test]
fn night_comes_from_the_clock() {
    let mut table = table();
    table.play(Cwb::CorrectClock { time: at("22:00"), side: Side::A });
    table.play(resolve(fire(points("6"), table.stack_of("T")), "roll=2"));
    assert_eq!(terms(table.last_report().lines[0].working()), "−2 night");
}

#[test]
fn small_arms_fire_marks_the_nearest_attacking_command_over_the_brigade_as_fired_on() {
    let mut table = table();
    let fired_on = |table: &mut Table| {
        table.play(resolve(
            fire(volley(&[muskets(FireLevel::C, 2)]), table.stack_of("T")),
            "roll=2 half=1 straggle=1 check=22",
        ));
        ["Polk", "Cheatham"].map(|name| table.cwb().fire_taken(table.command(name)).this_turn)
    };
    assert_eq!(fired_on(&mut table), [false, false]);
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    assert_eq!(fired_on(&mut table), [true, false]);
    table.play(Action::Undo);
    table.record("Cheatham", Kind::Attack, Status::Accepted, "9:00");
    assert_eq!(fired_on(&mut table), [false, true]);
}

#[test]
fn a_leader_who_is_hit_waits_for_his_succession_and_is_counted_once() {
    let mut table = table();
    let counts = |table: &Table| (table.cwb().sheets().leaders_hit(), table.cwb().sheets().tally().leaders);
    let led = changed(table.stack_of("T"), |it| it.leaders = vec![n(1), n(3)]);
    table.play(resolve(fire(points("6"), led), "roll=5 leader=2 leader2=12"));
    assert_eq!(counts(&table), (2, 2));
    table.play(lose_leader(table.succession("Polk", &["Hindman"], leader("Anderson", 1))));
    table.play(Cwb::DismissLeaderHit);
    assert_eq!(counts(&table), (0, 2));
    table.play(lose_leader(table.succession("Forrest", &[], leader("Pegram", 1))));
    assert_eq!(counts(&table), (0, 3));
}

#[test]
fn an_emergency_retreat_calls_for_a_check_from_each_of_the_commands_brigades() {
    let mut table = table();
    table.enrol("Elsewhere", "", C, 5, 2);
    table.play(Cwb::EmergencyRetreat(table.id("Polk")));
    table.play(resolve(Fight::Stragglers(table.stack_of("S"), Strain::Retreat), "straggle=3"));
    assert_eq!((table.marks("S"), table.cwb().sheets().owing_retreat_checks()), ((0, 1), vec![table.brigade_id("T")]));
    table.end_turns(1);
    assert_eq!(table.cwb().sheets().owing_retreat_checks(), []);
}

#[test]
fn the_tally_counts_wrecks_with_stragglers_and_by_casualties_alone() {
    let mut table = table();
    table.enrol("Cav", "", C, 5, 2);
    table.set_marks("S", 2, 2);
    table.set_marks("Cav", 2, 1);
    table.play(Cwb::SetTotals(changed(table.cwb().sheets().totals(), |it| it.earlier_casualties = n(45))));
    table.play(resolve(Fight::GunLoss(Side::A, n(4)), "gun-loss=5"));
    let tally = table.cwb().sheets().tally();
    assert_eq!((tally.casualties, tally.stragglers, tally.guns), (49, 3, 2));
    assert_eq!([tally.wrecked, tally.wrecked_by_casualties].map(|it| (it.brigades, it.divisions)), [(2, 1), (1, 0)]);
}

#[test]
fn the_sheets_need_no_commands_and_are_carried_into_the_next_game() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.enrol("S", "Hood", C, 7, 3);
    table.play(Cwb::SetTick(typed("Hood"), Some(n(1))));
    table.set_marks("S", 3, 0);
    let next = Table::of(table.game.held().carried_into(typed("next"), table.game.setup().clone()).unwrap());
    assert_eq!(next.cwb().sheets().tally().wrecked.divisions, 1);
}
