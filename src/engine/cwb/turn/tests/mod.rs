mod clock;
mod forgiveness;
mod missed_rolls;
mod next_step;
