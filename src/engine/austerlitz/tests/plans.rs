//! Plans as players type them, and where the computer puts their starts.

use crate::engine::{
    BadInput, Bounded, Keyword, Side,
    austerlitz::{
        ArmyAction, Cover, Facing, Group, Instruction, PlanFault, PlanRow, Post, Refusal, Start, Terrain, Troops,
        TypedPlan,
    },
    game,
    rosters::Preview,
    testing::{made_up::*, support::*},
};

const BARS: &str = "Plan for May\n\ncommander in Federation :1\nFd|Group| x\\y |Time|Order\n\
    1\t| \t12 | 19/33 | 0 | 33 | 30 | 1 | 10/25 | 8/11 | 41 | 22 | 6 | 2\n\
    2 | 13 | 18/33 | 0 | 47 | 1 | 1\n\
    3 | - | 20/33 | 0 | 43 | - | 1 | 10/25 | - | 5\n4 | -\n";
const SLASHES: &str = "Plan for May\n\nCOMMANDER IN FEDERATION: 1\nFed/ Group/ Dest 1/ Time\n\
    1/  12/  19/33/   0/  33/  30/   1/  10/25/   8/11   |  41/  22/   6/   2/      /\n\
    2/  13/  18/33/   0/  47/   1/   1   |   - /   - /\n\
    3/    /  20/33/   0/  43/   - /  1/  10/25/      |   5/\n4/  -\n";

fn mountain() -> Table {
    imported(&only_printout(&MadeUp::mountain().printout()), Side::A)
}

fn preview(table: &Table, plan: &str) -> Preview {
    Preview::of(plan.as_bytes(), table.game.view(table.side), table.side).unwrap()
}

fn starts(table: &Table, plan: &str) -> Vec<(String, Start)> {
    let plan = TypedPlan::read(plan).unwrap().plan;
    let fielded = table.battle().fielding(table.side, &plan).unwrap();
    fielded.iter().map(|it| (it.federation.cell.map(|cell| cell.to_string()).unwrap_or_default(), it.start)).collect()
}

#[test]
fn both_spellings_of_the_rulebooks_example_read_the_same_with_every_column_kept() {
    let typed_plan = TypedPlan::read(BARS).unwrap();
    assert_eq!(TypedPlan::read(SLASHES).as_ref(), Ok(&typed_plan));
    let codes = |codes: [i32; 4]| codes.map(|code| Some(n(code)));
    let first = PlanRow {
        federation: n(1),
        group: Some(n(12)),
        start: Some(typed("19/33")),
        order: Instruction(codes([0, 33, 30, 1]), [Some(typed("10/25")), Some(typed("8/11"))]),
        alternative: Instruction(codes([41, 22, 6, 2]), [None; 2]),
    };
    assert_eq!((typed_plan.plan.commander, &typed_plan.plan.rows[0]), (Some(n(1)), &first));
    assert_eq!((&typed_plan.lines[..], &typed_plan.passed_over[..]), (&[5, 6, 7, 8][..], &[1, 4][..]));
    assert_eq!(
        typed_plan.plan.rows[2].to_string(),
        "start 20/33, attack time 0, order 43, formation 1, destination 1 at 10/25; alternative: condition 5"
    );
}

#[test]
fn a_plan_reads_the_same_with_tabs_or_quoted_in_a_letter() {
    let plan = |text: &str| TypedPlan::read(text).unwrap().plan;
    let clean = plan("Commander in federation: 1\n1 | - | 19/33 | 0 | 33");
    assert_eq!(plan("Commander: Fed 1\n1\t\t19/33\t0\t33"), clean);
    assert_eq!(plan("> Commander in federation: 1\n> 1 | - | 19/33 | 0 | 33"), clean);
}

#[test]
fn the_other_armys_plan_is_named_as_such() {
    let problems = Preview::of(PLAN.as_bytes(), mountain().game.view(Side::A), Side::B).unwrap_err();
    assert_eq!(
        problems[0].to_string(),
        "Every start of this plan is in the set-up area of Great Britain. Choose that army above."
    );
}

#[test]
fn a_mistake_in_a_plan_is_named_by_its_line_and_column() {
    let bad = |column, cause| PlanFault::Bad { line: 2, column, cause };
    let not_a_number = |text: &str| text.parse::<crate::engine::austerlitz::FederationNumber>().unwrap_err();
    let cases = [
        ("2 | - | 19 | 0", bad("start", BadInput::NotACell)),
        ("l5 | - | 19/9 | 0", bad("federation", not_a_number("l5"))),
        ("1 | - | 19/9", PlanFault::Repeated { line: 2, federation: n(1), earlier: 1 }),
        ("2/2/19/33/0/33", PlanFault::TightSlashes(2)),
        (&*format!("2 {}| 7", "| - ".repeat(14)), PlanFault::ExtraColumns(2)),
        ("2/ 2/ 1/1/ 0/ 3/ 3/ 1/ 1/1/ 2/2/ 9 | 4", PlanFault::ExtraColumns(2)),
    ];
    for (line, fault) in cases {
        assert_eq!(TypedPlan::read(&format!("1 | - | 11/9 | 0\n{line}")), Err(vec![fault]));
    }
    let twice = TypedPlan::read("Commander in federation 1\nCommander in federation 2");
    assert_eq!(twice, Err(vec![PlanFault::TwoCommanders { line: 2, earlier: 1 }]));
    let long: String = (1..=181).map(|number| format!("{number} | - | 1/1 | 0\n")).collect();
    assert_eq!(TypedPlan::read(&long), Err(vec![PlanFault::TooLong]));
}

