//! The choices of rules that the players agree on for one game.

use super::Charts;
use crate::engine::cwb::{ContactMade, HqRule, Play, Refusal, event::TableEvent, play::Played, staff::Staff};
use serde::{Deserialize, Serialize};

/// The default is the moving-HQ variant, and no other option. The names are those of scenario files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    #[serde(rename = "hq_rule")]
    pub hq_rule: HqRule,
    #[serde(rename = "defensive_orders")]
    pub defensive_orders: bool,
    #[serde(rename = "distortion_lock")]
    pub distortion_lock: bool,
}

impl Options {
    /// `Series rule 10.6, with defensive orders`
    pub fn in_words(self) -> String {
        let others = [(self.defensive_orders, "defensive orders"), (self.distortion_lock, "the distortion lock")];
        let others = Vec::from_iter(others.into_iter().filter(|(is_on, _)| *is_on).map(|(_, name)| name)).join(" and ");
        let rule = if self.hq_rule == HqRule::Off { "No HQ rule".to_owned() } else { self.hq_rule.to_string() };
        if others.is_empty() { rule } else { format!("{rule}, with {others}") }
    }

    /// What becomes of a game's orders if it changes to these from `old`, in sentences.
    pub fn consequences(self, old: Self) -> Vec<&'static str> {
        let hq = (self.hq_rule != old.hq_rule)
            .then(|| [old.hq_rule.hooks().on_leaving(), self.hq_rule.hooks().on_joining()]);
        let defence = (self.defensive_orders != old.defensive_orders).then_some(match self.defensive_orders {
            true => "Orders not yet rolled for get the +2 where it applies. An order counts as defensive once you correct its type.",
            false => "Defensive orders stand as plain ones, with no more checks, and no order gets the +2.",
        });
        let lock = (self.distortion_lock != old.distortion_lock).then_some(match self.distortion_lock {
            true => "An order under way locks its receiver if it is distorted. Earlier distortions lock nobody.",
            false => "Every lock is lifted.",
        });
        hq.into_iter().flatten().flatten().chain(defence).chain(lock).collect()
    }
}

impl Play<'_> {
    pub(crate) fn set_charts(&mut self, charts: &Charts) -> Played {
        let view = self.view();
        if charts.changes(view.charts()).is_empty() {
            return Ok(());
        }
        if charts.options().defensive_orders && view.briefing().bars_defensive_orders {
            return Err(Refusal::OptionBarred);
        }
        if charts.options().hq_rule != view.options().hq_rule {
            view.hq_hooks().wind_up(self)?;
        }
        self.announce(TableEvent::ChartsSet(charts.clone()))
    }
}

impl Staff {
    /// What a rule remembers ends with it, so that it begins afresh if it is taken up again.
    pub(crate) fn change_options(&mut self, old: Options, new: Options) {
        for command in &mut self.commands {
            if old.hq_rule != new.hq_rule {
                command.hq_rules.change_rule();
            }
            if old.defensive_orders != new.defensive_orders {
                command.contact = ContactMade::default();
            }
            command.lock.take_if(|_| !new.distortion_lock);
        }
    }
}
