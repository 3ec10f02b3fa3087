//! Resolves a fire or a check, and tells each side its part.

use super::{Fight, Throws};
use crate::engine::{
    Bounded, Keyword, Side,
    cwb::{
        Event, Play,
        play::Played,
        sheets::{Count, SharedFight},
    },
};

impl Play<'_> {
    pub(crate) fn fight(&mut self, fight: &Fight, throws: &Throws) -> Played {
        let (actor, company) = (self.actor.side, self.view().table.company);
        let mut dice = self.dice.clone();
        let desk = self.state().desk(actor);
        let outcome = desk.run(fight, throws, Some(&mut dice))?;
        let hidden = desk.hidden;
        *self.dice = dice;
        if let Fight::Recovery(stack) = fight {
            self.require_time_to_recover(stack)?;
        }
        let part = |side: Side| {
            let sheets = self.state().view(side).sheets();
            let own = outcome.marks.iter().filter(|(owner, ..)| *owner == side);
            let marks = own.filter_map(|(_, id, losses)| Some((*id, sheets.brigade(*id)?.marks.after(*losses))));
            (marks.collect(), Count::nearest(outcome.spent[side.index()]))
        };
        let shared = SharedFight::new(outcome.report.clone(), [Side::A, Side::B].map(part), hidden.is_some());
        let is_of_both = company.seats_both() && shared.involves(actor.other());
        self.emit(if is_of_both {
            Event::Fight(Box::new(shared))
        } else {
            Event::fought(actor, shared.part_of(actor))
        })?;
        self.keep_results(fight, &outcome.report)?;
        for &side in Side::ALL {
            self.mark_as_fired_on(side, &outcome.report)?;
            self.mark_contact(side, fight, &outcome.report)?;
        }
        Ok(())
    }
}
