//! Rosters in and out. Nothing changes until the preview has been seen.

use crate::{
    platform::params::Params,
    ui::{
        form::{Form, Keyboard, StartOver, TextBox},
        parts::{
            battle::{ArmyChips, use_army},
            export::save_csv,
            page::{Foot, Page},
        },
        route::{Place, Screen},
        router::use_router,
        state::{Intent, Then, use_game, use_games},
        widgets::{Badge, Button, FilePicker, Hint, Item, List, Section, Text, Tone, TwoLines, Words},
    },
};
use adjutant::engine::{
    Side, counted,
    cwb::sheets::BrigadeRoster,
    game::Action,
    rosters::{Fault, FederationRoster, LeaderRoster, Preview, PreviewLine, Problem, Verdict},
};
use leptos::prelude::*;

const MOST_PROBLEMS_SHOWN: usize = 20;

#[component]
pub fn Rosters() -> impl IntoView {
    let (game, form) = (use_game(), Form::draft("roster").pasting_into("cells"));
    let (games, router) = (use_games(), use_router());
    // The link from a loss sheet names its side.
    let army = (game.has_battle() && router.place().read_untracked().screen == Screen::Roster(None)).then(use_army);
    let side = Signal::derive(move || army.map_or(game.side(), |army| army.get()));
    let handed = games.take_handed(&game.id()).map(String::into_bytes);
    let (is_handed, cells, file) = (handed.is_some(), form.free("cells"), RwSignal::new(handed));
    let preview = Memo::new(move |_| {
        let (file, cells) = (file.read(), cells.text());
        let content = file.as_deref().or((!cells.trim().is_empty()).then_some(cells.as_bytes()))?;
        game.view(|view| Some(Preview::of(content, view, side.get())))
    });
    // What came from Home has no screen of this game to go back to.
    let then = move || if is_handed { Then::Open(Screen::Home) } else { Then::CloseSheet };
    let import = move || Some(Intent::new(preview.get()?.ok()?.action).then(then()));
    let is_report =
        move || matches!(&*preview.read(), Some(Err(problems)) if problems.iter().any(|it| it.fault == Fault::Report));
    let make_battle = move || {
        let report = file.get().unwrap_or_else(|| cells.text().into_bytes());
        router.go(&Place { screen: Screen::Import, ..Place::default() }.link(&Params::default()));
        games.import(report, Callback::new(|()| ()));
    };
    let outcome = move || match preview.get() {
        Some(Ok(preview)) => view! { <Changes preview /> }.into_any(),
        Some(Err(problems)) => view! { <Problems problems /> }.into_any(),
        None => view! { <Exports side /> }.into_any(),
    };
    let pasting = move || view! { <TextBox input=cells label="Or paste cells, with their header row" keyboard=Keyboard::Prose /> };
    let title = if game.has_battle() { "Rosters and plans" } else { "Rosters" };
    view! {
        <Page title>
            {army.map(|army| view! { <ArmyChips army /> })}
            <FilePicker on_read=Callback::new(move |bytes| file.set(Some(bytes))) />
            <Show when=move || file.read().is_some() fallback=pasting>
                <Button class="quiet" label="Remove this file" on_press=move || file.set(None) />
            </Show> <Show when=move || !matches!(*preview.read(), Some(Ok(_)))>
                <details>
                    <summary>
                        <Words text="What a file holds" />
                    </summary>
                    <div class="stack folded">
                        <Show when=move || game.has_cwb()>
                            <Hint text="Leaders have the columns side, command, level, parent, leader, rating and anti_initiative." />
                            <Hint text="Brigades have side, brigade, name, parent, arm, morale, boxes and wrecked_at." />
                        </Show>
                        <Show when=move || game.has_battle()>
                            <Hint text="Federations have number, name, arm, ef, and x and y or position." />
                            <Hint text="A typed plan has a row for each, with bars or slashes: 15 | - | 25/9 | 0 | 33. Cells of the workbook serve too, pasted or saved as CSV." />
                        </Show>
                    </div>
                </details>
            </Show> {outcome} <StartOver form /> <Foot slot>
                <Show when=move || matches!(*preview.read(), Some(Ok(_)))>
                    <Button class="primary" label="Import" on_press=move || form.submit(import()) />
                </Show>
                <Show when=is_report>
                    <Button class="primary" label="Import it as a report" on_press=make_battle />
                </Show>
            </Foot>
        </Page>
    }
}

