mod acting;
mod chain_of_command;
mod unrated;
