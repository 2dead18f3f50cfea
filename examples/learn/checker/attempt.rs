//! Runs a learner's function so that a panic or an endless loop cannot stop the checker.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once, mpsc};
use std::thread;
use std::time::Duration;

use super::case::Case;
use super::drawing::Drawing;
use super::renderer::Renderer;

/// A right answer takes a few milliseconds at most.
pub const PATIENCE: Duration = Duration::from_secs(2);
/// Endless recursion ends the whole program, and all that Rust then prints is the thread's name.
const THREAD_NAME: &str = "your function, given ";

thread_local! {
    /// The file and line of this thread's panic, as words to add to its message.
    static PLACE: RefCell<String> = const { RefCell::new(String::new()) };
}

pub enum Outcome {
    Drew(Drawing),
    Panicked { message: String, place: String },
    Endless,
}

pub fn attempt(case: &Arc<Case>, renderer: Renderer) -> Outcome {
    quieten_panics();
    let name = format!("{THREAD_NAME}{}", case.input);
    let case = Arc::clone(case);
    let (sender, outcome) = mpsc::channel();
    let run = move || {
        let result = panic::catch_unwind(AssertUnwindSafe(|| (case.draw)(&renderer)));
        sender.send(result.map(Outcome::Drew).unwrap_or_else(|payload| {
            let text = payload.downcast_ref::<&str>().map(|text| text.to_string());
            let message = text.or(payload.downcast_ref().cloned()).unwrap_or_default();
            Outcome::Panicked { message, place: PLACE.take() }
        }))
    };
    // A thread cannot be stopped, so an endless one runs until the program ends.
    thread::Builder::new().name(name).spawn(run).expect("cannot start a thread");
    outcome.recv_timeout(PATIENCE).unwrap_or(Outcome::Endless)
}

/// The checker reports an attempt's panic itself. Any other panic is printed as usual.
fn quieten_panics() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| match (thread::current().name(), info.location()) {
            // A place in Rust's own library would tell the learner nothing.
            (Some(name), Some(at))
                if name.starts_with(THREAD_NAME) && at.file().contains("library") => {}
            (Some(name), Some(at)) if name.starts_with(THREAD_NAME) => {
                PLACE.set(format!(" at {}:{}", at.file(), at.line()))
            }
            _ => usual(info),
        }));
    });
}
