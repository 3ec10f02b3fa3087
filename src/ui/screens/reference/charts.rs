//! The charts, drawn from the engine's own numbers.

use crate::ui::{
    parts::page::Page,
    widgets::{Chart, ChartRow, Explained, Grid, Hint, HouseNote, RuleLink, Section, Words, house_mark},
};
use adjutant::engine::{
    Figure, Keyword, Rule, TwoDice,
    austerlitz::Situation,
    cwb::{
        Acceptance, Charts, Column, HqState, INITIATIVE_NEEDED, NIGHT_STOPPAGE, STOPPAGE_NEEDED, STOPPAGE_VALUES,
        Setting, Step, combat,
    },
};
use leptos::prelude::*;
use std::fmt::Display;

const RATINGS: [&str; 3] = ["4, 3", "2, 1", "0"];

#[component]
pub fn AllCharts() -> impl IntoView {
    let charts = StoredValue::new(super::house::charts());
    view! {
        <Page title="Charts">
            <Section title="Acceptance">
                <AcceptanceTable charts=charts.get_value() />
                <Explained
                    text="Value: both ratings, method, type and a moving HQ. One column left if the receiver holds an order."
                    rule=Rule::Acceptance
                />
            </Section>
            <Section title="Costs and points">
                <CostCharts charts=charts.get_value() />
            </Section>
            <HouseNote when=charts.read_value().has_changes() />
            <Section title="Initiative">
                <InitiativeChart />
                <Explained text="Points: his rating, and the anti-initiative of all above him." rule=Rule::Initiative />
            </Section>
            <Section title="Attack stoppage">
                <StoppageCharts />
                <Explained
                    text=format!(
                        "Count wrecked divisions, and one for a lost leader. Night is {} on the dice.",
                        Figure::from(NIGHT_STOPPAGE),
                    )
                    rule=Rule::Stoppage
                />
            </Section>
            <Section title="Turn sequence">
                <Sequence />
            </Section>
            <Section title="Fire, morale and close combat">
                {combat::Chart::ALL.iter().map(|&chart| view! { <CombatChart chart is_linked=true /> }).collect_view()}
            </Section>
            <Section title="Morale situations (Austerlitz)">
                <SituationChart />
                <Explained text="Chance: 50 + 5 × (EF + bonus − morale lost ÷ 20), rounded up." rule=Rule::Morale />
            </Section>
        </Page>
    }
}

