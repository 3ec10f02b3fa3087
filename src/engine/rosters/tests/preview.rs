//! A roster loses nothing in silence: its preview says all that the import will do.

use super::spellings::LEADERS;
use crate::engine::{
    Side,
    austerlitz::{self, ArmyAction, Cell, Condition, NumberRange},
    cwb::{self, Distance, Hex, Level, Rating, TimeOfDay},
    game::{Refusal, Rules, Seating, Setup},
    rosters::{Fault, FederationRoster, LeaderRoster, Preview, Problem, Roster, Verdict},
    testing::support::*,
};

fn preview(table: &Table, file: &str) -> Result<Preview, Vec<Problem>> {
    Preview::of(file.as_bytes(), table.game.view(table.side), table.side)
}

fn told(problems: Vec<Problem>) -> Vec<String> {
    problems.iter().map(Problem::to_string).collect()
}

fn names(table: &Table) -> Vec<String> {
    table.cwb().commands().iter().map(|command| command.profile.name.to_string()).collect()
}

#[test]
fn the_preview_says_what_is_new_what_changes_and_where_each_command_will_stand() {
    let file = "command,level,parent,leader,rating\nPolk's corps,corps,,Polk,3\nForrest's corps,corps,,Forrest,4\n\
                Pegram,division,Forrest's corps,Pegram,1";
    let lines = preview(&Table::bragg(), file).unwrap().lines;
    let lines: Vec<_> = lines.iter().map(|line| (&*line.title, &*line.facts, line.verdict.clone())).collect();
    let expected = [
        ("Forrest's corps: Forrest 4", "Confederate corps under Bragg's army", Verdict::Unchanged),
        ("Pegram: Pegram 1", "Confederate division under Forrest's corps", Verdict::New),
        ("Polk's corps: Polk 3", "Confederate corps under Bragg's army", Verdict::Changed("rating from 1 to 3".into())),
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_preview_shows_an_army_that_the_import_would_add() {
    let lines = preview(&Table::empty(Rules::Cwb, Seating::OneSide), "command,level,rating\nI,corps,2").unwrap().lines;
    assert_eq!(lines.iter().map(|line| &*line.title).collect::<Vec<_>>(), ["Confederate army: no leader", "I: 2"]);
}

#[test]
fn the_columns_that_are_passed_over_are_named_if_they_hold_anything() {
    let file = "number,ef,Start,,Kind of troops,Blank\n1,5,19/33,x,cavalry,";
    let expected = ["“Start”", "column 4, which has no heading", "“Kind of troops”"];
    assert_eq!(Roster::read(file.as_bytes()).unwrap().passed_over(), expected);
    assert_eq!(preview(&Table::napoleon(), file).unwrap().passed_over, expected);
}

#[test]
fn whatever_the_import_would_refuse_the_preview_refuses_by_row() {
    let file = "command,level,parent,rating\nReserve,corps,,2\nPolk's corps,division,,1\nWalker,division,Nobody,1\nBragg's army,wing,,0";
    let problems = preview(&Table::bragg(), file).unwrap_err();
    assert_eq!(problems.iter().map(|problem| problem.row).collect::<Vec<_>>(), [3, 4, 5].map(Some));
    assert_eq!(told(problems)[1], "Row 4, column parent: No command of this side is named “Nobody”.");

    let many: String = (1..=180).map(|number| format!("{number},5\n")).collect();
    let too_many =
        Problem { row: Some(181), column: None, fault: Fault::Austerlitz(austerlitz::Refusal::TooManyFederations) };
    assert_eq!(preview(&Table::napoleon(), &format!("number,ef\n{many}")), Err(vec![too_many]));
    assert_eq!(preview(&Table::napoleon(), LEADERS), Err(vec![Fault::OtherRules.into()]));
}

#[test]
fn leaders_with_no_side_go_to_the_side_that_is_chosen() {
    let file = b"command,level,leader,rating\nPolk's corps,corps,Sykes,3";
    let mut table = Table::two_sides(Seating::Solo);
    table.play(Preview::of(file, table.game.view(Side::A), Side::B).unwrap().action);
    assert_eq!(table.command("Polk").profile.leader, leader("Polk", 1));
    table.side = Side::B;
    assert_eq!(table.command("Sykes").profile.parent, Some(table.id("Rosecrans")));

    assert_eq!(
        Preview::of(file, Table::bragg().game.view(Side::A), Side::B),
        Err(vec![Fault::OtherSide(Side::A).into()])
    );
    let shared = Table::two_sides(Seating::Shared).game;
    assert_eq!(Preview::of(file, shared.view(Side::A), Side::B), Err(vec![Fault::BehindCurtain(Side::A).into()]));
    assert!(shared.view(Side::A).as_side(Side::B).is_none() && table.game.view(Side::A).as_side(Side::B).is_some());
}

#[test]
fn a_new_game_that_would_not_get_the_earlier_ones_armies_is_refused() {
    let mut union = Setup::new(Rules::Cwb, Seating::OneSide);
    union.side = Side::B;
    let carry =
        |old: Table, setup| old.game.held().carried_into(typed("new"), setup).map(|game| names(&Table::of(game)).len());
    assert_eq!(carry(Table::bragg(), union.clone()), Err(Refusal::NoArmyForSide(Side::B)));
    assert_eq!(carry(Table::napoleon(), union.clone()), Err(Refusal::NoArmyForRules));
    assert_eq!(carry(Table::bragg(), Setup::new(Rules::Austerlitz, Seating::Solo)), Err(Refusal::NoArmyForRules));
    assert_eq!(carry(Table::two_sides(Seating::Solo), union), Ok(2));
}

#[test]
fn importing_an_unchanged_file_again_revives_no_federation_that_is_gone() {
    let mut table = Table::napoleon();
    let file = FederationRoster::of(table.army()).to_csv();
    table.army_does(ArmyAction::SetCondition(n(2), Condition::Gone));
    let preview = preview(&table, &file).unwrap();
    assert_eq!(
        (&*preview.lines[1].facts, &preview.lines[1].verdict),
        ("Infantry, EF 5 · stays gone", &Verdict::Unchanged)
    );
    table.refuses(preview.action, Refusal::NoChange);
}

#[test]
fn names_that_differ_only_in_spaces_or_the_shape_of_an_apostrophe_are_one_name() {
    let mut table = Table::bragg();
    table.add(Level::Corps, "D.  H. Hill", 4, "Bragg");
    let exported = LeaderRoster::of(table.cwb()).to_csv();
    for file in [exported.clone(), exported.replace('\'', "’").replace("H. Hill", "H.Hill")] {
        table.refuses(preview(&table, &file).unwrap().action, Refusal::NoChange);
    }
    let twin = cwb::Action::AddCommand(table.profile(Level::Corps, "d.h. hill", 1, "Bragg"));
    table.refuses(twin, cwb::Refusal::NameTaken(typed("d.h. hill's corps")));
}

#[test]
fn an_old_save_with_two_such_names_still_opens() {
    let file = backup(&Table::bragg().game).replace("Forrest's corps", "Polk’s  corps");
    assert!(crate::engine::save::read_backup(file.as_bytes()).unwrap()[0].is_ok());
}

#[test]
fn two_divisions_with_one_label_are_told_apart_by_their_leaders_or_their_parents() {
    let file = "command,level,parent,leader,rating\nIX,corps,,Cox,1\nV,corps,,Porter,3\n1-9,division,IX,Willcox,1\n\
                1-9,division,IX,Sturgis,2\n1st,division,IX,,1\n1st,division,V,,2";
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.play(preview(&table, file).unwrap().action);
    assert_eq!(names(&table)[1..], ["IX", "1-9 (Willcox)", "1-9 (Sturgis)", "1st (IX)", "V", "1st (V)"]);
    table.refuses(preview(&table, file).unwrap().action, Refusal::NoChange);
}

#[test]
fn digits_of_other_scripts_are_read() {
    assert_eq!(["２４", "٢٤", "२४", "２４．０"].map(typed::<Distance>), [typed("24"); 4]);
    assert_eq!((typed::<Rating>("４"), typed::<Cell>("１９／３３")), (n(4), typed("19/33")));
    assert_eq!((typed::<TimeOfDay>("９：３０"), typed::<Hex>("Ａ２９．１７")), (typed("9:30"), typed("A29.17")));
    assert_eq!(typed::<NumberRange>("１－３").numbers().count(), 3);
    assert_eq!(
        Roster::read("Ｎｏ,ＥＦ,position\n２４,５,１９/３３".as_bytes()),
        Roster::read(b"no,ef,position\n24,5,19/33")
    );
}

#[test]
fn a_leaders_file_may_call_its_columns_name_and_type() {
    let clean = Roster::read(b"command,level,rating\nValley,corps,0").unwrap();
    assert_eq!(Roster::read(b"name,type,rating\nValley,corps,0"), Ok(clean));
    assert_eq!(
        told(Roster::read(b"name,type\nValley,corps").unwrap_err()),
        ["Row 2, column rating: It is empty, and needs a value."]
    );
    assert_eq!(Roster::read(b"formation,name,level\nValley,Jackson,army").unwrap().passed_over(), ["“name”"]);
}

#[test]
fn a_file_that_is_no_text_says_so() {
    let picture: Vec<_> = (0..19_000_000_u32).map(|place| (place.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    assert_eq!(Roster::read(&picture), Err(vec![Fault::NotText(crate::engine::NotText).into()]));
}
