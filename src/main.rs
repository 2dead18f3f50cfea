//! The demo, in the shape of the tutorial's two routines. Comments carry its VB names.
//!
//! `tools/demo/frame.rs` draws the frame. The rest of `tools/` is what the original does not have,
//! such as the inspector, the editor and the command line.

use std::process::ExitCode;

use retroblit::tools::demo::Demo;
use retroblit::tools::host::Host;
use retroblit::tools::{Depth, SCREEN, cli};
use retroblit::{Format, Result, Rgb565, Screen, Sprite, Xrgb8888};

fn main() -> ExitCode {
    cli::run(|arguments| match arguments.depth() {
        Depth::Sixteen => form_load::<Rgb565>(arguments),
        Depth::ThirtyTwo => form_load::<Xrgb8888>(arguments),
    })
}

/// The tutorial's `Form_Load`.
fn form_load<F: Format>(arguments: &cli::DemoArguments) -> Result<()> {
    let screen = Screen::<F>::new(SCREEN)?; // ddInit
    let (demo, playback) = arguments.load()?; // LoadColData, and the ships' places
    let sprites = demo.sprites(); // DDCreateSurface
    let host = Host::open(&demo.title(), playback)?; // Me.Show
    main_loop(demo, &sprites, screen, host)
}

/// The tutorial's `Main_Loop`. The host is a window, or else a script that ends in a file.
fn main_loop<F: Format>(
    mut demo: Demo,
    sprites: &[Sprite<F>; 2],
    mut screen: Screen<F>,
    mut host: Host,
) -> Result<()> {
    // While `running`, with DoEvents
    while let Some(input) = host.next_input() {
        let request = demo.update(&input);
        host.answer(request);

        // These are the loops that you can read in src/engine/, and not those in its fast/.
        screen.back().with_plain_loops(|back| demo.draw(back, sprites));
        screen.flip(); // DDFlip
        host.present(screen.front(), &demo)?;
    }
    host.finish()
}
