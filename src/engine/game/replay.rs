//! Folds the standing taps into a state, keeping a few recent copies so that undo costs the same
//! in a long game as in a short one.

use super::{Refusal, Setup, log::Log, state::State};

const TAPS_BETWEEN_CHECKPOINTS: usize = 32;
const CHECKPOINTS_KEPT: usize = 4;

/// Earlier states, each with the number of standing taps that it holds, rising.
#[derive(Clone, Debug, Default)]
pub(super) struct Checkpoints(Vec<(usize, State)>);

impl Checkpoints {
    /// Takes note of the state after `taps` standing taps, if one is due.
    pub fn offer(&mut self, taps: usize, state: &State) {
        if taps.is_multiple_of(TAPS_BETWEEN_CHECKPOINTS) {
            self.0.push((taps, state.clone()));
            if self.0.len() > CHECKPOINTS_KEPT {
                self.0.remove(0);
            }
        }
    }

    /// The state after the log's standing taps. An error gives the position of the tap at fault.
    pub fn replay(&mut self, setup: &Setup, log: &Log) -> Result<State, (usize, Refusal)> {
        let total = log.standing.len();
        self.0.retain(|(taps, _)| *taps <= total);
        let (done, mut state) = match self.0.last() {
            Some(checkpoint) => checkpoint.clone(),
            None => (0, State::new(setup).map_err(|refusal| (0, refusal))?),
        };
        for (taps, &position) in (done + 1..).zip(&log.standing[done..]) {
            log.tap(position).map_or(Ok(()), |tap| state.apply(tap)).map_err(|refusal| (position, refusal))?;
            if total - taps < CHECKPOINTS_KEPT * TAPS_BETWEEN_CHECKPOINTS {
                self.offer(taps, &state);
            }
        }
        Ok(state)
    }
}
