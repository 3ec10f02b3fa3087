//! Sets a scenario up by playing it into a new game, so that the rules check all of it.

use super::{
    Mistake, Players, Scenario,
    file::{self, File},
    scoring,
    so_far::SoFar,
};
use crate::engine::{
    Dice, Keyword, Name, Side,
    cwb::{
        self, Action as Cwb, Clause, CommandId, Cue, Distance, Draft, Method, Modifier, Origin, Progress, Rerating,
        SeriesAct, Standing, Status,
    },
    game::{Action, Game, GameId, Refusal, Rules, Seating, Setup},
    rosters::{LeaderRoster, Roster},
};

/// More than a player could keep track of, and few enough to set up at once.
const MOST_OF_A_KIND: usize = 500;

type Cause = Box<dyn std::error::Error>;

struct SettingUp<'a> {
    file: &'a File,
    game: Game,
    mistakes: Vec<Mistake>,
}

pub fn start(scenario: &Scenario, id: GameId, players: &Players) -> Result<Game, Vec<Mistake>> {
    let (file, is_alone) = (&scenario.0, players.seating == Seating::OneSide);
    let first_player = Side::ALL[file.first_player.index()];
    let setup = Setup {
        name: file.name.clone(),
        side: first_player,
        start: file.start.0,
        first_player,
        daylight: file.daylight,
        ..Setup::new(Rules::Cwb, if is_alone { Seating::Solo } else { players.seating })
    };
    let game = Game::new(id.clone(), setup).map_err(|refusal| vec![Mistake::new("start", refusal)])?;
    let mut table = SettingUp { file, game, mistakes: scoring::mistakes(file) };
    table.check_heading();
    table.play("", Ok(Cwb::Brief(Box::new(scenario.briefing())).into()));
    let mut charts = file.charts.clone().unwrap_or_default();
    charts.set_options(scenario.options());
    table.play("options", Ok(Cwb::SetCharts(charts.clone()).into()));
    table.take_rosters(players);
    // With a row unread, whatever names its command would only add false alarms.
    if table.mistakes.is_empty() {
        Side::ALL.iter().for_each(|side| table.take_forces(*side));
    }
    charts.set_options(players.options.unwrap_or(scenario.options()));
    table.play("options", Ok(Cwb::SetCharts(charts).into()));
    table.hand_to(if is_alone { players.side } else { first_player });
    match table.game {
        _ if !table.mistakes.is_empty() => Err(table.mistakes),
        game if is_alone => game.one_side(players.side, id).map_err(|refusal| vec![Mistake::new("", refusal)]),
        game => Ok(game),
    }
}

