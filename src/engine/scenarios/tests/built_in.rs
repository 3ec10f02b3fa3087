//! The built-in scenarios, against the booklets' figures and the loss sheets in `tests/rosters`.

use crate::engine::{
    Bounded, Dice, Keyword, Roll, Side,
    cwb::{self, Action as Cwb, Coming, Kind, Level, Method, Status},
    game::Seating,
    rosters::{BrigadeRoster, Roster},
    testing::{random_general::owed_roll, random_player::Player, scenario_support::*, support::*},
};

use std::collections::BTreeSet;

struct Printed {
    file: &'static str,
    turns: usize,
    ammunition: [Option<i32>; 2],
    brigades: [usize; 2],
    orders: [usize; 2],
    casualties: [i32; 2],
    arrivals: &'static str,
}

#[rustfmt::skip]
const PRINTED: [Printed; 17] = [
    Printed { file: "gaines-mill-6-1", turns: 9, ammunition: [Some(10), Some(30)], brigades: [11, 8], orders: [2, 3], casualties: [0, 0], arrivals: "" },
    Printed { file: "gaines-mill-6-2", turns: 11, ammunition: [Some(45), Some(40)], brigades: [28, 13], orders: [3, 2], casualties: [0, 0], arrivals: "Jackson 15:30 A1.14; B-AH 15:00 A1.14" },
    Printed { file: "gaines-mill-6-4", turns: 33, ammunition: [Some(55), Some(35)], brigades: [28, 19], orders: [4, 1], casualties: [16, 3], arrivals: "" },
    Printed { file: "gaines-mill-6-5", turns: 12, ammunition: [Some(50), Some(35)], brigades: [28, 18], orders: [5, 1], casualties: [16, 3], arrivals: "Richardson's replacement 17:00 B62.26; Slocum 15:00 B62.26" },
    Printed { file: "in-their-quiet-fields-5-1", turns: 10, ammunition: [None, None], brigades: [18, 18], orders: [0, 2], casualties: [0, 0], arrivals: "McLaws 8:30 20.14; Walker 9:00 20.14; Sedgwick 8:30 14.25" },
    Printed { file: "in-their-quiet-fields-5-5", turns: 26, ammunition: [Some(150), Some(250)], brigades: [42, 49], orders: [0, 2], casualties: [0, 0], arrivals: "Anderson 7:00 A; McLaws 5:30 A; AP Hill 14:30 A; H-Cav 7:00 A; Morell 8:00 B; Franklin 9:00 B" },
    Printed { file: "gaines-mill-6-3", turns: 21, ammunition: [Some(45), Some(40)], brigades: [28, 13], orders: [3, 2], casualties: [0, 0], arrivals: "Jackson 10:30 A1.14; B-AH 10:00 A1.14" },
    Printed { file: "gaines-mill-6-6", turns: 51, ammunition: [Some(100), Some(75)], brigades: [28, 19], orders: [3, 2], casualties: [0, 0], arrivals: "Jackson 15:30 A1.14; B-AH 15:00 A1.14; Slocum 4:00, day 2 the south edge of map B or C; Richardson 4:00, day 2 the south edge of map B or C" },
    Printed { file: "gaines-mill-6-7", turns: 61, ammunition: [Some(100), Some(75)], brigades: [28, 19], orders: [3, 2], casualties: [0, 0], arrivals: "Jackson 10:30 A1.14; B-AH 10:00 A1.14; Slocum 4:00, day 2 the south edge of map B or C; Richardson 4:00, day 2 the south edge of map B or C" },
    Printed { file: "in-their-quiet-fields-5-2", turns: 7, ammunition: [None, None], brigades: [31, 24], orders: [3, 2], casualties: [47, 62], arrivals: "H-Cav 10:00 30.11" },
    Printed { file: "in-their-quiet-fields-5-3", turns: 13, ammunition: [None, None], brigades: [11, 8], orders: [0, 2], casualties: [0, 0], arrivals: "AP Hill 14:30 A" },
    Printed { file: "in-their-quiet-fields-5-4", turns: 17, ammunition: [Some(100), Some(180)], brigades: [42, 49], orders: [3, 5], casualties: [47, 62], arrivals: "AP Hill 14:30 A" },
    Printed { file: "malvern-hill-7-1", turns: 33, ammunition: [Some(60), Some(90)], brigades: [43, 35], orders: [0, 5], casualties: [107, 80], arrivals: "Holmes 8:00 H21.01; Huger 9:00 I1.02; W-Hu 9:30 I1.17; Lee 9:30 H1.06; Longstreet 9:30 H1.06; Jackson 11:00 I1.29; Magruder 13:30 H1.06" },
    Printed { file: "malvern-hill-7-2", turns: 11, ammunition: [Some(35), Some(40)], brigades: [33, 27], orders: [4, 4], casualties: [107, 80], arrivals: "" },
    Printed { file: "malvern-hill-7-3", turns: 11, ammunition: [Some(50), Some(120)], brigades: [43, 36], orders: [4, 4], casualties: [142, 124], arrivals: "" },
    Printed { file: "malvern-hill-7-4", turns: 33, ammunition: [Some(60), Some(120)], brigades: [43, 36], orders: [3, 4], casualties: [142, 124], arrivals: "Holmes 9:00 I45.01" },
    Printed { file: "malvern-hill-7-5", turns: 73, ammunition: [Some(120), Some(160)], brigades: [43, 35], orders: [0, 6], casualties: [107, 80], arrivals: "Holmes 8:00 H21.01; Huger 9:00 I1.02; W-Hu 9:30 I1.17; Lee 9:30 H1.06; Longstreet 9:30 H1.06; Jackson 11:00 I1.29; Magruder 13:30 H1.06" },
];

