//! Atlases: the files in which packers say where each frame went.

mod json;
mod page;
mod xml;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};

use super::{AtlasFrame, quoted};
use crate::engine::Picture;
use crate::files;
use crate::geometry::Size;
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
    /// The rim is transparent. If the sheet has no alpha, a colour key still works on the rest.
    /// Pixels that reach past the size which the atlas gives the frame are left out.
    ///
    /// # Errors
    /// Fails if there is no frame of this name, or if `sheet` cannot be the frame's picture.
    pub fn frame(&self, sheet: &Picture, name: &str) -> Result<Picture> {
        let frame = self.find(name, sheet.size()).map_err(|error| self.in_file(error))?;
        Ok(sheet.rearranged(frame.size, |at| frame.sheet_pixel(at)))
    }

    fn find(&self, name: &str, sheet: Size) -> Result<&AtlasFrame> {
        let mut found = self.pages.iter().filter_map(|page| Some((page, page.get(name)?)));
        let Some((page, frame)) = found.next() else {
            bail!("it has no frame named {}; use a name exactly as the atlas has it", quoted(name))
        };
        ensure!(
            found.next().is_none(),
            "several of its pictures have a frame named {frame}; choose one with `for_picture`"
        );
        ensure!(
            self.pages.len() == 1 || page.size.is_none_or(|size| size == sheet),
            "frame {frame} is in {}, which is not {sheet} as this picture is; give that picture",
            quoted(&page.picture)
        );
        ensure_within(frame, sheet)?;
        Ok(frame)
    }

    /// Keeps only the frames of one picture, and checks that they all lie within its `size`.
    ///
    /// The picture's name matters only in Phaser's multi-atlas, which covers several pictures.
    /// Other atlases often name a picture that does not exist, so their name for it is ignored.
    ///
    /// # Errors
    /// Fails if a multi-atlas does not name this picture, or if a frame is outside the picture.
    pub fn for_picture(&self, picture: impl AsRef<Path>, size: Size) -> Result<Self> {
        let page = self.page_of(picture.as_ref()).map_err(|error| self.in_file(error))?;
        for frame in &page.frames {
            ensure_within(frame, size).map_err(|error| self.in_file(error))?;
        }
        let mut page = page.clone();
        page.real_size = Some(size);
        Ok(Self { path: self.path.clone(), pages: vec![page] })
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

    /// A line for each thing in the atlas that changes what an engine draws, but is not applied
    /// here: a scale, a flip, a pivot or polygon packing. Each line starts with the file's name.
    pub fn warnings(&self) -> Vec<String> {
        let warnings = self.pages.iter().flat_map(Page::warnings);
        warnings.map(|warning| format!("{}: {warning}", self.path.display())).collect()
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
        Some(_) if text.lines().any(is_gdx_field) => {
            bail!("this is a libGDX or Spine .atlas, which is not read; {KINDS}")
        }
        Some(_) => bail!("this is neither XML nor a JSON object; {KINDS}"),
        None => bail!("the file is empty; {KINDS}"),
    };

    let sizes: Vec<Size> =
        pages.iter().flat_map(|page| &page.frames).map(|frame| frame.size).collect();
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
