//! The printed charts, as look-ups.

use super::{FireLevel, Morale, MoraleState};
use crate::engine::{
    Bounded, Keyword,
    input::{bounded, keywords},
};

keywords! {
    /// A column of the fire table.
    FireColumn, "The column" {
        UnderOne = "0" "<1",
        One = "1" "1",
        Two = "2" "2",
        Three = "3" "3–4",
        Five = "5" "5–6",
        Seven = "7" "7–8",
        Nine = "9" "9–11",
        Twelve = "12" "12–14",
        Fifteen = "15" "15–17",
        Eighteen = "18" "18–20",
        TwentyOne = "21" "21+",
    }
}

impl FireColumn {
    pub(super) fn of(whole_points: i32) -> Self {
        const LEAST: [i32; 10] = [1, 2, 3, 5, 7, 9, 12, 15, 18, 21];
        Self::ALL[LEAST.partition_point(|least| *least <= whole_points)]
    }

    pub(super) fn shifted(self, columns: i32) -> Self {
        Self::ALL[(self.index() as i32 + columns).clamp(0, Self::ALL.len() as i32 - 1) as usize]
    }

    /// Dice that a modifier takes off the table use its end row.
    pub(super) fn read(self, dice: i32) -> FireResult {
        use FireResult::{
            Check as M0, CheckUpOne as M1, CheckUpTwo as M2, Four as L4, Half as H0, Miss as NO, One as L1,
            OneAndAHalf as H1, Three as L3, ThreeAndAHalf as H3, Two as L2, TwoAndAHalf as H2,
        };
        const ROWS: [[FireResult; 11]; 11] = [
            [NO, NO, NO, M1, H0, H0, L1, L1, L1, L1, H1],
            [NO, NO, M2, M1, H0, L1, L1, L1, L1, H1, H1],
            [NO, NO, M2, H0, H0, L1, L1, L1, H1, H1, H1],
            [NO, NO, M1, H0, L1, L1, L1, H1, H1, H1, L2],
            [NO, M2, M0, H0, L1, L1, H1, H1, H1, L2, L2],
            [M2, M1, H0, L1, L1, H1, H1, H1, L2, L2, H2],
            [M1, M0, L1, L1, H1, H1, H1, L2, L2, H2, H2],
            [M0, H0, L1, L1, H1, H1, L2, L2, H2, H2, L3],
            [H0, L1, L1, H1, H1, L2, L2, H2, H2, L3, H3],
            [H0, L1, L1, H1, L2, L2, H2, H2, L3, H3, H3],
            [H0, L1, H1, L2, L2, H2, H2, L3, H3, H3, L4],
        ];
        ROWS[dice.clamp(2, 12) as usize - 2][self.index()]
    }
}

keywords! {
    /// A cell of the fire table, mildest first.
    FireResult, "The result" {
        Miss = "none" "–",
        CheckUpTwo = "m-2" "m-2",
        CheckUpOne = "m-1" "m-1",
        Check = "m" "m",
        Half = "0.5" "½",
        One = "1" "1",
        OneAndAHalf = "1.5" "1½",
        Two = "2" "2",
        TwoAndAHalf = "2.5" "2½",
        Three = "3" "3",
        ThreeAndAHalf = "3.5" "3½",
        Four = "4" "4",
    }
}

impl FireResult {
    /// The casualties in halves; 0 if it is no number.
    pub(super) fn halves(self) -> i32 {
        self.index().saturating_sub(Self::Check.index()) as i32
    }

    /// The casualties, with a half rounded by `die`.
    pub(super) fn rounded(self, die: i32) -> i32 {
        (self.halves() + i32::from(die >= 4)) / 2
    }

    pub(super) fn rows_up(self) -> i32 {
        match self {
            Self::CheckUpTwo => 2,
            Self::CheckUpOne => 1,
            _ => 0,
        }
    }

    pub(super) fn straggler_half(self) -> StragglerHalf {
        if self >= Self::OneAndAHalf { StragglerHalf::Heavy } else { StragglerHalf::Light }
    }
}

/// Whether the bare fire dice leave the small-arms firers low on ammunition.
pub(super) fn runs_low(dice: i32) -> bool {
    dice >= 11
}

/// The fire points of at most an A, in halves. Range 0 is close combat.
pub(super) fn small_arms_halves(level: FireLevel, has_plus: bool, range: usize) -> i32 {
    const PLAIN: [[i32; 3]; 3] = [[4, 2, 1], [8, 4, 2], [16, 8, 4]];
    const PLUS: [[i32; 3]; 3] = [[6, 4, 1], [12, 6, 2], [24, 12, 4]];
    (if has_plus { PLUS } else { PLAIN })[level.index()][range]
}

