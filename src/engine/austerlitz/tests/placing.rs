//! Setting up by taps: the commander first, his friends, a printout's groups, and the army's facing.

use crate::engine::{
    Bounded, Roll, Side,
    austerlitz::{
        self, ArmyAction, ArmyAction::*, Cell, Check, Cover, Facing, Federation, Post, Refusal, Situation, Terrain,
    },
    game::{self, Game, Rules, Seating},
    testing::{made_up::*, support::*},
};

fn empty() -> Table {
    Table::empty(Rules::Austerlitz, Seating::OneSide)
}

fn tap(cells: &str) -> ArmyAction {
    Place { cells: cells.split(' ').map(typed).collect(), from: None }
}

fn tapped(cells: &str) -> Table {
    let mut table = empty();
    cells.split(' ').for_each(|cell| table.army_does(tap(cell)));
    table
}

fn cover(table: &Table) -> Cover {
    table.army().cover(table.battle().area(table.side).unwrap())
}

#[test]
fn the_first_tap_places_the_commander_and_each_further_one_adds_a_friend() {
    let table = tapped("19/33 15/29 23/30 19/30 22/33 19/34");
    assert_eq!((table.army().post, &table.army().commanders[..]), (Some(Post::With(n(1))), &[commander("", 20)][..]));
    assert_eq!((table.federation(6).cell, table.federation(6).ef), (Some(typed("19/34")), None));
    assert_eq!(cover(&table), Cover { in_squares: 2, on_lines: 2, ..Cover::default() });
    assert_eq!(table.history().len(), 6);
}

#[test]
fn those_on_a_measuring_line_are_counted_apart_whether_or_not_the_game_takes_them_in() {
    let mut table = tapped("19/33 15/29 19/30 22/33 16/33");
    table.paint(Terrain::Wood, "17/33");
    assert_eq!(cover(&table), Cover { in_squares: 1, on_lines: 2, out_of_sight: 1, left_out: 0 });
    let mut settings = table.battle().field().settings;
    settings.squares_only = true;
    table.play(austerlitz::Action::SetField(settings));
    assert_eq!(cover(&table), Cover { in_squares: 1, left_out: 2, ..Cover::default() });
}

#[test]
fn comc_steps_within_1_to_20_and_the_squares_follow() {
    let mut table = tapped("19/33 14/28");
    table.refuses(for_army(Side::A, StepComC(1)), game::Refusal::NoChange);
    table.army_does(StepComC(-1));
    assert_eq!((table.battle().area(Side::A).unwrap().reach(), cover(&table).friends()), (4, 0));
    table.army_does(StepComC(i32::MIN));
    assert_eq!(table.army().commanders[0].comc.get(), 1);
    empty().army_refuses(StepComC(1), Refusal::NoCommander);
}

#[test]
fn an_army_first_set_up_in_rows_1_to_10_faces_south() {
    let facing = |cells| tapped(cells).army().facing;
    assert_eq!(["20/10 20/33", "20/11 20/3", "20/33 20/3"].map(facing), [Facing::South, Facing::North, Facing::North]);
    let mut table = empty();
    table.army_does(Muster(vec![federation(1, 5, "11/9"), federation(2, 5, "12/9"), federation(3, 5, "12/20")]));
    assert_eq!(table.army().facing, Facing::South);
}

#[test]
fn an_army_that_the_player_has_turned_stays_as_he_left_it() {
    let mut table = empty();
    for facing in [Facing::South, Facing::North] {
        table.army_does(Describe { name: typed(""), facing });
    }
    table.army_does(tap("20/5"));
    assert_eq!(table.army().facing, Facing::North);
}

