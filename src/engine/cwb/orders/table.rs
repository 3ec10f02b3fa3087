//! The acceptance table (10.1f).

use crate::engine::{Bounded, Keyword, TwoDice, input::keywords};

keywords! {
    /// A cell of the acceptance table.
    Outcome, "The result" {
        Accepted = "a" "A",
        Delay1 = "d1" "D1",
        Delay2 = "d2" "D2",
        Distorted = "dt" "Dt",
    }
}

keywords! {
    /// A column of the acceptance table, named by the values that it serves.
    Column, "The column" {
        Minus3 = "-3" "−3",
        Minus2 = "-2" "−2, −1",
        Zero = "0" "0, 1",
        Two = "2" "2, 3",
        Four = "4" "4, 5",
        Six = "6" "6, 7",
        Eight = "8" "8+",
    }
}

impl Column {
    pub(crate) fn of(value: i32) -> Self {
        Self::ALL[((value.clamp(-3, 8) + 4) / 2) as usize]
    }

    pub(crate) fn shifted(self, to_the_right: i32) -> Self {
        Self::ALL[self.index().saturating_add_signed(to_the_right as isize).min(Self::ALL.len() - 1)]
    }
}

const ACCEPTANCE: [[Outcome; 7]; 11] = {
    use Outcome::{Accepted as A, Delay1 as D1, Delay2 as D2, Distorted as Dt};
    [
        [Dt, Dt, Dt, Dt, Dt, Dt, Dt],
        [Dt, Dt, Dt, Dt, D2, D2, D2],
        [D2, D2, D2, D2, D1, A, A],
        [D2, D2, D2, D2, A, A, A],
        [D2, D2, D2, A, D1, D1, A],
        [D2, D1, D1, D1, D1, D1, D1],
        [D1, D1, D1, D1, D2, D1, D1],
        [D2, D2, D1, D1, A, A, A],
        [Dt, D2, D2, D2, D1, A, D1],
        [Dt, Dt, D2, D2, D1, D2, D2],
        [Dt, Dt, Dt, D2, D2, D2, D2],
    ]
};

/// The highest face of one die that accepts an order in D1, and in D2.
pub(crate) const DELAY_ACCEPTS: [i32; 2] = [2, 1];
pub(crate) fn printed_cell(dice: TwoDice, column: Column) -> Outcome {
    ACCEPTANCE[(dice.get() - 2) as usize][column.index()]
}