#[component]
pub fn AcceptanceTable(
    charts: Charts,
    /// An order whose column is marked, before and after the shift.
    #[prop(optional, into)]
    marked: Signal<Option<Acceptance>>,
) -> impl IntoView {
    let mark = move |column| match marked.read().as_ref() {
        Some(order) if order.column == column => ("applies", "roll"),
        Some(order) if order.unshifted == column => ("before", if order.column < column { "← from" } else { "from →" }),
        _ => ("", ""),
    };
    let head = |&column: &Column| {
        view! {
            <th class=move || mark(column).0>
                <span class="caption">{move || mark(column).1}</span>
                " "
                {column.label()}
            </th>
        }
    };
    let line = |dice: TwoDice| {
        let cell = |&column: &Column| {
            let outcome = charts.cell(dice, column);
            let text = format!("{outcome}{}", house_mark(charts.is_house_cell(dice, column)));
            view! { <td class=move || format!("{} {}", outcome.key(), mark(column).0)>{text}</td> }
        };
        view! {
            <tr>
                <th>{dice.to_string()}</th>
                {Column::ALL.iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <div role="group" class="scrolls" aria-label="Acceptance table" tabindex="0">
            <table class="chart" aria-label="Acceptance table">
                <thead>
                    <tr>
                        <th>"2d6"</th>
                        {Column::ALL.iter().map(head).collect_view()}
                    </tr>
                </thead>
                <tbody>{TwoDice::all().map(line).collect_view()}</tbody>
            </table>
        </div>
    }
}

#[component]
pub fn CostCharts(charts: Charts) -> impl IntoView {
    let parts = [
        ("Aide, written", Setting::WrittenCost, Setting::Written),
        ("Aide, oral", Setting::OralCost, Setting::Oral),
        ("In person", Setting::InPersonCost, Setting::InPerson),
        ("Simple", Setting::SimpleCost, Setting::Simple),
        ("Complex", Setting::ComplexCost, Setting::Complex),
    ];
    let mut costs = Vec::from(
        parts.map(|(name, cost, modifier)| row(name, &[charts.get(cost).to_string(), charts.get(modifier).signed()])),
    );
    costs.extend(charts.hq_penalty(HqState::Moving).map(|penalty| row("HQ moving", &["–", &penalty.signed()])));
    let points = RATINGS.iter().zip([Setting::PointsHigh, Setting::PointsMiddle, Setting::PointsLow]);
    let points = points.map(|(rating, points)| row(rating, &[charts.get(points)])).collect();
    view! {
        <Chart label="Costs and modifiers" head=&["Order", "Cost", "Acceptance"] rows=costs />
        <Chart label="Command points" head=&["Army commander", "Points a turn"] rows=points />
        <Explained text=format!("An aide rides {} MP a turn.", charts.get(Setting::AidePace)) rule=Rule::Delivery />
    }
}

#[component]
pub fn InitiativeChart() -> impl IntoView {
    view! {
        <Chart
            label="Initiative"
            head=&["Points", "0", "1", "2", "3", "4"]
            rows=vec![row("2d6 needed", &INITIATIVE_NEEDED)]
        />
    }
}

#[component]
pub fn StoppageCharts() -> impl IntoView {
    let values = (1..).zip(STOPPAGE_VALUES).map(|(divisions, values)| row(divisions, values)).collect();
    let needed = RATINGS.iter().zip(&STOPPAGE_NEEDED).map(|(rating, needed)| row(rating, needed)).collect();
    view! {
        <Hint text="The stoppage value, by divisions (down) and count (across):" />
        <Chart label="Stoppage value" head=&["Div.", "0", "1", "2", "3", "4", "5", "6", "7", "8"] rows=values />
        <Hint text="The 2d6 needed, by rating (down) and stoppage value (across):" />
        <Chart label="Stoppage roll" head=&["Rating", "1", "2", "3", "4"] rows=needed />
    }
}

#[component]
pub fn CombatChart(chart: combat::Chart, #[prop(optional)] is_linked: bool) -> impl IntoView {
    let cells = chart.cells();
    let is_dense = cells.first().is_some_and(|head| head.len() > 7);
    view! {
        <p class="label">
            <Words text=chart.label() />
            " "
            {is_linked.then(|| view! { <RuleLink rule=chart.rule() /> })}
        </p>
        <Grid label=chart.label() cells is_dense />
    }
}

#[component]
pub fn SituationChart() -> impl IntoView {
    let line = |&situation: &Situation| {
        let modifier = if situation == Situation::Other {
            "yours".to_owned()
        } else {
            Figure::from(situation.modifier()).to_string()
        };
        row(situation, &[modifier.as_str(), situation.on_failure()])
    };
    view! {
        <Chart
            label="Morale situations"
            head=&["Situation", "%", "On failure"]
            rows=Situation::ALL.iter().map(line).collect()
        />
    }
}

#[component]
fn Sequence() -> impl IntoView {
    let doings = [
        "Write and pay for them",
        "Attacks that were under fire",
        "One try a formation",
        "One die for each delayed order",
        "Orders arriving this turn",
        "First, a moving HQ may roll to settle",
    ];
    let steps = Step::ALL.iter().zip(doings).map(|(step, doing)| row(step, &[doing]));
    view! {
        <Chart
            label="Turn sequence"
            head=&["Step", "What happens"]
            rows=steps
                .chain([
                    row("Fire", &["The other side fires first"]),
                    row("Rally", &["Straggler recovery, then rally"]),
                ])
                .collect()
        />
        <Explained text="The first five steps are the Command Phase." rule=Rule::Sequence />
    }
}

fn row(name: impl Display, cells: &[impl Display]) -> ChartRow {
    (name.to_string(), cells.iter().map(ToString::to_string).collect())
}
