//! The tutorial's demo, with every pixel drawn by the functions of part 1.

#[allow(dead_code, reason = "only its font is used")]
#[path = "../tutorial/direct_draw.rs"]
mod direct_draw;

use retroblit::{Key, Outline, Picture, Result, Surface, Window};

use crate::checker::answers::{Point, Size};
use crate::checker::renderer::{ANSWERS, Renderer};

pub const SCREEN: Size = (800, 600);
const SPEED: i32 = 3;
const RESTING_PLACE: Point = (600, 400);

struct Ship {
    pixels: Vec<u16>,
    size: Size,
    edges: Vec<[Point; 2]>,
}

pub struct Demo {
    with: Renderer,
    ships: [Ship; 2],
    pub front: Vec<u16>,
    back: Vec<u16>,
}

/// `chosen` gives the renderer to take a step's function from.
pub fn fly(chosen: impl Fn(&'static str) -> Renderer) -> Result<()> {
    let with = Renderer {
        plot: chosen("pitch").plot,
        pack: chosen("pack").pack,
        widen: chosen("widen").widen,
        fill: chosen("fill").fill,
        blit: chosen("key").blit,
        blit_clipped: chosen("clip").blit_clipped,
        line: chosen("line").line,
        circle: chosen("circle").circle,
        glyph: chosen("text").glyph,
        flip: chosen("flip").flip,
        meet: chosen("meet").meet,
        ..ANSWERS
    };
    let mut demo = Demo::new(with)?;
    let mut shown: Surface = Surface::new(retroblit::Size::new(SCREEN.0, SCREEN.1))?;
    let title = "your renderer - arrows: move, Space: outlines, Esc: quit";
    let mut window = Window::open(title, shown.size(), 1)?;
    let (mut x, mut y) = (50, 50);
    let mut shows_outlines = false;
    while let Some(input) = window.next_frame().filter(|input| !input.pressed(Key::Escape)) {
        let step = |key| if input.held(key) { SPEED } else { 0 };
        x = (x + step(Key::Right) - step(Key::Left)).clamp(-50, SCREEN.0 - 50);
        y = (y + step(Key::Down) - step(Key::Up)).clamp(-50, SCREEN.1 - 50);
        shows_outlines ^= input.pressed(Key::Space);
        if window.is_behind() {
            continue;
        }
        demo.frame((x, y), shows_outlines);
        for (wide, &pixel) in shown.pixels_mut().iter_mut().zip(&demo.front) {
            *wide = (with.widen)(pixel);
        }
        window.present(&shown)?;
    }
    Ok(())
}

impl Ship {
    fn new(with: &Renderer, picture: &[u8], outline: &[u8]) -> Result<Self> {
        let picture = Picture::from_bytes(picture)?;
        let pixels = picture.pixels().map(|(color, _)| (with.pack)(color.r, color.g, color.b));
        let outline = Outline::from_bytes(outline)?;
        // A vertical edge has no slope, so the tutorial leans it over by a pixel.
        let lean = |[from, to]: [retroblit::Point; 2]| {
            [(from.x + i32::from(from.x == to.x), from.y), (to.x, to.y)]
        };
        let size = (picture.size().width, picture.size().height);
        Ok(Self { pixels: pixels.collect(), size, edges: outline.edges().map(lean).collect() })
    }

    fn edges_at(&self, at: Point) -> Vec<[Point; 2]> {
        self.edges.iter().map(|edge| edge.map(|(x, y)| (at.0 + x, at.1 + y))).collect()
    }
}

impl Demo {
    pub fn new(with: Renderer) -> Result<Self> {
        let ships = [
            Ship::new(
                &with,
                include_bytes!("../../assets/circlecol1.bmp"),
                include_bytes!("../../assets/irregularcol1.txt"),
            )?,
            Ship::new(
                &with,
                include_bytes!("../../assets/circlecol2.bmp"),
                include_bytes!("../../assets/irregularcol2.txt"),
            )?,
        ];
        let black = vec![0; (SCREEN.0 * SCREEN.1) as usize];
        Ok(Self { with, ships, front: black.clone(), back: black })
    }

    pub fn frame(&mut self, at: Point, shows_outlines: bool) {
        let with = self.with;
        (with.fill)(&mut self.back, SCREEN.0, [0, 0, SCREEN.0, SCREEN.1], (with.pack)(0, 0, 0));
        self.text((0, 0), "Use the arrow keys to move the ship");
        let [flying, resting] = &self.ships;
        (with.blit_clipped)(&mut self.back, SCREEN, &flying.pixels, flying.size, at);
        (with.blit)(&mut self.back, SCREEN.0, &resting.pixels, resting.size, RESTING_PLACE);
        let edges = [flying.edges_at(at), resting.edges_at(RESTING_PLACE)];
        if shows_outlines {
            for &[from, to] in edges.iter().flatten() {
                (with.line)(from, to, &mut self.pen([255, 255, 0]));
            }
        }
        if self.draw_dots(&edges) {
            self.text((0, 20), "Collision!");
        }
        (with.flip)(&mut self.front, &mut self.back);
    }

    /// Marks where the lines of nearby edges meet, and says whether two edges cross.
    fn draw_dots(&mut self, [flying, resting]: &[Vec<[Point; 2]>; 2]) -> bool {
        let with = self.with;
        let bounds = |[from, to]: [Point; 2]| {
            retroblit::Rect::new(
                from.0.min(to.0),
                from.1.min(to.1),
                from.0.max(to.0),
                from.1.max(to.1),
            )
        };
        for (&first, &second) in
            flying.iter().flat_map(|first| resting.iter().map(move |second| (first, second)))
        {
            let boxes = [first, second].map(bounds);
            if boxes[0].grown(1).intersection(boxes[1].grown(1)).is_empty() {
                continue;
            }
            let Some((x, y)) = (with.meet)(first, second) else { continue };
            let is_within = |value: f64, low: i32, high: i32| {
                (f64::from(low) - 1e-6..=f64::from(high) + 1e-6).contains(&value)
            };
            let is_hit = boxes
                .iter()
                .all(|it| is_within(x, it.left, it.right) && is_within(y, it.top, it.bottom));
            let dot = (i32::from(x.round() as i16), i32::from(y.round() as i16));
            (with.circle)(dot, 1, &mut self.pen(if is_hit { [0, 0, 255] } else { [0, 255, 0] }));
            if is_hit {
                return true;
            }
        }
        false
    }

    fn text(&mut self, (mut x, y): Point, text: &str) {
        let with = self.with;
        for character in text.chars() {
            (with.glyph)(&direct_draw::glyph(character), (x, y + 1), &mut self.pen([255; 3]));
            x += if character == ' ' { 6 } else { 7 };
        }
    }

    /// The `plot` that a line, a circle or a glyph is given.
    fn pen(&mut self, [red, green, blue]: [u8; 3]) -> impl FnMut(i32, i32) {
        let color = (self.with.pack)(red, green, blue);
        move |x, y| (self.with.plot)(&mut self.back, SCREEN, SCREEN.0, (x, y), color)
    }
}
