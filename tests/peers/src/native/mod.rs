//! SDL2, SDL3, pixman and Allegro 4. They are loaded at run time, since the two SDLs export the same
//! names.
//!
//! Safety, throughout: each signature is the one in that library's header; libraries are never
//! unloaded; and surfaces and their pixels are never freed, so every pointer stays valid.

mod allegro;
mod pixman;
mod sdl;

use std::ffi::c_void;

use anyhow::Result;
use libloading::Library;
use retroblit::{Blend, Color, Indexed8, Palette, Picture, Point, Rect, Size, Surface};

use allegro::Allegro;
use pixman::Pixman;
use sdl::Sdl;

type Handle = *mut c_void;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Rgb565,
    Xrgb8888,

    Argb8888,
}

/// A peer's surface, over pixels that live as long as the program.
#[derive(Clone, Copy)]
pub struct Image {
    handle: Handle,
    pixels: *mut u32,
    size: Size,
    layout: Layout,
}

impl Image {
    /// Each pixel's value, without the unused byte.
    pub fn pixels(&self) -> Vec<u32> {
        let pixel = |index| match self.layout {
            Layout::Rgb565 => u32::from(unsafe { *self.pixels.cast::<u16>().add(index) }),
            _ => (unsafe { *self.pixels.add(index) }) & 0xFF_FFFF,
        };
        (0..(self.size.width * self.size.height) as usize).map(pixel).collect()
    }
}

#[derive(Clone, Copy)]
pub enum Effect {
    /// The keyed sprite at this opacity.
    Opacity(u8),
    /// The picture by its own alpha.
    Alpha(Blend),
    /// The picture by its own alpha, multiplied by this colour.
    Tinted(Color),
    /// The keyed sprite at this size.
    Stretch(Size),
    /// The keyed sprite turned by this many degrees.
    Rotate(f64),
    /// The picture by its own alpha, turned by this many degrees and at this opacity.
    TurnedAndFaded(f64, u8),
    /// The picture by its own alpha, at this many times its size, and added.
    ScaledAndAdded(i32),
    /// A rectangle of the picture's size, in this colour and opacity.
    Fill(Color, u8),
}

/// A picture, and the peer's own keyed sprite of it.
pub struct Art<'a> {
    pub picture: &'a Picture,
    pub keyed: Image,
}

/// Draws on an image at a point.
pub type Draw<'a> = Box<dyn Fn(&Image, Point) + 'a>;

/// A library at one of its settings.
pub trait Peer {
    fn name(&self) -> String;
    fn wrap(&self, pixels: *mut u32, size: Size, pitch: i32, layout: Layout) -> Handle;
    /// A sprite whose zero pixels are transparent. `colors` are the same pixels as `0xRRGGBB`.
    fn sprite(&self, pixels: &[u32], colors: &[u32], size: Size, layout: Layout) -> Image;
    fn blit(&self, sprite: &Image, target: &Image, at: Point);
    /// `None` if the library has no call for it.
    fn prepare(&self, effect: Effect, art: Art) -> Option<Draw<'_>>;
    /// Multiplies by an opaque image, or lays it over at an opacity.
    fn overlay(&self, image: Image, blend: Blend, opacity: u8) -> Draw<'_>;
    /// Draws one part of a sprite. Only SDL is timed at this.
    fn blit_part(&self, _sprite: &Image, _part: Rect, _target: &Image, _at: Point) {}
    fn clear(&self, target: &Image);
    fn convert(&self, from: &Image, to: &Image);

    /// The width must be even.
    fn image(&self, pixels: &[u32], size: Size, layout: Layout) -> Image {
        let (words, pitch) = match layout {
            Layout::Rgb565 => {
                (pixels.chunks(2).map(|pair| pair[0] | pair[1] << 16).collect(), 2 * size.width)
            }
            _ => (pixels.to_vec(), 4 * size.width),
        };
        let pixels = Vec::leak(words).as_mut_ptr();
        let handle = self.wrap(pixels, size, pitch, layout);
        assert!(!handle.is_null(), "{} made no surface", self.name());
        Image { handle, pixels, size, layout }
    }
}

/// A library's copy of one 8-bit picture, ready to draw on a screen of its own.
pub struct IndexedJob {
    pub draw: Box<dyn Fn(Point)>,
    /// The screen's pixels, as indices or as `0xRRGGBB`.
    pub screen: Box<dyn Fn() -> Vec<u32>>,
}

/// A library that has an 8-bit mode. Its screen starts as zeros.
pub trait IndexedPeer {
    fn label(&self) -> String;
    /// Draws `art` on an 8-bit screen. Index 0 is transparent.
    fn keyed(&self, art: &Surface<Indexed8>, palette: &Palette, screen: Size) -> IndexedJob;
    /// Looks `art` up, onto a 32-bit screen of its size.
    fn looked_up(&self, art: &Surface<Indexed8>, palette: &Palette) -> IndexedJob;
}

#[derive(Default)]
pub struct Libraries {
    pub peers: Vec<Box<dyn Peer>>,
    pub indexed: Vec<Box<dyn IndexedPeer>>,
    pub missing: Vec<(&'static str, String)>,
}

impl Libraries {
    pub fn load() -> Self {
        let mut libraries = Self::default();
        for (name, version) in [("SDL2", 2), ("SDL3", 3)] {
            match Sdl::load(version) {
                Ok(sdl) => {
                    for rle in [false, true] {
                        libraries.peers.push(Box::new(sdl.with_rle(rle)));
                        libraries.indexed.push(Box::new(sdl.with_rle(rle)));
                    }
                }
                Err(error) => libraries.missing.push((name, error.to_string())),
            }
        }
        match Pixman::load() {
            Ok(pixman) => libraries.peers.push(Box::new(pixman)),
            Err(error) => libraries.missing.push(("pixman", error.to_string())),
        }
        match Allegro::load() {
            Ok(allegro) => libraries.indexed.push(Box::new(allegro)),
            Err(error) => libraries.missing.push(("Allegro 4", error.to_string())),
        }
        libraries
    }
}

fn open(name: &str) -> Result<&'static Library> {
    Ok(Box::leak(Box::new(unsafe { Library::new(name) }?)))
}

fn symbol<T: Copy>(library: &Library, name: &str) -> Result<T> {
    Ok(*unsafe { library.get::<T>(name.as_bytes()) }?)
}
