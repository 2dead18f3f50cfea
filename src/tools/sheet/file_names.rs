//! File names for frames. A frame's name is anyone's text, so none of it is taken as a path.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::Point;

const LONGEST_STEM: usize = 48;
const PICTURE_ENDINGS: [&str; 8] = ["png", "bmp", "gif", "jpg", "jpeg", "tga", "ase", "aseprite"];

/// A file name for each frame of an atlas. No two differ only by letter case.
///
/// A frame's file normally has the plain form of its name. If several frames would share that, each
/// gets a checksum too. But adding or removing a frame should not rename the file of another, so a
/// frame keeps whichever of its two names is among the `existing` files, if no other frame has a
/// claim to it.
pub fn for_frames(names: &[&str], existing: &BTreeSet<String>) -> Vec<String> {
    let mut claims: HashMap<String, usize> = HashMap::new();
    let mut claims_in_any_case: HashMap<String, usize> = HashMap::new();
    for [plain, _] in names.iter().map(|name| candidates(name)) {
        *claims_in_any_case.entry(folded(&plain)).or_default() += 1;
        *claims.entry(plain).or_default() += 1;
    }
    let mut taken = HashSet::new();
    let mut files = Vec::new();
    for [plain, mut checked] in names.iter().map(|name| candidates(name)) {
        let is_alone = claims_in_any_case[&folded(&plain)] == 1;
        let is_plain = match (existing.contains(&plain), existing.contains(&checked)) {
            (true, false) => claims[&plain] == 1,
            (false, true) => false,
            _ => is_alone,
        };
        if is_plain && taken.insert(folded(&plain)) {
            files.push(plain);
            continue;
        }
        while claims_in_any_case.contains_key(&folded(&checked)) || !taken.insert(folded(&checked))
        {
            checked.insert(checked.len() - ".txt".len(), '_');
        }
        files.push(checked);
    }
    files
}

/// A frame's file name without a checksum, and with one. The checksum depends on the frame's name
/// alone, so repacking the atlas never swaps the files of two frames.
pub fn candidates(name: &str) -> [String; 2] {
    let stem = stem(name);
    [format!("{stem}.txt"), format!("{stem}-{:08x}.txt", checksum(name.as_bytes()))]
}

/// Equal for two names that any file system would take for the same.
fn folded(stem: &str) -> String {
    stem.to_uppercase().to_lowercase()
}

fn stem(name: &str) -> String {
    let is_picture = |ending: &str| PICTURE_ENDINGS.contains(&ending.to_lowercase().as_str());
    let name = name
        .rsplit_once('.')
        .filter(|&(_, ending)| is_picture(ending))
        .map_or(name, |(rest, _)| rest);
    let safe = |c: char| if c.is_alphanumeric() || " -()".contains(c) { c } else { '_' };
    let stem: String = name.chars().map(safe).take(LONGEST_STEM).collect();
    let is_awkward = stem.is_empty() || stem.starts_with(['-', ' ']) || is_device(&stem);
    if is_awkward { format!("_{stem}") } else { stem }
}

/// Windows keeps these names for its devices, with any ending.
fn is_device(stem: &str) -> bool {
    let stem = stem.trim_end().to_lowercase();
    let port = stem.strip_suffix(|c: char| c.is_numeric());
    matches!(stem.as_str(), "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"))
}

/// FNV-1a. The standard library's hash may change between versions, and files must be found again.
pub fn checksum(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The name of a cell's outline file, in a folder.
pub fn of_cell(stem: &str, cell: Point) -> String {
    format!("{stem}_{:02}_{:02}.txt", cell.y, cell.x)
}

/// The cell that has exactly this file name, if any does.
pub fn cell_of(stem: &str, name: &str) -> Option<Point> {
    let numbers = name.strip_prefix(stem)?.strip_prefix('_')?.strip_suffix(".txt")?;
    let (row, column) = numbers.split_once('_')?;
    let cell = Point::new(column.parse::<u16>().ok()?.into(), row.parse::<u16>().ok()?.into());
    (of_cell(stem, cell) == name).then_some(cell)
}
