//! What a function drew, and the art that the cases draw with.

use retroblit::{Color, Format, Picture, Rgb565, Surface};

use super::answers::{Plot, Point, Size, channels};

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

#[derive(Clone)]
pub struct Drawing {
    pub kind: Kind,
    pub size: Size,
    pub values: Vec<u32>,
    /// The point that `meet` gave.
    pub point: Option<(f64, f64)>,
}

/// Every pixel, row by row.
pub fn pixels((width, height): Size) -> impl Iterator<Item = Point> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

pub fn center((x, y): Point) -> (f64, f64) {
    (f64::from(x) + 0.5, f64::from(y) + 0.5)
}

pub fn index_in((width, height): Size, (x, y): Point) -> Option<usize> {
    ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
}

impl Drawing {
    pub fn from_fn(kind: Kind, size: Size, value: impl Fn(Point) -> u32) -> Self {
        Self { kind, size, values: pixels(size).map(value).collect(), point: None }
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
    pub fn plotted(kind: Kind, size: Size, draw: impl FnOnce(Plot)) -> Self {
        let mut drawing = Self::from_fn(kind, size, |_| 0);
        let most = if kind == Kind::Ink { 1 } else { 99 };
        draw(&mut |x, y| {
            let Some(index) = index_in(size, (x, y)) else {
                std::panic::resume_unwind(Box::new(format!(
                    "it plotted ({x}, {y}), far from the shape"
                )))
            };
            drawing.values[index] = most.min(drawing.values[index] + 1);
        });
        drawing
    }

    pub fn get(&self, at: Point) -> Option<u32> {
        index_in(self.size, at).map(|index| self.values[index])
    }

    /// Whether the two differ by no more than rounding.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_close = |(&a, &b): (&u32, &u32)| match self.kind {
            Kind::Color | Kind::Grey => {
                channels(a).iter().zip(channels(b)).all(|(a, b)| (a - b).abs() <= 1.0)
            }
            _ => a == b,
        };
        self.point.is_some() == other.point.is_some()
            && self.values.iter().zip(&other.values).all(is_close)
    }

    pub fn color(&self, at: Point) -> Color {
        let value = self.get(at).unwrap_or(0);
        match self.kind {
            Kind::Bits565 => Rgb565::unpack(value as u16),
            Kind::Color => Color::hex(value),
            Kind::Grey => Color::hex(value * 0x01_0101),
            Kind::Ink | Kind::Count => {
                Color::hex([0x303848, 0xFFD040, 0xF04040][value.min(2) as usize])
            }
        }
    }
}

impl Kind {
    pub fn describe(self, value: u32) -> String {
        match (self, value) {
            (Self::Bits565, _) => format!("0x{value:04X}"),
            (Self::Color, _) => format!("0x{value:06X}"),
            (Self::Grey, _) => value.to_string(),
            (Self::Ink | Self::Count, 0) => "left out".into(),
            (Self::Ink, _) => "plotted".into(),
            (Self::Count, 1) => "plotted once".into(),
            (Self::Count, _) => format!("plotted {value} times"),
        }
    }
}

/// The demo's first ship, on its black ground.
pub fn ship(kind: Kind) -> Drawing {
    let picture = Picture::from_bytes(include_bytes!("../../../assets/circlecol1.bmp"));
    let ship: Surface = Surface::from(&picture.expect("the ship is a sound BMP"));
    let packed = |&pixel: &u32| match kind {
        Kind::Bits565 => Rgb565::pack(Color::hex(pixel)).into(),
        _ => pixel,
    };
    let size = (ship.size().width, ship.size().height);
    Drawing { kind, size, values: ship.pixels().iter().map(packed).collect(), point: None }
}

/// A small picture in which every pixel has a colour of its own, and none is black.
pub fn patchwork(kind: Kind, size: Size) -> Drawing {
    let bits = if kind == Kind::Bits565 { 0xFFFF } else { 0xFF_FFFF };
    let scrambled = |n: i32| (n as u32 + 1).wrapping_mul(0x9E_D743) & bits;
    Drawing::from_fn(kind, size, |(x, y)| scrambled(y * size.0 + x))
}
