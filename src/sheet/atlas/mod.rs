//! Atlases: the files in which packers say where each frame went.

mod animation;
mod json;
mod page;
mod tags;
mod xml;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::grid::Grid;
use super::{AtlasFrame, quoted};
use crate::engine::Picture;
use crate::files;
use crate::geometry::{Size, Vec2};
pub use animation::Animation;
use page::{KINDS, Page, ensure_within};

const MAX_MIB: u64 = 16;
/// Trimmed frames can claim any size, and each is traced at that size.
const MAX_TOTAL_PIXELS: i64 = 500_000_000;

/// The list of a sprite sheet's frames, as a packer wrote it. Needs the `atlas` feature.
///
/// It reads Starling and Sparrow XML, and the JSON of TexturePacker, Aseprite and Phaser.
///
/// ```no_run
/// # use retroblit::{Atlas, ColorKey, Outlines, Picture, Sprite};
/// let sheet = Picture::load("sheet.png")?;
/// let atlas = Atlas::load("sheet.xml")?;
/// let outlines = Outlines::load("outlines.json")?;
/// for name in atlas.names() {
///     let sprite: Sprite = Sprite::new(&atlas.frame(&sheet, name)?, ColorKey::default());
///     let outline = outlines.get(name);
/// }
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Atlas {
    path: PathBuf,
    /// Only Phaser's multi-atlas has more than one.
    pages: Vec<Page>,
}

impl Atlas {
    /// The most frames that an atlas may have.
    pub(crate) const MAX_FRAMES: usize = 65_536;

    /// Reads an atlas. The content decides which kind it is, and not the name.
    ///
    /// # Errors
    /// Fails if the file cannot be read, is of another kind, is damaged or is over a limit. The
    /// message gives the file, the frame, the cause and the cure.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Ok(Self { pages: files::read(path, MAX_MIB, parse)?, path: path.into() })
    }

    /// Reads the bytes of an atlas, such as those from `include_bytes!`.
    ///
    /// # Errors
    /// Fails if the bytes are of another kind, are damaged or are over a limit. The message gives
    /// the frame, the cause and the cure.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        ensure!(
            bytes.len() as u64 <= MAX_MIB << 20,
            "the atlas is over the limit of {MAX_MIB} MiB; split it into smaller atlases"
        );
        Ok(Self { pages: parse(bytes)?, path: "the atlas".into() })
    }

    /// The atlas of a sheet of equal cells. Each is named `ROW_COLUMN`, starting at `0_0`, as
    /// `retroblit trace --grid` names them.
    ///
    /// `margin` is the pixels above and left of the first cell, and `spacing` is the pixels between
    /// cells. If both are 0, the cells at the right and the bottom may be cut short.
    ///
    /// # Errors
    /// Fails if no cell fits in the sheet, or if there would be over 65,536.
    pub fn grid(sheet: Size, cell: Size, margin: i32, spacing: i32) -> Result<Self> {
        let mut page = Page::default();
        page.size = Some(sheet);
        for frame in (Grid { cell, margin, spacing }).frames(sheet)? {
            page.add(frame)?;
        }
        Ok(Self { path: format!("the grid of {cell}").into(), pages: vec![page] })
    }

    /// The names of the frames, in the file's order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.frames().map(|frame| frame.name.as_str())
    }

    /// Where each frame is in the sheet, in the file's order.
    pub fn frames(&self) -> impl Iterator<Item = &AtlasFrame> {
        self.pages.iter().flat_map(|page| &page.frames)
    }

    /// Cuts a frame from the sheet, turns it upright and gives it back its trimmed rim. This is the
    /// picture that the frame's outline is measured on.
    ///
    /// The rim is transparent, and a colour key still works on the rest. The picture grows to hold
    /// any pixels that reach past the right or the bottom of the frame.
    ///
    /// # Errors
    /// Fails if there is no frame of this name, or if `sheet` cannot be the frame's picture. An
    /// atlas of several pictures knows them by their sizes, and by the names that they were loaded
    /// from. If those do not tell, call [`for_picture`](Self::for_picture) first.
    pub fn frame(&self, sheet: &Picture, name: &str) -> Result<Picture> {
        let frame = self.find(name, sheet).map_err(|error| self.in_file(error))?;
        Ok(frame.cut_from(sheet))
    }

    /// The point that a frame turns about and is placed by, if the atlas gives one. It is in the
    /// pixels of [`frame`](Self::frame), ready for [`Transform::about`](crate::Transform::about).
    pub fn pivot(&self, name: &str) -> Option<Vec2> {
        let frame = self.pages.iter().find_map(|page| page.get(name))?;
        Some(frame.pivot? - Vec2::new(frame.padding.into(), frame.padding.into()))
    }

    /// The animation that Aseprite exported under this tag. Of two with one name, it is the first.
    ///
    /// A tag plays those of its frames that the atlas has. There is no animation if it has none of
    /// them, or if the frames' names do not tell which they are. docs/movement.md says how to
    /// export a sheet so that they do.
    pub fn animation(&self, tag: &str) -> Option<&Animation> {
        self.pages.iter().flat_map(|page| &page.animations).find(|animation| animation.tag == tag)
    }

    /// The names of the frames that a part of this atlas does not have.
    #[cfg(feature = "cli")]
    pub(crate) fn names_outside(&self, part: &Self) -> Vec<String> {
        self.names().filter(|name| part.pages[0].get(name).is_none()).map(String::from).collect()
    }

    /// The scale that the atlas gives its first picture.
    #[cfg(feature = "cli")]
    pub(crate) fn scale(&self) -> Option<f64> {
        self.pages[0].scale.filter(|scale| scale.is_finite())
    }

    fn find(&self, name: &str, sheet: &Picture) -> Result<&AtlasFrame> {
        let Some(owner) = self.pages.iter().find(|page| page.get(name).is_some()) else {
            bail!("it has no frame named {}; use a name exactly as the atlas has it", quoted(name))
        };
        let fits = |page: &&Page| page.ensure_size(sheet.size()).is_ok();
        let by_name = sheet.path.as_deref().and_then(|path| self.page_of(path).ok());
        let page = match (by_name, &Vec::from_iter(self.pages.iter().filter(fits))[..]) {
            (Some(page), _) | (None, &[page]) => page,
            (None, []) => owner,
            _ => bail!("several of its pictures have this size; choose one with `for_picture`"),
        };
        let is_ours = self.pages.len() == 1 || fits(&page);
        let Some(frame) = page.get(name).filter(|_| is_ours) else {
            bail!("frame {} is in {}; give that picture", quoted(name), quoted(&owner.picture))
        };
        page.ensure_size(sheet.size())?;
        ensure_within(frame, sheet.size())?;
        Ok(frame)
    }

    /// Keeps only the frames of one picture, and checks that they all lie within its `size`.
    ///
    /// The picture's name matters only in Phaser's multi-atlas, which covers several pictures.
    /// Other atlases often name a picture that does not exist, so their name for it is ignored.
    ///
    /// # Errors
    /// Fails if a multi-atlas does not name this picture, or if the atlas does not fit the picture.
    pub fn for_picture(&self, picture: impl AsRef<Path>, size: Size) -> Result<Self> {
        let page = self.page_of(picture.as_ref()).map_err(|error| self.in_file(error))?;
        page.ensure_size(size).map_err(|error| self.in_file(error))?;
        for frame in &page.frames {
            ensure_within(frame, size).map_err(|error| self.in_file(error))?;
        }
        Ok(Self { path: self.path.clone(), pages: vec![page.clone()] })
    }

    fn page_of(&self, picture: &Path) -> Result<&Page> {
        let file_name = picture.file_name().unwrap_or_default();
        let has_file_name = |page: &&Page| {
            let named = page.picture.rsplit(['/', '\\']).next().unwrap_or_default();
            self.pages.len() == 1 || file_name.eq_ignore_ascii_case(named)
        };
        let mut pages: Vec<&Page> = self.pages.iter().filter(has_file_name).collect();
        if pages.len() > 1 {
            pages.retain(|page| picture.ends_with(&page.picture));
        }
        let [page] = pages[..] else {
            let names: Vec<_> =
                self.pages.iter().take(10).map(|page| quoted(&page.picture)).collect();
            bail!("it covers several pictures; give one of them, such as {}", names.join(" or "))
        };
        Ok(page)
    }

    fn in_file(&self, error: anyhow::Error) -> anyhow::Error {
        anyhow!("{}: {error:#}", self.path.display())
    }
}

