//! One side's secret play leaves no trace in the other's view.

use crate::engine::{
    Dice, Side,
    cwb::Action as Cwb,
    game::{Action, Line, Seating},
    testing::{random_player::Player, support::*},
};
use proptest::prelude::*;

fn seen_by(table: &Table, side: Side) -> Vec<String> {
    let view = table.game.view(side);
    let line = |line: Line| {
        let marks = [line.is_undone(), line.is_out_of_sequence(), line.is_correction(), line.is_roll()];
        format!("{:?} {:?} {marks:?}", line.at(), line.sentences().collect::<Vec<_>>())
    };
    let labels = format!("{:?} {:?}", view.undo().map(line), view.redo().map(line));
    view.history().map(line).chain([labels, format!("{:?}", view.cwb())]).collect()
}

/// A turn of secret taps, some undone and redone, but with no loose cannon: that is told.
fn take_turn(table: &mut Table, side: Side, player: &mut Player) {
    table.hand_to(side);
    for _ in 0..player.below(25) {
        let action = match player.below(10) {
            0 => Action::Undo,
            1 => Action::Redo,
            2 | 3 => Action::OutOfSequence(player.secret(table.cwb())),
            _ => player.secret(table.cwb()).into(),
        };
        let mut tried = table.clone();
        if tried.game.play(side, &action, &mut tried.dice).is_ok() && tried.cwb().loose_cannons().is_empty() {
            *table = tried;
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn changing_one_sides_secret_play_leaves_the_others_view_identical(seeds: [u64; 3], union_watches: bool) {
        let watcher = if union_watches { Side::B } else { Side::A };
        let [first, second] = [seeds[1], seeds[2]].map(|secret_seed| {
            let mut table = Table::two_sides(Seating::Shared);
            let mut players = [Player::seeded(seeds[0]), Player::seeded(secret_seed)];
            let mut seen = Vec::new();
            for side in [Side::A, Side::B].repeat(4) {
                // Otherwise the watcher's own app rolls would follow from the other side's.
                table.dice = Dice::seeded(seen.len() as u64);
                take_turn(&mut table, side, &mut players[usize::from(side != watcher)]);
                seen.push(seen_by(&table, watcher));
                table.anyway(Cwb::EndTurn);
            }
            (seen, backup(&table.game.one_side(watcher, typed("alone")).unwrap()))
        });
        prop_assert!(!first.0.concat().concat().contains(&Player::mark(watcher.other())));
        prop_assert_eq!(first, second);
    }
}

#[test]
fn each_side_numbers_its_own_orders() {
    let mut table = Table::two_sides(Seating::Shared);
    table.send(table.spoken("Polk"));
    table.anyway(Cwb::EndTurn);
    table.hand_to(Side::B);
    assert_eq!(table.send(table.spoken("Thomas")), n(1));
}

#[test]
fn a_loose_cannon_tells_the_opponent_nothing_more() {
    let mut table = Table::two_sides(Seating::Shared);
    table.play(table.initiative("Polk", 2));
    table.hand_to(Side::B);
    let told = "Polk is a loose cannon, and held no accepted order. The Union player directs his move this turn";
    assert_eq!(table.history()[0], told);
}
