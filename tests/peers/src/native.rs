//! SDL2, SDL3 and pixman. They are loaded at run time, since the two SDLs export the same names.
//!
//! Safety, throughout: each signature is the one in that library's header; libraries are never
//! unloaded; and surfaces and their pixels are never freed, so every pointer stays valid.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use anyhow::Result;
use libloading::Library;
use retroblit::{Point, Size};

type Handle = *mut c_void;

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Rgb565,
    Xrgb8888,
    /// For pixman, which has alpha and no colour key.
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

/// A library at one of its settings.
pub trait Peer {
    fn name(&self) -> String;
    fn wrap(&self, pixels: *mut u32, size: Size, pitch: i32, layout: Layout) -> Handle;
    /// A sprite whose zero pixels are transparent. `colors` are the same pixels as `0xRRGGBB`.
    fn sprite(&self, pixels: &[u32], colors: &[u32], size: Size, layout: Layout) -> Image;
    fn blit(&self, sprite: &Image, target: &Image, at: Point);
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

#[derive(Default)]
pub struct Libraries {
    pub peers: Vec<Box<dyn Peer>>,
    pub missing: Vec<(&'static str, String)>,
}

impl Libraries {
    pub fn load() -> Self {
        let mut libraries = Self::default();
        for (name, version) in [("SDL2", 2), ("SDL3", 3)] {
            match Sdl::load(version) {
                Ok(sdl) => libraries
                    .peers
                    .extend([false, true].map(|rle| Box::new(Sdl { rle, ..sdl }) as Box<dyn Peer>)),
                Err(error) => libraries.missing.push((name, error.to_string())),
            }
        }
        match Pixman::load() {
            Ok(pixman) => libraries.peers.push(Box::new(pixman)),
            Err(error) => libraries.missing.push(("pixman", error.to_string())),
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

#[derive(Clone, Copy)]
enum SdlCreate {
    Two(unsafe extern "C" fn(*mut u32, i32, i32, i32, i32, u32) -> Handle),
    Three(unsafe extern "C" fn(i32, i32, u32, *mut u32, i32) -> Handle),
}

/// The two versions differ in these calls only by name, and by results that are not used.
#[derive(Clone, Copy)]
struct Sdl {
    version: u8,
    rle: bool,
    create: SdlCreate,
    set_key: unsafe extern "C" fn(Handle, i32, u32),
    set_rle: unsafe extern "C" fn(Handle, i32),
    blit: unsafe extern "C" fn(Handle, *const [i32; 4], Handle, *mut [i32; 4]),
    fill: unsafe extern "C" fn(Handle, *const [i32; 4], u32),
}

impl Sdl {
    fn load(version: u8) -> Result<Self> {
        let (library, create, set_key, blit, fill);
        if version == 2 {
            library = open("libSDL2-2.0.so.0")?;
            create = SdlCreate::Two(symbol(library, "SDL_CreateRGBSurfaceWithFormatFrom")?);
            [set_key, blit, fill] = ["SDL_SetColorKey", "SDL_UpperBlit", "SDL_FillRect"];
        } else {
            library = open(concat!(env!("CARGO_MANIFEST_DIR"), "/target/sdl3/lib/libSDL3.so.0"))
                .or_else(|_| open("libSDL3.so.0"))?;
            create = SdlCreate::Three(symbol(library, "SDL_CreateSurfaceFrom")?);
            [set_key, blit, fill] =
                ["SDL_SetSurfaceColorKey", "SDL_BlitSurface", "SDL_FillSurfaceRect"];
        }
        Ok(Self {
            version,
            rle: false,
            create,
            set_key: symbol(library, set_key)?,
            set_rle: symbol(library, "SDL_SetSurfaceRLE")?,
            blit: symbol(library, blit)?,
            fill: symbol(library, fill)?,
        })
    }
}

impl Peer for Sdl {
    fn name(&self) -> String {
        format!("SDL{}{}", self.version, if self.rle { " RLE" } else { "" })
    }

    fn wrap(&self, pixels: *mut u32, size: Size, pitch: i32, layout: Layout) -> Handle {
        let (bits, format) =
            if layout == Layout::Rgb565 { (16, 0x1515_1002) } else { (32, 0x1616_1804) };
        match self.create {
            SdlCreate::Two(create) => unsafe {
                create(pixels, size.width, size.height, bits, pitch, format)
            },
            SdlCreate::Three(create) => unsafe {
                create(size.width, size.height, format, pixels, pitch)
            },
        }
    }

    fn sprite(&self, pixels: &[u32], _: &[u32], size: Size, layout: Layout) -> Image {
        let sprite = self.image(pixels, size, layout);
        unsafe {
            (self.set_key)(sprite.handle, 1, 0);
            (self.set_rle)(sprite.handle, self.rle.into());
        }
        sprite
    }

    fn blit(&self, sprite: &Image, target: &Image, at: Point) {
        unsafe { (self.blit)(sprite.handle, null(), target.handle, &mut [at.x, at.y, 0, 0]) }
    }

    fn clear(&self, target: &Image) {
        unsafe { (self.fill)(target.handle, null(), 0) }
    }

    fn convert(&self, from: &Image, to: &Image) {
        self.blit(from, to, Point::ZERO);
    }
}

struct Pixman {
    create: unsafe extern "C" fn(u32, i32, i32, *mut u32, i32) -> Handle,
    composite:
        unsafe extern "C" fn(i32, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32),
    fill: unsafe extern "C" fn(*mut u32, i32, i32, i32, i32, i32, i32, u32) -> i32,
}

impl Pixman {
    const SOURCE: i32 = 1;
    const OVER: i32 = 3;

    fn load() -> Result<Self> {
        let library = open("libpixman-1.so.0")?;
        Ok(Self {
            create: symbol(library, "pixman_image_create_bits")?,
            composite: symbol(library, "pixman_image_composite32")?,
            fill: symbol(library, "pixman_fill")?,
        })
    }

    fn composite(&self, operator: i32, from: &Image, to: &Image, at: Point) {
        let Size { width, height } = from.size;
        unsafe {
            (self.composite)(
                operator,
                from.handle,
                null_mut(),
                to.handle,
                0,
                0,
                0,
                0,
                at.x,
                at.y,
                width,
                height,
            )
        }
    }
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
        self.composite(Self::OVER, sprite, target, at);
    }

    fn clear(&self, target: &Image) {
        let Size { width, height } = target.size;
        let bits = if target.layout == Layout::Rgb565 { 16 } else { 32 };
        unsafe { (self.fill)(target.pixels, width * bits / 32, bits, 0, 0, width, height, 0) };
    }

    fn convert(&self, from: &Image, to: &Image) {
        self.composite(Self::SOURCE, from, to, Point::ZERO);
    }
}
