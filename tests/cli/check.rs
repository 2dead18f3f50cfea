//! `retroblit check`: the JSON that scripts rely on, and the readable account.

use crate::common::program::*;
use crate::common::*;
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

#[test]
fn exact_json_has_the_contracts_fields() {
    let folder = folder_with(&boxed(0, 0, 2, 2), &boxed(10, -5, 11, 5));
    let check = |flags: &str| folder.json(&format!("check a.txt b.txt {flags}"));
    assert_eq!(check(""), json!({"hit": false, "relation": "apart", "dots": [], "push": null}));
    assert_eq!(check("--move 20,0")["sweep"], json!({"t": 0.4, "normal": [-1.0, 0.0]}));
    assert_eq!(
        check("--at1 8,0 --move -5,3"),
        json!({
            "hit": true,
            "relation": "touching",
            "dots": [{"x": 10.0, "y": 0.0}, {"x": 10.0, "y": 2.0}],
            "push": null,
            "sweep": null,
        })
    );
    let overlapping = check("--at2 -9,0 --move 0,4");
    assert_eq!(
        (&overlapping["relation"], &overlapping["push"]),
        (&json!("overlapping"), &json!([-1, 0]))
    );
    assert_eq!(overlapping["sweep"]["t"], 0.0);
    assert!(
        folder
            .succeed("check a.txt b.txt --move 20,0")
            .stdout
            .contains("blocked at t = 0.4, with the normal -1, 0.")
    );
    assert_eq!(folder.run("check a.txt b.txt --move 20,0 --method classic").status, Some(2));
}

#[test]
fn a_long_move_says_how_far_it_got() {
    let folder = folder_with(&boxed(0, 0, 10, 10), &boxed(500, 0, 510, 10));
    let account = folder.succeed("check a.txt b.txt --move 20000000,0").stdout;
    assert!(
        account.contains("t = 0.0000245,") && account.contains("travels 490 pixels"),
        "{account}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_million_contacts_take_under_100_bytes_each() {
    // Two zigzags of 1,000 long edges, one lying across the other.
    let zigzag = || (0..=1000).map(|n| (10 + 4 * n, n % 2 * 4020)).chain([(2000, -9)]);
    let across = Outline::new(zigzag().map(|(x, y)| (y, x))).unwrap();
    let folder = folder_with(&Outline::new(zigzag()).unwrap(), &across);
    for (flag, mark) in [("--json", "\"x\""), ("", " meet at ")] {
        let line = format!("ulimit -d 97000; exec \"$0\" check a.txt b.txt {flag}");
        let output = folder.shell(&line);
        assert!(output.status.success());
        assert_eq!(String::from_utf8(output.stdout).unwrap().matches(mark).count(), 1_000_000);
    }
}
