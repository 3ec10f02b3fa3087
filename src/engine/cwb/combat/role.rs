//! Which of a hex's markers and modifiers bear on which part in a fight.

use super::{Formation, Stack};
use crate::engine::{cwb::Amount, input::keywords};

keywords! {
/// What a hex either has or lacks. Its key is its input in a link.
Marker, "The marker" {
Flank = "flank" "Flank",
Slope = "slope" "Slope",
Trench = "trench" "Trench",
Column = "in-column" "Column",
Mounted = "mounted" "Mounted",
LowAmmo = "low-ammo" "Low ammo",
FormsLine = "forms-line" "Forms line after the firing",
MayStay = "may-stay" "May ignore a starred retreat",
Extended = "extended" "Part of an extended line",
GunsOnTop = "guns-on-top" "Guns on top",
Limbered = "limbered" "Limbered",
Unlimbering = "unlimbering" "Unlimbering",
NoSupply = "no-supply" "No supply",
}
}

keywords! {
/// What a game's own rules may add to.
Adjustment, "The modifier" {
Columns = "columns" "Fire columns",
Dice = "fire-dice" "Fire dice",
StragglerDie = "straggler-die" "Straggler die",
Rows = "rows" "Morale rows up",
}
}

/// What a stack does in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Target,
    Attacker,
    Defender,
    Checker,
    Straggler,
}

impl Role {
    pub fn fires(self) -> bool {
        matches!(self, Self::Attacker | Self::Defender)
    }

    /// Whether it checks its morale, so that leaders count.
    pub fn checks_morale(self) -> bool {
        self != Self::Straggler
    }

    pub fn may_have_guns(self) -> bool {
        !matches!(self, Self::Attacker | Self::Straggler)
    }

    pub fn heeds(self, marker: Marker) -> bool {
        match marker {
            Marker::Flank => self != Self::Attacker,
            Marker::Slope => self.is_fired_at(),
            Marker::Trench | Marker::GunsOnTop | Marker::Limbered => self.may_have_guns(),
            Marker::Column | Marker::LowAmmo | Marker::MayStay | Marker::Extended => self.checks_morale(),
            Marker::Mounted => true,
            Marker::FormsLine => self.fires(),
            Marker::Unlimbering => self == Self::Target,
            Marker::NoSupply => self == Self::Defender,
        }
    }

    pub fn takes(self, adjustment: Adjustment) -> bool {
        match adjustment {
            Adjustment::Columns | Adjustment::Dice => self.is_fired_at(),
            Adjustment::StragglerDie => self != Self::Checker,
            Adjustment::Rows => self.checks_morale(),
        }
    }

    fn is_fired_at(self) -> bool {
        self == Self::Target || self.fires()
    }
}

impl Stack {
    pub fn has(&self, marker: Marker) -> bool {
        match marker {
            Marker::Flank => self.flanked,
            Marker::Slope => self.up_slope,
            Marker::Trench => self.trench,
            Marker::Column => self.formation == Formation::Column,
            Marker::Mounted => self.formation == Formation::Mounted,
            Marker::LowAmmo => self.low_ammo,
            Marker::FormsLine => self.forms_line,
            Marker::MayStay => self.other.may_stay,
            Marker::Extended => self.is_extended(),
            Marker::GunsOnTop => self.guns_on_top,
            Marker::Limbered => self.limbered,
            Marker::Unlimbering => self.unlimbering,
            Marker::NoSupply => self.no_supply,
        }
    }

    pub fn set(&mut self, marker: Marker, is_on: bool) {
        match marker {
            _ if self.has(marker) == is_on => {}
            Marker::Flank => self.flanked = is_on,
            Marker::Slope => self.up_slope = is_on,
            Marker::Trench => self.trench = is_on,
            Marker::Column => self.formation = if is_on { Formation::Column } else { Formation::Line },
            Marker::Mounted => self.formation = if is_on { Formation::Mounted } else { Formation::Line },
            Marker::LowAmmo => self.low_ammo = is_on,
            Marker::FormsLine => self.forms_line = is_on,
            Marker::MayStay => self.other.may_stay = is_on,
            Marker::Extended => (self.extended, self.share) = (is_on, None),
            Marker::GunsOnTop => self.guns_on_top = is_on,
            Marker::Limbered => self.limbered = is_on,
            Marker::Unlimbering => self.unlimbering = is_on,
            Marker::NoSupply => self.no_supply = is_on,
        }
    }

    pub fn adjustment(&mut self, adjustment: Adjustment) -> &mut Amount {
        match adjustment {
            Adjustment::Columns => &mut self.other.columns,
            Adjustment::Dice => &mut self.other.dice,
            Adjustment::StragglerDie => &mut self.other.straggler_die,
            Adjustment::Rows => &mut self.other.rows,
        }
    }
}
