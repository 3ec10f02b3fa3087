//! With a phone each, the firer says his column, and the target's owner resolves it.

use crate::engine::{
    Dice, Keyword, Side,
    cwb::{self, Action as Cwb, Kind, Phase, Status, Step, combat::*},
    game::{Rules, Seating, Setup},
    testing::{fighting::*, random_player::Player, support::*},
};

fn phone(side: Side, start: &str) -> Table {
    let setup = Setup { side, start: at(start), ..Setup::new(Rules::Cwb, Seating::OneSide) };
    Table::set_up(setup).with_bragg().with_small_brigades()
}

#[test]
fn the_firers_phone_says_the_column_and_spends_his_ammunition() {
    let mut table = phone(Side::A, "9:00");
    table.set_ammunition(10);
    table.refuses(Cwb::CallFire(Volley::default(), Mark::Troops), cwb::Refusal::from(Refusal::NoFirers));
    table.play(Cwb::CallFire(volley(&[guns(5, 2), guns(4, 2)]), Mark::Troops));
    assert_eq!(table.history()[0], "Fired: column 5–6, guns only. Ammunition spent: 2");
    assert_eq!(table.cwb().sheets().totals().ammunition, Some(n(8)));
}

#[test]
fn a_fire_that_is_said_ends_just_as_it_would_on_one_phone() {
    let (mut player, desk, mut compared) = (Player::seeded(27), Desk::default(), 0);
    for seed in 0..2000 {
        let whole = player.fire(desk);
        let Ok(weight) = desk.weigh(whole.target.side.other(), &whole.volley, whole.mark) else { continue };
        let said =
            Fight::Fire(Fire { volley: Volley { called: Some(weight.call()), ..Volley::default() }, ..whole.clone() });
        let Ok(dice) = desk.complete(&Fight::Fire(whole.clone()), &Throws::default(), &mut Dice::seeded(seed)) else {
            continue;
        };
        let fates = |fight: &Fight| desk.resolve(fight, &dice).unwrap().report.fates;
        assert_eq!(fates(&said), fates(&Fight::Fire(whole)));
        compared += 1;
    }
    assert!(compared > 500, "{compared}");
}

#[test]
fn the_owner_is_told_what_to_answer_and_that_holds_nothing_of_his_sheet() {
    let mut table = phone(Side::A, "9:00");
    let call = Call { column: FireColumn::Five, is_low: false, is_guns_only: false };
    table.play(resolve(
        fire(Volley { called: Some(call), ..Volley::default() }, table.stack_of("S")),
        "roll=11 straggle=3 check=52",
    ));
    assert!(table.brigade("S").is_wrecked());
    assert_eq!(
        table.last_report().fates[0].on_the_map(),
        "disorganized, back 1, the small-arms firers are low on ammunition"
    );
}

#[test]
fn end_turn_leads_to_their_turn_whose_fire_counts_as_last_turns_and_an_act_of_command_ends_it() {
    let mut table = phone(Side::A, "9:00");
    table.record("Polk", Kind::Attack, Status::Accepted, "9:00");
    let firing =
        |table: &Table| [Phase::DefensiveFire, Phase::OffensiveFire].map(|phase| table.cwb().firing_side(phase));
    assert_eq!(firing(&table), [Side::B, Side::A]);
    table.end_turns(1);
    assert_eq!((table.cwb().is_their_turn(), firing(&table)), (true, [Side::A, Side::B]));

    table.play(resolve(fire(points("4"), table.stack_of("T")), "roll=7 straggle=1 check=21"));
    assert_eq!(table.cwb().owed()[0].step, Step::Stoppage);
    assert_eq!(table.cwb().blows().len(), 1);
    table.play(table.stoppage("Polk", 12));
    assert_eq!((table.cwb().is_their_turn(), firing(&table)), (false, [Side::B, Side::A]));
}

#[test]
fn their_turn_is_day_or_night_by_its_own_hour() {
    let is_night = [Side::A, Side::B].map(|side| {
        let mut table = phone(side, "20:00");
        assert_eq!(table.cwb().is_their_turn(), side == Side::B, "the {} plays first", Side::A.label());
        table.end_turns(1);
        table.desk().is_night()
    });
    assert_eq!(is_night, [false, true]);
}

#[test]
fn a_game_with_only_the_order_log_has_no_turn_of_theirs() {
    let mut table = Table::bragg();
    table.end_turns(1);
    assert!(!table.cwb().is_their_turn());
}
