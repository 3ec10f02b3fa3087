//! Whatever is tapped, in any kind of game, the game stays whole and can go on.

use crate::engine::{
    Dice, Keyword, Side,
    austerlitz::{self, Battle},
    cwb::{self, Status},
    game::{Action, Game, Line, Rules, Seating, Setup, View},
    rosters::{BrigadeRoster, FederationRoster, LeaderRoster, Roster},
    scenarios::{Capture, Players, Scenario},
    testing::{random_general::owed_roll, random_player::Player, support::*},
};
use std::collections::BTreeSet;
use strum::VariantNames;

const GAMES: u64 = 24;
const TAPS: usize = 500;

fn first_word(text: &str) -> String {
    text.chars().take_while(char::is_ascii_alphanumeric).collect()
}

fn every_variant(rules: Rules, seating: Seating) -> BTreeSet<String> {
    let mut all = Action::VARIANTS.to_vec();
    if rules.has_cwb() {
        all.extend(cwb::Action::VARIANTS);
    }
    if rules.has_austerlitz() {
        all.extend([austerlitz::Action::VARIANTS, austerlitz::ArmyAction::VARIANTS].concat());
    }
    // It needs a second game, and `assert_has_one_verdict` plays it.
    all.retain(|name| *name != "HearOpponent");
    // Only there is the opponent's turn not on the phone.
    all.retain(|name| *name != "BeginTurn" || seating == Seating::OneSide);
    let of_other_rules: &[&str] = match rules {
        Rules::Cwb => &["Austerlitz", "MoveHqBy"],
        Rules::Austerlitz => &["Cwb", "OutOfSequence", "ImportLeaders", "ImportBrigades", "MoveHqBy"],
        _ => &[],
    };
    all.into_iter().filter(|name| !of_other_rules.contains(name)).map(str::to_owned).collect()
}

fn variants_in(action: &Action) -> Vec<String> {
    let inner = match action {
        Action::Cwb(action) | Action::OutOfSequence(action) => vec![format!("{action:?}")],
        Action::Austerlitz(austerlitz::Action::Army(_, action)) => vec!["Army".to_owned(), format!("{action:?}")],
        Action::Austerlitz(action) => vec![format!("{action:?}")],
        _ => vec![],
    };
    inner.iter().chain([&format!("{action:?}")]).map(|text| first_word(text)).collect()
}

