//! Adding a command, and correcting one.

use crate::ui::{
    form::{Chips, Field, Flag, Form, StartOver, Stepper, TextBox, Toggle},
    parts::{
        commands::{self},
        leader::{LeaderFields, LeaderInputs},
        page::{Foot, Page},
    },
    route::Screen,
    state::{Intent, Then, use_game},
    widgets::{Button, Explained},
};
use adjutant::engine::{
    Keyword, Name, Rule,
    cwb::{self, Action, AntiInitiative, CommandId, Level, Profile},
};
use leptos::prelude::*;

/// `under` is the formation from which the player came.
#[component]
pub fn AddCommand(under: Option<CommandId>) -> impl IntoView {
    let game = use_game();
    let form = Form::draft(&under.map_or("add-command".to_owned(), |id| format!("add-under-{id}")));
    let fields = ProfileFields::new(
        form,
        None,
        under.is_some(),
        Memo::new(move |_| game.cwb(|view| Some(likely_next(view, under)))),
    );
    let add = move |then| form.submit(fields.get().map(|profile| Intent::new(Action::AddCommand(profile)).then(then)));
    view! {
        <Page title="Add command" has_undo=true>
            <ProfileInputs fields />
            <StartOver form />
            <Foot slot>
                <div class="row">
                    <Button label="Add, and another" on_press=move || add(Then::Stay) />
                    <Button class="primary" label="Add command" on_press=move || add(Then::CloseSheet) />
                </div>
            </Foot>
        </Page>
    }
}

/// An army is entered formation by formation, so the next command is most likely a brother of the last.
fn likely_next(view: cwb::View, under: Option<CommandId>) -> Profile {
    let under = under.and_then(|id| view.command(id));
    let earlier =
        view.commands().into_iter().filter(|it| under.is_none_or(|under| it.profile.parent == Some(under.id)));
    let (level, parent) = match earlier.max_by_key(|it| it.id).filter(|it| !it.is_army()) {
        Some(last) => (last.profile.level, last.profile.parent),
        None => match under.or(view.armies().last()) {
            Some(corps) if corps.profile.level == Level::Corps => (Level::Division, Some(corps.id)),
            Some(division) if division.profile.level == Level::Division => (Level::Unit, Some(division.id)),
            Some(above) => (Level::Corps, Some(above.id)),
            None => (Level::Army, None),
        },
    };
    let mut profile = Profile::new(level, None);
    profile.parent = parent;
    profile.on_map =
        parent.and_then(|id| view.command(id)).is_none_or(|above| above.is_army() || !view.is_awaited(above));
    profile
}

#[component]
pub fn CorrectCommand(id: CommandId) -> impl IntoView {
    let game = use_game();
    let current = Memo::new(move |_| game.cwb(|view| view.command(id).map(|it| it.profile.clone())));
    let name = move || current.get().map(|it| it.name.to_string()).unwrap_or_default();
    let form = Form::draft(&format!("command-{id}")).about(name).editing();
    let fields = ProfileFields::new(form, Some(id), true, current);
    let correct = move || {
        form.submit(fields.get().map(|profile| Intent::closing(Action::CorrectCommand { command: id, profile })))
    };
    let remove = move || form.submit(Some(Intent::new(Action::RemoveCommand(id)).then(Then::Open(Screen::Army))));
    view! {
        <Page title=move || format!("Correct {}", name())>
            <ProfileInputs fields />
            <Button class="danger" label="Remove command" on_press=remove />
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Correct" on_press=correct />
            </Foot>
        </Page>
    }
}

#[derive(Clone, Copy)]
struct ProfileFields {
    level: Field<Level>,
    has_leader: Flag,
    leader: LeaderFields,
    parent: Field<CommandId>,
    name: Field<Name>,
    anti: Field<AntiInitiative>,
    on_map: Flag,
    may_try: Flag,
    from: Memo<Option<Profile>>,
}

