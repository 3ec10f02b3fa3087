//! Defensive orders.

use crate::engine::{
    Side,
    cwb::{
        Action, Aim, Charts, Contact, ContactMade, Kind, Level, Method, Options, Refusal, Standing, Status, Target,
        Venture, combat::FireLevel, victory::Briefing,
    },
    testing::{fighting::*, support::*},
};

fn table() -> Table {
    changed(Table::bragg().with_small_brigades(), |table| table.choose(|options| options.defensive_orders = true))
}

const HARMLESS: &str = "roll=2 half=1 straggle=1 check=21";

impl Table {
    fn take_fire(&mut self, firer: crate::engine::cwb::combat::Firer) {
        self.play(resolve(fire(volley(&[firer]), self.stack_of("T")), HARMLESS));
    }

    /// In the opponent's turn, which the end of this one leads to.
    fn be_attacked(&mut self) {
        self.end_turns(1);
        self.take_fire(muskets(FireLevel::C, 2));
    }

    fn value_to(&self, name: &str) -> i32 {
        self.cwb().quote(&self.draft(name, Method::Written, Kind::Simple, "0")).unwrap().acceptance.value.total()
    }

    fn for_a(&self, name: &str, kind: Kind) -> Venture {
        Venture::new(self.id(name), Aim::Order(kind, typed("")))
    }
}

#[test]
fn a_command_with_no_accepted_order_and_out_of_combat_has_2_more_on_the_value() {
    let mut table = table();
    assert_eq!([Table::bragg().value_to("Polk"), table.value_to("Polk")], [1, 3]);
    table.record("Polk", Kind::Simple, Status::Delay1, "12:00");
    assert_eq!(table.value_to("Polk"), 3);
    table.record("Polk", Kind::Simple, Status::Accepted, "9:00");
    assert_eq!([table.value_to("Polk"), table.value_to("Cheatham")], [1, 3]);
}

#[test]
fn any_fire_but_that_of_guns_at_4_hexes_or_more_is_combat_until_the_next_command_phase_has_passed() {
    for (firer, value) in [(guns(5, 4), 3), (guns(5, 3), 1), (muskets(FireLevel::C, 2), 1)] {
        let mut table = table();
        table.end_turns(1);
        table.take_fire(firer);
        assert_eq!([table.value_to("Polk"), table.value_to("Forrest")], [value, 6]);
        table.end_turns(1);
        assert_eq!(table.value_to("Polk"), 3);
    }
}

#[test]
fn attacked_with_no_order_it_must_retreat_as_the_second_command_phase_after_ends() {
    let mut table = table();
    table.be_attacked();
    table.be_attacked();
    table.refuses(Action::EndTurn, Refusal::MustRetreat(typed("Polk")));
    table.play(Action::EmergencyRetreat(table.id("Polk")));
    assert_eq!(table.cwb().sheets().owing_retreat_checks().len(), 2);
    table.end_turns(1);
}

#[test]
fn an_accepted_order_clears_the_count_and_so_does_a_turn_with_no_attack() {
    let turns = |table: &Table| table.cwb().turns_attacked(table.command("Polk"));
    let mut table = table();
    table.be_attacked();
    table.end_turns(1);
    table.be_attacked();
    assert_eq!(turns(&table), 1);
    table.be_attacked();
    table.play(Action::Venture(table.for_a("Polk", Kind::Simple), rolled(12)));
    table.play(Action::CarryOut(table.last_order()));
    assert_eq!(turns(&table), 0);
}

#[test]
fn rating_3_under_anti_initiative_with_no_order_and_out_of_combat_needs_a_bare_9_for_a_defensive_order() {
    let mut table = table();
    table.play(table.corrected("Bragg", |army| army.anti_initiative = n(-1)));
    let needed = |table: &Table, kind| table.cwb().initiative(&table.for_a("Cheatham", kind)).unwrap().needed;
    assert_eq!([needed(&table, Kind::Defend), needed(&table, Kind::Simple)], [9, 10]);
    table.play(Action::AddStanding(Standing {
        modifier: modifier(Target::InitiativeDice, -2),
        command: None,
        attacks_only: false,
    }));
    assert_eq!([needed(&table, Kind::Defend), needed(&table, Kind::Simple)], [9, 12]);
    table.play(Action::Venture(table.for_a("Cheatham", Kind::Defend), rolled(2)));
    assert_eq!(table.cwb().loose_cannons().len(), 1);
}

#[test]
fn the_formations_one_try_does_not_bind_a_defensive_order_but_a_leader_rolls_once() {
    let mut table = table();
    table.play(table.initiative("Polk", 3));
    table.refuses(table.initiative("Cheatham", 3), Refusal::AlreadyTried(typed("Polk")));
    table.play(Action::Venture(table.for_a("Cheatham", Kind::Defend), rolled(3)));
    table.refuses(
        Action::Venture(table.for_a("Cheatham", Kind::Defend), rolled(3)),
        Refusal::AlreadyTried(typed("Cheatham")),
    );
}

#[test]
fn three_divisions_with_one_wrecked_under_a_rating_of_2_hold_on_a_bare_5_by_night_too() {
    for time in ["9:00", "22:00"] {
        let mut table = table();
        table.play(table.corrected("Polk", |corps| corps.rate(n(2))));
        table.play(Action::CorrectClock { time: table.cwb().daylight().after(at(time), 1), side: Side::A });
        table.play(Action::AddStanding(Standing {
            modifier: modifier(Target::StoppageDice, -2),
            command: None,
            attacks_only: true,
        }));
        table.play(table.report("Hindman", |facts| facts.wrecked = n(1)));
        let order = table.record("Polk", Kind::Defend, Status::Accepted, "9:00");
        table.be_attacked();
        let after = [5, 4].map(|dice| changed(table.clone(), |table| table.play(table.stoppage("Polk", dice))));
        assert_eq!(after.each_ref().map(|table| table.status(order)), [Status::Accepted, Status::Cancelled]);
        assert!(
            after[1].history()[0].contains("at least 12 MP")
                && after[1].cwb().sheets().owing_retreat_checks().len() == 2
        );
    }
}

#[test]
fn artillery_alone_calls_for_no_check_and_without_the_option_nothing_does() {
    let mut table = table();
    table.record("Polk", Kind::Defend, Status::Accepted, "9:00");
    table.end_turns(1);
    table.take_fire(guns(5, 1));
    assert_eq!(table.cwb().owed(), []);
    table.choose(|options| options.defensive_orders = false);
    table.be_attacked();
    assert_eq!((table.cwb().owed(), table.command("Polk").contact), (vec![], ContactMade::default()));
}

#[test]
fn a_division_on_a_defensive_goal_checks_as_a_corps_of_one_and_its_corps_is_not_attacked() {
    let mut table = table();
    table.record("Cheatham", Kind::ComplexDefence, Status::Accepted, "9:00");
    table.be_attacked();
    let owed = table.cwb().owed()[0].command;
    assert_eq!((owed.profile.level, table.cwb().stoppage(owed, &[]).row), (Level::Division, 1));
    assert_eq!(table.command("Polk").contact.last_turn, Contact::None);
}

#[test]
fn a_scenario_can_bar_the_option() {
    let mut table = Table::bragg();
    table.play(Action::Brief(Box::new(Briefing { bars_defensive_orders: true, ..Briefing::default() })));
    let charts = changed(Charts::default(), |charts| {
        charts.set_options(Options { defensive_orders: true, ..Options::default() })
    });
    table.refuses(Action::SetCharts(charts), Refusal::OptionBarred);
}
