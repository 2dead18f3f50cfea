//! SDL2 and SDL3, each with and without run-length coding.

use std::ptr::null;

use anyhow::Result;
use retroblit::{Blend, Color, Indexed8, Palette, Picture, Point, Rect, Size, Surface};

use super::{
    Art, Draw, Effect, Handle, Image, IndexedJob, IndexedPeer, Layout, Peer, open, symbol,
};

const BLEND_OVER: u32 = 1;
const BLEND_ADD: u32 = 2;
const BLEND_MULTIPLY: u32 = 4;
const INDEX8: u32 = 0x1300_0801;
const NEAREST: i32 = 0;

#[derive(Clone, Copy)]
enum SdlCreate {
    Two(unsafe extern "C" fn(*mut u32, i32, i32, i32, i32, u32) -> Handle),
    Three(unsafe extern "C" fn(i32, i32, u32, *mut u32, i32) -> Handle),
}

/// The two versions differ in these calls only by name, and by results that are not used.
#[derive(Clone, Copy)]
pub struct Sdl {
    version: u8,
    rle: bool,
    create: SdlCreate,
    set_key: unsafe extern "C" fn(Handle, i32, u32),
    set_rle: unsafe extern "C" fn(Handle, i32),
    blit: unsafe extern "C" fn(Handle, *const [i32; 4], Handle, *mut [i32; 4]),
    fill: unsafe extern "C" fn(Handle, *const [i32; 4], u32),
    set_blend: unsafe extern "C" fn(Handle, u32),
    set_opacity: unsafe extern "C" fn(Handle, u8),
    set_tint: unsafe extern "C" fn(Handle, u8, u8, u8),
    new_palette: unsafe extern "C" fn(i32) -> Handle,
    set_colors: unsafe extern "C" fn(Handle, *const [u8; 4], i32, i32),
    set_palette: unsafe extern "C" fn(Handle, Handle),
    /// Only SDL3 has the last argument, the filter. A C function ignores one that it lacks.
    stretch: unsafe extern "C" fn(Handle, *const [i32; 4], Handle, *mut [i32; 4], i32),
}

impl Sdl {
    pub fn with_rle(self, rle: bool) -> Self {
        Self { rle, ..self }
    }

    pub fn load(version: u8) -> Result<Self> {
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
            set_blend: symbol(library, "SDL_SetSurfaceBlendMode")?,
            set_opacity: symbol(library, "SDL_SetSurfaceAlphaMod")?,
            set_tint: symbol(library, "SDL_SetSurfaceColorMod")?,
            new_palette: symbol(
                library,
                if version == 2 { "SDL_AllocPalette" } else { "SDL_CreatePalette" },
            )?,
            set_colors: symbol(library, "SDL_SetPaletteColors")?,
            set_palette: symbol(library, "SDL_SetSurfacePalette")?,
            stretch: symbol(
                library,
                if version == 2 { "SDL_UpperBlitScaled" } else { "SDL_BlitSurfaceScaled" },
            )?,
        })
    }

    fn create(&self, pixels: *mut u32, size: Size, pitch: i32, bits: i32, format: u32) -> Handle {
        match self.create {
            SdlCreate::Two(create) => unsafe {
                create(pixels, size.width, size.height, bits, pitch, format)
            },
            SdlCreate::Three(create) => unsafe {
                create(size.width, size.height, format, pixels, pitch)
            },
        }
    }

    /// An 8-bit surface, and its pixels.
    fn indexed(&self, pixels: &[u8], size: Size, palette: &Palette) -> (Handle, *const [u8]) {
        let pixels: *mut [u8] = Vec::leak(pixels.to_vec());
        let surface = self.create(pixels.cast(), size, size.width, 8, INDEX8);
        let colors = palette.map(|Color { r, g, b }| [r, g, b, 255]);
        unsafe {
            let theirs = (self.new_palette)(256);
            (self.set_colors)(theirs, colors.as_ptr(), 0, 256);
            (self.set_palette)(surface, theirs);
        }
        (surface, pixels)
    }

    fn blitter(self, from: Handle, to: Handle) -> Box<dyn Fn(Point)> {
        Box::new(move |at| unsafe { (self.blit)(from, null(), to, &mut [at.x, at.y, 0, 0]) })
    }

    fn with_alpha(&self, picture: &Picture, blend: Blend) -> Image {
        let argb = |(Color { r, g, b }, alpha)| u32::from_be_bytes([alpha, r, g, b]);
        let pixels: Vec<u32> = picture.pixels().map(argb).collect();
        let sprite = self.image(&pixels, picture.size(), Layout::Argb8888);
        let mode = if blend == Blend::Over { BLEND_OVER } else { BLEND_ADD };
        unsafe {
            (self.set_blend)(sprite.handle, mode);
            (self.set_rle)(sprite.handle, self.rle.into());
        }
        sprite
    }

    fn stretched(&self, sprite: Image, Size { width, height }: Size) -> Draw<'_> {
        Box::new(move |target, at| unsafe {
            let to = &mut [at.x, at.y, width, height];
            (self.stretch)(sprite.handle, null(), target.handle, to, NEAREST);
        })
    }
}

