//! Who leads, whom he helps, where he is best placed, and what a victory brings him.

use crate::engine::{
    Side,
    austerlitz::{
        Action,
        ArmyAction::*,
        Condition, Facing, Influence,
        Influence::*,
        Post::{Absent, With},
        Refusal, Terrain,
    },
    game::{Rules, Seating},
    testing::support::*,
};
use proptest::{collection::btree_map, prelude::*};

fn influences(table: &Table) -> Vec<Influence> {
    table.army().federations.iter().map(|friend| friend.influence(table.battle().area(table.side))).collect()
}

fn victor(comc: i32) -> Table {
    let mut table = Table::napoleon();
    table.army_does(CorrectCommander(0, commander("Napoleon", comc)));
    table.army_does(Win);
    table
}

#[test]
fn the_commander_with_the_highest_comc_leads_and_the_player_breaks_a_tie() {
    let mut table = Table::empty(Rules::Austerlitz, Seating::Solo);
    assert_eq!(table.army().leader(), Err(Refusal::NoCommander));
    table.army_does(AddCommander(commander("Murat", 9)));
    table.army_does(AddCommander(commander("Soult", 14)));
    assert_eq!(table.army().leader(), Ok(1));
    table.army_does(AddCommander(commander("Davout", 14)));
    assert_eq!(table.army().leader(), Err(Refusal::Tie));
    table.army_refuses(BreakTie(0), Refusal::NotHighest);
    table.army_does(BreakTie(2));
    table.army_does(RemoveCommander(0));
    assert_eq!(&*table.army().commanders[table.army().leader().unwrap()].name, "Davout");
    table.army_refuses(RemoveCommander(2), Refusal::NoSuchCommander);
}

#[test]
fn he_joins_one_federation_and_is_wherever_it_is() {
    let mut table = Table::napoleon();
    table.army_refuses(Post(With(n(9))), Refusal::NoSuchFederation(n(9)));
    table.army_does(Move(n(1), Some(typed("30/30"))));
    assert_eq!(table.battle().area(Side::A).unwrap().origin(), typed("30/30"));
    table.army_does(Post(With(n(4))));
    assert_eq!(influences(&table), [Outside, Bonus, Bonus, Own]);
}

#[test]
fn friends_in_his_area_and_sight_get_the_bonus_and_troops_block_nothing() {
    let mut table = Table::napoleon();
    assert_eq!(influences(&table), [Own, Bonus, Bonus, Outside]);
    table.paint(Terrain::Village, "17/31");
    table.army_does(Move(n(4), Some(typed("19/32"))));
    assert_eq!(influences(&table), [Own, OutOfSight, Bonus, Bonus]);
}

#[test]
fn an_army_can_be_set_to_face_south() {
    let mut table = Table::napoleon();
    table.army_does(Describe { name: typed("Allies"), facing: Facing::South });
    assert_eq!(influences(&table), [Own, Outside, Outside, Bonus]);
}

#[test]
fn he_gives_no_bonus_while_his_federation_is_fleeing_or_gone_and_neither_kills_him() {
    for condition in [Condition::Fleeing, Condition::Gone] {
        let mut table = Table::napoleon();
        table.army_does(SetCondition(n(1), condition));
        assert_eq!((influences(&table), table.army().leader()), (vec![Outside; 4], Ok(0)));
    }
}

#[test]
fn an_absent_commander_has_no_area_risk_or_gain_and_costs_the_morale_entered() {
    let mut table = Table::napoleon();
    table.army_does(SetMorale(n(10)));
    table.army_does(Post(Absent(n(15))));
    assert_eq!((table.battle().area(Side::A), table.army().morale_lost), (None, n(25)));
    table.army_refuses(ShotAt(rolled(0)), Refusal::CommanderAbsent);
    let mut won = table.clone();
    won.army_does(Win);
    won.army_refuses(RollGain(rolled(1)), Refusal::CommanderAbsent);
    table.army_refuses(Post(Absent(n(91))), Refusal::MoraleSpent);
    table.army_does(Post(With(n(1))));
    assert_eq!(table.army().morale_lost, n(10));
}

#[test]
fn an_army_with_no_commander_is_asked_for_the_same_loss_and_none_is_invented() {
    let mut table = Table::napoleon();
    table.side = Side::B;
    assert_eq!((table.army().post, table.army().morale_lost), (None, n(0)));
    table.army_refuses(Post(With(n(1))), Refusal::NoCommander);
    table.army_does(Post(Absent(n(20))));
    assert_eq!(table.army().morale_lost, n(20));
}

#[test]
fn a_victory_adds_2_3_or_4_comc_with_equal_chance_and_stops_at_20() {
    let gained = |comc, die| {
        let mut table = victor(comc);
        table.army_does(RollGain(rolled(die)));
        table.army().commanders[0].comc
    };
    assert_eq!([1, 2, 3, 4, 5, 6].map(|die| gained(10, die)), [12, 12, 13, 13, 14, 14].map(n));
    assert_eq!(gained(18, 6), n(20));
}

