//! Numbers with their working. Calculators and forms share these.

use super::{Explained, Hint, RuleLink};
use crate::ui::router::href;
use adjutant::engine::{
    Chance, Figure, Rule, Source, Sum, Term,
    austerlitz::Morale,
    counted,
    cwb::{Initiative, InitiativeResult, Stoppage},
};
use leptos::prelude::*;

/// `*` where a house chart has changed a number.
pub fn house_mark(house: bool) -> &'static str {
    if house { "*" } else { "" }
}

#[component]
pub fn HouseNote(#[prop(into)] when: Signal<bool>) -> impl IntoView {
    view! {
        <Show when=move || when.get()>
            <Explained text="* From this game's" rule=Rule::HouseCharts />
        </Show>
    }
}

/// Stands in for a calculator's result.
#[component]
pub fn Unmended(#[prop(into)] when: Signal<bool>) -> impl IntoView {
    view! {
        <Show when=move || when.get()>
            <Hint text="Mend the marked input to see the result." />
        </Show>
    }
}

/// Holds just the figure: links to the calculators are a public interface, and so is this.
#[component]
pub fn Output(name: &'static str, #[prop(into)] label: String, #[prop(into)] figure: TextProp) -> impl IntoView {
    view! {
        <output name=name aria-label=label>
            {move || figure.get()}
        </output>
    }
}

/// Rounds a half up, as players do; `format!` would make 6.25 into 6.2.
pub fn decimal(value: f64, places: u32) -> String {
    let unit = 10_u32.pow(places);
    // The nudge keeps an exact half from rounding down through the error of a float.
    let scaled = (value * f64::from(unit) + 0.5 + 1e-9) as u32;
    format!("{}.{:02$}", scaled / unit, scaled % unit, places as usize)
}

/// Each term, leading to its rule. A term keeps its element while its figure changes.
#[component]
pub fn Terms(
    #[prop(into)] sum: Signal<Sum>,
    /// The chart that they are all from, where a term such as night is on several.
    #[prop(optional)]
    rule: Option<Rule>,
) -> impl IntoView {
    let sum = Memo::new(move |_| sum.get());
    let count = Memo::new(move |_| sum.read().terms().len());
    let term = move |place: usize| {
        let term = Memo::new(move |_| sum.read().terms().get(place).cloned());
        let leads_to = move || rule.or_else(|| term.read().as_ref().map(|it| it.source().rule()));
        let part =
            move |read: fn(&Term) -> String| Signal::derive(move || term.read().as_ref().map(read).unwrap_or_default());
        view! {
            <a
                class="term"
                class:hq=move || term.read().as_ref().is_some_and(|it| it.source() == Source::MovingHq)
                href=move || leads_to().map(href)
            >
                <b>
                    {part(
                        if place == 0 && rule.is_none() {
                            |it| it.figure().to_string()
                        } else {
                            |it| it.figure().signed()
                        },
                    )}
                </b>
                {part(|it| format!(" {}", it.label()))}
            </a>
        }
    };
    view! { <For each=move || 0..count.get() key=|place| *place children=term /> }
}

/// `Cost 5 method +3 type = 8`; nothing if the sum has no terms.
#[component]
pub fn SumLine(label: &'static str, sum: Sum) -> impl IntoView {
    let total = format!("= {}", sum.figure());
    (!sum.terms().is_empty()).then(|| {
        view! {
            <div class="sum">
                <span class="hint">{label}</span>
                <Terms sum />
                <b>{total}</b>
            </div>
        }
    })
}

#[component]
pub fn InitiativeWorking(initiative: Initiative) -> impl IntoView {
    let (success, cannon) =
        (initiative.chance(InitiativeResult::Success), initiative.chance(InitiativeResult::LooseCannon));
    view! {
        <Needed total=initiative.needed chance=success rule=Rule::Initiative />
        <SumLine label="Points" sum=initiative.points />
        <SumLine label="Dice" sum=initiative.dice />
        <Hint text=format!("A 2 makes a loose cannon ({}%).", cannon.percent()) />
    }
}

#[component]
pub fn StoppageWorking(stoppage: Stoppage) -> impl IntoView {
    let chance = stoppage.chance();
    let Stoppage { row, count, value, rating, on_chart, dice, needed, .. } = stoppage;
    let row = counted(row as usize, "division");
    view! {
        <Needed total=needed chance rule=Rule::Stoppage />
        <SumLine label="Count" sum=count />
        <Hint text=format!(
            "On the row for {row}, that is stoppage value {value}, where rating {rating} needs {on_chart}.",
        ) />
        <SumLine label="Dice" sum=dice />
    }
}

#[component]
pub fn MoraleWorking(morale: Morale) -> impl IntoView {
    let (unrounded, Morale { working, chance, .. }) = (morale.unrounded(), morale);
    let mut passes =
        if chance == 0 { "No roll passes.".to_owned() } else { format!("Passes on a roll below {chance}.") };
    if let Some([for_ef, for_morale]) = unrounded {
        let less = if for_morale > 0.0 { format!(" and morale takes {for_morale}") } else { String::new() };
        passes += &format!(" Exactly, EF gives {for_ef}{less}; the total is rounded up.");
    }
    if chance != working.total() {
        passes += &format!(" The sum is {}, and a chance stays within 0–100.", Figure::from(working.total()));
    }
    view! {
        <div class="sum">
            <Terms sum=working />
            <div class="total">
                "= " <Output name="chance" label="Chance of passing" figure=chance.to_string() /> "%"
            </div>
        </div>
        <Hint text=passes />
    }
}

#[component]
fn Needed(total: i32, chance: Chance, rule: Rule) -> impl IntoView {
    let odds = if chance.of_36() == 0 { "cannot be rolled".to_owned() } else { format!("{}%", chance.percent()) };
    view! {
        <div class="sum">
            <div class="total">
                "Needs " <Output name="needed" label="Total needed on two dice" figure=total.to_string() />
                {format!("+ · {odds}")}
            </div>
            <RuleLink rule />
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::decimal;

    #[test]
    fn a_half_rounds_up() {
        assert_eq!(
            [decimal(6.25, 1), decimal(1.005, 2), decimal(0.0, 2), decimal(99.99, 1)],
            ["6.3", "1.01", "0.00", "100.0"]
        );
    }
}
