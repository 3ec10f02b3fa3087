mod both_systems;
mod history;
mod limits;
mod questions;
mod random_play;
mod secrets;
