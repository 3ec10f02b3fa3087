mod acceptance;
mod cancelling;
mod consequences;
mod corrections;
mod goals;
mod ways;
mod writing;
