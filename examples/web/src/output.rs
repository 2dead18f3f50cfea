//! The program's warnings go to a terminal. Here they wait for the page to show them.

use std::cell::RefCell;

thread_local! {
    static MESSAGES: RefCell<Vec<String>> = RefCell::default();
}

pub fn message(text: impl Into<String>) {
    MESSAGES.with_borrow_mut(|messages| messages.push(text.into()));
}

/// All since the last call, a line each, with flags written as the address takes them.
pub fn take() -> String {
    MESSAGES.take().join("\n").replace("`--key ", "`key=").replace("`--alpha ", "`alpha=")
}
