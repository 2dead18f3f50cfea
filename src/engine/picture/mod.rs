//! Picture files and fonts. Libraries do the decoding; the headers are checked here first.

mod bmp_file;
mod built_in_fonts;
mod font;
mod font_cells;
mod font_marks;
mod ground;
mod indices;
mod keying;
mod png_file;
mod sprites;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, anyhow, bail, ensure};

use super::{Color, Format, Palette, Surface};
use crate::files;
use crate::geometry::{Point, Rect, Sampler, Size, Transform};
use ground::{Ground, Swatch};
use indices::Indices;

pub use built_in_fonts::Font;
pub use font::BitmapFont;
pub(super) use font::{Dot, Glyph, Inks};
pub use keying::ColorKey;
pub(crate) use keying::Cutout;

/// The pixels of a BMP or PNG file, with 8 bits each of red, green, blue and alpha.
///
/// To draw one, make a [`Sprite`](super::Sprite) or a [`Surface`] of it.
///
/// ```
/// # use retroblit::{Picture, Surface};
/// let picture = Picture::from_bytes(&std::fs::read("assets/circlecol1.bmp")?)?;
/// let surface: Surface = Surface::from(&picture);
/// assert_eq!(surface.size(), picture.size());
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Eq)]
pub struct Picture {
    size: Size,
    rgba: Vec<u8>,
    has_alpha: bool,
    /// This is `None` unless the file has a palette.
    indices: Option<Box<Indices>>,
    /// This is found when it is first needed. A frame or a turned copy has that of its original.
    ground: OnceLock<Ground>,
    /// The file that the picture was loaded from. An atlas of several pictures goes by its name.
    #[cfg_attr(not(feature = "atlas"), allow(dead_code))]
    pub(crate) path: Option<PathBuf>,
}

/// Pictures are equal if their pixels are.
impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.rgba == other.rgba
    }
}