#[test]
fn a_stored_game_keeps_the_facing_that_it_has() {
    let head = empty().game.records().remove(0).replace(r#""version":3"#, r#""version":2"#);
    let raised = r#"{"tap":{"by":"a","at":null,"anyway":false,"events":[{"austerlitz":{"army":["a",{"mustered":[{"number":1,"name":"","arm":"infantry","ef":3,"state":"steady","cell":"20/5"}]}]}}]}}"#;
    let mut table = Table::of(Game::from_records(&[&head, raised]).unwrap());
    table.army_does(Move(n(1), None));
    table.army_does(tap("21/5"));
    assert_eq!(table.army().facing, Facing::North);
}

#[test]
fn federations_that_wait_are_placed_before_any_is_raised() {
    let mut table = empty();
    table.army_does(Raise(vec![federation(4, 3, ""), federation(2, 3, "")]));
    table.army_does(tap("20/33 21/33 22/33"));
    let placed: Vec<_> =
        table.army().federations.iter().map(|it| format!("{} {}", it.number, it.cell.unwrap())).collect();
    assert_eq!(
        (placed, table.army().commanders.len()),
        (["1 22/33", "2 20/33", "4 21/33"].map(str::to_owned).into(), 0)
    );
}

#[test]
fn a_row_fields_the_next_groups_on_its_free_cells() {
    let mut table = imported(&only_printout(&MadeUp::mountain().printout()), Side::A);
    table.army_does(tap("12/9"));
    table.army_does(Place { cells: (11..=14).map(|x| Cell::new(x, 9)).collect(), from: Some(n(79)) });
    let fielded = |it: &Federation| format!("{} {} {}", it.number, it.group.unwrap(), it.cell.unwrap());
    let fielded: Vec<_> = table.army().federations.iter().map(fielded).collect();
    assert_eq!(fielded, ["1 1 12/9", "2 2 14/9", "79 79 11/9", "80 80 13/9"]);
    assert_eq!((table.army().post, table.army().commanders.len()), (Some(Post::With(n(1))), 1));
}

#[test]
fn an_army_with_more_groups_than_federations_fields_only_its_most() {
    let mut made_up = MadeUp::mountain();
    made_up.armies[0].most = 2;
    let mut table = imported(&only_printout(&made_up.printout()), Side::A);
    table.army_does(Place { cells: (11..=14).map(|x| Cell::new(x, 9)).collect(), from: Some(n(50)) });
    assert_eq!([1, 2].map(|number| table.federation(number).group), [Some(n(50)), Some(n(51))]);
    table.army_refuses(tap("20/9"), Refusal::NobodyToPlace);
}

#[test]
fn an_ef_is_asked_for_when_a_check_first_needs_it() {
    let mut table = tapped("19/33 15/29");
    table.army_refuses(CheckMorale(Check::new(n(2), Situation::Attack), Roll::App), Refusal::NoEf(n(2)));
    table.army_does(ShotAt(rolled(0)));
    table.army_refuses(RollTheRest, Refusal::NoEf(n(1)));
    table.army_does(Muster(vec![federation(1, 5, "19/33"), federation(2, 6, "15/29")]));
    let chances: Vec<_> =
        table.battle().checklist(Side::A).into_iter().map(|line| line.morale.unwrap().chance).collect();
    assert_eq!(chances, [65, 70]);
}

#[test]
fn a_first_ef_is_told_as_news_and_a_second_as_a_correction() {
    let mut table = tapped("19/33 16/29");
    table.army_does(Move(n(2), Some(typed("15/29"))));
    table.army_does(Muster(vec![federation(2, 6, "15/29")]));
    assert!(table.history()[0].starts_with("Federation 2 has EF 6 ("), "{:?}", table.history());
    table.army_does(Muster(vec![federation(2, 7, "15/29")]));
    assert!(table.history()[0].starts_with("Federation 2 corrected: EF from 6 to 7 ("));
}

#[test]
fn best_place_tells_how_far_each_host_is_behind_the_front_and_puts_the_safer_first() {
    let mut table = tapped("10/33 20/30 30/36");
    let depths = |table: &Table| {
        let ranking = table.battle().ranking(Side::A);
        ranking.iter().map(|it| (it.federation.number.get(), it.rows_behind, it.rank)).collect::<Vec<_>>()
    };
    assert_eq!(depths(&table), [(3, 6, 1), (1, 3, 1), (2, 0, 1)]);
    table.army_does(Describe { name: typed(""), facing: Facing::South });
    assert_eq!(depths(&table), [(2, 6, 1), (1, 3, 1), (3, 0, 1)]);
}

#[test]
fn an_army_takes_its_groups_into_the_next_battle_but_for_those_that_are_gone() {
    let mut table = imported(&only_printout(&MadeUp::mountain().printout()), Side::A);
    table.army_does(tap("11/9 12/9"));
    table.army_does(SetCondition(n(2), austerlitz::Condition::Gone));
    let carried = Table::of(table.game.held().carried_into(typed("next"), table.game.setup().clone()).unwrap());
    table.play(austerlitz::Action::NextBattle { carry: vec![Side::A], keep_terrain: false });
    for army in [table.army(), carried.army()] {
        assert_eq!((army.groups.len(), army.group(n(2)), army.idle_groups().count()), (79, None, 78));
    }
}
