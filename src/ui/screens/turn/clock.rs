use crate::ui::{
    app::play::{Intent, Then},
    form::Form,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Bounded, Rule,
    cwb::{self, Action, Day, Daylight, Time},
    game::{Seating, View},
};

pub fn clock(game: View, view: cwb::View) -> Page {
    let mut form = Form::draft("clock");
    form.add(explained(
        "Forgot the phone? Set the clock to the turn on the table. The Turn screen then lists the rolls still owed.",
        Rule::Clock,
    ));
    let time = time_fields(&mut form, view, "Turn", view.now());
    let side = if game.setup().seating == Seating::OneSide {
        view.side()
    } else {
        form.keyword("side", "Whose turn begins", view.active_side())
    };
    form.add(
        time.filter(|time| *time < view.now())
            .map(|_| span("badge warn", format_args!("This sets the clock back from {}.", view.now())))
            .into(),
    );
    let is_unchanged = (time, side) == (Some(view.now()), view.active_side());
    let correct = form.submit(
        Button::primary("Correct").disabled(is_unchanged),
        time.map(|time| Intent::new(Action::CorrectClock { time, side }).then(Then::CloseSheet)),
    );

    let mut schedule = Form::draft("schedule");
    let first_player = schedule.keyword("first", "First player", view.first_player());
    let daylight = daylight_fields(&mut schedule, view.daylight());
    let save = schedule.submit(
        Button::new("Save schedule"),
        Some(Intent::new(Action::SetSchedule { first_player, daylight }).then(Then::CloseSheet)),
    );
    Page::sheet("Clock", nodes![form.finish(), section("Schedule", nodes![schedule.take(), save])], correct)
}

/// A turn: typed, or tapped from those that come next.
pub fn time_fields(form: &mut Form, view: cwb::View, label: &str, default: Time) -> Option<Time> {
    let start = form.mark();
    let of_day = form.required("time", label, &default.of_day().to_string(), Keyboard::Decimal);
    let day: Day = form.stepped("day", "Day", default.day());
    form.wrap_since(start, "pairs");
    let time = of_day.map(|of_day| Time::new(day, of_day));
    let chip = |turns| {
        let (turn, inputs) = (view.daylight().after(view.own_turn(), turns), form.inputs.clone());
        Button::new(turn.of_day().to_string()).pressed(Some(turn) == time).does(move || {
            inputs.set("time", &turn.of_day().to_string());
            inputs.set("day", &Day::nearest(turn.day()).to_string());
        })
    };
    form.add(region("group", "chips", "This turn and the next", each(0..5, chip)));
    time
}

pub fn daylight_fields(form: &mut Form, current: Daylight) -> Daylight {
    let is_open = form.more("night", "Night hours");
    let start = form.mark();
    let first = form.required("dawn", "First day turn", &current.first().to_string(), Keyboard::Decimal);
    let last = form.required("dusk", "Last day turn", &current.last().to_string(), Keyboard::Decimal);
    let daylight = first.zip(last).map(Daylight::try_from);
    if let Some(Err(fault)) = &daylight {
        form.reject("dusk", &fault.to_string());
    }
    form.hint("Day turns are half an hour. Night turns fall on the hour.");
    form.fold_since(start, is_open);
    daylight.and_then(Result::ok).unwrap_or(current)
}
