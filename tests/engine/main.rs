//! The rules engine, tested through its public API against the rules as written.

mod random_player;
mod support;

mod acceptance;
mod area;
mod bad_saves;
mod both_systems;
mod cancelling;
mod chain_of_command;
mod clock;
mod commander;
mod death;
mod field;
mod forgiveness;
mod frozen_saves;
mod goals;
mod history;
mod initiative;
mod limits;
mod morale;
mod moving_hq;
mod next_step;
mod orders;
mod random_play;
mod roster_errors;
mod roster_exchange;
mod roster_spellings;
mod secrets;
mod sight;
mod special_rules;
mod stoppage;
mod typed_input;
mod ways;
