//! Taking a roster's commands into a game.

use super::{Refusal, Setup, View, decision::Decision, state::State};
use crate::engine::{
    Side,
    cwb::leader_roster::{LeaderLine, LeaderRoster},
};

impl View<'_> {
    /// The lines that an import of `roster` would take, each with its side, as they would then stand.
    pub fn leaders_taken(self, roster: &LeaderRoster) -> Vec<LeaderLine> {
        self.game.state.leaders_taken(self.setup(), self.side, roster)
    }
}

impl Decision<'_> {
    pub fn import_leaders(&mut self, side: Side, roster: &LeaderRoster) -> Result<(), Refusal> {
        self.state.cwb.as_ref().ok_or(Refusal::OtherRules)?;
        let mut lines = self.state.leaders_taken(self.setup, side, roster);
        // Every parent before its children.
        lines.sort_by_key(|line| line.profile.level);
        for line in lines {
            self.cwb(line.side.unwrap_or(side), false, |play| play.muster(line.profile, &line.parent))?;
        }
        Ok(())
    }
}

impl State {
    /// The lines of `roster` that an import by `side` takes, as they will then stand.
    fn leaders_taken(&self, setup: &Setup, side: Side, roster: &LeaderRoster) -> Vec<LeaderLine> {
        let taken = |line: &LeaderLine| {
            let view = self.cwb.as_ref()?.view(line.side.unwrap_or(side));
            // Behind a curtain, a player may set the other side up, but not undo what has befallen it.
            let is_barred = view.side() != side && setup.has_curtain() && view.armies().next().is_some();
            (setup.seats(view.side()) && !is_barred).then(|| roster.merged_into(line, view))
        };
        roster.lines().iter().filter_map(taken).collect()
    }
}
