//! The publisher's printouts, out of whole turn reports.

use crate::engine::{
    Bounded, NotText, Side,
    austerlitz::{Cause, Facing, Fortress, Printout, Report, ReportFault, Terrain, Troops, UnknownCode},
    game::Rules,
    imports::{FileKind, Unrecognised},
    rosters::{Fault, Preview},
    testing::{made_up::*, support::*},
};
use proptest::prelude::*;

#[track_caller]
fn assert_is(printout: &Printout, made_up: &MadeUp) {
    assert_eq!(*printout.title, format!("AU-901, battle {}", made_up.number));
    assert!(printout.ground.iter().map(|(_, ground)| ground).eq(&made_up.ground));
    assert_eq!((printout.addressee, &printout.warnings[..]), (Some(Side::A), &[][..]));
    for (read, army) in printout.armies.iter().zip(&made_up.armies) {
        let terms = &read.deployment;
        assert_eq!((&*terms.nation, terms.most_federations.get()), (army.nation, army.most));
        assert_eq!((&terms.strategic_points, read.commanders.first()), (&army.points, army.commander.as_ref()));
        assert!(read.groups.iter().eq(army.groups.iter().map(|(group, _)| group)));
    }
    assert_eq!(printout.armies.each_ref().map(|army| army.deployment.fortress), [Some(Fortress::Small), None]);
}

fn text_of(file: &[u8]) -> String {
    let (kind, text) = FileKind::of(file).unwrap();
    assert_eq!(kind, FileKind::Report);
    text
}

fn fault(text: &str) -> ReportFault {
    Report::read(text).and_then(|mut report| report.0.remove(0)).unwrap_err()
}

fn line_of(text: &str, start: &str) -> usize {
    text.lines().position(|line| line.starts_with(start)).unwrap() + 1
}

fn without_line(text: &str, start: &str) -> String {
    text.lines().filter(|line| !line.starts_with(start)).map(|line| format!("{line}\n")).collect()
}

/// Indented, spaced out, with rules between its pages, and with all but the rows and groups joined up.
fn as_from_a_pdf(text: &str) -> String {
    let line = |line: &str| {
        let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
        match words.chars().next() {
            Some('0'..='9') => format!("\n\n   {words}\n"),
            _ if words.starts_with("AUSTERLITZ") => format!("\n--- Page 9---\n{words} "),
            _ => words + " ",
        }
    };
    text.lines().map(line).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_battle_is_read_as_printed_however_it_is_saved_or_pasted(seed: u64) {
        let made_up = MadeUp::random(seed);
        let report = made_up.report();
        let utf_16 = format!("\u{feff}{report}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let files = [
            latin_1(&report),
            utf_16,
            report.replace('\n', "\r\n").into_bytes(),
            report.replace('í', "\u{fffd} ").replace("  ", "\u{a0} ").into_bytes(),
            as_from_a_pdf(&report).into_bytes(),
            report.replace(" .5 ", "\n.5 ").replace("0     ", "0\n").into_bytes(),
        ];
        for file in files {
            assert_is(&only_printout(&text_of(&file)), &made_up);
        }
        let table = imported(&only_printout(&report), Side::B);
        prop_assert!(reopened(&table.game) == table.game);
        prop_assert!(!backup(&table.game).contains(PRIVATE));
    }
}

#[test]
fn the_report_of_the_browser_tests_is_the_made_up_mountain() {
    assert!(REPORT == latin_1(&MadeUp::mountain().report()));
}

#[test]
fn a_printout_makes_the_whole_battle() {
    let table = imported(&only_printout(&text_of(REPORT)), Side::B);
    let (battle, [a, b]) = (table.battle(), [Side::A, Side::B].map(|side| table.battle().army(side)));
    assert_eq!((table.side, &**table.game.headline().name), (Side::B, "AU-901, battle 12"));
    let ground = ["5/20", "20/20", "23/4"].map(|cell| battle.field().ground(typed(cell)));
    assert_eq!(
        ground.map(|it| (it.terrain, it.altitude.get())),
        [(Terrain::Clear, 10), (Terrain::Wood, 2), (Terrain::Wall, 2)]
    );
    assert_eq!(
        [(&*a.name, a.facing), (&*b.name, b.facing)],
        [("Great Britain", Facing::South), ("Morocco", Facing::North)]
    );
    assert_eq!((&a.commanders[..], a.groups.len(), b.groups.len()), (&[commander("HILL", 19)][..], 80, 100));
    let area = b.deployment.as_ref().unwrap().area;
    assert_eq!((area.0, area.1), (typed("11/31"), typed("35/40")));
    assert!(table.game.view(Side::B).undo().is_none());
}

