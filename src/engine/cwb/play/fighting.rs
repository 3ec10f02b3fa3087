//! Resolves a fire or a check, and tells each side its part.

use super::{Play, Played};
use crate::engine::{
    Bounded, Keyword, Side,
    cwb::{
        Every, FireTaken, Refusal,
        combat::{Procedure, Report, Resolution, Stack, Unit},
        event::{Event, StaffEvent},
        sheets::{Count, Fight},
    },
};

impl Play<'_> {
    pub(super) fn fight(&mut self, Resolution { procedure, throws }: &Resolution) -> Played {
        let (actor, company) = (self.actor.side, self.actor.company);
        let mut dice = self.dice.clone();
        let desk = self.state().desk(actor, company);
        let outcome = desk.run(procedure, throws, Some(&mut dice))?;
        let hidden = desk.hidden;
        *self.dice = dice;
        if let Procedure::Recovery(stack) = procedure {
            self.require_time_to_recover(stack)?;
        }
        let part = |side: Side| {
            let sheets = self.state().view(side).sheets();
            let own = outcome.marks.iter().filter(|(owner, ..)| *owner == side);
            let marks = own.filter_map(|(_, id, losses)| Some((*id, sheets.brigade(*id)?.marks.after(*losses))));
            (marks.collect(), Count::nearest(outcome.spent[side.index()]))
        };
        let fight = Fight::new(outcome.report.clone(), [Side::A, Side::B].map(part), hidden.is_some());
        let is_of_both = company.seats_both() && fight.involves(actor.other());
        self.emit(if is_of_both { Event::Fight(Box::new(fight)) } else { Event::fought(actor, fight.part_of(actor)) })?;
        if company.has_curtain() { self.mark_as_fired_on(actor.other(), &outcome.report) } else { Ok(()) }
    }

    /// The holder cannot be offered this for the other side, since that would tell him its orders.
    fn mark_as_fired_on(&mut self, side: Side, report: &Report) -> Played {
        let view = self.state().view(side);
        let marks: Vec<_> =
            view.fired_on(report).into_iter().map(|command| (command.id, view.fire_taken(command))).collect();
        marks.into_iter().try_for_each(|(id, fire)| {
            self.note_for(side, StaffEvent::FireReported(id, FireTaken { this_turn: true, ..fire }))
        })
    }

    fn require_time_to_recover(&mut self, stack: &Stack) -> Played {
        let view = self.state().view(stack.side);
        let (now, sheets) = (view.now(), view.sheets());
        let refusal = match stack.brigades.first() {
            _ if !Every::Hour.falls_on(now) => Refusal::NotOnTheHour,
            Some(&Unit::OnSheet(id)) if !sheets.able_to_recover(now).contains(&id) => {
                Refusal::AlreadyRecovered(sheets.brigade(id).map(|it| it.title().clone()).unwrap_or_default())
            }
            _ => return Ok(()),
        };
        self.object(refusal)
    }
}
