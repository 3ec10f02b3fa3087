//! A tap's way into a storage that fails on cue.

use super::*;
use crate::platform::store::{Log, Summary};
use adjutant::engine::{Dice, Side, cwb, game::Action};
use futures::executor::block_on;
use std::{cell::RefCell, collections::VecDeque};

#[derive(Clone, Copy)]
enum Fault {
    Refuses(StoreError),
    StoresButReports(StoreError),
}

#[derive(Default)]
struct Disk {
    games: Vec<(Summary, Vec<String>)>,
    spares: Vec<Batch>,
    /// For the next writes.
    faults: VecDeque<Fault>,
    /// For every write after those.
    lasting_fault: Option<StoreError>,
    writes: usize,
}

type Fake = &'static RefCell<Disk>;

impl Storage for Fake {
    async fn summaries(self) -> Result<Vec<Summary>, StoreError> {
        Ok(self.borrow().games.iter().map(|(summary, _)| summary.clone()).collect())
    }

    async fn log(self, id: &GameId) -> Result<Log, StoreError> {
        let records = self.records(id, 0).await?;
        Ok(Log { joined: records.join(&Log::SEPARATOR.to_string()), last_sequence: records.len().checked_sub(1) })
    }

    async fn records(self, id: &GameId, first: usize) -> Result<Vec<String>, StoreError> {
        let disk = self.borrow();
        Ok(disk.games.iter().filter(|game| game.0.id == *id).flat_map(|game| &game.1).skip(first).cloned().collect())
    }

    async fn append(self, batch: &Batch) -> Result<(), StoreError> {
        let mut records = self.records(batch.id(), 0).await?;
        let mut disk = self.borrow_mut();
        disk.writes += 1;
        let answer = match disk.faults.pop_front().or(disk.lasting_fault.map(Fault::Refuses)) {
            Some(Fault::Refuses(error)) => return Err(error),
            _ if batch.first > records.len() => return Err(StoreError::Erased),
            _ if batch.first < records.len() && !batch.records.is_empty() => return Err(StoreError::Stale),
            Some(Fault::StoresButReports(error)) => Err(error),
            None => Ok(()),
        };
        records.extend(batch.records.clone());
        records.splice(..usize::from(batch.raised_head.is_some()), batch.raised_head.clone());
        disk.games.retain(|game| game.0.id != *batch.id());
        disk.games.push((batch.summary.clone(), records));
        answer
    }

    async fn purge(self, id: &GameId) -> Result<(), StoreError> {
        self.borrow_mut().games.retain(|game| game.0.id != *id);
        Ok(())
    }

    fn spares(self) -> Vec<Batch> {
        self.borrow().spares.clone()
    }

    fn set_spare(self, id: &GameId, batch: Option<&Batch>) {
        self.borrow_mut().spares.retain(|spare| spare.id() != id);
        self.borrow_mut().spares.extend(batch.cloned());
    }

    fn now(self) -> u64 {
        0
    }
}

fn id() -> GameId {
    1.into()
}

fn with_sample() -> (Library<Fake>, Fake) {
    let disk: Fake = Box::leak(Box::default());
    let library = Library::new(disk);
    assert!(block_on(library.keep(Game::sample(id()).unwrap())));
    (library, disk)
}

impl Library<Fake> {
    fn new_page(disk: Fake) -> Self {
        let library = Self::new(disk);
        block_on(library.load(&id())).unwrap();
        block_on(library.refresh_shelf());
        library
    }

    fn tap(self, action: impl Into<Action>) -> Result<(), Unplayed> {
        block_on(self.play(&id(), Side::A, &action.into(), &mut Dice::seeded(1)))
    }

    fn end_turn(self) {
        assert_eq!(self.tap(cwb::Action::EndTurn), Ok(()));
    }

    fn clock(self) -> String {
        self.peek(&id(), |game| game.headline().turn.unwrap().to_string()).unwrap()
    }

    fn recover(self) -> bool {
        block_on(self.flush(|| 2.into()))
    }

    #[track_caller]
    fn assert_saved(self) {
        assert_eq!(block_on(self.storage.records(&id(), 0)).ok(), self.peek(&id(), Game::records));
        assert_eq!((self.trouble.get_untracked(), self.storage.spares()), (None, vec![]));
    }
}

#[test]
fn a_tap_is_one_write() {
    let (library, disk) = with_sample();
    library.end_turn();
    library.assert_saved();
    assert_eq!((disk.borrow().writes, Library::new_page(disk).clock().as_str()), (2, "9:30"));
}

#[test]
fn a_reader_follows_every_tap_whether_or_not_it_has_looked_between_them() {
    let (library, _) = with_sample();
    let game = library.follow(&id()).unwrap();
    let records = ArcMemo::new(move |_| game.read().record_count());
    let first = records.get();
    library.end_turn();
    assert_eq!(records.get(), first + 1);
    assert_eq!([Action::Undo, Action::Redo].map(|action| library.tap(action)), [Ok(()), Ok(())]);
    assert_eq!(records.get(), first + 3);
}

