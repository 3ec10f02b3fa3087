use crate::ui::{
    parts::{history::HistoryLines, page::Page},
    widgets::Hint,
};
use leptos::prelude::*;

#[component]
pub fn History() -> impl IntoView {
    view! {
        <Page title="History" has_undo=true>
            <Hint text="Latest first. What was undone stays, struck out." />
            <HistoryLines test=|_| true if_none="Nothing has happened yet." />
        </Page>
    }
}
