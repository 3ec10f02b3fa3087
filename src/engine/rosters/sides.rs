//! The `side` column, which a roster fills in every row or in none.

use super::{
    Fault, Problem,
    sheet::{Row, Sheet},
};
use crate::engine::Side;

const SPELLINGS: &[(Side, &str)] = &[
    (Side::A, "confederate confederates confederacy csa cs rebel south"),
    (Side::B, "union usa us federal federals north"),
];

pub(super) fn are_given(sheet: &Sheet) -> bool {
    sheet.rows().any(|row| !row.text("side").is_empty())
}

pub(super) fn read(row: Row, are_given: bool) -> Result<Option<Side>, Problem> {
    match row.spelled("side", SPELLINGS) {
        Ok(None) if are_given => Err(Fault::Empty.at(row.number, "side")),
        Ok(side) => Ok(side),
        Err(_) => Err(Fault::Side(row.text("side").chars().take(40).collect()).at(row.number, "side")),
    }
}
