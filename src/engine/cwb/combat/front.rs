//! The brigades that have lately been in a fight, and what befell them in the opponent's turn.

use super::{Desk, Fate, FightKind, Kept, MoraleState, Stack};
use crate::engine::{
    Keyword, Name, Side,
    cwb::{
        View,
        sheets::{Brigade, BrigadeId, Division, FightPart, Marks, Sheets},
        staff::{Moment, Staff},
    },
};

/// The most brigades on a side's front.
pub const FRONT: usize = 11;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Front {
    /// A brigade keeps its place for as long as it stays.
    places: Vec<BrigadeId>,
    /// The same, the latest to fight last.
    by_age: Vec<BrigadeId>,
    /// In this player turn.
    fired_at: Vec<BrigadeId>,
    /// Each with its marks before the opponent's last turn, and after it.
    struck: Vec<(BrigadeId, [Marks; 2])>,
}

/// What the opponent's turn did to a brigade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blow {
    pub id: BrigadeId,
    pub was: Brigade,
    pub is: Brigade,
}

impl Front {
    /// A newcomer takes the place of one that is gone, or a free one, or that of the one who has rested longest.
    fn admit(&mut self, id: BrigadeId, sheets: &Sheets) {
        if !self.places.contains(&id) {
            let is_gone = |other: &&BrigadeId| sheets.brigade(**other).is_none_or(|brigade| brigade.strength() == 0);
            let leaving =
                self.by_age.iter().find(is_gone).or(self.by_age.first().filter(|_| self.places.len() == FRONT));
            match self.places.iter_mut().find(|place| Some(&**place) == leaving) {
                Some(place) => *place = id,
                None => self.places.push(id),
            }
        }
        self.by_age.retain(|other| *other != id && self.places.contains(other));
        self.by_age.push(id);
    }

    pub fn begin_player_turn(&mut self) {
        self.fired_at.clear();
    }

    pub fn end_own_turn(&mut self) {
        self.struck.clear();
    }
}

impl Staff {
    /// Before the sheets are marked.
    pub fn note_fight(&mut self, FightPart { report, marks, .. }: &FightPart, moment: Moment) {
        let is_combat = matches!(report.kind, FightKind::Fire | FightKind::CloseCombat | FightKind::MoraleCheck);
        for &(id, after) in marks.iter().rev() {
            self.markers.note_fight(report.kind, id);
            let Some(before) = self.sheets.brigade(id).map(|it| it.marks).filter(|_| is_combat) else { continue };
            self.front.admit(id, &self.sheets);
            if report.kind == FightKind::Fire && !self.front.fired_at.contains(&id) {
                self.front.fired_at.push(id);
            }
            match self.front.struck.iter_mut().find(|(known, _)| *known == id) {
                _ if moment.is_own_turn && self.their_turn.is_none() => {}
                Some((_, marks)) => marks[1] = after,
                None => self.front.struck.push((id, [before, after])),
            }
        }
    }
}

impl View<'_> {
    /// For the brigades that the opponent's last turn struck.
    pub fn blows(self) -> Vec<Blow> {
        let blow = |&(id, marks): &(BrigadeId, [Marks; 2])| {
            let brigade = self.sheets().brigade(id)?;
            let [was, is] = marks.map(|marks| Brigade { marks, ..brigade.clone() });
            Some(Blow { id, was, is })
        };
        self.staff.front.struck.iter().filter_map(blow).collect()
    }
}

/// A brigade as either player may know it: by what lies on the map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Counter {
    pub id: BrigadeId,
    pub label: Name,
    pub name: Name,
    pub state: Kept,
    /// In this player turn.
    pub is_fired_at: bool,
}

impl Counter {
    /// Its name, as players say it; else its ID.
    pub fn called(&self) -> &Name {
        if self.name.is_empty() { &self.label } else { &self.name }
    }
}

/// The brigades under one heading that are not gone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Muster {
    pub division: Name,
    pub is_awaited: bool,
    pub counters: Vec<Counter>,
}

impl Desk<'_> {
    pub fn counter(self, side: Side, id: BrigadeId) -> Option<Counter> {
        let view = self.sides[side.index()]?;
        let Brigade { label, name, .. } = view.sheets().brigade(id)?;
        let is_fired_at = view.staff.front.fired_at.contains(&id);
        Some(Counter { id, label: label.clone(), name: name.clone(), state: view.kept_state(id), is_fired_at })
    }

    /// `fate` under its first brigade's ID and name. Both are on its counter, so neither is a secret.
    pub(crate) fn named_in_full(self, fate: &Fate) -> Fate {
        let brigade = fate.brigades.first().and_then(|id| self.whole_sheets(fate.side)?.brigade(*id));
        Fate { name: Brigade::full_title_of(brigade, &fate.name), ..fate.clone() }
    }

    /// A side's brigades by division.
    pub fn musters(self, side: Side) -> Vec<Muster> {
        let Some(view) = self.sides[side.index()] else { return Vec::new() };
        let muster = |division: Division| Muster {
            is_awaited: view.named(&division.name).is_some_and(|command| view.is_awaited(command)),
            counters: division.brigades.into_iter().filter_map(|id| self.standing(side, id)).collect(),
            division: division.name,
        };
        view.sheets().divisions().into_iter().map(muster).filter(|muster| !muster.counters.is_empty()).collect()
    }

    /// A side's front, with `chosen` in the place that it will have. One that is gone leaves a gap. A side that is
    /// small enough is its own front.
    pub fn front(self, side: Side, chosen: Option<BrigadeId>) -> Vec<Option<Counter>> {
        let Some(view) = self.sides[side.index()] else { return Vec::new() };
        let mut places: Vec<_> = view.sheets().brigades().map(|(id, _)| id).take(FRONT + 1).collect();
        if places.len() > FRONT {
            let mut front = view.staff.front.clone();
            chosen.into_iter().for_each(|id| front.admit(id, view.sheets()));
            places = front.places;
        }
        places.into_iter().map(|id| self.standing(side, id)).collect()
    }

    /// A side's brigades that were last in a fight, the latest first.
    pub fn recent(self, side: Side) -> Vec<Counter> {
        let ids = self.sides[side.index()].into_iter().flat_map(|view| view.staff.front.by_age.iter().rev());
        ids.filter_map(|id| self.standing(side, *id)).collect()
    }

    /// The state that is kept for a stack's brigades. They share the worst (24.3).
    pub fn kept_state(self, stack: &Stack) -> Kept {
        let states = stack.on_sheet().filter_map(|id| self.counter(stack.side, id)).map(|counter| counter.state);
        Some(states.collect::<Option<Vec<_>>>()?.into_iter().max().unwrap_or(MoraleState::Normal))
    }

    fn standing(self, side: Side, id: BrigadeId) -> Option<Counter> {
        self.whole_sheets(side)?.brigade(id).filter(|brigade| brigade.strength() > 0)?;
        self.counter(side, id)
    }
}
