//! The driver that both rule sets decide a tap with.

use super::Dice;

/// A state that is the fold of its events.
pub(crate) trait Fold {
    type Event;
    type Refusal;
    /// What its rules need to know of the player who acts.
    type Actor;

    /// Decides nothing, and fails only for an event that cannot fit this state under any rules.
    fn apply(&mut self, event: &Self::Event) -> Result<(), Self::Refusal>;
}

/// One tap being decided. Each event is applied as it is emitted, so `state` must be a copy that
/// the caller can drop on a refusal.
pub(crate) struct Play<'a, State: Fold> {
    state: &'a mut State,
    events: Vec<State::Event>,
    pub actor: State::Actor,
    pub dice: &'a mut Dice,
}

impl<'a, State: Fold> Play<'a, State> {
    pub fn new(state: &'a mut State, actor: State::Actor, dice: &'a mut Dice) -> Self {
        Self { state, events: Vec::new(), actor, dice }
    }

    /// With the events so far.
    pub fn state(&self) -> &State {
        self.state
    }

    pub fn emit(&mut self, event: State::Event) -> Result<(), State::Refusal> {
        self.state.apply(&event)?;
        self.events.push(event);
        Ok(())
    }

    pub fn into_events(self) -> Vec<State::Event> {
        self.events
    }
}
