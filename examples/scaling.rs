//! Times importing, and undoing, rosters of 30 and of 300 divisions, and says how large a long campaign is.
//!
//! `cargo run --release --no-default-features --example scaling`

use adjutant::engine::{
    Dice, Side,
    cwb::{self, combat::*},
    game::{Action, Game, Rules, Seating, Setup},
    rosters::Preview,
    save,
};
use std::{
    error::Error,
    time::{Duration, Instant},
};

type Fallible<T> = Result<T, Box<dyn Error>>;

const REPEATS: usize = 15;
const TURNS: usize = 300;
const FIRES_A_TURN: usize = 60;

/// A solo game whose Confederate has this many divisions, each of one brigade.
fn mustered(divisions: usize) -> Fallible<Game> {
    let mut game = Game::new("scaling".parse()?, Setup::new(Rules::Cwb, Seating::Solo))?;
    let leaders = (0..divisions).map(|number| format!("\nDivision {number},division,Leader {number},2,1"));
    let brigades = (0..divisions).map(|number| format!("\n{number}-A,Division {number},B,30,12"));
    let leaders = format!("command,level,leader,rating,wrecked_at{}", String::from_iter(leaders));
    for file in [leaders, format!("brigade,parent,morale,boxes,wrecked_at{}", String::from_iter(brigades))] {
        let preview = Preview::of(file.as_bytes(), game.held(), Side::A).map_err(|problems| problems[0].to_string())?;
        game.play(Side::A, &preview.action, &mut Dice::seeded(0))?;
    }
    Ok(game)
}

fn median(mut work: impl FnMut() -> Fallible<()>) -> Fallible<Duration> {
    let mut times = Vec::new();
    for _ in 0..REPEATS {
        let start = Instant::now();
        work()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[REPEATS / 2])
}

fn import_and_undo(divisions: usize) -> Fallible<[Duration; 2]> {
    let (mut game, mut dice) = (mustered(divisions)?, Dice::seeded(0));
    game.play(Side::A, &cwb::Action::EndTurn.into(), &mut dice)?;
    let undo = || Ok(game.propose(Side::A, &Action::Undo, &mut dice).map(drop)?);
    Ok([median(|| mustered(divisions).map(drop))?, median(undo)?])
}

/// The bytes of its backup. Each fire is a battery's at a brigade, and the sheet is cleared every other turn.
fn campaign() -> Fallible<usize> {
    let (mut game, mut dice) = (mustered(30)?, Dice::seeded(0));
    let rows: Vec<_> = game
        .held()
        .cwb()
        .into_iter()
        .flat_map(|cwb| cwb.sheets().brigades())
        .map(|(id, it)| (id, it.clone()))
        .collect();
    let mut volley = Volley::default();
    volley.firers.push(Firer::new(Weapons::Guns("5".parse()?), "1".parse()?));
    for turn in 0..TURNS {
        for (id, _) in rows.iter().cycle().take(FIRES_A_TURN) {
            let fire = Fight::Fire(Fire::new(volley.clone(), Stack::of(Side::A, Unit::OnSheet(*id))));
            game.play(Side::B, &cwb::Action::Fight(Box::new(fire), Throws::default()).into(), &mut dice)?;
        }
        for (id, fresh) in rows.iter().filter(|_| turn % 2 == 1) {
            _ = game.play(Side::A, &cwb::Action::CorrectBrigade(*id, fresh.clone()).into(), &mut dice);
        }
        for side in [Side::A, Side::B] {
            game.play(side, &cwb::Action::EndTurn.into(), &mut dice)?;
        }
    }
    Ok(save::write_backup(&[game.records()]).len())
}

fn main() -> Fallible<()> {
    let [small, large] = [import_and_undo(30)?, import_and_undo(300)?];
    for (what, (small, large)) in ["Import", "Undo"].into_iter().zip(small.into_iter().zip(large)) {
        let ratio = large.div_duration_f64(small);
        println!("{what}, 300 divisions against 30: {ratio:.1}× ({large:.1?}, {small:.1?}); target 12×");
    }
    println!("{TURNS} turns of {FIRES_A_TURN} fires: {:.1} MB", campaign()? as f64 / 1e6);
    Ok(())
}
