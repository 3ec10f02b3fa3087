mod chart;
mod ventures;
