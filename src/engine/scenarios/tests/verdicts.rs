//! Each level of victory at both of its edges, and what a file's conditions must be like.

use crate::engine::{
    Side,
    cwb::victory::{Claim, Score},
    game::Seating,
    scenarios::{Capture, Players, Scenario},
    testing::{scenario_support::*, support::*},
};
use serde_json::{Value, json};

/// `figures` are by key or by name, and the rest are 0.
fn score(scenario: &Scenario, figures: &[(&str, i32)]) -> Score {
    let briefing = scenario.briefing();
    let claims = [Side::A, Side::B].into_iter().flat_map(|side| briefing.stakes(side)).map(|(id, stake)| {
        let given = figures.iter().find(|(name, _)| *stake.key == **name || id.title() == *name);
        Claim { figure: Some(given.map_or(0, |it| it.1)), id, stake: stake.clone(), gap: None, is_entered: true }
    });
    Score::of_claims(claims.collect())
}

fn level(scenario: &Scenario, figures: &[(&str, i32)]) -> String {
    score(scenario, figures).level(&scenario.briefing()).unwrap().replace(" victory", "")
}

#[test]
fn at_glendale_the_first_line_that_fits_is_taken() {
    for scenario in ["malvern-hill-7-1", "malvern-hill-7-2"].map(built_in) {
        let level = |road, c, u, wrecked: i32| {
            level(
                &scenario,
                &[("road", road), ("C", c), ("U", u), ("Longstreet", wrecked.min(1)), ("AP Hill", wrecked / 2)],
            )
        };
        assert_eq!(level(1, 30, 0, 2), "Confederate major");
        assert_eq!([level(0, 10, 11, 2), level(0, 0, 1, 0)], ["Confederate minor"; 2]);
        assert_eq!([level(0, 10, 10, 2), level(0, 14, 10, 2), level(0, 0, 0, 0)], ["Draw"; 3]);
        assert_eq!([level(0, 15, 10, 1), level(0, 1, 0, 0)], ["Union minor"; 2]);
        assert_eq!(level(0, 15, 10, 2), "Union major");
    }
}

#[test]
fn at_malvern_hill_the_union_needs_losses_of_two_to_one_for_a_major_victory() {
    let scenario = built_in("malvern-hill-7-3");
    let level =
        |hexes: i32, c, u| level(&scenario, &[("I52.10", hexes.min(1)), ("I52.11", hexes / 2), ("C", c), ("U", u)]);
    assert_eq!(
        [level(2, 20, 1), level(1, 20, 10), level(1, 19, 10), level(0, 0, 0)],
        ["Confederate minor", "Union major", "Union minor", "Union minor"]
    );
}

#[test]
fn july_first_counts_its_three_tests() {
    let scenario = built_in("malvern-hill-7-4");
    // For each count of hexes: with neither of Losses and Wrecks, with one, and with both.
    let levels = [
        ["Union major", "Union minor", "Draw"],
        ["Union major", "Union minor", "Draw"],
        ["Union major", "Confederate minor", "Confederate minor"],
        ["Union minor", "Confederate minor", "Confederate major"],
    ];
    for (held, levels) in levels.into_iter().enumerate() {
        for (losses, wrecks) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let mut figures =
                vec![("C", 10), ("U", 9 + losses), ("Confederate wrecks", 5), ("Union wrecks", 4 + wrecks)];
            figures.extend(["I52.10", "I52.11", "I53.16"].into_iter().take(held).map(|hex| (hex, 1)));
            assert_eq!(level(&scenario, &figures), levels[(losses + wrecks) as usize], "{figures:?}");
        }
    }
}

#[test]
fn at_the_sunken_road_and_the_bridge_only_all_the_ground_wins() {
    let (lane, bridge) = (built_in("in-their-quiet-fields-5-2"), built_in("in-their-quiet-fields-5-3"));
    assert_eq!([&[("C", 1)], &[("U", 0)], &[("U", 1)]].map(|it| level(&lane, it)), ["Confederate", "Draw", "Union"]);
    let held = |keys: [&str; 3]| level(&bridge, &keys.map(|key| (key, 1)));
    assert_eq!(
        [["C1", "C2", "C3"], ["C1", "C2", "U3"], ["C1", "U2", "U3"], ["U1", "U2", "U3"]].map(held),
        ["Confederate", "Draw", "Draw", "Union"]
    );
}

#[test]
fn the_levels_by_points_are_the_booklets() {
    let levels = |file| built_in(file).briefing().levels().map(|(_, leads)| leads).collect::<Vec<_>>().join(", ");
    assert_eq!(levels("malvern-hill-7-5"), "8 or more, 3 to 7, −2 to 2, −8 to −3, −9 or less");
    for (file, model) in [
        ("gaines-mill-6-3", "gaines-mill-6-2"),
        ("gaines-mill-6-6", "gaines-mill-6-4"),
        ("gaines-mill-6-7", "gaines-mill-6-4"),
    ] {
        assert_eq!(
            (levels(file), built_in(file).briefing().stakes),
            (levels(model), built_in(model).briefing().stakes)
        );
    }
    assert_eq!(levels("in-their-quiet-fields-5-4"), levels("in-their-quiet-fields-5-5"));
}

