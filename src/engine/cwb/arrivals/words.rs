//! An arrival in the game's words.

use crate::engine::{
    Keyword, TwoDice,
    cwb::{Arrival, CommandId, Kind, history::Teller},
    dice::Rolled,
};
use std::fmt;

impl fmt::Display for Arrival {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.time)?;
        if let Some((needed, every)) = self.roll {
            write!(out, " or later, on {needed}+ rolled {}", every.label().to_lowercase())?;
        }
        if !self.place.is_empty() {
            write!(out, " at {}", self.place)?;
        }
        if let Some((kind, text)) = &self.order {
            write!(
                out,
                " with {} order",
                if *kind == Kind::Attack { "an attack".to_owned() } else { format!("a {}", kind.key()) }
            )?;
            if !text.is_empty() {
                write!(out, " “{text}”")?;
            }
        }
        if let Some(first) = &self.after {
            write!(out, ", once {first} has entered")?;
        }
        if self.may_wait {
            out.write_str(", may be put off")?;
        }
        if self.takes_command { out.write_str(", taking command") } else { Ok(()) }
    }
}

impl Teller<'_, '_> {
    pub fn arrival_roll(&self, id: CommandId, roll: Rolled, needed: TwoDice, may_enter: bool) -> String {
        let result = if may_enter { "may enter" } else { "not yet" };
        format!("{}, arrival: {roll}, {result} (needed {needed})", self.called(id))
    }

    pub fn arrival_put_off(&self, id: CommandId) -> String {
        format!("{}: arrival put off for this turn", self.called(id))
    }
}
