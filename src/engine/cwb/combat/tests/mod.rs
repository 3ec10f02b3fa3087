mod by_the_book;
mod charts;
mod close_combat;
mod fire;
mod fire_points;
mod kept;
mod odds;
mod two_phones;
