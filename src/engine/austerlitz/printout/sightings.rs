//! The two patterns of figures in a result: a row of a frame's map, and a federation's entry.

use super::{tables::COLUMNS, words::Words};
use crate::engine::{
    Bounded, Name,
    austerlitz::{Cell, Deed, Ef, FederationNumber, Men, Sighting, Terrain},
    input::digits,
};

/// The men, two signs and two targets may each stand apart.
const LONGEST_TAIL: usize = 5;

pub(super) struct Entry {
    pub sighting: Sighting,
    pub code: Name,
    /// Only the deployment has it.
    pub ef: Option<Ef>,
}

/// From 100 on, a letter stands for the tens: `a2` is 102.
fn federation(word: &str) -> Option<FederationNumber> {
    let number = match *word.as_bytes() {
        [tens @ b'a'..=b'z', unit @ b'0'..=b'9'] => 100 + 10 * i32::from(tens - b'a') + i32::from(unit - b'0'),
        _ => digits(word)?,
    };
    FederationNumber::new(number).ok()
}

impl Words<'_> {
    /// `12 > .. WW 70 … < 12`, with the terrain of each cell that shows it.
    pub(super) fn take_frame_row(&mut self) -> Option<Vec<(Cell, Terrain)>> {
        self.attempt(|words| {
            let y = digits(words.take()?.text.trim_start_matches('_'))?;
            words.take_phrase(&[">"])?;
            let end = words.0.iter().take(2 * COLUMNS + 1).position(|word| word.text == "<")?;
            let signs = words
                .0
                .split_off(..end)?
                .iter()
                .map(|word| word.text.trim_matches('_'))
                .filter(|sign| !sign.is_empty());
            let terrain = |sign| match sign {
                "WW" => Some(Terrain::Wood),
                "bb" => Some(Terrain::Bushes),
                "##" => Some(Terrain::Village),
                "**" => Some(Terrain::River),
                "$$" => Some(Terrain::Wall),
                "//" => Some(Terrain::Pontoon),
                "ii" => Some(Terrain::Entrenchment),
                _ => None,
            };
            let cells = (1..).zip(signs.clone()).filter_map(|(x, sign)| Some((Cell::new(x, y), terrain(sign)?)));
            (signs.count() == COLUMNS).then(|| cells.collect())
        })
    }

    /// Whether an entry begins here, be it whole or not.
    pub(super) fn begins_entry(mut self) -> bool {
        self.take().and_then(|word| federation(word.text)).is_some()
            && self.take().and_then(|word| digits(word.text.split_once('/')?.0)).is_some()
    }

    /// `15 25/ 9 GR 33 * 3200  7.0` in the deployment, and `20 30/ 9 GR 33 f 2967-20=16` in a round.
    pub(super) fn take_entry(&mut self, is_deployment: bool) -> Option<Entry> {
        self.attempt(|words| {
            let number = federation(words.take()?.text)?;
            let (x, y) = words.take()?.text.split_once('/')?;
            let cell = Cell::new(digits(x)?, if y.is_empty() { words.take_number() } else { digits(y) }?);
            let code = words
                .take_if(|word| word.text.chars().count() == 2 && word.text.chars().all(char::is_alphabetic))?
                .text
                .parse()
                .ok()?;
            words.take_number()?;
            let state = words.take_if(|word| word.text.len() == 1 && digits(word.text).is_none());
            let (men, deeds, ef) = match is_deployment {
                true => (
                    Men::new(words.take_number()?).ok()?,
                    [None; 2],
                    Some(words.take_if(|word| word.text.contains(['.', ',']))?.text.parse().ok()?),
                ),
                false => words.take_tail().map(|(men, deeds)| (men, deeds, None))?,
            };
            let is_fleeing = state.is_some_and(|state| state.text.eq_ignore_ascii_case("f"));
            Some(Entry { sighting: Sighting { number, cell, men, is_fleeing, deeds }, code, ef })
        })
    }

    fn take_tail(&mut self) -> Option<(Men, [Option<Deed>; 2])> {
        let mut tail = String::new();
        (0..LONGEST_TAIL).map_while(|_| self.take()).find_map(|word| {
            tail = format!("{tail} {}", word.text.replace(['–', '−'], "-"));
            let (men, rest) = split_figure(tail.trim_start());
            let (first, rest) = deed(rest)?;
            let (second, rest) = deed(rest)?;
            rest.is_empty().then_some((Men::new(digits(men)?).ok()?, [first, second]))
        })
    }
}

fn split_figure(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_ascii_alphanumeric()).unwrap_or(text.len()))
}

/// One field of a tail, and what follows it. Ruling: any sign but that of fire is hand-to-hand.
fn deed(text: &str) -> Option<(Option<Deed>, &str)> {
    let text = text.trim_start();
    let target = text.strip_prefix(['-', '=', '>']).unwrap_or(text).trim_start();
    let deed = if text.starts_with('-') { Deed::Fire } else { Deed::HandToHand };
    Some(match (target.strip_prefix('.'), target.strip_prefix("$$"), split_figure(target)) {
        (Some(rest), ..) => (None, rest),
        (_, Some(rest), _) => (Some(deed(None)), rest),
        (.., (enemy, rest)) => (Some(deed(Some(federation(enemy)?))), rest),
    })
}
