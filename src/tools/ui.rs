//! The few pieces that the tools' screens share: colours, panels, wrapped text and markers.

use crate::{Color, Font, Input, Key, Point, Rect, Size, Surface, Vec2, Xrgb8888};

pub const PANEL: Color = Color::hex(0x10141C);
pub const BORDER: Color = Color::hex(0x485468);
pub const TEXT: Color = Color::hex(0xE0E4E8);
pub const FAINT: Color = Color::hex(0x98A4B0);
pub const GOOD: Color = Color::hex(0x48E058);
pub const WARNING: Color = Color::hex(0xFFD840);
pub const BAD: Color = Color::hex(0xFF5050);
pub const CONTACT: Color = Color::hex(0x3878FF);
/// The first shape and the second.
pub const SHAPES: [Color; 2] = [Color::hex(0x40E0F0), Color::hex(0xFFA030)];

pub const PADDING: i32 = 8;
const FONT: Font = Font::Regular;

/// Enter stands in for a click, since a tap on a trackpad can be too short to see.
pub fn is_click(input: &Input) -> bool {
    input.pressed(Key::MouseLeft) || input.pressed(Key::Enter)
}

/// The wheel's notches, with the keys that stand in for it.
pub fn zoom_notches(input: &Input) -> i32 {
    let zooms_in = input.typed(Key::PageUp) || input.text().contains(['+', '=']);
    let zooms_out = input.typed(Key::PageDown) || input.text().contains('-');
    input.wheel().saturating_add(i32::from(zooms_in) - i32::from(zooms_out))
}

/// The lines of a text that is wrapped at spaces, to fit in `width` pixels.
pub fn wrapped(text: &str, width: i32) -> Vec<std::borrow::Cow<'_, str>> {
    textwrap::wrap(text, (width / FONT.measure("x").width) as usize)
}

/// Writes lines one below the other.
pub struct Column<'a> {
    pub surface: &'a mut Surface<Xrgb8888>,
    /// The space that is left.
    pub area: Rect,
}

impl<'a> Column<'a> {
    /// Draws a framed panel with a heading, and gives the space inside it.
    pub fn panel(surface: &'a mut Surface<Xrgb8888>, frame: Rect, heading: &str) -> Self {
        surface.fill(frame, PANEL);
        surface.rectangle(frame, BORDER);
        let mut column =
            Self { surface, area: Rect { top: frame.top + 4, ..frame.grown(-PADDING) } };
        column.heading(heading);
        column
    }

    pub fn heading(&mut self, text: &str) {
        self.surface.text(self.area.top_left(), text, Font::System, Color::WHITE);
        self.skip(Font::System.line_height() + 3);
    }

    pub fn skip(&mut self, pixels: i32) {
        self.area.top += pixels;
    }

    /// Wraps at spaces.
    pub fn text(&mut self, text: &str, color: Color) {
        for line in wrapped(text, self.area.width()) {
            self.surface.text(self.area.top_left(), &line, FONT, color);
            self.skip(FONT.line_height());
        }
    }

    /// A line of a two-column table, whose second column starts `indent` pixels in.
    pub fn entry(&mut self, name: &str, indent: i32, text: &str, color: Color) {
        self.surface.text(self.area.top_left(), name, FONT, color);
        self.area.left += indent;
        self.text(text, TEXT);
        self.area.left -= indent;
    }

    /// A line of a legend.
    pub fn swatch(&mut self, color: Color, text: &str) {
        self.surface
            .fill(Rect::at(self.area.top_left() + Point::new(0, 2), Size::new(9, 9)), color);
        self.entry("", 14, text, TEXT);
    }
}

/// A square around a pixel, reaching `reach` pixels each way.
pub fn square(center: Point, reach: i32) -> Rect {
    Rect::at(center, Size::new(1, 1)).grown(reach)
}

/// The place of a small label centred on a point.
pub fn label_rect(center: Point, text: &str) -> Rect {
    let size = Font::Small.measure(text);
    Rect::at(center - Point::new(size.width / 2, size.height / 2), size)
}

/// Small text on a dark ground, legible over a sprite.
pub fn label(surface: &mut Surface<Xrgb8888>, center: Point, text: &str, color: Color) {
    let rect = label_rect(center, text);
    surface.fill(Rect { left: rect.left.saturating_sub(1), ..rect }, Color::BLACK);
    surface.text(rect.top_left(), text, Font::Small, color);
}

pub fn thick_line(surface: &mut Surface<Xrgb8888>, from: Point, to: Point, color: Color) {
    for offset in [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].map(Point::from) {
        surface.line(from + offset, to + offset, color);
    }
}

pub fn arrowhead(surface: &mut Surface<Xrgb8888>, at: Point, direction: Vec2, color: Color) {
    let ahead = direction.unit() * 7.0;
    let wing = Vec2::new(ahead.y, -ahead.x) * 0.8;
    let corners = [ahead, wing - ahead * 0.7, -wing - ahead * 0.7];
    surface.fill_polygon(&corners.map(|corner| at + corner.round()), color);
}

