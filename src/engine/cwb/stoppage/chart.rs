//! Whether an attack goes on under fire (10.3).

use crate::engine::{
    Bounded, Chance, Source, Sum,
    cwb::{Divisions, Modifier, Rating, Refusal, Target, defence, house::add_modifiers},
};

/// On the dice of an attack's check.
pub const NIGHT_STOPPAGE: i32 = -3;

/// For 1 to 7 divisions, the stoppage value at a count of 0, 1, 2 and so on.
pub const STOPPAGE_VALUES: [&[i32]; 7] = [
    &[1, 3, 4],
    &[1, 2, 3, 4],
    &[1, 2, 2, 3, 4],
    &[1, 2, 2, 2, 3, 4],
    &[1, 1, 2, 2, 2, 3, 4],
    &[1, 1, 1, 2, 2, 2, 3, 4],
    &[1, 1, 1, 2, 2, 2, 2, 3, 4],
];

/// For ratings 4–3, 2–1 and 0, the total needed at stoppage values 1 to 4.
pub const STOPPAGE_NEEDED: [[i32; 4]; 3] = [[3, 5, 8, 10], [3, 6, 9, 11], [4, 7, 10, 12]];

/// All that a stoppage check depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attacker {
    pub divisions: Divisions,
    pub wrecked: Divisions,
    pub leader_lost: bool,
    pub rating: Rating,
    pub night: bool,
    /// It checks for defence failure, on a defensive order.
    pub is_defending: bool,
    pub modifiers: Vec<Modifier>,
}

impl Attacker {
    /// # Errors
    /// [`Refusal::TooManyWrecked`] if more divisions are wrecked than it has.
    pub fn check(&self) -> Result<(), Refusal> {
        let divisions = self.divisions.get().max(1);
        if self.wrecked.get() > divisions { Err(Refusal::TooManyWrecked { divisions }) } else { Ok(()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stoppage {
    /// The chart's row: 1 to 7 divisions.
    pub row: i32,
    /// Wrecked divisions, and one for a lost leader.
    pub count: Sum,
    /// The stoppage value, 1 to 4.
    pub value: i32,
    pub rating: Rating,
    /// The total that the chart asks for.
    pub on_chart: i32,
    /// Modifiers to the dice.
    pub dice: Sum,
    /// The least total that passes, on the bare dice. Above 12 it cannot be rolled.
    pub needed: i32,
}

impl Stoppage {
    pub fn of(attacker: &Attacker) -> Self {
        let (mut count, mut dice) = (Sum::default(), Sum::default());
        count.add(Source::Wrecked, attacker.wrecked.get());
        if attacker.leader_lost {
            count.add(Source::LeaderLost, 1);
        }
        if attacker.is_defending {
            dice.add(Source::Defence, defence::ON_THE_CHECK);
        } else if attacker.night {
            dice.add(Source::Night, NIGHT_STOPPAGE);
        }
        add_modifiers(&mut dice, &attacker.modifiers, Target::StoppageDice);

        let row = attacker.divisions.get().clamp(1, 7);
        let values = STOPPAGE_VALUES[row as usize - 1];
        let value = values[(count.total() as usize).min(values.len() - 1)];
        let on_chart = STOPPAGE_NEEDED[attacker.rating.row()][value as usize - 1];
        let needed = (on_chart - dice.total()).max(2);
        Self { row, count, value, rating: attacker.rating, on_chart, dice, needed }
    }

    /// The chance that the attack goes on.
    pub fn chance(&self) -> Chance {
        Chance::of(|total| total.get() >= self.needed)
    }
}
