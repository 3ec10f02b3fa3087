//! Fills a calculator in from the open game: from the command or federation last dealt with.

use crate::{
    platform::params::Params,
    ui::screens::{battle::chosen_army, field},
};
use adjutant::engine::{
    Keyword,
    austerlitz::Influence,
    cwb::{self, Command, Kind},
    game::View,
};

pub fn inputs(calculator: &str, view: View) -> Option<Params> {
    match calculator {
        "influence" | "morale" => from_battle(calculator, view),
        _ => from_orders(calculator, view.cwb()?),
    }
}

fn from_orders(calculator: &str, view: cwb::View) -> Option<Params> {
    let last_order = view.orders().next_back();
    let first = || view.commands().into_iter().find(|command| !command.is_army());
    let command: &Command = last_order.and_then(|order| view.command(order.receiver())).or_else(first)?;
    let attacker = view.attacker(command, &[]);
    let inputs = Params::default();
    Some(match calculator {
        "initiative" => inputs.with("rating", attacker.rating).with("anti", view.anti_initiative_over(command)),
        "stoppage" => (inputs
            .with("divisions", attacker.divisions)
            .with("wrecked", attacker.wrecked)
            .with("lost", u8::from(attacker.leader_lost)))
        .with("rating", attacker.rating)
        .with("night", u8::from(attacker.night)),
        _ => {
            let army = view.army_of(command);
            let kind = if last_order.is_some_and(|order| order.dispatch.draft.kind.is_complex()) {
                Kind::Complex
            } else {
                Kind::Simple
            };
            let mut inputs = inputs.with("receiver", command.receiving_rating()).with("type", kind.key());
            if let Some(commander) = &army.profile.leader {
                inputs = inputs.with("sender", commander.rating);
            }
            if let Some(distance) = command.last_distance.filter(|_| calculator == "ways") {
                inputs = inputs.with("mp", distance);
            }
            inputs.with("hq", army.hq.state.key()).with("busy", u8::from(view.is_busy(command)))
        }
    })
}

fn from_battle(calculator: &str, view: View) -> Option<Params> {
    let (battle, side) = (view.battle()?, chosen_army(view));
    let army = battle.army(side);
    if calculator == "morale" {
        let picked = field::picked(battle).filter(|picked| picked.side == side).map(|picked| picked.federation);
        let federation = picked.or(army.federations.first())?;
        let bonus = u8::from(federation.influence(battle.area(side)) == Influence::Bonus);
        return Some(Params::default().with("ef", federation.ef).with("lost", army.morale_lost).with("bonus", bonus));
    }
    let inputs =
        Params::default().with("comc", army.commanders[army.leader().ok()?].comc).with("front", army.facing.key());
    Some(match army.in_the_field().ok().and_then(|(_, federation)| federation.cell) {
        Some(cell) => inputs.with("x", cell.x()).with("y", cell.y()),
        None => inputs,
    })
}
