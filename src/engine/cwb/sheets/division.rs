use super::{BrigadeId, Sheets, Tick};
use crate::engine::{Bounded, Name};

/// The brigades under one heading, with the row that counts their wrecks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Division {
    /// Empty for the brigades outside any division.
    pub name: Name,
    /// Without a wrecked mark, the sheet cannot tell when it is wrecked.
    pub wrecked_at: Option<Tick>,
    pub brigades: Vec<BrigadeId>,
    /// How many of its brigades are wrecked.
    pub wrecked: usize,
    pub wrecked_by_casualties: usize,
}

impl Division {
    pub fn is_wrecked(&self) -> bool {
        self.to_wreck().is_some_and(|more| more <= 0)
    }

    /// Only victory counts this way.
    pub fn is_wrecked_by_casualties(&self) -> bool {
        self.wrecked_at.is_some_and(|tick| self.wrecked_by_casualties as i32 >= tick.get())
    }

    /// How many more wrecked brigades wreck it.
    pub(crate) fn to_wreck(&self) -> Option<i32> {
        Some(self.wrecked_at?.get() - self.wrecked as i32)
    }
}

impl Sheets {
    pub fn division(&self, name: &Name) -> Division {
        let mut division = Division { name: name.clone(), wrecked_at: self.tick(name), ..Division::default() };
        for (id, brigade) in self.brigades().filter(|(_, brigade)| brigade.division == *name) {
            division.brigades.push(id);
            division.wrecked += usize::from(brigade.is_wrecked());
            division.wrecked_by_casualties += usize::from(brigade.is_wrecked_by_casualties());
        }
        division
    }

    /// In the order of their first brigades, and last the brigades outside any.
    pub fn divisions(&self) -> Vec<Division> {
        let mut names = self.headings();
        names.sort_by_key(|name| name.is_empty());
        names.into_iter().map(|name| self.division(name)).collect()
    }

    /// The wrecked mark of the division of this name, which may have no brigades yet.
    pub fn tick(&self, division: &Name) -> Option<Tick> {
        self.ticks.iter().find(|(name, _)| name == division).map(|(_, tick)| *tick)
    }

    /// `name` as the sheet spells it already, if it does.
    pub(crate) fn spelling(&self, name: &str) -> Option<&Name> {
        let mut known = self.brigades().map(|(_, it)| &it.division).chain(self.ticks.iter().map(|(name, _)| name));
        known.find(|known| known.is_like(name))
    }

    /// The heading of that name, or else the one that its brigades have been moved to.
    pub(crate) fn heading_once_called(&self, name: &Name) -> Option<&Name> {
        let moved = || self.rows().find(|(_, row)| row.former_divisions.iter().any(|was| was.is_like(name)));
        self.rows()
            .find(|(_, row)| row.brigade.division.is_like(name))
            .or_else(moved)
            .map(|(_, row)| &row.brigade.division)
    }

    /// Whether the division of this name is wrecked, or `None` if the sheet cannot tell.
    pub(crate) fn says_of(&self, name: &Name) -> Option<bool> {
        let (name, _) = self.ticks.iter().find(|(known, _)| known.is_like(name))?;
        Some(self.division(name)).filter(|division| !division.brigades.is_empty()).map(|it| it.is_wrecked())
    }

    fn headings(&self) -> Vec<&Name> {
        let mut names = Vec::new();
        for (_, brigade) in self.brigades() {
            if !names.contains(&&brigade.division) {
                names.push(&brigade.division);
            }
        }
        names
    }
}
