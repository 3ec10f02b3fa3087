//! Backups of each format, as players have them. Never edit a released format's files: add new ones.

use crate::engine::{
    Side,
    austerlitz::{Condition, Terrain},
    cwb::{Coming, HqState, Setting, Status, Status::*},
    game::{Action, Refusal, Rules, Seating},
    save,
    testing::support::*,
};

const CWB_ONE_SIDE: &str = include_str!("../../../../tests/saves/v1/cwb-one-side.json");
const CWB_BOTH_SIDES: &str = include_str!("../../../../tests/saves/v1/cwb-both-sides.json");
const AUSTERLITZ: &str = include_str!("../../../../tests/saves/v1/austerlitz.json");
const BOTH_SYSTEMS: &str = include_str!("../../../../tests/saves/v1/both-systems.json");
const WAIVED_ROLLS: &str = include_str!("../../../../tests/saves/v2/waived-rolls.json");
const FIRST_MORNING: &str = include_str!("../../../../tests/saves/v2/first-morning.json");
const LOSS_SHEETS: &str = include_str!("../../../../tests/saves/v2/loss-sheets.json");
const SCENARIO: &str = include_str!("../../../../tests/saves/v2/scenario.json");
const PRINTOUT: &str = include_str!("../../../../tests/saves/v3/printout.json");
const ORDER_LOG: &str = include_str!("../../../../tests/saves/v3/order-log.json");
/// Several games, which between them hold every kind of record of formats 1 and 2.
const EVERY_RECORD: &str = include_str!("../../../../tests/saves/v2/every-record.json");
pub const ALL: [&str; 10] = [
    CWB_ONE_SIDE,
    CWB_BOTH_SIDES,
    AUSTERLITZ,
    BOTH_SYSTEMS,
    WAIVED_ROLLS,
    FIRST_MORNING,
    LOSS_SHEETS,
    SCENARIO,
    PRINTOUT,
    ORDER_LOG,
];

fn open(file: &str) -> Table {
    Table::of(save::read_backup(file.as_bytes()).unwrap().remove(0).unwrap())
}

fn kind(table: &Table) -> (Rules, Seating) {
    let setup = table.game.view(table.side).setup();
    (setup.rules, setup.seating)
}

fn statuses(table: &Table) -> Vec<Status> {
    table.cwb().orders().map(|order| order.status()).collect()
}

#[test]
fn each_is_written_back_byte_for_byte() {
    for file in ALL {
        assert_eq!(backup(&open(file).game), file);
    }
}

#[test]
fn a_cwb_game_of_one_side_opens_whole() {
    let table = open(CWB_ONE_SIDE);
    assert_eq!((kind(&table), &**table.game.view(Side::A).name()), ((Rules::Cwb, Seating::OneSide), "Chickamauga"));
    assert_eq!((table.cwb().now(), table.points_left(), table.hq().state), (at("10:30"), 4, HqState::Stationary));
    assert_eq!(table.hq().hex, Some(typed("A29.17")));
    assert_eq!(statuses(&table), [Stopped, UnderWay, Accepted, Accepted, Cancelled]);
    assert_eq!(&*table.order(n(1)).dispatch.draft.text, "Take the bridge, \"at once\"\nby the Lafayette road");
    assert_eq!((table.value(n(2)), table.order(n(2)).progress.due), (-1, at("12:00")));
    let leaders: Vec<_> = table.cwb().commands().iter().map(|command| command.short_name().to_string()).collect();
    assert_eq!(leaders, ["Bragg", "Forrest", "Withers", "Cheatham", "Smith", "Hindman"]);
    assert_eq!(table.game.view(Side::A).history().filter(|line| line.is_undone()).count(), 1);
}

#[test]
fn a_cwb_game_of_both_sides_opens_whole() {
    let mut table = open(CWB_BOTH_SIDES);
    assert_eq!((kind(&table), table.side, table.cwb().now()), ((Rules::Cwb, Seating::Shared), Side::A, at("22:00")));
    assert_eq!((table.cwb().charts().get(Setting::MovingHq).value, statuses(&table)), (-3, vec![Cancelled]));
    table.refuses(Action::Undo, Refusal::NothingToUndo);
    table.hand_to(Side::B);
    assert_eq!((table.hq().state, statuses(&table)), (HqState::Moving, vec![Cancelled, Accepted]));
}

#[test]
fn an_austerlitz_game_opens_whole() {
    let table = open(AUSTERLITZ);
    assert_eq!((kind(&table), &*table.army().name), ((Rules::Austerlitz, Seating::Solo), "Grande Armée"));
    assert_eq!(table.army().commanders, [commander("Napoleon", 18), commander("Davout", 15)]);
    let checks: Vec<_> = table.battle().checklist(Side::A).iter().map(|line| line.passed).collect();
    assert_eq!((table.army().fallen(), checks), (Some(0), vec![Some(true), Some(false), None]));
    assert_eq!(table.federation(2).condition, Condition::Fleeing);
    assert_eq!(table.battle().field().ground(typed("17/31")).terrain, Terrain::Wood);
}

