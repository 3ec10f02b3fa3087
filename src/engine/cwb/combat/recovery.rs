//! Straggler recovery (21.2): when it is tried, by whom, and its table.

use super::{
    Boxes, Cast, Desk, Fight, FightKind, Mark, Morale, MoraleState, Refusal, Sign, Stack, Throws, Unit,
    modifiers::only,
    outcome::{Outcome, alone},
    report::Place,
    roller::{Roller, Step, number},
};
use crate::engine::{
    Bounded, Keyword, Note, Source,
    cwb::{
        Every, Play, Time, View,
        event::StaffEvent,
        history::Teller,
        play::Played,
        sheets::{Brigade, BrigadeId, Sheets},
    },
};

/// The stragglers that an eliminated brigade needs on its sheet to return (21.2).
const FEWEST_TO_RETURN: i32 = 2;
const AT_NIGHT: i32 = 2;

/// The stragglers that a modified die brings back (21.2).
pub(super) fn recovered(morale: Morale, die: i32) -> i32 {
    const ROWS: [[i32; 6]; 5] =
        [[0, 1, 1, 1, 1, 2], [0, 0, 1, 1, 1, 2], [0, 0, 0, 1, 1, 1], [0, 0, 0, 0, 1, 1], [0, 0, 0, 0, 1, 1]];
    ROWS[morale.index()][die.clamp(1, 6) as usize - 1]
}

impl<'a> View<'a> {
    /// The brigades that may try to recover stragglers now, if the map lets them (21.2).
    pub fn able_to_recover(self) -> Vec<BrigadeId> {
        let is_time = self.step().is_some() && Every::Hour.falls_on(self.now());
        let is_steady = |id: &BrigadeId| self.kept_state(*id).is_none_or(|state| state == MoraleState::Normal);
        if is_time { yet_to_try(self.sheets(), self.now()).into_iter().filter(is_steady).collect() } else { Vec::new() }
    }
}

/// The brigades with stragglers to recover that have not tried in the turn `now`.
fn yet_to_try(sheets: &Sheets, now: Time) -> Vec<BrigadeId> {
    let is_able = |(id, brigade): &(BrigadeId, &Brigade)| {
        let fewest = if brigade.strength() == 0 { FEWEST_TO_RETURN } else { 1 };
        brigade.marks.stragglers.get() >= fewest && sheets.last_recovery(*id) != Some(now)
    };
    sheets.brigades().filter(is_able).map(|(id, _)| id).collect()
}

impl Play<'_> {
    pub(crate) fn mark_for_recovery(&mut self, id: BrigadeId, is_marked: bool) -> Played {
        let view = self.view();
        let name = view.sheets().brigade(id).ok_or(Refusal::NotOnSheet)?.title().clone();
        if view.is_marked_for_recovery(id) == is_marked {
            return Ok(());
        }
        if is_marked {
            if view.kept_state(id).is_some_and(|state| state != MoraleState::Normal) {
                return Err(Refusal::UnfitToRecover(name).into());
            }
            let stack = Stack::of(self.actor.side, Unit::OnSheet(id));
            let desk = self.state().desk(self.actor.side);
            desk.resolve(&Fight::Recovery(stack.clone()), &Throws::default())?;
            self.require_time_to_recover(&stack)?;
        }
        self.note(StaffEvent::RecoveryMarked(id, is_marked))
    }

    pub(super) fn require_time_to_recover(&mut self, stack: &Stack) -> Played {
        let view = self.state().view(stack.side);
        let (now, sheets) = (view.now(), view.sheets());
        let refusal = match stack.brigades.first() {
            _ if !Every::Hour.falls_on(now) => Refusal::NotOnTheHour,
            Some(&Unit::OnSheet(id)) if !yet_to_try(sheets, now).contains(&id) => {
                Refusal::AlreadyRecovered(sheets.brigade(id).map(|it| it.title().clone()).unwrap_or_default())
            }
            _ => return Ok(()),
        };
        self.object(refusal.into())
    }
}

impl Desk<'_> {
    pub(super) fn recovery(self, roller: Roller, stack: &Stack) -> Result<Outcome, Refusal> {
        let (side, unit) = (stack.side, *stack.brigades.first().ok_or(Refusal::NoTarget(Mark::Troops))?);
        let stack = Stack::of(side, unit);
        if self.is_secret(&stack) {
            return Err(Refusal::SheetHidden);
        }
        let ranks = self.ranks(side, unit)?;
        let on_sheet = ranks.id.and_then(|id| self.sheets(side)?.brigade(id));
        let stragglers = on_sheet.map_or(i32::MAX, |brigade| brigade.marks.stragglers.get());
        let (morale, is_eliminated) = (ranks.morale, ranks.strength == 0);
        if stragglers == 0 {
            return Err(Refusal::NoStragglers(ranks.name));
        } else if is_eliminated && stragglers < FEWEST_TO_RETURN {
            return Err(Refusal::TooFewToReturn(ranks.name));
        }
        let hex = self.hex_of(&stack, vec![ranks]);
        let mut recovered = 0;
        let mut outcome = alone(FightKind::Recovery, roller, &hex, |roller, party| {
            recovered = roller.recover(morale, self.is_night)?.min(stragglers);
            party.signs.extend((is_eliminated && recovered > 0).then_some(Sign::Returns));
            Ok(())
        });
        let losses = outcome.report.fates.iter_mut().filter_map(|fate| fate.losses.as_mut());
        for losses in losses.chain(outcome.marks.iter_mut().map(|(.., losses)| losses)) {
            losses.recovered = Boxes::nearest(recovered);
        }
        Ok(outcome)
    }
}

impl Roller<'_> {
    /// Gives the stragglers that the table brings back.
    fn recover(&mut self, morale: Morale, is_night: bool) -> Step<i32> {
        let modifiers = only([is_night.then_some((Source::Night, AT_NIGHT))]);
        let chart = (Some(Place::Morale(morale)), modifiers.working(&Note::default()));
        self.roll(Cast::Recovery, chart, |die| recovered(morale, die + modifiers.total()), number)
    }
}

impl Teller<'_, '_> {
    pub fn recovery_marked(&self, id: BrigadeId, is_marked: bool) -> String {
        format!(
            "{} {}",
            self.brigade(id),
            if is_marked { "is marked for recovery" } else { "has lost its recovery marker" }
        )
    }
}