/// An enlarged dot. The kinds differ in shape, so that they can be told apart without colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Marker {
    /// Two lines meet: a green ring.
    Ring,
    /// The classic hit: a blue diamond.
    Diamond,
    /// The edges do meet, and classic says no: a yellow triangle.
    Triangle,
    /// VB would have stopped: a red cross.
    Cross,
    /// An exact contact: a blue square.
    Square,
}

impl Marker {
    pub fn color(self) -> Color {
        match self {
            Self::Ring => GOOD,
            Self::Diamond | Self::Square => CONTACT,
            Self::Triangle => WARNING,
            Self::Cross => BAD,
        }
    }

    pub fn draw(self, surface: &mut Surface<Xrgb8888>, at: Point) {
        let around = |corners: [(i32, i32); 4]| corners.map(|corner| at + corner.into());
        match self {
            Self::Ring => {
                surface.circle(at, 4, GOOD);
                surface.circle(at, 5, GOOD);
            }
            Self::Diamond => {
                let corners = around([(0, -6), (6, 0), (0, 6), (-6, 0)]);
                surface.fill_polygon(&corners, CONTACT);
                surface.polyline(&[&corners[..], &corners[..1]].concat(), Color::WHITE);
            }
            Self::Triangle => {
                let corners = [(0, -7), (6, 4), (-6, 4)].map(|corner| at + corner.into());
                surface.fill_polygon(&corners, WARNING);
                surface.polyline(&[&corners[..], &corners[..1]].concat(), Color::BLACK);
            }
            Self::Cross => {
                let [a, b, c, d] = around([(-4, -4), (4, 4), (4, -4), (-4, 4)]);
                thick_line(surface, a, b, BAD);
                thick_line(surface, c, d, BAD);
            }
            Self::Square => {
                surface.fill(square(at, 3), CONTACT);
                surface.rectangle(square(at, 4), Color::WHITE);
            }
        }
    }
}

/// A magnified view: the world's point `origin` is at the screen's, and a pixel is `zoom` wide.
#[derive(Clone, Copy)]
pub struct View {
    pub origin: Vec2,
    pub zoom: f64,
}

impl View {
    /// The view that shows `world` at `screen`.
    pub fn placing(world: Vec2, screen: Point, zoom: f64) -> Self {
        Self { origin: world - Vec2::from(screen) * zoom.recip(), zoom }
    }

    pub fn to_screen(self, world: impl Into<Vec2>) -> Point {
        ((world.into() - self.origin) * self.zoom).round()
    }

    pub fn rect(self, world: Rect) -> Rect {
        let start = self.to_screen(world.top_left());
        let end = self.to_screen(Point::new(world.right, world.bottom));
        Rect::new(start.x, start.y, end.x, end.y)
    }

    pub fn to_world(self, screen: Point) -> Vec2 {
        self.origin + Vec2::from(screen) * self.zoom.recip()
    }

    /// The world's pixel under the middle of a screen pixel.
    pub fn pixel_under(self, screen: Point) -> Point {
        (self.to_world(screen) + Vec2::new(0.5, 0.5) * self.zoom.recip()).floor()
    }

    /// Fills the clip with the world's pixels, and from a zoom of 5 a grid between them.
    pub fn paint(self, surface: &mut Surface<Xrgb8888>, mut color_of: impl FnMut(Point) -> Color) {
        let Rect { left, top, right, bottom } = surface.clip();
        // Each run of screen columns or rows that shows one world column or row.
        let runs =
            |screen: std::ops::Range<i32>, world: &dyn Fn(i32) -> i32| -> Vec<(i32, i32, i32)> {
                let screen: Vec<i32> = screen.collect();
                screen
                    .chunk_by(|&a, &b| world(a) == world(b))
                    .map(|run| (world(run[0]), run[0], run[0] + run.len() as i32))
                    .collect()
            };
        let columns = runs(left..right, &|x| self.pixel_under(Point::new(x, 0)).x);
        for (y, top, bottom) in runs(top..bottom, &|y| self.pixel_under(Point::new(0, y)).y) {
            for &(x, left, right) in &columns {
                let cell = Rect::new(left, top, right, bottom);
                let color = color_of(Point::new(x, y));
                if self.zoom >= 5.0 {
                    surface.fill(cell, color.mix(Color::hex(0x707880), 72));
                    surface.fill(Rect { left: left + 1, top: top + 1, ..cell }, color);
                } else {
                    surface.fill(cell, color);
                }
            }
        }
    }
}

/// Draws with the clip narrowed to `area`.
pub fn within(
    surface: &mut Surface<Xrgb8888>,
    area: Rect,
    draw: impl FnOnce(&mut Surface<Xrgb8888>),
) {
    let clip = surface.clip();
    surface.set_clip(area.intersection(clip));
    draw(surface);
    surface.set_clip(clip);
}
