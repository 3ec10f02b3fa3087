use leptos::prelude::*;

const WIDTH: usize = 2600;
const HEIGHT: i32 = 1500;
const MOST_TICKS: usize = 6;

/// One line of a [`Plot`], with a value for each of its steps.
pub struct Series {
    pub class: String,
    pub letter: &'static str,
    pub values: Vec<i32>,
}

/// Lines over a row of steps, from 0 to `top`, which should be a multiple of 4.
#[component]
pub fn Plot(
    label: &'static str,
    steps: Vec<String>,
    series: Vec<Series>,
    top: i32,
    level_name: fn(i32) -> String,
    /// A step to draw a rule at.
    #[prop(optional)]
    marked: Option<usize>,
) -> impl IntoView {
    let last = steps.len().saturating_sub(1);
    let x = |step: usize| (step * WIDTH / last.max(1)) as i32;
    let y = |value: i32| HEIGHT - value * HEIGHT / top;
    let text = |class: &'static str, x: i32, y: i32, text: String| {
        view! {
            <text class=class x=x y=y>
                {text}
            </text>
        }
    };
    let path = |class: String, strokes: String| view! { <path class=class d=strokes /> };

    let levels = [0, 1, 2, 3, 4].map(|quarter| top * quarter / 4);
    let mut paths = vec![path("rule".to_owned(), levels.map(|level| format!("M0 {}h{WIDTH}", y(level))).concat())];
    paths.extend(marked.map(|step| path("now".to_owned(), format!("M{} 0v{HEIGHT}", x(step)))));
    let mut texts = Vec::from(levels.map(|level| text("axis end", -40, y(level), level_name(level))));
    let ticks = steps.into_iter().enumerate().step_by(last / MOST_TICKS + 1);
    texts.extend(ticks.map(|(step, name)| text("axis", x(step), HEIGHT + 120, name)));
    for (place, Series { class, letter, values }) in series.into_iter().enumerate() {
        let points: Vec<_> =
            values.iter().enumerate().map(|(step, value)| format!("{} {}", x(step), y(*value))).collect();
        paths.push(path(format!("way {class}"), format!("M{}", points.join(" "))));
        // Each letter sits at another step, so that lines which run together do not hide them.
        let lettered = last.saturating_sub(place * (last / 10).max(1));
        texts.extend(values.get(lettered).map(|value| text("letter", x(lettered), y(*value), letter.to_owned())));
    }
    view! {
        <svg class="plot" viewBox="-400 -100 3200 1820" role="img" aria-label=label>
            {paths}
            {texts}
        </svg>
    }
}
