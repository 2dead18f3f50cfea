//! What runs an app: a window, or a script with no window.

#[cfg(all(unix, not(target_os = "macos")))]
pub mod input_method;
mod recorder;
pub mod script;
pub mod window;

use anyhow::Result;
use retroblit::{Format, Picture, Screen};

use crate::app::App;
use crate::cli::output;
use crate::new_file;

/// Saves a frame under a new name, prints the command line for its scene, and says what it did.
fn save_screenshot<F: Format>(
    app: &impl App<F>,
    screen: &mut Screen<F>,
    command: &str,
    flags: &str,
) -> Result<String> {
    app.frame(screen);
    let picture = Picture::from(screen.front());
    let name = |number| format!("retroblit-{number:03}.png").into();
    let path = new_file::create(name, |path| picture.save(path))?;
    let notice = format!("saved {}", path.display());
    output::message(&notice);
    output::print(format!("{command} {flags}\n"))?;
    Ok(notice)
}

fn close<F: Format>(app: &mut impl App<F>) -> Result<()> {
    if let Some(message) = app.close()? {
        output::message(message);
    }
    Ok(())
}
