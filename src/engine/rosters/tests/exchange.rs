//! Rosters into a game and out of it, and the order log as CSV.

use super::spellings::{FEDERATIONS, LEADERS};
use crate::engine::{
    Side,
    austerlitz::{self, Arm, ArmyAction, Condition, FieldSettings, Influence, Post},
    cwb::{self, Kind, Level, Method},
    game::{Action, Rules, Seating},
    rosters::{FederationRoster, LeaderRoster, Roster, order_log_csv},
    testing::support::*,
};
use proptest::prelude::*;

fn import(file: &str) -> Action {
    match Roster::read(file.as_bytes()) {
        Ok(Roster::Leaders(roster)) => Action::ImportLeaders(roster),
        other => panic!("{other:?}"),
    }
}

fn federations() -> FederationRoster {
    match Roster::read(FEDERATIONS.as_bytes()) {
        Ok(Roster::Federations(roster)) => roster,
        other => panic!("{other:?}"),
    }
}

fn exported(table: &Table) -> String {
    LeaderRoster::of(table.cwb()).to_csv()
}

#[test]
fn leaders_go_to_the_sides_that_the_phone_seats_in_one_tap() {
    for (seating, counts) in [(Seating::Shared, [8, 6]), (Seating::OneSide, [8, 0])] {
        let mut table = Table::empty(Rules::Cwb, seating);
        table.play(import(LEADERS));
        assert_eq!([Side::A, Side::B].map(|side| table.game.view(side).cwb().unwrap().commands().len()), counts);
        assert_eq!(table.command("Ewell").profile.parent, Some(table.id("Jackson")));
        assert!(exported(&table).lines().all(|line| LEADERS.contains(line)));
        table.play(Action::Undo);
        assert_eq!(table.cwb().commands().len(), 0);
    }
}

#[test]
fn a_child_may_come_before_its_parent() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.play(import("command,level,parent,rating\n1-5,division,V,2\nV,corps,,3"));
    assert_eq!(table.command("1-5").profile.parent, Some(table.id("V")));
}

#[test]
fn importing_again_updates_commands_of_the_same_name() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.play(import(LEADERS));
    let before = exported(&table);
    table.play(import(&LEADERS.replace("Lee,2", "Lee,4")));
    assert_eq!(exported(&table), before.replace("Lee,2", "Lee,4"));
}

#[test]
fn a_command_imported_again_with_no_parent_stays_where_it_is() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.play(import(LEADERS));
    let before = exported(&table);
    table.play(import("command,level,leader,rating\nE Division,division,Ewell,4"));
    assert_eq!(exported(&table), before.replace("Ewell,3", "Ewell,4"));
}

#[test]
fn a_command_imported_again_keeps_what_the_file_has_no_column_for() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    table.play(import("command,level,leader,rating,anti_initiative\nArmy,army,Bragg,0,-1\nFirst,corps,Polk,1,-2"));
    let before = exported(&table);
    table.refuses(import("command,level\nArmy,army"), crate::engine::game::Refusal::NoChange);
    table.play(import("command,level,rating\nFirst,corps,3"));
    assert_eq!(exported(&table), before.replace("Polk,1", "Polk,3"));
    table.play(import("command,level,leader,rating,anti_initiative\nArmy,army,,,"));
    assert_eq!(exported(&table), before.replace("Polk,1", "Polk,3").replace("Bragg,0,-1", ",,0"));
}

#[test]
fn a_federation_imported_again_keeps_what_the_file_has_no_column_for_and_its_condition_unless_moved() {
    let mut known = federation(2, 5, "15/29");
    (known.name, known.arm, known.condition) = (typed("Hussars"), Arm::Cavalry, Condition::Fleeing);
    let mut table = Table::napoleon();
    table.army_does(ArmyAction::Muster(vec![known.clone()]));
    let merged = |file: &str| match Roster::read(file.as_bytes()) {
        Ok(Roster::Federations(roster)) => roster.merged_into(table.army()),
        other => panic!("{other:?}"),
    };
    known.ef = Some(typed("7"));
    assert_eq!(merged("number,ef\n2,7\n9,3"), [known.clone(), federation(9, 3, "")]);
    assert_eq!(merged("number,ef,x,y\n2,7,15,29"), [known]);
    assert_eq!(merged("number,name,arm,ef,position\n2,,infantry,7,5/5"), [federation(2, 7, "5/5")]);
}

#[test]
fn nothing_is_half_imported() {
    let file = "command,level,rating\nReserve,corps,2\nPolk's corps,division,1";
    let refusal = cwb::Refusal::BadParent { level: Level::Division, parent: Level::Division };
    Table::bragg().refuses(import(file), refusal);
}