impl SettingUp<'_> {
    fn check_heading(&mut self) {
        let File { name, start, last_turn, daylight, .. } = self.file;
        if name.is_empty() {
            self.mistakes.push(Mistake::new("name", "It is empty."));
        }
        match last_turn.map(|turn| turn.0) {
            Some(last) if last < start.0 => self.mistakes.push(Mistake::new("last_turn", "It comes before the start.")),
            Some(last) if !daylight.is_turn(last) => {
                self.mistakes.push(Mistake::new("last_turn", cwb::Refusal::NotATurn(last)));
            }
            _ => {}
        }
    }

    fn take_rosters(&mut self, players: &Players) {
        for (section, lines) in [("leaders", &self.file.leaders), ("brigades", &self.file.brigades)] {
            match Roster::read(lines.join("\r\n").as_bytes()) {
                _ if lines.is_empty() => {}
                Ok(roster) => {
                    let import = self.import(section, roster, players);
                    self.play(section, import);
                }
                Err(problems) => self.mistakes.extend(problems.iter().map(|problem| Mistake::new(section, problem))),
            }
        }
    }

    fn import(&mut self, section: &str, roster: Roster, players: &Players) -> Result<Action, Cause> {
        if let Some(column) = roster.passed_over().first() {
            return Err(format!("This roster has no column such as {column}.").into());
        }
        match (section, roster) {
            ("leaders", Roster::Leaders(mut roster)) if roster.lines.iter().all(|line| line.side.is_some()) => {
                self.complete(&mut roster, players);
                Ok(Action::ImportLeaders(roster))
            }
            ("brigades", Roster::Brigades(roster)) if roster.lines.iter().all(|line| line.side.is_some()) => {
                Ok(Action::ImportBrigades(roster))
            }
            _ => Err(format!("It must be a roster of {section}, with the column side.").into()),
        }
    }

    /// Adds what a roster cannot say: who is off the map, and the ratings from the counters.
    fn complete(&self, roster: &mut LeaderRoster, players: &Players) {
        for line in &mut roster.lines {
            let (side, profile) = (line.side.unwrap_or(Side::A), &mut line.profile);
            profile.on_map &= !self.file.forces(side).1.off_map.iter().any(|name| name.is_like(&profile.name));
            let known =
                players.ratings.iter().find(|(own, name, _)| *own == side && name.is_like(profile.short_name()));
            if let Some((.., rating)) = known.filter(|_| profile.unrated) {
                profile.rate(*rating);
            }
        }
    }

    fn take_forces(&mut self, side: Side) {
        let (section, forces) = self.file.forces(side);
        let place = |kind: &str, number: usize| format!("{section}, {kind} {number}");
        let counts = [
            forces.off_map.len(),
            forces.armies.len(),
            forces.orders.len(),
            forces.modifiers.len(),
            forces.reminders.len(),
            forces.so_far.as_ref().map_or(0, SoFar::longest_list),
        ];
        if counts.iter().any(|count| *count > MOST_OF_A_KIND) {
            return self
                .mistakes
                .push(Mistake::new(section, format_args!("A list can hold at most {MOST_OF_A_KIND}.")));
        }
        self.hand_to(side);
        let mut totals = self.view().sheets().totals();
        (totals.ammunition, totals.earlier_casualties) =
            (forces.ammunition, forces.earlier_casualties.unwrap_or_default());
        self.play(section, Ok(Cwb::SetTotals(totals).into()));
        for (number, name) in (1..).zip(&forces.off_map) {
            self.mistakes.extend(self.id(name).err().map(|cause| Mistake::new(place("off_map", number), cause)));
        }
        let awaited = self.view().commands().into_iter().filter_map(|it| it.profile.arrival.as_ref()?.after.clone());
        for name in Vec::from_iter(awaited) {
            self.mistakes.extend(self.id(&name).err().map(|cause| Mistake::new("leaders, arrival_after", cause)));
        }
        for (number, army) in (1..).zip(&forces.armies) {
            if army.acting.is_some() || (army.hq.is_none() && army.hex.is_none()) {
                self.play(&place("army", number), self.acting(army));
            }
        }
        // An accepted order would cancel a delayed one that came before it.
        let mut orders: Vec<_> = (1..).zip(&forces.orders).collect();
        orders.sort_by_key(|(_, order)| order.status.is_some_and(Status::is_delayed));
        for (number, order) in orders {
            self.play(&place("order", number), self.order(order));
        }
        // After the orders, since one may have set the HQ moving.
        for (number, army) in (1..).zip(&forces.armies) {
            if army.hq.is_some() || army.hex.is_some() {
                self.play(&place("army", number), self.hq(army));
            }
            if let Some(seat) = army.seat {
                let seated = |id| Cwb::Series(id, SeriesAct::Correct(seat, army.hq.unwrap_or_default())).into();
                self.play(&place("army", number), self.id(&army.command).map(seated));
            }
        }
        for (number, modifier) in (1..).zip(&forces.modifiers) {
            self.play(&place("modifier", number), self.standing(modifier));
        }
        for (number, reminder) in (1..).zip(&forces.reminders) {
            self.play(&place("reminder", number), self.reminder(reminder));
        }
        let place = format!("{section}, so_far");
        match forces.so_far.as_ref().map_or(Ok(Vec::new()), |so_far| so_far.actions(self.view())) {
            Ok(actions) => actions.into_iter().for_each(|action| self.play(&place, Ok(action.into()))),
            Err(refusal) => self.mistakes.push(Mistake::new(place, refusal)),
        }
    }

    fn hq(&self, army: &file::Army) -> Result<Action, Cause> {
        let (state, hex) = (army.hq.unwrap_or_default(), army.hex.clone());
        Ok(Cwb::CorrectHq { army: self.id(&army.command)?, state, hex, is_since_orders: false }.into())
    }

    fn acting(&self, army: &file::Army) -> Result<Action, Cause> {
        Ok(Cwb::SetActing(self.id(&army.command)?, army.acting.as_ref().map(|name| self.id(name)).transpose()?).into())
    }

    fn order(&self, order: &file::Order) -> Result<Action, Cause> {
        let method = order.method.unwrap_or(Method::Written);
        let mut draft = Draft::new(self.id(&order.to)?, method, order.kind, Distance::default());
        (draft.text, draft.hq, draft.hq_to) = (order.text.clone(), order.hq, order.hq_to.clone());
        for (division, kind, text) in &order.goals {
            draft.clauses.push(Clause { division: self.id(division)?, kind: *kind, text: text.clone() });
        }
        for (target, amount, note) in order.modifiers.iter().cloned() {
            draft.modifiers.push(Modifier { target, amount, note });
        }
        let (status, due) = (order.status.unwrap_or(Status::Accepted), order.next_roll.unwrap_or(self.file.start).0);
        let held = if status.is_delayed() {
            self.view().delayed(draft.receiver)
        } else {
            self.view().accepted(draft.receiver)
        };
        // It takes the place of the order that an arrival has sent ahead.
        let held = held.filter(|held| held.dispatch.origin != Origin::Arrival);
        match status {
            // It is there for the lock that it makes.
            Status::Distorted if self.view().options().distortion_lock => {
                Ok(Cwb::RecordOrder { draft, progress: Progress { status, due } }.into())
            }
            _ if !status.is_open() => Err("Its status must be accepted, d1, d2 or under-way.".into()),
            _ if due < self.file.start.0 => Err("Its next roll comes before the start.".into()),
            _ if status != Status::UnderWay && held.is_some() => Err(cwb::Refusal::HoldsTwo(order.to.clone()).into()),
            _ => Ok(Cwb::RecordOrder { draft, progress: Progress { status, due } }.into()),
        }
    }

    fn standing(&self, kept: &file::Modifier) -> Result<Action, Cause> {
        let modifier = Modifier { target: kept.target, amount: kept.amount, note: kept.note.clone() };
        let command = kept.command.as_ref().map(|name| self.id(name)).transpose()?;
        Ok(Cwb::AddStanding(Standing { modifier, command, attacks_only: kept.attacks_only }).into())
    }

    fn reminder(&self, reminder: &file::Reminder) -> Result<Action, Cause> {
        let cue = match (reminder.at, reminder.every, &reminder.command, reminder.step) {
            (at, None, None, None) => Cue::At(at.unwrap_or(self.file.start).0),
            (None, Some(every), None, None) => Cue::Every(every),
            (None, None, Some(command), step) => Cue::Roll(self.id(command)?, step),
            _ => return Err("Give only one of at, every and command. A step goes with a command.".into()),
        };
        if let Some(Rerating { leader, .. }) = &reminder.rerating
            && !matches!(cue, Cue::At(_))
        {
            return Err(format!("The roll for {leader}'s rating is made in one turn, so it goes with at.").into());
        }
        Ok(Cwb::AddReminder(cwb::Reminder { cue, text: reminder.text.clone(), rerating: reminder.rerating.clone() })
            .into())
    }

    fn view(&self) -> cwb::View<'_> {
        self.game.view(self.game.holder()).cwb().expect("a scenario's game has the CWB rules")
    }

    fn id(&self, name: &Name) -> Result<CommandId, Cause> {
        Ok(self.view().named(name).ok_or_else(|| cwb::Refusal::NoneNamed(name.clone()))?.id)
    }

    fn hand_to(&mut self, side: Side) {
        self.play_as(side, "", Ok(Action::TakePhone));
    }

    fn play(&mut self, place: &str, action: Result<Action, Cause>) {
        self.play_as(self.game.holder(), place, action);
    }

    fn play_as(&mut self, side: Side, place: &str, action: Result<Action, Cause>) {
        // Nothing in a set-up is rolled for.
        let played = action.and_then(|action| match self.game.play(side, &action, &mut Dice::seeded(0)) {
            Err(Refusal::NoChange) => Ok(()),
            played => Ok(played?),
        });
        self.mistakes.extend(played.err().map(|cause| Mistake::new(place, cause)));
    }
}
