//! All work on games and storage waits its turn here.

use crate::platform::page;
use futures::{
    FutureExt, StreamExt,
    channel::mpsc::{self, UnboundedSender},
    future::LocalBoxFuture,
};
use wasm_bindgen_futures::spawn_local;

type Job = LocalBoxFuture<'static, ()>;

thread_local! {
    static JOBS: UnboundedSender<Job> = start_worker();
}

/// Runs `job` after those before it, so that no two ever work on a game at once.
pub fn in_turn(job: impl Future<Output = ()> + 'static) {
    page::set_busy(true);
    JOBS.with(|jobs| jobs.unbounded_send(job.boxed_local())).expect("the worker lives as long as the page");
}

fn start_worker() -> UnboundedSender<Job> {
    let (sender, jobs) = mpsc::unbounded::<Job>();
    spawn_local(jobs.for_each(async |job| {
        job.await;
        page::set_busy(!JOBS.with(UnboundedSender::is_empty));
    }));
    sender
}