/// The longest range of each column of the artillery's chart. 0 is close combat.
pub(super) const GUN_RANGES: [i32; 6] = [0, 1, 3, 6, 8, 10];

/// The nearest and the farthest hex of each column of the artillery's chart, but for close combat.
pub fn gun_ranges() -> [(i32, i32); 5] {
    std::array::from_fn(|column| (GUN_RANGES[column] + 1, GUN_RANGES[column + 1]))
}

/// The fire points of 0 to 5 gun points, in halves.
pub(super) fn gun_halves(guns: i32, column: usize) -> i32 {
    const ROWS: [[i32; 6]; 6] = [
        [0, 0, 0, 0, 0, 0],
        [4, 2, 2, 1, 0, 0],
        [8, 4, 2, 1, 1, 0],
        [12, 6, 4, 1, 1, 0],
        [16, 8, 4, 2, 1, 1],
        [20, 10, 6, 2, 1, 1],
    ];
    ROWS[guns as usize][column]
}

keywords! {
    LeaderFate, "The leader's fate" {
        Killed = "killed" "killed",
        Unharmed = "unharmed" "unharmed",
        Wounded = "wounded" "wounded",
    }
}

impl LeaderFate {
    pub(super) fn of(dice: i32) -> Self {
        match dice {
            2 => Self::Killed,
            11.. => Self::Wounded,
            _ => Self::Unharmed,
        }
    }
}

pub(super) fn guns_lost(die: i32) -> i32 {
    [0, 0, 1, 1, 2, 3][die as usize - 1]
}

keywords! {
    /// A half of the straggler table, by the loss before rounding.
    StragglerHalf, "The half of the straggler table" {
        Light = "light" "½ or 1",
        Heavy = "heavy" "1½ or more",
    }
}

impl StragglerHalf {
    pub(super) fn read(self, morale: Morale, die: i32) -> i32 {
        const LIGHT: [[i32; 8]; 5] = [
            [0, 0, 0, 0, 0, 1, 1, 1],
            [0, 0, 0, 1, 1, 1, 1, 2],
            [0, 0, 1, 1, 1, 1, 2, 2],
            [1, 1, 1, 1, 1, 2, 2, 2],
            [1, 1, 1, 2, 2, 2, 3, 3],
        ];
        const HEAVY: [[i32; 8]; 5] = [
            [0, 0, 0, 1, 1, 1, 2, 2],
            [1, 1, 1, 1, 2, 2, 3, 3],
            [1, 1, 1, 2, 2, 3, 3, 3],
            [1, 2, 2, 3, 3, 3, 4, 4],
            [2, 2, 2, 3, 3, 3, 4, 4],
        ];
        (if self == Self::Light { &LIGHT } else { &HEAVY })[morale.index()][die.clamp(1, 8) as usize - 1]
    }
}

keywords! {
    /// A column of the morale table.
    MoraleResult, "The result" {
        BloodLust = "blood-lust" "blood lust",
        NoEffect = "none" "no effect",
        Shaken = "shaken" "shaken",
        ShakenBack = "shaken-back" "shaken, back 1*",
        DisorganizedBack = "disorganized-back" "disorganized, back 1*",
        DisorganizedFarBack = "disorganized-back-2" "disorganized, back 2, 1 straggler",
        Routed = "routed" "routed, back 2, 3 stragglers",
    }
}

impl MoraleResult {
    pub(super) fn retreat(self) -> i32 {
        [0, 0, 0, 1, 1, 2, 2][self.index()]
    }

    pub(super) fn stragglers(self) -> i32 {
        [0, 0, 0, 0, 0, 1, 3][self.index()]
    }

    /// The state in which it leaves a stack that was in the state `was` (24.4).
    pub(super) fn on(self, was: MoraleState) -> MoraleState {
        use MoraleState::{BloodLust, Disorganized, Normal, Routed, Shaken};
        match (self, was) {
            (Self::BloodLust, Routed) => Shaken,
            (Self::BloodLust, Disorganized) => Normal,
            (Self::BloodLust, _) => BloodLust,
            (Self::NoEffect, _) => was,
            (Self::Shaken | Self::ShakenBack, _) => was.max(Shaken),
            (Self::Routed, _) | (_, Disorganized | Routed) => Routed,
            _ => Disorganized,
        }
    }
}

