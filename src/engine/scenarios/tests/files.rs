//! Scenario files: reading, mistakes, and saving a game as one.

use crate::engine::{
    Side,
    cwb::{Action as Cwb, Cue, HqState, Reminder, Setting, Status},
    game::{Action, Refusal, Rules, Seating, Setup},
    imports::FileKind,
    rosters::Roster,
    scenarios::{Capture, MAX_BYTES, Players, Scenario},
    testing::{scenario_support::*, support::*},
};

fn mistakes(file: impl AsRef<[u8]>) -> Vec<String> {
    let read = Scenario::read(file.as_ref()).map_err(|mistake| vec![mistake]);
    let started = read.and_then(|it| it.start(typed("test"), &Players::new(Seating::OneSide, Side::A)));
    started.err().into_iter().flatten().map(|mistake| mistake.to_string()).collect()
}

#[track_caller]
fn assert_named(from: &str, to: &str, mistake: &str) {
    assert!(SAMPLE.contains(from), "{from}");
    assert_eq!(mistakes(SAMPLE.replacen(from, to, 1)), [mistake]);
}

fn saved(table: &Table, capture: &Capture) -> Scenario {
    Scenario::read(Scenario::of(table.game.view(table.side), capture).unwrap().to_json().as_bytes()).unwrap()
}

#[test]
fn the_frozen_file_sets_up_whole() {
    let mut table = started(&sample(), Seating::Shared, Side::A);
    let view = table.cwb();
    assert_eq!((view.now(), view.active_side(), sample().turns()), (at("19:00"), Side::B, Some(14)));
    assert_eq!((view.charts().get(Setting::MovingHq).value, table.hq().state), (-3, HqState::Moving));
    assert_eq!((view.sheets().tally().casualties, view.sheets().totals().ammunition), (6, Some(n(20))));
    assert_eq!((view.standing().len(), view.reminders().count(), view.briefing().notes.len()), (1, 3, 1));
    assert!(view.is_awaited(table.command("Cedar")) && table.command("Ash").profile.unrated);
    let order = table.order(n(2));
    assert_eq!((order.status(), order.progress.due), (Status::UnderWay, at("19:30")));
    assert_eq!(order.goals(), ["Goal for Birch (simple) Guard the ford"]);
    table.refuses(Action::Undo, Refusal::NothingToUndo);
    table.play(table.corrected("Ash", |profile| profile.rate(n(3))));
    // 2 sender, 3 receiver, −1 oral, −2 complex, −3 HQ, +1 aide.
    assert_eq!(table.value(n(2)), 0);
    table.hand_to(Side::B);
    assert_eq!(
        (table.cwb().acting(table.first_army()), table.status(n(1))),
        (Some(table.command("Elm")), Status::Delay1)
    );
}

#[test]
fn with_a_phone_each_a_game_holds_nothing_of_the_other_side() {
    let table = started(&sample(), Seating::OneSide, Side::A);
    assert!(!backup(&table.game).contains("Take the hill") && backup(&table.game).contains("Take the vale"));
    assert_eq!(table.cwb().active_side(), Side::A);
}

#[test]
fn a_scenario_that_is_started_and_saved_is_the_same_set_up() {
    for scenario in [sample(), built_in("gaines-mill-6-2"), built_in("in-their-quiet-fields-5-5")] {
        let table = started(&scenario, Seating::Solo, Side::A);
        let mut capture = Capture::named(scenario.name().clone());
        capture.last_turn = scenario.briefing().last_turn;
        let again = saved(&table, &capture);
        let copy = started(&again, Seating::Solo, Side::A);
        assert_eq!((set_up_of(&copy.game), again.briefing()), (set_up_of(&table.game), scenario.briefing()));
        assert_eq!(saved(&copy, &capture), again);
    }
}

#[test]
fn gettysburgs_first_morning_goes_out_and_comes_back_whole() {
    let mut setup = Setup::new(Rules::Cwb, Seating::Shared);
    setup.start = at("8:30");
    let mut table = Table::set_up(setup);
    let Ok(Roster::Leaders(roster)) = Roster::read(include_bytes!("../../../../tests/rosters/first-morning.csv"))
    else {
        panic!()
    };
    table.play(Action::ImportLeaders(roster));
    table.play(Cwb::EndTurn);
    // The second player sets up in his own first turn.
    table.hand_to(Side::B);
    table.play(Cwb::SetActing(table.first_army().id, Some(table.id("Reynolds"))));
    table.play(Cwb::AddReminder(Reminder::new(Cue::Roll(table.id("Devin"), None), typed("A 2 makes a loose cannon"))));
    let set_up = set_up_of(&table.game);
    table.send(table.spoken("Devin"));
    table.anyway(Cwb::EndTurn);
    table.play(Cwb::EndGame);

    let mut capture = Capture::named(typed("First morning"));
    let copy = started(&saved(&table, &capture), Seating::Shared, Side::A);
    assert_eq!((set_up_of(&copy.game), copy.cwb().now()), (set_up, at("8:30")));
    assert!(copy.cwb().vanguard(copy.command("Hill")).is_some() && copy.cwb().attack(copy.id("Hill")).is_some());

    capture.as_it_stands = true;
    let copy = started(&saved(&table, &capture), Seating::Shared, Side::A);
    assert_eq!((set_up_of(&copy.game), copy.cwb().now()), (set_up_of(&table.game), at("9:00")));
}

