//! Finds each battle's pages in a report, and hands their words to its draft.

use super::{
    Printout, ReportFault,
    draft::Draft,
    mark::Mark,
    words::{self, Words},
};

pub(super) const MOST_BYTES: usize = 5_000_000;
pub(super) const MOST_BATTLES: usize = 20;
/// The phrases that only a report has. A player may head his plan with any of the others.
const OWN_PHRASES: [&str; 5] =
    ["Morale level", "The Battle field", "Battalion Groups of", "Deployment area", "Initial Deployment"];
const PAGE_PHRASES: [&str; 4] = ["AUSTERLITZ", "Simulated battle", "Mathematical battle", "The Rise of the Eagle"];

/// The printouts of a turn report, in its order. One that is cut or garbled is a fault, and no printout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report(pub Vec<Result<Printout, ReportFault>>);

impl Report {
    /// Whether `text` has some of a battle's pages.
    pub fn is_claimed_by(text: &str) -> bool {
        OWN_PHRASES.iter().any(|phrase| has_phrase(text, phrase))
    }

    /// Whether `text` has the head of any page of a report.
    pub fn is_hinted_at_by(text: &str) -> bool {
        PAGE_PHRASES.iter().any(|phrase| has_phrase(text, phrase))
    }

    /// Reads a whole report or any part of it, as it is sent or as it is pasted from a PDF.
    ///
    /// # Errors
    /// If it is too large, or has no printout at all.
    pub fn read(text: &str) -> Result<Self, ReportFault> {
        if text.len() > MOST_BYTES {
            return Err(ReportFault::TooLarge);
        }
        let all = words::split(text);
        let (mut words, mut reader) = (Words(&all), Reader::default());
        while let Some(line) = words.peek().map(|word| word.line) {
            match (words.take_mark(), reader.open()) {
                (Some(mark), _) => reader.meet(mark, line, &mut words),
                (None, Some(draft)) => draft.read(&mut words),
                (None, None) => drop(words.take()),
            }
        }
        reader.finish(all.last().map_or(1, |word| word.line))
    }
}

/// However it is spaced.
fn has_phrase(text: &str, phrase: &str) -> bool {
    let first = phrase.split(' ').next().unwrap_or_default();
    let begins =
        |rest: &str| phrase.split(' ').zip(rest.split_whitespace()).all(|(wanted, word)| word.starts_with(wanted));
    text.match_indices(first).any(|(at, _)| begins(&text[at..]))
}

#[derive(Default)]
struct Reader {
    /// From the head of the latest page.
    game: Option<String>,
    addressee: String,
    drafts: Vec<Draft>,
    page: Page,
    /// The line at which the first battle that has been fought begins.
    first_result: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    /// No title has been seen yet.
    #[default]
    Untitled,
    /// Of the latest draft.
    Printout,
    Other,
}

impl Reader {
    fn open(&mut self) -> Option<&mut Draft> {
        self.drafts.last_mut().filter(|_| self.page == Page::Printout)
    }

    fn meet(&mut self, mark: Mark, line: usize, words: &mut Words) {
        match mark {
            Mark::Game => {
                let head = words.take_rest(line);
                self.game = head.first().filter(|number| is_game_number(number)).map(|number| (*number).to_owned());
                self.addressee = head.get(1..).unwrap_or_default().join(" ");
            }
            Mark::Title => self.turn_to(words.take_number(), line),
            Mark::Result => {
                self.first_result = self.first_result.or((self.page != Page::Other).then_some(line));
                self.page = Page::Other;
            }
            Mark::OtherKindOfBattle => self.page = Page::Other,
            Mark::Map | Mark::Deployment | Mark::Groups if self.page == Page::Untitled => self.begin(None, line),
            // The same battle again, where two reports were joined.
            Mark::Map if self.open().is_some_and(|draft| draft.has_groups()) => {
                let number = self.open().and_then(|draft| draft.number);
                self.begin(number, line);
            }
            _ => {}
        }
        if let Some(draft) = self.open() {
            draft.meet(mark, line, words);
        }
    }

    /// A title stands on each page of a battle.
    fn turn_to(&mut self, number: Option<i32>, line: usize) {
        let goes_on = |draft: &&mut Draft| draft.number == number || (draft.number.is_none() && !draft.has_groups());
        match self.drafts.last_mut().filter(goes_on) {
            Some(draft) => {
                draft.number = number;
                draft.take_head(self.game.as_deref(), &self.addressee);
                self.page = Page::Printout;
            }
            None => self.begin(number, line),
        }
    }

    fn begin(&mut self, number: Option<i32>, line: usize) {
        let mut draft = Draft::new(number, line);
        draft.take_head(self.game.as_deref(), &self.addressee);
        self.drafts.push(draft);
        self.page = Page::Printout;
    }

    fn finish(self, last_line: usize) -> Result<Report, ReportFault> {
        let mut printouts = Vec::new();
        let battles = self.drafts.iter().filter(|draft| !draft.is_blank()).count();
        // A result's pages have the same title, and a mere mention of a battle may.
        for draft in self.drafts.into_iter().filter(|draft| !draft.is_blank()).take(MOST_BATTLES) {
            let printout = draft.finish(last_line);
            if !printouts.contains(&printout) {
                printouts.push(printout);
            }
        }
        match self.first_result {
            _ if battles > MOST_BATTLES => Err(ReportFault::TooLarge),
            _ if !printouts.is_empty() => Ok(Report(printouts)),
            Some(line) => Err(ReportFault::OnlyResult(line)),
            None => Err(ReportFault::NoPrintout(last_line)),
        }
    }
}

/// Such as `AU-348`.
pub(super) fn is_game_number(word: &str) -> bool {
    word.split_once('-').is_some_and(|(letters, number)| {
        (1..=3).contains(&letters.len())
            && (1..=5).contains(&number.len())
            && number.bytes().all(|it| it.is_ascii_digit())
    })
}
