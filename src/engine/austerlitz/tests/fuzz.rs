//! Mangled reports and plans. `scripts/soak` runs many more, each time with another seed.

use crate::engine::{
    Side,
    austerlitz::{Report, Troops},
    game::{
        Game, {self},
    },
    imports::FileKind,
    rosters::Preview,
    testing::{made_up::*, random_player::Player, support::*},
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
    let plans = [PLAN.to_owned(), PLAN.replace('|', "/").replace('\t', " ")];
    for seed in seeds() {
        let file = mangled(plans[seed as usize % 2].as_bytes(), seed);
        let Ok(preview) = Preview::of(&file, start.game.view(Side::A), Side::A) else { continue };
        let mut table = start.clone();
        let played = table.game.play(Side::A, &preview.action, &mut table.dice);
        assert!(matches!(played, Ok(()) | Err(game::Refusal::NoChange)), "seed {seed}: {played:?}");
        assert!(table.army().federations.len() == preview.lines.len() && reopened(&table.game) == table.game);
        taken += 1;
    }
    assert!(taken > 0);
}
