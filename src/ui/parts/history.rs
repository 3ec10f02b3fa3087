//! Taps of the history, in words.

use crate::ui::{
    state::use_game,
    widgets::{Badge, Hint, Item, List, PAGE_SIZE, Pager, Text, page_of_link},
};
use adjutant::engine::game::Line;
use leptos::prelude::*;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Told {
    /// Tells two like lines apart.
    place: usize,
    at: Option<String>,
    sentences: Vec<String>,
    /// Of a fight.
    working: Vec<String>,
    marks: Vec<&'static str>,
    is_undone: bool,
}

impl Told {
    pub fn of((place, line): (usize, Line)) -> Self {
        let marks = [
            (line.is_undone(), "undone"),
            (line.is_correction(), "correction"),
            (line.is_out_of_sequence(), "out of sequence"),
        ];
        Self {
            place,
            at: line.at().map(|time| time.to_string()),
            sentences: line.sentences().collect(),
            working: line.report().iter().flat_map(|report| &report.lines).map(ToString::to_string).collect(),
            marks: marks.into_iter().filter(|(applies, _)| *applies).map(|(_, mark)| mark).collect(),
            is_undone: line.is_undone(),
        }
    }
}

/// One page of the lines that pass `test`.
#[component]
pub fn HistoryLines(test: fn(Line) -> bool, if_none: &'static str) -> impl IntoView {
    let game = use_game();
    let page = Memo::new(|_| page_of_link());
    // One more than is shown, to know whether there are earlier ones.
    let lines = Memo::new(move |_| {
        game.view(|view| {
            let found = view.history().filter(|line| test(*line)).skip(page.get() * PAGE_SIZE);
            found.take(PAGE_SIZE + 1).enumerate().map(Told::of).collect::<Vec<_>>()
        })
    });
    view! {
        <ToldLines lines=move || Vec::from_iter(lines.get().into_iter().take(PAGE_SIZE)) />
        <Pager page has_earlier=move || { lines.read().len() > PAGE_SIZE } />
        <Hint text=move || if lines.read().is_empty() { if_none } else { "" } />
    }
}

#[component]
pub fn ToldLines(#[prop(into)] lines: Signal<Vec<Told>>) -> impl IntoView {
    let line = |Told { at, sentences, working, marks, is_undone, .. }| {
        let sentence = move |(place, text): (usize, String)| {
            let class = if is_undone {
                "struck"
            } else if place == 0 {
                "lead"
            } else {
                "hint"
            };
            view! { <Text class text /> }
        };
        view! {
            <Item class="event">
                {at.map(|at| view! { <span class="hint">{at}</span> })}
                <div class="lines">
                    {sentences.into_iter().enumerate().map(sentence).collect_view()}
                    {(!working.is_empty())
                        .then(|| {
                            view! {
                                <details class="working-of">
                                    <summary>"Working"</summary>
                                    <Hint text=working.join("; ") />
                                </details>
                            }
                        })}
                    <div class="marks">{marks.into_iter().map(|text| view! { <Badge text /> }).collect_view()}</div>
                </div>
            </Item>
        }
    };
    view! {
        <List>
            <For each=move || lines.get() key=Told::clone children=line />
        </List>
    }
}
