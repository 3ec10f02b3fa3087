//! The odds that are shown before a roll, against what the dice then do.

use crate::engine::{
    Bounded, Dice, Side,
    cwb::combat::*,
    game::{Rules, Seating},
    testing::{fighting::*, random_player::Player, support::*},
};

/// What [`Odds`] sums, for one end.
fn figures(fate: &Fate) -> [f64; 5] {
    let (losses, has) = (fate.losses.unwrap(), |sign| fate.signs.contains(&sign));
    let routs = fate.state == MoraleState::Routed && fate.was != fate.state && !has(Sign::Destroyed);
    let casualties = losses.casualties.get() + fate.guns_lost.get() + i32::from(has(Sign::WagonLost));
    [
        casualties,
        losses.stragglers.get(),
        (fate.retreat.get() > 0).into(),
        routs.into(),
        (fate.leaders_hit() > 0).into(),
    ]
    .map(f64::from)
}

fn shown(odds: Odds) -> [f64; 5] {
    [odds.casualties, odds.stragglers, odds.retreat, odds.rout, odds.leader_hit]
}

/// The rolls that can differ, each with its chance.
fn falls(throw: Throw) -> Vec<(i32, f64)> {
    match throw.cast() {
        Cast::Leader => vec![(2, 1.0 / 36.0), (7, 32.0 / 36.0), (11, 3.0 / 36.0)],
        Cast::Half => vec![(3, 0.5), (4, 0.5)],
        Cast::Fire => (2..=12).map(|dice: i32| (dice, f64::from(6 - (dice - 7).abs()) / 36.0)).collect(),
        Cast::Check => (1..=6).flat_map(|tens| (1..=6).map(move |units| (tens * 10 + units, 1.0 / 36.0))).collect(),
        _ => (1..=6).map(|die| (die, 1.0 / 6.0)).collect(),
    }
}

/// Plays every fall of the dice through, and calls `each` with its end and its chance.
fn every_end(fight: &Fight, throws: Throws, chance: f64, each: &mut impl FnMut(&Report, f64)) {
    let progress = Desk::default().resolve(fight, &throws).unwrap();
    let Some(throw) = progress.wanted else { return each(&progress.report, chance) };
    for (roll, share) in falls(throw) {
        every_end(fight, throws.clone().with(throw, roll).unwrap(), chance * share, each);
    }
}

#[test]
fn the_odds_of_a_fire_are_the_sum_over_every_fall_of_its_dice() {
    let (mut player, mut compared) = (Player::seeded(20), 0);
    while compared < 60 {
        let fire = player.fire(Desk::default());
        let Ok(laid) = Desk::default().lay(&fire) else { continue };
        let mut summed = [0.0; 5];
        every_end(&Fight::Fire(fire.clone()), Throws::default(), 1.0, &mut |report, chance| {
            summed.iter_mut().zip(figures(&report.fates[0])).for_each(|(sum, figure)| *sum += figure * chance);
        });
        let is_equal = summed.iter().zip(shown(laid.odds.unwrap())).all(|(sum, odds)| (sum - odds).abs() < 1e-9);
        assert!(is_equal, "{summed:?} against {laid:?} for {fire:?}");
        compared += 1;
    }
}

#[test]
fn six_points_on_a_c_take_1_point_2_on_average() {
    // Column 5–6, weighted by the ways of each total: 84 halves in 36 throws.
    let odds = Desk::default().lay(&Fire::new(points("6"), stack(Morale::C))).unwrap().odds.unwrap();
    assert!((odds.casualties - 42.0 / 36.0).abs() < 1e-12, "{odds:?}");
    // Every result is a number, so all check on row 6: back on 54–66, routed on 66.
    assert!((odds.retreat - 9.0 / 36.0).abs() < 1e-12 && (odds.rout - 1.0 / 36.0).abs() < 1e-12);
}

