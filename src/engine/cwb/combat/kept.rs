//! The morale states that the app has rolled, and keeps until Rally improves them (24.5).

use super::{Fight, FightKind, MoraleState, Refusal, Report};
use crate::engine::{
    Keyword, Side,
    cwb::{Play, View, event::StaffEvent, history::Teller, play::Played, sheets::BrigadeId},
};
use rustc_hash::FxHashMap;

/// A brigade's state. `None` after a result for one part of an extended line, or a rally that the app did not see.
pub type Kept = Option<MoraleState>;

/// One side's markers on the map, as far as the app knows them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Markers {
    /// Only those that are not normal.
    states: FxHashMap<BrigadeId, Kept>,
    /// In this turn. None improves twice.
    rallied: Vec<BrigadeId>,
    recovering: Vec<BrigadeId>,
}

/// What a side's Rally Phase holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RallyList {
    /// Each as it is, and as it will be once the turn has ended.
    pub improving: Vec<(BrigadeId, MoraleState, MoraleState)>,
    /// Marked for straggler recovery, which comes first.
    pub recovering: Vec<BrigadeId>,
    /// In blood lust, and then routed.
    pub rolling: Vec<(BrigadeId, MoraleState)>,
    pub unknown: Vec<BrigadeId>,
}

impl MoraleState {
    /// The state after a rally that takes no roll, if it has one.
    pub(super) fn improved(self) -> Option<Self> {
        match self {
            Self::Shaken => Some(Self::Normal),
            Self::Disorganized => Some(Self::Shaken),
            Self::BloodLust | Self::Normal | Self::Routed => None,
        }
    }
}

impl Markers {
    pub fn keep(&mut self, states: &[(BrigadeId, Kept)]) {
        for &(id, state) in states {
            if state == Some(MoraleState::Normal) {
                self.states.remove(&id);
            } else {
                self.states.insert(id, state);
                self.mark_for_recovery(id, false);
            }
        }
    }

    pub fn mark_for_recovery(&mut self, id: BrigadeId, is_marked: bool) {
        self.recovering.retain(|marked| *marked != id);
        self.recovering.extend(is_marked.then_some(id));
    }

    /// A recovery marker goes with its roll, and with anything else that befalls its brigade (21.2).
    pub fn note_fight(&mut self, kind: FightKind, brigade: BrigadeId) {
        self.mark_for_recovery(brigade, false);
        self.rallied.extend((kind == FightKind::Rally).then_some(brigade));
    }

    pub fn begin_turn(&mut self) {
        self.rallied.clear();
        self.recovering.clear();
    }
}

impl View<'_> {
    pub fn kept_state(self, id: BrigadeId) -> Kept {
        self.staff.markers.states.get(&id).copied().unwrap_or(Some(MoraleState::Normal))
    }

    pub fn is_marked_for_recovery(self, id: BrigadeId) -> bool {
        self.staff.markers.recovering.contains(&id)
    }

    pub fn rally_list(self) -> RallyList {
        let mut list = RallyList::default();
        for (id, brigade) in self.sheets().brigades() {
            list.recovering.extend(self.is_marked_for_recovery(id).then_some(id));
            match self.kept_state(id) {
                _ if brigade.strength() == 0 || self.staff.markers.rallied.contains(&id) => {}
                None => list.unknown.push(id),
                Some(state @ (MoraleState::BloodLust | MoraleState::Routed)) => list.rolling.push((id, state)),
                Some(state) => list.improving.extend(state.improved().map(|improved| (id, state, improved))),
            }
        }
        list.rolling.sort_by_key(|(_, state)| *state);
        list
    }
}

impl Play<'_> {
    /// Markers lie open on the map, so either player may put them right.
    pub(crate) fn set_state(&mut self, side: Side, brigades: &[BrigadeId], state: MoraleState) -> Played {
        let desk = self.state().desk(self.actor.side);
        if brigades.iter().any(|id| desk.counter(side, *id).is_none()) {
            return Err(Refusal::NotOnSheet.into());
        }
        self.keep_states(side, brigades.iter().map(|id| (*id, Some(state))).collect())
    }

    pub(super) fn keep_results(&mut self, fight: &Fight, report: &Report) -> Played {
        if !matches!(report.kind, FightKind::Fire | FightKind::CloseCombat | FightKind::MoraleCheck | FightKind::Rally)
        {
            return Ok(());
        }
        let stacks = fight.stacks();
        for (place, fate) in report.fates.iter().enumerate() {
            // A part that routs takes its whole brigade with it (17.2a).
            let is_part =
                stacks.get(place).is_some_and(|stack| stack.is_extended()) && fate.state != MoraleState::Routed;
            let sheets = self.state().view(fate.side).sheets();
            let kept = |(depth, &id): (usize, &BrigadeId)| match sheets.brigade(id) {
                // It returns in good order, if ever.
                Some(brigade) if brigade.strength() == 0 => (id, Some(MoraleState::Normal)),
                _ => (id, (!is_part || depth > 0).then_some(fate.state)),
            };
            self.keep_states(fate.side, fate.brigades.iter().enumerate().map(kept).collect())?;
        }
        Ok(())
    }

    /// Ends a side's Rally Phase, whether or not its player has looked at it.
    pub(crate) fn improve_states(&mut self, side: Side) -> Played {
        let improving = self.state().view(side).rally_list().improving;
        self.keep_states(side, improving.into_iter().map(|(id, _, improved)| (id, Some(improved))).collect())
    }

    /// The clock has jumped over this many of a side's Rally Phases. What their rolls gave is on the map alone.
    pub(crate) fn pass_rallies(&mut self, side: Side, rallies: usize) -> Played {
        if rallies == 0 {
            return Ok(());
        }
        let view = self.state().view(side);
        let (list, rallied) = (view.rally_list(), &view.staff.markers.rallied);
        let aged = |state: MoraleState, times| {
            (0..times)
                .try_fold(state, |state, _| state.improved().or(Some(state).filter(|it| *it == MoraleState::Normal)))
        };
        let unrallied = list.improving.iter().map(|&(id, state, _)| (id, state)).chain(list.rolling);
        let mut states: Vec<_> = unrallied.map(|(id, state)| (id, aged(state, rallies))).collect();
        states.extend(rallied.iter().map(|&id| (id, view.kept_state(id).and_then(|state| aged(state, rallies - 1)))));
        self.keep_states(side, states)
    }

    fn keep_states(&mut self, side: Side, mut states: Vec<(BrigadeId, Kept)>) -> Played {
        states.retain(|(id, state)| self.state().view(side).kept_state(*id) != *state);
        if states.is_empty() { Ok(()) } else { self.note_for(side, StaffEvent::StatesKept(states)) }
    }
}

impl Teller<'_, '_> {
    pub fn states_kept(&self, states: &[(BrigadeId, Kept)]) -> String {
        let told = |(id, state): &(BrigadeId, Kept)| {
            let state =
                state.map_or("in a state that the map will tell".to_owned(), |state| state.label().to_lowercase());
            format!("{}: {state}", self.brigade(*id))
        };
        states.iter().map(told).collect::<Vec<_>>().join("; ")
    }

    pub fn brigade(&self, id: BrigadeId) -> String {
        self.view
            .sheets()
            .brigade(id)
            .map_or("A removed brigade".to_owned(), |brigade| brigade.full_title().to_string())
    }
}
