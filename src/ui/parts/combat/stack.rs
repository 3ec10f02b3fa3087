//! The fields that describe one hex.

use super::{fight_dice::Venue, lists::Several};
use crate::{
    platform::params::Params,
    ui::form::{Field, Flag, Form, Input},
};
use adjutant::engine::{
    Keyword, Note, Side,
    cwb::{
        Amount, Rating,
        combat::{
            Arm, Boxes, Described, Fate, FireLevel, Formation, GunPoints, Morale, MoraleState, Other, Stack,
            StragglerHalf, Unit,
        },
        sheets::BrigadeId,
    },
};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct StackFields {
    pub(super) form: Form,
    pub(super) venue: Venue,
    /// What its keys begin with.
    pub(super) prefix: &'static str,
    pub(super) side: Memo<Side>,
    /// From the top down. With none, its brigade is the described one.
    pub(super) brigades: Field<Several<BrigadeId>>,
    pub(super) described: DescribedFields,
    pub(super) state: Field<MoraleState>,
    pub(super) leaders: Field<Several<Rating>>,
    pub(super) batteries: Field<Several<GunPoints>>,
    pub(super) flank: Flag,
    pub(super) slope: Flag,
    pub(super) trench: Flag,
    pub(super) column: Flag,
    pub(super) forms_line: Flag,
    pub(super) share: Field<FireLevel>,
    pub(super) mounted: Flag,
    pub(super) low_ammo: Flag,
    pub(super) guns_on_top: Flag,
    pub(super) limbered: Flag,
    pub(super) unlimbering: Flag,
    pub(super) no_supply: Flag,
    pub(super) other: OtherFields,
}

/// A brigade that is on no sheet of this phone.
#[derive(Clone, Copy)]
pub(super) struct DescribedFields {
    pub morale: Field<Morale>,
    pub strength: Field<Boxes>,
    pub to_wreck: Field<Boxes>,
    pub division_wrecked: Flag,
    pub cavalry: Flag,
    pub plus: Flag,
}

#[derive(Clone, Copy)]
pub(super) struct OtherFields {
    pub columns: Field<Amount>,
    pub dice: Field<Amount>,
    pub straggler_die: Field<Amount>,
    pub straggler_half: Field<StragglerHalf>,
    pub rows: Field<Amount>,
    pub may_stay: Flag,
    pub note: Field<Note>,
}

/// What a stack starts as.
#[derive(Clone, Default)]
pub struct Defaults {
    pub brigade: TextProp,
    pub morale: TextProp,
    pub strength: &'static str,
}

impl Defaults {
    /// A calculator has a result before anything is chosen.
    pub fn at(venue: Venue) -> Self {
        Self { morale: if venue.game().is_some() { "" } else { Morale::C.key() }.into(), ..Self::default() }
    }
}

impl StackFields {
    pub fn new(form: Form, venue: Venue, prefix: &'static str, side: Memo<Side>, defaults: Defaults) -> Self {
        let key = move |name: &str| format!("{prefix}{name}");
        let flag = |name| form.flag(key(name), false);
        let amount = |name| form.number(key(name), "0");
        Self {
            form,
            venue,
            prefix,
            side,
            // Each side numbers its own brigades.
            brigades: form.field(move || key("brigades-") + side.get().key(), defaults.brigade),
            described: DescribedFields {
                morale: form.optional(key("morale"), defaults.morale),
                strength: form.optional(key("strength"), defaults.strength),
                to_wreck: form.optional(key("to-wreck"), ""),
                division_wrecked: flag("division-wrecked"),
                cavalry: flag("cavalry"),
                plus: flag("plus"),
            },
            state: form.keyword(key("state"), MoraleState::Normal.key()),
            leaders: form.field(key("leaders"), ""),
            batteries: form.field(key("guns"), ""),
            flank: flag("flank"),
            slope: flag("slope"),
            trench: flag("trench"),
            column: flag("in-column"),
            forms_line: flag("forms-line"),
            share: form.optional(key("share"), ""),
            mounted: flag("mounted"),
            low_ammo: flag("low-ammo"),
            guns_on_top: flag("guns-on-top"),
            limbered: flag("limbered"),
            unlimbering: flag("unlimbering"),
            no_supply: flag("no-supply"),
            other: OtherFields {
                columns: amount("columns"),
                dice: amount("fire-dice"),
                straggler_die: amount("straggler-die"),
                straggler_half: form.optional(key("straggler-half"), ""),
                rows: amount("rows"),
                may_stay: flag("may-stay"),
                note: form.field(key("note"), ""),
            },
        }
    }

