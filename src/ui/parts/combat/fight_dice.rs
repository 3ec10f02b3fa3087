//! A fight on its way through the dice. They are kept in its form, each under its throw's name.

use super::report::{RollLines, roll_in_words};
use crate::{
    platform::{device, page, params::Params},
    ui::{
        form::{Flag, Form},
        state::Session,
        widgets::{Button, DicePad, Explained, Glyph, Hint, Section, TensAndUnitsPad, Unmended},
    },
};
use adjutant::engine::{
    Bounded, Dice, Die, Roll, Rule, TwoDice,
    cwb::combat::{Desk, Faces, Fight, Progress, Refusal, Report, Throw, Throws},
};
use leptos::prelude::*;

/// Where a fight takes place.
#[derive(Clone, Copy)]
pub enum Venue {
    Game(Session),
    /// It has no sheets and no clock, and so asks whether it is night.
    Calculator(Flag),
}

impl Venue {
    pub fn calculator(form: Form) -> Self {
        Self::Calculator(form.flag("night", false))
    }

    pub fn game(self) -> Option<Session> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub fn desk<T: Default>(self, read: impl FnOnce(Desk) -> T) -> T {
        match self {
            Self::Game(game) => game.view(|view| read(view.desk())),
            Self::Calculator(night) => {
                night.get().map(|night| read(Desk::default().at_night(night))).unwrap_or_default()
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct FightDice {
    form: Form,
    venue: Venue,
    /// `None` while a field is bad.
    fight: Memo<Option<Fight>>,
    throws: Memo<Result<Throws, Obstacle>>,
    progress: Memo<Option<Result<Progress, Obstacle>>>,
}

/// Why the dice cannot be asked for.
#[derive(Clone, PartialEq)]
struct Obstacle {
    text: String,
    rule: Rule,
    is_fault: bool,
}

impl From<Refusal> for Obstacle {
    fn from(refusal: Refusal) -> Self {
        Self { text: refusal.to_string(), rule: refusal.rule(), is_fault: !refusal.is_unfinished() }
    }
}

fn dice_in(values: &Params) -> impl Iterator<Item = (&str, Throw)> {
    values.keys().filter_map(|key| Some((key, key.parse().ok()?)))
}

fn read_throws(values: &Params) -> Result<Throws, Obstacle> {
    dice_in(values).try_fold(Throws::default(), |throws, (key, throw)| {
        let text = values.get(key).unwrap_or_default();
        let named = |refusal: Refusal| Obstacle { text: format!("{key} is “{text}”. {refusal}"), ..refusal.into() };
        throws.with(throw, text.trim().parse().unwrap_or_default()).map_err(named)
    })
}

impl FightDice {
    pub fn new(form: Form, venue: Venue, fight: impl Fn() -> Option<Fight> + Send + Sync + 'static) -> Self {
        let (fight, throws) = (Memo::new(move |_| fight()), Memo::new(move |_| read_throws(&form.values())));
        let progress = Memo::new(move |_| {
            let fight = fight.get()?;
            venue.desk(|desk| Some(throws.get().and_then(|throws| Ok(desk.resolve(&fight, &throws)?))))
        });
        Self { form, venue, fight, throws, progress }
    }

    /// Its report, once it has all its dice.
    pub fn report(self) -> Option<Report> {
        Some(self.progress.get()?.ok().filter(|progress| progress.wanted.is_none())?.report)
    }

    pub fn has_dice(self) -> bool {
        self.throws.read().as_ref().map_or(true, |throws| !throws.is_empty())
    }

    pub fn forget_dice(self) {
        let values = self.form.values();
        self.form.replace(dice_in(&values).fold(values.clone(), |rest, (key, _)| rest.without(key)));
    }

    fn take_back(self) {
        let values = self.form.values();
        if let Some((last, _)) = dice_in(&values).last() {
            self.form.replace(values.clone().without(last));
        }
    }

    fn wanted(self) -> Option<Throw> {
        self.progress.read().as_ref()?.as_ref().ok()?.wanted
    }

    /// What there is to resolve once `die` has fallen; `None` leaves the rest to the app.
    fn after(self, die: Option<i32>) -> Option<((Fight, Throws), bool)> {
        let (fight, throws) = (self.fight.get()?, self.throws.get().ok()?);
        let Some(die) = die else { return Some(((fight, throws), true)) };
        let throws = throws.with(self.wanted()?, die).ok()?;
        let is_last = self.venue.desk(|desk| desk.resolve(&fight, &throws).is_ok_and(|it| it.wanted.is_none()));
        Some(((fight, throws), is_last))
    }

    fn keep(self, throws: &Throws) {
        self.form.replace(
            throws.iter().fold(self.form.values(), |values, (throw, die)| values.with(&throw.to_string(), die)),
        );
    }

    /// Ends it in the form, where no game is to be marked.
    fn complete(self, (fight, throws): &(Fight, Throws)) {
        let mut dice = Dice::seeded(device::random_bits());
        if let Some(throws) = self.venue.desk(|desk| desk.complete(fight, throws, &mut dice).ok()) {
            self.keep(&throws);
        }
    }
}

/// Asks for the next roll that matters. The last one, or Roll, ends the fight.
#[component]
pub fn DiceDock(
    fight_dice: FightDice,
    /// Makes it part of a game.
    #[prop(optional, into)]
    on_end: Option<Callback<(Fight, Throws)>>,
) -> impl IntoView {
    let wanted = Memo::new(move |_| fight_dice.wanted());
    let obstacle = Memo::new(move |_| fight_dice.progress.read().as_ref()?.as_ref().err().cloned());
    let on_die = move |die: Option<i32>| match (fight_dice.after(die), on_end) {
        (Some((resolution, true)), Some(on_end)) => on_end.run(resolution),
        (Some((resolution, true)), None) => fight_dice.complete(&resolution),
        (Some((resolution, false)), _) => fight_dice.keep(&resolution.1),
        (None, _) => {}
    };
    let latest = move || {
        let line = fight_dice.progress.get()?.ok().filter(|it| it.wanted.is_some())?.report.lines.pop()?;
        Some(roll_in_words(&line))
    };
    let has_dice = Memo::new(move |_| fight_dice.has_dice());
    // What has been rolled stands above the fields.
    Effect::watch(move || has_dice.get(), |_, _, _| page::scroll_to_top(), false);
    let objection = |Obstacle { text, rule, is_fault }| {
        view! {
            <div role=if is_fault { "alert" } else { "status" }>
                <Explained class=if is_fault { "error" } else { "hint" } text rule />
            </div>
        }
    };
    view! {
        <Unmended when=move || fight_dice.progress.read().is_none() />
        {move || obstacle.get().map(objection)}
        <Hint text=move || latest().unwrap_or_default() />
        <For each=move || wanted.get() key=Throw::to_string let:throw><Pad throw on_die /></For>
<Show when=move || on_end.is_some() && fight_dice.report().is_some()>
            <Button class="primary" label="Resolve" on_press=move || on_die(None) />
        </Show>
    }
}

fn entered<T: Bounded>(roll: Roll<T>) -> Option<i32> {
    if let Roll::Entered(dice) = roll { Some(dice.get()) } else { None }
}

#[component]
fn Pad(throw: Throw, #[prop(into)] on_die: Callback<Option<i32>>) -> impl IntoView {
    let (name, cast) = (format!("{} roll", throw.title().trim_end_matches(" roll")), throw.cast());
    let (dice, pad) = match cast.faces() {
        Faces::One => (
            "one die",
            view! { <DicePad name=name.clone() on_roll=move |roll| on_die.run(entered::<Die>(roll)) /> }.into_any(),
        ),
        Faces::TwoAdded => (
            "two dice, added",
            view! { <DicePad name=name.clone() on_roll=move |roll| on_die.run(entered::<TwoDice>(roll)) /> }.into_any(),
        ),
        Faces::TensAndUnits => {
            ("tens, then units", view! { <TensAndUnitsPad name=name.clone() on_result=on_die /> }.into_any())
        }
    };
    let stage = throw.stage().map(|stage| format!("{stage}. ")).unwrap_or_default();
    view! {
        <div role="status">
            <Explained class="asking" text=format!("{stage}{name}: {dice}") rule=cast.rule() />
        </div>
        {pad}
    }
}

/// The rolls that the player has entered, so that none decides a result unseen.
#[component]
pub fn DiceSoFar(fight_dice: FightDice) -> impl IntoView {
    let lines = move || fight_dice.progress.get().and_then(Result::ok).map(|it| it.report.lines).unwrap_or_default();
    view! {
        <Show when=move || fight_dice.has_dice()>
            <Section title="Dice">
                <RollLines lines />
                <div class="row screen-only">
                    <Button
                        glyph=Glyph::Undo
                        label="Take back a roll"
                        repeats="Take back"
                        on_press=move || fight_dice.take_back()
                    />
                    <Button label="New dice" on_press=move || fight_dice.forget_dice() />
                </div>
            </Section>
        </Show>
    }
}
