//! The victory points as they stand, with their working.

use super::{Briefing, Measure, Stake, StakeId};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    cwb::{Level, View, sheets::Count},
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

/// A leader who was killed or wounded, and the post that he then held.
pub(crate) type Fallen = (Name, Level);

/// One line of a side's victory points.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    pub id: StakeId,
    pub stake: Stake,
    /// `None` while it is the other side's secret.
    pub figure: Option<i32>,
    /// The player gives the figure. Otherwise it comes from the sheets or the roster.
    pub is_entered: bool,
}

impl Claim {
    /// `None` while its figure is secret.
    pub fn points(&self) -> Option<i32> {
        self.figure.map(|figure| self.stake.points_at(figure))
    }

    /// How its figure becomes points: `2 points each`, or `5 points at 56, 10 points at 74`.
    pub fn working(&self) -> String {
        let points = |count: Count| crate::engine::counted(count.get() as usize, "point");
        let steps = &self.stake.steps;
        let next = steps.partition_point(|(least, _)| Some(least.get()) <= self.figure);
        match self.stake.points {
            Some(each) if self.stake.most().get() > 1 => format!("{} each", points(each)),
            Some(each) => points(each),
            None => {
                let near = steps.iter().take(next + 1).skip(next.saturating_sub(1));
                near.map(|(least, worth)| format!("{} at {least}", points(*worth))).collect::<Vec<_>>().join(", ")
            }
        }
    }
}

/// The victory sheet, as one side may see it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score(Vec<Claim>);

impl Score {
    /// `opponent` is the other side's view, if this phone holds it and the player may see it.
    pub(crate) fn of(own: View, opponent: Option<View>, is_curtained: bool) -> Self {
        let stakes = Side::ALL.iter().flat_map(|scorer| own.briefing().stakes(*scorer));
        let claim = |(id, stake): (StakeId, &Stake)| {
            let is_opponents = id.owner() == Some(own.side().other());
            let keeper = opponent.filter(|_| is_opponents).unwrap_or(own);
            let counted = (id.owner() == Some(keeper.side())).then(|| keeper.counted(stake)).flatten();
            let is_secret = is_opponents && opponent.is_none() && is_curtained;
            Claim {
                figure: (!is_secret).then(|| counted.unwrap_or_else(|| keeper.entered(&id).get())),
                is_entered: !is_secret && counted.is_none(),
                stake: stake.clone(),
                id,
            }
        };
        Self(stakes.map(claim).collect())
    }

    /// The Confederate's, then the Union's.
    pub fn claims(&self) -> &[Claim] {
        &self.0
    }

    /// `None` while any of its figures is secret.
    pub fn total(&self, scorer: Side) -> Option<i32> {
        let mut own = self.0.iter().filter(|claim| claim.id.scorer() == scorer);
        own.try_fold(0, |total: i32, claim| Some(total.saturating_add(claim.points()?)))
    }

    /// The Confederate's points less the Union's, which gives the [level](Briefing::level).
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
        let entered = if id.owner().is_some() { &self.staff.entered } else { &self.table.ground };
        entered.get(id).or_else(|| self.briefing().stake(id)?.start).unwrap_or_default()
    }

    /// This side's figure for one of its enemy's stakes, if its sheets or its roster can tell.
    fn counted(self, stake: &Stake) -> Option<i32> {
        let (sheets, fallen) = (self.sheets(), &self.staff.fallen);
        match stake.measure {
            Measure::Casualties => (!sheets.is_empty()).then(|| sheets.tally().casualties),
            Measure::Wreck | Measure::WreckByCasualties => {
                let heading = sheets.division(sheets.spelling(&stake.name)?);
                let wrecked =
                    if stake.measure == Measure::Wreck { heading.wrecked } else { heading.wrecked_by_casualties };
                // A heading with no wrecked mark, such as a lone brigade's, is wrecked when all under it are.
                let needed = heading.wrecked_at.map_or(heading.brigades.len(), |tick| tick.get() as usize);
                (!heading.brigades.is_empty()).then_some((wrecked >= needed).into())
            }
            Measure::Leader => {
                let has_fallen = fallen.iter().any(|(name, _)| name.is_like(&stake.name));
                let serves = self.staff.serving().any(|command| command.short_name().is_like(&stake.name));
                (has_fallen || serves).then_some(has_fallen.into())
            }
            Measure::CorpsLeaders => {
                self.armies().next().map(|_| fallen.iter().filter(|(_, level)| *level == Level::Corps).count() as i32)
            }
            Measure::Tally | Measure::Ground => None,
        }
    }
}
