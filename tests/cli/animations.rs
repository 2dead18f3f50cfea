//! Aseprite's tags, played by `Animation`.

use std::time::Duration;

use retroblit::{Atlas, Result};
use serde_json::{Value, json};

/// The frames a to e, which last 1, 2, 1, 3 and 1 tenths of a second.
fn atlas(tags: Value) -> Result<Atlas> {
    let frame = |(name, duration)| json!({"filename": name, "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": duration});
    let frames = [("a", 100), ("b", 200), ("c", 100), ("d", 300), ("e", 100)].map(frame);
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, json!({"frames": frames, "meta": {"frameTags": tags}}).to_string())?;
    Atlas::load(&file)
}

#[test]
fn a_tag_plays_in_its_direction_and_loops() {
    for (from, to, direction, one_loop) in [
        (1, 3, "forward", "bbcddd"),
        (1, 3, "reverse", "dddcbb"),
        (0, 3, "pingpong", "abbcdddcbb"),
        (1, 4, "pingpong_reverse", "edddcbbcddd"),
        (3, 4, "pingpong", "ddde"),
        (1, 1, "pingpong", "bb"),
    ] {
        let atlas =
            atlas(json!([{"name": "go", "from": from, "to": to, "direction": direction}])).unwrap();
        let go = atlas.animation("go").unwrap();
        assert_eq!(go.duration(), Duration::from_millis(100 * one_loop.len() as u64));
        for within in [0, 99] {
            let times = (0..2 * one_loop.len() as u64).map(|tenth| 100 * tenth + within);
            let shown: String =
                times.map(|time| go.frame_at(Duration::from_millis(time))).collect();
            assert_eq!(shown, one_loop.repeat(2), "{direction}");
        }
        assert!(one_loop.contains(go.frame_at(Duration::MAX)));
        assert!(atlas.animation("stop").is_none());
    }
}

#[test]
fn a_bad_tag_is_an_error_that_names_it() {
    for (from, to, direction) in
        [(3, 5, "forward"), (-1, 2, "forward"), (3, 2, "reverse"), (0, 1, "up")]
    {
        let error =
            atlas(json!([{"name": "leap", "from": from, "to": to, "direction": direction}]))
                .unwrap_err();
        assert!(format!("{error:#}").contains("the tag \"leap\""), "{error:#}");
    }
}
