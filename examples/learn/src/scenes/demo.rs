//! The tutorial's demo, with every pixel drawn by the functions of part 1.

use super::{Keys, Scene};
use crate::checker::answers::{Point, Size};
use crate::drawing::{Drawing, Kind, box_around, edges_of, nearest, ships};
use crate::pictures::canvas::rows_of;
use crate::renderer::Renderer;

const SCREEN: Size = (800, 600);
const SPEED: i32 = 3;
const OUTLINES: [&str; 2] = [
    include_str!("../../../../assets/irregularcol1.txt"),
    include_str!("../../../../assets/irregularcol2.txt"),
];

type Edge = [Point; 2];

struct Ship {
    pixels: Vec<u16>,
    size: Size,
    outline: Vec<Point>,
    at: Point,
}

impl Ship {
    fn edges(&self) -> Vec<Edge> {
        let corners = self.outline.iter().map(|&(x, y)| (self.at.0 + x, self.at.1 + y));
        // A vertical edge has no slope, so the tutorial leans it over by a pixel.
        let lean = |[from, to]: Edge| [(from.0 + i32::from(from.0 == to.0), from.1), to];
        edges_of(&Vec::from_iter(corners)).into_iter().map(lean).collect()
    }
}

pub struct Demo {
    with: Renderer,
    ships: [Ship; 2],
    shows_outlines: bool,
    front: Vec<u16>,
    back: Vec<u16>,
}

impl Demo {
    pub fn new(with: Renderer) -> Self {
        let pictures = ships();
        let ships = [(0, (50, 50)), (1, (600, 400))].map(|(side, at)| {
            let numbers = OUTLINES[side].split_whitespace().skip(1);
            let numbers: Vec<i32> = numbers.filter_map(|word| word.parse().ok()).collect();
            let outline = numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
            let pixels = pictures[side].packed_by(with.pack).narrowed();
            Ship { pixels, size: pictures[side].size, outline, at }
        });
        let black = vec![0; (SCREEN.0 * SCREEN.1) as usize];
        Self { with, ships, shows_outlines: false, front: black.clone(), back: black }
    }

    /// Marks where the lines of nearby edges meet, and says whether two edges cross.
    fn draw_dots(&mut self, [flying, resting]: &[Vec<Edge>; 2]) -> bool {
        let with = self.with;
        for &first in flying {
            for &second in resting.iter().filter(|&&second| are_near(first, second)) {
                let Some((x, y)) = (with.meet)(first, second) else { continue };
                // The original keeps a dot in an `f32`. That also rounds away the tiny error which
                // could put a dot just off the flat box of a level edge.
                let dot = (f64::from(x as f32), f64::from(y as f32));
                let is_hit = (with.is_hit)(dot, first, second);
                let pixel = nearest((x.clamp(-9.0, 9999.0), y.clamp(-9.0, 9999.0)));
                (with.circle)(
                    pixel,
                    1,
                    &mut self.pen(if is_hit { [0, 0, 255] } else { [0, 255, 0] }),
                );
                if is_hit {
                    return true;
                }
            }
        }
        false
    }

    fn text(&mut self, (mut x, y): Point, text: &str) {
        let with = self.with;
        for character in text.chars() {
            (with.glyph)(&rows_of(character), (x, y + 1), &mut self.pen([255; 3]));
            x += if character == ' ' { 6 } else { 7 };
        }
    }

    /// The `plot` that a line, a circle or a glyph is given.
    fn pen(&mut self, [red, green, blue]: [u8; 3]) -> impl FnMut(i32, i32) {
        let color = (self.with.pack)(red, green, blue);
        move |x, y| (self.with.plot)(&mut self.back, SCREEN, SCREEN.0, (x, y), color)
    }
}

/// Whether the boxes around two edges overlap, once each has grown by a pixel all round.
fn are_near(first: Edge, second: Edge) -> bool {
    let [a, b] = [first, second].map(box_around);
    a[0].max(b[0]) - 1 < a[2].min(b[2]) + 1 && a[1].max(b[1]) - 1 < a[3].min(b[3]) + 1
}

impl Scene for Demo {
    fn keys(&self) -> &'static str {
        "arrows: move, Space: outlines, Esc: quit"
    }

    fn advance(&mut self, keys: Keys) {
        let (x, y) = &mut self.ships[0].at;
        *x = (*x + SPEED * keys.arrows.0).clamp(-50, SCREEN.0 - 50);
        *y = (*y + SPEED * keys.arrows.1).clamp(-50, SCREEN.1 - 50);
        self.shows_outlines ^= keys.has_pressed_space;
    }

    fn draw(&mut self) -> Drawing {
        let with = self.with;
        (with.fill)(&mut self.back, SCREEN.0, [0, 0, SCREEN.0, SCREEN.1], (with.pack)(0, 0, 0));
        self.text((0, 0), "Use the arrow keys to move the ship");
        let [flying, resting] = &self.ships;
        (with.blit_clipped)(&mut self.back, SCREEN, &flying.pixels, flying.size, flying.at);
        (with.blit)(&mut self.back, SCREEN.0, &resting.pixels, resting.size, resting.at);
        let edges = [flying.edges(), resting.edges()];
        if self.shows_outlines {
            for &[from, to] in edges.iter().flatten() {
                (with.line)(from, to, &mut self.pen([255, 255, 0]));
            }
        }
        if self.draw_dots(&edges) {
            self.text((0, 20), "Collision!");
        }
        (with.flip)(&mut self.front, &mut self.back);
        let values = self.front.iter().map(|&pixel| (with.widen)(pixel)).collect();
        Drawing { kind: Kind::Color, size: SCREEN, values, point: None }
    }

    /// The ships as they collide, with the place where they meet enlarged.
    fn still(&mut self) -> Drawing {
        self.ships[0].at = (530, 380);
        self.shows_outlines = true;
        let mut frame = self.draw();
        let mut close_up = Drawing::painted((64, 64), |(x, y)| frame.color((578 + x, 398 + y)));
        for (from, to) in
            [((0, 0), (63, 0)), ((0, 63), (63, 63)), ((0, 0), (0, 63)), ((63, 0), (63, 63))]
        {
            (self.with.line)(from, to, &mut close_up.pen(0x606878));
        }
        frame.paste(&close_up.enlarged(7), (40, 110));
        frame.write((40, 92), "Where the ships meet, enlarged", 0x8890A0);
        frame
    }
}
