//! The limits, and that a game at each of them can be exported and imported again.

use crate::engine::{
    Side,
    cwb::{self, Level, Progress, Status},
    game::{Action, Game, Refusal, Rules, Seating, Setup},
    rosters::{Fault, LeaderRoster, Roster},
    save::{self, SaveError},
    scenarios::{Players, Scenario},
    testing::support::*,
};

/// Plays `action` until it is refused.
fn fill(table: &mut Table, action: &Action) -> Refusal {
    loop {
        if let Err(refusal) = table.game.play(table.side, action, &mut table.dice) {
            return refusal;
        }
    }
}

#[test]
fn a_file_holds_at_most_30_mb() {
    let mut file = backup(&Table::both_systems().game).into_bytes();
    file.resize(30_000_000, b' ');
    assert_eq!(save::read_backup(&file), Ok(vec![Ok(Table::both_systems().game)]));
    file.push(b' ');
    assert_eq!(save::read_backup(&file), Err(SaveError::TooLarge));
    assert_eq!(Roster::read(&file), Err(vec![Fault::TooLarge.into()]));
}

#[test]
fn a_rosters_header_is_sought_in_its_first_megabyte_and_thousand_columns() {
    let read = |above: &str, before: &str| Roster::read(format!("{above}\n{before}number,ef\n{before}1,5").as_bytes());
    let clean = read("", "").unwrap();
    assert_eq!(read(&"x".repeat(999_000), &",".repeat(900)), Ok(clean));
    for (above, before) in [("x".repeat(1_000_000), String::new()), (String::new(), ",".repeat(1_000))] {
        assert_eq!(read(&above, &before), Err(vec![Fault::NoHeader.into()]));
    }
}

#[test]
fn a_game_holds_at_most_150_000_events_of_which_play_leaves_a_thousand_for_its_end() {
    let mut table = Table::empty(Rules::Cwb, Seating::OneSide);
    assert_eq!(fill(&mut table, &cwb::Action::EndTurn.into()), Refusal::TooManyEvents);
    assert_eq!(table.game.record_count(), 1 + 149_000);
    assert!(reopened(&table.game) == table.game);

    let records = table.game.records();
    let one_more: Vec<_> = records.iter().chain(records.last()).map(String::as_str).collect();
    let refused = SaveError::Contradiction { record: 149_001, refusal: Refusal::TooManyEvents };
    assert_eq!(Game::from_records(&one_more).err(), Some(refused));
}

#[test]
fn a_game_of_the_longest_orders_stops_while_it_still_fits_a_file() {
    // A control character is stored as six bytes, the most that any takes.
    let longest = |length| "\u{1}".repeat(length);
    let mut setup = Setup::new(Rules::Cwb, Seating::OneSide);
    setup.name = typed(&longest(100));
    let mut table = Table::of(Game::new(typed(&"a".repeat(40)), setup).unwrap()).with_bragg();
    let mut draft = table.spoken("Polk");
    draft.text = typed(&longest(5000));
    let record = cwb::Action::RecordOrder { draft, progress: Progress { status: Status::Accepted, due: at("9:00") } };
    assert_eq!(fill(&mut table, &record.into()), Refusal::TooLarge);
    table.play(cwb::Action::EndGame);
    assert!(backup(&table.game).len() > 26_900_000);
    assert!(reopened(&table.game) == table.game);
}

#[test]
fn a_side_has_at_most_500_commands() {
    let mut table = Table::bragg();
    for number in 7..=500 {
        table.add(Level::Division, &format!("Leader {number}"), 2, "");
    }
    let one_more = table.profile(Level::Division, "Hood", 4, "");
    table.refuses(cwb::Action::AddCommand(one_more), cwb::Refusal::TooManyCommands);
    assert!(reopened(&table.game) == table.game);

    let roster = LeaderRoster::of(table.cwb());
    let csv = roster.to_csv();
    assert_eq!(Roster::read(csv.as_bytes()), Ok(Roster::Leaders(roster)));
    let longer = csv + "Confederate,Reserve,corps,,Walker,2,0";
    assert_eq!(Roster::read(longer.as_bytes()), Err(vec![Fault::TooManyRows.into()]));
}

/// A scenario with this many divisions, each of one brigade.
fn divisions(count: usize) -> String {
    let leaders = (0..count).map(|number| format!(",\"Union,Division {number},division,Leader {number},2,1\""));
    let brigades = (0..count).map(|number| format!(",\"Union,{number}-A,Division {number},B,9,4\""));
    format!(
        r#"{{"format":"adjutant-scenario","version":1,"name":"Large","start":"9:00",
        "leaders":["side,command,level,leader,rating,wrecked_at"{}],"brigades":["side,brigade,parent,morale,boxes,wrecked_at"{}]}}"#,
        String::from_iter(leaders),
        String::from_iter(brigades),
    )
}

#[test]
fn a_scenario_with_the_most_divisions_starts_and_opens_again() {
    let scenario = Scenario::read(divisions(300).as_bytes()).unwrap();
    let game = scenario.start(typed("large"), &Players::new(Seating::Solo, Side::B)).unwrap();
    assert_eq!(reopened(&game).view(Side::B).cwb().unwrap().sheets().divisions().len(), 300);
}
