use super::{device::InstallSteps, scenario_list::Scenarios};
use crate::{
    platform::device,
    ui::{
        form::{Chips, Choice, Field, Fold, Form, Keyboard, StartOver, TextBox},
        parts::{
            clock::{DaylightFields, NightHours},
            leader::{LeaderFields, LeaderInputs},
            options::{OptionFields, OptionsFold},
            page::{Foot, Page},
        },
        state::{Drafts, SETTINGS, new_id, use_games, use_notices},
        widgets::{Button, Explained, Hint, Section},
    },
};
use adjutant::engine::{
    Bounded, Keyword, Name, Rule, Side,
    cwb::{self, Level, Profile, Time, TimeOfDay},
    game::{Action, Game, GameId, Rules, Seating, Setup},
};
use leptos::prelude::*;

/// The setting that says that the steps have been shown.
const INSTALL_STEPS: &str = "install-steps";

#[component]
pub fn NewGame() -> impl IntoView {
    let (form, shelf) = (Form::draft("new"), use_games().library.shelf);
    let rules = form.keyword::<Rules>("rules", Rules::Cwb.key());
    let (seat, clock) = (SeatFields::new(form), ClockFields::new(form));
    let kept = move || {
        let shelf = shelf.read();
        [Choice::new("", "None")]
            .into_iter()
            .chain(shelf.kept().map(|game| Choice::new(&game.id, shelf.title(game))))
            .collect()
    };
    let earlier = form.choice::<GameId>("earlier", Signal::derive(kept), "");
    let [army, corps] = ["army-", "corps-"].map(|prefix| LeaderFields::new(form, prefix, Signal::default()));
    let options = OptionFields::new(form, Signal::default());
    let name = form.field::<Name>("name", "");

    let has_cwb = move || rules.get().is_some_and(Rules::has_cwb);
    let asks_leaders = move || has_cwb() && earlier.get().is_none();
    let setup = move || {
        let setup = Setup::new(rules.get()?, seat.seating.get()?);
        let mut setup = if has_cwb() { clock.applied_to(setup, seat)? } else { setup };
        setup.name = Some(name.get()?).filter(|name| !name.is_empty()).unwrap_or(setup.name);
        Some(setup)
    };
    let commands = move || {
        let given = [(Level::Army, army), (Level::Corps, corps)]
            .into_iter()
            .filter(|(_, leader)| asks_leaders() && !leader.is_blank());
        given
            .map(|(level, leader)| first_command(level, leader))
            .chain(asks_leaders().then(|| options.action()))
            .collect::<Option<Vec<_>>>()
    };
    let submit = move || match setup().zip(commands()) {
        Some((setup, commands)) => start(setup, commands, earlier.get(), form.key().unwrap_or_default()),
        None => form.lead_to_fault(),
    };
    view! {
        <Page title="New game">
            <InstallFirst />
            <Scenarios />
            <Section title="Or set up a game yourself">
                <Chips input=rules label="Rules" />
            </Section>
            <SeatInputs fields=seat asks_side=has_cwb />
            <Show when=has_cwb>
                <ClockInputs fields=clock />
            </Show>
            <Fold form key="reuse" label="Armies of an earlier game" must_show=move || earlier.get().is_some()>
                <Chips input=earlier label="Take the armies of" />
            </Fold>
            <Show when=asks_leaders>
                <OptionsFold fields=options />
                <Section title="Your first commands">
                    <Explained
                        text="Leave out what you like: you can add commands in play, or import a roster. A rating, 0 to 4, is on the leader's counter."
                        rule=Rule::Chain
                    />
                    <LeaderInputs fields=army label="Army commander" />
                    <LeaderInputs fields=corps label="Corps leader" />
                </Section>
            </Show>
            <TextBox input=name label="Name of the game (optional)" />
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Start game" on_press=submit />
            </Foot>
        </Page>
    }
}

