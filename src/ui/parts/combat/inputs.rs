//! What the keypad holds, and its inputs in a link or a draft.

use crate::ui::form::{Codec, Inputs, Spelled, spelled};
use adjutant::engine::{
    BadInput, Bounded, Keyword, Note, Side, Vocabulary, Word,
    cwb::{Amount, CommandId, Rating, combat::*, sheets::BrigadeId},
};
use std::convert::identity;

spelled!(identity => Amount, Boxes, BrigadeId, CommandId, FirePoints, GunPoints, Note, Rating);
spelled!(Keyword::key => FireColumn, FireLevel, Mark, Morale, MoraleState, Side, StragglerHalf, Strain);

/// A stack, with the leaders in it who were chosen by name.
#[derive(Clone, PartialEq)]
pub struct Hex {
    pub stack: Stack,
    /// For each of the stack's leaders.
    pub named: Vec<Option<CommandId>>,
}

impl Hex {
    pub fn new(side: Side) -> Self {
        Self { stack: Stack::new(side), named: Vec::new() }
    }

    pub fn of(side: Side, unit: Unit) -> Self {
        Self { stack: Stack::of(side, unit), named: Vec::new() }
    }

    pub fn top(&self) -> Option<BrigadeId> {
        self.stack.on_sheet().next()
    }

    /// Its brigade, if that is on no sheet.
    pub fn described(&self) -> Option<Described> {
        if let Some(Unit::Described(brigade)) = self.stack.brigades.first() { Some(*brigade) } else { None }
    }

    pub fn describe(&mut self, change: impl FnOnce(&mut Described)) {
        if let Some(Unit::Described(brigade)) = self.stack.brigades.first_mut() {
            change(brigade);
        }
    }

    /// As a fire has left it.
    pub fn after(&self, fate: &Fate) -> Self {
        let unhit = self.named.iter().enumerate().filter(|(place, _)| !fate.is_leader_hit(*place));
        Self { stack: self.stack.after(fate), named: unhit.map(|(_, named)| *named).collect() }
    }
}

impl Inputs for Hex {
    fn inputs(&mut self, codec: &mut Codec) {
        let mut morale = self.described().map(|brigade| brigade.morale);
        let mut brigade = self.described().unwrap_or(Described::new(Morale::C));
        let (mut on_sheet, mut is_cavalry) = (self.stack.on_sheet().collect::<Vec<_>>(), brigade.arm == Arm::Cavalry);
        let stack = &mut self.stack;
        // Each side numbers its own brigades.
        codec.input(&format!("brigades-{}", stack.side.key()), &mut on_sheet);
        codec.input("morale", &mut morale);
        codec.input("strength", &mut brigade.strength);
        codec.input("to-wreck", &mut brigade.to_wreck);
        codec.input("division-wrecked", &mut brigade.division_wrecked);
        codec.input("cavalry", &mut is_cavalry);
        codec.input("plus", &mut brigade.plus);
        brigade.arm = if is_cavalry { Arm::Cavalry } else { Arm::Infantry };
        let described =
            morale.filter(|_| on_sheet.is_empty()).map(|morale| Unit::Described(Described { morale, ..brigade }));
        stack.brigades = on_sheet.into_iter().map(Unit::OnSheet).chain(described).collect();

        for &marker in Marker::ALL {
            // A share says as much, and is all that a calculator's link takes.
            let mut is_on = if marker == Marker::Extended { stack.extended } else { stack.has(marker) };
            codec.input(marker.key(), &mut is_on);
            if marker == Marker::Extended { stack.extended = is_on } else { stack.set(marker, is_on) }
        }
        for &adjustment in Adjustment::ALL {
            codec.input(adjustment.key(), stack.adjustment(adjustment));
        }
        codec.input("state", &mut stack.state);
        codec.input("share", &mut stack.share);
        codec.input("guns", &mut stack.batteries);
        codec.input("straggler-half", &mut stack.other.straggler_half);
        codec.input("note", &mut stack.other.note);
        codec.input("leaders", &mut stack.leaders);
        codec.input("named", &mut self.named);
        self.named.resize(stack.leaders.len(), None);
    }
}

/// Who fires, and at what in the hex.
#[derive(Clone, PartialEq)]
pub struct Firers {
    pub volley: Volley,
    pub mark: Mark,
    /// The column that the firer has said, from another phone.
    pub called: Option<FireColumn>,
    pub is_guns_only: bool,
}

impl Default for Firers {
    fn default() -> Self {
        Self { volley: Volley::default(), mark: Mark::Troops, called: None, is_guns_only: false }
    }
}

