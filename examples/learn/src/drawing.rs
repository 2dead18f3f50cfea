//! What a function drew, and the art that the cases draw with.

use crate::checker::answers::{self, Plot, Point, Size};

/// A position that may lie within a pixel.
pub type Place = (f64, f64);

pub const CELL: u32 = 0x303848;
pub const GOLD: u32 = 0xFFD040;

/// What the numbers of a drawing mean.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Bits565,
    Color,
    Grey,
    /// 1 where `plot` was called.
    Ink,
    /// How many times `plot` was called.
    Count,
}

#[derive(Clone, PartialEq)]
pub struct Drawing {
    pub kind: Kind,
    pub size: Size,
    pub values: Vec<u32>,
    /// The point that `meet` gave.
    pub point: Option<Place>,
}

/// Every pixel, row by row.
pub fn pixels((width, height): Size) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

pub fn corner((x, y): Point) -> Place {
    (x.into(), y.into())
}

pub fn center((x, y): Point) -> Place {
    (f64::from(x) + 0.5, f64::from(y) + 0.5)
}

pub fn nearest((x, y): Place) -> Point {
    (x.round() as i32, y.round() as i32)
}

pub fn index_in((width, height): Size, (x, y): Point) -> Option<usize> {
    ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
}

/// The box around an edge, as its left, top, right and bottom.
pub fn box_around([from, to]: [Point; 2]) -> [i32; 4] {
    [from.0.min(to.0), from.1.min(to.1), from.0.max(to.0), from.1.max(to.1)]
}

/// The edges of a polygon, of which the last leads back to the first corner.
pub fn edges_of<T: Copy>(corners: &[T]) -> Vec<[T; 2]> {
    (0..corners.len()).map(|n| [corners[n], corners[(n + 1) % corners.len()]]).collect()
}

impl Drawing {
    pub fn from_fn(kind: Kind, size: Size, value: impl FnMut(Point) -> u32) -> Self {
        Self { kind, size, values: pixels(size).map(value).collect(), point: None }
    }

    pub fn filled(kind: Kind, size: Size, value: u32) -> Self {
        Self { kind, size, values: vec![value; (size.0 * size.1) as usize], point: None }
    }

    /// What `draw` makes of this drawing's pixels, as a slice of `u8`, `u16` or `u32`.
    pub fn changed<T: Into<u32> + TryFrom<u32>>(&self, draw: impl FnOnce(&mut [T])) -> Self {
        let mut pixels = self.narrowed();
        draw(&mut pixels);
        Self { values: pixels.into_iter().map(T::into).collect(), ..*self }
    }

    pub fn narrowed<T: TryFrom<u32>>(&self) -> Vec<T> {
        self.values.iter().filter_map(|&value| T::try_from(value).ok()).collect()
    }

    /// What `draw` plots. Every case leaves a margin, so a pixel outside the drawing is a fault.
    /// The drawing's top left pixel is the one that `draw` calls `origin`.
    pub fn plotted(kind: Kind, origin: Point, size: Size, draw: &dyn Fn(Plot)) -> Self {
        let mut drawing = Self::filled(kind, size, 0);
        let most = if kind == Kind::Ink { 1 } else { 99 };
        draw(&mut |x, y| {
            let at = (x.saturating_sub(origin.0), y.saturating_sub(origin.1));
            let Some(index) = index_in(size, at) else {
                let message = format!("it plotted ({x}, {y}), far from the shape");
                std::panic::resume_unwind(Box::new(message))
            };
            drawing.values[index] = most.min(drawing.values[index] + 1);
        });
        drawing
    }

    pub fn get(&self, at: Point) -> Option<u32> {
        index_in(self.size, at).map(|index| self.values[index])
    }

    /// A pixel that is outside is left out.
    pub fn set(&mut self, at: Point, value: u32) {
        if let Some(index) = index_in(self.size, at) {
            self.values[index] = value;
        }
    }

    /// The `0x00RRGGBB` colour that shows a pixel.
    pub fn color(&self, at: Point) -> u32 {
        let value = self.get(at).unwrap_or(0);
        match self.kind {
            Kind::Bits565 => answers::widen(value as u16),
            Kind::Color => value & 0xFF_FFFF,
            Kind::Grey => value * 0x01_0101,
            Kind::Ink | Kind::Count => [CELL, GOLD, 0xF04040][value.min(2) as usize],
        }
    }

    /// The same colours at 16 bits.
    pub fn packed_by(&self, pack: fn(u8, u8, u8) -> u16) -> Self {
        Self::from_fn(Kind::Bits565, self.size, |at| {
            let [_, red, green, blue] = self.color(at).to_be_bytes();
            pack(red, green, blue).into()
        })
    }
}

/// The demo's two ships, each on its black ground.
pub fn ships() -> [Drawing; 2] {
    let files: [&[u8]; 2] = [
        include_bytes!("../../../assets/circlecol1.bmp"),
        include_bytes!("../../../assets/circlecol2.bmp"),
    ];
    files.map(|mut file| {
        let image = bmp::from_reader(&mut file).expect("each ship is a sound BMP");
        let size = (image.get_width() as i32, image.get_height() as i32);
        Drawing::from_fn(Kind::Color, size, |(x, y)| {
            let pixel = image.get_pixel(x as u32, y as u32);
            u32::from_be_bytes([0, pixel.r, pixel.g, pixel.b])
        })
    })
}

/// The demo's first ship.
pub fn ship(kind: Kind) -> Drawing {
    let [ship, _] = ships();
    if kind == Kind::Bits565 { ship.packed_by(answers::pack) } else { ship }
}

/// A small picture in which every pixel has a colour of its own, and none is black.
pub fn patchwork(kind: Kind, size: Size) -> Drawing {
    let bits = if kind == Kind::Bits565 { 0xFFFF } else { 0xFF_FFFF };
    let scrambled = |n: i32| (n as u32 + 1).wrapping_mul(0x9E_D743) & bits;
    Drawing::from_fn(kind, size, |(x, y)| scrambled(y * size.0 + x))
}
