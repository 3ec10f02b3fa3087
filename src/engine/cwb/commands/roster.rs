//! Commands that are not yet in a game, or are on their way from one game to another.

use crate::engine::{
    Name, Side,
    cwb::{Command, Profile, View, sheets::Tick},
};

/// One command of a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderLine {
    /// `None` if the file has no such column: the command is then the importing side's.
    pub side: Option<Side>,
    /// Without its parent, which only a game can give an id.
    pub profile: Profile,
    /// Empty for an army, and for a command that joins its side's first army or keeps the parent it has.
    pub parent: Name,
    /// The wrecked mark of a division's row on the loss sheet. `None` leaves it as it is.
    pub wrecked_at: Option<Tick>,
}

/// Commands whose names are unique and whose parents make a chain of command.
#[derive(Clone, Debug)]
pub struct LeaderRoster {
    pub(crate) lines: Vec<LeaderLine>,
    /// For each line, its row in the file.
    pub(crate) rows: Vec<usize>,
    pub(crate) silent_on: Silence,
    /// The headings of the file's columns that were not read.
    pub(crate) passed_over: Vec<String>,
}

/// What a roster does not speak of, and so leaves as it is in a command that the game has already.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Silence {
    pub leader: bool,
    pub rating: bool,
    pub anti_initiative: bool,
    pub arrival: bool,
    pub unit_may_try: bool,
}

/// A column that is absent equals one that holds only defaults.
impl PartialEq for LeaderRoster {
    fn eq(&self, other: &Self) -> bool {
        self.lines == other.lines
    }
}

impl Eq for LeaderRoster {}

impl LeaderRoster {
    /// The commands of one side, as they stand now.
    pub fn of<'a>(view: View<'a>) -> Self {
        let line = |command: &'a Command| LeaderLine {
            side: Some(view.side()),
            profile: Profile { parent: None, on_map: !view.is_awaited(command), ..command.profile.clone() },
            parent: view.superiors(command).next().map(|parent| parent.profile.name.clone()).unwrap_or_default(),
            wrecked_at: view.sheets().tick(&command.profile.name),
        };
        let lines: Vec<_> = view.commands().into_iter().map(line).collect();
        Self { rows: (2..).take(lines.len()).collect(), lines, silent_on: Silence::default(), passed_over: Vec::new() }
    }

    /// For another battle, in which all are on the map.
    pub(crate) fn without_arrivals(mut self) -> Self {
        for line in &mut self.lines {
            (line.profile.on_map, line.profile.arrival) = (true, None);
        }
        self
    }

    pub fn lines(&self) -> &[LeaderLine] {
        &self.lines
    }

    /// `line` as a command of `view`'s side. One that it has already keeps its spelling, and whatever
    /// the file has no column for.
    pub(crate) fn merged_into(&self, line: &LeaderLine, view: View) -> LeaderLine {
        let mut line = LeaderLine { side: Some(view.side()), ..line.clone() };
        let Some(command) = view.named(&line.profile.name) else { return line };
        let known = &command.profile;
        line.profile.name = known.name.clone();
        if self.silent_on.unit_may_try {
            line.profile.unit_may_try = known.unit_may_try;
        }
        // A file sends nothing back that has entered, and brings in only what its own arrivals kept away.
        if self.silent_on.arrival || command.has_entered || (line.profile.on_map && !view.is_awaited(command)) {
            (line.profile.on_map, line.profile.arrival) = (known.on_map, known.arrival.clone());
        }
        if self.silent_on.anti_initiative {
            line.profile.anti_initiative = known.anti_initiative;
        }
        let is_same_leader = self.silent_on.leader || known.short_name().is_like(line.profile.short_name());
        if let Some(rating) = known.rating().filter(|_| line.profile.unrated && is_same_leader) {
            line.profile.rate(rating);
        }
        match (&mut line.profile.leader, &known.leader) {
            (Some(leader), Some(known)) if self.silent_on.leader || known.name.is_like(&leader.name) => {
                leader.name = known.name.clone()
            }
            (leader @ None, _) if self.silent_on.rating => {
                (*leader, line.profile.unrated) = (known.leader.clone(), known.unrated)
            }
            _ => {}
        }
        line
    }
}
