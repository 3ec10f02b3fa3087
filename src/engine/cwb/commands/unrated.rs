//! A rating that a scenario lacks is on the leader's counter, and is asked for when it is first needed.

use crate::engine::cwb::{Command, Order, Origin, Owed, Refusal, Step, View};

impl Command {
    /// # Errors
    /// [`Refusal::Unrated`] while its leader's rating has not been given.
    pub fn require_rating(&self) -> Result<(), Refusal> {
        if self.profile.unrated { Err(Refusal::Unrated(self.id, self.short_name().clone())) } else { Ok(()) }
    }

    /// A lone unit receives orders and tries initiative without its leader's rating.
    pub(crate) fn require_receiving_rating(&self) -> Result<(), Refusal> {
        if self.receives_at_a_fixed_rating() { Ok(()) } else { self.require_rating() }
    }
}

impl<'a> View<'a> {
    /// The command whose leader writes an army's orders, unless it is without one.
    pub fn commander(self, army: &'a Command) -> Option<&'a Command> {
        self.acting(army).or(army.has_own_commander().then_some(army))
    }

    /// # Errors
    /// [`Refusal::Unrated`] for the first rating that the roll uses and that has not been given.
    pub fn require_ratings_for(self, owed: &Owed<'a>) -> Result<(), Refusal> {
        match owed.step {
            Step::Stoppage => self.require_stoppage_rating(owed.command),
            Step::Acceptance => self.require_acceptance_ratings(owed.order),
            _ => Ok(()),
        }
    }

    pub(crate) fn require_acceptance_ratings(self, order: &Order) -> Result<(), Refusal> {
        self.require_successors()?;
        // An order that was sent has its sender's rating already.
        let is_author = |it: &&Command| it.incumbent() == order.author && order.dispatch.origin == Origin::Recorded;
        self.staff.serving().find(is_author).map_or(Ok(()), Command::require_rating)?;
        self.staff.command(order.receiver())?.require_receiving_rating()
    }
}
