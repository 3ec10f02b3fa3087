//! Any write stamps a game with the newest format.

use super::frozen_saves;
use crate::engine::{
    Side,
    game::{Action, Game, Rules, Seating},
    save,
    testing::support::*,
};

fn version(game: &Game) -> u64 {
    serde_json::from_str::<serde_json::Value>(&game.records()[0]).unwrap()["version"].as_u64().unwrap()
}

#[test]
fn a_new_game_is_of_the_newest_format() {
    let game = Table::empty(Rules::Cwb, Seating::OneSide).game;
    assert_eq!((version(&game), game.raised_head()), (3, None));
}

#[test]
fn an_older_game_keeps_its_format_until_its_first_write_of_any_kind() {
    for (file, format) in [(frozen_saves::ALL[0], 1), (frozen_saves::ALL[4], 2)] {
        for action in [Action::Undo, Action::TakePhone, Action::Rename(typed("Renamed"))] {
            let mut table = Table::of(save::read_backup(file.as_bytes()).unwrap().remove(0).unwrap());
            assert_eq!(
                (version(&table.game), version(&table.game.one_side(Side::A, typed("x")).unwrap())),
                (format, 3)
            );
            let head = table.game.raised_head();
            table.play(action);
            assert_eq!((version(&reopened(&table.game)), table.game.raised_head()), (3, None));
            assert_eq!(head.as_ref(), table.game.records().first());
        }
    }
}
