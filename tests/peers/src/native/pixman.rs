//! pixman, the pixel library under cairo and the X server.

use std::ptr::{null, null_mut};

use anyhow::Result;
use retroblit::{Blend, Color, Point, Rect, Size, Transform, Vec2};

use super::{Art, Draw, Effect, Handle, Image, Layout, Peer, open, symbol};

pub struct Pixman {
    create: unsafe extern "C" fn(u32, i32, i32, *mut u32, i32) -> Handle,
    composite:
        unsafe extern "C" fn(i32, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32),
    fill: unsafe extern "C" fn(*mut u32, i32, i32, i32, i32, i32, i32, u32) -> i32,
    solid: unsafe extern "C" fn(*const [u16; 4]) -> Handle,
    set_transform: unsafe extern "C" fn(Handle, *const [[i32; 3]; 3]) -> i32,
    set_filter: unsafe extern "C" fn(Handle, i32, *const i32, i32) -> i32,
}

impl Pixman {
    const SOURCE: i32 = 1;
    const OVER: i32 = 3;
    const ADD: i32 = 12;
    const MULTIPLY: i32 = 0x30;
    const NEAREST: i32 = 3;

    pub fn load() -> Result<Self> {
        let library = open("libpixman-1.so.0")?;
        Ok(Self {
            create: symbol(library, "pixman_image_create_bits")?,
            composite: symbol(library, "pixman_image_composite32")?,
            fill: symbol(library, "pixman_fill")?,
            solid: symbol(library, "pixman_image_create_solid_fill")?,
            set_transform: symbol(library, "pixman_image_set_transform")?,
            set_filter: symbol(library, "pixman_image_set_filter")?,
        })
    }

    fn composite(&self, operator: i32, [from, mask]: [Handle; 2], to: &Image, area: Rect) {
        let Point { x, y } = area.top_left();
        let Size { width, height } = area.size();
        unsafe {
            (self.composite)(operator, from, mask, to.handle, 0, 0, 0, 0, x, y, width, height)
        }
    }

    fn solid(&self, color: Color, alpha: u8) -> Handle {
        let [_, r, g, b] = premultiplied((color, alpha)).to_be_bytes();
        unsafe { (self.solid)(&[r, g, b, alpha].map(|channel| u16::from(channel) * 257)) }
    }

    /// Turns an image about its middle, and gives the size of the result.
    fn turn(&self, image: &Image, degrees: f64) -> Size {
        let middle = |size: Size| Vec2::new(size.width.into(), size.height.into()) / 2.0;
        let size = Transform::new(image.size).rotate(degrees).size();
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.set_transform(image, |at| {
            let Vec2 { x, y } = at - middle(size);
            middle(image.size) + Vec2::new(x * cos + y * sin, y * cos - x * sin)
        });
        size
    }

    /// `back` maps a point of the result to the image.
    fn set_transform(&self, image: &Image, back: impl Fn(Vec2) -> Vec2) {
        let origin = back(Vec2::ZERO);
        let right = back(Vec2::new(1.0, 0.0)) - origin;
        let down = back(Vec2::new(0.0, 1.0)) - origin;
        let matrix = [[right.x, down.x, origin.x], [right.y, down.y, origin.y], [0.0, 0.0, 1.0]];
        let fixed = matrix.map(|row| row.map(|value| (value * 65_536.0).round() as i32));
        unsafe {
            (self.set_transform)(image.handle, &fixed);
            (self.set_filter)(image.handle, Self::NEAREST, null(), 0);
        }
    }
}

fn premultiplied((color, alpha): (Color, u8)) -> u32 {
    let Color { r, g, b } = Color::BLACK.mix(color, alpha);
    u32::from_be_bytes([alpha, r, g, b])
}

impl Peer for Pixman {
    fn name(&self) -> String {
        "pixman".into()
    }

    fn wrap(&self, pixels: *mut u32, size: Size, pitch: i32, layout: Layout) -> Handle {
        let format = [0x1002_0565, 0x2002_0888, 0x2002_8888][layout as usize];
        unsafe { (self.create)(format, size.width, size.height, pixels, pitch) }
    }

    fn sprite(&self, _: &[u32], colors: &[u32], size: Size, _: Layout) -> Image {
        let with_alpha: Vec<u32> =
            colors.iter().map(|&color| if color == 0 { 0 } else { 0xFF00_0000 | color }).collect();
        self.image(&with_alpha, size, Layout::Argb8888)
    }

    fn blit(&self, sprite: &Image, target: &Image, at: Point) {
        self.composite(Self::OVER, [sprite.handle, null_mut()], target, Rect::at(at, sprite.size));
    }

    fn prepare(&self, effect: Effect, Art { picture, keyed }: Art) -> Option<Draw<'_>> {
        let mut operator = Self::OVER;
        let mut source = keyed.handle;
        let mut mask = null_mut();
        let mut size = picture.size();
        let with_alpha = || {
            let pixels: Vec<u32> = picture.pixels().map(premultiplied).collect();
            self.image(&pixels, picture.size(), Layout::Argb8888)
        };
        match effect {
            Effect::Opacity(opacity) => mask = self.solid(Color::WHITE, opacity),
            Effect::Fill(color, opacity) => source = self.solid(color, opacity),
            Effect::Alpha(blend) => {
                source = with_alpha().handle;
                operator = if blend == Blend::Over { Self::OVER } else { Self::ADD };
            }
            Effect::Stretch(to) => {
                self.set_transform(&keyed, |at| at * f64::from(size.width) / f64::from(to.width));
                size = to;
            }
            Effect::Tinted(_) => return None,
            Effect::Rotate(degrees) => size = self.turn(&keyed, degrees),
            Effect::TurnedAndFaded(degrees, opacity) => {
                let image = with_alpha();
                source = image.handle;
                size = self.turn(&image, degrees);
                mask = self.solid(Color::WHITE, opacity);
            }
            Effect::ScaledAndAdded(scale) => {
                let image = with_alpha();
                source = image.handle;
                self.set_transform(&image, |at| at / f64::from(scale));
                size = size * scale;
                operator = Self::ADD;
            }
        }
        Some(Box::new(move |target, at| {
            self.composite(operator, [source, mask], target, Rect::at(at, size));
        }))
    }

    fn overlay(&self, image: Image, blend: Blend, opacity: u8) -> Draw<'_> {
        let (operator, mask) = match blend {
            Blend::Multiply => (Self::MULTIPLY, null_mut()),
            _ => (Self::OVER, self.solid(Color::WHITE, opacity)),
        };
        Box::new(move |target, at| {
            self.composite(operator, [image.handle, mask], target, Rect::at(at, image.size));
        })
    }

    fn clear(&self, target: &Image) {
        let Size { width, height } = target.size;
        let bits = if target.layout == Layout::Rgb565 { 16 } else { 32 };
        unsafe { (self.fill)(target.pixels, width * bits / 32, bits, 0, 0, width, height, 0) };
    }

    fn convert(&self, from: &Image, to: &Image) {
        self.composite(Self::SOURCE, [from.handle, null_mut()], to, from.size.into());
    }
}
