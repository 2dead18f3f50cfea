//! A rounded die that turns above a chequered floor. This file works out where the corners are on
//! the screen, and the functions of part 2 fill them in.

use super::{Keys, Scene};
use crate::checker::answers::{Point, Size, channels, color, edge};
use crate::drawing::{Drawing, corner, nearest, pixels, ships};
use crate::pictures::art::{hills, night, noise};
use crate::pictures::shapes::{banner, fill, mesh, place_in_banner};
use crate::renderer::Renderer;

const SCREEN: Size = (400, 300);
const HORIZON: i32 = 130;
/// Each face is cut into this many cells each way. A texture is laid on evenly across the screen,
/// so it would look bent on one large cell.
const CELLS: i32 = 6;
/// The height of the floor. As on the screen, y points down.
const FLOOR: f64 = 1.75;
/// How far the eye is from the middle of the solid.
const DISTANCE: f64 = 5.0;
const TOWARDS_LIGHT: Vector = [-0.5, -0.62, -0.6];

/// x points right, y points down, and z points away from the eye.
type Vector = [f64; 3];

pub struct Solid {
    with: Renderer,
    background: Drawing,
    textures: [Drawing; 3],
    /// In radians, about the upright axis and about the level one.
    angles: (f64, f64),
}

impl Solid {
    pub fn new(with: Renderer) -> Self {
        let [blue, red] = ships();
        let textures = [
            banner(&blue, [0xFFF0D8, 0xF0C060]),
            banner(&red, [0xE0F4FF, 0x78C0F0]),
            banner(&blue, [0xF0FFE0, 0x88D878]),
        ];
        Self { with, background: background(&with), textures, angles: (-1.2, 0.6) }
    }

    /// Where a corner of a face's grid is, once the solid has been rounded and turned.
    fn place(&self, face: usize, at: Point) -> Vector {
        let across = |n: i32| 2.0 * f64::from(n) / f64::from(CELLS) - 1.0;
        let side = if face < 3 { 1.0 } else { -1.0 };
        let mut place = [side * across(at.0), across(at.1), -side];
        place.rotate_left(face % 3);
        let rounding = 0.5 + 0.62 / length(place);
        let [x, y, z] = place.map(|part| part * rounding);
        let (x, z) = turned((x, z), self.angles.0);
        let (y, z) = turned((y, z), self.angles.1);
        [x, y, z]
    }
}

impl Scene for Solid {
    fn keys(&self) -> &'static str {
        "arrows: turn, Esc: quit"
    }

    fn advance(&mut self, Keys { arrows, .. }: Keys) {
        let (across, down) = if arrows == (0, 0) { (0.4, -0.05) } else { corner(arrows) };
        self.angles = (self.angles.0 + 0.03 * across, self.angles.1 + 0.03 * down);
    }

    fn draw(&mut self) -> Drawing {
        let with = self.with;
        let mut frame = self.background.clone();
        let cells = mesh((CELLS, CELLS));
        let mut triangles = Vec::new();
        for face in 0..6 {
            triangles.extend(cells.iter().map(|&it| (face, it, it.map(|at| self.place(face, at)))));
        }
        for (_, _, places) in &triangles {
            let shadow = places.map(|[x, y, z]| on_screen([x + 0.3 * (FLOOR - y), FLOOR, z]));
            fill(|corners, plot| (with.polygon)(&corners, plot), shadow, &mut |x, y| {
                frame.set((x, y), self.background.color((x, y)) >> 1 & 0x7F7F7F)
            });
        }
        for (face, cell, places) in triangles {
            let corners @ [a, b, c] = places.map(on_screen);
            // A triangle that faces away from the eye goes anticlockwise on the screen.
            if edge(a, b, corner(c)) <= 0.0 {
                continue;
            }
            let (picture, lights) = (&self.textures[face % 3], places.map(light_at));
            let places = cell.map(|at| place_in_banner(at, CELLS));
            fill(with.triangle, corners, &mut |x, y| {
                let paint = (with.texture)(corners, places, &picture.values, picture.size, (x, y));
                let [paint, light] = [paint, (with.shade)(corners, lights, (x, y))].map(channels);
                frame.set((x, y), color([0, 1, 2].map(|n| paint[n] * light[n] / 255.0)));
            });
        }
        frame
    }
}

fn background(with: &Renderer) -> Drawing {
    let mut picture = night(SCREEN);
    for cell in mesh((1, 1)) {
        let corners = cell.map(|(x, y)| (x * SCREEN.0, y * (HORIZON + 30)));
        let colors =
            cell.map(|(x, y)| [[0x282868, 0x101038], [0xFFB060, 0xC84878]][y as usize][x as usize]);
        (with.triangle)(corners, &mut |x, y| {
            picture.set((x, y), (with.shade)(corners, colors, (x, y)))
        });
    }
    let peak = |x: i32| (x, HORIZON - (18.0 * hills(f64::from(x)) + 14.0 * noise((x, 1))) as i32);
    let range: Vec<Point> = (0..=400).step_by(16).map(peak).chain([SCREEN, (0, 300)]).collect();
    (with.polygon)(&range, &mut picture.pen(0x382050));
    for (column, row) in pixels((32, 18)) {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(dx, dz)| {
            on_screen([f64::from(column + dx - 16), FLOOR, f64::from(row + dz - 2)])
        });
        let near = [[150.0, 110.0, 170.0], [90.0, 70.0, 130.0]][(column + row) as usize % 2];
        let haze = f64::from(row) / 18.0;
        let tile = color([0, 1, 2].map(|n| near[n] + (channels(0x382050)[n] - near[n]) * haze));
        if corners.iter().any(|&(x, _)| (-100..SCREEN.0 + 100).contains(&x)) {
            fill(|corners, plot| (with.polygon)(&corners, plot), corners, &mut picture.pen(tile));
        }
    }
    picture
}

/// Perspective: what is twice as far away is half as far from the middle of the view.
fn on_screen([x, y, z]: Vector) -> Point {
    let scale = 330.0 / (DISTANCE + z);
    nearest((200.0 + x * scale, f64::from(HORIZON) + y * scale))
}

/// The light on a place of the solid. Its surface faces roughly away from its middle.
fn light_at(place: Vector) -> u32 {
    let facing: f64 = (0..3).map(|n| place[n] * TOWARDS_LIGHT[n]).sum();
    let light = (facing / length(place)).max(0.0);
    color([50.0 + 230.0 * light, 40.0 + 230.0 * light, 85.0 + 170.0 * light])
}

fn length([x, y, z]: Vector) -> f64 {
    (x * x + y * y + z * z).sqrt()
}

fn turned((a, b): (f64, f64), radians: f64) -> (f64, f64) {
    let (sin, cos) = radians.sin_cos();
    (a * cos - b * sin, a * sin + b * cos)
}
