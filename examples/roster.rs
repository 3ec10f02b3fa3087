//! Prints a roster of leaders, brigades or federations as the engine reads it, and on standard error the
//! columns that it passed over.
//!
//! `cargo run --no-default-features --example roster -- FILE`

use adjutant::engine::rosters::Roster;
use std::{env, fs, process::ExitCode};

fn main() -> ExitCode {
    let Some(path) = env::args_os().nth(1) else {
        eprintln!("Usage: roster FILE");
        return ExitCode::from(2);
    };
    match fs::read(&path).map(|file| Roster::read(&file)) {
        Ok(Ok(roster)) => {
            roster.to_csv().lines().for_each(|line| println!("{line}"));
            roster.passed_over().iter().for_each(|column| eprintln!("Passed over: {column}"));
            return ExitCode::SUCCESS;
        }
        Ok(Err(problems)) => problems.iter().for_each(|problem| eprintln!("{problem}")),
        Err(error) => eprintln!("{}: {error}", path.display()),
    }
    ExitCode::FAILURE
}
