//! Fills a calculator in from the open game: from the command or federation last dealt with.

use crate::{
    platform::params::Params,
    ui::{
        parts::{
            battle::use_army,
            piece::{self},
        },
        route::{CalculatorName, Piece},
        state::Session,
    },
};
use adjutant::engine::{
    Keyword, Side,
    austerlitz::{Battle, Influence},
    cwb::{self, Kind},
};
use leptos::prelude::*;

pub fn inputs(calculator: CalculatorName, game: Session) -> Signal<Params> {
    let (army, selection) = game.has_battle().then(|| (use_army(), piece::selection())).unzip();
    Signal::derive(move || {
        use CalculatorName::*;
        let inputs = game.view(|view| match calculator {
            Influence => for_influence(view.battle()?, army?.get()),
            Morale => for_morale(view.battle()?, army?.get(), piece::picked(selection?, view.battle()?)),
            Acceptance | Ways | Initiative | Stoppage => from_orders(calculator, view.cwb()?),
            Fire | CloseCombat | MoraleCheck | Stragglers | Recovery | Rally | GunLoss | ExtendedLine => None,
        });
        inputs.unwrap_or_default()
    })
}

fn from_orders(calculator: CalculatorName, view: cwb::View) -> Option<Params> {
    let last_order = view.orders().next_back();
    let first = || view.commands().into_iter().find(|command| !command.is_army());
    let command = last_order.and_then(|order| view.command(order.receiver())).or_else(first)?;
    // The calculator's own defaults are plainly the player's to change, and a made-up rating would not be.
    command.require_rating().and(view.require_stoppage_rating(command)).ok()?;
    let (attacker, inputs) = (view.attacker(command, &[]), Params::default());
    Some(match calculator {
        CalculatorName::Initiative => {
            inputs.with("rating", attacker.rating).with("anti", view.anti_initiative_over(command))
        }
        CalculatorName::Stoppage => inputs
            .with("divisions", attacker.divisions)
            .with("wrecked", attacker.wrecked)
            .with("lost", u8::from(attacker.leader_lost))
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
            if let Some(rating) = army.profile.rating() {
                inputs = inputs.with("sender", rating);
            }
            if let Some(distance) = command.last_distance.filter(|_| calculator == CalculatorName::Ways) {
                inputs = inputs.with("mp", distance);
            }
            inputs.with("hq", army.hq.state.key()).with("busy", u8::from(view.is_busy(command)))
        }
    })
}

fn for_morale(battle: &Battle, side: Side, picked: Option<Piece>) -> Option<Params> {
    let army = battle.army(side);
    let federation =
        picked.filter(|piece| piece.side == side).and_then(|piece| piece.of(battle)).or(army.federations.first())?;
    let bonus = u8::from(federation.influence(battle.area(side)) == Influence::Bonus);
    let inputs = Params::default().with("lost", army.morale_lost).with("bonus", bonus);
    Some(federation.ef.into_iter().fold(inputs, |inputs, ef| inputs.with("ef", ef)))
}

fn for_influence(battle: &Battle, side: Side) -> Option<Params> {
    let army = battle.army(side);
    let inputs =
        Params::default().with("comc", army.commanders.get(army.leader().ok()?)?.comc).with("front", army.facing.key());
    Some(match army.in_the_field().ok().and_then(|(_, federation)| federation.cell) {
        Some(cell) => inputs.with("x", cell.x()).with("y", cell.y()),
        None => inputs,
    })
}
