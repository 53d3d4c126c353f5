//! Turns a panic into a fault of one scenario.

use std::cell::Cell;
use std::future::poll_fn;
use std::panic::{self, AssertUnwindSafe};
use std::pin::pin;
use std::sync::Once;
use std::task::Poll;

use crate::ProblemKind;
use crate::trouble::{Outcome, Trouble};

thread_local! {
    static GUARDED: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn guarded<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        // A panic's text means nothing to an author. A developer asks for it with RUST_BACKTRACE.
        let wanted = std::env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if wanted || !GUARDED.get() {
                earlier(info);
            }
        }));
    });
    let outer = GUARDED.replace(true);
    let caught = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDED.set(outer);
    caught.unwrap_or_else(|_| {
        Err(Trouble::new(ProblemKind::Fault, "The engine broke down here.")
            .advise("This is a fault in Gatherkin, not in the scenario. Please report it, with the scenario."))
    })
}

pub(crate) async fn guarded_future<T>(work: impl Future<Output = T>) -> Outcome<T> {
    let mut work = pin!(work);
    poll_fn(|context| match guarded(|| Ok(work.as_mut().poll(context))) {
        Ok(progress) => progress.map(Ok),
        Err(fault) => Poll::Ready(Err(fault)),
    })
    .await
}