#[test]
fn a_start_on_a_taken_cell_is_put_straight_back_in_the_order_of_the_numbers() {
    let plan = "3 | - | 17/8\n2 | - | 17/9\n1 | - | 17/9";
    let cells = [("17/9", Start::AsWritten), ("17/8", Start::Taken), ("17/7", Start::Taken)];
    assert_eq!(starts(&mountain(), plan), cells.map(|(cell, start)| (cell.to_owned(), start)));
    let south = Table { side: Side::B, ..mountain() };
    assert_eq!(starts(&south, "1 | - | 17/31\n2 | - | 17/31")[1].0, "17/32");
}

#[test]
fn a_start_outside_the_set_up_area_or_in_a_full_column_misses_the_battle() {
    let fates = starts(&mountain(), "1 | - | 10/9\n2 | - | 11/11\n3 | - | 11/1\n4 | - | 11/1");
    let fates: Vec<_> = fates.into_iter().map(|(cell, start)| (cell.is_empty(), start)).collect();
    assert_eq!(
        fates,
        [(true, Start::OutsideArea), (true, Start::OutsideArea), (false, Start::AsWritten), (true, Start::ColumnFull)]
    );
}

#[test]
fn each_arm_is_put_back_from_the_terrain_that_it_may_not_enter() {
    use Terrain::*;
    use Troops::*;
    let barred = [
        (Infantry, vec![Wall]),
        (LightCavalry, vec![Village, Wall]),
        (Cavalry, vec![Wood, Village, Wall]),
        (Artillery, vec![Wood, Bushes, Village, Wall]),
    ];
    for ((troops, barred), &terrain) in barred.iter().flat_map(|arm| Terrain::ALL.iter().map(move |it| (arm, it))) {
        let mut table = mountain();
        table.paint(terrain, "12/5");
        let group = Group { troops: *troops, ..table.army().groups[0].clone() };
        table.army_does(ArmyAction::SetGroups(vec![group]));
        let expected =
            if barred.contains(&terrain) { ("12/4", Start::Barred(terrain)) } else { ("12/5", Start::AsWritten) };
        assert_eq!(starts(&table, "1 | - | 12/5"), [(expected.0.to_owned(), expected.1)]);
    }
}

#[test]
fn a_plan_sets_up_the_army_and_its_commander_in_one_tap() {
    let mut table = mountain();
    let Preview { subject, notes, action, .. } = preview(&table, PLAN);
    assert_eq!(subject, "A plan of 78 federations for Great Britain");
    assert_eq!(
        notes,
        [
            "The commander joins federation 13, at 23/9.",
            "4 starts put back, as the computer would: federations 75–78.",
            "Left out: groups 79 and 80.",
            "Passed over as titles or notes: lines 1 and 5."
        ]
    );
    table.play(action.clone());
    let cover = table.army().cover(table.battle().area(Side::A).unwrap());
    assert_eq!((cover, table.army().plan.len()), (Cover { on_lines: 8, ..Cover::default() }, 78));
    assert_eq!(table.federation(6).ef, Some(table.army().groups[5].ef));
    table.refuses(action, game::Refusal::NoChange);
    assert!(reopened(&table.game) == table.game);
    table.play(game::Action::Undo);
    assert_eq!((table.army().federations.len(), table.army().post), (0, None));
}

#[test]
fn a_later_plan_takes_the_place_of_an_earlier_and_says_who_leaves() {
    let mut table = mountain();
    table.play(preview(&table, PLAN).action);
    let later = preview(&table, "1 | 80 | 12/9 | 0\n2 | 80 | 11/9 | 0\n3 | -\nCommander in federation: 3");
    assert_eq!(later.notes[0], "The commander cannot join federation 3, which the plan does not put on the field.");
    assert_eq!(
        later.notes[2..],
        ["Taken off the field: federations 3–78.", "Left out: groups 1–79.", "Used twice: group 80."]
    );
    table.play(later.action);
    assert_eq!(table.army().federations.iter().map(|it| it.group.map(Bounded::get)).collect::<Vec<_>>(), [Some(80); 2]);
}

#[test]
fn a_group_that_the_printout_lacks_is_refused_by_its_line() {
    let table = mountain();
    let problems =
        Preview::of(b"1 | - | 11/9 | 0\n\n2 | 81 | 12/9 | 0", table.game.view(Side::A), Side::A).unwrap_err();
    assert_eq!(problems[0].to_string(), format!("Row 3, column group: {}", Refusal::NoSuchGroup(n(81))));
}

#[test]
fn with_no_printout_a_plan_raises_its_federations_and_a_commander() {
    let mut table = Table::empty(game::Rules::Austerlitz, game::Seating::OneSide);
    table.play(preview(&table, "Commander in federation: 2\n1 | - | 20/9 | 0\n2 | - | 20/9 | 0").action);
    assert_eq!((table.army().post, table.army().facing), (Some(Post::With(n(2))), Facing::South));
    assert_eq!((table.federation(2).cell, table.federation(2).ef), (Some(typed("20/8")), None));
}
