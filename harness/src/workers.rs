//! Spreading work over threads without changing its order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use tokio::runtime::{Builder, Runtime};

/// The engine's depth limits are meant to be met long before the stack ends. Untouched pages cost nothing.
const STACK_BYTES: usize = 64 << 20;

/// Items go out in batches, so that waking the thread that prints is not a cost of each.
const MAX_BATCH: usize = 32;

/// How many threads to work on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Workers(NonZeroUsize);

impl Workers {
    pub(crate) const ONE: Workers = Workers(NonZeroUsize::MIN);

    /// `None` is one for each core. More threads than cores gain nothing, and each reserves a large stack.
    pub(crate) fn new(jobs: Option<NonZeroUsize>) -> Workers {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        let most = cores.max(const { NonZeroUsize::new(8).unwrap() });
        Workers(jobs.map_or(cores, |jobs| jobs.min(most)))
    }

    /// Does `work` on each item, on threads that have a runtime each, and gives the results to `receive` in the items' order.
    pub(crate) fn stream<'a, T: Sync, R: Send>(
        self,
        items: &'a [T],
        work: impl Fn(&'a T, &Runtime) -> R + Sync,
        mut receive: impl FnMut(R),
    ) {
        let threads = self.0.get().min(items.len());
        let batches: Vec<_> = items.chunks((items.len() / (threads.max(1) * 16)).clamp(1, MAX_BATCH)).collect();
        let claimed = AtomicUsize::new(0);
        let (sender, finished) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..threads {
                let (sender, batches, claimed, work) = (sender.clone(), &batches, &claimed, &work);
                let worker = move || {
                    let runtime = Builder::new_current_thread().build().expect("a runtime without drivers cannot fail");
                    loop {
                        let index = claimed.fetch_add(1, Ordering::Relaxed);
                        let Some(batch) = batches.get(index) else { break };
                        let results: Vec<R> = batch.iter().map(|item| work(item, &runtime)).collect();
                        if sender.send((index, results)).is_err() {
                            break;
                        }
                    }
                };
                thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, worker)
                    .expect("cannot start a thread");
            }
            drop(sender);
            let mut early = BTreeMap::new();
            let mut next = 0;
            for (index, results) in finished {
                early.insert(index, results);
                while let Some(results) = early.remove(&next) {
                    results.into_iter().for_each(&mut receive);
                    next += 1;
                }
            }
        });
    }

    pub(crate) fn map<'a, T: Sync, R: Send>(
        self,
        items: &'a [T],
        work: impl Fn(&'a T, &Runtime) -> R + Sync,
    ) -> Vec<R> {
        let mut results = Vec::with_capacity(items.len());
        self.stream(items, work, |result| results.push(result));
        results
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_the_order_of_the_items_when_the_first_finishes_last() {
        let items: Vec<usize> = (0..20).collect();
        let done = AtomicUsize::new(0);
        let results = Workers::new(NonZeroUsize::new(3)).map(&items, |&item, _| {
            while item == 0 && done.load(Ordering::SeqCst) < 19 {
                thread::yield_now();
            }
            done.fetch_add(1, Ordering::SeqCst);
            item
        });
        assert_eq!(results, items);
    }
}