#[test]
fn the_example_in_the_manual_sets_up() {
    let manual = include_str!("../../../../docs/formats.md");
    let example = manual.split("```json").find(|block| block.contains("adjutant-scenario")).unwrap();
    assert_eq!(mistakes(example.split("```").next().unwrap()), [""; 0]);
}

#[test]
fn a_file_as_editors_save_it_reads_the_same() {
    let utf16: Vec<_> = format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spelled = SAMPLE
        .replace(r#""union","#, r#""Union","#)
        .replace(r#""19:00""#, r#""7 pm""#)
        .replace("6:00, day 2", "0600 Day 2");
    for file in [
        SAMPLE.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{SAMPLE}").into_bytes(),
        utf16,
        spelled.into_bytes(),
    ] {
        assert_eq!(FileKind::of(&file).map(|(kind, _)| kind), Ok(FileKind::Scenario));
        assert_eq!(Scenario::read(&file), Ok(sample()));
    }
}

#[test]
fn a_slip_of_form_is_named_by_its_line() {
    assert_named(r#""Made up","#, r#""Made up""#, "In line 6, column 3: expected `,` or `}`");
    assert_named(
        r#""19:00""#,
        r#""19:10""#,
        "In line 7, column 18: Write a time as 9:00 or 16:30, on the hour or the half hour.",
    );
    assert_named(
        r#""amount": -1"#,
        r#""amount": -12"#,
        "In line 40, column 59: A modifier must be a whole number from -9 to 9.",
    );
    assert!(
        mistakes(SAMPLE.replace("ammunition", "amunition"))[0]
            .starts_with("In line 29, column 15: unknown field `amunition`")
    );
    assert!(mistakes(&SAMPLE[..900])[0].ends_with("The file is cut off. Copy or send the whole of it again."));
}

#[test]
fn words_round_a_pasted_scenario_are_named_as_the_cause() {
    for file in [format!("Here it is:\n{SAMPLE}"), format!("```json\n{SAMPLE}```")] {
        assert_eq!(mistakes(file), ["A scenario begins with {. Copy it from its first { to its last }."]);
    }
}

#[test]
fn a_newer_version_and_an_outsize_file_are_refused_as_such() {
    let newer = "In version: It is 3, and this Adjutant reads up to 2. A newer file needs an update of the app.";
    assert_named(r#""version": 1,"#, r#""version": 3, "weather": [],"#, newer);
    assert_eq!(mistakes(format!("{SAMPLE}{}", " ".repeat(MAX_BYTES))), ["A scenario can be at most 1 MB."]);
}

#[test]
fn a_part_that_does_not_fit_is_named_by_its_place_whichever_side_is_chosen() {
    assert_named(
        r#""to": "9 Corps""#,
        r#""to": "9 Crops""#,
        "In union, order 1: No command of this side is named “9 Crops”.",
    );
    assert_named(
        "Elm,4",
        "Elm,7",
        "In leaders: Row 7, column rating: It reads “7”. A rating must be a whole number from 0 to 4.",
    );
    assert_named("stragglers", "straglers", "In brigades: This roster has no column such as “straglers”.");
    assert_named("6:00, day 2", "6:00", "In last_turn: It comes before the start.");
    assert_named(r#""19:00""#, r#""20:30""#, "In start: 20:30 is not a turn: night turns fall on the hour.");
    assert_named(r#""d1""#, r#""stopped""#, "In union, order 1: Its status must be accepted, d1, d2 or under-way.");
    assert_named(
        r#""under-way""#,
        r#""accepted""#,
        "In confederate, order 2: 1 Corps holds two accepted or two delayed orders.",
    );
    assert_named(
        r#"["Army of the Vale"]"#,
        r#"["Army of the Vale", "X"]"#,
        "In union, off_map 2: No command of this side is named “X”.",
    );
    assert_named(
        r#""every": "hour""#,
        r#""every": "hour", "at": "20:00""#,
        "In confederate, reminder 2: Give only one of at, every and command. A step goes with a command.",
    );
    assert_named("[[2, 3], [5, 10]]", "[[5, 10], [2, 3]]", "In confederate, score 1: Its steps must rise.");
    assert_named(r#""Grey", "points": 20"#, r#""Grey""#, "In union, score 3: Give either points or steps.");
    assert_named("[-2, ", "[4, ", "In levels: Their figures must fall, and the last must be null.");
}

#[test]
fn the_frozen_file_of_version_2_starts_with_what_had_befallen_its_side() {
    let table = started(
        &Scenario::read(include_bytes!("../../../../tests/scenarios/v2.json")).unwrap(),
        Seating::Solo,
        Side::A,
    );
    assert_eq!((table.cwb().sheets().tally().guns, table.claim("Lee killed or wounded").points()), (3, Some(35)));
    assert!(table.cwb().fire_taken(table.command("Pickett")).this_turn);
}
