//! Components that are given what they show, and never read the open game.

mod acceptance;
mod button;
mod confirm;
mod counter;
mod dice;
mod echelon;
mod file_picker;
mod hq_counter;
mod icon;
mod list;
mod pager;
mod plot;
mod table;
mod text;
mod working;

pub use acceptance::{AcceptanceSum, AcceptanceWorking, OddsBar};
pub use button::{Button, Check, LinkButton, SymbolButton};
pub use confirm::Confirm;
pub use counter::Counter;
pub use dice::DicePad;
pub use echelon::Echelon;
pub use file_picker::FilePicker;
pub use hq_counter::HqCounter;
pub use icon::{Glyph, Icon};
pub use list::{Entries, Entry, EntryLink, Item, List, Tile, TwoLines};
pub use pager::{PAGE_SIZE, Pager, page_of_link};
pub use plot::{Plot, Series};
pub use table::{Chart, ChartRow, Grid};
pub use text::{Badge, Explained, Hint, Link, Objection, Reason, RuleLink, Section, Text, Tone, Words};
pub use working::{
    HouseNote, InitiativeWorking, MoraleWorking, Output, StoppageWorking, SumLine, Terms, Unmended, decimal, house_mark,
};
