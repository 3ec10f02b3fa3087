//! Folds the standing taps into a state, keeping a few recent copies so that undo costs the same
//! in a long game as in a short one.

use super::{Refusal, Setup, log::Log, state::State};

const TAPS_BETWEEN_CHECKPOINTS: usize = 32;
/// A tap of more events, such as an import, is too dear to apply again at each undo.
const MOST_EVENTS_REPLAYED: usize = 16;
const CHECKPOINTS_KEPT: usize = 4;

/// Earlier states, each with the number of standing taps that it holds, rising.
#[derive(Clone, Debug, Default)]
pub(super) struct Checkpoints(Vec<(usize, State)>);

impl Checkpoints {
    /// Takes note that `state` is the one after the first `taps` of the log's standing taps.
    pub fn keep_up(&mut self, log: &Log, taps: usize, state: &State) {
        let latest = log.standing[..taps].last().and_then(|position| log.tap(*position));
        self.0.retain(|(held, _)| *held < taps);
        if taps.is_multiple_of(TAPS_BETWEEN_CHECKPOINTS)
            || latest.is_some_and(|tap| tap.events.len() > MOST_EVENTS_REPLAYED)
        {
            self.0.push((taps, state.clone()));
            if self.0.len() > CHECKPOINTS_KEPT {
                self.0.remove(0);
            }
        }
    }

    /// Applies every standing tap to a new game's `state`. An error gives the position of the tap
    /// at fault.
    pub fn replay(&mut self, state: &mut State, log: &Log) -> Result<(), (usize, Refusal)> {
        for (taps, &position) in (1..).zip(&log.standing) {
            log.tap(position).map_or(Ok(()), |tap| state.apply(tap)).map_err(|refusal| (position, refusal))?;
            if log.standing.len() - taps < CHECKPOINTS_KEPT * TAPS_BETWEEN_CHECKPOINTS {
                self.keep_up(log, taps, state);
            }
        }
        Ok(())
    }

    /// The state that undo leads to.
    pub fn before_last_tap(&self, setup: &Setup, log: &Log) -> Result<State, Refusal> {
        let taps = log.standing.len().saturating_sub(1);
        let (held, mut state) = match self.0.iter().rfind(|(held, _)| *held <= taps) {
            Some(checkpoint) => checkpoint.clone(),
            None => (0, State::new(setup)?),
        };
        log.standing[held..taps]
            .iter()
            .filter_map(|position| log.tap(*position))
            .try_for_each(|tap| state.apply(tap))?;
        Ok(state)
    }
}
