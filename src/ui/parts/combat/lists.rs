//! Lists as a form or a link keeps them: `a-1.b-2-plus.5-3`.

use crate::ui::{
    form::Field,
    widgets::{Button, Glyph},
};
use adjutant::engine::{
    BadInput, Keyword, Vocabulary, Word,
    cwb::combat::{Firer, Weapons},
};
use leptos::prelude::*;
use std::{fmt, str::FromStr};

pub struct Several<T>(pub Vec<T>);

impl<T: FromStr<Err = BadInput>> FromStr for Several<T> {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        text.split(['.', ',', ' ']).filter(|item| !item.is_empty()).map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl<T: fmt::Display> fmt::Display for Several<T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.iter().map(T::to_string).collect::<Vec<_>>().join("."))
    }
}

impl<T: FromStr<Err = BadInput> + fmt::Display> Field<Several<T>> {
    /// `None` while the text is bad.
    pub fn list(self) -> Option<Vec<T>> {
        self.get().map(|several| several.0)
    }

    pub fn change(self, change: impl FnOnce(&mut Vec<T>)) {
        let mut items = self.list().unwrap_or_default();
        change(&mut items);
        self.input().set(&Several(items).to_string());
    }

    pub fn remove(self, place: usize) {
        self.change(|items| _ = (place < items.len()).then(|| items.remove(place)));
    }
}

/// A chip for each item, which takes it off its list.
#[component]
pub fn Removable(#[prop(into)] labels: Signal<Vec<String>>, #[prop(into)] on_remove: Callback<usize>) -> impl IntoView {
    let chip = move |(place, label): (usize, String)| {
        view! {
            <Button
                class="listed"
                glyph=Glyph::Close
                name=format!("Remove {label}")
                label
                on_press=move || on_remove.run(place)
            />
        }
    };
    view! { <For each=move || labels.get().into_iter().enumerate() key=Clone::clone children=chip /> }
}

/// A fire level or a number of gun points, its range, and its marks.
#[derive(Clone, Copy)]
pub struct ListedFirer(pub Firer);

const MARKS: &Vocabulary = &Vocabulary {
    what: "A firer's mark",
    words: &[
        Word { key: "plus", label: "Plus" },
        Word { key: "dg", label: "DG" },
        Word { key: "low", label: "Low ammo" },
        Word { key: "under", label: "Same hex" },
    ],
};

impl ListedFirer {
    /// In the order of [`MARKS`].
    fn marks(&mut self) -> [&mut bool; 4] {
        let Firer { plus, disorganized, short_of_ammunition, same_hex, .. } = &mut self.0;
        [plus, disorganized, short_of_ammunition, same_hex]
    }
}

impl FromStr for ListedFirer {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let mut parts = text.split('-');
        let weapons = match parts.next().unwrap_or_default() {
            guns if guns.starts_with(char::is_numeric) => Weapons::Guns(guns.parse()?),
            level => Weapons::SmallArms(level.parse()?),
        };
        let mut firer = Self(Firer::new(weapons, parts.next().unwrap_or_default().parse()?));
        for mark in parts {
            *firer.marks()[MARKS.position(mark)?] = true;
        }
        Ok(firer)
    }
}

impl fmt::Display for ListedFirer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.weapons {
            Weapons::SmallArms(level) => out.write_str(level.key())?,
            Weapons::Guns(guns) => guns.fmt(out)?,
        }
        write!(out, "-{}", self.0.range)?;
        let mut firer = *self;
        let mut marks = MARKS.words.iter().zip(firer.marks()).filter(|(_, is_set)| **is_set);
        marks.try_for_each(|(mark, _)| write!(out, "-{}", mark.key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<ListedFirer>, String> {
        text.parse::<Several<ListedFirer>>().map(|list| list.0).map_err(|fault| fault.to_string())
    }

    #[test]
    fn a_list_of_firers_reads_as_it_is_written() {
        let firers = read("A-1, b-2-plus-dg.5-3-low-under").unwrap();
        let shown: Vec<_> = firers.iter().map(|firer| firer.0.to_string()).collect();
        assert_eq!(shown, ["A at 1", "B+ at 2, DG", "5 guns under, no supply"]);
        let written: Vec<_> = firers.iter().map(ListedFirer::to_string).collect();
        assert_eq!(written, ["a-1", "b-2-plus-dg", "5-3-low-under"]);
    }

    #[test]
    fn a_bad_firer_is_refused_by_its_bad_part() {
        for (text, subject) in [("z-1", "The fire level"), ("a", "The range"), ("a-1-tall", "A firer's mark")] {
            assert!(read(text).err().unwrap().starts_with(subject), "{text}");
        }
    }
}
