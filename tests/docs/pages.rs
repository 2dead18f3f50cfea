//! The docs against the source: their code, their pictures and their links.

#[allow(dead_code, reason = "its main only saves the pictures")]
#[path = "../../examples/doc_figures/main.rs"]
mod doc_figures;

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
fn each_figure_is_shown_and_is_what_its_code_draws() {
    let mut shown = Vec::new();
    for page in pages() {
        let markdown = read_to_string(&page).unwrap();
        shown.extend(link_targets(&markdown).map(|link| page.with_file_name(link)));
    }
    for (name, drawn) in doc_figures::pictures().unwrap() {
        let path = repo("docs").join(&name);
        let saved = Picture::load(&path).unwrap();
        assert!(drawn == saved, "run `cargo run --example doc_figures`, and look at {name}");
        assert!(shown.contains(&path), "{name} is not shown");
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
