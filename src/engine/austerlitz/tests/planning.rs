//! The stages of a plan, the check of its sheet, and the best place for the commander.

use crate::engine::{
    Bounded, Keyword, Side,
    austerlitz::{ArmyAction, Cell, Pathfinder, PlanRow, Stage, Staging, TypedPlan},
    game::{Action, Rules, Seating},
    testing::{fighting::changed, made_up::*, random_player::Player, support::*},
};

const EXAMPLE: &str =
    "Commander in federation: 1\n1|12|19/33|0|33|30|1|10/25|8/11|41|22|6|2\n2|13|18/33|0|47|1|1\n3|14|20/33|0|43|1|1";

impl Table {
    fn follow(&mut self, plan: &str) {
        self.play(Action::for_army(self.side, ArmyAction::FollowPlan(TypedPlan::read(plan).unwrap().plan)));
    }

    fn staging(&self) -> Staging {
        self.battle().staging(self.side)
    }

    fn findings(&self) -> Vec<String> {
        let findings = self.staging().findings(self.battle(), &Pathfinder::new(self.battle().field()));
        findings
            .iter()
            .map(|it| format!("{}: {}", it.federation.map_or(0, |number| number.get()), it.concern))
            .collect()
    }
}

fn open_field(plan: &str) -> Table {
    changed(Table::empty(Rules::Austerlitz, Seating::OneSide), |table| table.follow(plan))
}

/// Army A of the made-up battle, whose first groups are infantry and whose last are guns.
fn mountain(plan: &str) -> Table {
    changed(imported(&only_printout(&MadeUp::mountain().printout()), Side::A), |table| table.follow(plan))
}

fn of_rows(table: &Table) -> Vec<String> {
    table.findings().into_iter().filter(|it| !it.starts_with("0:")).collect()
}

fn cells(table: &Table, number: i32) -> String {
    table.staging().march(n(number)).unwrap().cells.map(|cell| cell.to_string()).join(" ")
}

#[test]
fn in_the_rulebooks_example_both_followers_have_the_bonus_at_all_three_stages() {
    let table = open_field(EXAMPLE);
    assert_eq!(cells(&table, 2), "18/33 9/25 7/11");
    let best = &table.staging().ranking(table.battle(), None)[0];
    assert_eq!((best.host, best.covered, best.throughout), (n(1), [2, 2, 2], 2));
    assert_eq!(table.findings(), [""; 0]);
}

#[test]
fn left_right_and_behind_go_by_the_armys_facing_and_a_follower_may_follow_a_follower() {
    let table = mountain("1|-|15/9|0|33|-|1|15/15\n2|-|14/9|0|43|1\n3|-|14/8|0|55|2");
    assert_eq!([cells(&table, 2), cells(&table, 3)], ["14/9 14/15 14/15", "14/8 14/14 14/14"]);
}

#[test]
fn under_order_32_the_last_destination_is_a_target_and_with_no_order_a_federation_stands_idle() {
    let table = open_field("1|-|10/33|0|32|-|1|10/30|10/20\n2|-|11/33|0|32|-|1|11/20\n3|-|12/33|0|-|-|1|12/20");
    assert_eq!(
        [1, 2, 3].map(|number| cells(&table, number)),
        ["10/33 10/30 10/30", "11/33 11/33 11/33", "12/33 12/33 12/33"]
    );
}

#[test]
fn the_ranking_says_who_drops_out_on_the_way() {
    let table = open_field(
        "Commander in federation 1\n1|-|20/35|0|33|-|1|20/25|20/15\n2|-|21/34|0|33|-|1|21/24\n3|-|22/34|0|33|-|1|22/34",
    );
    let ranking = table.staging().ranking(table.battle(), Some(Stage::Start));
    assert_eq!(
        (ranking[0].host, ranking[0].covered, &ranking[0].dropouts),
        (n(1), [2, 1, 0], &[vec![n(3)], vec![n(2)]])
    );
}

#[test]
fn the_ranking_of_a_stage_agrees_with_really_moving_everyone_there() {
    for seed in 0..20 {
        let mut player = Player::seeded(seed);
        // Each has columns of its own, so that no two are sent to one cell.
        let mut row = |number: i32| {
            let [first, second] = [0, 1].map(|_| Cell::new(10 + number, 15 + player.below(9) as i32));
            format!("{number}|-|{}/{}|0|33|-|1|{first}|{second}\n", 10 + number, 5 + player.below(3))
        };
        let table = mountain(&(1..=20).map(&mut row).collect::<String>());
        let staging = table.staging();
        for &stage in &Stage::ALL[1..] {
            let mut moved = table.clone();
            for march in &staging.marches {
                moved.play(Action::for_army(Side::A, ArmyAction::Move(march.number(), Some(march.at(stage)))));
            }
            let really = moved
                .battle()
                .ranking(Side::A)
                .into_iter()
                .map(|it| (it.federation.number, it.cover.friends(), it.rows_behind));
            let planned = staging
                .ranking(table.battle(), Some(stage))
                .into_iter()
                .map(|it| (it.host, it.friends(Some(stage)), it.rows_behind));
            assert_eq!(Vec::from_iter(planned), Vec::from_iter(really), "seed {seed}");
        }
    }
}

#[test]
fn a_bad_start_is_named_with_where_the_computer_puts_it() {
    let table = mountain("1|-|15/9|0|21\n2|-|15/9|0|21\n3|-|22/4|0|21\n4|-|5/5|0|21\n5|-|15/1|0|21\n6|-|15/1|0|21");
    assert_eq!(
        of_rows(&table),
        [
            "2: Its start, 15/9, is taken. The computer puts it at 15/8.",
            "3: It may not start in the wall at 22/4. The computer puts it at 22/3.",
            "4: Its start, 5/5, is outside the set-up area, so it misses the battle.",
            "6: There is no room at 15/1 or behind it, so it misses the battle.",
        ]
    );
}

