//! Texts that show when they matter, and modifiers to the acceptance column.

use crate::engine::{
    cwb::{
        Acceptance, Action, Charts, Column, Cue, Delivered, Every, HqState, Kind, Method, Refusal, Reminder, Standing,
        Status, Step, Target,
    },
    testing::support::*,
};

fn remind(cue: Cue, text: &str) -> Action {
    Action::AddReminder(Reminder::new(cue, typed(text)))
}

fn shown(table: &Table) -> String {
    table.cwb().reminders_now().map(|(_, reminder)| &*reminder.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_reminder_shows_from_its_time_until_it_is_ended_or_every_turn_or_on_the_hour() {
    let mut table = Table::bragg();
    for (cue, text) in
        [(Cue::At(at("9:30")), "once"), (Cue::Every(Every::Turn), "turn"), (Cue::Every(Every::Hour), "hour")]
    {
        table.play(remind(cue, text));
    }
    for expected in ["turn hour", "once turn", "once turn hour"] {
        assert_eq!(shown(&table), expected);
        table.end_turns(1);
    }
    table.play(Action::EndReminder(n(0)));
    assert_eq!((&*shown(&table), &*table.history()[0]), ("turn", "Done with “once”"));
    table.refuses(Action::EndReminder(n(0)), Refusal::NoSuchReminder);
}

#[test]
fn a_reminder_for_a_roll_shows_at_that_commands_roll_alone_and_ends_with_the_command() {
    let mut table = Table::bragg();
    let (forrest, polk) = (table.id("Forrest"), table.id("Polk"));
    table.play(remind(Cue::Roll(forrest, Some(Step::Acceptance)), "A 2 makes a loose cannon"));
    assert_eq!(table.history()[0], "At the acceptance roll of Forrest: “A 2 makes a loose cannon”");
    table.play(remind(Cue::Roll(forrest, None), "Any"));
    let rolls = [(forrest, Step::Acceptance), (forrest, Step::Delay), (polk, Step::Acceptance)];
    assert_eq!((rolls.map(|(id, step)| table.cwb().reminders_at(id, step).count()), &*shown(&table)), ([2, 1, 0], ""));
    table.play(Action::RemoveCommand(forrest));
    assert_eq!(table.cwb().reminders().count(), 0);
}

#[test]
fn a_note_of_where_play_stopped_takes_the_place_of_the_last() {
    let mut table = Table::bragg();
    for text in ["before lunch", "after lunch"] {
        table.play(remind(Cue::Stopped(at("9:00")), text));
    }
    assert_eq!(shown(&Table::of(reopened(&table.game))), "after lunch");
}

#[test]
fn a_reminder_needs_a_text_and_a_side_keeps_at_most_200() {
    let mut table = Table::bragg();
    table.refuses(remind(Cue::Every(Every::Turn), " "), Refusal::EmptyReminder);
    for _ in 0..200 {
        table.play(remind(Cue::Every(Every::Turn), "again"));
    }
    table.refuses(remind(Cue::Every(Every::Turn), "again"), Refusal::TooManyReminders);
}

#[test]
fn column_shifts_are_added_up_before_the_tables_edge_stops_them() {
    let column = |rating, busy, shift| {
        let order = Delivered {
            is_idle: false,
            sender: n(rating),
            receiver: n(rating),
            method: Method::Written,
            kind: Kind::Simple,
            hq: HqState::Stationary,
            busy,
            modifiers: vec![modifier(Target::Column, shift)],
        };
        Acceptance::of(&Charts::default(), &order).column
    };
    let found =
        [column(2, false, 1), column(2, true, -1), column(2, false, -9), column(4, true, 1), column(4, true, 3)];
    assert_eq!(found, [Column::Six, Column::Zero, Column::Minus3, Column::Eight, Column::Eight]);
}

#[test]
fn a_standing_column_shift_decides_the_roll_and_shows_in_the_story() {
    let mut table = Table::bragg();
    table.play(Action::AddStanding(Standing {
        modifier: modifier(Target::Column, 1),
        command: None,
        attacks_only: false,
    }));
    let order = table.send(table.spoken("Polk"));
    table.play(acceptance_roll(order, 5));
    assert_eq!(table.status(order), Status::Accepted);
    assert!(table.order(order).story()[1].1.ends_with("= 3; shifted +1 special rule = 1 to column 4, 5)"));
}

#[test]
fn a_divisions_reminder_shows_at_its_corps_stoppage_check() {
    let mut table = Table::bragg();
    table.play(remind(Cue::Roll(table.id("Hindman"), None), "Mind him"));
    assert_eq!(
        [Step::Stoppage, Step::Delay].map(|step| table.cwb().reminders_at(table.id("Polk"), step).count()),
        [1, 0]
    );
}