impl Picture {
    /// Reads a BMP or PNG file. The content decides which it is, and not the name.
    ///
    /// # Errors
    /// Fails if the file cannot be read, and where [`from_bytes`](Self::from_bytes) does. The
    /// message gives the file, the cause and the cure.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let picture = files::read(path.as_ref(), files::MAX_PICTURE_MIB, Self::from_bytes)?;
        Ok(Self { path: Some(path.as_ref().into()), ..picture })
    }

    /// Decodes the bytes of a BMP or PNG file, such as those from `include_bytes!`.
    ///
    /// # Errors
    /// Fails if the bytes are of another kind or are damaged, or if the picture is over [`Size`]'s
    /// limits.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let kind = match bytes {
            [b'B', b'M', ..] => return bmp_file::decode(bytes),
            [0x89, b'P', b'N', b'G', ..] => return png_file::decode(bytes),
            [] => bail!("the file is empty; save the picture again as BMP or PNG"),
            [0xFF, 0xD8, ..] => "a JPEG, not a BMP or PNG picture",
            [b'G', b'I', b'F', b'8', ..] => "a GIF, not a BMP or PNG picture",
            _ => "not a BMP or PNG picture",
        };
        bail!("this is {kind}; save it as one of those from a paint program")
    }

    /// A picture of pixels that you made: red, green, blue and alpha, a byte each, row by row from
    /// the top. The colours are not multiplied by the alpha.
    ///
    /// # Errors
    /// Fails if the size is over [`Size`]'s limits, or does not match the number of bytes.
    pub fn from_rgba(size: Size, rgba: Vec<u8>) -> Result<Self> {
        let needed = 4 * size.checked_area()?;
        ensure!(
            rgba.len() == needed,
            "a picture of {size} takes {needed} bytes, not {}; give four a pixel (red, green, \
             blue, alpha), with nothing between the rows",
            rgba.len()
        );
        Ok(Self::new(size, rgba))
    }

    /// Writes a BMP or a PNG, as the extension says. A BMP has 24 bits, or 32 if it needs alpha.
    ///
    /// # Errors
    /// Fails if the extension is another one, if the picture has no pixels, or if the file cannot
    /// be written. The old file is then left as it was.
    #[doc(alias = "SDL_SaveBMP")]
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::write(path.as_ref(), &self.to_bytes_for(path.as_ref())?)
    }

    /// What [`save`](Self::save) would write to this path.
    pub(crate) fn to_bytes_for(&self, path: &Path) -> Result<Vec<u8>> {
        let bytes = match path.extension().map(|text| text.to_ascii_lowercase()) {
            _ if self.rgba.is_empty() => {
                Err(anyhow!("a picture with no pixels cannot be saved; give it a size"))
            }
            Some(extension) if extension == "bmp" => bmp_file::encode(self),
            Some(extension) if extension == "png" => png_file::encode(self),
            _ => {
                Err(anyhow!("the name does not say which format to write; end it in .bmp or .png"))
            }
        };
        bytes.map_err(|error| anyhow!("{}: {error:#}", path.display()))
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether any pixel is less than opaque.
    pub fn has_alpha(&self) -> bool {
        self.has_alpha
    }

    /// The palette of a BMP or PNG that has one, in the file's order.
    pub fn palette(&self) -> Option<&Palette> {
        self.indices.as_ref().map(|indices| &indices.palette)
    }

    /// The colour and alpha of a pixel, or `None` outside the picture.
    #[inline]
    pub fn get(&self, at: Point) -> Option<(Color, u8)> {
        let inside = Rect::from(self.size).contains(at);
        inside.then(|| split(&self.rgba[4 * self.place_of(at)..]))
    }

    /// A pixel's number, counted row by row. `at` is within the picture.
    #[inline]
    fn place_of(&self, at: Point) -> usize {
        (at.y * self.size.width + at.x) as usize
    }

    #[inline]
    fn swatch_and_alpha(&self, place: usize) -> (Swatch, u8) {
        let (color, alpha) = split(&self.rgba[4 * place..]);
        let entry = self.indices.as_ref().map(|indices| indices.values[place]);
        (Swatch { color, entry }, alpha)
    }

    /// The colour and alpha of every pixel, row by row from the top.
    pub fn pixels(&self) -> impl Iterator<Item = (Color, u8)> + Clone {
        self.rgba.chunks_exact(4).map(split)
    }

    /// One frame of a sheet, as a picture of its own. `area` is cut to the sheet.
    #[must_use]
    pub fn frame(&self, area: Rect) -> Self {
        let area = area.intersection(self.size.into());
        self.rearranged(area.size(), |at| Some(at + area.top_left()))
    }

    /// A mirrored, scaled or rotated copy, pixel for pixel as
    /// [`Sprite::transformed`](super::Sprite::transformed) makes one.
    /// The corners that a rotation adds are transparent, and a colour key still works on the rest.
    ///
    /// # Errors
    /// Fails if the transform flattens the picture or makes it larger than [`Size`]'s limits.
    pub fn transformed(&self, transform: Transform) -> Result<Self> {
        let transform = transform.fitted(self.size);
        let sampler = Sampler::new(transform)?;
        let bounds = transform.bounds();
        bounds.size().checked_area()?;
        Ok(self.rearranged(bounds.size(), |at| Some(sampler.source_of(at + bounds.top_left()))))
    }

    /// A picture of `size` that takes each pixel from the point of this one that `source` gives. A
    /// pixel with no source is transparent.
    pub(crate) fn rearranged(&self, size: Size, source: impl Fn(Point) -> Option<Point>) -> Self {
        let ground = self.ground();
        // A `Surface` ignores alpha, so a blank pixel gets the colour of the ground as well.
        let blank = match ground.is_clear {
            true => Color::BLACK.into(),
            false => ground.key.unwrap_or(ground.corner.into()),
        };
        let pixel = |at| source(at).and_then(|at| self.get(at)).unwrap_or((blank.color, 0));
        let rearrange = |all: &Indices| {
            Box::new(all.rearranged(self.size, size, &source, blank.entry.unwrap_or(0)))
        };
        let indices = self.indices.as_deref().map(rearrange);
        Self { indices, ground: ground.into(), ..Self::from_fn(size, pixel) }
    }

    fn ground(&self) -> Ground {
        *self.ground.get_or_init(|| Ground::of(self))
    }

    /// The least alpha of a solid pixel in this part of the picture, unless the user chooses one.
    pub(crate) fn usual_alpha(&self, area: Rect) -> u8 {
        Cutout::usual_alpha(area.points().filter_map(|at| Some(self.get(at)?.1)))
    }

    /// `size` is within the limits.
    pub(crate) fn from_fn(size: Size, color_and_alpha: impl Fn(Point) -> (Color, u8)) -> Self {
        let mut rgba = Vec::with_capacity(4 * (size.width * size.height) as usize);
        for (Color { r, g, b }, alpha) in Rect::from(size).points().map(color_and_alpha) {
            rgba.extend([r, g, b, alpha]);
        }
        Self::new(size, rgba)
    }

    fn new(size: Size, rgba: Vec<u8>) -> Self {
        let has_alpha = rgba.chunks_exact(4).any(|pixel| pixel[3] < 255);
        Self { size, rgba, has_alpha, indices: None, ground: OnceLock::new(), path: None }
    }

    fn opaque(size: Size, colors: impl Iterator<Item = Color>) -> Self {
        let mut rgba = Vec::with_capacity(4 * (size.width * size.height) as usize);
        for Color { r, g, b } in colors {
            rgba.extend([r, g, b, 255]);
        }
        Self { size, rgba, has_alpha: false, indices: None, ground: OnceLock::new(), path: None }
    }
}

#[inline]
fn split(rgba: &[u8]) -> (Color, u8) {
    (Color::new(rgba[0], rgba[1], rgba[2]), rgba[3])
}

/// The size that a header claims, if a picture may have it.
fn checked_size(width: i64, height: i64) -> Result<Size> {
    match (i32::try_from(width), i32::try_from(height)) {
        (Ok(width @ 1..), Ok(height @ 1..)) => {
            let size = Size::new(width, height);
            size.checked_area().map(|_| size)
        }
        _ => Err(damaged(format!("its header gives the impossible size {width}x{height}"))),
    }
}

fn damaged(cause: impl fmt::Display) -> anyhow::Error {
    anyhow!(
        "the picture is damaged or cut off ({cause}); copy it again, or save it again from a paint \
         program"
    )
}

impl<F: Format> From<&Surface<F>> for Picture {
    fn from(surface: &Surface<F>) -> Self {
        Self::opaque(surface.size(), surface.pixels().iter().map(|&pixel| F::unpack(pixel)))
    }
}

/// Takes the colours and ignores alpha.
impl<F: Format> From<&Picture> for Surface<F> {
    fn from(picture: &Picture) -> Self {
        Self::from_pixels(picture.size, picture.pixels().map(|(color, _)| F::pack(color)).collect())
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.size)
    }
}
