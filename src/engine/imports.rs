//! Tells which kind of file or pasted text the player has brought.

use super::{
    NotText,
    austerlitz::Report,
    decode,
    game::Rules,
    limits::MAX_BYTES,
    rosters::{self, Fault, Roster, TurnSheet},
    scenarios::Scenario,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Backup,
    Scenario,
    /// With the rules that it is for.
    Roster(Rules),
    /// An Austerlitz turn report, or a part of one.
    Report,
    /// An Austerlitz plan, typed or in cells.
    Plan,
}

/// Why a file is of no kind. No message repeats its text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unrecognised {
    #[error("{}", Fault::TooLarge)]
    TooLarge,
    #[error("{}", Fault::Workbook)]
    Workbook,
    #[error("This is a PDF's own file. Open it, select and copy all its text, and paste that here.")]
    Pdf,
    #[error(transparent)]
    NotText(#[from] NotText),
    #[error("There is nothing to import. Choose a file, or paste its text.")]
    Empty,
    #[error(
        "Line {0} does not begin a backup or a scenario, and no line after it is a page of an Austerlitz report, a row of a plan, or a roster's header with all its columns."
    )]
    Foreign(usize),
}

impl FileKind {
    /// The kind that `file` claims to be, even if it has mistakes, and its text.
    ///
    /// # Errors
    /// If it is of none.
    pub fn of(file: &[u8]) -> Result<(Self, String), Unrecognised> {
        let text = match file {
            _ if file.len() > MAX_BYTES => return Err(Unrecognised::TooLarge),
            _ if rosters::is_workbook(file) => return Err(Unrecognised::Workbook),
            _ if file.starts_with(b"%PDF") => return Err(Unrecognised::Pdf),
            _ => decode::text(file)?,
        };
        Ok((Self::of_text(&text)?, text))
    }

    /// Whether pasted `text` is known to be no part of a turn report, and so may be stored as a draft.
    pub fn may_be_kept(text: &str) -> bool {
        match Self::of_text(text) {
            Ok(Self::Backup | Self::Scenario) => text.contains("\"adjutant"),
            Ok(Self::Roster(_)) => !Report::is_hinted_at_by(text),
            // A plan is often copied out of a letter.
            Ok(Self::Report | Self::Plan) | Err(_) => false,
        }
    }

    /// # Errors
    /// If it is of none.
    pub fn of_text(text: &str) -> Result<Self, Unrecognised> {
        let first_line = text.lines().position(|line| !line.trim().is_empty()).ok_or(Unrecognised::Empty)? + 1;
        let is_json = text.trim_start().starts_with(['{', '[']);
        let is_backup = text.contains("\"adjutant\"") && text.contains("\"games\"");
        Ok(if is_json && is_backup {
            Self::Backup
        } else if Scenario::is_claimed_by(text) {
            Self::Scenario
        } else if Report::is_claimed_by(text) {
            Self::Report
        } else if let Some(rules) = Roster::rules_claiming(text) {
            Self::Roster(rules)
        } else if TurnSheet::is_claimed_by(text) {
            Self::Plan
        } else if Report::is_hinted_at_by(text) {
            Self::Report
        } else if is_json || is_backup {
            Self::Backup
        } else {
            return Err(Unrecognised::Foreign(first_line));
        })
    }
}
