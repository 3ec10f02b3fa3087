//! Rosters in and out. Nothing changes until the preview has been seen.

use crate::ui::{
    app::{app, play},
    form::Form,
    screens::{Page, battle, games::download_csv},
    widgets::*,
};
use adjutant::engine::{
    Keyword, Side, counted,
    game::View,
    rosters::{FederationRoster, LeaderRoster, Preview, PreviewLine, Problem, Verdict},
};
use leptos::prelude::*;

const MOST_PROBLEMS_SHOWN: usize = 20;

pub fn roster(view: View) -> Page {
    let (army_choice, side) =
        view.battle().map_or((Node::default(), view.side()), |battle| battle::army_choice(view, battle));
    let mut form = Form::draft("roster");
    form.add(
        view.cwb()
            .map(|_| hint("Leaders have the columns side, command, level, parent, leader, rating and anti_initiative."))
            .into(),
    );
    form.add(view.battle().map(|_| hint("Federations have number, name, arm, ef, and x and y or position.")).into());
    form.add(army_choice);
    form.add(file_picker(|| {}));

    let around = app().surroundings.read();
    let file = match &around.file {
        Some(file) => {
            form.add(Button::quiet("Put this file away").does(|| app().surroundings.write().file = None));
            Some(Preview::of(file, view, side))
        }
        None => {
            form.typed("cells", "Or paste cells, with their header row", "", "", Keyboard::Prose, |_| Ok(()));
            form.value("cells")
                .filter(|cells| !cells.trim().is_empty())
                .map(|cells| Preview::of(cells.as_bytes(), view, side))
        }
    };
    let (preview, action) = match file {
        Some(Ok(preview)) => (section("Preview", changes(&preview)), Some(preview.action)),
        Some(Err(problems)) => (problem_list(&problems), None),
        None => (exports(view, side), None),
    };
    form.add(preview);
    let import = action.map(|action| form.send("Import", Some(action)));
    Page::sheet("Rosters", form.finish(), import.into())
}

fn problem_list(problems: &[Problem]) -> Node {
    let shown =
        each(problems.iter().take(MOST_PROBLEMS_SHOWN), |problem| paragraph("error", problem.to_string().into()));
    region(
        "alert",
        "stack",
        "",
        nodes![
            strong(format_args!("Nothing is imported. The roster has {}:", counted(problems.len(), "problem"))),
            shown
        ],
    )
}

fn changes(preview: &Preview) -> Node {
    let count = |test: fn(&Verdict) -> bool| preview.lines.iter().filter(|line| test(&line.verdict)).count();
    let (new, unchanged) = (count(|verdict| *verdict == Verdict::New), count(|verdict| *verdict == Verdict::Unchanged));
    let line = |line: &PreviewLine| {
        let (badge, changes) = match &line.verdict {
            Verdict::New => (span("badge good", "New"), None),
            Verdict::Changed(changes) => (span("badge warn", "Changes"), Some(text(changes))),
            _ => (span("badge", "Unchanged"), None),
        };
        nodes![spread(nodes![two_lines(&line.title, &line.facts), badge]), changes]
    };
    nodes![
        text(format_args!(
            "{}: {new} new, {} changed, {unchanged} unchanged.",
            preview.subject,
            preview.lines.len() - new - unchanged
        )),
        (!preview.passed_over.is_empty())
            .then(|| block("banner", text(format_args!("Columns passed over: {}.", preview.passed_over.join(", "))))),
        (preview.left_out > 0)
            .then(|| hint(format_args!("Left out: {} of the other side.", counted(preview.left_out, "command")))),
        list(each(&preview.lines, line)),
    ]
}

fn exports(view: View, side: Side) -> Node {
    let leaders = move || {
        play::with_view(|view| Some(LeaderRoster::of(view.as_side(side)?.cwb()?).to_csv()))
            .into_iter()
            .for_each(|csv| download_csv("leaders", csv))
    };
    let federations = move || {
        play::with_view(|view| Some(FederationRoster::of(view.battle()?.army(side)).to_csv()))
            .into_iter()
            .for_each(|csv| download_csv("federations", csv))
    };
    let is_open = view.as_side(side).is_some();
    let buttons = nodes![
        view.cwb().filter(|_| is_open).map(|_| Button::new("Export leaders").does(leaders)),
        view.battle().map(|_| Button::new("Export federations").does(federations))
    ];
    let closed = view
        .cwb()
        .filter(|_| !is_open)
        .map(|_| hint(format_args!("Only the {} player can export his leaders.", side.label())));
    section(
        "Export",
        nodes![hint("The same files, to edit in a spreadsheet or use in another game."), row(buttons), closed],
    )
}
