//! A game's entries, and which of its taps stand.

use super::{
    Refusal,
    entry::{Entry, Tap},
};
use crate::engine::{
    Side,
    limits::{CLOSING_BYTES, CLOSING_EVENTS, MAX_EVENTS, MAX_LOG_BYTES},
};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// Tells one log from another without comparing them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fingerprint {
    length: usize,
    hash: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Log {
    pub entries: Vec<Entry>,
    /// The positions of the taps that stand, rising.
    pub standing: Vec<usize>,
    /// For each entry, the latest tap that stood when it was made.
    follows: Vec<Option<usize>>,
    /// The positions of the taps that can be redone, the next one last.
    undone: Vec<usize>,
    /// How many standing taps were made before the phone last changed hands.
    out_of_reach: usize,
    pub holder: Side,
    pub fingerprint: Fingerprint,
    events: usize,
    bytes: usize,
}

impl Log {
    pub fn new(holder: Side) -> Self {
        let (entries, standing, follows, undone, fingerprint) = Default::default();
        Self { entries, standing, follows, undone, out_of_reach: 0, holder, fingerprint, events: 0, bytes: 0 }
    }

    pub fn tap(&self, position: usize) -> Option<&Tap> {
        if let Some(Entry::Tap(tap)) = self.entries.get(position) { Some(tap) } else { None }
    }

    /// The taps that stood when the entry at `position` was made, latest first.
    pub fn before(&self, position: usize) -> impl Iterator<Item = &Tap> {
        std::iter::successors(self.follows[position], |earlier| self.follows[*earlier]).filter_map(|tap| self.tap(tap))
    }

    pub fn next_undo(&self) -> Option<usize> {
        self.standing[self.out_of_reach..].last().copied()
    }

    pub fn next_redo(&self) -> Option<usize> {
        self.undone.last().copied()
    }

    /// The taps that Redo would restore, in that order.
    pub fn redoable(&self) -> impl Iterator<Item = &Tap> {
        self.undone.iter().rev().filter_map(|position| self.tap(*position))
    }

    /// Whether `entry`, stored in `bytes`, may come next.
    pub fn admit(&self, entry: &Entry, bytes: usize) -> Result<(), Refusal> {
        let (events_kept, bytes_kept) = if entry.is_closing() { (0, 0) } else { (CLOSING_EVENTS, CLOSING_BYTES) };
        match entry {
            Entry::Undo(tap) if self.next_undo() != Some(*tap) => Err(Refusal::NothingToUndo),
            Entry::Redo(tap) if self.next_redo() != Some(*tap) => Err(Refusal::NothingToRedo),
            _ if self.events + entry.weight() > MAX_EVENTS - events_kept => Err(Refusal::TooManyEvents),
            _ if self.bytes + with_separator(bytes) > MAX_LOG_BYTES - bytes_kept => Err(Refusal::TooLarge),
            _ => Ok(()),
        }
    }

    pub fn push(&mut self, entry: Entry, record: &str) -> Result<(), Refusal> {
        self.admit(&entry, record.len())?;
        self.follows.push(self.standing.last().copied());
        match entry {
            Entry::Tap(_) => {
                self.standing.push(self.entries.len());
                self.undone.clear();
            }
            Entry::Undo(_) => self.undone.extend(self.standing.pop()),
            Entry::Redo(_) => self.standing.extend(self.undone.pop()),
            Entry::HeldBy(side) => {
                (self.holder, self.out_of_reach) = (side, self.standing.len());
                self.undone.clear();
            }
        }
        self.events += entry.weight();
        self.bytes += with_separator(record.len());
        self.entries.push(entry);
        self.fingerprint =
            Fingerprint { length: self.entries.len(), hash: FxBuildHasher.hash_one((self.fingerprint.hash, record)) };
        Ok(())
    }

    /// The entries as `side` alone knows them, renumbered so that not even a gap tells of the rest.
    pub fn known_to(&self, side: Side) -> Vec<Entry> {
        let mut known = Vec::new();
        let mut new_positions = Vec::new();
        for entry in &self.entries {
            let moved = |tap: &usize| new_positions.get(*tap).copied().flatten();
            let entry = match entry {
                Entry::Tap(tap) => {
                    let events: Vec<_> = tap.events.iter().filter_map(|event| event.known_to(side)).collect();
                    let out_of_sequence = tap.out_of_sequence && tap.by == side;
                    (!events.is_empty()).then_some(Entry::Tap(Tap { events, out_of_sequence, ..*tap }))
                }
                Entry::Undo(tap) => moved(tap).map(Entry::Undo),
                Entry::Redo(tap) => moved(tap).map(Entry::Redo),
                Entry::HeldBy(holder) => (*holder == side).then_some(Entry::HeldBy(side)),
            };
            new_positions.push(entry.as_ref().map(|_| known.len()));
            known.extend(entry);
        }
        known
    }
}

/// In a backup, a comma and a line end follow each entry.
fn with_separator(bytes: usize) -> usize {
    bytes + 2
}
