//! The two patterns of figures in a printout: a row of the map, and a group.

use super::{PrintedGroup, words::Words};
use crate::engine::{
    Bounded,
    austerlitz::{Altitude, Battalions, Ground, Men, Terrain},
    input::digits,
};

pub(super) const COLUMNS: usize = 45;
pub(super) const ROWS: i32 = 40;

/// A cell of the map, and whether its sign and altitude were both understood.
pub(super) type Reading = (Ground, bool);

impl Words<'_> {
    /// `12 > .3 W2 … < 12`, with as many cells as can be read.
    pub(super) fn take_row(&mut self) -> Option<(i32, Vec<Reading>)> {
        self.attempt(|words| {
            let line = words.peek()?.line;
            let row = words.take_number()?;
            words.take_if(|word| word.text == ">" && word.line == line)?;
            // A row that a narrow page has broken goes on to its closing arrow.
            let reach = words.0.iter().take(COLUMNS + 1).position(|word| matches!(word.text, "<" | ">"));
            let closed = reach.filter(|end| words.0[*end].text == "<");
            let length = closed.unwrap_or_else(|| words.0.iter().take_while(|word| word.line == line).count());
            let cells = words.0.split_off(..length)?.iter().flat_map(|word| word.text.split_inclusive(is_digit));
            let cells = cells.take_while(|cell| *cell != "<").map_while(read_cell).collect();
            words.attempt(|words| words.take_phrase(&["<", &row.to_string()]));
            Some((row, cells))
        })
    }

    /// `74  La  6 796  6 796  6 796  - ---  6,0`
    pub(super) fn take_group(&mut self) -> Option<PrintedGroup> {
        self.attempt(|words| {
            let number = Bounded::new(words.take_number()?).ok()?;
            let code = words.take_if(|word| is_code(word.text))?.text.parse().ok()?;
            let battalions: Vec<_> = (0..4).map(|_| words.take_battalion()).collect::<Option<_>>()?;
            let ef = words.take_if(|word| word.text.contains([',', '.']) && word.text.ends_with(is_digit))?;
            Some(PrintedGroup {
                number,
                code,
                ef: ef.text.parse().ok()?,
                men: Men::new(battalions.iter().flatten().map(|men| men.get()).sum()).ok()?,
                battalions: Battalions::new(battalions.iter().flatten().count() as i32).ok()?,
            })
        })
    }

    /// Whether a group begins here, be it whole or not. `next` is the number that its table has come to.
    pub(super) fn begins_group(mut self, next: i32) -> bool {
        let Some(number) = self.take_number() else { return false };
        let has_code = self.take_if(|word| is_code(word.text)).is_some();
        let is_last = self.0.len() <= 1;
        (has_code && (self.take_number().is_some() || is_last))
            || (is_last && next.to_string().starts_with(&number.to_string()))
    }

    /// Its men, or `None` for the dashes of one that the group lacks.
    fn take_battalion(&mut self) -> Option<Option<Men>> {
        let is_dashes = |word: super::words::Word| word.text.chars().all(|letter| "-–—−".contains(letter));
        if self.take_if(is_dashes).is_some() {
            return self.take_if(is_dashes).map(|_| None);
        }
        self.take_number()?;
        Men::new(self.take_number()?).ok().map(Some)
    }
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn is_code(word: &str) -> bool {
    word.chars().count() == 2 && word.chars().all(char::is_alphabetic)
}

/// Ruling: an unknown sign is clear ground.
fn read_cell(cell: &str) -> Option<Reading> {
    let sign = cell.trim_end_matches(is_digit);
    let terrain = match sign {
        "." => Some(Terrain::Clear),
        "W" => Some(Terrain::Wood),
        "b" => Some(Terrain::Bushes),
        "#" => Some(Terrain::Village),
        "*" => Some(Terrain::River),
        "$" => Some(Terrain::Wall),
        "/" => Some(Terrain::Pontoon),
        "i" | "ii" => Some(Terrain::Entrenchment),
        _ if sign.chars().count() == 1 => None,
        _ => return None,
    };
    let altitude = match digits(&cell[sign.len()..]) {
        Some(0) => Some(10),
        // The doubled sign leaves no room for one.
        None if sign == "ii" => None,
        printed => Some(printed?),
    };
    let ground =
        Ground { terrain: terrain.unwrap_or(Terrain::Clear), altitude: Altitude::nearest(altitude.unwrap_or(1)) };
    Some((ground, terrain.is_some() && altitude.is_some()))
}
