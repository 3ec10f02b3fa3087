//! What a side may ask about its HQs.

use super::rule::Hooks;
use crate::engine::{
    Figure, Source, Term,
    cwb::{Charts, Command, CommandId, HqState, Order, Origin, Refusal, Status, View},
};

impl Command {
    /// The state of an army's HQ while this turn's orders were written (V5).
    pub fn hq_at_orders(&self) -> HqState {
        self.hq_rules.moving.at_orders.unwrap_or(self.hq.state)
    }
}

impl<'a> View<'a> {
    pub(crate) fn hq_hooks(self) -> &'static dyn Hooks {
        self.options().hq_rule.hooks()
    }

    /// The first army, if its HQ is on the map.
    pub(crate) fn hq_on_map(self) -> Option<&'a Command> {
        self.armies().next().filter(|army| army.profile.on_map)
    }

    /// What a moving HQ took off an order: as it was rolled, or as it will be.
    pub fn hq_penalty(self, order: &Order) -> Option<Figure> {
        if order.status() == Status::UnderWay {
            return self.charts().hq_penalty(order.dispatch.draft.hq?);
        }
        order.reading()?.value.terms().iter().find(|term| term.source() == Source::MovingHq).map(Term::figure)
    }

    /// Whether the army's HQ may roll to settle once the Movement Phase is open (V3).
    ///
    /// # Errors
    /// The reason that it may not.
    pub fn may_settle(self, army: &Command) -> Result<(), Refusal> {
        Ok(self.hq_hooks().may_settle(army)?)
    }

    /// The orders that were written this turn with the army's HQ as it now stands, and not in `state`.
    pub(crate) fn orders_to_correct(self, army: CommandId, state: HqState) -> Vec<&'a Order> {
        let state = self.hq_hooks().state_at_writing(state);
        let is_as_at_orders = self.command(army).is_some_and(|it| it.hq_rules.moving.at_orders.is_none());
        let is_changed = self.command(army).is_some_and(|it| it.hq.state != state);
        let this_turns = self.staff.sent_this_turn(army).filter_map(|number| self.order(number));
        let differs = |order: &&Order| order.dispatch.origin == Origin::Sent && order.dispatch.draft.hq != Some(state);
        this_turns.filter(|order| is_as_at_orders && is_changed && differs(order)).collect()
    }

    /// Whether the army over `command` has a two-sided HQ on the map, which goes with its commander.
    pub fn has_tracked_hq(self, command: &'a Command) -> bool {
        self.options().hq_rule.tracks_hq() && self.army_of(command).profile.on_map
    }
}

impl Charts {
    /// What an order written with the HQ in state `hq` takes on its acceptance value, if anything.
    pub fn hq_penalty(&self, hq: HqState) -> Option<Figure> {
        self.options().hq_rule.hooks().penalty(self, hq)
    }
}
