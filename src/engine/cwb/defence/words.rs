//! Defence in the game's words.

use super::ContactMade;
use crate::engine::{
    Keyword,
    cwb::{CommandId, event::TargetRoll, history::Teller},
};

impl Teller<'_, '_> {
    pub fn defence_roll(&self, check: &TargetRoll, holds: bool) -> String {
        let fails =
            "the defence fails: an emergency retreat of at least 12 MP straight to the rear, with straggler checks";
        self.target_roll("defence", check, if holds { "the defence holds" } else { fails }, "count")
    }

    pub fn contact_reported(&self, id: CommandId, contact: ContactMade) -> String {
        let [last_turn, this_turn] = [contact.last_turn, contact.this_turn].map(|it| it.label().to_lowercase());
        format!("{}: {last_turn} last turn, and {this_turn} in this turn", self.called(id))
    }
}
