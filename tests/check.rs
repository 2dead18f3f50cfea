//! `retroblit check`: the JSON that scripts rely on, and the readable account.
#![cfg(feature = "cli")]

mod common;

use common::program::*;
use common::*;
use retroblit::Outline;
use serde_json::json;

fn folder_with(a: &Outline, b: &Outline) -> Folder {
    let folder = Folder::new();
    folder.write("a.txt", a.to_text());
    folder.write("b.txt", b.to_text());
    folder
}

#[test]
fn classic_json_gives_back_the_recorded_dots_and_faults() {
    let square = boxed(0, 0, 40, 40);
    let folder = folder_with(&square, &square);
    let arguments = "check a.txt b.txt --method classic --at1 100,100 --at2 100,141";
    let report = folder.json(arguments);
    assert_eq!(
        report["dots"][0],
        json!({"color": "green", "x": 139.97500610351562, "y": 140.999755859375})
    );
    assert_eq!(
        (&report["hit"], &report["faults"][0]),
        (&json!(false), &json!({"error": 11, "edges": [1, 1]}))
    );
    assert!(
        folder.succeed(arguments).stdout.contains("edges A1 and B1: VB would stop with error 11")
    );
}
