//! Outline files as people and programs save them, and as they go wrong.

use crate::common::*;
use proptest::prelude::*;
use retroblit::Outline;

const CLEAN: &str = "2\r\n0\r\n-13\r\n12\r\n3\r\n5\r\n40\r\n";

fn read(text: &str) -> Outline {
    Outline::from_bytes(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[test]
fn every_form_reads_as_the_clean_file_does() {
    let expected = outline(&[(0, -13), (12, 3), (5, 40)]);
    let forms = [
        CLEAN,
        "2\n0\n-13\n12\n3\n5\n40",
        "2\r0\r-13\r12\r3\r5\r40\r",
        "2\r\n0\r\n-13\r\n12\r\n3\r\n5\r\n40\r\n\x1A",
        "\u{FEFF}2\n0\n\u{2212}13\n12\n3\n5\n40\n",
        " 2 \n\n\t0\n-13 \n +12\n\n\n 3\n\u{A0}5\n40\n\n",
        "Ship 1\n-----\n2\n0\n-13\n12\n3\n5\n40",
        "1942 fighter, level 2\n2 ' last index\n# nose\n0\n-13\n12 # wing\n3\n5\n40",
        "2\n0,-13\n12,3\n5,40",
        "0,-13\n12, 3\n5 ,40",
        "x;y\n0;-13\n12;3\n5 ; 40",
        "2\n0 -13\n12\t3\n5   40",
        "2,,\n\"0\",\"-13\",\n,,\n12,3,\n5,40,",
        "2.0\n.9\n-12.3\n12.7\n3\n5\n4e1",
        "0,9;-12,3\n12,7;3\n5;40,5",
        "0,9 -12,3\n12,7\t3\n5 40,5",
        "0,125;-12,3\n12,7500;3\n5;40",
        "2\n0,9\n-12,3\n12,7\n3\n5\n40",
    ];
    for form in forms {
        assert_eq!(read(form), expected, "{form:?}");
    }
    let units = || "\u{FEFF}".encode_utf16().chain(CLEAN.encode_utf16());
    let (little, big) = (
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
    );
    for bytes in [little, big, [b"Fl\xFCgel\r\n", CLEAN.as_bytes()].concat()] {
        assert_eq!(Outline::from_bytes(&bytes).unwrap(), expected);
    }
    assert_eq!(expected.to_text(), CLEAN);
}

#[test]
fn further_blocks_are_further_rings() {
    let expected =
        Outline::from_rings([vec![(0, 0), (9, 0), (9, 9), (0, 9)], vec![(2, 2), (5, 2), (2, 5)]])
            .unwrap();
    assert_eq!(read("3\n0\n0\n9\n0\n9\n9\n0\n9\n2\n2\n2\n5\n2\n2\n5"), expected);
    // Read with decimal commas, these lines would also make one whole ring.
    assert_eq!(read("3\n0,0\n9,0\n9,9\n0,9\n\n2\n2,2\n5,2\n2,5"), expected);
}

#[test]
fn a_bad_file_gets_its_line_cause_and_cure() {
    let cases: [(&str, &[&str]); 31] = [
        ("", &["no numbers"]),
        ("just words", &["no numbers"]),
        ("BM\0\0\0", &["a picture", "trace an outline"]),
        ("2\0\n\0", &["not a text file"]),
        (
            "3\n0\n0\n9\n0\n5\n5",
            &["line 1", "cut off", "count instead of the last index", "write 2"],
        ),
        ("7\n0\n0\n9\n0", &["line 1", "cut off", "write 1"]),
        ("2\n0\n0\n9\n0\n5", &["line 6", "no y"]),
        ("1\n0\n0\n9\n0\n5\n5", &["line 7", "last index of the ring before"]),
        ("1\n0,0\n9,0\n5,5", &["line 4", "left over"]),
        ("2\n0\n0\n9\n0\n5\n5\n8", &["line 8", "left over"]),
        ("2\n0\n0\nnine\n0\n5\n5", &["line 4", "`nine` is not a number"]),
        ("O,0\n9,0\n5,5", &["line 1", "not a number"]),
        ("12 abc\n9 0\n5 5", &["line 1", "not a number"]),
        ("about 52,0\n9,0\n5,5", &["line 1", "not a number"]),
        ("52,0,nose\n9,0,wing", &["line 1", "not a number"]),
        ("0px,50px\n40,0\n104,30", &["line 1", "not a number"]),
        ("4px\n0,0\n9,0\n5,5", &["line 1", "not a number"]),
        ("0\t0\n1,200\t800\n5\t5", &["line 2", "`1,200`", "thousands"]),
        ("0;0\n1.104;73", &["line 2", "thousands"]),
        ("0;0\n800;-1,200", &["line 2", "thousands"]),
        ("0\n50\n40\n0\n104\n30", &["last index may be missing", "x,y"]),
        ("1\n5\n4\n0\n9\n0\n3\n3\n", &["last index may be missing"]),
        ("0,0\n#REF!,0\n5,5", &["line 2", "spreadsheet"]),
        ("Y,X\n0,0\n9,5", &["line 1", "swap the columns"]),
        ("0,0\n1,2,3", &["line 2", "not a number"]),
        ("0,0\nNaN,inf", &["line 2", "not a number"]),
        ("0,0\n32768,0", &["line 2", "32,767"]),
        ("-1\n0,0", &["line 1", "last index"]),
        ("100000\n0,0", &["line 1", "99,999"]),
        ("1\n0,5\n0,5\n9,5\n3,5", &["line 2", "decimal comma", "12.5"]),
        ("1\n1,000\n5\n9\n3", &["line 2", "decimal comma"]),
    ];
    for (text, parts) in cases {
        let message = Outline::from_bytes(text.as_bytes()).expect_err(text).to_string();
        assert!(parts.iter().all(|part| message.contains(part)), "{text:?}: {message}");
    }
}

#[test]
fn a_wrong_index_among_pairs_is_not_taken_for_decimal_commas() {
    assert!(Outline::from_bytes(b"3\n0,0\n9,0\n9,9\n0,9\n3\n2,2\n5,2\n2,5").is_err());
}

#[test]
fn two_lone_points_as_they_are_saved_still_open() {
    let points = Outline::from_rings([[(50, 40)], [(104, 30)]]).unwrap();
    assert_eq!(read("0\r\n50\r\n40\r\n0\r\n104\r\n30\r\n"), points);
    assert_eq!(read("0\n50,40\n0\n104,30"), points);
}

#[test]
fn the_point_limit_is_exact() {
    for point in ["1,2\n", "0\n1\n2\n"] {
        assert_eq!(read(&point.repeat(100_000)).point_count(), 100_000);
        assert!(Outline::from_bytes(point.repeat(100_001).as_bytes()).is_err());
    }
}

/// What the tutorial's loader does: a number a line, split at CR, and nothing after the ring.
fn read_as_the_original_does(text: &str) -> Vec<(i16, i16)> {
    let mut lines = text.split("\r\n");
    let last: usize = lines.next().unwrap().parse().unwrap();
    let mut number = || lines.next().unwrap().parse().unwrap();
    (0..=last).map(|_| (number(), number())).collect()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn what_is_written_reads_back(rings in prop::collection::vec(prop::collection::vec(any::<(i16, i16)>(), 1..9), 1..4)) {
        let wide = rings.iter().map(|ring| ring.iter().map(|&(x, y)| point(x.into(), y.into())));
        let written = Outline::from_rings(wide).unwrap();
        prop_assert_eq!(&read_as_the_original_does(&written.to_text()), &rings[0]);
        prop_assert_eq!(read(&written.to_text()), written);
    }

    #[test]
    fn mutated_bytes_give_an_outline_or_a_message(
        edits in prop::collection::vec((0..CLEAN.len(), prop_oneof![any::<u8>(), prop::sample::select(b"0123,;. -\n#e".to_vec())]), 1..6),
        length in 0..2 * CLEAN.len(),
    ) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (at, byte) in edits { bytes[at] = byte; }
        bytes.truncate(length);
        match Outline::from_bytes(&bytes) {
            Ok(outline) => prop_assert_eq!(read(&outline.to_text()), outline),
            Err(error) => prop_assert!(error.to_string().contains("; "), "no cure in: {error}"),
        }
    }
}
