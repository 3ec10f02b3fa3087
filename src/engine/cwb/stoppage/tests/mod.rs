mod checks;
mod wrecks_and_fire;
