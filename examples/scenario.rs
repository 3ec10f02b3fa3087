//! Checks a scenario file, and prints it as the engine reads it.
//!
//! `cargo run --no-default-features --example scenario -- FILE`

use adjutant::engine::{
    Side,
    game::Seating,
    scenarios::{Mistake, Players, Scenario},
};
use std::{env, fs, process::ExitCode};

fn checked(file: &[u8]) -> Result<Scenario, Vec<Mistake>> {
    let scenario = Scenario::read(file).map_err(|mistake| vec![mistake])?;
    scenario.start(0.into(), &Players::new(Seating::Solo, Side::A))?;
    Ok(scenario)
}

fn main() -> ExitCode {
    let Some(path) = env::args_os().nth(1) else {
        eprintln!("Usage: scenario FILE");
        return ExitCode::from(2);
    };
    match fs::read(&path).map(|file| checked(&file)) {
        Ok(Ok(scenario)) => {
            print!("{}", scenario.to_json());
            return ExitCode::SUCCESS;
        }
        Ok(Err(mistakes)) => mistakes.iter().for_each(|mistake| eprintln!("{mistake}")),
        Err(error) => eprintln!("{}: {error}", path.display()),
    }
    ExitCode::FAILURE
}
