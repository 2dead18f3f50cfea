//! The sprite, which is a surface together with its key. Drawing a sprite is one keyed blit.
//!
//! `Sprite::load` reads a sprite from a file, and is in `picture/sprites.rs`.

use super::effects::KeyClashes;
use super::{Depth, Surface, Xrgb8888, fast};
use crate::geometry::{Point, Size};

/// A picture that is ready to draw. Each of its pixels is either solid or transparent.
///
/// ```
/// # use retroblit::{ColorKey, Point, Size, Sprite, Surface};
/// let ship: Sprite = Sprite::load("assets/circlecol1.bmp", ColorKey::default())?;
/// let mut surface = Surface::new(Size::new(320, 200))?;
/// surface.draw(&ship, Point::new(100, 50));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sprite<D: Depth = Xrgb8888> {
    pub(super) surface: Surface<D>,
    /// The number that every transparent pixel has.
    pub(super) key: D::Pixel,
    /// You can skip this. It is for the rare picture that uses every colour, and so has none to
    /// spare for a key.
    pub(super) clashes: KeyClashes,
    /// What `fast/` works out in advance. The plain loops do not use it.
    pub(super) cache: fast::SpriteCache<D>,
}

impl<D: Depth> Surface<D> {
    /// Draws a sprite's solid pixels, with its top left on `at`.
    #[doc(alias("DDBltFast", "SDL_BlitSurface"))]
    pub fn draw(&mut self, sprite: &Sprite<D> /* for others, use draw_styled */, at: Point) {
        if fast::draw(self, sprite, at) {
            return;
        }
        self.copy_keyed(&sprite.surface, sprite.surface.rect(), at, sprite.key);
        self.draw_key_clashes(sprite, at); // Only for that rare picture.
    }
}

impl<D: Depth> Sprite<D> {
    /// Turns something that you drew into a sprite. It is transparent where it has the `key`
    /// colour.
    pub fn from_surface(surface: Surface<D>, key: D::Value) -> Self {
        let key = D::to_pixel(key);
        let cache = fast::sprite_cache(&surface, key);
        Self { surface, key, clashes: KeyClashes::default(), cache }
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.surface.size()
    }
}