#[test]
fn a_codes_arm_depends_on_its_nation_and_its_case() {
    let tables = tables();
    assert_eq!(tables.troops("Great Britain", "Be"), Some(Troops::Infantry));
    assert_eq!(tables.troops("Morocco", "Be").map(Troops::arm), Some(Troops::Cavalry.arm()));
    assert_eq!(
        [tables.troops("Conf. of the Rhine", "GR"), tables.troops("Conf. of the Rhine", "Gr")],
        [Some(Troops::Infantry), None]
    );
    assert_eq!(tables.troops("France", "Hu"), Some(Troops::LightCavalry));
    assert_eq!(crate::engine::austerlitz::ArmyTables::read("<!doctype html>\n<title>Not found</title>"), None);
}

#[test]
fn for_an_unknown_code_the_player_picks_the_arm() {
    let mut made_up = MadeUp::mountain();
    made_up.armies[1].groups[4].0.code = typed("Zz");
    let (printout, unknown) = (only_printout(&made_up.printout()), UnknownCode { side: Side::B, code: typed("Zz") });
    assert_eq!(printout.unknown_codes(&tables()), std::slice::from_ref(&unknown));
    assert_eq!(printout.actions(&tables(), |_| None), Err(unknown));
    let actions = printout.actions(&tables(), |_| Some(Troops::Artillery)).unwrap();
    let game = crate::engine::game::Game::of_printout(typed("x"), &printout, Side::B, actions).unwrap();
    assert_eq!(Table::of(game).army().groups[4].troops, Troops::Artillery);
}

#[test]
fn a_missing_commander_is_no_error_and_a_second_is_kept() {
    let mut made_up = MadeUp::mountain();
    made_up.armies[1].commander = None;
    let text = made_up.printout().replacen(
        "Battalion Groups",
        "Major General LE MARCHANT (Command Capability of 7)\nBattalion Groups",
        1,
    );
    let [a, b] = only_printout(&text).armies;
    assert_eq!((a.commanders, b.commanders), (vec![commander("HILL", 19), commander("LE MARCHANT", 7)], vec![]));
}

#[test]
fn an_unknown_sign_is_clear_ground_with_a_warning() {
    let printout = only_printout(&MadeUp::mountain().printout().replace("#2", "?2"));
    assert!(printout.ground.iter().all(|(_, ground)| ground.terrain != Terrain::Village));
    assert!(printout.warnings[0].starts_with("The map has an unknown sign, or no altitude, in 2 cells, from 30/8 on."));
}

#[test]
fn groups_that_a_table_skips_are_named() {
    let text = MadeUp::mountain().printout();
    let warning = format!("Line {}: army B's table jumps to group 94, with no group 91.", line_of(&text, " 91 "));
    assert!(only_printout(&without_line(&text, " 91 ")).warnings[0].starts_with(&warning));
}

#[test]
fn a_text_that_ends_short_of_the_last_armys_most_says_so() {
    let text = MadeUp::mountain().printout();
    let cut = &text[..text.find("\n 94 ").unwrap()];
    let warning =
        format!("The text ends at line {}, after 93 groups of army B, which may field 100.", cut.lines().count());
    assert!(only_printout(cut).warnings[0].starts_with(&warning));
    assert_eq!(only_printout(&text).warnings, [""; 0]);
}

#[test]
fn a_report_may_hold_several_battles_and_a_cut_one_spoils_only_itself() {
    let [first, second, third] = [1, 2, 3].map(MadeUp::random);
    let text = [first.report(), first.printout(), without_line(&second.printout(), " 40 >"), third.report()].concat();
    let Report(printouts) = Report::read(&text).unwrap();
    let [Ok(one), Err(ReportFault::At { cause: Cause::MissingRow(40), .. }), Ok(three)] = &printouts[..] else {
        panic!()
    };
    assert_is(one, &first);
    assert_is(three, &third);
}

