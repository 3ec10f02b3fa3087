use crate::ui::{screens::Page, widgets::*};
use adjutant::engine::game::{Line, View};

pub fn history(view: View) -> Page {
    let lines = history_lines(&mut view.history());
    let empty = view.history().next().is_none().then(|| hint("Nothing has happened yet."));
    Page::sheet(
        "History",
        nodes![hint("Latest first. What was undone stays, struck out."), lines, empty],
        Node::default(),
    )
    .with_undo()
}

/// One page of `lines`.
pub fn history_lines(lines: &mut dyn Iterator<Item = Line>) -> Node {
    let pager = Pager::of_link();
    let mut lines = lines.skip(pager.start());
    let items = lines.by_ref().take(Pager::SIZE).map(line).collect();
    nodes![list(items), pager.buttons(lines.next().is_some())]
}

fn line(line: Line) -> Node {
    let marks = [
        (line.is_undone(), "undone"),
        (line.is_correction(), "correction"),
        (line.is_out_of_sequence(), "out of sequence"),
    ];
    let marks = each(marks.into_iter().filter(|(applies, _)| *applies), |(_, mark)| span("badge", mark));
    let class = if line.is_undone() { "struck" } else { "" };
    let sentences = each(line.sentences().enumerate(), |(place, sentence)| {
        paragraph(if place == 0 || line.is_undone() { class } else { "hint" }, sentence.into())
    });
    block(
        "event",
        nodes![
            line.at().map(|time| span("hint", &time.to_string())),
            block("lines", nodes![sentences, block("marks", marks)])
        ],
    )
}
