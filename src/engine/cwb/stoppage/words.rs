//! Stoppage and retreat in the game's words.

use crate::engine::{
    Bounded, counted,
    cwb::{
        CommandId, FireTaken, OrderNumber, Past, StoppageFacts,
        commands::RosterChange,
        event::{StaffEvent, TargetRoll},
        history::Teller,
    },
};

impl Teller<'_, '_> {
    pub fn stoppage_roll(&self, check: &TargetRoll, goes_on: bool) -> String {
        let stops = "the attack stops: pull out of small-arms range and await orders";
        self.target_roll("stoppage", check, if goes_on { "the attack goes on" } else { stops }, "count")
    }

    pub fn fire_reported(&self, id: CommandId, fire: FireTaken) -> String {
        let news = match (fire.last_turn, fire.this_turn) {
            (true, true) => "under fire, last turn and this",
            (true, false) => "under fire last turn",
            (false, true) => "under fire this turn",
            (false, false) => "not under fire",
        };
        format!("{}: {news}", self.called(id))
    }

    pub fn vanguard_stopped(&self, order: OrderNumber, divisions: &[CommandId]) -> String {
        let divisions: Vec<_> = divisions.iter().map(|id| self.called(*id)).collect();
        format!("That stops only {}, until the corps HQ enters; order #{order} stands", divisions.join(" and "))
    }

    pub fn retreated(&self, id: CommandId) -> String {
        format!("{}: emergency retreat of 6–13 MP; check every unit for stragglers", self.called(id))
    }

    /// What the player has changed among them.
    pub fn stoppage_facts_set(&self, id: CommandId, facts: StoppageFacts) -> String {
        let was = self.past.stoppage_facts(id);
        let is_one = self.view.staff.commands.get(id.get() as usize).is_some_and(|it| it.profile.level.holds_goals());
        let either = |is: bool, yes: &str, no: &str| if is { yes } else { no }.to_owned();
        let news = [
            (facts.wrecked != was.wrecked).then(|| match is_one {
                true => either(facts.wrecked.get() > 0, "wrecked", "no longer wrecked"),
                false => format!("{} wrecked", counted(facts.wrecked.get() as usize, "division")),
            }),
            (facts.divisions != was.divisions).then(|| {
                facts.divisions.map_or("divisions counted from the roster".to_owned(), |count| {
                    format!("{} on the map", counted(count.get() as usize, "division"))
                })
            }),
            (facts.leader_lost != was.leader_lost)
                .then(|| either(facts.leader_lost, "original leader lost", "original leader not lost")),
        ];
        let mut news: Vec<_> = news.into_iter().flatten().collect();
        if facts.under_fire != was.under_fire || (news.is_empty() && facts.senior.is_none()) {
            news.insert(0, either(facts.under_fire, "under fire", "no lasting mark of fire"));
        }
        if let Some(senior) = facts.senior.filter(|_| news.is_empty() || facts.senior != was.senior) {
            news.push(format!("{} is senior ahead of the HQ", self.called(senior)));
        }
        format!("{}: {}", self.called(id), news.join(", "))
    }
}

impl Past<'_> {
    fn stoppage_facts(&self, command: CommandId) -> StoppageFacts {
        let (mut has_new_leader, mut facts) = (false, StoppageFacts::default());
        for event in self.in_staff() {
            match event {
                StaffEvent::CommandSet(id, RosterChange::NewLeader, _) if *id == command => has_new_leader = true,
                StaffEvent::CommandSet(id, RosterChange::Added, _) if *id == command => break,
                StaffEvent::StoppageFactsSet(id, set) if *id == command => {
                    facts = *set;
                    break;
                }
                _ => {}
            }
        }
        StoppageFacts { leader_lost: facts.leader_lost || has_new_leader, ..facts }
    }
}
