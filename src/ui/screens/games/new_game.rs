use crate::ui::library::Shelf;
use crate::{
    platform::device,
    ui::{
        app::{app, inputs::Inputs, library, notice},
        form::Form,
        screens::{Page, army::leader_fields, turn::daylight_fields},
        widgets::*,
    },
};
use adjutant::engine::{
    Bounded, Rule, Side,
    cwb::{self, Level, Profile, Time},
    game::{Action, Game, GameId, Rules, Seating, Setup},
};

pub fn new_game(games: &Shelf) -> Page {
    let mut form = Form::draft("new");
    form.add(install_steps());
    let rules = form.keyword("rules", "Rules", Rules::Cwb);
    let mut setup = Setup::new(rules, form.keyword("seating", "Who uses this phone", Seating::OneSide));
    form.hint(match setup.seating {
        Seating::OneSide => "Your opponent keeps his own log.",
        Seating::Shared => "You pass the phone, and a curtain hides each side's orders from the other.",
        Seating::Solo => "You play both sides, with no curtain.",
    });
    let start = form.mark();
    if rules.has_cwb() {
        schedule_fields(&mut form, &mut setup);
    }
    form.wrap_since(start, "stack");

    let earlier = earlier_game(&mut form, games);
    let start = form.mark();
    let commands = if rules.has_cwb() && earlier.is_none() { first_commands(&mut form) } else { Vec::new() };
    form.wrap_since(start, "stack");
    if let Some(name) = form.optional("name", "Name of the game (optional)", "", "", Keyboard::Text) {
        setup.name = name;
    }

    let (button, draft) = (Button::primary("Start game"), form.inputs.clone());
    let start = if form.is_valid() {
        button.does(move || start_game(setup.clone(), commands.clone(), earlier.clone(), draft.clone()))
    } else {
        form.lead_to_fault(button)
    };
    Page::sheet("New game", form.finish(), start)
}

fn schedule_fields(form: &mut Form, setup: &mut Setup) {
    let own_side = (setup.seating == Seating::OneSide).then(|| form.keyword("side", "Your side", Side::A));
    setup.first_player = form.keyword("first", "First player", Side::A);
    setup.side = own_side.unwrap_or(setup.first_player);
    if let Some(time) = form.required("time", "First turn", "9:00", Keyboard::Decimal) {
        setup.start = Time::new(Bounded::nearest(1), time);
    }
    setup.daylight = daylight_fields(form, setup.daylight);
}

fn earlier_game(form: &mut Form, games: &Shelf) -> Option<GameId> {
    let is_open = form.more("reuse", "Armies of an earlier game");
    let start = form.mark();
    let mut choices = Choices::of(&[("", "None")]);
    games.kept().for_each(|summary| choices.add(&summary.id, &summary.name));
    let chosen = form.choice("earlier", "Take the armies of", &choices, 0).checked_sub(1);
    form.fold_since(start, is_open || chosen.is_some());
    games.kept().nth(chosen?).map(|summary| summary.id.clone())
}

fn first_commands(form: &mut Form) -> Vec<Action> {
    form.add(heading("Your first commands"));
    form.add(explained("Leave out what you like: you can add commands in play, or import a roster. A rating, 0 to 4, is on the leader's counter.", Rule::Chain));
    let mut commands = Vec::new();
    for (level, key, label) in [(Level::Army, "army-", "Army commander"), (Level::Corps, "corps-", "Corps leader")] {
        let leader = leader_fields(form, key, label, None);
        let is_nameless = leader.name.is_empty();
        let mut profile = Profile::new(level, Some(leader));
        if is_nameless && level == Level::Corps {
            profile.name = "First corps".parse().unwrap_or_default();
        }
        if !is_nameless || form.value(&format!("{key}rating")).is_some() {
            commands.push(cwb::Action::AddCommand(profile).into());
        }
    }
    commands
}

fn start_game(setup: Setup, actions: Vec<Action>, earlier: Option<GameId>, draft: Inputs) {
    library::start(async move {
        let game = match earlier {
            Some(id) => {
                let opened = app().library.open(&id).await;
                let old = opened
                    .inspect_err(|reason| notice::warn(&format!("The earlier game does not open. {reason}")))
                    .ok()?;
                old.carried_into(library::new_id(), setup)
            }
            None => Game::prepared(library::new_id(), setup, &actions),
        };
        let game = game.inspect_err(|refusal| notice::refuse(refusal, None)).ok()?;
        draft.clear();
        Inputs::settings().set("install-steps", "seen");
        Some(game)
    });
}

/// Shown once, before the first real game, since the installed app has storage of its own.
fn install_steps() -> Node {
    let settings = Inputs::settings();
    if !device::is_ios_tab() || settings.read().get("install-steps").is_some() {
        return Node::default();
    }
    card(nodes![
        heading("Install it first"),
        super::settings::ios_steps(),
        Button::new("Got it").sets(&settings, "install-steps", "seen")
    ])
}
