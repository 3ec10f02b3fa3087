//! Adding a row to the loss sheet, and correcting one.

use crate::ui::{
    form::{Chips, Choice, DropDown, Field, Flag, Fold, Form, Keyboard, StartOver, Stepper, TextBox, Toggle},
    parts::{
        boxes::Boxes as Drawing,
        page::{Foot, Live, Page},
    },
    route::RowId,
    state::{Intent, Then, use_game},
    widgets::{Button, Explained},
};
use adjutant::engine::{
    Bounded, Bounds, Keyword, Name, Rule,
    cwb::{
        self, Action, Level,
        combat::{Arm, Boxes, Morale},
        sheets::{Brigade, Ladder, Marks, Tick},
    },
};
use leptos::prelude::*;

const BOXES: Bounds = Bounds { what: "A brigade's boxes", min: 1, ..*Boxes::BOUNDS };
/// The choice of a division that is yet to be named. No name holds a line break.
const NEW_DIVISION: &str = "\n";

#[component]
pub fn AddBrigade() -> impl IntoView {
    let form = Form::draft("add-brigade");
    let fields = BrigadeFields::new(form, Memo::new(|_| None));
    let add = move |then| form.submit(fields.get().map(|brigade| Intent::new(Action::AddBrigade(brigade)).then(then)));
    view! {
        <Page title=format!("Add {} brigade", use_game().side()) has_undo=true>
            <BrigadeInputs fields />
            <StartOver form />
            <Live slot>
                <Preview fields />
            </Live>
            <Foot slot>
                <div class="row">
                    <Button label="Add, and another" on_press=move || add(Then::Stay) />
                    <Button class="primary" label="Add brigade" on_press=move || add(Then::CloseSheet) />
                </div>
            </Foot>
        </Page>
    }
}

#[component]
pub fn CorrectBrigade(row: RowId) -> impl IntoView {
    let game = use_game();
    let current = Memo::new(move |_| game.view(|view| row.of(view).cloned()));
    let title = move || current.get().map(|it| it.title().to_string()).unwrap_or_default();
    let form = Form::draft(&format!("brigade-{}", row.id)).about(title).editing();
    let fields = BrigadeFields::new(form, current);
    let correct =
        move || form.submit(fields.get().map(|brigade| Intent::closing(Action::CorrectBrigade(row.id, brigade))));
    view! {
        <Page title=move || format!("Correct {}", title())>
            <BrigadeInputs fields />
            <Button
                class="danger"
                label="Remove brigade"
                on_press=move || form.submit(Some(Intent::closing(Action::RemoveBrigade(row.id))))
            />
            <StartOver form />
            <Live slot>
                <Preview fields />
            </Live>
            <Foot slot>
                <Button class="primary" label="Correct" on_press=correct />
            </Foot>
        </Page>
    }
}

#[derive(Clone, Copy)]
struct BrigadeFields {
    form: Form,
    label: Field<Name>,
    name: Field<Name>,
    division: Field<Name>,
    new_division: Field<Name>,
    morale: Field<Morale>,
    boxes: Field<i32>,
    wrecked_at: Field<Tick>,
    has_no_tick: Flag,
    arm: Field<Arm>,
    levels: Field<Ladder>,
    casualties: Field<Boxes>,
    stragglers: Field<Boxes>,
    plus: Flag,
    separate: Flag,
}

/// The headings of the sheet, then the roster's divisions that have none yet.
fn divisions(view: cwb::View) -> Vec<Choice> {
    let mut names: Vec<_> =
        view.sheets().divisions().into_iter().map(|it| it.name).filter(|it| !it.is_empty()).collect();
    for command in view.commands().into_iter().filter(|it| it.profile.level == Level::Division) {
        if !names.contains(&command.profile.name) {
            names.push(command.profile.name.clone());
        }
    }
    let named = names.iter().map(|name| Choice::new(name, name));
    [Choice::new("", "None")].into_iter().chain(named).chain([Choice::new(NEW_DIVISION, "A new division")]).collect()
}

