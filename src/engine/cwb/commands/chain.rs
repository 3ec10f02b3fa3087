//! The chain of command.

use crate::engine::{
    Bounded, Name,
    cwb::{Command, CommandId, HqRefusal, Refusal, View, staff::Staff},
};

impl<'a> View<'a> {
    pub fn command(self, id: CommandId) -> Option<&'a Command> {
        self.staff.command(id).ok()
    }

    pub(crate) fn named(self, name: &str) -> Option<&'a Command> {
        let exactly = self.staff.serving().find(|command| *command.profile.name == *name);
        exactly.or_else(|| self.staff.serving().find(|command| command.profile.name.is_like(name)))
    }

    /// Every command, each followed by those under it.
    pub fn commands(self) -> Vec<&'a Command> {
        fn add<'a>(staff: &'a Staff, command: &'a Command, all: &mut Vec<&'a Command>) {
            all.push(command);
            staff.subordinates(command.id).for_each(|below| add(staff, below, all));
        }
        let mut all = Vec::new();
        self.armies().for_each(|army| add(self.staff, army, &mut all));
        all
    }

    pub fn armies(self) -> impl Iterator<Item = &'a Command> {
        self.staff.serving().filter(|command| command.is_army())
    }

    /// The commands above `command`, nearest first.
    pub fn superiors(self, command: &'a Command) -> impl Iterator<Item = &'a Command> {
        self.staff.chain(command).skip(1)
    }

    pub fn army_of(self, command: &'a Command) -> &'a Command {
        self.superiors(command).last().unwrap_or(command)
    }

    /// The command whose leader acts for an army that is without its commander or its HQ.
    pub fn acting(self, army: &Command) -> Option<&'a Command> {
        self.staff.acting(army)
    }

    /// # Errors
    /// The reason that `command`'s leader cannot be `army`'s acting commander.
    pub fn may_act_for(self, army: &Command, command: &Command) -> Result<(), Refusal> {
        self.staff.may_act_for(army, command)
    }

    /// Whether any army of the side has someone to write its orders.
    pub fn has_commander(self) -> bool {
        self.armies().any(|army| self.commander(army).is_some())
    }
}

impl Staff {
    pub fn command(&self, id: CommandId) -> Result<&Command, Refusal> {
        self.commands.get(id.get() as usize).filter(|command| !command.removed).ok_or(Refusal::NoSuchCommand)
    }

    /// Also of a command that has been removed.
    pub fn name_of(&self, id: CommandId) -> Name {
        self.commands.get(id.get() as usize).map(|command| command.short_name().clone()).unwrap_or_default()
    }

    pub fn serving(&self) -> impl Iterator<Item = &Command> {
        self.commands.iter().filter(|command| !command.removed)
    }

    pub fn subordinates(&self, id: CommandId) -> impl Iterator<Item = &Command> {
        self.serving().filter(move |command| command.profile.parent == Some(id))
    }

    /// The command, then each one above it. Levels rise strictly, so the chain ends.
    pub fn chain<'a>(&'a self, command: &'a Command) -> impl Iterator<Item = &'a Command> {
        std::iter::successors(Some(command), |below| self.command(below.profile.parent?).ok())
    }

    pub fn acting(&self, army: &Command) -> Option<&Command> {
        let named = army.acting?;
        self.command(named.0).ok().filter(|it| it.incumbent() == named && self.may_act_for(army, it).is_ok())
    }

    pub fn may_act_for(&self, army: &Command, command: &Command) -> Result<(), Refusal> {
        if !army.is_army() {
            Err(HqRefusal::NotAnArmy.into())
        } else if army.has_own_commander() {
            Err(Refusal::HasCommander(army.short_name().clone()))
        } else if command.profile.leader.is_none() || self.chain(command).skip(1).all(|above| above.id != army.id) {
            Err(Refusal::CannotAct)
        } else {
            Ok(())
        }
    }

    /// The command whose leader writes an army's orders.
    pub fn author_for<'a>(&'a self, army: &'a Command) -> &'a Command {
        self.acting(army).unwrap_or(army)
    }

    pub fn next_command_id(&self) -> CommandId {
        CommandId::nearest(self.commands.len() as i32)
    }

    pub(crate) fn command_mut(&mut self, id: CommandId) -> Result<&mut Command, Refusal> {
        self.command(id)?;
        Ok(&mut self.commands[id.get() as usize])
    }
}
