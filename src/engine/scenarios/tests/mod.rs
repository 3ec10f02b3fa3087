mod built_in;
mod files;
mod verdicts;
