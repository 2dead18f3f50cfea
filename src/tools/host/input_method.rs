//! No window opens on X11 if `XMODIFIERS` names an input method that is not running. The program
//! takes no text, so it does without one.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

const BUILT_IN: &str = "@im=none";

/// Changing a variable takes `unsafe`, so the program starts itself again with the new value.
pub fn use_built_in() {
    let names_another = env::var_os("XMODIFIERS").is_some_and(|method| method != BUILT_IN);
    if names_another && let Ok(program) = env::current_exe() {
        // This returns only if it fails, and then the other method is worth a try.
        let _ =
            Command::new(program).args(env::args_os().skip(1)).env("XMODIFIERS", BUILT_IN).exec();
    }
}
