//! How a CWB command is named, shown and picked.

use crate::ui::{
    form::{Chips, Choice, Field, Form, TextBox},
    parts::page::{Foot, Page},
    route::Screen,
    router::href,
    state::{Session, use_game},
    widgets::{Hint, LinkButton, Text, When},
};
use adjutant::engine::{
    Bounded, Keyword, Name,
    cwb::{self, Command, CommandId, Leader, Level, Profile, Rating},
};
use leptos::prelude::*;

/// `Forrest 4`, as players say it.
pub fn label(view: cwb::View, command: &Command) -> String {
    let name = view.called(command);
    match command.profile.rating_in_words() {
        Some(rating) if name.ends_with(char::is_numeric) => format!("{name}, rating {rating}"),
        Some(rating) => format!("{name} {rating}"),
        None => name,
    }
}

/// What the command goes by; empty once it is gone.
pub fn called(game: Session, id: CommandId) -> String {
    game.cwb(|view| view.command(id).map(|it| view.called(it))).unwrap_or_default()
}

/// Whether the command is there, and passes `test`.
pub fn is(game: Session, id: CommandId, test: fn(&Command) -> bool) -> bool {
    game.cwb(|view| view.command(id).is_some_and(test))
}

/// Whether it is not awaited, or divisions of it have come ahead.
pub fn is_in_play<'a>(view: cwb::View<'a>, command: &'a Command) -> bool {
    !view.is_awaited(command) || view.vanguard(command).is_some()
}

/// Its own name, unless its [`label`] says that already.
pub fn formation<'a>(view: cwb::View, command: &'a Command) -> Option<&'a str> {
    let (name, called) = (&*command.profile.name, view.called(command));
    let is_named_after_him = name == format!("{called}'s {}", command.profile.level.key());
    (name != called && called == **command.short_name() && !is_named_after_him).then_some(name)
}

/// The commands that pass `test`, in the order of the chain of command.
pub fn choices<'a>(view: cwb::View<'a>, test: impl Fn(&'a Command) -> bool) -> Vec<Choice> {
    view.commands().into_iter().filter(|command| test(command)).map(|command| choice(view, command)).collect()
}

pub fn choice<'a>(view: cwb::View<'a>, command: &'a Command) -> Choice {
    let is_apart = !command.profile.on_map;
    let caption = if is_apart { "off the map" } else { formation(view, command).unwrap_or_default() };
    // Orders mostly go to a corps, or to whatever stands directly under the army.
    let is_likely = !is_apart && (!command.profile.level.holds_goals() || view.superiors(command).count() == 1);
    Choice { caption: caption.to_owned(), is_apart, is_likely, ..Choice::new(command.id, label(view, command)) }
}

/// The map sign of a formation of this size.
#[component]
pub fn Echelon(level: Level) -> impl IntoView {
    let marks = match level {
        Level::Army => "XXXX",
        Level::Wing => "XXX+",
        Level::Corps => "XXX",
        Level::Division => "XX",
        Level::Unit => "X",
    };
    view! { <span class="echelon" data-marks=marks aria-hidden="true"></span> }
}

#[derive(Clone, Copy)]
pub struct LeaderFields {
    pub name: Field<Name>,
    pub rating: Field<Rating>,
}

impl LeaderFields {
    pub fn new(form: Form, prefix: &str, current: Signal<Option<Profile>>) -> Self {
        let name = move || current.get().and_then(|it| it.leader).map(|it| it.name.to_string()).unwrap_or_default();
        let rating = move || current.get().and_then(|it| it.rating_in_words()).unwrap_or("2".to_owned());
        Self {
            name: form.field(format!("{prefix}leader"), name),
            rating: form.number(format!("{prefix}rating"), rating),
        }
    }

    /// Whether his rating was not known, and still is not.
    pub fn is_unrated(self) -> bool {
        !self.rating.input().is_valid() && !self.rating.input().is_touched()
    }

    /// As [`Self::get`], but he may stay [unrated](Self::is_unrated).
    pub fn get_or_unrated(self) -> Option<Leader> {
        if self.is_unrated() { Some(Leader { name: self.name.get()?, rating: Rating::nearest(0) }) } else { self.get() }
    }

    /// With no rating to begin with, since only his counter can tell it.
    pub fn asked(form: Form, prefix: &str) -> Self {
        Self { name: form.field(format!("{prefix}leader"), ""), rating: form.number(format!("{prefix}rating"), "") }
    }

    pub fn get(self) -> Option<Leader> {
        Some(Leader { name: self.name.get()?, rating: self.rating.get()? })
    }

    pub fn is_blank(self) -> bool {
        self.name.input().text().trim().is_empty() && !self.rating.input().is_touched()
    }
}

#[component]
pub fn LeaderInputs(fields: LeaderFields, label: &'static str) -> impl IntoView {
    view! {
        <TextBox input=fields.name label example="Name" />
        <Chips input=fields.rating label=format!("{label}'s rating") />
    }
}

type CommandTest = for<'a> fn(cwb::View<'a>, &'a Command) -> bool;

/// Shows its children once the side has a command that passes `test`.
#[component]
pub fn WithCommands(title: &'static str, test: CommandTest, children: ChildrenFn) -> impl IntoView {
    let game = use_game();
    let none = move || {
        view! {
            <Page title>
                <div class="card">
                    <Text class="strong" text="There is no command for this yet." />
                    <Hint text="Add a corps or a division, or wait for one to arrive." />
                </div>
                <Foot slot>
                    <LinkButton class="primary" label="Add command" href=href(Screen::AddCommand) />
                </Foot>
            </Page>
        }
    };
    view! {
        <When when=move || game.cwb(|view| view.commands().into_iter().any(|it| test(view, it))) fallback=none>
            {children()}
        </When>
    }
}
