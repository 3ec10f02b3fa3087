//! What each event does to the sheets.

use super::{Brigade, BrigadeId, Count, FightPart, MAX_BRIGADES, Marks, Row, SheetEvent, Sheets};
use crate::engine::{
    Bounded, Name, Side,
    cwb::{
        Refusal, Time,
        combat::{self, FightKind},
    },
};
use std::sync::Arc;

impl Row {
    fn move_to(&mut self, division: &Name) {
        if self.brigade.division != *division {
            let was = std::mem::replace(&mut Arc::make_mut(&mut self.brigade).division, division.clone());
            self.former_divisions.push(was);
        }
    }
}

impl Sheets {
    /// Gives whether a division may have been wrecked or restored.
    pub(crate) fn apply(&mut self, event: &SheetEvent, side: Side, now: Time) -> Result<bool, Refusal> {
        match event {
            SheetEvent::BrigadeAdded(id, brigade) => {
                brigade.check()?;
                if *id != self.next_id() {
                    return Err(combat::Refusal::NotOnSheet.into());
                } else if self.brigades().count() >= MAX_BRIGADES {
                    return Err(Refusal::TooManyBrigades);
                }
                let brigade = Arc::new(Brigade::clone(brigade));
                self.rows.push(Some(Row {
                    brigade,
                    tried_recovery: None,
                    owes_retreat_check: false,
                    forced_marches: 0,
                    former_divisions: Vec::new(),
                }));
            }
            SheetEvent::BrigadeCorrected(id, both) => {
                both[1].check()?;
                let row = self.row_mut(*id)?;
                row.move_to(&both[1].division);
                row.brigade = Arc::new(both[1].clone());
            }
            SheetEvent::BrigadeRemoved(id, _) => {
                self.row_mut(*id)?;
                self.rows[id.get() as usize] = None;
            }
            SheetEvent::Marked(marking) => return self.mark(marking.brigade, marking.to),
            SheetEvent::TickSet(name, _) if name.is_empty() => return Err(Refusal::NoDivision),
            SheetEvent::TickSet(name, tick) => {
                self.ticks.retain(|(known, _)| known != name);
                self.ticks.extend(tick.map(|tick| (name.clone(), tick)));
                if self.ticks.len() > MAX_BRIGADES {
                    return Err(Refusal::TooManyBrigades);
                }
            }
            SheetEvent::TotalsSet(_, totals) => self.totals = *totals,
            SheetEvent::Fought(part) => return self.fight(part, side, now),
            SheetEvent::HitDismissed => self.leaders_hit = self.leaders_hit.saturating_sub(1),
        }
        Ok(true)
    }

    fn fight(
        &mut self,
        FightPart { report, marks, spent }: &FightPart,
        side: Side,
        now: Time,
    ) -> Result<bool, Refusal> {
        self.spend(*spent);
        for fate in report.fates.iter().filter(|fate| fate.side == side) {
            self.totals.guns_lost.add(fate.guns_lost.get());
            self.totals.leaders_lost.add(fate.leaders_hit() as i32);
            self.leaders_hit += fate.leaders_hit();
        }
        let mut has_turned = false;
        for (id, marks) in marks.iter().rev() {
            has_turned |= self.mark(*id, *marks)?;
            self.row_mut(*id)?.forced_marches += usize::from(
                report.kind == FightKind::ForcedMarch
                    && report.fates.first().is_some_and(|it| it.brigades.first() == Some(id)),
            );
            match report.kind {
                FightKind::Recovery => self.row_mut(*id)?.tried_recovery = Some(now),
                FightKind::Retreat => self.row_mut(*id)?.owes_retreat_check = false,
                _ => {}
            }
        }
        Ok(has_turned)
    }

    pub(crate) fn spend(&mut self, ammunition: Count) {
        self.totals.ammunition.iter_mut().for_each(|points| points.add(-ammunition.get()));
    }

    /// Gives whether that wrecked or restored the brigade.
    fn mark(&mut self, id: BrigadeId, marks: Marks) -> Result<bool, Refusal> {
        let brigade = Arc::make_mut(&mut self.row_mut(id)?.brigade);
        let was_wrecked = brigade.is_wrecked();
        brigade.marks = marks;
        brigade.check().map(|()| brigade.is_wrecked() != was_wrecked)
    }

    /// A post has lost its leader. Unless a fire has counted him already, he is one more.
    pub(crate) fn replace_leader(&mut self) {
        match self.leaders_hit {
            0 => self.totals.leaders_lost.add(1),
            _ => self.leaders_hit -= 1,
        }
    }

    /// A heading follows the command of its name, unless the sheet has one of the new name too.
    pub(crate) fn rename_division(&mut self, was: &Name, is: &Name) {
        let Some(was) = self.spelling(was).cloned() else { return };
        if self.spelling(is).is_some_and(|taken| *taken != was) {
            return;
        }
        self.ticks.iter_mut().filter(|(name, _)| *name == was).for_each(|(name, _)| *name = is.clone());
        for row in self.rows.iter_mut().flatten().filter(|row| row.brigade.division == was) {
            row.move_to(is);
        }
    }

    /// Each brigade on the map under these headings owes a straggler check, and no other (10.4).
    pub(crate) fn call_for_retreat_checks(&mut self, divisions: &[Name]) {
        for row in self.rows.iter_mut().flatten().filter(|row| row.brigade.strength() > 0) {
            row.owes_retreat_check |= divisions.iter().any(|name| name.is_like(&row.brigade.division));
        }
    }

    pub(crate) fn begin_turn(&mut self) {
        self.rows.iter_mut().flatten().for_each(|row| (row.owes_retreat_check, row.forced_marches) = (false, 0));
    }

    fn row_mut(&mut self, id: BrigadeId) -> Result<&mut Row, Refusal> {
        Ok(self.rows.get_mut(id.get() as usize).and_then(Option::as_mut).ok_or(combat::Refusal::NotOnSheet)?)
    }
}