#[test]
fn a_game_of_both_systems_opens_whole() {
    let table = open(BOTH_SYSTEMS);
    assert_eq!((kind(&table), table.cwb().now()), ((Rules::Both, Seating::OneSide), at("9:30")));
    assert_eq!((statuses(&table), table.value(n(1))), (vec![UnderWay], 2));
    assert_eq!(table.history()[0], "HQ still moving: app rolled 5");
    assert_eq!(table.game.view(Side::A).hq_on_field().unwrap().1.cell, Some(typed("19/32")));
}

#[test]
fn a_game_with_waived_rolls_opens_whole() {
    let table = open(WAIVED_ROLLS);
    assert_eq!((table.cwb().now(), table.cwb().missed_rolls(), table.cwb().owed().len()), (at("11:00"), 0, 3));
}

#[test]
fn a_game_with_arrivals_an_acting_commander_and_reminders_opens_whole() {
    let table = open(FIRST_MORNING);
    let (view, heth) = (table.cwb(), table.command("Heth"));
    assert_eq!((view.now(), view.acting(table.first_army()), view.reminders().count()), (at("11:00"), Some(heth), 3));
    assert!(view.is_halted(heth) && view.failed_try(heth).is_some() && table.command("Pegram").has_initiative());
    let coming = ["Ewell", "Early", "Heth"].map(|name| view.coming(table.command(name)));
    assert_eq!(coming, [Some(Coming::Later), Some(Coming::Now), None]);
}

#[test]
fn a_game_with_loss_sheets_a_fire_and_a_close_combat_opens_whole() {
    let mut table = open(LOSS_SHEETS);
    let (sheets, tally) = (table.cwb().sheets(), table.cwb().sheets().tally());
    assert_eq!((table.marks("S"), table.marks("T"), tally.leaders, sheets.leaders_hit()), ((1, 1), (0, 1), 1, 0));
    assert_eq!((sheets.totals().ammunition, table.brigade("T").plus), (Some(n(40)), true));
    assert!(table.cwb().are_sheets_open() && table.history()[2].starts_with("Close combat, U: 1 casualty, takes"));
    table.hand_to(Side::B);
    assert_eq!(table.marks("U"), (1, 0));
}

#[test]
fn a_finished_scenario_opens_whole() {
    let mut table = open(SCENARIO);
    let score = table.game.view(Side::B).score();
    assert_eq!(
        (score.total(Side::A), score.total(Side::B), table.level()),
        (Some(11), Some(7), "Confederate victory".to_owned())
    );
    table.hand_to(Side::A);
    assert!(table.cwb().is_over() && table.command("Ash").profile.unrated);
}

#[test]
fn every_kind_of_record_of_format_2_opens_and_is_written_back_byte_for_byte() {
    let games: Vec<_> = save::read_backup(EVERY_RECORD.as_bytes()).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(save::write_backup(&games.iter().map(|game| game.records()).collect::<Vec<_>>()), EVERY_RECORD);
    for game in &games {
        let lines = [Side::A, Side::B].into_iter().flat_map(|side| game.view(side).history());
        assert!(lines.map(|line| line.sentences().count()).min() > Some(0));
    }
}

#[test]
fn a_battle_with_groups_a_plan_and_a_death_opens_whole() {
    let table = open(PRINTOUT);
    let (army, terms) = (table.army(), table.army().deployment.as_ref().unwrap());
    assert_eq!(
        (army.groups[0].ef, &*terms.nation, army.plan[0].order.1[0]),
        (typed("6.7"), "Prussia", Some(typed("12/20")))
    );
    assert_eq!((table.federation(1).group, army.cost_of_death(), army.morale_lost), (Some(n(1)), Some(n(10)), n(10)));
    assert_eq!(
        (table.battle().army(Side::B).federations[0].ef, table.battle().field().ground(typed("1/1")).altitude),
        (None, n(10))
    );
}

