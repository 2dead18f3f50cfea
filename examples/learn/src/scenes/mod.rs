//! The scene that ends each part. It uses every step of that part.

mod demo;
mod show;
mod solid;

use anyhow::{Context, Result};
use minifb::{Key, KeyRepeat, Scale, Window, WindowOptions};

pub use demo::Demo;
pub use show::Show;
pub use solid::Solid;

use crate::checker::answers::Point;
use crate::drawing::Drawing;

#[derive(Clone, Copy, Default)]
pub struct Keys {
    /// Each is -1, 0 or 1.
    pub arrows: Point,
    pub has_pressed_space: bool,
}

pub trait Scene {
    /// What the window's title says of the keys.
    fn keys(&self) -> &'static str;

    /// Moves on by a sixtieth of a second.
    fn advance(&mut self, keys: Keys);

    fn draw(&mut self) -> Drawing;

    /// A good moment of the scene.
    fn still(&mut self) -> Drawing {
        for _ in 0..150 {
            self.advance(Keys::default());
        }
        self.draw()
    }
}

/// Shows a scene in a window, until the window is closed.
pub fn play(mut scene: Box<dyn Scene>) -> Result<()> {
    let (width, height) = scene.draw().size;
    let (width, height) = (width as usize, height as usize);
    let title = format!("your renderer - {}", scene.keys());
    let scale = if width < 800 { Scale::X2 } else { Scale::X1 };
    let mut window =
        Window::new(&title, width, height, WindowOptions { scale, ..Default::default() })
            .context("Cannot open a window. On Linux, set DISPLAY to an X11 or XWayland display")?;
    window.set_target_fps(60);
    while window.is_open() && !window.is_key_pressed(Key::Escape, KeyRepeat::Yes) {
        let held = |key| i32::from(window.is_key_down(key));
        let arrows = (held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up));
        let has_pressed_space = window.is_key_pressed(Key::Space, KeyRepeat::No);
        scene.advance(Keys { arrows, has_pressed_space });
        window.update_with_buffer(&scene.draw().values, width, height)?;
    }
    Ok(())
}
