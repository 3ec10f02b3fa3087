//! Short ways to describe a fight, and to read its end.

use super::support::*;
use crate::engine::{
    Bounded, Side, Sum,
    cwb::{
        Action as Cwb,
        combat::*,
        sheets::{Brigade, BrigadeId},
    },
    game::Action,
    rosters::Roster,
};

pub fn muskets(level: FireLevel, range: i32) -> Firer {
    Firer::new(Weapons::SmallArms(level), n(range))
}

pub fn guns(points: i32, range: i32) -> Firer {
    Firer::new(Weapons::Guns(n(points)), n(range))
}

pub fn changed<T>(mut value: T, change: impl FnOnce(&mut T)) -> T {
    change(&mut value);
    value
}

pub fn volley(firers: &[Firer]) -> Volley {
    changed(Volley::default(), |volley| volley.firers = firers.to_vec())
}

pub fn points(points: &str) -> Volley {
    changed(Volley::default(), |volley| volley.typed = typed(points))
}

/// A brigade on no sheet, which `to_wreck` more losses wreck.
pub fn unit(morale: Morale, strength: i32, to_wreck: i32) -> Unit {
    Unit::Described(changed(Described::new(morale), |it| {
        (it.strength, it.to_wreck) = (Some(n(strength)), Some(n(to_wreck)));
    }))
}

/// A Confederate brigade with no limit to its strength.
pub fn stack(morale: Morale) -> Stack {
    Stack::of(Side::A, Unit::Described(Described::new(morale)))
}

pub fn batteries(points: &[i32]) -> Stack {
    changed(Stack::new(Side::A), |stack| stack.batteries = points.iter().map(|points| n(*points)).collect())
}

pub fn fire(volley: Volley, target: Stack) -> Fight {
    Fight::Fire(Fire::new(volley, target))
}

pub fn fire_at(mark: Mark, volley: Volley, target: Stack) -> Fire {
    changed(Fire::new(volley, target), |fire| fire.mark = mark)
}

/// From `roll=8 half=2`.
pub fn throws(dice: &str) -> Throws {
    dice.split_whitespace().fold(Throws::default(), |throws, die| {
        let (throw, value) = die.split_once('=').unwrap();
        throws.with(typed::<Throw>(throw), value.parse().unwrap()).unwrap()
    })
}

/// Asserts that these dice, in this order, are just the ones that the fight asks for.
#[track_caller]
pub fn resolved_at(desk: Desk, fight: &Fight, dice: &str) -> Report {
    let progress = desk.resolve(fight, &throws(dice)).unwrap();
    assert_eq!(progress.wanted, None, "{}", progress.report);
    let used: Vec<_> = progress.report.lines.iter().map(|line| format!("{}={}", line.throw(), line.roll())).collect();
    assert_eq!(used, dice.split_whitespace().collect::<Vec<_>>());
    progress.report
}

#[track_caller]
pub fn resolved(fight: &Fight, dice: &str) -> Report {
    resolved_at(Desk::default(), fight, dice)
}

/// What became of each stack, without its name.
pub fn fates(report: &Report) -> String {
    let fates = report.fates.iter().map(|fate| fate.to_string().split_once(": ").unwrap().1.to_owned());
    fates.collect::<Vec<_>>().join(" | ")
}

#[track_caller]
pub fn end_of(fight: &Fight, dice: &str) -> String {
    fates(&resolved(fight, dice))
}

#[track_caller]
pub fn line<'a>(report: &'a Report, throw: &str) -> &'a Line {
    report.lines.iter().find(|line| line.throw() == typed(throw)).expect(throw)
}

pub fn terms(sum: &Sum) -> String {
    let terms = sum.terms().iter().map(|term| format!("{} {}", term.figure().signed(), term.label()));
    terms.collect::<Vec<_>>().join(", ")
}

#[track_caller]
pub fn refused(fight: &Fight) -> Refusal {
    Desk::default().resolve(fight, &Throws::default()).unwrap_err()
}

pub fn resolve(fight: Fight, dice: &str) -> Cwb {
    Cwb::Fight(Box::new(fight), throws(dice))
}

pub fn import(file: &str) -> Action {
    match Roster::read(file.as_bytes()).unwrap() {
        Roster::Brigades(roster) => Action::ImportBrigades(roster),
        Roster::Leaders(roster) => Action::ImportLeaders(roster),
        other => panic!("{other:?}"),
    }
}

/// The loss sheets. Brigades go by their IDs.
impl Table {
    /// Infantry with the usual fire levels.
    pub fn enrol(&mut self, label: &str, division: &str, morale: Morale, boxes: i32, wrecked_at: i32) {
        let brigade = Brigade::new(typed(label), morale, n(boxes), Some(n(wrecked_at)));
        self.play(Cwb::AddBrigade(changed(brigade, |brigade| brigade.division = typed(division))));
    }

    /// The rulebook's small brigade, "S", and one more, "T", in Cheatham's division, which one of them wrecks.
    pub fn with_small_brigades(mut self) -> Self {
        let division = self.command("Cheatham").profile.name.clone();
        self.enrol("S", &division, Morale::C, 7, 3);
        self.enrol("T", &division, Morale::B, 11, 5);
        self.play(Cwb::SetTick(division, Some(n(1))));
        self
    }

    #[track_caller]
    pub fn brigade_id(&self, label: &str) -> BrigadeId {
        self.cwb().sheets().brigades().find(|(_, brigade)| &*brigade.label == label).expect(label).0
    }

    pub fn brigade(&self, label: &str) -> &Brigade {
        self.cwb().sheets().brigade(self.brigade_id(label)).unwrap()
    }

    /// Its casualties and its stragglers.
    pub fn marks(&self, label: &str) -> (i32, i32) {
        let marks = self.brigade(label).marks;
        (marks.casualties.get(), marks.stragglers.get())
    }

    pub fn set_marks(&mut self, label: &str, casualties: i32, stragglers: i32) {
        let brigade = changed(self.brigade(label).clone(), |it| {
            (it.marks.casualties, it.marks.stragglers) = (n(casualties), n(stragglers));
        });
        self.play(Cwb::CorrectBrigade(self.brigade_id(label), brigade));
    }

    pub fn set_ammunition(&mut self, points: i32) {
        self.play(Cwb::SetTotals(changed(self.cwb().sheets().totals(), |it| it.ammunition = Some(n(points)))));
    }

    pub fn stack_of(&self, label: &str) -> Stack {
        Stack::of(self.side, Unit::OnSheet(self.brigade_id(label)))
    }

    pub fn desk(&self) -> Desk<'_> {
        self.game.view(self.side).desk()
    }

    pub fn last_report(&self) -> Report {
        self.game.view(self.side).history().find_map(|line| line.report()).unwrap().into_owned()
    }
}

/// Each roll with its place on the chart and its result.
pub fn working(report: &Report) -> String {
    report.lines.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
}
