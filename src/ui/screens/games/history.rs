use crate::ui::{screens::Page, widgets::*};
use adjutant::engine::game::{Line, View};

pub fn history(view: View) -> Page {
    let lines = history_lines(view, |_| true, "Nothing has happened yet.");
    Page::sheet("History", nodes![hint("Latest first. What was undone stays, struck out."), lines], Node::default())
        .with_undo()
}

/// One page of the lines that pass `test`.
pub fn history_lines(view: View, test: fn(Line) -> bool, if_none: &str) -> Node {
    let pager = Pager::of_link();
    let (mut items, mut count) = (Vec::new(), 0);
    for found in view.history().filter(|found| test(*found)) {
        count += 1;
        if count > pager.start() + Pager::SIZE {
            break;
        } else if count > pager.start() {
            items.push(line(found));
        }
    }
    nodes![list(items.into()), pager.buttons(count > pager.start() + Pager::SIZE), (count == 0).then(|| hint(if_none))]
}

fn line(line: Line) -> Node {
    let marks = [
        (line.is_undone(), "undone"),
        (line.is_correction(), "correction"),
        (line.is_out_of_sequence(), "out of sequence"),
    ];
    let marks = each(marks.iter().filter(|(applies, _)| *applies), |(_, mark)| span("badge", *mark)).into_members();
    let marks = (!marks.is_empty()).then(|| block("marks", marks.into()));
    let class = if line.is_undone() { "struck" } else { "" };
    let sentences = each(line.sentences().enumerate(), |(place, sentence)| {
        paragraph(if place == 0 || line.is_undone() { class } else { "hint" }, sentence.into())
    });
    block(
        "event",
        nodes![line.at().map(|time| span("hint", time.to_string())), block("lines", nodes![sentences, marks])],
    )
}
