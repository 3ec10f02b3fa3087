//! What a fight tells each player of the other's loss sheets (9.0).

use crate::engine::{
    Side,
    cwb::{self, Action as Cwb, Kind, Status, combat::*},
    game::Seating,
    testing::{fighting::*, support::*},
};
use proptest::prelude::*;

const DICE: &str = "roll=8 half=2 straggle=4 check=13";

/// The Union player, with a brigade "U", looks at a Confederate side that has the small brigades.
fn union_facing(seating: Seating, prepare: impl FnOnce(&mut Table)) -> (Table, Stack) {
    let mut table = Table::two_sides(seating).with_small_brigades();
    prepare(&mut table);
    let target = table.stack_of("S");
    table.hand_to(Side::B);
    table.enrol("U", "", Morale::A, 12, 9);
    (table, target)
}

fn alone(table: &Table, side: Side) -> String {
    backup(&table.game.one_side(side, typed("alone")).unwrap())
}

#[test]
fn the_holder_sees_only_what_goes_on_the_map_and_the_owner_sees_it_all() {
    let (mut table, target) = union_facing(Seating::Shared, |_| ());
    let shot = Fire::new(points("6"), target);
    assert_eq!((table.desk().sheets(Side::A), table.desk().lay(&shot).unwrap().odds), (None, None));
    let halfway = table.desk().resolve(&Fight::Fire(shot.clone()), &throws("roll=8 half=2 straggle=4")).unwrap();
    assert_eq!(halfway.report.lines.iter().map(Line::to_string).collect::<Vec<_>>(), ["fire 8 (6 points, column 5–6)"]);
    table.play(resolve(Fight::Fire(shot), "roll=8 half=2 straggle=4 check=34"));
    assert_eq!(table.history()[0], "Fire at S: shaken, back 1. Rolled 8");
    assert_eq!(working(&table.last_report()), "fire 8 (6 points, column 5–6)");
    table.hand_to(Side::A);
    assert_eq!(table.marks("S"), (1, 2));
    assert!(
        table.history()[0].starts_with("Fire at S: 1 casualty, 2 stragglers, shaken, back 1, wrecked, its division")
    );
}

#[test]
fn the_history_calls_a_brigade_by_the_id_and_the_name_on_its_counter() {
    let (mut table, target) = union_facing(Seating::Shared, |table| {
        let named = changed(table.brigade("S").clone(), |brigade| brigade.name = typed("Smith"));
        table.play(Cwb::CorrectBrigade(table.brigade_id("S"), named));
    });
    table.play(resolve(Fight::Fire(Fire::new(points("6"), target)), "roll=8 half=2 straggle=4 check=34"));
    assert_eq!(table.history()[0], "Fire at S Smith: shaken, back 1. Rolled 8");
    table.hand_to(Side::A);
    table.play(Cwb::MarkBox(table.brigade_id("S"), cwb::sheets::Loss::Casualty));
    assert!(table.history()[0].starts_with("S Smith: casualties from 1 to 2"));
    table.play(Cwb::RemoveBrigade(table.brigade_id("S")));
    assert!(table.history()[1].starts_with("S: casualties from 1 to 2"));
}

#[test]
fn in_close_combat_neither_learns_the_others_level_losses_or_odds() {
    let (mut table, defender) = union_facing(Seating::Shared, |_| ());
    let combat = CloseCombat::new(table.stack_of("U"), defender.clone());
    assert_eq!(table.desk().chance_to_take(&combat), Ok(None));
    let dice = "defender-fire.roll=3 defender-fire.straggle=1 attacker-fire.roll=3 attacker-fire.straggle=1 \
                attacker.check=22 defender.check=14 melee.odds=1";
    table.play(resolve(Fight::CloseCombat(combat), dice));
    assert_eq!(table.history()[0], "Close combat, U: 1 casualty, back 1. S: holds the hex. Rolled 3, 1, 3, 22, 1");
    assert_eq!(
        working(&table.last_report()),
        "fire 3: 1; \
         stragglers 1 (morale A, loss ½ or 1): 0 stragglers; fire 3 (8 points, column 7–8); \
         morale 22 (morale A, row 8): no effect; odds 1: the defender wins"
    );
    let reversed = Fight::CloseCombat(CloseCombat::new(defender, table.stack_of("U")));
    table.refuses(resolve(reversed, ""), cwb::Refusal::from(Refusal::SheetHidden));
    table.hand_to(Side::A);
    assert!(table.history()[0].starts_with("Close combat, U: back 1. S: 1 casualty, holds the hex. Rolled 3, 3,"));
    assert!(working(&table.last_report()).starts_with("fire 3 (8 points, column 7–8); fire 3: 1;"));
}

