//! Mangled reports, results and plans. `scripts/soak` runs many more, each time with another seed.

use crate::engine::{
    Side,
    austerlitz::{Outcome, Pathfinder, Report, Troops, TypedPlan},
    game::{self, Game},
    imports::FileKind,
    rosters::{Preview, TurnSheet},
    testing::{made_up::*, made_up_result::RESULT, random_player::Player, support::*},
};

const SCRAPS: &[&str] = &[
    "\n",
    " ",
    "|",
    "/",
    ">",
    "<",
    "-",
    "0",
    "9",
    "99999999999",
    ",",
    "(",
    "í",
    "٣",
    "\u{feff}",
    "ii",
    "Page B 5",
    "Simulated battle No. 12",
    "The Battle field",
    "Battalion Groups of Morocco",
    "has a large fortress",
    "Fe Type",
    "Federations of",
    "Round: 3 Morale level: G: 1% M: 2%",
    "a9 45/40",
    "\t",
    "(Command Capability of 3)",
    "Strategic points A:",
    "Commander in federation:",
    "\n7 | 7 | 0/0 | 999\n",
];

/// The seeds of the cases to run.
fn seeds() -> std::ops::Range<u64> {
    let setting = |name: &str| std::env::var(name).ok().map(|value| value.parse::<u64>().unwrap());
    let first = setting("FUZZ_SEED").unwrap_or(0);
    first..first + setting("FUZZ_CASES").unwrap_or(300)
}

fn mangled(file: &[u8], seed: u64) -> Vec<u8> {
    let (mut player, mut file) = (Player::seeded(seed), file.to_vec());
    for _ in 0..=player.below(4) {
        let start = player.below(file.len() + 1);
        let longest = [2, 20, 400, 8000][player.below(4)];
        let end = file.len().min(start + player.below(longest));
        let new = match player.below(4) {
            0 => Vec::new(),
            1 => vec![player.below(256) as u8],
            2 => file[start..end].repeat(2),
            _ => SCRAPS[player.below(SCRAPS.len())].into(),
        };
        file.splice(start..end, new);
    }
    file
}

#[test]
fn a_mangled_report_is_refused_or_makes_a_whole_battle_and_tells_nothing_private() {
    let mut made = 0;
    for seed in seeds() {
        let Ok((_, text)) = FileKind::of(&mangled(REPORT, seed)) else { continue };
        let read = Report::read(&text);
        assert!(!format!("{read:?}").contains(PRIVATE), "seed {seed}");
        for printout in read.into_iter().flat_map(|report| report.0).flatten() {
            let actions = printout.actions(&tables(), |_| Some(Troops::Infantry)).unwrap();
            let game = Game::of_printout(typed("fuzzed"), &printout, Side::A, actions).unwrap();
            assert!(printout.ground.len() == 1800 && reopened(&game) == game, "seed {seed}");
            made += 1;
        }
    }
    assert!(made > 0);
}

#[test]
fn a_mangled_plan_is_refused_or_can_be_imported_as_previewed() {
    let (start, mut taken) = (imported(&only_printout(&MadeUp::mountain().printout()), Side::A), 0);
    let plan = TypedPlan::read(PLAN).unwrap().plan;
    let plans = [PLAN.to_owned(), PLAN.replace('|', "/").replace('\t', " "), plan.to_csv(), plan.to_cells()];
    let pathfinder = Pathfinder::new(start.battle().field());
    for seed in seeds() {
        let file = mangled(plans[seed as usize % plans.len()].as_bytes(), seed);
        let Ok(preview) = Preview::of(&file, start.game.view(Side::A), Side::A) else { continue };
        let mut table = start.clone();
        let played = table.game.play(Side::A, &preview.action, &mut table.dice);
        assert!(matches!(played, Ok(()) | Err(game::Refusal::NoChange)), "seed {seed}: {played:?}");
        assert!(table.army().federations.len() == preview.lines.len() && reopened(&table.game) == table.game);
        let staging = table.battle().staging(Side::A);
        assert!(staging.findings(table.battle(), &pathfinder).iter().all(|it| !it.concern.to_string().is_empty()));
        assert_eq!(TurnSheet::read(&staging.plan.to_csv()).unwrap().typed.plan, staging.plan, "seed {seed}");
        taken += 1;
    }
    assert!(taken > 0);
}

#[test]
fn a_mangled_result_is_refused_or_can_be_replayed_and_tells_nothing_private() {
    let (mut made, tables) = (0, tables());
    // A result is twenty times as long as a printout.
    for seed in seeds().step_by(5) {
        let read = Outcome::read_all(&String::from_utf8_lossy(&mangled(RESULT.as_bytes(), seed)), &tables);
        assert!(!format!("{read:?}").contains(PRIVATE), "seed {seed}");
        for Outcome { replay, .. } in read.into_iter().flatten() {
            assert_eq!(replay.frames.len(), 26, "seed {seed}");
            let game = Game::of_result(typed("fuzzed"), replay.into(), Side::A).unwrap();
            assert!(reopened(&game) == game, "seed {seed}");
            made += 1;
        }
    }
    assert!(made > 0);
}
