//! A game's own charts.

use crate::ui::{
    app::play::{Intent, Then},
    form::Form,
    screens::Page,
    widgets::*,
};
use adjutant::engine::{
    Figure, Keyword, Rule, TwoDice,
    cwb::{self, Action, Charts, Column, Outcome, Setting},
};

pub fn house_charts(view: cwb::View) -> Page {
    let mut form = Form::draft("house-charts");
    let mut charts = view.charts().clone();
    form.add(explained("For another edition, or a house rule. A changed number shows with * wherever it is used. Rolls already made stay as they fell.", Rule::HouseCharts));
    charts.set_hq_rule(form.toggle("hq-rule", "Army HQ rule: the moving-HQ variant", charts.hq_rule()));

    for &setting in Setting::ALL {
        let value = form.stepper(setting.key(), setting.label(), &setting.bounds(), charts.get(setting).value);
        // The stepper keeps to the setting's own bounds.
        _ = charts.set(setting, value);
        form.add(
            charts
                .get(setting)
                .house
                .then(|| hint(format_args!("* Printed: {}", Figure::from(setting.printed()))))
                .into(),
        );
    }

    form.add(heading("Acceptance cells"));
    let column = form.keyword("column", "Column", Column::Zero);
    for dice in TwoDice::all() {
        for &other in Column::ALL {
            let key = format!("cell{dice}:{}", other.key());
            let outcome: Outcome = if other == column {
                let label = format!(
                    "On a {dice}{}",
                    house_mark(form.value(&key).is_some() || charts.is_house_cell(dice, other))
                );
                form.keyword(&key, &label, charts.cell(dice, other))
            } else {
                form.value(&key).and_then(|outcome| outcome.parse().ok()).unwrap_or(charts.cell(dice, other))
            };
            charts.set_cell(dice, other, outcome);
        }
    }

    let mut printed = Charts::default();
    printed.set_options(view.options());
    let reset = Intent::new(Action::SetCharts(printed)).using(&form.inputs).then(Then::CloseSheet);
    let footer = row(nodes![
        Button::new("Reset to printed").disabled(!view.charts().has_changes()).taps(reset),
        form.send("Save", Some(Action::SetCharts(charts).into()))
    ]);
    Page::sheet("House charts", form.finish(), footer)
}
