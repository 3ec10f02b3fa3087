//! Orders by name, for the federations that are picked. Each choice is logged at once.

use super::planner::Planner;
use crate::ui::{
    form::{Form, Keyboard, OneLine, TextBox},
    route::Screen,
    router::href,
    state::use_notices,
    widgets::{EntryLink, Glyph, SymbolButton},
};
use adjutant::engine::{
    Bounded,
    austerlitz::{
        Code, Instruction, Leg, March, NumberRange, PlanRow, ROUNDS, Stage,
        codes::{self, Additional, Meanings, Order},
    },
    counted,
};
use leptos::prelude::*;

/// The order of a row, or its alternative.
pub type Part = fn(&mut PlanRow) -> &mut Instruction;
pub const ORDER: Part = |row| &mut row.order;
pub const ALTERNATIVE: Part = |row| &mut row.alternative;

/// The places of an instruction's codes.
#[derive(Clone, Copy)]
pub enum Column {
    Cue,
    Order,
    Additional,
    Formation,
}

type Offer = Vec<(i32, String)>;

fn offer(meanings: Meanings) -> Offer {
    meanings.iter().map(|(code, meaning)| (*code, (*meaning).to_owned())).collect()
}

pub fn times() -> Offer {
    (0..=ROUNDS)
        .map(|round| (round, if round == 0 { "At once".to_owned() } else { format!("Round {round}") }))
        .collect()
}

/// The code that all who are picked have in a column, if they agree.
fn shared(planner: Planner, part: Part, column: Column) -> Option<Option<Code>> {
    let codes: Vec<_> = planner.picked.get().iter_mut().map(|row| part(row).0[column as usize]).collect();
    codes.first().copied().filter(|first| codes.iter().all(|code| code == first))
}

fn additional(code: Option<Code>) -> Option<Additional> {
    Some(Order::of(code?)?.additional)
}

#[component]
pub fn CodePicker(
    planner: Planner,
    part: Part,
    column: Column,
    label: &'static str,
    #[prop(into)] offer: Signal<Offer>,
) -> impl IntoView {
    let chosen = Memo::new(move |_| shared(planner, part, column));
    let offered = move || {
        let mut offered = offer.get();
        let unlisted =
            chosen.get().flatten().map(Code::get).filter(|code| offered.iter().all(|(known, _)| known != code));
        offered.extend(unlisted.map(|code| (code, "as typed".to_owned())));
        offered
    };
    let choose = move |event| {
        let code = event_target_value(&event).parse::<Code>().ok();
        planner.revise(|row| {
            let codes = &mut part(row).0;
            // What the additional order meant under one kind of order, it does not under another.
            let kind = |code| additional(code).map(|kind| std::mem::discriminant(&kind));
            if matches!(column, Column::Order) && kind(code) != kind(codes[Column::Order as usize]) {
                codes[Column::Additional as usize] = None;
            }
            codes[column as usize] = code;
        });
    };
    view! {
        <label class="choice">
            <span class="caption">{label}</span>
            <select aria-label=label on:input=choose>
                <Show when=move || chosen.read().is_none()>
                    <option disabled selected>
                        "They differ"
                    </option>
                </Show>
                <option value="" prop:selected=move || chosen.get() == Some(None)>
                    "Blank"
                </option>
                <For each=offered key=Clone::clone let((code, meaning))>
                    <option value=code prop:selected=move || chosen.get().flatten().map(Code::get) == Some(code)>
                        {format!("{code} · {meaning}")}
                    </option>
                </For>
            </select>
        </label>
    }
}

#[component]
pub fn OrderPickers(planner: Planner, part: Part) -> impl IntoView {
    let orders: Offer = codes::ORDERS.iter().map(|order| (order.code, order.name.to_owned())).collect();
    let additionals = move || match additional(shared(planner, part, Column::Order).flatten()) {
        Some(Additional::TroopType) => offer(codes::TROOP_TYPES),
        Some(Additional::Sequence) => offer(codes::SEQUENCES),
        Some(Additional::Cells) => (1..=20).map(|cells| (cells, counted(cells as usize, "cell"))).collect(),
        Some(Additional::Leader(_)) => planner
            .staging
            .read()
            .marches
            .iter()
            .map(|it| (it.number().get(), format!("Leader at {}", it.at(Stage::Start))))
            .collect(),
        Some(Additional::Implied(_) | Additional::Unknown) | None => Vec::new(),
    };
    view! {
        <div class="pickers">
            <CodePicker planner part column=Column::Order label="Order" offer=orders />
            <CodePicker planner part column=Column::Additional label="Additional order" offer=additionals />
            <CodePicker planner part column=Column::Formation label="Formation" offer=offer(codes::FORMATIONS) />
        </div>
    }
}

/// Its way, and the least that it takes.
pub fn march_in_words(planner: Planner, march: &March) -> String {
    let legs = march.legs(&planner.pathfinder.read());
    let leg = |(place, (_, cell)): (usize, (Stage, _))| match legs.get(place) {
        Some(Leg { rounds: Some(rounds), mp }) => {
            format!("{cell} in at least {} ({mp} MP)", counted(*rounds as usize, "round"))
        }
        Some(Leg { mp, .. }) => format!("{cell} for at least {mp} MP"),
        None => format!("{cell}, with no way there"),
    };
    let way: Vec<_> = march.moves().into_iter().enumerate().map(leg).collect();
    let last = march.row.order.1.into_iter().flatten().last().filter(|cell| !march.cells.contains(cell));
    let aside = last.map(|cell| format!(". Under this order it does not go to {cell}")).unwrap_or_default();
    match (march.row.order.order(), &way[..]) {
        (None, _) => "No order: it stands idle".to_owned(),
        (_, []) => format!("Stays at {}{aside}", march.at(Stage::Start)),
        _ => format!("To {}{aside}", way.join(", then ")),
    }
}

#[component]
pub fn Orders(planner: Planner) -> impl IntoView {
    let detail = move || match &planner.picked.read()[..] {
        [row] => planner
            .staging
            .read()
            .march(row.federation)
            .map_or("It does not take the field".to_owned(), |march| march_in_words(planner, march)),
        _ => "Attack time, alternative and speed".to_owned(),
    };
    view! {
        <Show when=move || !planner.picked.read().is_empty() fallback=move || view! { <ByNumber planner /> }>
            <div class="spread in-hand">
                <EntryLink title=move || planner.title() detail href=href(Screen::PlanRows) />
                <SymbolButton glyph=Glyph::Close name="Put them down" on_press=move || planner.pick(Vec::new()) />
            </div>
            <OrderPickers planner part=ORDER />
        </Show>
    }
}

#[component]
fn ByNumber(planner: Planner) -> impl IntoView {
    let (form, notices) = (Form::draft("plan-numbers"), use_notices());
    let numbers = form.field::<NumberRange>("numbers", "");
    let pick = move || {
        let Some(range) = numbers.get() else { return form.lead_to_fault() };
        let known: Vec<_> = range
            .numbers()
            .filter(|number| planner.staging.read().plan.rows.iter().any(|row| row.federation == *number))
            .collect();
        if known.is_empty() {
            return notices.warn("The plan has no federation of those numbers.");
        }
        form.clear();
        planner.pick(known);
    };
    view! {
        <OneLine class="unlabelled" button="Pick" on_submit=pick>
            <TextBox
                input=numbers
                label="Federations to pick"
                example="Pick by number, as 7 or 1-20"
                keyboard=Keyboard::Text
            />
        </OneLine>
    }
}