    pub fn get(self) -> Option<Stack> {
        let mut stack = Stack::new(self.side.get());
        stack.brigades = self.brigades.list()?.into_iter().map(Unit::OnSheet).collect();
        if stack.brigades.is_empty() {
            stack.brigades.extend(self.described.get()?.map(Unit::Described));
        }
        stack.formation = match (self.mounted.get()?, self.column.get()?) {
            (true, _) => Formation::Mounted,
            (_, true) => Formation::Column,
            _ => Formation::Line,
        };
        (stack.state, stack.leaders, stack.batteries) =
            (self.state.get()?, self.leaders.list()?, self.batteries.list()?);
        (stack.flanked, stack.up_slope, stack.trench) = (self.flank.get()?, self.slope.get()?, self.trench.get()?);
        (stack.guns_on_top, stack.limbered) = (self.guns_on_top.get()?, self.limbered.get()?);
        (stack.low_ammo, stack.no_supply, stack.other) =
            (self.low_ammo.get()?, self.no_supply.get()?, self.other.get()?);
        (stack.forms_line, stack.share, stack.unlimbering) =
            (self.forms_line.get()?, self.share.if_given()?, self.unlimbering.get()?);
        Some(stack)
    }

    pub(super) fn key(self, name: &str) -> String {
        format!("{}{name}", self.prefix)
    }

    pub(super) fn is_described(self) -> bool {
        self.brigades.input().text().is_empty() && self.described.morale.get().is_some()
    }

    /// The fields that differ from an empty hex's, once `fate` has befallen it.
    pub(super) fn after(self, fate: &Fate) -> Option<Params> {
        let stack = self.get()?.after(fate);
        let unchanged = [self.column, self.mounted, self.low_ammo, self.guns_on_top, self.described.division_wrecked];
        let unchanged =
            [self.brigades.input(), self.described.morale.input()].into_iter().chain(unchanged.map(Flag::input));
        let top = if let Some(Unit::Described(top)) = stack.brigades.first() { Some(top) } else { None };
        let count = |boxes: Option<Boxes>| boxes.map(|boxes| boxes.to_string()).unwrap_or_default();
        let changed = [
            (self.state.input(), stack.state.key().to_owned()),
            (self.leaders.input(), Several(stack.leaders.clone()).to_string()),
            (self.batteries.input(), Several(stack.batteries.clone()).to_string()),
            (self.limbered.input(), if stack.limbered { "1" } else { "" }.to_owned()),
            (self.described.strength.input(), count(top.and_then(|top| top.strength))),
            (self.described.to_wreck.input(), count(top.and_then(|top| top.to_wreck))),
        ];
        let unchanged = unchanged.filter(|input| input.is_touched()).map(|input| (input, input.text()));
        let values = unchanged.chain(changed.into_iter().filter(|(_, text)| !text.is_empty()));
        Some(values.fold(Params::default(), |values, (input, text)| values.with(&input.key(), text)))
    }
}

impl DescribedFields {
    /// `Some(None)` if no morale is chosen.
    fn get(self) -> Option<Option<Described>> {
        let Some(morale) = self.morale.if_given()? else { return Some(None) };
        let mut brigade = Described::new(morale);
        (brigade.strength, brigade.to_wreck) = (self.strength.if_given()?, self.to_wreck.if_given()?);
        (brigade.division_wrecked, brigade.plus) = (self.division_wrecked.get()?, self.plus.get()?);
        brigade.arm = if self.cavalry.get()? { Arm::Cavalry } else { Arm::Infantry };
        Some(Some(brigade))
    }
}

impl OtherFields {
    fn get(self) -> Option<Other> {
        let mut other = Other::default();
        (other.columns, other.dice, other.rows) = (self.columns.get()?, self.dice.get()?, self.rows.get()?);
        (other.straggler_die, other.straggler_half) = (self.straggler_die.get()?, self.straggler_half.if_given()?);
        (other.may_stay, other.note) = (self.may_stay.get()?, self.note.get()?);
        Some(other)
    }

    pub fn inputs(self) -> [Input; 7] {
        let Self { columns, dice, straggler_die, straggler_half, rows, may_stay, note } = self;
        [
            columns.input(),
            dice.input(),
            straggler_die.input(),
            straggler_half.input(),
            rows.input(),
            may_stay.input(),
            note.input(),
        ]
    }
}