#[test]
fn the_gain_is_for_a_living_winner_and_once_a_battle() {
    Table::napoleon().army_refuses(RollGain(rolled(1)), Refusal::NotTheWinner);
    let mut table = victor(10);
    table.refuses(for_army(Side::B, Win), Refusal::AlreadyWon);
    let mut killed = Table::napoleon();
    killed.army_does(ShotAt(rolled(0)));
    killed.army_does(Win);
    killed.army_refuses(RollGain(rolled(1)), Refusal::CommanderDead);
    table.army_does(RollGain(rolled(1)));
    table.army_refuses(RollGain(rolled(1)), Refusal::AlreadyGained);
}

#[test]
fn who_led_and_where_he_was_stand_once_the_battle_is_won() {
    let mut table = Table::napoleon();
    table.army_does(CorrectCommander(0, commander("Napoleon", 14)));
    table.army_does(AddCommander(commander("Davout", 14)));
    table.army_does(BreakTie(0));
    let mut absent = table.clone();
    table.army_does(Win);
    table.army_refuses(BreakTie(1), Refusal::BattleOver);
    table.army_refuses(AddCommander(commander("Lannes", 15)), Refusal::GainOwed);
    absent.army_does(Post(Absent(n(10))));
    absent.army_does(Win);
    absent.army_refuses(Post(With(n(1))), Refusal::BattleOver);
}

#[test]
fn a_post_that_was_never_logged_may_be_after_the_victory() {
    let mut table = Table::empty(Rules::Austerlitz, Seating::Solo);
    table.army_does(Raise(vec![federation(1, 5, "")]));
    table.army_does(AddCommander(commander("Davout", 14)));
    table.army_does(Win);
    table.army_does(Post(With(n(1))));
    assert!(table.battle().gain_is_owed(Side::A));
}

#[test]
fn the_next_battle_carries_an_army_on_fresh_with_its_new_comc() {
    let mut table = victor(10);
    let next = Action::NextBattle { carry: vec![Side::A], keep_terrain: false };
    table.paint(Terrain::Wood, "5/5");
    table.army_does(SetCondition(n(2), Condition::Gone));
    table.army_does(SetCondition(n(3), Condition::Fleeing));
    table.army_does(SetMorale(n(40)));
    table.refuses(next.clone(), Refusal::GainOwed);
    table.army_does(RollGain(rolled(6)));
    table.play(next);
    let (battle, army) = (table.battle(), table.army());
    assert_eq!(army.federations, [1, 3, 4].map(|number| federation(number, 5, "")));
    assert_eq!((&army.commanders[..], army.post, army.morale_lost), (&[commander("Napoleon", 14)][..], None, n(0)));
    assert_eq!((battle.winner(), battle.federations().count(), battle.field().features().count()), (None, 3, 0));
}

#[test]
fn the_next_battle_is_led_by_the_best_survivor_and_may_keep_the_terrain() {
    let mut table = Table::napoleon();
    table.paint(Terrain::Wood, "5/5");
    table.army_does(AddCommander(commander("Davout", 14)));
    table.army_does(ShotAt(rolled(0)));
    table.play(Action::NextBattle { carry: vec![Side::A, Side::B], keep_terrain: true });
    assert_eq!((&table.army().commanders[..], table.army().leader()), (&[commander("Davout", 14)][..], Ok(0)));
    assert_eq!((table.battle().federations().count(), table.battle().field().features().count()), (5, 1));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_ranking_agrees_with_really_assigning_him_to_each_federation(
        comc in 1..=20,
        cells in btree_map((1..=9, 1..=9), 0..8, 1..40),
    ) {
        let mut table = Table::empty(Rules::Austerlitz, Seating::Solo);
        table.army_does(AddCommander(commander("Napoleon", comc)));
        for (number, ((x, y), content)) in (1..).zip(cells) {
            let cell = format!("{x}/{y}");
            let mut troops = federation(number, 5, &cell);
            troops.condition = if content == 2 { Condition::Fleeing } else { Condition::Steady };
            match content {
                0 => table.paint(Terrain::Wood, &cell),
                _ => table.play(for_army(if content == 1 { Side::B } else { Side::A }, Raise(vec![troops]))),
            }
        }
        let ranking = table.battle().ranking(Side::A);
        prop_assert_eq!(ranking.len(), table.army().federations.len());
        prop_assert!(ranking.is_sorted_by_key(|place| (place.rank, std::cmp::Reverse(place.rows_behind), place.federation.number)));
        for place in &ranking {
            let mut tried = table.clone();
            tried.army_does(Post(With(place.federation.number)));
            prop_assert_eq!(place.cover.friends(), influences(&tried).iter().filter(|has| **has == Bonus).count());
            prop_assert_eq!(place.rank, 1 + ranking.iter().filter(|other| other.cover.friends() > place.cover.friends()).count());
        }
    }
}

#[test]
fn commanders_of_one_name_can_be_told_apart() {
    let mut table = Table::napoleon();
    for comc in [12, 14] {
        table.army_does(AddCommander(commander("Ney", comc)));
    }
    assert_eq!([0, 1, 2].map(|index| table.army().commander_name(index)), ["Napoleon", "Ney (1)", "Ney (2)"]);
}
