//! The checker, together with the learner's code. It is all that an edit makes cargo build again.

// `cargo fmt` would otherwise rewrite the learner's file.
#[rustfmt::skip]
mod yours;

// yours.rs may call `crate::checker::answers`.
#[allow(unused_imports)]
use course::checker;
#[allow(unused_imports)]
use course::renderer::absent::is_hit;

fn main() -> std::process::ExitCode {
    // This hides the `is_hit` above, unless yours.rs is from before that step was added.
    use yours::*;
    course::commands::main(course::renderer_in_scope!())
}
