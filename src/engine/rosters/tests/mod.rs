mod brigades;
mod errors;
mod exchange;
mod preview;
mod rows;
mod spellings;
