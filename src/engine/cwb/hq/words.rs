//! An HQ's events in the game's words.

use super::HqChange;
use crate::engine::{
    Keyword,
    changes::Changes,
    cwb::{CommandId, Hex, Hq, HqState, Past, event::StaffEvent, history::Teller},
    dice::Rolled,
};

impl Teller<'_, '_> {
    pub fn hq_set(&self, army: CommandId, change: HqChange, state: HqState, hex: Option<&Hex>) -> String {
        let hq = self.hq_of(army);
        if change == HqChange::Corrected {
            let was = self.past.hq(army);
            let changes = Changes::default().of("state", was.state.key(), state.key());
            return format!("{hq} corrected: {}", changes.of_optional("hex", was.hex.as_ref(), hex));
        }
        let state = if change == HqChange::Moved { String::new() } else { format!(": {}", state.key()) };
        format!(
            "{hq} {change}{}{state}",
            hex.map_or(String::new(), |hex| format!(
                " {} {hex}",
                match change {
                    HqChange::Rested => "at",
                    HqChange::Ordered => "for",
                    _ => "to",
                }
            ))
        )
    }

    pub fn settling_roll(&self, army: CommandId, roll: Rolled, state: HqState) -> String {
        let result = if state == HqState::Stationary { "settled" } else { "still moving" };
        format!("{} {result}: {roll}", self.hq_of(army))
    }

    pub(super) fn hq_of(&self, army: CommandId) -> String {
        if self.view.armies().count() > 1 { format!("HQ of {}", self.post(army)) } else { "HQ".to_owned() }
    }
}

impl Past<'_> {
    fn hq(&self, army: CommandId) -> Hq {
        let mut settled = None;
        for event in self.in_staff() {
            match event {
                StaffEvent::SettleRolled(id, _, state) if *id == army => settled = settled.or(Some(*state)),
                StaffEvent::HqSet(id, _, state, hex) if *id == army => {
                    return Hq { state: settled.unwrap_or(*state), hex: hex.clone() };
                }
                _ => {}
            }
        }
        Hq::default()
    }
}
