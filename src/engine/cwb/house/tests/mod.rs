mod reminders;
mod special_rules;
