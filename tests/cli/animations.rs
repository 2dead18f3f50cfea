//! Aseprite's tags, played by `Animation`.

use std::time::Duration;

use retroblit::Atlas;
use serde_json::{Value, json};

/// The frames last 1, 2, 1, 3 and 1 tenths of a second, and then the same again.
fn atlas(names: &[&str], tags: Value) -> Atlas {
    let frame = |(name, duration)| json!({"filename": name, "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": duration});
    let durations = [100, 200, 100, 300, 100].into_iter().cycle();
    let frames: Vec<Value> = names.iter().zip(durations).map(frame).collect();
    let file = json!({"frames": frames, "meta": {"frameTags": tags}});
    Atlas::from_bytes(file.to_string().as_bytes()).unwrap()
}

/// The names of the frames that each tag plays, joined by commas. A tag with none gives `None`.
fn played<const N: usize>(names: &[&str], tags: [(&str, i32, i32); N]) -> [String; N] {
    let entries = tags.map(|(name, from, to)| json!({"name": name, "from": from, "to": to}));
    let atlas = atlas(names, json!(entries[..]));
    tags.map(|(tag, ..)| match atlas.animation(tag) {
        Some(animation) => Vec::from_iter(animation.frames().map(|(name, _)| name)).join(","),
        None => "None".into(),
    })
}

#[test]
fn a_tag_plays_in_its_direction_and_loops() {
    for (from, to, direction, repeat, one_loop) in [
        (1, 3, "forward", json!(null), "bbcddd"),
        (1, 3, "reverse", json!("2"), "dddcbb"),
        (0, 3, "pingpong", json!(null), "abbcdddcbb"),
        (1, 4, "pingpong_reverse", json!("0"), "edddcbbcddd"),
        (3, 4, "pingpong", json!(null), "ddde"),
        (1, 1, "pingpong", json!(null), "bb"),
        (0, 3, "pingpong", json!("1"), "abbcddd"),
        (0, 3, "pingpong_reverse", json!(1), "dddcbba"),
        (0, 3, "pingpong", json!("2"), "abbcdddcbba"),
        (1, 3, "pingpong", json!("3"), "bbcdddcbbcddd"),
        (1, 1, "pingpong", json!("3"), "bb"),
    ] {
        let tag =
            json!({"name": "go", "from": from, "to": to, "direction": direction, "repeat": repeat});
        let atlas = atlas(&["a", "b", "c", "d", "e"], json!([tag]));
        let go = atlas.animation("go").unwrap();
        assert_eq!(go.duration(), Duration::from_millis(100 * one_loop.len() as u64));
        let tenths = |(name, time): (&str, Duration)| name.repeat(time.as_millis() as usize / 100);
        assert_eq!(go.frames().map(tenths).collect::<String>(), one_loop);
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
fn a_damaged_tag_is_left_out_and_the_atlas_loads() {
    let good = json!({"name": "go", "from": 0, "to": 1});
    for bad in [
        json!({"name": "leap", "from": 1, "to": 0}),
        json!({"name": "leap", "from": 0, "to": 1, "direction": "up"}),
        json!({"name": "leap", "from": "first"}),
        json!("leap"),
    ] {
        let atlas = atlas(&["a", "b"], json!([bad, good]));
        assert!(atlas.animation("leap").is_none() && atlas.animation("go").is_some());
    }
    assert_eq!(atlas(&["a", "b"], json!(7)).names().count(), 2);
}

#[test]
fn a_tag_plays_the_frames_of_its_range_that_are_there() {
    let booms = ["boom 0.ase", "boom 1.ase"];
    assert_eq!(played(&booms, [("a", 0, 2), ("b", 2, 3)]), ["boom 0.ase,boom 1.ase", "None"]);
    let tags = [("a", 0, 1), ("b", 2, 3)];
    assert_eq!(played(&["h 0.ase", "h 2.ase", "h 3.ase"], tags), ["h 0.ase", "h 2.ase,h 3.ase"]);
    assert_eq!(played(&["1", "2", "3"], tags), ["1", "2,3"]);
    assert_eq!(played(&["h 1.ase", "h 2.ase"], [("a", 0, 1)]), ["h 1.ase"]);
    assert_eq!(played(&["run 0.ase", "run 1.ase"], [("run", 1, 1)]), ["run 1.ase"]);
    assert_eq!(played(&["h.ase"], [("a", 0, 0)]), ["h.ase"]);
}

#[test]
fn a_tag_never_plays_another_sprites_frames() {
    let tags = [("run", 0, 1), ("fly", 0, 1)];
    assert_eq!(played(&["hero 0", "hero 1", "bat 0", "bat 1"], tags), ["None"; 2]);
    assert_eq!(played(&["hero.ase", "bat.ase"], tags), ["None"; 2]);
    let [_, fly] = played(&["hero run 0.ase", "hero run 1.ase", "bat 0.ase", "bat 1.ase"], tags);
    assert_eq!(fly, "None");
    let layers = ["h (a) #run 0", "h (a) #run 1", "h (b) #run 0", "h (b) #run 1"];
    assert_eq!(played(&layers, tags), ["None"; 2]);
    let split = ["hero #run 0", "hero #run 1", "bat #fly 0", "bat #fly 1"];
    assert_eq!(played(&split, tags), ["hero #run 0,hero #run 1", "bat #fly 0,bat #fly 1"]);
}

#[test]
fn with_split_tags_each_plays_the_frames_that_bear_its_name() {
    let names = ["h #attack 0", "h #attack 1", "h #attack 2", "h #hit", "h #run 0", "h #run 1"];
    let tags = [("attack", 0, 2), ("hit", 1, 1), ("run", 3, 4)];
    let expected = ["h #attack 0,h #attack 1,h #attack 2", "h #hit", "h #run 0,h #run 1"];
    assert_eq!(played(&names, tags), expected);
    assert_eq!(played(&names[4..], tags), ["None", "None", expected[2]]);

    let names = ["h #cut 0.ase", "h #cut 1.ase", "h #cut 2.ase", "h #big cut 0.ase"];
    let tags = [("cut", 0, 1), ("cut 2", 2, 2), ("big cut", 3, 4)];
    assert_eq!(played(&names, tags), ["h #cut 0.ase,h #cut 1.ase", names[2], names[3]]);
}

#[test]
fn names_of_the_users_design_keep_their_tags() {
    let tags = [("idle", 0, 1), ("run", 2, 3), ("all", 0, 3)];
    for names in
        [["idle_0", "idle_1", "run_0", "run_1"], ["h01.png", "h02.png", "h03.png", "h04.png"]]
    {
        let expected = [&names[..2], &names[2..], &names].map(|names| names.join(","));
        assert_eq!(played(&names, tags), expected);
    }
}

#[test]
fn an_atlas_from_bytes_is_refused_as_its_file_would_be() {
    let message = |bytes: &[u8]| format!("{:#}", Atlas::from_bytes(bytes).unwrap_err());
    assert!(message(b"").contains("empty"));
    assert!(message(&vec![b' '; (16 << 20) + 1]).contains("16 MiB"));
}
