//! What every command does with bad files, bad usage and failed writes.

use crate::common::program::*;

#[test]
fn a_bad_file_gets_one_message_that_names_it() {
    let folder = Folder::new();
    folder.write("empty", "");
    folder.write("cut.bmp", &folder.read("ship1.bmp")[..9000]);
    folder.write("cut.txt", "4\n1\n2\n");
    std::fs::File::create(folder.path("vast.txt")).unwrap().set_len(17 << 20).unwrap();
    let sprites = [
        ("gone.bmp", "no such file"),
        ("empty", "empty"),
        ("cut.bmp", "cut off"),
        ("ship1.txt", "not a BMP"),
        (".", "folder"),
    ];
    for (file, cause) in sprites {
        folder.fail(&format!("--sprite1 {file} --screenshot out.png"), &[file, cause]);
    }
    let outlines = [
        ("gone.txt", "no such file"),
        ("empty", "no numbers"),
        ("cut.txt", "line 1"),
        ("ship1.bmp", "a picture"),
        ("vast.txt", "16 MiB"),
    ];
    for (file, cause) in outlines {
        folder.fail(&format!("check ship1.txt {file} --method classic"), &[file, cause]);
    }
    assert!(!folder.path("out.png").exists());
}

#[test]
fn a_bad_script_gets_its_line() {
    let folder = Folder::new();
    let lines = [
        ("jump", "not a command"),
        ("press meta", "not a key"),
        ("wait 0", "not a count"),
        ("move 5", "X,Y"),
        ("wait 99999999999", "an hour"),
    ];
    for (line, cause) in lines {
        folder.write("fly.txt", format!("wait 1 # fine\r\n{line}"));
        folder.fail("--script fly.txt --screenshot out.png", &["fly.txt: line 2", cause]);
    }
}

#[test]
fn wrong_usage_is_status_2() {
    for arguments in ["--at1 5", "--depth 24", "--key red", "--scale 0", "check ship1.txt", "fly"] {
        assert_eq!(Folder::new().run(arguments).status, Some(2), "{arguments}");
    }
}

#[test]
fn an_output_never_replaces_an_input() {
    let folder = Folder::new();
    let before = folder.read("ship1.bmp");
    folder.fail("--sprite1 ship1.bmp --screenshot ./ship1.bmp", &["ship1.bmp", "another name"]);
    assert_eq!(folder.read("ship1.bmp"), before);
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = Folder::new();
    folder.fail("--screenshot gone/out.png", &["gone/out.png", "folder does not exist"]);
    let (before, files) = (folder.read("ship1.bmp"), folder.path("").read_dir().unwrap().count());
    // A limit on file size stands in for a full disk.
    let output = folder.shell("trap '' XFSZ; ulimit -f 8; exec \"$0\" --screenshot ship1.bmp");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        (folder.read("ship1.bmp"), folder.path("").read_dir().unwrap().count()),
        (before, files)
    );
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (folder, (reader, writer)) = (Folder::new(), std::io::pipe().unwrap());
    drop(reader);
    let output = folder
        .command("check ship1.txt ship2.txt --method classic")
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