impl ProfileFields {
    /// `id` is the command's own, if it exists already. `is_placed` if its parent in `from` is no guess.
    fn new(form: Form, id: Option<CommandId>, is_placed: bool, from: Memo<Option<Profile>>) -> Self {
        let game = use_game();
        let text = move |of: fn(Profile) -> Option<String>| move || from.get().and_then(of).unwrap_or_default();
        let level = form.keyword::<Level>("level", text(|it| Some(it.level.key().to_owned())));

        let fits = move |parent: &cwb::Command| {
            level.get().is_some_and(|level| level.fits_under(parent.profile.level)) && Some(parent.id) != id
        };
        // A level that the player has changed belongs under the latest command that can hold it.
        let parent = move || {
            let latest = || game.cwb(|view| view.commands().into_iter().filter(|it| fits(it)).map(|it| it.id).max());
            let from = from.get()?;
            if is_placed || level.get() == Some(from.level) { from.parent } else { latest() }
        };
        let has_leader = move || {
            if id.is_some() {
                from.get().is_some_and(|it| it.leader.is_some())
            } else {
                level.get() == Some(Level::Army)
            }
        };
        Self {
            level,
            has_leader: form.flag("has-leader", Signal::derive(has_leader)),
            leader: LeaderFields::new(form, "", from.into()),
            parent: form.choice(
                "parent",
                Signal::derive(move || game.cwb(|view| commands::choices(view, fits))),
                move || parent().map(|id| id.to_string()).unwrap_or_default(),
            ),
            name: form.field("name", text(|it| Some(it.name.to_string()))),
            anti: form.number("anti", text(|it| Some(it.anti_initiative.to_string()))),
            on_map: form.flag("on-map", Signal::derive(move || from.get().is_none_or(|it| it.on_map))),
            may_try: form.flag("may-try", Signal::derive(move || from.get().is_some_and(|it| it.unit_may_try))),
            from,
        }
    }

    fn needs_leader(self) -> bool {
        self.level.get().is_some_and(Level::needs_leader)
    }

    fn is_led(self) -> bool {
        self.needs_leader() || self.has_leader.is_on()
    }

    fn get(self) -> Option<Profile> {
        let mut profile =
            Profile::new(self.level.get()?, if self.is_led() { Some(self.leader.get_or_unrated()?) } else { None });
        profile.unrated = self.leader.is_unrated();
        (profile.parent, profile.name) = (self.parent.get(), self.name.get()?);
        (profile.anti_initiative, profile.on_map) = (self.anti.get()?, self.on_map.get()?);
        profile.unit_may_try = profile.level == Level::Unit && self.may_try.is_on();
        profile.arrival = self.from.get().and_then(|it| it.arrival);
        Some(profile)
    }
}

#[component]
fn ProfileInputs(fields: ProfileFields) -> impl IntoView {
    let is_army = move || fields.level.get() == Some(Level::Army);
    view! {
        <Chips input=fields.level label="Level" />
        <Show when=move || !fields.needs_leader()>
            <Toggle
                flag=fields.has_leader
                label=move || if is_army() { "It has a commander" } else { "It has a leader" }
            />
        </Show>
        <Show when=move || fields.level.get() == Some(Level::Unit)>
            <Toggle flag=fields.may_try label="Its game lets it try initiative" />
        </Show>
        <Show when=move || fields.is_led()>
            <LeaderInputs fields=fields.leader label="Leader" />
        </Show>
        <Show when=move || fields.parent.get().is_some()>
            <Chips input=fields.parent label="Under" />
        </Show>
        <TextBox input=fields.name label="Name of the command (optional)" example="Named after its leader" />
        <Stepper input=fields.anti label="Anti-initiative" />
        <Explained
            text="0 or less, from the game's special rules. It holds back the initiative of all below him."
            rule=Rule::AntiInitiative
        />
        <Toggle flag=fields.on_map label=move || if is_army() { "Its HQ is on the map" } else { "On the map" } />
    }
}