#[test]
fn the_sample_federations_get_the_bonus_as_documented() {
    let mut table = Table::empty(Rules::Austerlitz, Seating::Solo);
    table.army_does(ArmyAction::Muster(federations().federations().cloned().collect()));
    table.army_does(ArmyAction::AddCommander(commander("Napoleon", 20)));
    table.army_does(ArmyAction::Post(Post::With(n(1))));
    let helped = |table: &Table| -> Vec<_> {
        let has_bonus =
            |number: &i32| table.federation(*number).influence(table.battle().area(Side::A)) == Influence::Bonus;
        (1..=8).filter(has_bonus).collect()
    };
    assert_eq!(helped(&table), [2, 3, 4, 5]);
    let settings = FieldSettings { squares_only: true, ..FieldSettings::default() };
    table.play(austerlitz::Action::SetField(settings));
    assert_eq!((helped(&table), FederationRoster::of(table.army())), (vec![2, 3], federations()));
}

#[test]
fn the_preview_names_rows_that_would_not_fit_the_field() {
    let table = Table::napoleon();
    assert_eq!(federations().misfits(table.battle(), Side::A), []);
    let misfits = federations().misfits(table.battle(), Side::B);
    assert_eq!(misfits.iter().map(|problem| problem.row).collect::<Vec<_>>(), [2, 5, 8].map(Some));
    let told = "Row 2, column x: 19/33 is taken by federation 1 of Army A. A cell holds one federation.";
    assert_eq!(misfits[0].to_string(), told);
}

#[test]
fn the_order_log_has_the_paper_logs_columns_and_its_text_stays_text() {
    for (text, cell) in [
        ("=1+1", "'=1+1"),
        ("+1 at the ford", "'+1 at the ford"),
        ("-2", "'-2"),
        ("@Polk", "'@Polk"),
        ("Hold;=1+1", "Hold;=1+1"),
        ("Go, \"now\"\n=1", "Go, \"\"now\"\"\n=1"),
    ] {
        let mut table = Table::bragg();
        table.add(Level::Corps, "=A1", 2, "Bragg");
        let mut draft = table.draft("=A1", Method::Written, Kind::Complex, "20");
        draft.text = typed(text);
        let order = table.send(draft);
        let expected = format!(
            "Number,Arrival,Receiver,Sender,Type and method,Status,Sent,HQ,Text,Story\r\n\
             1,\"10:00\",\"'=A1\",\"Bragg\",\"Complex, written\",\"Under way\",\"9:00\",\"Stationary\",\"{cell}\",\
             \"9:00 sent, arrives 10:00; cost 8\"\r\n"
        );
        assert_eq!(order_log_csv(&[table.order(order)]), expected);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn awkward_names_survive_export_and_import(name in "[=+@'\",;|a-cé1/-]{1,6}( [a-c\"]{1,3})?|5-Jan|'5-Jan") {
        let mut table = Table::empty(Rules::Both, Seating::OneSide);
        let mut corps = table.profile(Level::Corps, &name, 2, "");
        corps.name = typed(&name);
        table.play(cwb::Action::AddCommand(corps));
        table.add(Level::Division, "Hood", 4, &name);
        let mut troops = federation(1, 5, "");
        troops.name = typed(&name);
        table.army_does(ArmyAction::Raise(vec![troops]));
        for roster in [Roster::Leaders(LeaderRoster::of(table.cwb())), Roster::Federations(FederationRoster::of(table.army()))] {
            prop_assert_eq!(Roster::read(roster.to_csv().as_bytes()), Ok(roster));
        }
    }
}

#[test]
fn behind_a_curtain_an_import_leaves_the_other_sides_commands_alone() {
    let mut table = Table::two_sides(Seating::Shared);
    let union = |table: &Table| format!("{:?}", table.game.view(Side::B).cwb());
    let before = union(&table);
    let file = b"side,command,level,rating\nConfederate,Reserve,corps,1\nUnion,Reserve,corps,1";
    let Ok(Roster::Leaders(roster)) = Roster::read(file) else { panic!("a roster of leaders") };
    let taken = table.game.view(Side::A).leaders_taken(&roster);
    assert_eq!(taken.iter().map(|line| line.side).collect::<Vec<_>>(), [Some(Side::A)]);
    table.play(Action::ImportLeaders(roster));
    assert_eq!((table.command("Reserve").profile.level, union(&table)), (Level::Corps, before));
}
