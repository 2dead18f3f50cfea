//! The docs against the source: their code, their pictures and their links.

#[allow(dead_code, reason = "its main only saves the pictures")]
#[path = "../../examples/course/main.rs"]
mod course;
#[allow(dead_code, reason = "its main only saves the pictures")]
#[path = "../../examples/drawing/main.rs"]
mod drawing;

use std::fs::read_to_string;
use std::path::PathBuf;

use crate::common::repo;
use retroblit::Picture;

fn pages() -> Vec<PathBuf> {
    let docs =
        ["docs", "docs/course"].into_iter().flat_map(|folder| repo(folder).read_dir().unwrap());
    let docs = docs.map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain([repo("README.md"), repo("CHANGELOG.md")]).collect()
}

fn link_targets(markdown: &str) -> impl Iterator<Item = &str> {
    markdown.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0)
}

/// With a line break at each end, so that only whole lines match.
fn unindented(code: &str) -> String {
    let lines: Vec<&str> = code.lines().map(str::trim).collect();
    format!("\n{}\n", lines.join("\n"))
}

#[test]
fn each_rust_block_is_in_the_source_file_last_linked_before_it() {
    let mut blocks = 0;
    for page in pages() {
        let markdown = read_to_string(&page).unwrap();
        for (start, fence) in markdown.match_indices("```rust\n") {
            let (code, _) = markdown[start + fence.len()..].split_once("```").unwrap();
            let links = link_targets(&markdown[..start]);
            let file = links.filter(|link| link.ends_with(".rs")).last().expect(code);
            let source = read_to_string(page.with_file_name(file)).unwrap();
            assert!(unindented(&source).contains(&unindented(code)), "{file} lacks:\n{code}");
            blocks += 1;
        }
    }
    assert!(blocks > 15);
}

#[test]
fn the_courses_pictures_are_what_its_program_draws() {
    let markdown: String = pages().iter().map(|page| read_to_string(page).unwrap()).collect();
    for (name, drawn) in course::pictures().unwrap() {
        let saved = Picture::load(repo(&format!("docs/course/{name}.png"))).unwrap();
        assert!(drawn == saved, "run `cargo run --example course`, and look at {name}.png");
        assert!(markdown.contains(&format!("]({name}.png)")), "{name}.png is not shown");
    }
}

#[test]
fn the_drawing_pages_pictures_are_what_its_code_draws() {
    let markdown = read_to_string(repo("docs/drawing.md")).unwrap();
    for (name, drawn) in drawing::pictures().unwrap() {
        let saved = Picture::load(repo(&format!("docs/drawing/{name}.png"))).unwrap();
        assert!(drawn == saved, "run `cargo run --example drawing`, and look at {name}.png");
        assert!(markdown.contains(&format!("](drawing/{name}.png)")), "{name}.png is not shown");
    }
}

/// The anchor that a heading gets on the common code hosts.
fn anchor(heading: &str) -> String {
    let text = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    text.chars().filter(|&c| c.is_alphanumeric() || c == '-').collect()
}

#[test]
fn every_link_leads_somewhere() {
    for page in pages() {
        for link in link_targets(&read_to_string(&page).unwrap()) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", page.display());
            if !wanted.is_empty() {
                let text = read_to_string(target).unwrap();
                let mut headings = text.lines().filter(|line| line.starts_with('#'));
                assert!(headings.any(|line| anchor(line) == wanted), "{}: {link}", page.display());
            }
        }
    }
}
