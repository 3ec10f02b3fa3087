//! All work on games and storage waits its turn here.

use super::spawn;
use crate::platform::page;
use std::{cell::RefCell, collections::VecDeque, pin::Pin};

type Job = Pin<Box<dyn Future<Output = ()>>>;

thread_local! {
    /// `None` while no job runs.
    static WAITING: RefCell<Option<VecDeque<Job>>> = const { RefCell::new(None) };
}

/// Runs `job` after those before it, so that no two ever work on a game at once.
pub fn in_turn(job: Job) {
    let was_idle = WAITING.with_borrow_mut(|waiting| {
        let was_idle = waiting.is_none();
        waiting.get_or_insert_default().push_back(job);
        was_idle
    });
    if was_idle {
        page::set_busy(true);
        spawn(Box::pin(async {
            while let Some(job) = WAITING.with_borrow_mut(|waiting| waiting.as_mut()?.pop_front()) {
                job.await;
            }
            WAITING.set(None);
            page::set_busy(false);
        }));
    }
}
