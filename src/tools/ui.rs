//! The few pieces that the tools' screens share: colours, panels, wrapped text and markers.

use crate::{Color, Font, Input, Key, Paint, Point, Rect, Size, Surface, Vec2};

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
    pub surface: &'a mut Surface,
    /// The space that is left.
    pub area: Rect,
}

impl<'a> Column<'a> {
    /// Draws a framed panel with a heading, and gives the space inside it.
    pub fn panel(surface: &'a mut Surface, frame: Rect, heading: &str) -> Self {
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
pub fn label(surface: &mut Surface, center: Point, text: &str, color: Color) {
    let rect = label_rect(center, text);
    surface.fill(Rect { left: rect.left.saturating_sub(1), ..rect }, Color::BLACK);
    surface.text(rect.top_left(), text, Font::Small, color);
}

pub fn thick_line(surface: &mut Surface, from: Point, to: Point, color: Color) {
    for offset in [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].map(Point::from) {
        surface.line(from + offset, to + offset, color);
    }
}

pub fn arrowhead(surface: &mut Surface, at: Point, direction: Vec2, color: Color) {
    let ahead = direction.unit() * 7.0;
    let wing = Vec2::new(ahead.y, -ahead.x) * 0.8;
    let corners = [ahead, wing - ahead * 0.7, -wing - ahead * 0.7];
    surface.fill_polygon(&corners.map(|corner| at + corner.round()), color);
}

/// A white circle with a dark casing, so that it shows on any colour.
pub fn ring(surface: &mut Surface, center: Point, radius: i32) {
    surface.circle(center, radius + 1, Color::BLACK);
    surface.circle(center, radius, Color::WHITE);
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
    pub fn draw(self, surface: &mut Surface, at: Point) {
        let mut bordered = |corners: &[(i32, i32)], fill: Color, border: Color| {
            let corners: Vec<Point> = corners.iter().map(|&corner| at + corner.into()).collect();
            surface.fill_polygon(&corners, fill);
            surface.polyline(&[&corners[..], &corners[..1]].concat(), border);
        };
        match self {
            Self::Ring => {
                surface.circle(at, 4, GOOD);
                surface.circle(at, 5, GOOD);
            }
            Self::Diamond => bordered(&[(0, -6), (6, 0), (0, 6), (-6, 0)], CONTACT, Color::WHITE),
            Self::Triangle => bordered(&[(0, -7), (6, 4), (-6, 4)], WARNING, Color::BLACK),
            Self::Cross => {
                for arm in [Point::new(4, 4), Point::new(4, -4)] {
                    thick_line(surface, at - arm, at + arm, BAD);
                }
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

    /// Fills the clip with the world's pixels. Each is asked for only once, row by row.
    pub fn paint(self, surface: &mut Surface, mut color_of: impl FnMut(Point) -> Color) {
        let [columns, rows] = self.strips(surface.clip());
        let xs = Vec::from_iter(columns.iter().map(|column| self.pixel_under(column.top_left()).x));
        for row in rows {
            let y = self.pixel_under(row.top_left()).y;
            for (column, &x) in columns.iter().zip(&xs) {
                surface.fill(column.intersection(row), color_of(Point::new(x, y)));
            }
        }
    }

    /// Draws a line along the left and the top of each of the world's pixels.
    pub fn draw_grid(self, surface: &mut Surface, paint: impl Paint + Copy) {
        let [columns, rows] = self.strips(surface.clip());
        for column in columns {
            surface.fill(Rect { right: column.left + 1, ..column }, paint);
        }
        for row in rows {
            surface.fill(Rect { bottom: row.top + 1, ..row }, paint);
        }
    }

    /// The strips of an area of the screen that each show one column of the world, and one row.
    fn strips(self, area: Rect) -> [Vec<Rect>; 2] {
        let under = |place: i32| self.pixel_under(Point::new(place, place));
        let columns = Vec::from_iter(area.left..area.right);
        let columns = columns.chunk_by(|&a, &b| under(a).x == under(b).x);
        let rows = Vec::from_iter(area.top..area.bottom);
        let rows = rows.chunk_by(|&a, &b| under(a).y == under(b).y);
        [
            columns
                .map(|run| Rect { left: run[0], right: run[run.len() - 1] + 1, ..area })
                .collect(),
            rows.map(|run| Rect { top: run[0], bottom: run[run.len() - 1] + 1, ..area }).collect(),
        ]
    }
}

/// Draws with the clip narrowed to `area`.
pub fn within(surface: &mut Surface, area: Rect, draw: impl FnOnce(&mut Surface)) {
    let clip = surface.clip();
    surface.set_clip(area.intersection(clip));
    draw(surface);
    surface.set_clip(clip);
}
