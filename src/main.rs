//! The demo, in the shape of the tutorial's two routines. Comments give its Visual Basic names too.
//!
//! `tools/demo/frame.rs` draws the frame. The rest of `tools/` is what the original does not have,
//! such as the inspector, the editor and the command line.

use std::process::ExitCode;

use retroblit::tools::demo::Demo;
use retroblit::tools::host::Host;
use retroblit::tools::{BitsPerPixel, SCREEN, cli};
use retroblit::{Format, Result, Rgb565, Screen, Sprite, Xrgb8888};

fn main() -> ExitCode {
    // The tutorial's screen has 16 bits a pixel. The flag `--depth 32` chooses the other format.
    cli::run(|arguments| match arguments.depth() {
        BitsPerPixel::Sixteen => form_load::<Rgb565>(arguments),
        BitsPerPixel::ThirtyTwo => form_load::<Xrgb8888>(arguments),
    })
}

/// The tutorial's `Form_Load`.
fn form_load<F: Format>(arguments: &cli::DemoArguments) -> Result<()> {
    let screen = Screen::<F>::new(SCREEN)?; // The two buffers: ddInit
    let (demo, playback) = arguments.load()?; // The outlines and places: LoadColData
    let sprites = demo.sprites(); // The pictures: DDCreateSurface
    let host = Host::open(&demo.title(), playback)?; // The window: Me.Show
    main_loop(demo, &sprites, screen, host)
}

/// The tutorial's `Main_Loop`. The host is a window, or else a script that ends in a file.
fn main_loop<F: Format>(
    mut demo: Demo,
    sprites: &[Sprite<F>; 2],
    mut screen: Screen<F>,
    mut host: Host,
) -> Result<()> {
    // Wait for the next frame and its keys, until the user quits: DoEvents
    while let Some(input) = host.next_input() {
        // Move the ship. The demo touches no window or file, so when a key means "quit" or "save a
        // screenshot", the demo returns a request and the host carries it out.
        let request = demo.update(&input);
        host.carry_out(request);

        // `with_plain_loops` runs the loops that you can read in src/engine/, and not faster ones.
        screen.back().with_plain_loops(|back| demo.draw(back, sprites));
        screen.flip(); // Swap the buffers: DDFlip
        host.present(screen.front(), &demo)?;
    }
    host.finish()
}
