//! Runs a learner's function so that a panic or an endless loop cannot stop the checker.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Once, mpsc};
use std::thread;
use std::time::Duration;

use crate::drawing::Drawing;

/// Endless recursion ends the whole program, and all that Rust then prints is the thread's name.
const THREAD_NAME: &str = "your function, given ";

thread_local! {
    /// The file and line of this thread's panic, as words to add to its message.
    static PLACE: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Why a function gave no result.
pub enum Stop {
    Panicked { message: String, place: String },
    Endless(Duration),
}

pub type Outcome = Result<Drawing, Stop>;

impl Stop {
    pub fn words(&self) -> String {
        match self {
            Self::Panicked { message, place } => {
                format!("Your function stopped{place}: {message}.")
            }
            Self::Endless(time) => format!(
                "Your function was still running after {time:?}. Look for a loop that does not end."
            ),
        }
    }
}

/// `input` says in words what the function is given.
pub fn attempt(
    input: &str,
    patience: Duration,
    draw: Box<dyn FnOnce() -> Drawing + Send>,
) -> Outcome {
    quieten_panics();
    let (sender, outcome) = mpsc::channel();
    let run = move || {
        sender.send(panic::catch_unwind(AssertUnwindSafe(draw)).map_err(|payload| {
            let text = payload.downcast_ref::<&str>().map(|text| text.to_string());
            let message = text.or(payload.downcast_ref().cloned()).unwrap_or_default();
            Stop::Panicked { message, place: PLACE.take() }
        }))
    };
    // A thread cannot be stopped, so an endless one runs until the program ends.
    let name = format!("{THREAD_NAME}{input}");
    thread::Builder::new().name(name).spawn(run).expect("cannot start a thread");
    outcome.recv_timeout(patience).unwrap_or(Err(Stop::Endless(patience)))
}

/// The checker reports an attempt's panic itself. Any other panic is printed as usual.
fn quieten_panics() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !thread::current().name().is_some_and(|name| name.starts_with(THREAD_NAME)) {
                return usual(info);
            }
            // A place in any other file would tell the learner nothing.
            if let Some(at) = info.location().filter(|at| at.file().ends_with("yours.rs")) {
                PLACE.set(format!(" at examples/learn/yours.rs:{}", at.line()));
            }
        }));
    });
}
