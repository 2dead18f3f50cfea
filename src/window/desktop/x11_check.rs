//! minifb crashes, where it means to return an error, on two kinds of X11 desktop. So the display
//! is asked about both before minifb opens it.

use anyhow::{Result, ensure};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;

/// Keep the result until the window is open, since a server may restart when its last client goes.
/// With no display to ask, there is no result, and minifb reports that safely.
pub fn check_display() -> Result<Option<RustConnection>> {
    // To Xlib, `unix:7` means `:7`. To x11rb it would name a file.
    let display = std::env::var("DISPLAY").unwrap_or_default();
    let is_numbered = |rest: &&str| rest.starts_with(':') && !rest.contains('/');
    let display = display.strip_prefix("unix").filter(is_numbered).unwrap_or(&display);
    let Ok((connection, screen)) = RustConnection::connect(Some(display)) else { return Ok(None) };
    let setup = connection.setup();
    let depth = setup.roots[screen].root_depth;
    ensure!(
        setup.pixmap_formats.iter().any(|it| it.depth == depth && it.bits_per_pixel == 32),
        "cannot open a window on a display of {depth} bits a pixel; set the display to 24 bits"
    );
    let modifiers = std::env::var("XMODIFIERS").unwrap_or_default();
    if let Some(name) = input_method(&modifiers) {
        let server = connection.intern_atom(true, format!("@server={name}").as_bytes())?;
        let server = server.reply()?.atom;
        let has_owner = || anyhow::Ok(connection.get_selection_owner(server)?.reply()?.owner != 0);
        ensure!(
            server != 0 && has_owner()?,
            "cannot open a window, because XMODIFIERS names the input method {name:?}, which is \
             not running; start the input method, or set XMODIFIERS=@im=none"
        );
    }
    Ok(Some(connection))
}

/// The input method that `XMODIFIERS` names, unless it is Xlib's own.
fn input_method(modifiers: &str) -> Option<&str> {
    let name = modifiers.split('@').find_map(|modifier| modifier.strip_prefix("im="))?;
    (!["", "none", "local"].contains(&name)).then_some(name)
}
