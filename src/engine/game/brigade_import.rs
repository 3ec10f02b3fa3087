//! Taking a roster's brigades into a game.

use super::{Refusal, Setup, View, decision::Decision, leader_import::Trial, state::State};
use crate::engine::{Keyword, Side, cwb::sheets::BrigadeRoster};

impl<'a> View<'a> {
    /// The sides whose brigades an import would take.
    pub(crate) fn sides_open_to_brigades(self) -> Vec<Side> {
        self.game.state.sides_open_to_brigades(self.setup(), self.side)
    }

    /// An error gives each line that would be refused, by its place in the roster.
    pub(crate) fn try_brigades(self, roster: &BrigadeRoster) -> Result<Trial<'a>, Vec<(usize, Refusal)>> {
        self.trial(|decision| decision.enrol_all(self.side, roster))
    }
}

impl Decision<'_> {
    pub fn import_brigades(&mut self, side: Side, roster: &BrigadeRoster) -> Result<(), Refusal> {
        self.state.cwb.as_ref().ok_or(Refusal::OtherRules)?;
        self.enrol_all(side, roster).into_iter().next().map_or(Ok(()), |(_, refusal)| Err(refusal))
    }

    fn enrol_all(&mut self, importer: Side, roster: &BrigadeRoster) -> Vec<(usize, Refusal)> {
        let mut refused = Vec::new();
        for side in self.state.sides_open_to_brigades(self.setup, importer) {
            let merged =
                self.state.cwb.iter().flat_map(|cwb| roster.merged_into(cwb.view(side).sheets(), side, importer));
            for line in merged.collect::<Vec<_>>() {
                let enrolled = self.cwb(side, false, |play| {
                    match line.id {
                        Some(id) => play.correct_brigade(id, &line.brigade),
                        None => play.add_brigade(&line.brigade),
                    }?;
                    let tick = roster.lines()[line.place].division_wrecked_at;
                    tick.map_or(Ok(()), |tick| play.set_tick(&line.brigade.division, Some(tick)))
                });
                refused.extend(enrolled.err().map(|refusal| (line.place, refusal)));
            }
        }
        refused.sort_by_key(|(place, _)| *place);
        refused
    }
}

impl State {
    fn sides_open_to_brigades(&self, setup: &Setup, importer: Side) -> Vec<Side> {
        // Behind a curtain, a player may set the other side up, but not undo what has befallen it.
        let is_open = |side: &Side| {
            let has_none = self.cwb.as_ref().is_some_and(|cwb| cwb.view(*side).sheets().is_empty());
            setup.seats(*side) && (*side == importer || !setup.has_curtain() || has_none)
        };
        Side::ALL.iter().copied().filter(is_open).collect()
    }
}
