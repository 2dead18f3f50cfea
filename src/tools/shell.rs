//! Paths in the commands that we print for the user to paste.

use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Posix,
    Cmd,
    PowerShell,
}

/// Settings as flags, each after a space. A switch has an empty value.
pub fn flags(settings: impl IntoIterator<Item = (&'static str, String)>) -> String {
    let flag = |(name, value)| format!(" --{name} {value}").trim_end().to_owned();
    settings.into_iter().map(flag).collect()
}

/// A path as one word of a command, for the shell that started us.
pub fn word(path: &Path) -> String {
    let is_set = |variable| std::env::var_os(variable).is_some();
    // On Windows, these variables are set by Git Bash, Cygwin and cmd.exe, in that order.
    let shell = if !cfg!(windows) || is_set("MSYSTEM") || is_set("SHELL") {
        Quoting::Posix
    } else if is_set("PROMPT") {
        Quoting::Cmd
    } else {
        Quoting::PowerShell
    };
    word_for(&path.to_string_lossy(), shell)
}

/// A word with control characters, which only `$'...'` can hold without printing them.
fn spelled_out(path: &str) -> String {
    let spell = |character: char| match character {
        '\'' | '\\' => format!("\\{character}"),
        _ if character.is_control() => {
            String::from_iter(character.to_string().bytes().map(|byte| format!("\\{byte:03o}")))
        }
        _ => character.into(),
    };
    format!("$'{}'", String::from_iter(path.chars().map(spell)))
}

fn word_for(path: &str, shell: Quoting) -> String {
    // A name that starts with a dash would be taken for a flag.
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into() };
    if shell == Quoting::Posix && path.contains(char::is_control) {
        return spelled_out(&path);
    }
    if shell == Quoting::Posix {
        return shlex::try_quote(&path).unwrap_or_default().into_owned();
    }
    if path.chars().all(|c| c.is_alphanumeric() || r"\/:._-".contains(c)) {
        return path;
    }
    // A backslash before the closing quote would escape it.
    let end = if path.ends_with('\\') { "." } else { "" };
    if shell == Quoting::PowerShell && path.contains(['$', '`', '%', '“', '”', '„']) {
        // Only single quotes keep these as they are. PowerShell takes curly quotes for plain ones.
        let doubled = |c: char| c.to_string().repeat(1 + usize::from("'‘’‚‛".contains(c)));
        return format!("'{}{end}'", String::from_iter(path.chars().map(doubled)));
    }
    // cmd.exe expands %NAME% even within quotes, but not if the name has quotes in it.
    format!("\"{}{end}\"", path.replace('%', "\"%\""))
}

#[cfg(test)]
mod tests {
    use super::Quoting::*;
    use super::word_for;

    #[test]
    fn each_shell_gets_its_own_quotes() {
        assert_eq!(word_for("my $ship.bmp", Posix), "'my $ship.bmp'");
        assert_eq!(word_for(r"C:\art\ship.bmp", Posix), r#""C:\\art\\ship.bmp""#);
        assert_eq!(word_for("Tom's\u{1b}1.bmp", Posix), r"$'Tom\'s\0331.bmp'");
        assert_eq!(word_for("-ship.bmp", Posix), "./-ship.bmp");
        assert_eq!(word_for(r"C:\art\ship.bmp", Cmd), r"C:\art\ship.bmp");
        assert_eq!(word_for("Tom & Jerry's.bmp", Cmd), r#""Tom & Jerry's.bmp""#);
        assert_eq!(word_for(r"my art\", Cmd), r#""my art\.""#);
        assert_eq!(word_for("5%.bmp", Cmd), r#""5"%".bmp""#);
        assert_eq!(word_for("my art.bmp", PowerShell), r#""my art.bmp""#);
        assert_eq!(word_for("Tom's $5%.bmp", PowerShell), "'Tom''s $5%.bmp'");
    }
}
