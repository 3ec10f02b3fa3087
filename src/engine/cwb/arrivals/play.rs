//! Reinforcements: expecting them, rolling for them, and bringing them in.

use crate::engine::{
    Bounded, Roll, TwoDice,
    cwb::{
        Coming, CommandId, Expectation, Level, Origin, Play, Profile, Refusal, commands::RosterChange,
        event::StaffEvent, hq::HqChange, play::Played,
    },
};

impl Play<'_> {
    pub(crate) fn expect(&mut self, Expectation { command, arrival, ahead }: &Expectation) -> Played {
        let old = self.profile(*command)?;
        let profile = Profile { on_map: old.on_map && arrival.is_none(), arrival: arrival.clone(), ..old.clone() };
        if profile != old {
            self.set_command(*command, RosterChange::Expected, profile)?;
        }
        if arrival.is_none() {
            return Ok(());
        }
        for below in self.followers(*command) {
            self.place(below, ahead.contains(&below), RosterChange::Expected)?;
        }
        self.send_order_ahead(*command)
    }

    pub(crate) fn roll_to_arrive(&mut self, id: CommandId, roll: Roll<TwoDice>) -> Played {
        let command = self.view().staff.command(id)?;
        let Some(Coming::Roll(needed)) = self.view().coming(command) else {
            return Err(Refusal::NoArrivalRoll(command.short_name().clone()));
        };
        let roll = self.dice.two(roll);
        self.note(StaffEvent::ArrivalRolled(id, roll, needed, roll.get() >= needed.get()))
    }

    pub(crate) fn put_off(&mut self, id: CommandId) -> Played {
        let command = self.view().staff.command(id)?;
        if matches!(self.view().coming(command), None | Some(Coming::Later)) {
            return Ok(());
        }
        if !command.may_wait() {
            self.object(Refusal::MayNotWait(command.short_name().clone()))?;
        }
        self.note(StaffEvent::ArrivalPutOff(id))
    }

    /// The command alone, unless it has an arrival.
    pub(crate) fn enter_map(&mut self, id: CommandId) -> Played {
        if self.profile(id)?.arrival.is_some() { self.arrive(id) } else { self.enter_alone(id) }
    }

    pub(crate) fn arrive(&mut self, id: CommandId) -> Played {
        let Profile { arrival, parent, .. } = self.profile(id)?;
        self.bring_order(id)?;
        self.enter_alone(id)?;
        for below in self.followers(id) {
            self.place(below, true, RosterChange::Entered)?;
        }
        let (view, command) = (self.view(), self.view().staff.command(id)?);
        let army = view.army_of(command);
        if arrival.is_some_and(|arrival| arrival.takes_command) && view.may_act_for(army, command).is_ok() {
            self.set_acting(army.id, Some(id))?;
        }
        parent.map_or(Ok(()), |corps| self.send_order_ahead(corps))
    }

    /// A corps' divisions follow its order from the moment that they are on the map (10.3d).
    pub(crate) fn send_order_ahead(&mut self, corps: CommandId) -> Played {
        let has_vanguard = self.view().vanguard(self.view().staff.command(corps)?).is_some();
        if has_vanguard { self.bring_order(corps) } else { Ok(()) }
    }

    fn bring_order(&mut self, id: CommandId) -> Played {
        let command = self.view().staff.command(id)?;
        let army = self.view().army_of(command).id;
        match command.profile.arrival.clone().and_then(|arrival| arrival.order) {
            Some((kind, text)) if !command.has_arrival_order => {
                self.grant(id, (Origin::Arrival, Some(army)), kind, &text, self.view().own_turn())
            }
            _ => Ok(()),
        }
    }

    fn enter_alone(&mut self, id: CommandId) -> Played {
        let profile = self.profile(id)?;
        if profile.on_map {
            return Err(Refusal::AlreadyOnMap(profile.name));
        }
        self.release_those_after(id)?;
        let is_army = profile.level == Level::Army;
        self.set_command(id, RosterChange::Entered, Profile { on_map: true, arrival: None, ..profile })?;
        if is_army { self.turn_moving(id, HqChange::Entered, None) } else { Ok(()) }
    }

    fn release_those_after(&mut self, first: CommandId) -> Played {
        let view = self.view();
        let next = view.daylight().after(view.own_turn(), 1);
        let waiting = view.staff.serving().filter(|it| view.comes_after(it).is_some_and(|it| it.id == first));
        for (id, mut profile) in Vec::from_iter(waiting.map(|it| (it.id, it.profile.clone()))) {
            if let Some(arrival) = &mut profile.arrival {
                (arrival.time, arrival.after) = (arrival.time.max(next), None);
            }
            self.set_command(id, RosterChange::Expected, profile)?;
        }
        Ok(())
    }

    /// Puts a command on or off the map, with all that follow it. One that is there already is left alone.
    fn place(&mut self, id: CommandId, on_map: bool, change: RosterChange) -> Played {
        let profile = self.profile(id)?;
        if profile.on_map == on_map {
            return Ok(());
        }
        self.set_command(id, change, Profile { on_map, ..profile })?;
        self.followers(id).into_iter().try_for_each(|below| self.place(below, on_map, change))
    }

    fn followers(&self, id: CommandId) -> Vec<CommandId> {
        self.view().followers(id).map(|below| below.id).collect()
    }
}