fn parse(bytes: &[u8]) -> Result<Vec<Page>> {
    let is_picture = bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"BM");
    ensure!(!is_picture, "this is a picture, not an atlas; {KINDS}");
    ensure!(!bytes.starts_with(b"bplist"), "this is a Cocos plist, which is not read; {KINDS}");
    let text = files::decode_text(bytes)?;
    let is_gdx_field =
        |line: &str| ["xy:", "bounds:"].iter().any(|key| line.trim().starts_with(key));
    let pages = match text.trim_start().chars().next() {
        Some('<') => vec![xml::page(&text)?],
        Some('{') => json::pages(&text)?,
        Some(_) if super::is_json(bytes) => bail!(super::COMMENT_IN_JSON),
        Some(_) if text.lines().any(is_gdx_field) => {
            bail!("this is a libGDX or Spine .atlas, which is not read; {KINDS}")
        }
        Some(_) => bail!("this is neither XML nor a JSON object; {KINDS}"),
        None => bail!("the file is empty; {KINDS}"),
    };

    let sizes: Vec<Size> = pages
        .iter()
        .flat_map(|page| &page.frames)
        .map(|frame| frame.upright_area().union(frame.size.into()).size())
        .collect();
    ensure!(!sizes.is_empty(), "it lists no frames; {KINDS}");
    ensure!(
        sizes.len() <= Atlas::MAX_FRAMES,
        "it lists over 65,536 frames; split it into smaller atlases"
    );
    let pixels: i64 = sizes.iter().map(|size| i64::from(size.width * size.height)).sum();
    ensure!(
        pixels <= MAX_TOTAL_PIXELS,
        "its frames have over 500 million pixels in all; split it into smaller atlases"
    );
    Ok(pages)
}