#[test]
fn a_garbled_printout_is_refused_by_its_line_and_cause() {
    let text = MadeUp::mountain().printout();
    let cases = [
        (without_line(&text, " 17 >"), " 18 >", Cause::MissingRow(17)),
        (text.replace("  9 > .2", "  9 >"), "  9 >", Cause::BadRow { row: 9, cells: 44 }),
        (text.replace("of 19)", "of 91)"), &*format!("{} HILL", MadeUp::mountain().armies[0].rank), Cause::BadComC),
        (text.replace("A,  80 Fed", "A, Fed"), "Deployment area A", Cause::BadDeployment),
        (text.replace("points B: ", "points B: 99/ 1 "), "Strategic points B", Cause::BadPoints),
        (text.replace("Groups of Morocco", "Groups of Naples"), "Battalion Groups of Naples", Cause::StrangeArmy),
        (text.replace("\n 94  ", "\n 93  "), " 93  ", Cause::RepeatedGroup(n(93))),
        (
            without_line(&text, "Deployment area B"),
            "Battalion Groups",
            Cause::Lacks { heading: "Deployment area", side: Side::B },
        ),
    ];
    for (garbled, start, cause) in cases {
        assert_eq!(fault(&garbled), ReportFault::At { line: line_of(&garbled, start), cause });
    }
    let told = fault(&without_line(&text, " 17 >")).to_string();
    assert_eq!(told, "Line 25: row 17 of the map is missing. It has 40 rows.");
}

/// Nothing in a printout tells how long its last table is.
#[test]
fn a_printout_cut_anywhere_but_between_the_last_tables_groups_makes_no_battle() {
    let made_up = MadeUp { lines_before_break: 99, ..MadeUp::mountain() };
    let text = made_up.printout();
    let last_table = text.rfind("Battalion Groups").unwrap();
    for end in (0..text.len()).filter(|end| text.is_char_boundary(*end) && (end % 37 == 0 || text.len() - end < 400)) {
        let cut = text[..end].trim_end();
        let is_between_groups = end > last_table
            && cut.split_whitespace().next_back().is_some_and(|ef| ef.contains(',') && !ef.ends_with(','));
        let read = Report::read(cut).and_then(|mut report| report.0.remove(0));
        assert_eq!(read.is_ok(), is_between_groups, "{:?}", cut.lines().last());
    }
}

#[test]
fn a_report_with_no_printout_says_what_it_holds() {
    let made_up = MadeUp::mountain();
    let report = made_up.report();
    let before = &report[..report.find(" Page B 4").unwrap()];
    assert_eq!(fault(before), ReportFault::OnlyResult(line_of(before, "Simulated battle No. 900")));
    assert_eq!(
        fault(&(made_up.page(1) + "Mathematical battle No. 3\nWinner of the battle: Italy")),
        ReportFault::NoPrintout(7)
    );
    assert_eq!(fault(&" ".repeat(5_000_001)), ReportFault::TooLarge);
    assert_eq!(fault(&made_up.printout().repeat(21)), ReportFault::TooLarge);
}

#[test]
fn no_part_of_a_report_is_kept_as_a_draft_or_quoted_by_a_rosters_preview() {
    let (report, table) = (MadeUp::mountain().report(), Table::napoleon());
    let glued = format!("number,ef\n1,5\n{report}");
    assert_eq!(Preview::of(glued.as_bytes(), table.game.view(Side::A), Side::A), Err(vec![Fault::Report.into()]));
    let lines: Vec<_> = report.lines().collect();
    assert!(
        lines.windows(3).all(|part| !FileKind::may_be_kept(&part.join("\n")))
            && !FileKind::may_be_kept(&glued)
            && !FileKind::may_be_kept(PLAN)
    );
    assert!(["number,ef\n1,5", &backup(&table.game)].into_iter().all(FileKind::may_be_kept));
}

#[test]
fn each_kind_of_file_is_told_from_the_others() {
    let kind = |file: &[u8]| FileKind::of(file).map(|(kind, _)| kind);
    let mut table = Table::napoleon();
    table.play(crate::engine::game::Action::Rename(typed("The Battle field, adjutant-scenario")));
    assert_eq!(kind(backup(&table.game).as_bytes()), Ok(FileKind::Backup));
    assert_eq!(kind(crate::engine::testing::scenario_support::SAMPLE.as_bytes()), Ok(FileKind::Scenario));
    assert_eq!(kind(b"number|ef|position|name\n1|5|19/33|Guard"), Ok(FileKind::Roster(Rules::Austerlitz)));
    assert_eq!(
        kind(include_bytes!("../../../../tests/rosters/gaines-mill-brigades.csv")),
        Ok(FileKind::Roster(Rules::Cwb))
    );
    assert_eq!(kind(format!("AUSTERLITZ, Simulated battle No. 12\n{PLAN}").as_bytes()), Ok(FileKind::Plan));
    assert_eq!(kind(b"\n\nDear Sir,\n12/08/2024"), Err(Unrecognised::Foreign(3)));
    assert_eq!(kind(b"%PDF-1.4"), Err(Unrecognised::Pdf));
    assert_eq!(kind(b"n\0u\0m\0"), Err(Unrecognised::NotText(NotText)));
}
