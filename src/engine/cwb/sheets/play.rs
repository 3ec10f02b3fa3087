//! Keeping the loss sheets by hand.

use super::{Brigade, BrigadeId, Loss, Marking, Marks, SheetEvent, Tick, Totals, Turn};
use crate::engine::{
    Bounded, Name,
    cwb::{
        Play, Refusal, combat,
        combat::Boxes,
        event::{StaffEvent, TableEvent},
        play::Played,
    },
};

impl Play<'_> {
    pub(crate) fn add_brigade(&mut self, brigade: &Brigade) -> Played {
        let id = self.view().sheets().next_id();
        self.write(SheetEvent::BrigadeAdded(id, Box::new(self.as_spelled(brigade))))
    }

    pub(crate) fn correct_brigade(&mut self, id: BrigadeId, brigade: &Brigade) -> Played {
        let both = [self.brigade(id)?.clone(), self.as_spelled(brigade)];
        if both[0] == both[1] { Ok(()) } else { self.write(SheetEvent::BrigadeCorrected(id, Box::new(both))) }
    }

    pub(crate) fn remove_brigade(&mut self, id: BrigadeId) -> Played {
        self.write(SheetEvent::BrigadeRemoved(id, self.brigade(id)?.full_title()))
    }

    /// Marks one box, or with a `change` of −1 clears one.
    pub(crate) fn mark_box(&mut self, id: BrigadeId, loss: Loss, change: i32) -> Played {
        let was = self.brigade(id)?;
        let (name, from) = (was.title().clone(), was.marks);
        if from.of(loss).get() + change < 0 {
            return Err(Refusal::NothingToClear(name, loss));
        }
        let changed = |count: Boxes, by: i32| Boxes::nearest(count.get() + by);
        let to = match loss {
            Loss::Casualty => Marks::new(changed(from.casualties, change), from.stragglers),
            Loss::Straggler => Marks::new(from.casualties, changed(from.stragglers, change)),
        };
        if was.strength() < change {
            return Err(Refusal::MoreLossesThanBoxes { name, boxes: was.levels.boxes() });
        }
        let is = Brigade { marks: to, ..was.clone() };
        let to_wreck_division = self.view().sheets().division(&was.division).to_wreck();
        let news = match (was.is_wrecked(), is.is_wrecked(), to_wreck_division) {
            (false, true, Some(1)) => vec![Turn::Wrecked, Turn::DivisionWrecked],
            (false, true, _) => vec![Turn::Wrecked],
            (true, false, Some(0)) => vec![Turn::Restored, Turn::DivisionRestored],
            (true, false, _) => vec![Turn::Restored],
            _ => Vec::new(),
        };
        self.write(SheetEvent::Marked(Marking { brigade: id, name, from, to, level: is.level(), news }))
    }

    pub(crate) fn set_tick(&mut self, division: &Name, tick: Option<Tick>) -> Played {
        let name = self.spelled(division);
        if self.view().sheets().tick(&name) == tick { Ok(()) } else { self.write(SheetEvent::TickSet(name, tick)) }
    }

    pub(crate) fn set_totals(&mut self, totals: Totals) -> Played {
        let was = self.view().sheets().totals();
        if was == totals { Ok(()) } else { self.write(SheetEvent::TotalsSet(was, totals)) }
    }

    pub(crate) fn dismiss_hit(&mut self) -> Played {
        if self.view().sheets().leaders_hit() == 0 { Ok(()) } else { self.write(SheetEvent::HitDismissed) }
    }

    pub(crate) fn open_sheets(&mut self, are_open: bool) -> Played {
        if self.view().are_sheets_open() == are_open {
            Ok(())
        } else {
            self.announce(TableEvent::SheetsOpened(are_open))
        }
    }

    fn brigade(&self, id: BrigadeId) -> Result<&Brigade, Refusal> {
        Ok(self.view().sheets().brigade(id).ok_or(combat::Refusal::NotOnSheet)?)
    }

    /// A division's name as the sheet or the roster has it already, so that a slip of case makes no second one.
    fn spelled(&self, division: &Name) -> Name {
        let view = self.view();
        let known = view.sheets().spelling(division).or_else(|| Some(&view.named(division)?.profile.name));
        known.unwrap_or(division).clone()
    }

    fn as_spelled(&self, brigade: &Brigade) -> Brigade {
        Brigade { division: self.spelled(&brigade.division), ..brigade.clone() }
    }

    fn write(&mut self, event: SheetEvent) -> Played {
        self.note(StaffEvent::Sheet(event))
    }
}
