//! A side's own figures for what its enemy scores, from its sheets and its roster.

use super::{Measure, Stake, StakeId};
use crate::engine::{
    Bounded, Keyword, Name, Side,
    cwb::{Level, View, sheets::Count},
};

/// A leader who was killed or wounded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fallen {
    pub name: Name,
    /// Those that corrections have taken from him.
    pub former_names: Vec<Name>,
    /// Of the post that he then held.
    pub level: Level,
}

impl<'a> View<'a> {
    pub(crate) fn fallen(self) -> &'a [Fallen] {
        &self.staff.fallen
    }

    /// Its figure for each of its enemy's stakes, and the ground. One that waits for something is left out.
    pub(crate) fn own_figures(self) -> Vec<(StakeId, Count)> {
        let stakes = Side::ALL.iter().flat_map(|scorer| self.briefing().stakes(*scorer));
        let known =
            stakes.filter(|(id, stake)| id.owner().is_none_or(|owner| owner == self.side) && !self.waits(stake));
        known.map(|(id, stake)| (id.clone(), self.counted(stake).map_or(self.entered(&id), Count::nearest))).collect()
    }

    /// What the division or the leader that a stake names is called now, after any corrections.
    pub(crate) fn linked_name(self, stake: &Stake) -> Option<&'a Name> {
        match stake.measure {
            Measure::Wreck | Measure::WreckByCasualties => self.sheets().heading_once_called(&stake.name),
            Measure::Leader => {
                let fallen = self.fallen().iter().map(|it| (&it.name, &it.former_names));
                let leaders: Vec<_> =
                    fallen.chain(self.staff.serving().map(|it| (it.short_name(), &it.former_names))).collect();
                let is_it = |name: &Name| name.is_like(&stake.name);
                let renamed = || leaders.iter().find(|(_, former)| former.iter().any(is_it));
                leaders.iter().find(|(name, _)| is_it(name)).or_else(renamed).map(|(name, _)| *name)
            }
            _ => None,
        }
    }

    /// Whether something that this side still owes could change its figure.
    pub(super) fn waits(self, stake: &Stake) -> bool {
        match stake.measure {
            Measure::Leader => self.owes_successor() && self.counted(stake) == Some(0),
            Measure::CorpsLeaders => self.owes_successor(),
            Measure::WreckedBrigades => !self.sheets().owing_retreat_checks().is_empty(),
            Measure::Wreck => !self.sheets().owing_retreat_checks().is_empty() && self.counted(stake) == Some(0),
            _ => false,
        }
    }

    /// `None` if neither its sheets nor its roster can tell.
    pub(super) fn counted(self, stake: &Stake) -> Option<i32> {
        let (sheets, fallen) = (self.sheets(), self.fallen());
        match stake.measure {
            Measure::Casualties => (!sheets.is_empty()).then(|| sheets.tally().casualties),
            Measure::NewCasualties => {
                (!sheets.is_empty()).then(|| (sheets.tally().casualties - stake.start.unwrap_or_default().get()).max(0))
            }
            Measure::WreckedBrigades => (!sheets.is_empty()).then(|| sheets.tally().wrecked.brigades as i32),
            Measure::BrigadesWreckedByCasualties => {
                (!sheets.is_empty()).then(|| sheets.tally().wrecked_by_casualties.brigades as i32)
            }
            Measure::Wreck | Measure::WreckByCasualties => {
                let heading = sheets.division(self.linked_name(stake)?);
                let wrecked =
                    if stake.measure == Measure::Wreck { heading.wrecked } else { heading.wrecked_by_casualties };
                // A heading with no wrecked mark, such as a lone brigade's, is wrecked when all under it are.
                let needed = heading.wrecked_at.map_or(heading.brigades.len(), |tick| tick.get() as usize);
                Some((wrecked >= needed).into())
            }
            Measure::Leader => self.linked_name(stake).map(|name| fallen.iter().any(|it| it.name == *name).into()),
            Measure::CorpsLeaders => {
                self.armies().next().map(|_| fallen.iter().filter(|it| it.level == Level::Corps).count() as i32)
            }
            Measure::Tally | Measure::Ground => None,
        }
    }
}