/// The 36 readings of a tens die and a units die.
pub(super) fn tens_and_units() -> impl Iterator<Item = i32> {
    (1..=6).flat_map(|tens| (1..=6).map(move |units| tens * 10 + units))
}

bounded!(
    /// A row of the morale table, counted from the top.
    MoraleRow, "The row", 1..=15
);

impl MoraleRow {
    pub(super) fn of(morale: Morale, rows_up: i32) -> Self {
        Self::nearest(2 * (morale.index() as i32 + 1) - rows_up)
    }

    /// The highest roll of each result; a result that the row lacks repeats the one before it.
    fn limits(self) -> [i32; 7] {
        const ROWS: [[i32; 7]; 15] = [
            [16, 54, 62, 64, 65, 66, 66],
            [15, 53, 62, 64, 65, 66, 66],
            [14, 53, 62, 64, 65, 66, 66],
            [13, 46, 55, 62, 64, 65, 66],
            [12, 45, 55, 62, 64, 65, 66],
            [12, 42, 53, 61, 63, 65, 66],
            [11, 33, 45, 55, 62, 64, 66],
            [11, 26, 44, 55, 62, 64, 66],
            [11, 25, 43, 54, 62, 64, 66],
            [10, 21, 36, 52, 56, 63, 66],
            [10, 14, 34, 51, 56, 63, 66],
            [10, 13, 33, 46, 55, 63, 66],
            [10, 10, 31, 44, 54, 62, 66],
            [10, 10, 24, 42, 52, 61, 66],
            [10, 10, 22, 36, 46, 56, 66],
        ];
        ROWS[self.0 as usize - 1]
    }

    pub(super) fn read(self, roll: i32) -> MoraleResult {
        MoraleResult::ALL[self.limits().partition_point(|limit| *limit < roll)]
    }

    /// Each result, with how many of the 36 throws give it.
    pub(super) fn ways(self) -> impl Iterator<Item = (MoraleResult, i32)> {
        let up_to = self.limits().map(|limit| (limit / 10 - 1) * 6 + limit % 10);
        let before = move |place: usize| place.checked_sub(1).map_or(0, |place| up_to[place]);
        MoraleResult::ALL.iter().enumerate().map(move |(place, result)| (*result, up_to[place] - before(place)))
    }
}

pub const LUST_LASTS_UP_TO: i32 = 43;
pub const RALLIES_UP_TO: i32 = 2;

/// The state of a stack in blood lust after its check (24.2c).
pub(super) fn after_lust_check(roll: i32) -> MoraleState {
    if roll <= LUST_LASTS_UP_TO { MoraleState::BloodLust } else { MoraleState::Normal }
}

/// The state of a routed stack after its modified rally die (24.5).
pub(super) fn after_rally(die: i32) -> MoraleState {
    if die <= RALLIES_UP_TO { MoraleState::Disorganized } else { MoraleState::Routed }
}

/// What a brigade counts for in the odds of a close combat.
pub(super) fn odds_points(level: FireLevel) -> i32 {
    [1, 2, 4, 5, 6, 6, 6][level.index()]
}

keywords! {
    /// A column of the close combat's odds.
    OddsColumn, "The odds" {
        Worse = "1:2" "1:2",
        Even = "1:1" "1:1",
        Double = "2:1" "2:1",
        Triple = "3:1" "3:1",
        Quadruple = "4:1" "4:1",
    }
}

keywords! {
    /// Who wins on the odds.
    OddsResult, "The result" {
        Defender = "defender" "D",
        Undecided = "again" "½A",
        Attacker = "attacker" "A",
    }
}

impl OddsColumn {
    pub(super) fn of(attacker: i32, defender: i32) -> Self {
        Self::ALL[(attacker / defender.max(1)).min(4) as usize]
    }

    pub(super) fn read(self, die: i32) -> OddsResult {
        use OddsResult::{Attacker as A, Defender as D, Undecided as U};
        const COLUMNS: [[OddsResult; 6]; 5] =
            [[D, D, D, D, D, A], [D, D, D, D, U, A], [D, D, D, U, A, A], [D, D, U, A, A, A], [D, U, A, A, A, A]];
        COLUMNS[self.index()][die.clamp(1, 6) as usize - 1]
    }
}

impl OddsResult {
    /// The second roll after ½A.
    pub(super) fn decided_by(die: i32) -> Self {
        if die >= 4 { Self::Attacker } else { Self::Defender }
    }
}