#[test]
fn a_destination_that_is_missing_barred_or_out_of_reach_is_named() {
    let mut table = mountain(
        "1|-|15/9|0|33\n2|-|16/9|0|2|-|-|22/4\n3|-|30/9|24|33|-|-|30/20\n4|-|17/9|0|33|-|-|46/1\n5|-|18/9|0|32|-|-|18/12|22/4",
    );
    table.play(Action::for_army(Side::A, ArmyAction::SetSpeed(vec![n(3)], n(6))));
    assert_eq!(
        of_rows(&table),
        [
            "1: Order 33 needs a destination.",
            "2: Destination 1 is the wall at 22/4, which it may not enter.",
            "3: Destination 1, 30/20, is out of reach: round 27 at the soonest, and the battle has 25.",
            "4: Its destination 46/1 is off the field.",
        ]
    );
}

#[test]
fn a_follower_with_no_leader_in_a_loop_or_not_beside_him_is_named() {
    let table = open_field(
        "Commander in federation 1\n1|-|10/33|0|21\n2|-|11/33|0|43\n3|-|12/33|0|43|9\n4|-|13/33|0|43|5\n5|-|14/33|0|47|4\n6|-|15/33|0|45|1",
    );
    assert_eq!(
        table.findings(),
        [
            "2: It follows, but its additional order names no leader.",
            "3: It follows federation 9, which is not on the field.",
            "4: Its leaders follow one another in a loop.",
            "5: Its leaders follow one another in a loop.",
            "6: It does not start beside its leader, 1. Its place is 10/34.",
        ]
    );
}

#[test]
fn codes_that_do_not_fit_are_named_and_an_unknown_one_is_kept_and_marked() {
    let table = mountain(
        "1|80|11/9|0|21|-|2\n2|-|12/9|0|31|67|1|12/9\n3|-|13/9|0|32|-|1|13/20|-|41|22|7\n4|-|14/9\n5|-|15/9|0|77|5|9|-|-|99",
    );
    assert_eq!(
        of_rows(&table),
        [
            "1: These troops cannot take formation 2, line. The computer puts them in column.",
            "2: Additional order 67 is no troop type, which its order needs.",
            "3: Under order 32 the last destination is a target, so condition 41 never comes about.",
            "3: Additional order 7 is no sequence of the points, 1 to 6.",
            "4: It has no order, and stands idle.",
            "5: Not checked: order 77 is not in our lists. It is kept as typed.",
            "5: Not checked: formation 9 is not in our lists. It is kept as typed.",
            "5: Not checked: condition 99 is not in our lists. It is kept as typed.",
        ]
    );
}

#[test]
fn a_group_used_twice_or_left_out_too_many_federations_and_no_host_are_named() {
    let rows =
        (1..=81).map(|number| format!("{number}|{}|{}/{}|0|21\n", number.min(79), 11 + number % 10, 1 + number / 10));
    assert_eq!(
        mountain(&rows.collect::<String>()).findings(),
        [
            "0: The commander is with no federation that takes the field.",
            "0: It fields 81 federations, and may field 80.",
            "0: Left out: group 80.",
            "80: Group 79 is in federation 79 already.",
            "81: Group 79 is in federation 79 already.",
        ]
    );
}

#[test]
fn a_destination_that_is_tapped_moves_no_piece_and_stores_only_its_row() {
    let mut table = mountain(PLAN);
    let (before, mut row) = (table.army().federations.clone(), table.staging().plan.rows[6].clone());
    row.send(Stage::Second, typed("17/18"));
    table.play(Action::for_army(Side::A, ArmyAction::Revise(vec![row])));
    assert_eq!((&table.army().federations, cells(&table, 7)), (&before, "17/9 17/15 17/18".to_owned()));
    assert!(
        table.history()[0].starts_with("Plan for federation 7: start 17/9")
            && table.game.records().last().unwrap().len() < 400
    );
}

#[test]
fn a_federation_that_is_placed_or_moved_on_the_field_starts_there_in_the_plan() {
    let mut table = mountain("1|-|15/9|0|33|-|1|15/15\n2|-|15/9|0|21");
    table.play(Action::for_army(Side::A, ArmyAction::Move(n(1), Some(typed("20/9")))));
    table.play(Action::for_army(Side::A, ArmyAction::Place { cells: vec![typed("30/5")], from: None }));
    assert_eq!([1, 2, 3].map(|number| cells(&table, number)), ["20/9 15/15 15/15", "15/9 15/9 15/9", "30/5 30/5 30/5"]);
    let unfielded = PlanRow { start: None, ..table.staging().plan.rows[2].clone() };
    table.play(Action::for_army(Side::A, ArmyAction::Revise(vec![unfielded])));
    assert_eq!(
        Vec::from_iter(table.army().federations.iter().map(|it| it.cell.unwrap().to_string())),
        ["20/9", "15/9"]
    );
}

#[test]
fn a_federation_that_is_sent_to_its_own_start_still_stands_when_the_start_is_moved() {
    let mut row = PlanRow::blank(n(1));
    [(Stage::Start, "20/9"), (Stage::First, "20/9"), (Stage::Second, "22/15"), (Stage::Start, "20/10")]
        .into_iter()
        .for_each(|(stage, cell)| row.send(stage, typed(cell)));
    assert_eq!(row.order.1, [Some(typed("20/10")), Some(typed("22/15"))]);
}
