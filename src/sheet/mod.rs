//! Sprite sheets: the atlas that says where each frame is, and the file of the frames' outlines.

mod atlas;
mod entries;
mod frame;
mod numbers;
mod outlines;

pub use atlas::Atlas;
pub use frame::AtlasFrame;
pub use outlines::Outlines;

pub(crate) fn is_json(bytes: &[u8]) -> bool {
    crate::files::decode_text(bytes).is_ok_and(|text| text.trim_start().starts_with('{'))
}

/// A name from a file, in quotes, with anything that a terminal would act on spelled out.
fn quoted(name: &str) -> String {
    let shown: String = name.chars().take(120).collect();
    format!("{shown:?}")
}
