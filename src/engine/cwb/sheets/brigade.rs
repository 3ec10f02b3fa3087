//! One row of a loss sheet (6.6, 22.0).

use super::Ladder;
use crate::engine::{
    Bounded, Keyword, Name,
    changes::Changes,
    cwb::{
        Refusal,
        combat::{Arm, Boxes, FireLevel, Losses, Morale},
    },
    input::{bounded, keywords},
};
use serde::{Deserialize, Serialize};

bounded!(
    /// A brigade of one side. Each side numbers its own, from 0.
    BrigadeId, "The brigade", 0..=999_999
);
bounded!(
    /// The boxes to the left of a row's wrecked mark.
    Tick, "The wrecked number", 1..=99
);

keywords! {
    /// What a box is marked with.
    Loss, "The loss" {
        Casualty = "casualty" "casualty",
        Straggler = "straggler" "straggler",
    }
}

/// The marked boxes of a row. Casualties fill it from the left, and stragglers follow them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    #[serde(rename = "casualties")]
    pub casualties: Boxes,
    #[serde(rename = "stragglers")]
    pub stragglers: Boxes,
}

impl Marks {
    pub fn new(casualties: Boxes, stragglers: Boxes) -> Self {
        Self { casualties, stragglers }
    }

    pub fn total(self) -> i32 {
        self.casualties.get() + self.stragglers.get()
    }

    pub fn of(self, loss: Loss) -> Boxes {
        if loss == Loss::Casualty { self.casualties } else { self.stragglers }
    }

    pub(crate) fn after(self, losses: Losses) -> Self {
        let stragglers = self.stragglers.get() + losses.stragglers.get() - losses.recovered.get();
        Self::new(Boxes::nearest(self.casualties.get() + losses.casualties.get()), Boxes::nearest(stragglers))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brigade {
    /// The ID on its counter. It need not be unique.
    #[serde(rename = "label")]
    pub label: Name,
    #[serde(rename = "name")]
    pub name: Name,
    /// The heading that it stands under, or empty. A command of that name follows the sheet.
    #[serde(rename = "division")]
    pub division: Name,
    #[serde(rename = "arm")]
    pub arm: Arm,
    #[serde(rename = "morale")]
    pub morale: Morale,
    #[serde(rename = "levels")]
    pub levels: Ladder,
    /// `None` for a row with no wrecked mark.
    #[serde(rename = "wrecked_at", deserialize_with = "Option::deserialize")]
    pub wrecked_at: Option<Tick>,
    #[serde(rename = "marks")]
    pub marks: Marks,
    /// It has a + on its counter.
    #[serde(rename = "plus", default, skip_serializing_if = "std::ops::Not::not")]
    pub plus: bool,
    /// Its game gives it −6 on morale when it is wrecked, in place of −4.
    #[serde(rename = "separate", default, skip_serializing_if = "std::ops::Not::not")]
    pub separate: bool,
}

impl Brigade {
    /// Fresh infantry outside any division, with the usual fire levels.
    pub fn new(label: Name, morale: Morale, boxes: Boxes, wrecked_at: Option<Tick>) -> Self {
        Self {
            label,
            name: Name::default(),
            division: Name::default(),
            arm: Arm::Infantry,
            morale,
            levels: Ladder::usual(Arm::Infantry, boxes),
            wrecked_at,
            marks: Marks::default(),
            plus: false,
            separate: false,
        }
    }

    /// Its ID, or else its name.
    pub fn title(&self) -> &Name {
        if self.label.is_empty() { &self.name } else { &self.label }
    }

    /// Its ID and its name, as the history has it.
    pub fn full_title(&self) -> Name {
        Name::fitting(&format!("{} {}", self.label, self.name))
    }

    /// For a record that was written under `title`. A brigade that has another now, or is gone, keeps that one.
    pub(crate) fn full_title_of(brigade: Option<&Self>, title: &Name) -> Name {
        brigade.filter(|brigade| brigade.title() == title).map_or_else(|| title.clone(), Self::full_title)
    }

    /// Its unmarked boxes. At 0 it is eliminated.
    pub fn strength(&self) -> i32 {
        self.levels.boxes().get() - self.marks.total()
    }

    /// `None` if it is eliminated.
    pub fn level(&self) -> Option<FireLevel> {
        self.levels.level_at(self.strength())
    }

    /// An eliminated brigade counts as wrecked.
    pub fn is_wrecked(&self) -> bool {
        self.to_wreck() <= 0
    }

    /// Only victory counts this way.
    pub fn is_wrecked_by_casualties(&self) -> bool {
        self.to_wreck() + self.marks.stragglers.get() <= 0
    }

    pub(crate) fn to_wreck(&self) -> i32 {
        self.wrecked_at.map_or(self.levels.boxes().get(), Tick::get) - self.marks.total()
    }

    /// # Errors
    /// What makes it unfit for a loss sheet.
    pub fn check(&self) -> Result<(), Refusal> {
        let boxes = self.levels.boxes();
        if self.title().is_empty() {
            Err(Refusal::BrigadeNameless)
        } else if self.wrecked_at.is_some_and(|tick| tick.get() > boxes.get()) {
            Err(Refusal::TickBeyondBoxes(boxes))
        } else if self.strength() < 0 {
            Err(Refusal::MoreLossesThanBoxes { name: self.title().clone(), boxes })
        } else {
            Ok(())
        }
    }

    pub(crate) fn changes(&self, was: &Self) -> Changes {
        Changes::default()
            .of("ID", &was.label, &self.label)
            .of("name", &was.name, &self.name)
            .of("division", &was.division, &self.division)
            .of("arm", was.arm.key(), self.arm.key())
            .of("morale", was.morale, self.morale)
            .of("boxes", was.levels, self.levels)
            .of_optional("wrecked number", was.wrecked_at, self.wrecked_at)
            .of("casualties", was.marks.casualties, self.marks.casualties)
            .of("stragglers", was.marks.stragglers, self.marks.stragglers)
            .of_flag("plus weapons", was.plus, self.plus)
            .of_flag("separate", was.separate, self.separate)
    }
}
