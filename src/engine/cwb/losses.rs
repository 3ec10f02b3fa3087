//! What a side's loss sheets call for in the rest of its game.

use super::{
    Command, Every, Refusal, View,
    combat::Report,
    sheets::{BrigadeId, Sheets},
};

impl<'a> View<'a> {
    pub fn sheets(self) -> &'a Sheets {
        &self.staff.sheets
    }

    /// Whether the players have agreed to see each other's loss sheets.
    pub fn are_sheets_open(self) -> bool {
        self.table.are_sheets_open
    }

    /// Whether a fire has hit one of its leaders, and the player has yet to say which.
    pub fn owes_successor(self) -> bool {
        self.sheets().leaders_hit() > 0 && self.staff.serving().any(|command| !command.is_army())
    }

    /// Until then, any rating may be a fallen leader's.
    pub(super) fn require_successors(self) -> Result<(), Refusal> {
        if self.owes_successor() { Err(Refusal::SuccessorOwed) } else { Ok(()) }
    }

    /// The brigades that may try to recover stragglers now, if the map lets them (21.2).
    pub fn able_to_recover(self) -> Vec<BrigadeId> {
        let is_time = self.step().is_some() && Every::Hour.falls_on(self.now());
        if is_time { self.sheets().able_to_recover(self.now()) } else { Vec::new() }
    }

    /// The command that a brigade stands under.
    pub fn command_over(self, brigade: BrigadeId) -> Option<&'a Command> {
        self.named(&self.sheets().brigade(brigade)?.division)
    }

    /// The attacking commands whose brigades took small-arms fire in `report`, and that are not yet
    /// marked as fired on in this turn (10.3).
    pub fn fired_on(self, report: &Report) -> Vec<&'a Command> {
        let struck = report.fates.iter().filter(|fate| fate.side == self.side && fate.took_musketry);
        let attacker = |brigade: &BrigadeId| {
            let mut chain = self.staff.chain(self.command_over(*brigade)?);
            let holder = chain.find(|command| self.accepted(command.id).is_some())?;
            self.attack(holder.id).filter(|_| !self.fire_taken(holder).this_turn).map(|_| holder)
        };
        let mut commands: Vec<_> = struck.flat_map(|fate| &fate.brigades).filter_map(attacker).collect();
        commands.sort_by_key(|command| command.id);
        commands.dedup_by_key(|command| command.id);
        commands
    }
}
