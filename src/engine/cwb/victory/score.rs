//! The victory points as they stand, with their working.

use super::{Briefing, Measure, Stake, StakeId};
use crate::engine::{
    Bounded, Keyword, Side,
    cwb::{View, sheets::Count},
};

/// The figures that a player has given, for what the app cannot count.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entered(Vec<(StakeId, Count)>);

impl Entered {
    pub fn get(&self, id: &StakeId) -> Option<Count> {
        self.0.iter().find(|(known, _)| known == id).map(|(_, figure)| *figure)
    }

    pub fn set(&mut self, id: &StakeId, figure: Count) {
        self.0.retain(|(known, _)| known != id);
        self.0.push((id.clone(), figure));
    }
}

/// What a player can know of his opponent's figures.
#[derive(Clone, Copy)]
pub(crate) enum Opponent<'a> {
    Here(View<'a>),
    Secret,
    /// On another phone, with those of his file, if that has been taken.
    Away(&'a [(StakeId, Count)]),
}

/// Why a line gives no points yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// Until the game is over.
    Secret,
    /// It is on the opponent's phone.
    Untold,
    /// This side has yet to name a fallen leader, or to make the checks of a retreat.
    Owed(Side),
    /// The opponent's file has this figure for the ground.
    Disputed(i32),
}

/// One line of a side's victory points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub id: StakeId,
    pub stake: Stake,
    /// `None` for any gap but a dispute.
    pub figure: Option<i32>,
    pub gap: Option<Gap>,
    /// The player gives the figure. Otherwise it comes from the sheets or the roster.
    pub is_entered: bool,
}

impl Claim {
    /// `None` while it has a gap.
    pub fn points(&self) -> Option<i32> {
        self.figure.filter(|_| self.gap.is_none()).map(|figure| self.stake.points_at(figure))
    }

    /// What it adds to the total: `3`, or `2½` for a line that is halved.
    pub fn worth(&self) -> Option<String> {
        Some(match self.points()? {
            1 if self.stake.is_halved => "½".to_owned(),
            points if self.stake.is_halved => format!("{}{}", points / 2, if points % 2 == 1 { "½" } else { "" }),
            points => points.to_string(),
        })
    }

    /// How its figure becomes points: `2 points each`, or `5 points at 56, 10 points at 74`.
    pub fn working(&self) -> String {
        let points = |count: Count| crate::engine::counted(count.get() as usize, "point");
        let steps = &self.stake.steps;
        let next = steps.partition_point(|(least, _)| Some(least.get()) <= self.figure);
        let halved = if self.stake.is_halved { ", halved" } else { "" };
        let working = match self.stake.points {
            Some(each) if self.stake.most().get() > 1 => format!("{} each", points(each)),
            Some(each) => points(each),
            None if steps.is_empty() => {
                self.stake.start.map(|start| format!("The sheet's total, less {start}")).unwrap_or_default()
            }
            None => {
                let near = steps.iter().take(next + 1).skip(next.saturating_sub(1));
                near.map(|(least, worth)| format!("{} at {least}", points(*worth))).collect::<Vec<_>>().join(", ")
            }
        };
        working + halved
    }
}

/// The victory sheet, as one side may see it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score(Vec<Claim>);

impl Score {
    pub(crate) fn of(own: View, opponent: Opponent) -> Self {
        let told = |id: &StakeId| match opponent {
            Opponent::Away(figures) => figures.iter().find(|(known, _)| known == id).map(|(_, figure)| figure.get()),
            _ => None,
        };
        let kept_by = |keeper: View, id: &StakeId, stake: &Stake| match keeper.counted(stake) {
            _ if keeper.waits(stake) => (None, Some(Gap::Owed(keeper.side())), false),
            Some(counted) => (Some(counted), None, false),
            None => (Some(keeper.entered(id).get()), None, true),
        };
        let claim = |(id, stake): (StakeId, &Stake)| {
            let (figure, gap, is_entered) = match (id.owner(), opponent, told(&id)) {
                (None, _, his) => {
                    let held = own.entered(&id).get();
                    (Some(held), his.filter(|his| *his != held).map(Gap::Disputed), true)
                }
                (Some(owner), ..) if owner == own.side() => kept_by(own, &id, stake),
                (_, Opponent::Here(other), _) => kept_by(other, &id, stake),
                (_, Opponent::Secret, _) => (None, Some(Gap::Secret), false),
                (_, Opponent::Away(_), Some(his)) => (Some(his), None, false),
                (_, Opponent::Away(_), None) => {
                    let given = own.given(&id).map(Count::get);
                    (given, given.is_none().then_some(Gap::Untold), true)
                }
            };
            Claim { id, stake: stake.clone(), figure, gap, is_entered }
        };
        Self(Side::ALL.iter().flat_map(|scorer| own.briefing().stakes(*scorer)).map(claim).collect())
    }

    #[cfg(test)]
    pub(crate) fn of_claims(claims: Vec<Claim>) -> Self {
        Self(claims)
    }

    /// The Confederate's, then the Union's.
    pub fn claims(&self) -> &[Claim] {
        &self.0
    }

    /// `None` while any of its lines has a gap.
    pub fn total(&self, scorer: Side) -> Option<i32> {
        let sum = |is_halved: bool| {
            let mut own = self.0.iter().filter(|it| it.id.scorer() == scorer && it.stake.is_halved == is_halved);
            own.try_fold(0, |total: i32, claim| Some(total.saturating_add(claim.points()?)))
        };
        Some(sum(false)?.saturating_add(sum(true)? / 2))
    }

    /// The Confederate's points less the Union's.
    pub fn lead(&self) -> Option<i32> {
        Some(self.total(Side::A)? - self.total(Side::B)?)
    }
}

impl<'a> View<'a> {
    /// It is empty in a game that began with no scenario.
    pub fn briefing(self) -> &'a Briefing {
        &self.table.briefing
    }

    /// Whether a player has declared the game over.
    pub fn is_over(self) -> bool {
        self.table.is_over
    }

    /// What has been given for a line of the victory table, or else where it starts.
    pub fn entered(self, id: &StakeId) -> Count {
        self.given(id)
            .or_else(|| self.briefing().stake(id).filter(|it| it.measure == Measure::Tally)?.start)
            .unwrap_or_default()
    }

    pub(crate) fn given(self, id: &StakeId) -> Option<Count> {
        if id.owner().is_some() { &self.staff.entered } else { &self.table.ground }.get(id)
    }
}