impl Inputs for Firers {
    fn inputs(&mut self, codec: &mut Codec) {
        let volley = &mut self.volley;
        codec.input("firers", &mut volley.firers);
        // A calculator's first points stand in only while there is no firer.
        let has_gone = codec.given().is_some() && !volley.firers.is_empty();
        let mut points = Some(volley.typed).filter(|points| !points.is_zero() && !has_gone);
        codec.input("points", &mut points);
        volley.typed = points.unwrap_or_default();
        codec.input("firer-low", &mut volley.typed_low_ammo);
        codec.input("guns-only", &mut self.is_guns_only);
        codec.input("called", &mut self.called);
        codec.input("target", &mut self.mark);
    }
}

impl Firers {
    /// What was said from another phone counts in place of the rest.
    pub fn volley(&self) -> Volley {
        let Self { volley, is_guns_only, .. } = self.clone();
        let called = self.called.map(|column| Call { column, is_low: volley.typed_low_ammo, is_guns_only });
        Volley { called, typed_low_ammo: volley.typed_low_ammo && !volley.typed.is_zero(), ..volley }
    }
}

impl Inputs for Throws {
    fn inputs(&mut self, codec: &mut Codec) {
        let Some(given) = codec.given() else {
            return self.iter().for_each(|(throw, value)| codec.input(&throw.to_string(), &mut Boxes::nearest(value)));
        };
        for (key, throw) in given.keys().filter_map(|key| Some((key, key.parse::<Throw>().ok()?))) {
            let value = given.get(key).and_then(|text| text.trim().parse().ok()).unwrap_or_default();
            match self.clone().with(throw, value) {
                Ok(more) => *self = more,
                Err(refusal) => codec.refuse(key, &refusal, Some(refusal.rule())),
            }
        }
    }
}

const MARKS: &Vocabulary = &Vocabulary {
    what: "A firer's mark",
    words: &[
        Word { key: "plus", label: "Plus" },
        Word { key: "dg", label: "DG" },
        Word { key: "low", label: "Low ammo" },
        Word { key: "under", label: "Same hex" },
    ],
};

/// In the order of [`MARKS`].
fn marks(Firer { plus, disorganized, short_of_ammunition, same_hex, .. }: &mut Firer) -> [&mut bool; 4] {
    [plus, disorganized, short_of_ammunition, same_hex]
}

/// A fire level or a number of gun points, its range, and its marks: `b-2-plus`.
impl Spelled for Firer {
    fn read(text: &str) -> Result<Self, BadInput> {
        let mut parts = text.split('-');
        let weapons = match parts.next().unwrap_or_default() {
            guns if guns.starts_with(char::is_numeric) => Weapons::Guns(guns.parse()?),
            level => Weapons::SmallArms(level.parse()?),
        };
        let mut firer = Self::new(weapons, parts.next().unwrap_or_default().parse()?);
        for mark in parts {
            *marks(&mut firer)[MARKS.position(mark)?] = true;
        }
        Ok(firer)
    }

    fn spelled(&self) -> String {
        let weapons = match self.weapons {
            Weapons::SmallArms(level) => level.spelled(),
            Weapons::Guns(guns) => guns.spelled(),
        };
        let mut firer = *self;
        let set = MARKS.words.iter().zip(marks(&mut firer)).filter(|(_, is_set)| **is_set);
        set.fold(format!("{weapons}-{}", self.range), |text, (mark, _)| format!("{text}-{}", mark.key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::params::Params;

    #[test]
    fn a_list_of_firers_reads_as_it_is_written() {
        let firers = Vec::<Firer>::read("A-1, b-2-plus-dg.5-3-low-under").unwrap();
        let shown: Vec<_> = firers.iter().map(Firer::to_string).collect();
        assert_eq!(shown, ["A at 1", "B+ at 2, DG", "5 guns under, no supply"]);
        assert_eq!(firers.spelled(), "a-1.b-2-plus-dg.5-3-low-under");
    }

    #[test]
    fn a_bad_firer_is_refused_by_its_bad_part() {
        for (text, subject) in [("z-1", "The fire level"), ("a", "The range"), ("a-1-tall", "A firer's mark")] {
            assert!(Firer::read(text).unwrap_err().to_string().starts_with(subject), "{text}");
        }
    }

    #[test]
    fn a_hex_comes_back_from_its_inputs_as_it_went() {
        let link =
            "x-morale=d&x-cavalry=1&x-mounted=1&x-trench=1&x-leaders=2.0&x-named=-.4&x-guns=5.2&x-rows=-2&x-share=b";
        let (hex, fault) = Hex::new(Side::B).with_inputs("x-", &Params::decode(link));
        assert_eq!((fault, hex.stack.formation, hex.named.len()), (None, Formation::Mounted, 2));
        assert!(Hex::new(Side::B).with_inputs("", &hex.clone().spelled("")) == (hex, None));
    }
}
