//! File names for frames. A frame's name is anyone's text, so none of it is taken as a path.

use std::collections::{HashMap, HashSet};

const LONGEST_STEM: usize = 48;
const PICTURE_ENDINGS: [&str; 8] = ["png", "bmp", "gif", "jpg", "jpeg", "tga", "ase", "aseprite"];

/// A name ending in `.txt` for each. No two differ only by letter case.
pub fn for_frames(names: &[&str]) -> Vec<String> {
    let stems: Vec<String> = names.iter().map(|name| stem(name)).collect();
    let mut uses = HashMap::new();
    for stem in &stems {
        *uses.entry(folded(stem)).or_insert(0) += 1;
    }
    let mut taken: HashSet<String> = uses.keys().cloned().collect();
    let mut files = Vec::new();
    for (name, mut stem) in names.iter().zip(stems) {
        if uses[&folded(&stem)] > 1 {
            // This depends on the name alone, so repacking the atlas swaps no two frames' files.
            stem += &format!("-{:08x}", checksum(name));
            while !taken.insert(folded(&stem)) {
                stem.push('_');
            }
        }
        files.push(stem + ".txt");
    }
    files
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
fn checksum(name: &str) -> u32 {
    name.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
