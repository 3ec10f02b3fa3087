//! The combat charts as text, drawn from the look-ups that resolve a fight.

use super::{
    Extent, FireColumn, FireLevel, LeaderFate, Morale, MoraleResult, MoraleRow, MoraleState, OddsColumn, StragglerHalf,
    recovery,
    tables::{self, GUN_RANGES},
};
use crate::engine::{Bounded, Keyword, Rule, input::keywords};
use std::fmt::Display;

keywords! {
    /// A chart of the combat rules.
    Chart, "The chart" {
        SmallArms = "small-arms" "Small arms, by range (plus weapons)",
        Guns = "guns" "Gun points, by range",
        Fire = "fire" "Fire table",
        LeaderLoss = "leader-loss" "Leader loss",
        GunLoss = "gun-loss" "Gun loss",
        LightStragglers = "stragglers-light" "Stragglers after a loss of ½ or 1",
        HeavyStragglers = "stragglers-heavy" "Stragglers after a loss of 1½ or more",
        Morale = "morale" "Morale table",
        States = "states" "How states combine",
        OddsPoints = "odds-points" "Points in close combat",
        Odds = "odds" "Close combat odds",
        Recovery = "recovery" "Stragglers recovered",
        ExtendedLines = "extended-lines" "Extended lines, the parent first",
    }
}

/// One row of cells for each of `rows`, under a row of headings.
fn grid<Row: Copy, Column: Copy, Cell: Display>(
    corner: &str,
    rows: impl IntoIterator<Item = (impl Display, Row)>,
    columns: impl IntoIterator<Item = (impl Display, Column)>,
    cell: impl Fn(Row, Column) -> Cell,
) -> Vec<Vec<String>> {
    let (headings, columns): (Vec<_>, Vec<_>) = columns.into_iter().map(|(name, it)| (name.to_string(), it)).unzip();
    let line = |(name, row): (_, Row)| {
        [format!("{name}")].into_iter().chain(columns.iter().map(|column| cell(row, *column).to_string())).collect()
    };
    [[vec![corner.to_owned()], headings].concat()].into_iter().chain(rows.into_iter().map(line)).collect()
}

fn named<T: Display + Copy>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = (T, T)> {
    items.into_iter().map(|item| (item, item))
}

fn all<T: Keyword + Display>() -> impl Iterator<Item = (T, T)> {
    named(T::ALL.iter().copied())
}

fn in_halves(halves: i32) -> String {
    if halves == 1 { "½".to_owned() } else { (halves / 2).to_string() }
}

/// The rolls that give a result, as `11–16`.
fn span(mut rolls: impl Iterator<Item = i32>) -> String {
    match (rolls.next(), rolls.last()) {
        (Some(first), Some(last)) => format!("{first}–{last}"),
        (only, _) => only.map(|roll| roll.to_string()).unwrap_or_default(),
    }
}

const MORALE_RESULTS: [&str; 7] =
    ["BL", "None", "Sh", "Sh, back 1*", "DG, back 1*", "DG, back 2, 1 str", "R, back 2, 3 str"];
const STATES: [&str; 5] = ["BL", "normal", "Sh", "DG", "R"];

impl Chart {
    pub fn rule(self) -> Rule {
        match self {
            Self::SmallArms | Self::Guns => Rule::FirePoints,
            Self::Fire => Rule::FireTable,
            Self::LeaderLoss => Rule::LeaderHit,
            Self::GunLoss => Rule::GunLoss,
            Self::LightStragglers | Self::HeavyStragglers => Rule::Stragglers,
            Self::Morale => Rule::MoraleTable,
            Self::States => Rule::MoraleStates,
            Self::OddsPoints | Self::Odds => Rule::CloseCombat,
            Self::Recovery => Rule::Recovery,
            Self::ExtendedLines => Rule::ExtendedLines,
        }
    }

    /// Row by row. The first row holds the headings, and each other row begins with its own.
    pub fn cells(self) -> Vec<Vec<String>> {
        let stragglers = |half: StragglerHalf| grid("Die", named(1..=8), all(), |die, morale| half.read(morale, die));
        match self {
            Self::SmallArms => {
                let levels = named([FireLevel::A, FireLevel::B, FireLevel::C]);
                grid("Level", levels, ["CC", "1", "2"].into_iter().zip(0..), |level, range| {
                    let [plain, plus] =
                        [false, true].map(|plus| in_halves(tables::small_arms_halves(level, plus, range)));
                    format!("{plain} ({plus})")
                })
            }
            Self::Guns => {
                let ranges = GUN_RANGES.windows(2).map(|limits| span(limits[0] + 1..=limits[1]));
                let ranges = ["CC".to_owned()].into_iter().chain(ranges).zip(0..);
                grid("Guns", named((1..=5).rev()), ranges, |guns, range| in_halves(tables::gun_halves(guns, range)))
            }
            Self::Fire => grid("2d6", named(2..=12), all(), |dice, column: FireColumn| column.read(dice)),
            Self::LeaderLoss => {
                let rolls = |fate| span((2..=12).filter(|dice| LeaderFate::of(*dice) == fate));
                grid("Leader", [("2d6", ())], all(), |(), fate| rolls(fate))
            }
            Self::GunLoss => grid("Die", [("Gun points lost", ())], named(1..=6), |(), die| tables::guns_lost(die)),
            Self::LightStragglers => stragglers(StragglerHalf::Light),
            Self::HeavyStragglers => stragglers(StragglerHalf::Heavy),
            Self::Morale => {
                let rows = (1..=15).map(MoraleRow::nearest).map(|row| {
                    let start = Morale::ALL.iter().find(|morale| MoraleRow::of(**morale, 0) == row);
                    (start.map_or(row.to_string(), |morale| format!("{row} {morale}")), row)
                });
                grid("Row", rows, MORALE_RESULTS.into_iter().zip(MoraleResult::ALL), |row, result| {
                    span(tables::tens_and_units().filter(|roll| row.read(*roll) == *result))
                })
            }
            Self::States => {
                use MoraleResult::{BloodLust, DisorganizedBack, NoEffect, Routed, Shaken};
                let results =
                    [("BL", BloodLust), ("None", NoEffect), ("Sh", Shaken), ("DG", DisorganizedBack), ("R", Routed)];
                let states = STATES.into_iter().zip(MoraleState::ALL).skip(1);
                grid("Was", states, results, |was, result| STATES[result.on(*was).index()])
            }
            Self::OddsPoints => grid("Level", [("Points", ())], all(), |(), level| tables::odds_points(level)),
            Self::Odds => grid("Die", named(1..=6), all(), |die, column: OddsColumn| column.read(die)),
            Self::Recovery => grid("Morale", all(), named(0..=2), |morale, back| {
                span((1..=6).filter(|die| recovery::recovered(morale, *die) == back))
            }),
            Self::ExtendedLines => {
                let extents = [2, 3].map(|hexes| (format!("{hexes} hexes"), Extent::nearest(hexes)));
                grid("Brigade", all().skip(1), extents, |level: FireLevel, hexes| {
                    level.extended(hexes).into_iter().flatten().map(Keyword::label).collect::<Vec<_>>().join(", ")
                })
            }
        }
    }
}
