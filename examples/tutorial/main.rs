//! Peter Kuchnio's "Collisions between Irregularly Shaped Objects", whole, in three short files.
//!
//! Run it with `cargo run --release --example tutorial`. It reads its four files from `assets`, or
//! from the folder given as an argument. Comments carry the tutorial's VB names, to search for.
//!
//! It does not use the retroblit library. To build it alone, put these files in the `src` of a new
//! crate, copy `assets` beside that, and run `cargo add minifb bmp anyhow`.

pub mod collision;
pub mod direct_draw;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use minifb::{Key, Window, WindowOptions};

use collision::LineSegment;
use direct_draw::{BLACK, BLUE, GREEN, Point, Screen, Surface, WHITE};

const WIDTH: i32 = 800;
const HEIGHT: i32 = 600;
/// Pixels a frame.
const SPEED: i32 = 3;

pub struct Ship {
    pub picture: Surface, // Ship1 and Ship2, whose sizes are Ship1RECT and Ship2RECT
    pub outline: Vec<LineSegment>, // SegmentArray1, SegmentArray2
    pub position: Point,  // Ship1X, Ship1Y, Ship2X, Ship2Y
}

fn main() -> Result<()> {
    // Form_Load
    let mut screen = Screen::new(WIDTH, HEIGHT); // ddInit
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("assets".into())); // App.Path
    let mut ship1 = load_ship(&folder, 1, Point { x: 50, y: 50 })?;
    let ship2 = load_ship(&folder, 2, Point { x: 600, y: 400 })?;
    let mut window = open_window()?; // Me.Show

    // Main_Loop, while `running`
    while window.is_open() && !window.is_key_down(Key::Escape) {
        steer(&mut ship1, &window);
        frame(&mut screen, &ship1, &ship2);
        screen.present(&mut window)?; // Also DoEvents: minifb reads the keys here.
    }
    Ok(())
}

/// One frame, from fill to flip.
pub fn frame(screen: &mut Screen, ship1: &Ship, ship2: &Ship) {
    let back = &mut screen.back; // ddsBack
    back.fill(back.rect(), BLACK);
    back.text(Point { x: 0, y: 0 }, "Use the arrow keys to move the ship", WHITE);
    back.blit(&ship1.picture, ship1.position);
    back.blit(&ship2.picture, ship2.position);

    let answer = collision::check(ship1.position, &ship1.outline, ship2.position, &ship2.outline);
    for dot in &answer.green_dots {
        back.circle(dot.pixel(), 1, GREEN);
    }
    if let Some(dot) = answer.hit {
        back.circle(dot.pixel(), 1, BLUE);
        back.text(Point { x: 0, y: 20 }, "Collision!", WHITE);
    }
    screen.flip();
}

pub fn load_ship(folder: &Path, number: u8, position: Point) -> Result<Ship> {
    let picture_path = folder.join(format!("circlecol{number}.bmp"));
    let outline_path = folder.join(format!("irregularcol{number}.txt"));
    let name = |path: &Path| format!("cannot load {}", path.display());
    let picture = Surface::load(&picture_path).with_context(|| name(&picture_path))?;
    let outline = collision::load(&outline_path).with_context(|| name(&outline_path))?;
    Ok(Ship { picture, outline, position })
}

fn open_window() -> Result<Window> {
    let title = "retroblit tutorial - arrows: move, Esc: quit";
    let mut window = Window::new(title, WIDTH as usize, HEIGHT as usize, WindowOptions::default())
        .context("cannot open a window; on Linux, set DISPLAY to an X11 or XWayland display")?;
    window.set_target_fps(60);
    Ok(window)
}

/// Moves a ship by the arrow keys, as far as keeps its middle on screen.
fn steer(ship: &mut Ship, window: &Window) {
    let step = |key| if window.is_key_down(key) { SPEED } else { 0 };
    let x = ship.position.x + step(Key::Right) - step(Key::Left);
    let y = ship.position.y + step(Key::Down) - step(Key::Up);
    let half_width = ship.picture.width / 2;
    let half_height = ship.picture.height / 2;
    ship.position.x = x.clamp(-half_width, WIDTH - 1 - half_width);
    ship.position.y = y.clamp(-half_height, HEIGHT - 1 - half_height);
}