#[test]
fn earlier_losses_score_in_the_long_games_and_not_since_the_start() {
    let totals = |file| {
        let table = started(&built_in(file), Seating::Solo, Side::A);
        [Side::A, Side::B].map(|side| table.game.view(Side::A).score().total(side).unwrap())
    };
    assert_eq!([totals("malvern-hill-7-5"), totals("in-their-quiet-fields-5-4")], [[5, 5], [5 + 4 + 24, 10]]);
    for number in 1..=4 {
        let mut table = started(&built_in(&format!("malvern-hill-7-{number}")), Seating::Solo, Side::A);
        let since = |table: &Table| {
            ["Confederate", "Union"].map(|side| table.claim(&format!("{side} casualties since the start")).figure)
        };
        assert_eq!(since(&table), [Some(0); 2]);
        table.set_marks("R-Hu", 3, 4);
        assert_eq!(since(&table), [Some(3), Some(0)]);
    }
}

#[test]
fn the_total_of_the_halved_ground_is_rounded_down() {
    let scenario = built_in("malvern-hill-7-5");
    let total = |hexes: &[&str]| {
        let titles = Vec::from_iter(hexes.iter().map(|hex| format!("{hex}, held by the Confederate")));
        score(&scenario, &Vec::from_iter(titles.iter().map(|title| (&**title, 1)))).total(Side::A).unwrap()
    };
    assert_eq!([total(&["I46.02"]), total(&["I5.30"]), total(&["I5.30", "I31.27"])], [0, 2, 4]);
}

#[test]
fn a_test_says_why_and_keeps_the_opponents_figure_secret() {
    let table = started(&built_in("malvern-hill-7-2"), Seating::Shared, Side::A);
    let ratio = table.game.view(Side::A).score().findings(table.cwb().briefing()).remove(3);
    assert_eq!(
        (ratio.holds, &*ratio.why),
        (
            None,
            "Confederate casualties since the start (0) must be at least 1.5 × Union casualties since the start (?)"
        )
    );
}

fn with(conditions: &Value) -> Result<Scenario, String> {
    let file = json!({
        "format": "adjutant-scenario", "version": 2, "name": "The hill", "start": "9:00",
        "confederate": {"scores": [{"for": "ground", "name": "Hill", "key": "hill"}, {"for": "casualties", "points": 1}]},
        "levels": [[5, "Major"], [1, "Minor"], [0, "Draw"], [null, "Lost"]],
        "conditions": conditions,
    });
    let scenario = Scenario::read(file.to_string().as_bytes()).map_err(|mistake| mistake.to_string())?;
    scenario.start(typed("hill"), &Players::new(Seating::Solo, Side::A)).map_err(|all| all[0].to_string())?;
    Ok(scenario)
}

#[test]
fn ground_shifts_the_level_as_far_as_the_last() {
    let tests = json!([["Held", "hill = 1"], ["Not held", "hill < 1"]]);
    let scenario = with(&json!({"tests": tests, "shifts": [["Held", 2], ["Not held", -1]]})).unwrap();
    let level = |hill, casualties| level(&scenario, &[("hill", hill), ("Union casualties", casualties)]);
    assert_eq!([level(1, 0), level(1, 1), level(0, 5), level(0, 0)], ["Major", "Major", "Minor", "Lost"]);
    assert_eq!(Scenario::read(scenario.to_json().as_bytes()), Ok(scenario));
}

#[test]
fn a_mistake_in_the_conditions_is_named() {
    for (conditions, cause) in [
        (json!({"tests": [["A", "hil > 0"]]}), "“hil” is neither the key of a score nor an earlier test."),
        (json!({"tests": [["A", "A > 0"]]}), "“A” is neither the key of a score nor an earlier test."),
        (json!({"tests": [["hill", "lead > -2"]]}), "The key “hill” stands for something else already."),
        (json!({"verdicts": [["Won", ["A"]]]}), "There is no test “A”."),
        (json!({"tests": [["A", "hill"]]}), "A test needs one of >=, <=, >, < and ="),
        (json!({"tests": [["A", "hill > 1.234"]]}), "“1.234” is not a number below 10,000 with at most two decimals."),
        (json!({"tests": [["A", "hill + > 1"]]}), "Each side of a test is up to 20 terms"),
    ] {
        let mistake = with(&conditions).unwrap_err();
        assert!(mistake.contains(cause), "{mistake}");
    }
}

#[test]
fn the_frozen_file_with_conditions_is_read_and_saved_whole() {
    let scenario = Scenario::read(include_bytes!("../../../../tests/scenarios/v2-conditions.json")).unwrap();
    let table = started(&scenario, Seating::Solo, Side::A);
    let capture = Capture { last_turn: Some(at("12:00")), ..Capture::named(typed("The ridge")) };
    let saved = Scenario::of(table.game.held(), &capture).unwrap();
    assert_eq!((saved.briefing(), saved.options()), (scenario.briefing(), scenario.options()));
    assert!(saved.to_json().contains("rating_roll") && saved.to_json().contains("arrival_after"));
    assert_eq!(level(&scenario, &[("ridge", 1), ("wrecks", 2), ("C", 5)]), "Confederate");
    assert_eq!(level(&scenario, &[("ridge", 1), ("wrecks", 2), ("C", 6)]), "Union");
}