impl BrigadeFields {
    fn new(form: Form, from: Memo<Option<Brigade>>) -> Self {
        let game = use_game();
        let text =
            move |of: fn(&Brigade) -> String, or: &'static str| move || from.read().as_ref().map_or(or.to_owned(), of);
        let flag = move |key, of: fn(&Brigade) -> bool| {
            form.flag(key, Signal::derive(move || from.read().as_ref().is_some_and(of)))
        };
        // A sheet is entered division by division.
        let latest = move || game.cwb(|view| view.sheets().brigades().last().map(|(_, it)| it.division.clone()));
        let division = move || from.get().map(|it| it.division).or_else(latest).unwrap_or_default().to_string();
        let unusual_levels = |it: &Brigade| {
            if it.levels == Ladder::usual(it.arm, it.levels.boxes()) { String::new() } else { it.levels.to_string() }
        };
        Self {
            form,
            label: form.field("brigade", text(|it| it.label.to_string(), "")),
            name: form.field("brigade-name", text(|it| it.name.to_string(), "")),
            division: form.choice("division", Signal::derive(move || game.cwb(divisions)), division),
            new_division: form.field("new-division", ""),
            morale: form.keyword("morale", text(|it| it.morale.key().to_owned(), "")),
            boxes: form.number_within("boxes", BOXES, text(|it| it.levels.boxes().to_string(), "")),
            wrecked_at: form
                .number("wrecked-at", text(|it| it.wrecked_at.map(|tick| tick.to_string()).unwrap_or_default(), "")),
            has_no_tick: flag("no-tick", |it| it.wrecked_at.is_none()),
            arm: form.keyword("arm", text(|it| it.arm.key().to_owned(), Arm::Infantry.key())),
            levels: form.optional("levels", text(unusual_levels, "")),
            casualties: form.number("casualties", text(|it| it.marks.casualties.to_string(), "0")),
            stragglers: form.number("stragglers", text(|it| it.marks.stragglers.to_string(), "0")),
            plus: flag("plus", |it| it.plus),
            separate: flag("separate", |it| it.separate),
        }
    }

    fn ladder(self) -> Option<Ladder> {
        self.levels.if_given()?.or_else(|| Some(Ladder::usual(self.arm.get()?, Boxes::nearest(self.boxes.get()?))))
    }

    fn get(self) -> Option<Brigade> {
        let (levels, tick) =
            (self.ladder()?, if self.has_no_tick.is_on() { None } else { Some(self.wrecked_at.get()?) });
        let mut brigade = Brigade::new(self.label.get()?, self.morale.get()?, levels.boxes(), tick);
        (brigade.name, brigade.arm, brigade.levels) = (self.name.get()?, self.arm.get()?, levels);
        brigade.division =
            if self.division.input().holds(NEW_DIVISION) { self.new_division } else { self.division }.get()?;
        brigade.marks = Marks::new(self.casualties.get()?, self.stragglers.get()?);
        (brigade.plus, brigade.separate) = (self.plus.is_on(), self.separate.is_on());
        Some(brigade)
    }
}

#[component]
fn BrigadeInputs(fields: BrigadeFields) -> impl IntoView {
    let has_levels = move || !fields.levels.input().text().trim().is_empty();
    let has_more = move || {
        has_levels() || fields.has_no_tick.is_on() || fields.casualties.get().and(fields.stragglers.get()).is_none()
    };
    view! {
        <div class="pairs">
            <TextBox input=fields.label label="ID on the counter" example="2-1-3" />
            <TextBox input=fields.name label="Name (optional)" />
        </div>
        <Chips input=fields.morale label="Morale" />
        <div class="pairs">
            <Show when=move || !has_levels()>
                <TextBox input=fields.boxes label="Boxes in all" keyboard=Keyboard::Digits />
            </Show>
            <Show when=move || !fields.has_no_tick.is_on()>
                <TextBox
                    input=fields.wrecked_at
                    label="Wrecked at"
                    example="Left of the tick"
                    keyboard=Keyboard::Digits
                />
            </Show>
        </div>
        <DropDown input=fields.division label="Division" />
        <Show when=move || fields.division.input().holds(NEW_DIVISION)>
            <TextBox input=fields.new_division label="Name of the division" />
        </Show>
        <Chips input=fields.arm label="Arm" />
        <Fold form=fields.form key="more" label="Losses, fire levels, plus weapons" must_show=has_more>
            <div class="pairs">
                <Stepper input=fields.casualties label="Casualties" />
                <Stepper input=fields.stragglers label="Stragglers" />
            </div>
            <TextBox input=fields.levels label="Boxes under each fire level" example="A3 B5 C10" />
            <Explained text="Only if your sheet differs from the row drawn below." rule=Rule::LossSheets />
            <Toggle flag=fields.plus label="Plus weapons" />
            <Toggle flag=fields.has_no_tick label="Its row has no tick" />
            <Toggle flag=fields.separate label="Separate: −6 on morale when wrecked" />
        </Fold>
    }
}

/// The row as it will stand, to hold against the printed one.
#[component]
fn Preview(fields: BrigadeFields) -> impl IntoView {
    move || fields.get().map(|brigade| view! { <Drawing row=&brigade /> })
}
