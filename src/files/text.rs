//! From the bytes of a text file to its text.

use anyhow::{Result, ensure};

/// Decodes UTF-8, or UTF-16 with a byte order mark. Every line end becomes `\n`, and white space at
/// the end of the file is dropped.
///
/// Bytes that are not valid become U+FFFD. So the ASCII in a file from an old code page reads
/// correctly too.
///
/// # Errors
/// Fails if the bytes are not text, or if they end in the middle of a UTF-16 character.
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => decode_utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => decode_utf16(rest, u16::from_be_bytes)?,
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    ensure!(
        !text.contains('\0'),
        "this is not a text file, or is UTF-16 with no byte order mark; save it as plain text"
    );
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches(|c: char| c == '\x1A' || c.is_whitespace());
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{FEFF}', ""))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, left_over) = bytes.as_chunks();
    ensure!(left_over.is_empty(), "the file is cut off inside a UTF-16 character; copy it again");
    let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
    Ok(String::from_utf16_lossy(&units))
}