#[test]
fn seeded_fires_in_a_game_mark_the_sheet_as_the_odds_said() {
    const FIRES: u32 = 6000;
    let mut table = Table::bragg().with_small_brigades();
    let fire = Fire::new(volley(&[muskets(FireLevel::A, 1), guns(4, 2)]), table.stack_of("S"));
    let odds = table.desk().lay(&fire).unwrap().odds.unwrap();
    let (mut seen, mut wrecks) = ([0.0; 5], 0);
    for _ in 0..FIRES {
        let mut tried = Table { game: table.game.clone(), ..table.clone() };
        tried.play(resolve(Fight::Fire(fire.clone()), ""));
        let figures = figures(&tried.last_report().fates[0]);
        assert_eq!(tried.marks("S"), (figures[0] as i32, figures[1] as i32));
        seen.iter_mut().zip(figures).for_each(|(mean, figure)| *mean += figure / f64::from(FIRES));
        wrecks += u32::from(tried.brigade("S").is_wrecked());
        table.dice = tried.dice;
    }
    assert!(seen.iter().zip(shown(odds)).all(|(seen, odds)| (seen - odds).abs() < 0.03), "{seen:?} against {odds:?}");
    assert!(
        (f64::from(wrecks) / f64::from(FIRES) - odds.wreck).abs() < 0.02 && odds.wreck > 0.2,
        "{wrecks} against {odds:?}"
    );
}

#[test]
fn seeded_close_combats_take_the_hex_as_often_as_the_odds_said() {
    const COMBATS: u32 = 5000;
    let (mut player, mut dice, mut compared) = (Player::seeded(23), Dice::seeded(23), 0);
    let table = Table::empty(Rules::Cwb, Seating::Solo);
    while compared < 30 {
        let (desk, combat) = (table.desk().at_night(player.one_in(5)), player.close_combat(Side::A, table.desk()));
        let Ok(Some(chance)) = desk.chance_to_take(&combat) else { continue };
        let fight = Fight::CloseCombat(combat);
        let taken = (0..COMBATS).filter(|_| {
            let throws = desk.complete(&fight, &Throws::default(), &mut dice).unwrap();
            desk.resolve(&fight, &throws).unwrap().report.fates[0].signs.contains(&Sign::TookHex)
        });
        let (seen, spread) =
            (taken.count() as f64 / f64::from(COMBATS), (chance * (1.0 - chance) / f64::from(COMBATS)).sqrt());
        assert!((seen - chance).abs() <= 4.0 * spread + 1e-3, "{seen} against {chance} for {fight:?}");
        compared += 1;
    }
}

#[test]
fn the_chance_to_take_a_hex_is_the_sum_over_every_fall_of_the_dice() {
    // Only one side fires in each, which keeps the falls few enough to play through.
    let silenced: [fn(&mut CloseCombat); 2] = [
        |it| it.attacker.formation = Formation::Column,
        |it| (it.defender.formation, it.defender.trench) = (Formation::Mounted, true),
    ];
    for silence in silenced {
        let combat = changed(
            CloseCombat::new(Stack::of(Side::B, unit(Morale::A, 8, 2)), Stack::of(Side::A, unit(Morale::B, 5, 3))),
            silence,
        );
        let summed = chance_taken(&Fight::CloseCombat(combat.clone()), Throws::default());
        assert!((summed - Desk::default().chance_to_take(&combat).unwrap().unwrap()).abs() < 1e-9, "{combat:?}");
    }
}

fn chance_taken(fight: &Fight, throws: Throws) -> f64 {
    let progress = Desk::default().resolve(fight, &throws).unwrap();
    match progress.wanted {
        None => f64::from(progress.report.fates[0].signs.contains(&Sign::TookHex)),
        Some(throw) if throw.stage() == Some(Stage::Beaten) => 1.0,
        Some(throw) => {
            let after = |(roll, share)| share * chance_taken(fight, throws.clone().with(throw, roll).unwrap());
            falls(throw).into_iter().map(after).sum()
        }
    }
}