impl Peer for Sdl {
    fn name(&self) -> String {
        format!("SDL{}{}", self.version, if self.rle { " RLE" } else { "" })
    }

    fn wrap(&self, pixels: *mut u32, size: Size, pitch: i32, layout: Layout) -> Handle {
        let (bits, format) = match layout {
            Layout::Rgb565 => (16, 0x1515_1002),
            Layout::Xrgb8888 => (32, 0x1616_1804),
            Layout::Argb8888 => (32, 0x1636_2004),
        };
        self.create(pixels, size, pitch, bits, format)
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

    fn prepare(&self, effect: Effect, Art { picture, keyed }: Art) -> Option<Draw<'_>> {
        let sprite = match effect {
            Effect::Opacity(opacity) => unsafe {
                (self.set_blend)(keyed.handle, BLEND_OVER);
                (self.set_opacity)(keyed.handle, opacity);
                keyed
            },
            Effect::Alpha(blend) => self.with_alpha(picture, blend),
            Effect::Tinted(Color { r, g, b }) => {
                let sprite = self.with_alpha(picture, Blend::Over);
                unsafe { (self.set_tint)(sprite.handle, r, g, b) };
                sprite
            }
            Effect::Stretch(size) => return Some(self.stretched(keyed, size)),
            Effect::ScaledAndAdded(scale) => {
                let sprite = self.with_alpha(picture, Blend::Add);
                return Some(self.stretched(sprite, picture.size() * scale));
            }
            Effect::Rotate(_) | Effect::TurnedAndFaded(..) | Effect::Fill(..) => return None,
        };
        Some(Box::new(move |target, at| self.blit(&sprite, target, at)))
    }

    fn overlay(&self, image: Image, blend: Blend, opacity: u8) -> Draw<'_> {
        let mode = if blend == Blend::Multiply { BLEND_MULTIPLY } else { BLEND_OVER };
        unsafe {
            (self.set_blend)(image.handle, mode);
            (self.set_opacity)(image.handle, opacity);
        }
        Box::new(move |target, at| self.blit(&image, target, at))
    }

    fn blit_part(&self, sprite: &Image, part: Rect, target: &Image, at: Point) {
        let part = [part.left, part.top, part.width(), part.height()];
        unsafe { (self.blit)(sprite.handle, &part, target.handle, &mut [at.x, at.y, 0, 0]) }
    }

    fn clear(&self, target: &Image) {
        unsafe { (self.fill)(target.handle, null(), 0) }
    }

    fn convert(&self, from: &Image, to: &Image) {
        self.blit(from, to, Point::ZERO);
    }
}

impl IndexedPeer for Sdl {
    fn label(&self) -> String {
        self.name()
    }

    fn keyed(&self, art: &Surface<Indexed8>, palette: &Palette, size: Size) -> IndexedJob {
        let (sprite, _) = self.indexed(art.pixels(), art.size(), palette);
        unsafe {
            (self.set_key)(sprite, 1, 0);
            (self.set_rle)(sprite, self.rle.into());
        }
        let zeros = vec![0; (size.width * size.height) as usize];
        let (screen, pixels) = self.indexed(&zeros, size, palette);
        let read = move || unsafe { &*pixels }.iter().map(|&index| index.into()).collect();
        IndexedJob { draw: self.blitter(sprite, screen), screen: Box::new(read) }
    }

    fn looked_up(&self, art: &Surface<Indexed8>, palette: &Palette) -> IndexedJob {
        let (source, _) = self.indexed(art.pixels(), art.size(), palette);
        let screen = self.image(&vec![0; art.pixels().len()], art.size(), Layout::Xrgb8888);
        IndexedJob {
            draw: self.blitter(source, screen.handle),
            screen: Box::new(move || screen.pixels()),
        }
    }
}