fn sides(table: &Table) -> [cwb::View<'_>; 2] {
    [Side::A, Side::B].map(|side| table.game.view(side).cwb().unwrap())
}

fn csv(file: &str, kind: &str) -> String {
    let boxed_game = &file[..file.len() - "-6-1".len()];
    std::fs::read_to_string(format!("{}/tests/rosters/{boxed_game}-{kind}.csv", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_file_of_the_folder_is_tested() {
    assert_eq!(std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios")).unwrap().count(), PRINTED.len());
}

#[test]
fn each_has_the_booklets_ammunition_forces_orders_losses_and_arrivals() {
    for printed in PRINTED {
        let table = started(&built_in(printed.file), Seating::Solo, Side::A);
        let views = sides(&table);
        assert_eq!(views.map(|view| view.sheets().totals().ammunition.map(Bounded::get)), printed.ammunition);
        assert_eq!(views.map(|view| view.sheets().brigades().count()), printed.brigades, "{}", printed.file);
        assert_eq!(views.map(|view| view.open_orders().count()), printed.orders, "{}", printed.file);
        assert_eq!(views.map(|view| view.sheets().tally().casualties), printed.casualties);
        let arrivals = views.iter().flat_map(|view| view.commands()).filter_map(|command| {
            command.profile.arrival.as_ref().map(|it| format!("{} {} {}", command.short_name(), it.time, it.place))
        });
        assert_eq!(BTreeSet::from_iter(arrivals), printed.arrivals.split_terminator("; ").map(str::to_owned).collect());
    }
}

#[test]
fn each_brigade_is_its_row_of_the_printed_sheet_but_for_f_ah_on_june_27() {
    for Printed { file, casualties, .. } in PRINTED {
        let june_27 =
            if file.starts_with("gaines") && casualties[0] > 0 { "infantry,B,15,7" } else { "infantry,B,25,17" };
        let sheet = csv(file, "brigades")
            .replace("infantry,B,25,17", june_27)
            .replace("Naglee,Peck's division", "Naglee,Naglee's brigade");
        let Ok(Roster::Brigades(printed)) = Roster::read(sheet.as_bytes()) else { panic!("{file}") };
        let table = started(&built_in(file), Seating::Solo, Side::A);
        for mut line in sides(&table).into_iter().flat_map(|view| BrigadeRoster::of(view).lines().to_vec()) {
            // The Union's brigades outside a division are separate (2.4).
            let is_separate = line.side == Some(Side::B) && !line.brigade.division.ends_with("division");
            assert_eq!(line.brigade.separate, is_separate, "{file}: {line:?}");
            (line.brigade.marks, line.brigade.separate, line.division_wrecked_at) = (Default::default(), false, None);
            assert!(printed.lines().contains(&line), "{file}: {line:?}");
        }
    }
}

#[test]
fn each_command_is_its_row_of_the_leaders_and_no_rating_is_made_up() {
    let mut departures = BTreeSet::new();
    for Printed { file, .. } in PRINTED {
        let (rows, table) = (csv(file, "leaders"), started(&built_in(file), Seating::Solo, Side::A));
        for (view, command) in sides(&table).iter().flat_map(|view| view.commands().into_iter().map(|it| (*view, it))) {
            let profile = &command.profile;
            let text = |cell: Option<String>| cell.unwrap_or_default();
            let mut cells = [
                view.side().to_string(),
                profile.name.to_string(),
                profile.level.key().to_owned(),
                text(view.superiors(command).next().map(|above| above.profile.name.to_string())),
                text(profile.leader.as_ref().map(|leader| leader.name.to_string())),
                text(profile.rating_in_words()),
                profile.anti_initiative.to_string(),
                text(view.sheets().tick(&profile.name).map(|tick| tick.to_string())),
            ];
            // Malvern Hill takes the ratings of Gaines Mill's counters (5.0).
            let counter = format!(",{},{},", cells[4], cells[5]);
            if file.starts_with("malvern")
                && csv("gaines-mill-6-1", "leaders").contains(&counter)
                && cells[4] != "Jackson"
            {
                cells[5] = if cells[5].is_empty() { "" } else { "?" }.to_owned();
            }
            if !rows.lines().any(|row| row == cells.join(",")) {
                departures.insert(cells[1..].join(","));
            }
        }
    }
    // Attachments, brigades with orders of their own, and replacements.
    assert_eq!(
        Vec::from_iter(departures),
        [
            "1 Corps,corps,Army of the Potomac,Meade,?,0,",
            "12 Corps,corps,Army of the Potomac,Williams,?,0,",
            "3-PaR-5,unit,McCall's division,,,0,",
            "B-AH,unit,AP Hill's division,,,0,",
            "Cooke's cavalry,unit,5 Corps,,,0,",
            "Couch's division,division,5 Corps,Couch,?,0,2",
            "H-Cav,unit,Stuart's division,,,0,",
            "McCall's division,division,3 Corps,McCall,?,0,3",
            "Meade's division,division,1 Corps,Meade's replacement,?,0,3",
            "Naglee's brigade,unit,6 Corps,,,0,",
            "Richardson's division,division,5 Corps,Richardson's replacement,?,0,2",
            "Richardson's division,division,5 Corps,Richardson,4,0,2",
            "Sedgwick's division,division,Army of the Potomac,Sedgwick,?,0,2",
            "Slocum's division,division,5 Corps,Slocum,1,0,2",
            "Stuart's cavalry,unit,Valley Army,,,0,",
            "Stuart's second cavalry,unit,Left Wing,,,0,",
            "W-Hu,unit,Huger's division,,,0,",
            "Williams's division,division,12 Corps,Williams's replacement,?,0,2",
        ]
    );
}

#[test]
fn each_is_played_to_its_end_by_random_play_in_the_printed_number_of_turns() {
    for (seed, Printed { file, turns, .. }) in (0..).zip(PRINTED) {
        // The long ones take one seating each, to stay quick.
        for &seating in Seating::ALL.iter().filter(|seating| turns < 20 || seating.index() == seed as usize % 3) {
            let (scenario, mut player) = (built_in(file), Player::seeded(seed));
            let mut table =
                Table { dice: Dice::seeded(seed), ..started(&scenario, seating, Side::ALL[seed as usize % 2]) };
            let mut played = Vec::new();
            loop {
                table.hand_to(table.cwb().active_side());
                played.push(table.cwb().now());
                for _ in 0..8 {
                    let view = table.game.view(table.side);
                    let action = if player.one_in(2) { player.fight(view.desk()) } else { player.secret(table.cwb()) };
                    _ = table.game.play(table.side, &action.into(), &mut table.dice);
                }
                while let Some(roll) = owed_roll(table.cwb()) {
                    table.play(roll);
                }
                if table.game.view(table.side).is_last_player_turn() {
                    break;
                }
                table.play(Cwb::EndTurn);
            }
            let player_turns = if seating == Seating::OneSide { turns } else { 2 * turns };
            assert_eq!((played.len(), scenario.turns()), (player_turns, Some(turns)), "{file}");
            table.refuses(Cwb::EndTurn, cwb::Refusal::LastTurn);
            table.play(Cwb::EndGame);
            table.settle_the_score();
            assert!(!table.level().is_empty() && reopened(&table.game) == table.game);
            let chronicle = table.game.view(table.side).chronicle().unwrap();
            assert_eq!(chronicle.casualties(table.side).last(), Some(&table.cwb().sheets().tally().casualties));
        }
    }
}

#[test]
fn mcclellans_rules_at_gaines_mill_are_standing_modifiers() {
    let mut table = started(&built_in("gaines-mill-6-2"), Seating::OneSide, Side::B);
    table.play(table.corrected("McClellan", |profile| profile.rate(n(0))));
    let quote = table.cwb().quote(&table.draft("Porter", Method::Written, Kind::Simple, "10")).unwrap();
    assert_eq!((quote.turns.total(), quote.arrives), (2, at("16:00")));
    let points = |kind| {
        let attempt = table.attempt("Porter", Some(kind));
        table.cwb().initiative(&attempt).unwrap().points.total()
    };
    assert_eq!([points(Kind::Simple), points(Kind::Attack)], [3, 1]);
    assert_eq!(table.cwb().stoppage(table.command("Porter"), &[]).dice.total(), -2);
    assert!(
        table.command("Cooke's cavalry").has_initiative()
            && table.command("Cooke's cavalry").profile.level == Level::Unit
    );
}

#[test]
fn delayed_starting_orders_are_rolled_for_in_the_first_turn_and_f_ah_starts_at_strength_12() {
    for (file, side, leader, status) in [
        ("gaines-mill-6-5", Side::A, "Jackson", Status::Delay2),
        ("in-their-quiet-fields-5-5", Side::B, "Mansfield", Status::Delay1),
    ] {
        let table = started(&built_in(file), Seating::OneSide, side);
        let owed: Vec<_> = table.cwb().owed().iter().map(|it| (it.command.id, it.order.status())).collect();
        assert_eq!(owed, [(table.id(leader), status)]);
    }
    assert_eq!(started(&built_in("gaines-mill-6-4"), Seating::OneSide, Side::A).brigade("F-AH").strength(), 12);
}

#[test]
fn the_victory_tables_are_the_booklets() {
    let table_of = |file, side| {
        let briefing = built_in(file).briefing();
        let stakes = briefing.stakes(side).map(|(_, stake)| {
            let steps: Vec<_> = stake.steps.iter().map(|(least, points)| format!("{least}:{points}")).collect();
            let name = stake.name.split('\'').next().unwrap();
            stake.points.map_or(steps.join(" "), |points| format!("{name} {points}").trim().to_owned())
        });
        stakes.collect::<Vec<_>>().join(", ")
    };
    let levels = |file| built_in(file).briefing().levels().map(|(_, leads)| leads).collect::<Vec<_>>().join(", ");
    for file in ["gaines-mill-6-4", "gaines-mill-6-5"] {
        assert_eq!(
            table_of(file, Side::A),
            "37:3 56:5 74:10 93:15 111:20 130:25 148:35, Morell 4, McCall 4, Sykes 3, Slocum 2, Richardson 2, Farnsworth 1, Cooke 1, Starred hexes 2"
        );
        assert_eq!(levels(file), "14 or more, 4 to 13, −2 to 3, −7 to −3, −8 or less");
    }
    for file in ["gaines-mill-6-2", "gaines-mill-6-4", "gaines-mill-6-5"] {
        assert_eq!(
            table_of(file, Side::B),
            "46:3 70:5 93:10 116:15 140:20 163:25 186:35, AP Hill 4, Longstreet 4, DH Hill 3, Ewell 2, Winder 2, Whiting 1, Stuart 1, Starred hexes 2"
        );
    }
    assert_eq!(levels("gaines-mill-6-2"), "10 or more, 3 to 9, −2 to 2, −8 to −3, −9 or less");
    let antietam = "in-their-quiet-fields-5-5";
    assert_eq!(
        table_of(antietam, Side::A),
        "36:5 71:10 107:15 142:20 177:30 212:40 251:50, 2, McClellan 8, McClellan points 1"
    );
    assert_eq!(
        table_of(antietam, Side::B),
        "17:5 32:10 48:15 63:20 94:30 125:40 151:50, Lee 35, Jackson 15, Longstreet 10, Cornfield 3, West Woods 3, Dunker Church 4, Sunken Road 7, Lower Bridge 5, Sharpsburg 13, Blackford 5, Sheperdstown exit 5"
    );
    // The booklet counts from the Union's side.
    assert_eq!(levels(antietam), "22 or more, 8 to 21, −1 to 7, −15 to −2, −16 or less");
}

#[test]
fn at_mechanicsville_the_confederates_win_if_union_casualties_reach_three_quarters_of_their_own() {
    let mut table = started(&built_in("gaines-mill-6-1"), Seating::OneSide, Side::A);
    table.set_marks("A-AH", 8, 5);
    for (union, level) in [(5, "Union victory"), (6, "Confederate victory")] {
        table.play(table.figure("Union casualties", union));
        assert_eq!(table.level(), level);
    }
}

#[test]
fn in_the_cornfield_only_holding_both_places_wins() {
    let mut table = started(&built_in("in-their-quiet-fields-5-1"), Seating::Solo, Side::A);
    table.play(table.figure("Cornfield, held by the Union", 1));
    assert_eq!(table.level(), "Draw");
    table.play(table.figure("Dunker Church, held by the Union", 1));
    assert_eq!(table.level(), "Union victory");
}

#[test]
fn those_that_the_booklets_name_start_wrecked() {
    let wrecked = |file| {
        let table = started(&built_in(file), Seating::Solo, Side::A);
        let sheets = sides(&table).map(|view| view.sheets().clone());
        let brigades = sheets.iter().flat_map(|it| it.brigades()).filter(|(_, it)| it.is_wrecked());
        let divisions = sheets.iter().flat_map(|it| it.divisions()).filter(|it| it.is_wrecked());
        (
            Vec::from_iter(brigades.map(|(_, it)| it.label.to_string())),
            Vec::from_iter(divisions.map(|it| it.name.to_string())),
        )
    };
    for file in ["malvern-hill-7-1", "malvern-hill-7-2", "malvern-hill-7-5"] {
        assert_eq!(wrecked(file), (vec!["1-1-6".to_owned()], vec![]));
    }
    for file in ["malvern-hill-7-3", "malvern-hill-7-4"] {
        let (brigades, divisions) = wrecked(file);
        assert_eq!(
            (brigades.join(" "), divisions.join(" ")),
            ("A-L F-L Pr-L W-L 1-1-6".into(), "Longstreet's division".into())
        );
    }
    for file in ["in-their-quiet-fields-5-2", "in-their-quiet-fields-5-4"] {
        let mut divisions = wrecked(file).1;
        divisions.sort();
        assert_eq!(
            divisions.join(", ").replace("'s division", ""),
            "Doubleday, JR Jones, Ricketts, Sedgwick, Williams"
        );
    }
}

#[test]
fn the_valley_army_comes_the_turn_after_branch_has_rolled_ten_and_entered() {
    let mut table = started(&built_in("gaines-mill-6-3"), Seating::OneSide, Side::A);
    let valley = |table: &Table| table.cwb().coming(table.command("Jackson"));
    table.play(Cwb::RollToArrive(table.id("B-AH"), Roll::Entered(n(9))));
    (0..2).for_each(|_| table.play(Cwb::EndTurn));
    table.play(Cwb::RollToArrive(table.id("B-AH"), Roll::Entered(n(10))));
    table.play(Cwb::Arrive(table.id("B-AH")));
    assert_eq!(valley(&table), Some(Coming::Later));
    table.play(Cwb::EndTurn);
    assert_eq!((table.cwb().now(), valley(&table)), (at("11:30"), Some(Coming::Now)));
}

#[test]
fn an_arrival_still_waits_for_a_command_that_has_been_renamed() {
    let mut table = started(&built_in("gaines-mill-6-3"), Seating::OneSide, Side::A);
    let (command, mut profile) = (table.id("B-AH"), table.command("B-AH").profile.clone());
    profile.name = typed("Branch's brigade");
    table.play(Cwb::CorrectCommand { command, profile });
    let valley = table.cwb().awaited_with(table.command("Jackson")).unwrap();
    assert_eq!(table.cwb().comes_after(valley).map(|first| first.id), Some(command));
}

#[test]
fn jackson_is_a_four_on_the_second_day_on_a_five_or_six() {
    for (die, rating) in [(4, 0), (5, 4)] {
        let mut table = started(&built_in("malvern-hill-7-5"), Seating::OneSide, Side::A);
        assert!(table.cwb().rerating_owed().is_none());
        table.play(Cwb::CorrectClock { time: typed("4:00, day 2"), side: Side::A });
        table.refuses(Cwb::EndTurn, cwb::Refusal::RatingRollOwed(typed("Jackson")));
        table.play(Cwb::RollRating(Roll::Entered(n(die))));
        assert_eq!(table.command("Jackson").profile.rating(), Some(n(rating)));
        assert!(table.cwb().rerating_owed().is_none() && reopened(&table.game) == table.game);
    }
}