#[component]
fn Problems(problems: Vec<Problem>) -> impl IntoView {
    view! {
        <div role="alert" class="stack">
            <Text
                class="strong"
                text=format!("Nothing is imported. The file has {}:", counted(problems.len(), "problem"))
            />
            {problems
                .iter()
                .take(MOST_PROBLEMS_SHOWN)
                .map(|problem| view! { <Text class="error" text=problem.to_string() /> })
                .collect_view()}
        </div>
    }
}

#[component]
fn Changes(preview: Preview) -> impl IntoView {
    let Preview { subject, lines, passed_over, left_out, notes, action } = preview;
    let noun = if matches!(action, Action::ImportBrigades(_)) { "brigade" } else { "command" };
    let [new, unchanged] =
        [Verdict::New, Verdict::Unchanged].map(|verdict| lines.iter().filter(|line| line.verdict == verdict).count());
    let summary = format!("{subject}: {new} new, {} changed, {unchanged} unchanged.", lines.len() - new - unchanged);
    let line = |PreviewLine { title, facts, verdict, .. }| {
        let (text, tone, changes) = match verdict {
            Verdict::New => ("New", Tone::Good, String::new()),
            Verdict::Changed(changes) => ("Changes", Tone::Warning, changes),
            Verdict::Unchanged => ("Unchanged", Tone::Plain, String::new()),
        };
        view! {
            <Item>
                <div class="spread">
                    <TwoLines title detail=facts />
                    <Badge text tone />
                </div>
                <Text text=changes />
            </Item>
        }
    };
    view! {
        <Section title="Preview">
            <Text text=summary />
            {(!passed_over.is_empty())
                .then(|| {
                    view! { <Text class="banner" text=format!("Columns passed over: {}.", passed_over.join(", ")) /> }
                })}
            {(left_out != 0)
                .then(|| {
                    view! { <Hint text=format!("Left out: {} of the other side.", counted(left_out, noun)) /> }
                })}
            {notes.into_iter().map(|text| view! { <Text text /> }).collect_view()}
            <List>{lines.into_iter().map(line).collect_view()}</List>
        </Section>
    }
}

#[component]
fn Exports(side: Signal<Side>) -> impl IntoView {
    let game = use_game();
    let leaders = move || game.view(|view| Some(LeaderRoster::of(view.as_side(side.get())?.cwb()?).to_csv()));
    let brigades = move || {
        game.view(|view| {
            Some(BrigadeRoster::of(view.as_side(side.get())?.cwb().filter(|it| !it.sheets().is_empty())?).to_csv())
        })
    };
    let federations = move || game.battle(|battle| FederationRoster::of(battle.army(side.get())).to_csv());
    let closed =
        move || view! { <Hint text=move || format!("Only the {} player can export his leaders.", side.get()) /> };
    view! {
        <Section title="Export">
            <Hint text="The same files, to edit in a spreadsheet or use in another game." />
            <Show when=move || game.has_cwb()>
                <Show when=move || game.view(|view| view.as_side(side.get()).is_some()) fallback=closed>
                    <Button
                        label="Export leaders"
                        on_press=move || save_csv("leaders", leaders().unwrap_or_default())
                    />
                    <Show when=move || brigades().is_some()>
                        <Button
                            label="Export brigades"
                            on_press=move || save_csv("brigades", brigades().unwrap_or_default())
                        />
                    </Show>
                </Show>
            </Show>
            <Show when=move || {
                game.view(|view| view.battle().is_some_and(|it| !it.army(side.get()).federations.is_empty()))
            }>
                <Button label="Export federations" on_press=move || save_csv("federations", federations()) />
            </Show>
        </Section>
    }
}