/// The saves cannot hold every choice, so the keys that they may hold are listed.
#[test]
fn no_stored_choice_loses_its_key() {
    use crate::engine::{Keyword, Source, austerlitz as a, cwb as c};
    fn reads<T: Keyword>(keys: &str) {
        let now: Vec<_> = T::ALL.iter().map(|word| word.key()).collect();
        assert_eq!(now, keys.split_whitespace().collect::<Vec<_>>());
    }
    reads::<Status>("under-way d1 d2 accepted distorted carried-out replaced cancelled stopped rejoined");
    reads::<c::Level>("army wing corps division unit");
    reads::<c::Step>("orders stoppage initiative delay acceptance movement");
    reads::<c::Outcome>("a d1 d2 dt");
    reads::<c::Column>("-3 -2 0 2 4 6 8");
    reads::<c::InitiativeResult>("success failure loose-cannon");
    reads::<c::Target>("value delivery initiative-points initiative-dice stoppage-dice column");
    reads::<c::Origin>("sent initiative clause recorded arrival");
    reads::<c::Every>("turn hour");
    reads::<c::victory::Measure>(
        "casualties wreck wreck-by-casualties leader corps-leaders tally ground casualties-since wrecked-brigades wrecked-brigades-by-casualties",
    );
    reads::<Setting>(
        "points-high points-middle points-low written-cost oral-cost in-person-cost simple-cost complex-cost
         written oral in-person simple complex moving-hq settle aide-pace leader-pace",
    );
    reads::<Source>(
        "sender receiver written oral in-person simple complex hq idle defence method-cost type-cost ride rating anti
         wrecked leader-lost night other base ef commander morale-lost situation
         slope trench low-ammo column limbered flanked mounted outflanked shaken disorganized routed with-guns
         leader fire-result wrecked-division wrecked-attacker attacking defending",
    );
    reads::<c::combat::Sign>(
        "took-hex held-hex eliminated destroyed wagon-lost may-stay limbers leader-killed leader-wounded low-ammo
         firers-low may-form-line marches flees returns wrecked division-wrecked",
    );
    reads::<c::combat::FightKind>(
        "fire close-combat morale-check stragglers retreat forced-march recovery rally gun-loss",
    );
    reads::<c::combat::Cast>("roll half leader straggle check odds again gun-loss recover rally");
    reads::<c::combat::Stage>("defender-fire attacker-fire attacker defender melee beaten");
    reads::<c::combat::FireColumn>("0 1 2 3 5 7 9 12 15 18 21");
    reads::<c::combat::FireLevel>("c b a ab aa aab aaa");
    reads::<c::combat::MoraleState>("blood-lust normal shaken disorganized routed");
    reads::<Terrain>("clear wood bushes village river wall pontoon entrenchment");
    reads::<a::Troops>("infantry cavalry light-cavalry artillery");
    reads::<a::Fortress>("small medium large");
    reads::<Condition>("steady fleeing gone");
    reads::<a::Situation>("attack attack-artillery attack-cavalry form-square charge-square commander-killed other");
}

#[test]
fn each_stored_reason_for_a_change_of_the_hq_is_still_read() {
    for reason in ["moved", "displaced", "entered", "new-commander", "corrected"] {
        let file = CWB_BOTH_SIDES.replace("displaced", reason);
        assert_eq!(backup(&open(&file).game), file);
    }
}

#[test]
fn a_game_of_only_the_order_log_opens_with_the_order_that_its_player_put_last() {
    let table = open(ORDER_LOG);
    assert_eq!((statuses(&table), table.game.view(Side::A).shows_fighting()), (vec![Accepted, Replaced], false));
}

#[test]
fn a_finished_game_opens_with_its_fight_its_backup_and_the_opponents_file() {
    let games = save::read_backup(include_bytes!("../../../../tests/saves/v3/ending.json")).unwrap();
    let [both, union] = [0, 1].map(|place| Table::of(games[place].clone().unwrap()));
    assert_eq!(both.history()[..2], ["The game is declared over", "A backup of both sides was made"]);
    assert_eq!(both.game.view(Side::A).cwb().unwrap().sheets().leaders_hit(), 1);
    assert_eq!(union.game.held().testimony().map(|his| his.taken), Some(1_798_600_000_000));
    assert_eq!(union.game.held().chronicle().unwrap().sides, [Side::A, Side::B]);
}

#[test]
fn a_game_opens_in_the_opponents_turn_with_its_kept_states_and_the_fires_that_were_said() {
    let table = open(include_str!("../../../../tests/saves/v3/kept-states.json"));
    assert_eq!(
        table.cwb().kept_state(table.brigade_id("S")),
        Some(crate::engine::cwb::combat::MoraleState::Disorganized)
    );
    assert!(table.cwb().is_their_turn());
    assert!(table.history().contains(&"Fired: column 5–6, guns only. Ammunition spent: 2".to_owned()));
}

#[test]
fn a_planned_battle_opens_with_its_rows_its_speeds_and_its_result() {
    let table = open(include_str!("../../../../tests/saves/v3/replay.json"));
    let (march, replay) = (&table.battle().staging(Side::A).marches[0], table.battle().replay().unwrap());
    assert_eq!((march.cells[2], march.speed), (typed("11/15"), Some(n(9))));
    assert_eq!((replay.frames.len(), table.battle().command_in(replay, Side::A).host), (3, Some(n(2))));
}

#[test]
fn a_game_under_rule_10_6_opens_with_its_commander_away_its_lock_and_its_defence() {
    let table = open(include_str!("../../../../tests/saves/v3/options.json"));
    let view = table.cwb();
    assert_eq!(view.options().in_words(), "Series rule 10.6, with defensive orders and the distortion lock");
    assert!(view.seat(table.first_army()).unwrap().is_away && view.defence(table.id("Polk")).is_some());
    assert_eq!(table.command("Forrest").lock.map(|lock| lock.due), Some(at("10:00")));
}

#[test]
fn a_game_that_is_decided_by_tests_opens_with_its_verdict_its_rolled_rating_and_its_arrivals() {
    let table = open(include_str!("../../../../tests/saves/v3/conditions.json"));
    assert_eq!((table.game.view(Side::A).score().lead(), &*table.level()), (Some(2), "Draw"));
    assert_eq!(table.command("Grey").profile.rating(), Some(n(4)));
    assert_eq!(table.cwb().comes_after(table.command("Slate")), Some(table.command("Ash")));
}
