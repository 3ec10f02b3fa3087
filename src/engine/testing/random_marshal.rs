//! The random player's acts in a battle of Austerlitz.

use super::support::{commander, for_army, typed};
use crate::engine::{
    Keyword, Side,
    austerlitz::{
        self, Answer, ArmyAction, Battle, Brush, Cell, Check, Deployment, Ef, Federation, FieldSettings, Group,
        NextStep, Post, SetUpArea, TypedPlan,
    },
    game::Action,
};

use super::random_player::Player;

impl Player {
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

    pub(super) fn austerlitz(&mut self, battle: &Battle) -> Action {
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
