use leptos::prelude::*;

/// A row's name, and its cells.
pub type ChartRow = (String, Vec<String>);

#[component]
pub fn Chart(label: &'static str, head: &'static [&'static str], rows: Vec<ChartRow>) -> impl IntoView {
    let rows = rows.into_iter().map(|(name, cells)| [vec![name], cells].concat());
    view! { <Grid label cells=[head.iter().map(ToString::to_string).collect()].into_iter().chain(rows).collect() /> }
}

/// The first row holds the headings, and each other row begins with its own. It scrolls sideways by
/// itself when large text makes it wider than the screen.
#[component]
pub fn Grid(label: &'static str, cells: Vec<Vec<String>>, #[prop(optional)] is_dense: bool) -> impl IntoView {
    let mut rows = cells.into_iter();
    let head = rows.next().into_iter().flatten().map(|name| view! { <th>{name}</th> }).collect_view();
    let row = |cells: Vec<String>| {
        let mut cells = cells.into_iter();
        let name = cells.next();
        view! {
            <tr>
                <th>{name}</th>
                {cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <div role="group" class="scrolls" aria-label=label tabindex="0">
            <table class=if is_dense { "chart dense" } else { "chart" } aria-label=label>
                <thead>
                    <tr>{head}</tr>
                </thead>
                <tbody>{rows.map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
