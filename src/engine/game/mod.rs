//! A whole game: the two rule sets joined, with history, undo and each side's view.

mod action;
mod before_play;
mod brigade_import;
mod carry_over;
mod chronicle;
mod chronicler;
mod decision;
mod ending;
mod entry;
mod format;
mod leader_import;
mod line;
mod log;
mod prepared;
mod question;
mod replay;
mod sample;
mod setup;
mod state;
mod testimony;
mod view;

#[cfg(test)]
mod tests;

pub use action::{Action, Refusal};
pub use chronicle::{Chronicle, ChronicleTurn};
pub use chronicler::Chronicler;
pub(crate) use entry::Entry;
pub(crate) use format::Format;
pub use line::Line;
pub use question::{HqMove, Question};
pub use sample::Sample;
pub use setup::{GameId, Rules, Seating, Setup};
pub use state::Headline;
pub use testimony::Testimony;
pub use view::View;

use crate::engine::{Dice, Side};
use decision::Decision;
use log::{Fingerprint, Log};
use replay::Checkpoints;
use state::State;

/// A set-up and a log that only grows. The state is the fold of the taps that stand.
#[derive(Clone, Debug)]
pub struct Game {
    id: GameId,
    setup: Setup,
    /// That of the release which last wrote to it.
    format: Format,
    log: Log,
    state: State,
    checkpoints: Checkpoints,
}

/// Two games are equal if they have the same id, set-up, entries and state, however their files were laid out.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, &self.setup, self.entries(), &self.state) == (&other.id, &other.setup, other.entries(), &other.state)
    }
}

/// An action that has been decided, dice and all, but is not yet part of the game. This lets the
/// caller store it before showing it as done.
#[derive(Clone, Debug)]
pub struct Proposal {
    /// The game that it was decided in, as that then stood.
    basis: (GameId, Setup, Fingerprint),
    entry: Entry,
    record: String,
    /// The state after it.
    state: State,
}

impl Proposal {
    /// The text to store after the game's other [records](Game::records), together with any
    /// [raised head](Game::raised_head).
    pub fn record(&self) -> &str {
        &self.record
    }

    /// The game's [headline](Game::headline) once this is committed.
    pub fn headline(&self) -> Headline<'_> {
        self.state.headline()
    }
}

impl Game {
    /// # Errors
    /// If the start time is not a turn.
    pub fn new(id: GameId, setup: Setup) -> Result<Self, Refusal> {
        Ok(Self {
            id,
            format: Format::NEWEST,
            state: State::new(&setup)?,
            log: Log::new(setup.side),
            setup,
            checkpoints: Checkpoints::default(),
        })
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The side that last took the phone.
    pub fn holder(&self) -> Side {
        self.log.holder
    }

    pub fn headline(&self) -> Headline<'_> {
        self.state.headline()
    }

    pub fn view(&self, side: Side) -> View<'_> {
        View { game: self, side }
    }

    /// As the side that last took the phone sees it.
    pub fn held(&self) -> View<'_> {
        self.view(self.holder())
    }

    /// Decides `action` for `side` and makes it part of the game.
    ///
    /// # Errors
    /// The rule that stands in its way. The game is then unchanged.
    pub fn play(&mut self, side: Side, action: &Action, dice: &mut Dice) -> Result<(), Refusal> {
        let proposal = self.propose(side, action, dice)?;
        self.commit(proposal)
    }

    /// The first half of [`Self::play`]: decides `action` and changes nothing.
    ///
    /// # Errors
    /// The rule that stands in its way.
    pub fn propose(&self, side: Side, action: &Action, dice: &mut Dice) -> Result<Proposal, Refusal> {
        if !(matches!(action, Action::TakePhone) && self.setup.seats(side)) {
            self.require_holder(side)?;
        }
        let mut state = self.state.clone();
        let entry = match action {
            Action::TakePhone => Entry::HeldBy(side),
            Action::Undo => {
                let tap = self.log.next_undo().ok_or(Refusal::NothingToUndo)?;
                state = self.checkpoints.before_last_tap(&self.setup, &self.log)?;
                Entry::Undo(tap)
            }
            Action::Redo => {
                let tap = self.log.next_redo().ok_or(Refusal::NothingToRedo)?;
                self.log.tap(tap).map_or(Ok(()), |tap| state.apply(tap))?;
                Entry::Redo(tap)
            }
            action => Entry::Tap(Decision::new(&mut state, &self.setup, dice).into_tap(side, action)?),
        };
        let record = entry.to_record();
        self.log.admit(&entry, record.len())?;
        Ok(Proposal { basis: (self.id.clone(), self.setup.clone(), self.log.fingerprint), entry, record, state })
    }

    /// The second half of [`Self::play`].
    ///
    /// # Errors
    /// [`Refusal::Stale`] if it was made in another game, or anything was committed since.
    pub fn commit(&mut self, proposal: Proposal) -> Result<(), Refusal> {
        let Proposal { basis: (id, setup, fingerprint), entry, record, state } = proposal;
        if (&id, &setup, fingerprint) != (&self.id, &self.setup, self.log.fingerprint) {
            return Err(Refusal::Stale);
        }
        self.log.push(entry, &record)?;
        self.checkpoints.keep_up(&self.log, self.log.standing.len(), &state);
        (self.state, self.format) = (state, Format::NEWEST);
        Ok(())
    }

    /// The game under another id, so that two copies can be kept side by side.
    #[must_use]
    pub fn with_id(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    /// The game as a one-side game for `side`, holding nothing of the other side's secrets.
    ///
    /// # Errors
    /// None for a game that the engine has played or read.
    pub fn one_side(&self, side: Side, id: GameId) -> Result<Self, Refusal> {
        let setup = Setup { seating: Seating::OneSide, side, ..self.setup.clone() };
        let entries = self.log.known_to(side).into_iter().map(|entry| (entry.to_record(), entry));
        Self::from_entries(id, setup, Format::NEWEST, entries).map_err(|(_, refusal)| refusal)
    }

    /// Builds a game from records and their entries, trusting none of them. An error gives the
    /// position of the entry at fault.
    pub(crate) fn from_entries(
        id: GameId,
        setup: Setup,
        format: Format,
        entries: impl Iterator<Item = (impl AsRef<str>, Entry)>,
    ) -> Result<Self, (usize, Refusal)> {
        let mut game = Self::new(id, setup).map_err(|refusal| (0, refusal))?;
        game.format = format;
        for (position, (record, entry)) in entries.enumerate() {
            game.log.push(entry, record.as_ref()).map_err(|refusal| (position, refusal))?;
        }
        game.checkpoints.replay(&mut game.state, &game.log)?;
        let last = game.log.entries.len().saturating_sub(1);
        game.check_redo().map_err(|refusal| (last, refusal))?;
        Ok(game)
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.log.entries
    }

    /// Replay passes over undone taps, yet Redo can bring some of them back.
    fn check_redo(&self) -> Result<(), Refusal> {
        let mut state = self.state.clone();
        self.log.redoable().try_for_each(|tap| state.apply(tap))
    }

    fn require_holder(&self, side: Side) -> Result<(), Refusal> {
        let holds = self.setup.seats(side) && (side == self.log.holder || !self.setup.has_curtain());
        if holds { Ok(()) } else { Err(Refusal::NotHolding(side)) }
    }
}
