//! Reminders and the note of where play stopped: on the Turn screen, and their own sheets.

use crate::ui::{
    form::{Chips, Choice, Form, Keyboard, StartOver, Stepper, TextBox},
    parts::{
        clock::{TimeFields, TimeInputs},
        commands,
        page::{Foot, Page},
    },
    state::{Intent, use_game},
    widgets::{Button, Explained, Glyph, Hint, Item, List, Section, SymbolButton, Text, TwoLines},
};
use adjutant::engine::{
    Bounds, Keyword, OrderText, Rule,
    cwb::{self, Action, CommandId, Cue, Every, Reminder, ReminderId, Step},
};
use leptos::prelude::*;

const TURNS: Bounds = Bounds { what: "The number of turns", min: 1, max: 999 };

#[derive(Clone, PartialEq, Eq, Hash)]
struct Shown {
    id: ReminderId,
    cue: String,
    text: String,
    repeats: bool,
}

impl Shown {
    fn of(view: cwb::View, (id, reminder): (ReminderId, &Reminder)) -> Self {
        let repeats = matches!(reminder.cue, Cue::Every(_));
        Self { id, cue: view.cue_in_words(reminder.cue), text: reminder.text.to_string(), repeats }
    }
}

#[component]
pub fn RemindersNow() -> impl IntoView {
    let game = use_game();
    let shown =
        Memo::new(move |_| game.cwb(|view| view.reminders_now().map(|it| Shown::of(view, it)).collect::<Vec<_>>()));
    let line = move |Shown { id, cue, text, repeats }| {
        let name = format!("Done: {cue}");
        let done = (!repeats)
            .then(|| view! { <Button label="Done" name on_press=move || game.play(Action::EndReminder(id)) /> });
        view! {
            <div class="spread announced">
                <div class="lines">
                    <Text class="caption" text=cue />
                    <Text class="letter" text />
                </div>
                {done}
            </div>
        }
    };
    view! { <For each=move || shown.get() key=Shown::clone children=line /> }
}

#[component]
pub fn WhereWeStopped() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("stopped").editing());
    let kept = move || {
        game.cwb(|view| {
            view.reminders().find(|(_, it)| matches!(it.cue, Cue::Stopped(_))).map(|(_, it)| it.text.to_string())
        })
    };
    let text = form.field::<OrderText>("text", move || kept().unwrap_or_default());
    let note = move || {
        game.cwb(|view| {
            Some(Intent::closing(Action::AddReminder(Reminder::new(Cue::Stopped(view.now()), text.get()?))))
        })
    };
    view! {
        <Page title="Where we stopped">
            <TextBox input=text label="Note" example="Whose move, and what you meant to do" keyboard=Keyboard::Prose />
            <Hint text="It stands at the top of your Turn screen until you are done with it. Your opponent does not see it." />
            <Foot slot>
                <Button class="primary" label="Leave the note" on_press=move || form.submit(note()) />
            </Foot>
        </Page>
    }
}

#[component]
pub fn Reminders() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("reminder"));
    let text = form.field::<OrderText>("text", "");
    let cues = [
        ("at", "At a time"),
        ("after", "After some turns"),
        ("turn", "Every turn"),
        ("hour", "On the hour"),
        ("roll", "At a roll"),
    ];
    let when = form.choice::<String>("when", Choice::fixed(&cues).into(), "");
    let is = move |cue| when.input().holds(cue);
    let time =
        TimeFields::new(form, Signal::derive(move || game.cwb(|view| Some(view.daylight().after(view.now(), 1)))));
    let turns = form.number_within("turns", TURNS, "1");
    let after = move || game.cwb(|view| Some(view.daylight().after(view.now(), turns.get()?)));
    let command = form.addressee::<CommandId>(
        "command",
        Signal::derive(move || game.cwb(|view| commands::choices(view, |it| !it.is_army()))),
    );
    let steps =
        [Step::Acceptance, Step::Delay, Step::Initiative, Step::Stoppage].map(|step| Choice::new(step.key(), step));
    let step = form.choice::<Step>("step", [&[Choice::new("", "Any")], &steps[..]].concat().into(), "");
    let cue = move || {
        Some(match when.get()?.as_str() {
            "at" => Cue::At(time.get()?),
            "after" => Cue::At(after()?),
            "roll" => Cue::Roll(command.get()?, step.get()),
            every => Cue::Every(every.parse::<Every>().ok()?),
        })
    };
    let add = move || {
        form.submit(cue().zip(text.get()).map(|(cue, text)| Action::AddReminder(Reminder::new(cue, text)).into()))
    };
    view! {
        <Page title="Reminders" has_undo=true>
            <Explained
                text="For whatever your game adds: the app shows the text, and you apply it."
                rule=Rule::Reminders
            />
            <Kept />
            <Section title="Add one">
                <TextBox input=text label="Text" example="The special rule, in your words" keyboard=Keyboard::Prose />
                <Chips input=when label="Show it" />
                <Show when=move || is("at")>
                    <TimeInputs fields=time label="Time" />
                </Show>
                <Show when=move || is("after")>
                    <Stepper input=turns label="Turns from now" />
                    <Hint text=move || after().map(|time| format!("That is {time}.")).unwrap_or_default() />
                </Show>
                <Show when=move || is("roll")>
                    <Chips input=command label="Whose roll" />
                    <Chips input=step label="Which roll" />
                </Show>
            </Section>
            <StartOver form />
            <Foot slot>
                <Button class="primary" label="Add reminder" on_press=add />
            </Foot>
        </Page>
    }
}

#[component]
fn Kept() -> impl IntoView {
    let game = use_game();
    let kept = move || game.cwb(|view| view.reminders().map(|it| Shown::of(view, it)).collect::<Vec<_>>());
    let line = move |Shown { id, cue, text, .. }| {
        let name = format!("Remove: {cue}");
        view! {
            <Item class="spread">
                <TwoLines title=cue detail=text />
                <SymbolButton glyph=Glyph::Close name on_press=move || game.play(Action::EndReminder(id)) />
            </Item>
        }
    };
    view! {
        <List>
            <For each=kept key=Shown::clone children=line />
        </List>
    }
}
