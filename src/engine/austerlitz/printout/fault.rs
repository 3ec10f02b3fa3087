use super::{
    draft::MOST_COMMANDERS,
    reader::{MOST_BATTLES, MOST_BYTES},
    tables::{COLUMNS, ROWS},
};
use crate::engine::{
    Keyword, Side,
    austerlitz::{FederationNumber, GroupNumber},
};

/// Why a report, or one battle of it, is not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReportFault {
    #[error("A turn report can be at most {} MB, with at most {MOST_BATTLES} printouts. Copy out the battle's own pages.", MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error(
        "Lines 1 to {0} hold no printout of a battle. It is on the pages titled “Simulated battle”, and begins with “The Battle field”."
    )]
    NoPrintout(usize),
    #[error(
        "Line {0} begins the result of a battle that has been fought. Its printout, with the map's heights and the groups, came in the report before."
    )]
    OnlyResult(usize),
    #[error("Line {line}: {cause}")]
    At { line: usize, cause: Cause },
}

/// What is wrong at one line of a printout.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("row {0} of the map is missing. It has {ROWS} rows.")]
    MissingRow(i32),
    #[error("row {row} of the map has {cells} cells that can be read, and not {COLUMNS}.")]
    BadRow { row: i32, cells: usize },
    #[error("this “Deployment area” does not give army A or B, its most federations and its nation.")]
    BadDeployment,
    #[error("these “Strategic points” are not army A's or B's cells on the map.")]
    BadPoints,
    #[error("a command capability must be from 1 to 20.")]
    BadComC,
    #[error("a printout has at most {MOST_COMMANDERS} commanders.")]
    TooManyCommanders,
    #[error("this fortress is of no known size, or of neither army.")]
    BadFortress,
    #[error("these “Battalion Groups” are of neither army's nation.")]
    StrangeArmy,
    #[error("a group is cut off or garbled. It needs a number, a code, four battalions and an EF from 1 to 20.")]
    BadGroup,
    #[error("group {0} is listed twice.")]
    RepeatedGroup(GroupNumber),
    #[error("the printout has come this far without “{heading}” for army {}. Copy the whole of it.", .side.key().to_uppercase())]
    Lacks { heading: &'static str, side: Side },
    #[error("the printout breaks off before the groups that this line announces. Copy the whole of it.")]
    CutOff,
    #[error("the result lacks {}. Copy the whole of it.", if *.0 == 0 { "its “Initial Deployment”".to_owned() } else { format!("round {}", .0) })]
    MissingFrame(i32),
    #[error("a federation's entry is cut off, garbled or listed twice.")]
    BadEntry,
    #[error("federation {0} is listed here, and not in the round before. Copy the whole of that round.")]
    Reappears(FederationNumber),
    #[error("these “Federations of” are of neither army's nation.")]
    ThirdArmy,
}

impl Cause {
    pub(super) fn at(self, line: usize) -> ReportFault {
        ReportFault::At { line, cause: self }
    }
}
