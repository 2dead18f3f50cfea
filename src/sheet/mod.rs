//! Sprite sheets: the atlas that says where each frame is, and the file of the frames' outlines.

mod atlas;
mod entries;
mod frame;
pub(crate) mod grid;
mod numbers;
mod outlines;

pub use atlas::{Animation, Atlas};
pub use frame::AtlasFrame;
#[cfg(feature = "cli")]
pub(crate) use numbers::number;
pub use outlines::Outlines;
#[cfg(feature = "tools")]
pub(crate) use outlines::RECIPE_FIELD;

const COMMENT_IN_JSON: &str = "a comment stands before the JSON, which allows none; remove it";

/// Whether this is a JSON object, perhaps after a comment.
pub(crate) fn is_json(bytes: &[u8]) -> bool {
    let text = crate::files::decode_text(bytes).unwrap_or_default();
    let text = text.trim_start();
    text.starts_with('{') || text.starts_with(['/', '#']) && text.contains("\"frames\"")
}

/// A JSON error, without the names of Rust's types.
fn plain_words(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    let mut text = error.to_string().replace(&place, "");
    if let Some((before, found_and_wanted)) = text.split_once("invalid ")
        && let Some((found, wanted)) = found_and_wanted.rsplit_once(", expected ")
    {
        let found = match found.split_once(' ') {
            Some(("length", count)) => format!("a list of {}", count.trim_end_matches(',')),
            Some((_, "map")) => "an object".into(),
            Some((_, "sequence")) => "a list".into(),
            Some((_, value)) => value.replace("string", "the text").replace("floating point ", ""),
            None => found.into(),
        };
        let wanted = match wanted {
            "f64" | "usize" => "a number",
            "a boolean" => "true or false",
            "a string" => "text",
            "a sequence" => "a list",
            _ if wanted.starts_with("struct") => "an object",
            _ => &wanted.replace("an array of length", "a list of"),
        };
        text = format!("{before}{found} stands where {wanted} belongs");
    }
    format!("line {}: {text}", error.line())
}

/// A name from a file, in quotes, with anything that a terminal would act on spelled out.
fn quoted(name: &str) -> String {
    let shown: String = name.chars().take(120).collect();
    format!("{shown:?}")
}
