//! Commands and their leaders.

use crate::engine::{
    Bounded, Name,
    cwb::{
        Arrival, ContactMade, Distance, FireTaken, Hq, Lock, OrderNumber, StoppageFacts, Time, Venture, hq::RuleStates,
    },
    input::{bounded, keywords},
};
use serde::{Deserialize, Serialize};

/// The rating at which a lone cavalry brigade or artillery unit receives orders.
const UNIT_RATING: i32 = 2;

pub(crate) const ARMY_HQ: &str = "Army HQ";
/// How a rating that is not known is written.
pub(crate) const UNRATED: &str = "?";

bounded!(
    /// A leader's rating.
    Rating, "A rating", 0..=4
);
bounded!(
    /// What a leader takes off the initiative points of everyone below him (10.2e).
    AntiInitiative, "Anti-initiative", -9..=0
);
bounded!(
    /// A command of one side. Each side numbers its own, from 0.
    CommandId, "The command", 0..=999_999
);

impl Rating {
    /// Its row on a chart that groups ratings as 4–3, 2–1 and 0.
    pub(crate) fn row(self) -> usize {
        ((4 - self.get()) / 2) as usize
    }
}

keywords! {
    /// A command's size, largest first.
    Level, "The level" {
        Army = "army" "Army",
        Wing = "wing" "Wing",
        Corps = "corps" "Corps",
        Division = "division" "Division",
        /// A lone cavalry brigade or artillery unit.
        Unit = "unit" "Lone unit",
    }
}

impl Level {
    /// Whether a command of this level may stand directly under one of level `parent`.
    pub fn fits_under(self, parent: Self) -> bool {
        parent < self
    }

    /// An army may be without a commander, and a lone unit needs no leader.
    pub fn needs_leader(self) -> bool {
        !matches!(self, Self::Army | Self::Unit)
    }

    /// Divisions and units have no HQ, and their own orders are divisional goals (10.5b).
    pub fn holds_goals(self) -> bool {
        self >= Self::Division
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leader {
    #[serde(rename = "name")]
    pub name: Name,
    #[serde(rename = "rating")]
    pub rating: Rating,
}

/// What the roster says of a command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Unique within its side. An empty one is made from the leader's name.
    #[serde(rename = "name")]
    pub name: Name,
    #[serde(rename = "level")]
    pub level: Level,
    /// `None` for an army. Any other new command with none joins the side's first army.
    #[serde(rename = "parent", deserialize_with = "Option::deserialize")]
    pub parent: Option<CommandId>,
    #[serde(rename = "leader", deserialize_with = "Option::deserialize")]
    pub leader: Option<Leader>,
    /// Belongs to the post, since it outlives the leader.
    #[serde(rename = "anti")]
    pub anti_initiative: AntiInitiative,
    /// For an army, whether its HQ is on the map.
    #[serde(rename = "on_map")]
    pub on_map: bool,
    /// Only a command that is off the map has one.
    #[serde(rename = "arrival", default, skip_serializing_if = "Option::is_none")]
    pub arrival: Option<Arrival>,
    /// Its game lets this lone unit try initiative.
    #[serde(rename = "unit_may_try", default, skip_serializing_if = "std::ops::Not::not")]
    pub unit_may_try: bool,
    /// Its leader's rating has yet to be read from his counter, and the one in `leader` means nothing.
    #[serde(rename = "unrated", default, skip_serializing_if = "std::ops::Not::not")]
    pub unrated: bool,
}

impl Profile {
    /// A command on the map, with no name of its own and no anti-initiative.
    pub fn new(level: Level, leader: Option<Leader>) -> Self {
        Self {
            name: Name::default(),
            level,
            parent: None,
            leader,
            anti_initiative: AntiInitiative(0),
            on_map: true,
            arrival: None,
            unit_may_try: false,
            unrated: false,
        }
    }

    /// Its leader's rating, if it has a leader and that is known.
    pub fn rating(&self) -> Option<Rating> {
        self.leader.as_ref().filter(|_| !self.unrated).map(|leader| leader.rating)
    }

    /// As [`Self::rating`], with `?` for one that is not known.
    pub fn rating_in_words(&self) -> Option<String> {
        self.leader.as_ref().map(|_| self.rating().map_or(UNRATED.to_owned(), |rating| rating.to_string()))
    }

    /// Gives its leader his rating.
    pub fn rate(&mut self, rating: Rating) {
        self.leader.iter_mut().for_each(|leader| leader.rating = rating);
        self.unrated = false;
    }

    /// `Forrest 4`, or `no leader`.
    pub(crate) fn leader_in_words(&self) -> String {
        let rated = self.leader.as_ref().zip(self.rating_in_words());
        rated.map_or("no leader".to_owned(), |(leader, rating)| format!("{} {rating}", leader.name).trim().to_owned())
    }