fn state(game: &Game) -> (&str, [Option<cwb::View<'_>>; 2], Option<&Battle>) {
    let view = game.view(Side::A);
    (view.name(), [view.cwb(), game.view(Side::B).cwb()], view.battle())
}

fn assert_lawful(game: &Game, side: Side) {
    if let Some(view) = game.view(side).cwb() {
        let held: Vec<_> = view.open_orders().filter(|order| order.status() != Status::UnderWay).collect();
        let places: BTreeSet<_> = held.iter().map(|order| (order.receiver(), order.status().is_delayed())).collect();
        assert_eq!(places.len(), held.len(), "a command holds two orders of one kind");
    }
    if let Some(battle) = game.view(side).battle() {
        for (army, federation) in battle.federations() {
            let is_alone = |cell| battle.field().contains(cell) && battle.at(cell) == Some((army, federation));
            assert!(federation.cell.is_none_or(is_alone), "{federation:?}");
        }
    }
}

/// Making the rolls that are owed always leads to the next turn, with no step out of sequence.
fn assert_no_dead_end(mut table: Table) {
    let Some(view) = table.game.view(table.side).cwb() else { return };
    if table.game.view(table.side).setup().seats(view.active_side()) {
        table.hand_to(view.active_side());
    }
    for _ in 0..5000 {
        let Some(roll) = owed_roll(table.cwb()) else { break };
        table.play(roll);
    }
    let is_at_its_end = table.cwb().is_over() || table.game.view(table.side).is_last_player_turn();
    if is_at_its_end { table.anyway(cwb::Action::EndTurn) } else { table.end_turns(1) }
}

fn assert_exports_read_back(game: &Game) {
    let records = game.records();
    assert!(Game::from_records(&records.iter().map(String::as_str).collect::<Vec<_>>()).as_ref() == Ok(game));
    assert!(reopened(game) == *game);
    for &side in Side::ALL {
        let view = game.view(side);
        assert!(view.history().all(|line| line.sentences().next().is_some()));

        let alone = game.one_side(side, typed("alone")).unwrap();
        assert!(reopened(&alone) == alone);
        // A loose cannon's name is told.
        let without_cannons = backup(&alone).replace(r#""leader":"secret"#, "");
        assert!(!without_cannons.contains(&Player::mark(side.other())));
        assert!(!backup(&alone).contains(&format!(r#""staff":["{}""#, side.other().key())));
        assert_eq!(alone.view(side).battle(), view.battle());
        // What open sheets told of the other side is taken out of a fight's line.
        let told = |game: &Game| {
            let words =
                |line: Line| line.report().map_or_else(|| line.sentences().collect(), |report| report.kind.to_string());
            game.view(side).history().map(words).collect::<Vec<String>>()
        };
        assert_eq!(told(&alone), told(game));
        let fates = alone.view(side).history().filter_map(Line::report).flat_map(|report| report.into_owned().fates);
        assert!(fates.filter(|fate| fate.side != side && !fate.brigades.is_empty()).all(|fate| fate.losses.is_none()));
        if let Some((copy, whole)) = alone.view(side).cwb().zip(view.cwb()) {
            assert!(copy.orders().eq(whole.orders()));
            assert_eq!(copy.commands(), whole.commands());
            assert_eq!(copy.sheets(), whole.sheets());
            assert_no_dead_end(Table::of(alone));
        }

        let leaders = view.cwb().map(|cwb| Roster::Leaders(LeaderRoster::of(cwb)));
        let federations = view.battle().map(|battle| Roster::Federations(FederationRoster::of(battle.army(side))));
        let brigades = view.cwb().map(|cwb| Roster::Brigades(BrigadeRoster::of(cwb)));
        for roster in
            leaders.into_iter().chain(federations).chain(brigades).filter(|roster| roster.to_csv().lines().count() > 1)
        {
            assert_eq!(Roster::read(roster.to_csv().as_bytes()), Ok(roster));
        }
    }
    let setup = game.view(Side::A).setup();
    assert_eq!(Game::prepared(typed("next"), setup.clone(), &game.armies_for(setup.rules)).err(), None);
}

fn assert_saves_as_a_scenario(game: &Game) {
    for as_it_stands in [false, true] {
        let mut capture = Capture::named(typed("Saved"));
        capture.as_it_stands = as_it_stands;
        let Ok(scenario) = Scenario::of(game.held(), &capture) else { return assert!(!game.setup().rules.has_cwb()) };
        let other = game.holder().other();
        assert!(game.held().access(other) == cwb::Access::Open || !scenario.to_json().contains(&Player::mark(other)));
        assert_eq!(Scenario::read(scenario.to_json().as_bytes()).as_ref(), Ok(&scenario));
        assert_eq!(scenario.start(typed("saved"), &Players::new(Seating::Solo, Side::A)).err(), None);
    }
}

/// Two phones that exchange their files score and tell the game as the one phone that holds both sides does.
fn assert_has_one_verdict(mut table: Table) {
    if !table.game.setup().rules.has_cwb() || !table.game.setup().seats(table.side.other()) {
        return;
    }
    if !table.cwb().is_over() {
        table.play(cwb::Action::EndGame);
    }
    let phones = [Side::A, Side::B].map(|side| table.game.one_side(side, typed("alone")).unwrap());
    let points = |view: View| view.score().claims().iter().map(|claim| claim.points()).collect::<Vec<_>>();
    for (own, his) in [(&phones[0], &phones[1]), (&phones[1], &phones[0])] {
        let mut phone = Table::of(own.clone());
        phone.play(Action::HearOpponent(Box::new(own.held().hear(his, 0).unwrap())));
        let (heard, whole) = (reopened(&phone.game), table.game.view(phone.side));
        let is_known = |(heard, whole): (Option<i32>, Option<i32>)| heard == whole || whole.is_none();
        assert!(points(heard.held()).into_iter().zip(points(whole)).all(is_known));
        let casualties = |view: View| view.chronicle().unwrap().casualties(phone.side.other()).pop();
        assert_eq!(casualties(heard.held()), casualties(whole));
    }
}

fn play_one(setup: Setup, seed: u64, succeeded: &mut BTreeSet<String>) {
    let mut player = Player::seeded(seed);
    let mut table = Table { dice: Dice::seeded(seed), ..Table::set_up(setup.clone()) };
    if setup.rules.has_cwb() {
        table.choose(|options| *options = player.options());
    }
    for tap in 1..=TAPS {
        if player.one_in(12) && setup.seats(table.side.other()) {
            table.side = table.side.other();
            if setup.has_curtain() {
                table.hand_to(table.side);
            }
        }
        let (action, before) = (player.action(table.game.view(table.side)), table.game.clone());
        if table.game.play(table.side, &action, &mut table.dice).is_err() {
            assert!(table.game == before, "refusing {action:?} changed the game");
        } else {
            succeeded.extend(variants_in(&action));
            assert_lawful(&table.game, table.side);
            if !matches!(action, Action::Undo | Action::TakePhone) {
                let mut again = table.clone();
                again.play(Action::Undo);
                assert_eq!(state(&again.game), state(&before), "undoing {action:?}");
                again.play(Action::Redo);
                assert_eq!(state(&again.game), state(&table.game), "redoing {action:?}");
            }
        }
        if tap % 10 == 0 {
            assert_no_dead_end(table.clone());
        }
        if [10, 100, TAPS].contains(&tap) {
            assert_exports_read_back(&table.game);
            assert_saves_as_a_scenario(&table.game);
            assert_has_one_verdict(table.clone());
        }
    }
}

fn play_all(rules: Rules) {
    for &seating in Seating::ALL {
        let mut succeeded = BTreeSet::new();
        // A rare action may need a few games more.
        for game in 0..3 * GAMES {
            if game >= GAMES && succeeded == every_variant(rules, seating) {
                break;
            }
            let mut setup = Setup::new(rules, seating);
            (setup.side, setup.first_player) = (Side::ALL[game as usize % 2], Side::ALL[game as usize / 2 % 2]);
            let seed = game + GAMES * seating.index() as u64;
            println!("{seating}, seed {seed}");
            play_one(setup, seed, &mut succeeded);
        }
        assert_eq!(
            every_variant(rules, seating).symmetric_difference(&succeeded).collect::<Vec<_>>(),
            [""; 0],
            "{seating}"
        );
    }
}

#[test]
fn cwb_games_stay_whole_through_every_action() {
    play_all(Rules::Cwb);
}

#[test]
fn austerlitz_games_stay_whole_through_every_action() {
    play_all(Rules::Austerlitz);
}

#[test]
fn games_of_both_systems_stay_whole_through_every_action() {
    play_all(Rules::Both);
}
