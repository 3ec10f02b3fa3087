mod acceptance;
mod cancelling;
mod consequences;
mod corrections;
mod goals;
mod lock;
mod ways;
mod writing;