    pub(crate) fn short_name(&self) -> &Name {
        match &self.leader {
            Some(leader) if !leader.name.is_empty() => &leader.name,
            _ => &self.name,
        }
    }
}

/// What a command has used up in its side's latest turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ThisTurn {
    pub tried_initiative: bool,
    pub checked_stoppage: bool,
    /// Its arrival is put off, or its roll for it has failed.
    pub stays_away: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Incumbent(pub CommandId, u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    pub id: CommandId,
    pub profile: Profile,
    pub combat: StoppageFacts,
    /// Only an army's is tracked.
    pub hq: Hq,
    pub(crate) hq_rules: RuleStates,
    /// How far the last aide rode to it.
    pub last_distance: Option<Distance>,
    pub(crate) this_turn: ThisTurn,
    /// The turns whose stoppage checks the clock jumped over, earliest first.
    pub(crate) missed_checks: Vec<Time>,
    /// Likewise, those of its rolls to arrive.
    pub(crate) missed_arrivals: Vec<Time>,
    pub(crate) fire: FireTaken,
    pub contact: ContactMade,
    pub(crate) lock: Option<Lock>,
    /// The corps order in which it has failed a check, ahead of that corps' HQ.
    pub(crate) halted_in: Option<OrderNumber>,
    pub(crate) failed_try: Option<Venture>,
    /// For an army, the leader who was named to act for it.
    pub(crate) acting: Option<Incumbent>,
    pub(crate) has_rolled_to_arrive: bool,
    pub(crate) has_arrival_order: bool,
    /// It has entered the map in this game.
    pub(crate) has_entered: bool,
    /// Each leader that it has lost went to a higher post.
    pub(crate) lost_only_by_promotion: bool,
    /// What its loss sheet says, if it is a division that has one.
    pub(crate) wrecked_on_sheet: Option<bool>,
    /// Those that corrections have taken from its present leader. A victory table may still use one.
    pub(crate) former_names: Vec<Name>,
    /// How many times its leader has been replaced.
    pub(crate) tenure: u32,
    /// A removed command is kept so that the logs can still name it.
    pub(crate) removed: bool,
}

impl Command {
    pub(crate) fn new(id: CommandId, profile: Profile) -> Self {
        Self {
            id,
            profile,
            combat: StoppageFacts::default(),
            hq: Hq::default(),
            hq_rules: RuleStates::default(),
            last_distance: None,
            this_turn: ThisTurn::default(),
            missed_checks: Vec::new(),
            missed_arrivals: Vec::new(),
            fire: FireTaken::default(),
            contact: ContactMade::default(),
            lock: None,
            halted_in: None,
            failed_try: None,
            acting: None,
            has_rolled_to_arrive: false,
            has_arrival_order: false,
            has_entered: false,
            lost_only_by_promotion: false,
            wrecked_on_sheet: None,
            former_names: Vec::new(),
            tenure: 0,
            removed: false,
        }
    }

    /// The leader's name, as players call a command; else its own.
    pub fn short_name(&self) -> &Name {
        self.profile.short_name()
    }

    /// The rating at which it receives orders and tries initiative. A lone unit's is always 2, and so is that of an army's HQ (10.6a).
    pub fn receiving_rating(&self) -> Rating {
        if self.receives_at_a_fixed_rating() { Rating::nearest(UNIT_RATING) } else { self.rating() }
    }

    pub(crate) fn receives_at_a_fixed_rating(&self) -> bool {
        matches!(self.profile.level, Level::Unit | Level::Army)
    }

    /// Whom an order to it is addressed to. That to an army is for its HQ.
    pub(crate) fn addressee(&self) -> Name {
        if self.is_army() { Name::fitting(ARMY_HQ) } else { self.short_name().clone() }
    }

    /// An order recorded for an army with no commander counts as from a rating of 0.
    pub(crate) fn sending_rating(&self) -> Rating {
        self.profile.leader.as_ref().map_or(Rating(0), |leader| leader.rating)
    }

    /// Its leader's rating. Ruling: a lone unit with no leader counts as 2 here too.
    pub(crate) fn rating(&self) -> Rating {
        self.profile.leader.as_ref().map_or(Rating::nearest(UNIT_RATING), |leader| leader.rating)
    }

    /// Whether it is a wrecked division or unit.
    pub fn is_wrecked(&self) -> bool {
        self.wrecked_on_sheet.unwrap_or(self.profile.level.holds_goals() && self.combat.wrecked.get() > 0)
    }

    /// Whether its loss sheet decides [`Self::is_wrecked`], in place of the player's own mark.
    pub fn follows_sheet(&self) -> bool {
        self.wrecked_on_sheet.is_some()
    }

    /// Whether its leader is one who may try initiative (10.2).
    pub fn has_initiative(&self) -> bool {
        self.profile.level.needs_leader() || (self.profile.level == Level::Unit && self.profile.unit_may_try)
    }

    /// Whether it is an army with its own commander, and his HQ on the map.
    pub fn has_own_commander(&self) -> bool {
        self.is_army() && self.profile.on_map && self.profile.leader.is_some()
    }

    /// Whether the order of its arrival is in the log already, for its divisions that are ahead of it.
    pub fn has_arrival_order(&self) -> bool {
        self.has_arrival_order
    }

    /// Whether a leader of it has been killed or wounded.
    pub(crate) fn leader_fell(&self) -> bool {
        self.combat.leader_lost && !self.lost_only_by_promotion
    }

    /// Whether its leader may fill a vacancy in `post` (25.4).
    pub fn may_be_promoted_to(&self, post: &Self) -> bool {
        self.profile.level > post.profile.level && self.profile.leader.is_some()
    }

    /// Its leader, as against those before and after him.
    pub(crate) fn incumbent(&self) -> Incumbent {
        Incumbent(self.id, self.tenure)
    }

    pub fn is_army(&self) -> bool {
        self.profile.level == Level::Army
    }
}
