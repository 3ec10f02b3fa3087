//! One game has one verdict, and no way out of it shows a side the other's secrets.

use crate::engine::{
    Side,
    cwb::{Action as Cwb, Kind, Level, Status, combat::*, sheets::Loss, victory::Gap},
    game::{Action, Refusal, Rules, Seating, Setup},
    scenarios::{Capture, Scenario},
    testing::{fighting::*, scenario_support::*, support::*},
};

impl Table {
    fn lose(&mut self, casualties: usize) {
        let (id, _) = self.cwb().sheets().brigades().next().unwrap();
        (0..casualties).for_each(|_| self.play(Cwb::MarkBox(id, Loss::Casualty)));
    }

    fn hear(&mut self, opponent: &Self) {
        self.play(Action::HearOpponent(Box::new(self.game.held().hear(&opponent.game, 0).unwrap())));
    }

    fn totals(&self) -> [Option<i32>; 2] {
        [Side::A, Side::B].map(|side| self.game.view(self.side).score().total(side))
    }

    fn saved(&self, as_it_stands: bool) -> Scenario {
        let capture = changed(Capture::named(typed("Saved")), |it| it.as_it_stands = as_it_stands);
        Scenario::read(Scenario::of(self.game.view(self.side), &capture).unwrap().to_json().as_bytes()).unwrap()
    }

    fn hit_a_leader(&mut self) {
        let target = changed(Stack::of(self.side, unit(Morale::A, 9, 9)), |it| it.leaders = vec![n(2)]);
        self.play(resolve(fire(points("4"), target), "roll=7 leader=2"));
    }
}

fn phones(scenario: &Scenario) -> [Table; 2] {
    [Side::A, Side::B].map(|side| started(scenario, Seating::OneSide, side))
}

#[test]
fn with_a_phone_each_no_winner_is_named_until_the_files_are_exchanged_and_then_the_same_one() {
    let [mut confederate, mut union] = phones(&built_in("gaines-mill-6-1"));
    for (table, casualties) in [(&mut confederate, 4), (&mut union, 5)] {
        table.lose(casualties);
        table.play(Cwb::EndGame);
    }
    assert_eq!((confederate.totals(), union.totals()), ([None, Some(12)], [Some(20), None]));
    assert_eq!(confederate.claim("Union casualties").gap, Some(Gap::Untold));
    confederate.hear(&union);
    union.hear(&confederate);
    for table in [&confederate, &union] {
        assert_eq!((table.totals(), &*table.level()), ([Some(20), Some(12)], "Confederate victory"));
    }
}

#[test]
fn an_opponents_figure_of_0_must_be_entered_too() {
    let [mut table, _] = phones(&built_in("gaines-mill-6-1"));
    table.play(table.figure("Union casualties", 0));
    assert_eq!(table.totals(), [Some(0), Some(0)]);
}

#[test]
fn ground_that_the_two_phones_disagree_about_gives_no_points_until_they_agree() {
    const FORDS: &str = "Fords, held by the Confederate";
    let [mut confederate, mut union] = phones(&sample());
    confederate.play(confederate.figure(FORDS, 2));
    union.play(union.figure(FORDS, 1));
    confederate.play(Cwb::EndGame);
    union.play(Cwb::EndGame);
    confederate.hear(&union);
    assert_eq!((confederate.claim(FORDS).gap, confederate.totals()[0]), (Some(Gap::Disputed(1)), None));
    confederate.play(confederate.figure(FORDS, 1));
    assert_eq!(confederate.claim(FORDS).gap, None);
}

#[test]
fn a_file_from_another_scenario_is_refused() {
    let ([mut own, _], [_, other]) = (phones(&built_in("gaines-mill-6-1")), phones(&built_in("gaines-mill-6-2")));
    own.play(Cwb::EndGame);
    assert_eq!(own.game.held().hear(&other.game, 0), Err(Refusal::OtherScenario(other.game.held().name().clone())));
}

#[test]
fn a_division_or_a_leader_whose_name_is_corrected_still_scores() {
    let mut table = started(&sample(), Seating::Solo, Side::B);
    table.set_marks("1-9", 0, 5);
    table.set_marks("2-9", 1, 2);
    let rows: Vec<_> = table.cwb().sheets().brigades().map(|(id, it)| (id, it.clone())).collect();
    let division = table.cwb().commands().into_iter().find(|it| &*it.profile.name == "9th Division").unwrap();
    let profile = changed(division.profile.clone(), |it| it.name = typed("Ninth"));
    table.play(Cwb::CorrectCommand { command: division.id, profile });
    assert_ne!(table.cwb().sheets().brigade(rows[0].0), Some(&rows[0].1));
    assert_eq!(table.claim("9th Division wrecked").points(), Some(4));
    assert_eq!(started(&table.saved(true), Seating::Solo, Side::B).claim("Ninth wrecked").points(), Some(4));

    let mut table = started(&built_in("in-their-quiet-fields-5-5"), Seating::Solo, Side::A);
    table.play(table.corrected("Longstreet", |it| it.leader.as_mut().unwrap().name = typed("Old Pete")));
    table.play(lose_leader(table.succession("Lee", &["Old Pete"], leader("Anderson II", 1))));
    assert_eq!(table.claim("Longstreet killed or wounded").figure, Some(0));
    table.play(lose_leader(table.succession("Old Pete", &[], leader("Stuart II", 1))));
    assert_eq!(table.claim("Longstreet killed or wounded").figure, Some(1));
}

