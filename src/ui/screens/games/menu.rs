use super::{backup::last_backup, threshold::delete_game};
use crate::ui::{
    app::{
        navigation::{self, link as link_of},
        play::{self, Intent},
    },
    form::Form,
    route::Screen,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    cwb::Charts,
    game::{Action, Seating, View},
};

pub fn menu(view: View) -> Page {
    let id = navigation::game_id();
    let (cwb, battle) = (view.cwb(), view.battle());
    let entries = nodes![
        entry("History", "Every tap and roll", link_of(Screen::History)),
        entry("Back up", last_backup(id.as_ref()), link_of(Screen::Backup)),
        cwb.map(|_| entry("Correct the clock", "Jump to a turn; first player and night hours", link_of(Screen::Clock))),
        cwb.map(|cwb| entry(
            "Standing modifiers",
            format_args!("{} in force", cwb.standing().len()),
            link_of(Screen::Standing)
        )),
        cwb.map(|cwb| house_charts(cwb.charts())),
        battle.map(|_| entry("Field settings", "Size, squares only, rounding", link_of(Screen::FieldSettings))),
        battle.map(|_| entry(
            "End of the battle",
            "The winner, his gain, and the next battle",
            link_of(Screen::BattleEnd)
        )),
        entry("Settings", "Theme, keeping the screen awake", link_of(Screen::Settings)),
    ];

    let mut form = Form::draft("menu");
    form.add(list(entries));
    let start = form.mark();
    let name = form.required("name", "Name of the game", view.name(), Keyboard::Text);
    form.add(form.submit(Button::new("Rename"), name.map(|name| Intent::new(Action::Rename(name)))));
    form.wrap_since(start, "spread ends");
    form.add(Button::new("Delete game").class("danger").does(move || id.iter().for_each(delete_game)));
    form.hint("A deleted game can be restored from Home.");

    let other = view.side().other();
    let switch = (view.setup().seating == Seating::Solo && view.cwb().is_some()).then(|| {
        Button::primary(format_args!("Look as {other}")).does(move || {
            play::look_as(other);
            navigation::close();
        })
    });
    Page::sheet(view.name(), form.take(), switch.into())
}

fn house_charts(charts: &Charts) -> Node {
    let state = if charts.has_changes() { "Changed for this game" } else { "As printed" };
    let hq_rule = if charts.hq_rule() { "on" } else { "off" };
    entry("House charts", format_args!("{state}; army HQ rule {hq_rule}"), link_of(Screen::HouseCharts))
}
