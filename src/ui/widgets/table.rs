use leptos::prelude::*;

/// A row's name, and its cells.
pub type ChartRow = (String, Vec<String>);

/// It scrolls sideways by itself when large text makes it wider than the screen.
#[component]
pub fn Chart(label: &'static str, head: &'static [&'static str], rows: Vec<ChartRow>) -> impl IntoView {
    let row = |(name, cells): ChartRow| {
        view! {
            <tr>
                <th>{name}</th>
                {cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div role="group" class="scrolls" aria-label=label tabindex="0">
            <table class="chart" aria-label=label>
                <thead>
                    <tr>{head.iter().map(|name| view! { <th>{*name}</th> }).collect_view()}</tr>
                </thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