#[test]
fn a_refused_action_writes_nothing() {
    let (library, disk) = with_sample();
    assert_eq!(library.tap(Action::Undo), Err(Unplayed::Refused(adjutant::engine::game::Refusal::NothingToUndo)));
    assert_eq!(disk.borrow().writes, 1);
}

#[test]
fn an_aborted_write_is_tried_again_at_once_whether_or_not_it_was_stored() {
    for fault in [Fault::Refuses, Fault::StoresButReports] {
        let (library, disk) = with_sample();
        disk.borrow_mut().faults.push_back(fault(StoreError::Unavailable));
        library.end_turn();
        library.assert_saved();
    }
}

#[test]
fn after_a_silence_play_waits_for_storage_no_more_and_a_late_write_is_recognised() {
    let (library, disk) = with_sample();
    disk.borrow_mut().faults.push_back(Fault::StoresButReports(StoreError::Silent));
    library.end_turn();
    library.end_turn();
    assert_eq!((disk.borrow().writes, library.trouble.get_untracked()), (2, Some(StoreError::Silent)));
    assert!(!library.recover());
    library.assert_saved();
}

#[test]
fn taps_that_storage_refused_outlast_the_page() {
    let (library, disk) = with_sample();
    disk.borrow_mut().lasting_fault = Some(StoreError::Unavailable);
    library.end_turn();
    library.end_turn();
    let next_page = Library::new_page(disk);
    next_page.end_turn();
    assert_eq!(next_page.clock(), "10:30");
    disk.borrow_mut().lasting_fault = None;
    next_page.recover();
    next_page.assert_saved();
}

#[test]
fn an_older_games_head_is_raised_in_the_write_that_adds_its_next_record() {
    for fault in [None, Some(StoreError::Full)] {
        let (_, disk) = with_sample();
        let older = disk.borrow().games[0].1[0].replace("\"version\":3", "\"version\":1");
        disk.borrow_mut().games[0].1[0] = older;
        let library = Library::new_page(disk);
        disk.borrow_mut().lasting_fault = fault;
        library.end_turn();
        let stored = disk.borrow().games[0].1.concat();
        assert_eq!([stored.contains("\"version\":3"), stored.contains("turn_began")], [fault.is_none(); 2]);
        disk.borrow_mut().lasting_fault = None;
        let next_page = Library::new_page(disk);
        next_page.recover();
        next_page.assert_saved();
    }
}

#[test]
fn an_erased_game_is_stored_whole_again_by_the_next_tap() {
    let (library, disk) = with_sample();
    disk.borrow_mut().games.clear();
    library.end_turn();
    library.assert_saved();
}

#[test]
fn a_tap_in_a_tab_that_was_overtaken_is_not_played() {
    let (library, disk) = with_sample();
    Library::new_page(disk).end_turn();
    assert_eq!(library.tap(Action::Rename("Stale".parse().unwrap())), Err(Unplayed::Overtaken));
    assert_eq!(library.clock(), "9:30");
    library.assert_saved();
}

#[test]
fn unsaved_play_that_another_tab_has_overtaken_is_kept_as_a_second_game() {
    let (library, disk) = with_sample();
    let other = Library::new_page(disk);
    disk.borrow_mut().faults.push_back(Fault::Refuses(StoreError::Full));
    library.tap(Action::Rename("Mine".parse().unwrap())).unwrap();
    other.end_turn();
    assert!(library.recover());
    library.assert_saved();
    assert_eq!(
        (library.clock().as_str(), &*library.shelf.get_untracked().get(&2.into()).unwrap().name),
        ("9:30", "Mine")
    );
}

#[test]
fn with_storage_full_a_game_can_be_deleted_and_erased_and_no_import_claims_success() {
    let (library, disk) = with_sample();
    disk.borrow_mut().lasting_fault = Some(StoreError::Full);
    assert_eq!(block_on(library.import(Game::sample(7.into()).unwrap(), 8.into())), Added::NotStored);
    block_on(library.set_deleted(&id(), true));
    block_on(library.refresh_shelf());
    assert!(library.shelf.get_untracked().is_deleted(&id()));
    assert_eq!(library.tap(cwb::Action::EndTurn), Err(Unplayed::Closed));
    block_on(library.purge(&id())).unwrap();
    disk.borrow_mut().lasting_fault = None;
    library.recover();
    assert_eq!(disk.borrow().games.iter().map(|game| game.0.id.clone()).collect::<Vec<_>>(), [7.into()]);
    assert!(!library.is_behind());
}

#[test]
fn a_game_that_is_here_unchanged_is_not_doubled_even_under_another_id() {
    let (library, _) = with_sample();
    let import = |spare: u64| block_on(library.import(Game::sample(id()).unwrap(), spare.into()));
    assert_eq!(import(5), Added::AlreadyHere);
    library.end_turn();
    assert_eq!([import(6), import(7)], [Added::Beside, Added::AlreadyHere]);
    assert_eq!(library.shelf.get_untracked().kept().count(), 2);
}
