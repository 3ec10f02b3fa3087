//! Prints a roster of leaders, brigades or federations, or an Austerlitz plan, as the engine reads it, and on
//! standard error the columns and rows that it passed over.
//!
//! `cargo run --no-default-features --example roster -- FILE`

use adjutant::engine::rosters::Roster;
use std::{env, fs, process::ExitCode};

fn main() -> ExitCode {
    let Some(path) = env::args_os().nth(1) else {
        eprintln!("Usage: roster FILE");
        return ExitCode::from(2);
    };
    match fs::read(&path).map(|file| Roster::read(&file).map(|roster| (roster, Roster::rows_passed_over(&file)))) {
        Ok(Ok((roster, rows))) => {
            roster.to_csv().lines().for_each(|line| println!("{line}"));
            roster.passed_over().iter().chain(&rows).for_each(|part| eprintln!("Passed over: {part}"));
            return ExitCode::SUCCESS;
        }
        Ok(Err(problems)) => problems.iter().for_each(|problem| eprintln!("{problem}")),
        Err(error) => eprintln!("{}: {error}", path.display()),
    }
    ExitCode::FAILURE
}