/// Who uses this phone.
#[derive(Clone, Copy)]
pub struct SeatFields {
    pub seating: Field<Seating>,
    pub side: Field<Side>,
}

impl SeatFields {
    pub fn new(form: Form) -> Self {
        Self { seating: form.keyword("seating", Seating::OneSide.key()), side: form.keyword("side", Side::A.key()) }
    }
}

#[component]
pub fn SeatInputs(fields: SeatFields, #[prop(into)] asks_side: Signal<bool>) -> impl IntoView {
    let SeatFields { seating, side } = fields;
    let who = move || match seating.get() {
        Some(Seating::Shared) => "You pass the phone, and a curtain hides each side's orders from the other.",
        Some(Seating::Solo) => "You play both sides, with no curtain.",
        _ => "Your opponent keeps his own log.",
    };
    view! {
        <Chips input=seating label="Who uses this phone" />
        <Hint text=who />
        <Show when=move || asks_side.get() && seating.get() == Some(Seating::OneSide)>
            <Chips input=side label="Your side" />
        </Show>
    }
}

#[derive(Clone, Copy)]
pub struct ClockFields {
    first_player: Field<Side>,
    start: Field<TimeOfDay>,
    daylight: DaylightFields,
}

impl ClockFields {
    pub fn new(form: Form) -> Self {
        Self {
            first_player: form.keyword("first", Side::A.key()),
            start: form.field("time", "9:00"),
            daylight: DaylightFields::new(form, Signal::default()),
        }
    }

    pub fn applied_to(self, mut setup: Setup, seat: SeatFields) -> Option<Setup> {
        setup.first_player = self.first_player.get()?;
        setup.side = if setup.seating == Seating::OneSide { seat.side.get()? } else { setup.first_player };
        (setup.start, setup.daylight) = (Time::new(Bounded::nearest(1), self.start.get()?), self.daylight.get()?);
        Some(setup)
    }
}

#[component]
pub fn ClockInputs(fields: ClockFields) -> impl IntoView {
    view! {
        <Chips input=fields.first_player label="First player" />
        <TextBox input=fields.start label="First turn" keyboard=Keyboard::Decimal />
        <NightHours fields=fields.daylight />
    }
}

fn first_command(level: Level, leader: LeaderFields) -> Option<Action> {
    let leader = leader.get()?;
    let needs_name = leader.name.is_empty() && level == Level::Corps;
    let mut profile = Profile::new(level, Some(leader));
    if needs_name {
        profile.name = "First corps".parse().ok()?;
    }
    Some(cwb::Action::AddCommand(profile).into())
}

pub fn start(setup: Setup, commands: Vec<Action>, earlier: Option<GameId>, draft: String) {
    let (games, notices, drafts) = (use_games(), use_notices(), expect_context::<Drafts>());
    games.start(async move {
        let game = match earlier {
            Some(id) => {
                let opened = games.library.open(&id).await;
                let old = opened
                    .inspect_err(|reason| notices.warn(&format!("The earlier game does not open. {reason}")))
                    .ok()?;
                old.held().carried_into(new_id(), setup)
            }
            None => Game::prepared(new_id(), setup, &commands),
        };
        let game = game.inspect_err(|refusal| notices.refuse(refusal, None)).ok()?;
        drafts.clear(&draft);
        drafts.set(SETTINGS, &drafts.get(SETTINGS).with(INSTALL_STEPS, "seen"));
        Some(game)
    });
}

/// Shown once, before the first real game, since the installed app has storage of its own.
#[component]
pub fn InstallFirst() -> impl IntoView {
    let settings = Form::remembered(SETTINGS.to_owned());
    view! {
        <Show when=move || device::is_ios_tab() && settings.text(INSTALL_STEPS).is_none()>
            <div class="card">
                <Section title="Install it first">
                    <InstallSteps />
                </Section>
                <Button label="Got it" on_press=move || settings.set(INSTALL_STEPS, "seen") />
            </div>
        </Show>
    }
}
