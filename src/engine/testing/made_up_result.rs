//! The made-up result of [`MadeUp::mountain`], laid out as the publisher's are.

use super::made_up::{MadeUp, PRIVATE, tables};
use crate::engine::{
    Bounded, Keyword,
    austerlitz::{Ground, Outcome, Replay},
};

/// The text that the browser tests and the benchmark import.
pub const RESULT: &str = include_str!("../../../tests/printouts/result.txt");

struct Entry {
    number: i32,
    x: i32,
    y: i32,
    state: char,
    men: i32,
    tail: String,
}

fn numeral(number: i32) -> String {
    if number < 100 { format!("{number:>2}") } else { format!("a{}", number - 100) }
}

/// Each army marches a row forward in every other round, for nine rows. A's 13 flees in rounds 20 and 21, and its
/// 25 has no men in round 22.
fn entries(side: usize, round: i32) -> Vec<Entry> {
    let entry = |number: i32| {
        let (row, marched) = ((number - 1) / 25, (round / 2).min(9));
        let tail = match (round, side, number) {
            (0, ..) => format!("{:>3}.{}", 5 + number % 7, number % 10),
            (18.., 0, ..=25) => format!("-{}  .", numeral(number)),
            (18.., 1, 1) => "  7=10".to_owned(),
            (18.., 1, 2) => "-$$> 8".to_owned(),
            _ => "  .  .".to_owned(),
        };
        let state = match (round, side, number) {
            (0, ..) => '*',
            (20 | 21, 0, 13) => 'f',
            (_, _, 76..) => ' ',
            _ => 'l',
        };
        let men = if (side, number, round) == (0, 25, 22) { 0 } else { 3200 - 100 * round };
        Entry { number, x: 11 + (number - 1) % 25, y: [9 - row + marched, 32 + row - marched][side], state, men, tail }
    };
    (1..=[80, 100][side]).filter(|number| (side, *number) != (0, 25) || round <= 22).map(entry).collect()
}

impl MadeUp {
    pub fn result(&self) -> String {
        let [a, b] = &self.armies;
        let mut text = format!("{}{PRIVATE}-NAME\n", self.page(1));
        for round in 0..=25 {
            let frame = if round == 0 {
                "Initial Deployment".to_owned()
            } else {
                format!("Round: {round}    Morale level:  G: {}%  M: {}%", 2 * round, round / 2)
            };
            text += &format!("{}Simulated battle No. {}    {frame}\n", self.page(2 + round), self.number);
            let listed = [entries(0, round), entries(1, round)];
            for (y, row) in (1..).zip(self.ground.chunks(45)) {
                let sign = |(x, ground): (i32, &Ground)| match listed.iter().flatten().find(|it| (it.x, it.y) == (x, y))
                {
                    Some(there) => numeral(there.number),
                    None if (x, y) == (40, 6) && (5..10).contains(&round) => "ii".to_owned(),
                    None => [".", "W", "b", "#", "*", "$", "/", "i"][ground.terrain.index()].repeat(2),
                };
                text += &format!("{y:>2} > {} < {y:>2}\n", Vec::from_iter((1..).zip(row).map(sign)).join(" "));
            }
            for (army, listed) in [a, b].into_iter().zip(&listed) {
                let entry = |Entry { number, x, y, state, men, tail }: &Entry| {
                    format!(
                        "{} {x:>2}/{y:>2} {} 33 {state}{men:>5}{tail}",
                        numeral(*number),
                        army.groups[*number as usize - 1].0.code
                    )
                };
                text += &format!("Federations of {}\n", army.nation);
                text.extend(listed.chunks(5).map(|five| Vec::from_iter(five.iter().map(entry)).join("     ") + "\n"));
            }
        }
        text += &format!("{}Simulated battle No. {}\nWinner of the battle: {}\n", self.page(28), self.number, b.nation);
        for (army, gain) in [(a, 0), (b, 3)] {
            let commander = army.commander.as_ref().unwrap();
            text += &format!(
                "{}   {}   {}   (Command Capability of {}\n",
                army.nation,
                army.rank,
                commander.name,
                commander.comc.get() + gain
            );
        }
        text + &format!(
            "Battalion Federations of {}   (Losses: 61200)\n  1  Ln   590  9   588  8\nBattalion Federations of {}   (Losses: 9000)\n{PRIVATE}-STREET\n",
            a.nation, b.nation
        )
    }
}

pub fn only_result(text: &str) -> Outcome {
    let mut results = Outcome::read_all(text, &tables());
    assert_eq!(results.len(), 1);
    results.remove(0).unwrap()
}

/// Three frames of three federations a side.
pub fn short_replay() -> Replay {
    static SHORT: std::sync::LazyLock<Replay> = std::sync::LazyLock::new(|| {
        let mut replay = only_result(RESULT).replay;
        replay.frames = [0, 5, 18].map(|round| replay.frames[round].clone()).to_vec();
        replay.frames.iter_mut().flat_map(|frame| &mut frame.listed).for_each(|listed| listed.truncate(3));
        replay.armies.iter_mut().for_each(|army| army.federations.truncate(3));
        replay
    });
    SHORT.clone()
}
