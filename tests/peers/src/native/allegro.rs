//! Allegro 4, started with no display, for the 8-bit rows.

use std::ptr::null;

use anyhow::{Result, ensure};
use retroblit::{Color, Indexed8, Palette, Point, Rect, Size, Surface};

use super::{Handle, IndexedJob, IndexedPeer, open, symbol};

const SYSTEM_NONE: i32 = i32::from_be_bytes(*b"NONE");
const VERSION: i32 = 0x04_04_00;

#[derive(Clone, Copy)]
pub struct Allegro {
    create: unsafe extern "C" fn(i32, i32, i32) -> Handle,
    clear: unsafe extern "C" fn(Handle),
    put_pixel: unsafe extern "C" fn(Handle, i32, i32, i32),
    get_pixel: unsafe extern "C" fn(Handle, i32, i32) -> i32,
    encode: unsafe extern "C" fn(Handle) -> Handle,
    draw_encoded: unsafe extern "C" fn(Handle, Handle, i32, i32),
    select_palette: unsafe extern "C" fn(*const [u8; 4]),
    blit: unsafe extern "C" fn(Handle, Handle, i32, i32, i32, i32, i32, i32),
}

impl Allegro {
    pub fn load() -> Result<Self> {
        let library = open("liballeg.so.4.4")?;
        let install: unsafe extern "C" fn(i32, *mut i32, *const (), i32) -> i32 =
            symbol(library, "_install_allegro_version_check")?;
        let error_number = Box::leak(Box::new(0));
        ensure!(
            unsafe { install(SYSTEM_NONE, error_number, null(), VERSION) } == 0,
            "it did not start"
        );
        // A display driver would say where the channels are.
        for (name, shift) in
            [("_rgb_r_shift_32", 16), ("_rgb_g_shift_32", 8), ("_rgb_b_shift_32", 0)]
        {
            unsafe { *symbol::<*mut i32>(library, name)? = shift };
        }
        Ok(Self {
            create: symbol(library, "create_bitmap_ex")?,
            clear: symbol(library, "clear_bitmap")?,
            put_pixel: symbol(library, "putpixel")?,
            get_pixel: symbol(library, "getpixel")?,
            encode: symbol(library, "get_rle_sprite")?,
            draw_encoded: symbol(library, "draw_rle_sprite")?,
            select_palette: symbol(library, "select_palette")?,
            blit: symbol(library, "blit")?,
        })
    }

    fn blank(self, bits: i32, size: Size) -> Handle {
        unsafe {
            let bitmap = (self.create)(bits, size.width, size.height);
            (self.clear)(bitmap);
            bitmap
        }
    }

    fn copy_of(self, art: &Surface<Indexed8>) -> Handle {
        let bitmap = self.blank(8, art.size());
        for (at, &index) in art.rect().points().zip(art.pixels()) {
            unsafe { (self.put_pixel)(bitmap, at.x, at.y, index.into()) };
        }
        bitmap
    }

    fn reader(self, bitmap: Handle, size: Size) -> Box<dyn Fn() -> Vec<u32>> {
        let pixel = move |at: Point| unsafe { (self.get_pixel)(bitmap, at.x, at.y) } as u32;
        Box::new(move || Rect::from(size).points().map(pixel).collect())
    }
}

impl IndexedPeer for Allegro {
    fn label(&self) -> String {
        "Allegro 4".into()
    }

    fn keyed(&self, art: &Surface<Indexed8>, _: &Palette, size: Size) -> IndexedJob {
        let sprite = unsafe { (self.encode)(self.copy_of(art)) };
        let screen = self.blank(8, size);
        let draw_encoded = self.draw_encoded;
        let draw = move |at: Point| unsafe { draw_encoded(screen, sprite, at.x, at.y) };
        IndexedJob { draw: Box::new(draw), screen: self.reader(screen, size) }
    }

    fn looked_up(&self, art: &Surface<Indexed8>, palette: &Palette) -> IndexedJob {
        // Its palette has 6 bits a channel, as the VGA's had.
        let colors = palette.map(|Color { r, g, b }| [r >> 2, g >> 2, b >> 2, 0]);
        unsafe { (self.select_palette)(colors.as_ptr()) };
        let Size { width, height } = art.size();
        let source = self.copy_of(art);
        let screen = self.blank(32, art.size());
        let blit = self.blit;
        let draw =
            move |at: Point| unsafe { blit(source, screen, 0, 0, at.x, at.y, width, height) };
        IndexedJob { draw: Box::new(draw), screen: self.reader(screen, art.size()) }
    }
}