#[test]
fn only_its_owner_checks_a_secret_brigade_for_stragglers_or_recovers_them() {
    let (table, target) = union_facing(Seating::Shared, |_| ());
    for fight in [Fight::Recovery(target.clone()), Fight::Stragglers(target, Strain::FirstMarch)] {
        table.refuses(resolve(fight, ""), cwb::Refusal::from(Refusal::SheetHidden));
    }
}

#[test]
fn the_other_sides_attack_is_marked_as_fired_on_without_the_holders_knowing() {
    let (mut table, target) =
        union_facing(Seating::Shared, |it| _ = it.record("Polk", Kind::Attack, Status::Accepted, "9:00"));
    table.play(resolve(fire(points("6"), target), DICE));
    assert!(!table.history()[0].contains("Polk"));
    table.hand_to(Side::A);
    assert!(table.cwb().fire_taken(table.command("Polk")).this_turn);
}

#[test]
fn open_sheets_and_a_solo_game_show_both_but_a_one_side_export_holds_nothing_of_the_others() {
    for seating in [Seating::Shared, Seating::Solo] {
        let (mut table, target) = union_facing(seating, |it| it.play(Cwb::OpenSheets(true)));
        assert!(table.desk().lay(&Fire::new(points("6"), target.clone())).unwrap().odds.is_some());
        table.play(resolve(fire(points("6"), target), DICE));
        assert!(table.history()[0].starts_with("Fire at S: 1 casualty, 2 stragglers"));
        let exported = Table::of(table.game.one_side(Side::B, typed("alone")).unwrap());
        assert_eq!(exported.history()[0], "Fire at S: nothing changes on the map. Rolled 8");
        assert_eq!(working(&exported.last_report()), "fire 8 (6 points, column 5–6)");
        assert!(!alone(&table, Side::B).contains(r#""label":"S""#) && exported.desk().musters(Side::A).is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn two_secret_sheets_that_end_alike_on_the_map_look_alike_to_the_firer(
        sheets in [(0..5usize, 0..3, 0..3), (0..5usize, 0..3, 0..3)],
        (roll, die, check) in (2..=12, 1..=6, 1..=6),
    ) {
        let [first, second] = sheets.map(|(morale, casualties, stragglers)| {
            let (mut table, target) = union_facing(Seating::Shared, |table| {
                let brigade = changed(table.brigade("S").clone(), |it| {
                    (it.name, it.morale, it.levels) = (typed("Small"), [Morale::A, Morale::B, Morale::C, Morale::D, Morale::E][morale], typed("A20"));
                    (it.marks.casualties, it.marks.stragglers) = (n(casualties), n(stragglers));
                });
                table.play(Cwb::CorrectBrigade(table.brigade_id("S"), brigade));
            });
            let before = format!("{:?}", (table.desk().musters(Side::A), table.desk().lay(&Fire::new(points("6"), target.clone()))));
            table.play(resolve(fire(points("6"), target), &format!("roll={roll} half={die} straggle={die} check={check}{die}")));
            let fate = &table.last_report().fates[0];
            (before, (fate.state, fate.retreat), table.history(), alone(&table, Side::B))
        });
        prop_assert_eq!(&first.0, &second.0);
        if first.1 == second.1 {
            prop_assert_eq!(first, second);
        }
    }
}
