//! A seeded player who tries anything, mostly on things that exist.

use super::{
    fighting::{changed, import},
    scenario_support::sample,
    support::{at, commander, for_army, leader, lose_leader, modifier, n, rolled, typed},
};
use crate::engine::{
    Bounded, Keyword, Roll, Side,
    austerlitz::{
        Answer, ArmyAction, Battle, Brush, Cell, Check, Deployment, Ef, Federation, FieldSettings, Group, NextStep,
        Post, SetUpArea, TypedPlan, {self},
    },
    cwb::{
        Action as Cwb, Aim, Arrival, Charts, Clause, CommandId, Cue, Daylight, Draft, Expectation, FireTaken, Handover,
        Level, Profile, Progress, Reminder, Setting, Standing, Status, Step, StoppageFacts, Succession, Venture,
        {self},
    },
    game::{Action, Question, View},
    rosters::Roster,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub struct Player(Xoshiro256PlusPlus);

/// The first roll that is owed, left to the app's dice, or the rating that it waits for.
pub fn owed_roll(view: cwb::View) -> Option<Cwb> {
    if view.rerating_owed().is_some() {
        return Some(Cwb::RollRating(Roll::App));
    }
    let Some(&owed) = view.owed().first() else {
        let roll = view.arrival_roll_owed().map(|(command, _)| Cwb::RollToArrive(command.id, Roll::App));
        let retreat = view.retreat_owed().map(|command| Cwb::EmergencyRetreat(command.id));
        return roll.or(view.entry_owed().map(|command| Cwb::Arrive(command.id))).or(retreat);
    };
    if view.require_ratings_for(&owed) == Err(cwb::Refusal::SuccessorOwed) {
        return Some(Cwb::DismissLeaderHit);
    }
    if let Err(cwb::Refusal::SeniorUnnamed(_)) = view.require_ratings_for(&owed) {
        let senior = Some(view.vanguard(owed.command)?.senior.id);
        return Some(Cwb::ReportCombat {
            command: owed.command.id,
            combat: cwb::StoppageFacts { senior, ..owed.command.combat },
        });
    }
    if let Err(cwb::Refusal::Unrated(command, _)) = view.require_ratings_for(&owed) {
        let profile = changed(view.command(command)?.profile.clone(), |profile| profile.rate(n(2)));
        return Some(Cwb::CorrectCommand { command, profile });
    }
    let order = owed.order.number();
    Some(match owed.step {
        Step::Stoppage => Cwb::RollStoppage { command: owed.command.id, roll: Roll::App, modifiers: vec![] },
        Step::Delay => Cwb::RollDelay { order, roll: Roll::App, out_of_radius: vec![] },
        _ => Cwb::RollAcceptance { order, roll: Roll::App, modifiers: vec![], out_of_radius: vec![] },
    })
}

impl Player {
    pub fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.random_range(0..end)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn word<T: Keyword>(&mut self) -> T {
        T::ALL[self.below(T::ALL.len())]
    }

    pub fn number<T: Bounded>(&mut self) -> T {
        self.between(T::BOUNDS.min, T::BOUNDS.max)
    }

    pub fn between<T: Bounded>(&mut self, min: i32, max: i32) -> T {
        n(self.0.random_range(min..=max))
    }

    /// One of `known`, or now and then a number that may name nothing.
    pub fn among<T: Bounded>(&mut self, known: impl Iterator<Item = T>) -> T {
        let known: Vec<_> = known.collect();
        if known.is_empty() || self.one_in(12) { self.between(1, 12) } else { known[self.below(known.len())] }
    }

    /// The lowest roll comes often, since it makes loose cannons and kills commanders.
    fn roll<T: Bounded>(&mut self) -> Roll<T> {
        match self.below(5) {
            0 => rolled(T::BOUNDS.min),
            1 | 2 => Roll::App,
            _ => Roll::Entered(self.number()),
        }
    }

    pub fn few<T>(&mut self, make: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.below(5).saturating_sub(2)).map(|_| make(self)).collect()
    }

    fn modifiers(&mut self) -> Vec<cwb::Modifier> {
        self.few(|player| modifier(player.word(), player.below(7) as i32 - 3))
    }

    fn cell(&mut self) -> Cell {
        Cell::new(self.below(13) as i32, self.below(13) as i32)
    }

    fn ef(&mut self) -> Option<Ef> {
        (!self.one_in(20)).then(|| Ef::from_tenths(self.below(210) as i32))
    }

    fn group(&mut self) -> Group {
        let (number, ef) = (self.between(1, 12), Ef::from_tenths(self.below(210) as i32));
        Group {
            number,
            code: typed("Fu"),
            troops: self.word(),
            ef,
            men: self.number(),
            battalions: self.number(),
            drill: None,
        }
    }

    /// Whatever a side makes up carries this mark, so that a leak can be searched for.
    pub fn mark(side: Side) -> String {
        format!("secret-{}", side.key())
    }

    pub fn action(&mut self, view: View) -> Action {
        let action = match (self.below(40), view.cwb(), view.battle()) {
            (0 | 1, ..) => Action::Undo,
            (2..=6, ..) if view.redo().is_some() => Action::Redo,
            (2, ..) if view.cwb().is_some() && self.one_in(3) => Cwb::NoteBackup.into(),
            (2, ..) if self.one_in(2) => Action::ShowFighting(self.one_in(2)),
            (2, ..) => Action::Rename(typed(&format!("Battle {}", self.below(9)))),
            (3, ..) if self.one_in(3) => Action::TakePhone,
            (4, ..) if self.one_in(3) => {
                match Roster::read(b"command,level,parent,rating\nI,corps,,2\n1-I,division,I,3") {
                    Ok(Roster::Leaders(roster)) => Action::ImportLeaders(roster),
                    other => panic!("{other:?}"),
                }
            }
            (4, ..) if self.one_in(2) => {
                import("brigade,parent,morale,boxes,wrecked_at,division_wrecked_at\n1-1-I,1-I,C,7,3,1")
            }
            (7..=10, Some(_), _) => self.fight(view.desk()).into(),
            (..=24, Some(cwb), _) | (_, Some(cwb), None) => self.cwb(cwb).into(),
            (_, _, battle) => self.austerlitz(battle.unwrap()),
        };
        let action = match view.question(&action) {
            Some(Question::MovesHq(hq_move)) if !self.one_in(4) => Action::MoveHqBy(hq_move),
            _ => action,
        };
        if self.one_in(5) { action.anyway() } else { action }
    }

    pub fn options(&mut self) -> cwb::Options {
        cwb::Options { hq_rule: self.word(), defensive_orders: self.one_in(2), distortion_lock: self.one_in(2) }
    }

    fn series(&mut self, view: cwb::View, army: CommandId, attending: Vec<CommandId>) -> Cwb {
        let seat = cwb::Seat {
            arrived: self.one_in(2).then(|| view.now()),
            is_away: self.one_in(2),
            is_spent: self.one_in(2),
            ..cwb::Seat::default()
        };
        Cwb::Series(
            army,
            match self.below(8) {
                0 | 1 => return Cwb::SendOrder(Draft::hq_move(army, self.word(), typed("B3.04"))),
                2 => cwb::SeriesAct::Arrive,
                3 => cwb::SeriesAct::RideOut,
                4 | 5 => cwb::SeriesAct::Return,
                6 => cwb::SeriesAct::Confer { attending, kind: self.word(), text: typed(&Self::mark(view.side())) },
                _ => cwb::SeriesAct::Correct(seat, self.word()),
            },
        )
    }

    fn cwb(&mut self, view: cwb::View) -> Cwb {
        match self.below(40) {
            0..=4 => Cwb::EndTurn,
            5 if self.one_in(2) => {
                Cwb::CorrectClock { time: view.daylight().after(at("4:00"), self.below(40) as i32), side: self.word() }
            }
            6 if self.one_in(2) => {
                let (mut charts, setting) = (Charts::default(), self.word::<Setting>());
                charts.set(setting, self.0.random_range(setting.bounds().min..=setting.bounds().max)).unwrap();
                charts.set_cell(self.number(), self.word(), self.word());
                charts.set_options(self.options());
                Cwb::SetCharts(charts)
            }
            7 if self.one_in(2) => {
                let dusk = typed(["10:30", "12:00", "20:00"][self.below(3)]);
                let daylight = Daylight::try_from((typed("5:30"), dusk)).unwrap();
                Cwb::SetSchedule { first_player: self.word(), daylight }
            }
            8 if view.briefing().notes.is_empty() => Cwb::Brief(Box::new(sample().briefing())),
            8 if self.one_in(12) => Cwb::EndGame,
            8 => {
                let stakes: Vec<_> = view.briefing().stakes(self.word()).collect();
                Cwb::SetFigure(stakes[self.below(stakes.len())].0.clone(), self.between(0, 3))
            }
            _ => self.secret(view),
        }
    }

    /// An action that the opponent is not told of, unless it makes a loose cannon.
    pub fn secret(&mut self, view: cwb::View) -> Cwb {
        let command = self.among(view.commands().iter().map(|command| command.id));
        let other = self.among(view.commands().iter().map(|command| command.id));
        let army = self.among(view.armies().map(|army| army.id));
        let order = self.among(view.open_orders().map(cwb::Order::number));
        let engaged = self.among(view.open_orders().map(cwb::Order::receiver));
        let hex = self.one_in(2).then(|| typed("A29.17"));
        let name = format!("{} {}", Self::mark(view.side()), self.below(200));
        let mut profile = Profile::new(self.word(), leader(&name, self.below(5) as i32).filter(|_| !self.one_in(8)));
        profile.parent = (profile.level != Level::Army && self.one_in(2)).then_some(other);
        (profile.anti_initiative, profile.on_map) = (self.between(-2, 0), !self.one_in(4));
        (profile.unit_may_try, profile.unrated) = (self.one_in(4), self.one_in(12));
        let mut draft = Draft::new(command, self.word(), self.word(), typed(&self.below(25).to_string()));
        (draft.text, draft.modifiers) = (typed(&name), self.modifiers());
        draft.hq = self.one_in(2).then(|| self.word());
        let clause = view.goal_takers(command).next().filter(|_| self.one_in(2));
        draft.clauses.extend(clause.map(|below| Clause { division: below.id, kind: self.word(), text: typed(&name) }));
        let status = if self.one_in(2) { Status::Accepted } else { self.word() };
        let progress = Progress { status, due: view.daylight().after(view.now(), self.below(3) as i32) };

        match self.below(60) {
            _ if view.missed_rolls() > 0 && self.one_in(6) => {
                if self.one_in(2) {
                    Cwb::RollMissed
                } else {
                    Cwb::WaiveMissed
                }
            }
            _ if view.options().hq_rule == cwb::HqRule::Series && self.one_in(6) => {
                self.series(view, army, vec![command, other])
            }
            _ if view.options().defensive_orders && self.one_in(20) => Cwb::ReportContact(
                command,
                cwb::ContactMade {
                    was_attacked_the_turn_before: self.one_in(2),
                    last_turn: self.word(),
                    this_turn: self.word(),
                },
            ),
            0 if self.one_in(3) => Cwb::RecordFallen(typed(&name), self.word()),
            0 => Cwb::StartMovement,
            1 => Cwb::MoveHq { army, hex },
            2 | 3 => Cwb::RollToSettle { army, roll: self.roll() },
            4 => Cwb::DisplaceHq { army, hex },
            5 => Cwb::CorrectHq { army, state: self.word(), hex, is_since_orders: self.one_in(2) },
            6 => Cwb::RollAcceptance {
                order,
                roll: self.roll(),
                modifiers: self.modifiers(),
                out_of_radius: vec![other],
            },
            7 => Cwb::RollDelay { order, roll: self.roll(), out_of_radius: vec![other] },
            8 => Cwb::CarryOut(order),
            9 => Cwb::Rejoin(order),
            10 | 11 => {
                let aim = if self.one_in(4) { Aim::Cancel } else { Aim::Order(draft.kind, draft.text) };
                Cwb::Venture(Venture { command, aim, modifiers: draft.modifiers }, self.roll())
            }
            12 | 13 => {
                let mut combat = StoppageFacts::default();
                (combat.under_fire, combat.leader_lost) = (!self.one_in(4), self.one_in(3));
                (combat.wrecked, combat.divisions) = (self.between(0, 2), self.one_in(2).then(|| self.between(0, 9)));
                combat.senior = self.one_in(4).then_some(other);
                Cwb::ReportCombat { command: engaged, combat }
            }
            14 => Cwb::RollStoppage { command: engaged, roll: self.roll(), modifiers: self.modifiers() },
            15 => Cwb::EmergencyRetreat(command),
            16..=18 => Cwb::AddCommand(profile),
            19 => Cwb::RemoveCommand(command),
            20 => Cwb::EnterMap(command),
            21 => Cwb::Detach { command, to: other },
            22 => lose_leader(Succession {
                command,
                promoted: self.few(|_| other),
                replacement: profile.leader,
                from_another_hex: self.one_in(2),
            }),
            23 | 24 => Cwb::RecordOrder { draft, progress },
            25 => Cwb::CorrectOrder {
                order: self.among(view.orders().map(cwb::Order::number)),
                draft,
                progress,
                out_of_radius: vec![],
                is_latest: self.one_in(2),
            },
            26 => Cwb::CorrectCommand { command, profile },
            27 => Cwb::AddStanding(Standing {
                modifier: modifier(self.word(), self.below(5) as i32 - 2),
                command: self.one_in(2).then_some(command),
                attacks_only: self.one_in(2),
            }),
            28 => Cwb::RemoveStanding(self.below(2)),
            29 | 30 => Cwb::SendOrder(draft),
            31 | 32 => {
                let division = self.among(view.takers_by_initiative(command).map(|below| below.id));
                let goal = Clause { division, kind: draft.kind, text: draft.text.clone() };
                let aims =
                    [Aim::Goal(goal), Aim::Order(draft.kind, draft.text.clone()), Aim::Bare(draft.text), Aim::Cancel];
                let mut venture = Venture::new(command, aims[self.below(4)].clone());
                venture.modifiers = draft.modifiers;
                Cwb::Venture(venture, self.roll())
            }
            33 => {
                let failed = view.commands().into_iter().filter(|command| view.failed_try(command).is_some());
                if self.one_in(3) {
                    Cwb::DeclareLooseCannon(command)
                } else {
                    Cwb::GiveUpTry(self.among(failed.map(|it| it.id)))
                }
            }
            34 | 35 => {
                let mut fire = FireTaken::default();
                (fire.last_turn, fire.this_turn) = (self.one_in(2), self.one_in(2));
                Cwb::ReportFire(engaged, fire)
            }
            36 => Cwb::SetActing(army, (!self.one_in(4)).then_some(command)),
            37 => {
                let succession =
                    Succession { command, promoted: vec![], replacement: profile.leader, from_another_hex: false };
                Cwb::HandOver(Handover::new(succession, self.one_in(2).then_some(other)))
            }
            38 | 39 => {
                let mut arrival = Arrival::at(progress.due);
                arrival.roll = self.one_in(2).then(|| (self.number(), self.word()));
                arrival.order = self.one_in(2).then_some((draft.kind, draft.text));
                (arrival.place, arrival.takes_command) = (typed(&name), self.one_in(3));
                arrival.may_wait = self.one_in(2);
                arrival.after = view.command(other).filter(|_| self.one_in(4)).map(|it| it.profile.name.clone());
                let mut expectation = Expectation::new(command, (!self.one_in(6)).then_some(arrival));
                expectation.ahead = view.followers(command).map(|below| below.id).take(self.below(2)).collect();
                Cwb::Expect(expectation)
            }
            40..=42 => {
                let awaited = self.among(view.commands().into_iter().filter(|it| view.is_awaited(it)).map(|it| it.id));
                if self.one_in(2) { Cwb::Arrive(awaited) } else { Cwb::PutOff(awaited) }
            }
            43 => {
                let step = self.one_in(2).then(|| self.word());
                let cues = [
                    Cue::At(progress.due),
                    Cue::Every(self.word()),
                    Cue::Roll(command, step),
                    Cue::Stopped(view.now()),
                ];
                let cue = cues[self.below(4)];
                let leader =
                    view.command(command).filter(|_| matches!(cue, Cue::At(_))).map(|it| it.short_name().clone());
                let rerating =
                    leader.map(|leader| cwb::Rerating { leader, needed: self.number(), rating: self.number() });
                Cwb::AddReminder(Reminder { cue, text: draft.text, rerating })
            }
            44 => Cwb::EndReminder(self.among(view.reminders().map(|(id, _)| id))),
            50.. => self.bookkeeping(view),
            _ => owed_roll(view).unwrap_or(Cwb::SendOrder(draft)),
        }
    }

    fn austerlitz(&mut self, battle: &Battle) -> Action {
        let side = self.word();
        let number = self.among(battle.army(side).federations.iter().map(|federation| federation.number));
        let (index, named) = (self.below(2), commander("Marshal", [3, 14, 20, 20][self.below(4)]));
        let troops = |player: &mut Self| {
            let mut federation = Federation::new(player.between(1, 12), player.word(), player.ef());
            federation.cell = (!player.one_in(6)).then(|| player.cell());
            federation
        };
        let action = match self.below(38) {
            // Else few games of both systems would get as far as his death.
            _ if battle.next_step(side) == Some(NextStep::DeathChecks) && self.one_in(4) => {
                let owing = battle.checklist(side).into_iter().find(|line| line.passed.is_none()).unwrap();
                ArmyAction::AnswerDeathCheck(owing.federation.number, Answer::Roll(self.roll()))
            }
            _ if battle.next_step(side) == Some(NextStep::DeathChecks) && self.one_in(3) => ArmyAction::RollTheRest,
            _ if battle.may_be_shot_at(side).is_ok() && self.one_in(6) => ArmyAction::ShotAt(self.roll()),
            _ if battle.next_step(side) == Some(NextStep::BreakTie) && self.one_in(4) => ArmyAction::BreakTie(index),
            _ if battle.gain_is_owed(side) && self.one_in(4) => ArmyAction::RollGain(self.roll()),
            _ if battle.army(side).fallen().is_some() && self.one_in(8) => ArmyAction::Mourn(self.between(0, 30)),
            _ if battle.next_step(side) == Some(NextStep::PostCommander) && self.one_in(4) => {
                ArmyAction::Post(Post::With(number))
            }
            0 => {
                let mut settings = FieldSettings::default();
                (settings.width, settings.height) = (self.between(8, 100), self.between(8, 100));
                (settings.squares_only, settings.round_up) = (self.one_in(2), self.one_in(2));
                return austerlitz::Action::SetField(settings).into();
            }
            1 => return austerlitz::Action::Paint(Brush::Terrain(self.word()), vec![self.cell(), self.cell()]).into(),
            2 => return austerlitz::Action::Paint(Brush::Altitude(self.number()), vec![self.cell()]).into(),
            3 if self.one_in(2) => {
                let carry = Side::ALL.iter().copied().filter(|_| !self.one_in(4)).collect();
                return austerlitz::Action::NextBattle { carry, keep_terrain: self.one_in(2) }.into();
            }
            4 => ArmyAction::Describe { name: typed("Grande Armée"), facing: self.word() },
            5 | 6 => ArmyAction::Raise(vec![troops(self), troops(self)]),
            7 => ArmyAction::Muster(self.few(troops)),
            8 => ArmyAction::Disband(number),
            9 => ArmyAction::SetCondition(number, self.word()),
            10 => ArmyAction::SetMorale(self.number()),
            11 | 12 => {
                let mut check = Check::new(number, self.word());
                (check.modifier, check.stake, check.square) = (self.number(), self.word(), Some(self.between(1, 12)));
                check.in_sight = self.one_in(2).then(|| self.one_in(2));
                ArmyAction::CheckMorale(check, self.roll())
            }
            13 | 14 => ArmyAction::AddCommander(named),
            15 => ArmyAction::CorrectCommander(index, named),
            16 => ArmyAction::RemoveCommander(index),
            17 => ArmyAction::BreakTie(index),
            18..=20 => ArmyAction::Post(if self.one_in(5) { Post::Absent(self.number()) } else { Post::With(number) }),
            21 | 22 => ArmyAction::ShotAt(self.roll()),
            23 | 24 => {
                let answers = [Answer::Roll(self.roll()), Answer::Passed, Answer::Failed];
                ArmyAction::AnswerDeathCheck(number, answers[self.below(3)])
            }
            25 => ArmyAction::RollTheRest,
            26 => ArmyAction::Win,
            27 => ArmyAction::RollGain(self.roll()),
            28 => ArmyAction::Place { cells: vec![self.cell(), self.cell()], from: Some(self.between(1, 12)) },
            29 => ArmyAction::StepComC(self.below(9) as i32 - 4),
            30 => ArmyAction::Mourn(self.between(0, 30)),
            31 if self.one_in(2) => ArmyAction::SetGroups(self.few(Self::group)),
            31 => ArmyAction::SetDeployment(Deployment {
                nation: typed("France"),
                area: SetUpArea(Cell::new(2, 1), self.cell()),
                most_federations: self.between(1, 20),
                strategic_points: self.few(Self::cell),
                fortress: self.one_in(2).then(|| self.word()),
            }),
            32 => {
                let (first, second) = (self.cell(), self.cell());
                let plan = format!("Commander in federation 2\n1 | {number} | {first} | 0\n2 | - | {second} | 5 | 33");
                ArmyAction::FollowPlan(TypedPlan::read(&plan).unwrap().plan)
            }
            33 => {
                let row = format!(
                    "{number} | - | {} | 0 | {} | {} | 1 | {}",
                    self.cell(),
                    [33, 43, 32][self.below(3)],
                    1 + self.below(4),
                    self.cell()
                );
                ArmyAction::Revise(TypedPlan::read(&row).unwrap().plan.rows)
            }
            34 if self.one_in(2) => ArmyAction::SetSpeed(vec![number], self.between(1, 20)),
            34 => ArmyAction::FindCommander(number),
            35 if self.one_in(3) => {
                return austerlitz::Action::KeepResult(super::made_up_result::short_replay().into()).into();
            }
            _ => ArmyAction::Move(number, (!self.one_in(6)).then(|| self.cell())),
        };
        for_army(side, action)
    }
}
