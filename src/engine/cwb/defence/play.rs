//! Contact as the player reports it and as a fight shows it, and the end of a check for defence failure.

use super::{Contact, ContactMade, FAR_SHELLING};
use crate::engine::{
    Bounded, Side,
    cwb::{
        Command, CommandId, Play, Refusal,
        combat::{Fate, Fight, Report},
        event::{StaffEvent, TargetRoll},
        play::Played,
        staff::Staff,
    },
};
use std::collections::BTreeMap;

fn contact_in(fight: &Fight, fate: &Fate) -> Contact {
    match fight {
        Fight::CloseCombat(combat) if combat.defender.side == fate.side => Contact::Attacked,
        Fight::CloseCombat(_) => Contact::InCombat,
        Fight::Fire(_) if fate.took_musketry => Contact::Attacked,
        Fight::Fire(fire) if fire.volley.firers.iter().any(|firer| firer.range.get() < FAR_SHELLING) => {
            Contact::InCombat
        }
        _ => Contact::None,
    }
}

impl Play<'_> {
    pub(crate) fn report_contact(&mut self, id: CommandId, contact: ContactMade) -> Played {
        if self.view().staff.command(id)?.contact == contact {
            Ok(())
        } else {
            self.note(StaffEvent::ContactReported(id, contact))
        }
    }

    /// Marks each command over a brigade of the fight, up to the one whose order it follows.
    pub(crate) fn mark_contact(&mut self, side: Side, fight: &Fight, report: &Report) -> Played {
        let (view, mut marks) = (self.state().view(side), BTreeMap::new());
        for fate in report.fates.iter().filter(|fate| fate.side == side && view.options().defensive_orders) {
            for over in fate.brigades.iter().filter_map(|id| view.command_over(*id)) {
                let holder = view.order_followed(over).and_then(|order| view.command(order.receiver()));
                let contact =
                    contact_in(fight, fate).min(if holder.is_some() { Contact::InCombat } else { Contact::Attacked });
                let is_concerned = |it: &&Command| {
                    !it.is_army() && holder.is_none_or(|holder| it.profile.level >= holder.profile.level)
                };
                for command in view.staff.chain(over).take_while(is_concerned) {
                    let mut made = command.contact;
                    // Combat in the opponent's turn is of this side's last.
                    let turn = if view.is_their_turn() { &mut made.last_turn } else { &mut made.this_turn };
                    *turn = contact.max(*turn);
                    marks.extend((made != command.contact).then_some((command.id, made)));
                }
            }
        }
        marks.into_iter().try_for_each(|(id, made)| self.note_for(side, StaffEvent::ContactReported(id, made)))
    }

    /// A pass changes nothing. After a failure the command has no orders.
    pub(crate) fn settle_defence(&mut self, check: TargetRoll, holds: bool) -> Played {
        let id = check.command;
        self.note(StaffEvent::DefenceRolled(check, holds))?;
        if holds { Ok(()) } else { self.cancel_held(id) }
    }
}

impl Staff {
    pub fn note_defence_roll(&mut self, id: CommandId, holds: bool) -> Result<(), Refusal> {
        self.note_stoppage_roll(id, holds)?;
        if holds { Ok(()) } else { self.retreat(id) }
    }
}