#[test]
fn there_is_no_verdict_until_a_leader_who_was_hit_is_named() {
    let mut table = started(&built_in("in-their-quiet-fields-5-5"), Seating::Solo, Side::A);
    table.hit_a_leader();
    table.play(Cwb::EndGame);
    assert_eq!((table.claim("Lee killed or wounded").gap, table.totals()[1]), (Some(Gap::Owed(Side::A)), None));
    table.play(lose_leader(table.succession("Lee", &[], leader("Another", 1))));
    assert_eq!(table.claim("Lee killed or wounded").points(), Some(35));
}

#[test]
fn behind_a_curtain_the_other_army_is_not_carried_into_a_new_game() {
    let mut table = started(&sample(), Seating::Shared, Side::A);
    let carried = |table: &Table, seating, side| {
        table
            .game
            .held()
            .carried_into(typed("next"), changed(Setup::new(Rules::Cwb, seating), |it| it.side = side))
            .err()
    };
    for (seating, side) in [(Seating::Solo, Side::A), (Seating::Shared, Side::A), (Seating::OneSide, Side::B)] {
        assert_eq!(carried(&table, seating, side), Some(Refusal::BehindCurtain(Side::B)));
    }
    assert_eq!(carried(&table, Seating::OneSide, Side::A), None);
    table.play(Cwb::EndGame);
    assert_eq!(carried(&table, Seating::Solo, Side::A), None);
}

#[test]
fn behind_a_curtain_a_scenario_holds_its_makers_side_alone() {
    let table = started(&sample(), Seating::Shared, Side::A);
    let other = started(&table.saved(true), Seating::Solo, Side::B);
    assert_eq!(
        (other.cwb().commands().len(), other.cwb().orders().count(), other.cwb().sheets().is_empty()),
        (0, 0, true)
    );
}

#[test]
fn nothing_before_a_fire_tells_how_much_ammunition_the_opponent_has() {
    let shown = |ammunition| {
        let mut table = started(&sample(), Seating::Shared, Side::B);
        table.play(Cwb::SetTotals(changed(table.cwb().sheets().totals(), |it| it.ammunition = Some(n(ammunition)))));
        table.hand_to(Side::A);
        let shot = Fire::new(volley(&[guns(5, 1), guns(5, 1)]), stack(Morale::C));
        let begun = table.desk().resolve(&Fight::Fire(shot.clone()), &throws("roll=6")).unwrap();
        (table.desk().weigh(Side::B, &shot.volley, Mark::Troops), table.desk().lay(&shot), begun.report)
    };
    assert_eq!(shown(0), shown(30));
}

#[test]
fn the_history_tells_both_players_of_a_backup() {
    let mut table = started(&sample(), Seating::Shared, Side::A);
    table.play(Cwb::NoteBackup);
    table.hand_to(Side::B);
    assert_eq!(table.history()[0], "A backup of both sides was made");
}

fn in_the_thick_of_it() -> Table {
    let mut table = started(&built_in("in-their-quiet-fields-5-5"), Seating::Solo, Side::A);
    table.lose(2);
    table.play(lose_leader(table.succession("Lee", &[], leader("Another", 1))));
    table.play(Cwb::SetTotals(changed(table.cwb().sheets().totals(), |it| it.guns_lost = n(3))));
    table.add(Level::Division, "Pickett", 2, "");
    table.record("Pickett", Kind::Attack, Status::Accepted, "12:00");
    table.play(table.fire("Pickett", false, true));
    let ground = table.game.held().score().claims().iter().find(|it| it.id.owner().is_none()).unwrap().id.clone();
    table.play(Cwb::SetFigure(ground, n(1)));
    table
}

#[test]
fn a_scenario_as_it_stands_has_the_marks_of_fire_the_lost_guns_and_leaders_and_the_points() {
    let table = in_the_thick_of_it();
    let again = started(&table.saved(true), Seating::Solo, Side::A);
    let facts = |table: &Table| {
        (table.totals(), table.cwb().sheets().tally(), table.cwb().fire_taken(table.command("Pickett")))
    };
    assert_eq!(facts(&again), facts(&table));
}

#[test]
fn a_scenario_as_it_was_set_up_has_none_of_the_first_turns_losses() {
    let fresh = started(&built_in("in-their-quiet-fields-5-5"), Seating::Solo, Side::A);
    let again = started(&in_the_thick_of_it().saved(false), Seating::Solo, Side::A);
    assert_eq!(set_up_of(&again.game), set_up_of(&fresh.game));
}

#[test]
fn a_fire_in_which_both_sides_take_part_is_stored_once() {
    for seating in [Seating::Solo, Seating::Shared] {
        let mut table = started(&sample(), seating, Side::B);
        let (id, _) = table.game.view(Side::A).cwb().unwrap().sheets().brigades().next().unwrap();
        let shot = fire(volley(&[guns(5, 1)]), Stack::of(Side::A, Unit::OnSheet(id)));
        table.play(resolve(shot, "roll=7"));
        assert_eq!(table.game.records().last().unwrap().matches("\"report\"").count(), 1);
    }
}
