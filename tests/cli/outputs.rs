//! Outputs that cannot be written: the real cause, given before any work is done.

use crate::common::program::*;

#[test]
fn a_hopeless_output_is_refused_before_the_work() {
    let folder = Folder::new();
    // Any work would leave a file behind.
    folder.write("script", "press s");
    let cases = [
        ("--script script --record nodir/a.gif", "folder does not exist"),
        ("--script script --record a.png", "end it in .gif"),
        ("--script script --screenshot a.jpg", ".bmp or .png"),
        ("edit ship1.bmp nodir/s.txt", "folder does not exist"),
        ("trace ship1.bmp --preview p.png -o nodir/s.txt", "folder does not exist"),
        ("trace ship1.bmp --grid 52x50 -o cells --preview p.jpg", ".bmp or .png"),
    ];
    let files = || folder.path("").read_dir().unwrap().count();
    let before = files();
    for (arguments, cause) in cases {
        folder.fail(arguments, &[cause]);
        assert_eq!(files(), before, "{arguments}");
    }
    // This comparison would take hours.
    folder.write("vast.txt", "-30000,-30000\n30000,-29000\n0,30000");
    folder.fail("compare --outline1 vast.txt -o x.jpg", &["x.jpg", ".bmp or .png"]);
    folder.fail("compare --outline1 vast.txt -o nodir/x.png", &["folder does not exist"]);
    folder.fail("compare --outline1 vast.txt", &["over the limit of 100 million"]);
}

#[test]
#[cfg(unix)]
fn the_cause_is_the_real_one() {
    let folder = Folder::new();
    let long = "n".repeat(256);
    let cases = [
        ("ship1.bmp/x.txt", "a file stands where its folder should"),
        ("newdir/", "names a folder"),
        (&long, "too long"),
        ("/dev/full", "free some space"),
    ];
    for (output, cause) in cases {
        folder.fail(&format!("trace ship1.bmp -o {output}"), &[output, cause]);
    }
}

#[test]
#[cfg(unix)]
fn two_names_for_one_new_file_are_refused() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("d")).unwrap();
    std::os::unix::fs::symlink("p.png", folder.path("link")).unwrap();
    for alias in ["d/../p.png", "link"] {
        folder.fail(&format!("trace ship1.bmp -o {alias} --preview p.png"), &["another name"]);
    }
    assert!(!folder.path("p.png").exists());
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_written_through() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("d")).unwrap();
    std::os::unix::fs::symlink("real.txt", folder.path("d/link.txt")).unwrap();
    folder.succeed("trace ship1.bmp -o d/link.txt");
    assert!(folder.path("d/link.txt").is_symlink());
    assert_eq!(folder.read("d/real.txt"), folder.succeed("trace ship1.bmp").stdout.as_bytes());
}

#[test]
#[cfg(unix)]
fn a_file_that_only_others_may_write_is_not_replaced() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = Folder::new();
    let before = folder.read("ship2.txt");
    set_permissions(folder.path(""), Permissions::from_mode(0o777)).unwrap();
    set_permissions(folder.path("ship1.bmp"), Permissions::from_mode(0o444)).unwrap();
    set_permissions(folder.path("ship2.txt"), Permissions::from_mode(0o464)).unwrap();
    // Root may write anything, so it runs a copy of the program as nobody.
    let copied = std::process::Command::new("install")
        .arg(env!("CARGO_BIN_EXE_retroblit"))
        .arg(folder.path("program"))
        .status();
    assert!(copied.unwrap().success());
    let mut command = std::process::Command::new(folder.path("program"));
    if folder.path("program").metadata().unwrap().uid() == 0 {
        command.uid(65_534).gid(65_534);
    }
    command.args("trace ship1.bmp -o ship2.txt --force".split(' ')).current_dir(folder.path(""));
    let message = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(message.contains("read-only to you"), "{message}");
    assert_eq!(folder.read("ship2.txt"), before);
}
