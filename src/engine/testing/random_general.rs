//! The random player's acts of command in a CWB game.

use super::{
    fighting::changed,
    scenario_support::sample,
    support::{at, leader, lose_leader, modifier, n, typed},
};
use crate::engine::{
    Roll,
    cwb::{
        self, Action as Cwb, Aim, Arrival, Charts, Clause, CommandId, Cue, Daylight, Draft, Expectation, FireTaken,
        Handover, Level, Profile, Progress, Reminder, Setting, Standing, Status, Step, StoppageFacts, Succession,
        Venture,
    },
};

use super::random_player::Player;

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
    fn modifiers(&mut self) -> Vec<cwb::Modifier> {
        self.few(|player| modifier(player.word(), player.below(7) as i32 - 3))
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

    pub(super) fn cwb(&mut self, view: cwb::View) -> Cwb {
        match self.below(40) {
            0..=4 => Cwb::EndTurn,
            5 if self.one_in(2) => {
                Cwb::CorrectClock { time: view.daylight().after(at("4:00"), self.below(40) as i32), side: self.word() }
            }
            6 if self.one_in(2) => {
                let (mut charts, setting) = (Charts::default(), self.word::<Setting>());
                charts.set(setting, self.within(setting.bounds().min, setting.bounds().max)).unwrap();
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
}
