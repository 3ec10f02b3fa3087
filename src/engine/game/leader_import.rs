//! Taking a roster's commands into a game.

use super::{Refusal, Setup, View, decision::Decision, state::State};
use crate::engine::{
    Dice, Side,
    cwb::{
        self,
        commands::roster::{LeaderLine, LeaderRoster},
    },
};

/// A game before and after an import that has only been tried.
pub(crate) struct Trial<'a> {
    before: &'a State,
    after: State,
}

impl Trial<'_> {
    pub fn before_and_after(&self, side: Side) -> Option<(cwb::View<'_>, cwb::View<'_>)> {
        Some((self.before.cwb.as_ref()?.view(side), self.after.cwb.as_ref()?.view(side)))
    }
}

impl<'a> View<'a> {
    /// The lines that an import of `roster` would take, each with its side, as they would then stand.
    pub fn leaders_taken(self, roster: &LeaderRoster) -> Vec<LeaderLine> {
        self.game.state.leaders_taken(self.setup(), self.side, roster).into_iter().map(|(_, line)| line).collect()
    }

    /// An error gives each line that would be refused, by its place in the roster.
    pub(crate) fn try_import(self, roster: &LeaderRoster) -> Result<Trial<'a>, Vec<(usize, Refusal)>> {
        self.trial(|decision| decision.muster_all(self.side, roster))
    }

    pub(super) fn trial(
        self,
        import: impl FnOnce(&mut Decision) -> Vec<(usize, Refusal)>,
    ) -> Result<Trial<'a>, Vec<(usize, Refusal)>> {
        let (before, mut dice) = (&self.game.state, Dice::seeded(0));
        let mut after = before.clone();
        let refused = import(&mut Decision::new(&mut after, self.setup(), &mut dice));
        if refused.is_empty() { Ok(Trial { before, after }) } else { Err(refused) }
    }
}

impl Decision<'_> {
    pub fn import_leaders(&mut self, side: Side, roster: &LeaderRoster) -> Result<(), Refusal> {
        self.state.cwb.as_ref().ok_or(Refusal::OtherRules)?;
        self.muster_all(side, roster).into_iter().next().map_or(Ok(()), |(_, refusal)| Err(refusal))
    }

    fn muster_all(&mut self, side: Side, roster: &LeaderRoster) -> Vec<(usize, Refusal)> {
        let mut lines = self.state.leaders_taken(self.setup, side, roster);
        // Every parent before its children.
        lines.sort_by_key(|(_, line)| line.profile.level);
        let muster = |(place, line): (usize, LeaderLine)| {
            let mustered = self.cwb(line.side.unwrap_or(side), false, |play| {
                let name = line.profile.name.clone();
                play.muster(line.profile, &line.parent)?;
                line.wrecked_at.map_or(Ok(()), |tick| play.set_tick(&name, Some(tick)))
            });
            mustered.err().map(|refusal| (place, refusal))
        };
        let mut refused: Vec<_> = lines.into_iter().filter_map(muster).collect();
        refused.sort_by_key(|(place, _)| *place);
        refused
    }
}

impl State {
    /// The lines of `roster` that an import by `side` takes, as they will then stand, each with its place.
    fn leaders_taken(&self, setup: &Setup, side: Side, roster: &LeaderRoster) -> Vec<(usize, LeaderLine)> {
        let taken = |(place, line): (usize, &LeaderLine)| {
            let view = self.cwb.as_ref()?.view(line.side.unwrap_or(side));
            // Behind a curtain, a player may set the other side up, but not undo what has befallen it.
            let is_barred = view.side() != side && setup.has_curtain() && view.armies().next().is_some();
            (setup.seats(view.side()) && !is_barred).then(|| (place, roster.merged_into(line, view)))
        };
        roster.lines().iter().enumerate().filter_map(taken).collect()
    }
}
