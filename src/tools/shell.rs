//! Paths in the commands that we print for the user to paste.

use std::path::Path;

/// As one word of a command, for a POSIX shell or, on Windows, for cmd.exe.
pub fn word(path: &Path) -> String {
    word_for(&path.to_string_lossy(), cfg!(windows))
}

fn word_for(path: &str, is_windows: bool) -> String {
    // A name that starts with a dash would be taken for a flag.
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into() };
    if !is_windows {
        return shlex::try_quote(&path).unwrap_or_default().into_owned();
    }
    if path.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c)) {
        return path;
    }
    // A backslash before the closing quote would escape it.
    let end = if path.ends_with('\\') { "." } else { "" };
    // cmd.exe expands %NAME% even within quotes, but not if the name has quotes in it.
    format!("\"{}{end}\"", path.replace('%', "\"%\""))
}

#[cfg(test)]
mod tests {
    use super::word_for;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        assert_eq!(word_for("my $ship.bmp", false), "'my $ship.bmp'");
        assert_eq!(word_for("-ship.bmp", false), "./-ship.bmp");
        assert_eq!(word_for(r"C:\art\ship.bmp", true), r"C:\art\ship.bmp");
        assert_eq!(word_for("Tom & Jerry's.bmp", true), r#""Tom & Jerry's.bmp""#);
        assert_eq!(word_for(r"my art\", true), r#""my art\.""#);
        assert_eq!(word_for("5%.bmp", true), r#""5"%".bmp""#);
    }
}
