mod ending;
mod verdict;
