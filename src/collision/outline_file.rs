//! The outline file: written as the original wants it, read as people and programs save it.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::Outline;
use crate::geometry::Point;
use crate::{safe_read, safe_write};

const MAX_FILE_MIB: u64 = 16;

/// These follow a `#`, and taking one for a comment would drop a point.
const SPREADSHEET_ERRORS: [&str; 6] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!"];

impl Outline {
    /// Reads an outline file. An error gives the file, the line, the cause and the cure.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        safe_read::read(path.as_ref(), MAX_FILE_MIB, Self::from_bytes)
    }

    /// Reads the bytes of an outline file, such as those from `include_bytes!`.
    ///
    /// ```
    /// # use retroblit::Outline;
    /// let typed = Outline::from_bytes(b"0,0\n10,0  # the nose\n5,8")?;
    /// assert_eq!(typed.to_text(), "2\r\n0\r\n0\r\n10\r\n0\r\n5\r\n8\r\n");
    /// # anyhow::Ok(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let text = decode(bytes)?;
        let lines = data_lines(&text)?;
        let rings = read_rings(&lines, Comma::Separates).or_else(|error| {
            let Some(doubtful) = lines.iter().find(|line| line.may_be_decimal()) else { return Err(error) };
            match read_rings(&lines, Comma::IsDecimal) {
                Ok(rings) if is_one_number_a_line(&lines) => Ok(rings),
                Ok(_) => Err(doubtful.error(format!(
                    "`{}` could be a pair or one number with a decimal comma; for a decimal write a point \
                     (12.5), and for pairs mend this: {error}",
                    doubtful.text
                ))),
                Err(_) => Err(error),
            }
        })?;
        Self::from_rings(rings)
    }

    /// Writes an outline file. A failed write leaves the old file whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        safe_write::write(path.as_ref(), self.to_text().as_bytes())
    }

    /// The text of an outline file: for each ring its last index, then x and y on a line each.
    /// The original reads the first ring and ignores the rest.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for ring in self.rings() {
            let coordinates = ring.iter().flat_map(|point| [point.x, point.y]);
            for number in [ring.len() as i32 - 1].into_iter().chain(coordinates) {
                // Writing to a string cannot fail.
                let _ = write!(text, "{number}\r\n");
            }
        }
        text
    }
}

/// Text with `\n` line ends, from UTF-8, UTF-16 or an old code page.
fn decode(bytes: &[u8]) -> Result<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        ensure!(
            bytes.len().is_multiple_of(2),
            "the file is cut off inside a UTF-16 character; copy it again"
        );
        Ok(String::from_utf16_lossy(
            &bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>(),
        ))
    };
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        // Only titles and comments can hold what is not ASCII, so a wrong guess there is harmless.
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    if text.contains('\0') {
        ensure!(
            !bytes.starts_with(b"BM") && !bytes.starts_with(b"\x89PNG"),
            "this is a picture, not an outline; make an outline from it with `retroblit trace`"
        );
        bail!(
            "this is not a text file, or is UTF-16 with no byte order mark; save the outline as plain text"
        );
    }
    let text = text.trim_end_matches(|c: char| c == '\x1A' || c.is_whitespace());
    Ok(text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\u{FEFF}', "")
        .replace('\u{2212}', "-"))
}

/// A line that should hold numbers, without its comment and padding.
struct Line<'a> {
    number: usize,
    text: &'a str,
}

/// What a lone comma between digits means: `12,5`.
#[derive(Clone, Copy, PartialEq)]
enum Comma {
    Separates,
    IsDecimal,
}

enum Numbers {
    One(f64),
    Pair(f64, f64),
}

fn data_lines(text: &str) -> Result<Vec<Line<'_>>> {
    let mut lines = Vec::new();
    for (whole, number) in text.split('\n').zip(1..) {
        let (data, comment) = whole.split_once(['\'', '#']).unwrap_or((whole, ""));
        // Spreadsheets pad short rows with separators.
        let line = Line { number, text: data.trim_end_matches(is_separator).trim_start() };
        ensure!(
            !SPREADSHEET_ERRORS.iter().any(|error| comment.starts_with(error)),
            line.error("a spreadsheet's error stands where a number should; put the number in")
        );
        ensure!(!line.puts_y_first(), line.error("the heading puts y before x; swap the columns"));
        if !(line.text.is_empty() || lines.is_empty() && line.is_title()) {
            lines.push(line);
        }
        // The longest valid file is of one-point rings, three lines each. One more shows the excess.
        if lines.len() > 3 * Outline::MAX_POINTS {
            break;
        }
    }
    ensure!(
        !lines.is_empty(),
        "the file has no numbers; an outline is its last index, then x and y on a line each"
    );
    Ok(lines)
}

fn is_separator(c: char) -> bool {
    c == ',' || c == ';' || c.is_whitespace()
}

/// A decimal number, with a point or a comma, perhaps in a spreadsheet's quotes.
fn number(field: &str) -> Option<f64> {
    let field = field.trim().trim_matches('"');
    let value: f64 = field.parse().or_else(|_| field.replace(',', ".").parse()).ok()?;
    value.is_finite().then_some(value)
}

impl Line<'_> {
    fn error(&self, cause_and_cure: impl std::fmt::Display) -> Error {
        anyhow!("line {}: {cause_and_cure}", self.number)
    }

    /// Words are a title, but a point with a slip in it, such as `O,5` or `12 x`, must not be.
    fn is_title(&self) -> bool {
        let is_number = |field: &str| number(field).is_some();
        let fields = || self.text.split(is_separator).filter(|field| !field.is_empty());
        let has_word =
            fields().any(|field| field.chars().filter(|c| c.is_alphabetic()).count() >= 2);
        let has_pair = fields().take(2).all(is_number) || fields().rev().take(2).all(is_number);
        let has_number_cell = self.text.split([',', ';']).any(is_number);
        let is_half_a_pair = fields().count() == 2 && fields().take(1).all(is_number);
        !self.text.contains(|c: char| c.is_ascii_digit())
            || has_word && !(has_pair || has_number_cell || is_half_a_pair)
    }

    /// A heading that names the columns in the other order.
    fn puts_y_first(&self) -> bool {
        let names =
            self.text.split(|c| is_separator(c) || c == '"').filter(|name| !name.is_empty());
        names.map(str::to_ascii_lowercase).eq(["y", "x"])
    }

    fn may_be_decimal(&self) -> bool {
        self.text.contains(',') && number(self.text).is_some()
    }

    fn numbers(&self, comma: Comma) -> Result<Numbers> {
        // A semicolon or a space between two numbers leaves the comma free to be a decimal one.
        let pair = |separator: fn(char) -> bool| {
            let (x, y) = self.text.split_once(separator).filter(|(x, _)| !x.ends_with(','))?;
            Some(Numbers::Pair(number(x)?, number(y).filter(|_| !y.trim().starts_with(','))?))
        };
        let one =
            number(self.text).filter(|_| comma == Comma::IsDecimal || !self.text.contains(','));
        let by_comma = || {
            let (x, y) = self.text.split_once(',').filter(|(_, y)| !y.contains(','))?;
            Some(Numbers::Pair(number(x)?, number(y)?))
        };
        let numbers = one
            .map(Numbers::One)
            .or_else(|| pair(|c| c == ';'))
            .or_else(|| pair(char::is_whitespace));
        numbers.or_else(by_comma).ok_or_else(|| {
            let shown: String = self.text.chars().take(40).filter(|c| !c.is_control()).collect();
            self.error(format!(
                "`{shown}` is not a number or an x,y pair; correct it, or put # before a comment"
            ))
        })
    }

    /// Floors, as VB's `Int` does.
    fn coordinate(&self, value: f64) -> Result<i32> {
        let fits = (-32_768.0..32_768.0).contains(&value);
        fits.then(|| value.floor() as i32).ok_or_else(|| {
            self.error("a coordinate is outside -32,768 to 32,767; measure in pixels from the sprite's top left corner")
        })
    }
}

/// Whether a line such as `12,5` cannot be a pair, because other coordinates stand alone.
///
/// A lone number proves that only if it could not head a ring of the comma lines after it. And
/// `1,000` is never taken for a decimal.
fn is_one_number_a_line(lines: &[Line]) -> bool {
    let is_thousands =
        |line: &Line| line.text.split_once(',').is_some_and(|(_, digits)| digits.len() == 3);
    let is_coordinate = |run: &[Line]| {
        let pairs = (run.len() - 1) as f64;
        number(run[0].text).is_some_and(|index| pairs == 0.0 || (pairs - 1.0 - index).abs() > 1.0)
    };
    !lines.iter().any(is_thousands)
        && lines.chunk_by(|_, next| next.may_be_decimal()).skip(1).any(is_coordinate)
}

fn read_rings(lines: &[Line], comma: Comma) -> Result<Vec<Vec<Point>>> {
    let mut reader = Reader { lines, comma, next: 0, points: 0 };
    if let Numbers::Pair(..) = lines[0].numbers(comma)? {
        return Ok(vec![reader.bare_pairs()?]);
    }
    let mut rings = vec![reader.ring(None)?];
    while reader.next < lines.len() {
        rings.push(reader.ring(rings.last().map(Vec::len))?);
    }
    Ok(rings)
}

struct Reader<'a> {
    lines: &'a [Line<'a>],
    comma: Comma,
    next: usize,
    points: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self) -> Result<Option<(&'a Line<'a>, Numbers)>> {
        let Some(line) = self.lines.get(self.next) else { return Ok(None) };
        self.next += 1;
        Ok(Some((line, line.numbers(self.comma)?)))
    }

    /// The next point, and whether it was a pair on one line.
    fn point(&mut self) -> Result<Option<(Point, bool)>> {
        let (line, point, is_pair) = match self.take()? {
            None => return Ok(None),
            Some((line, Numbers::Pair(x, y))) => (line, Point::new(line.coordinate(x)?, line.coordinate(y)?), true),
            Some((line, Numbers::One(x))) => match self.take()? {
                Some((next, Numbers::One(y))) => (line, Point::new(line.coordinate(x)?, next.coordinate(y)?), false),
                _ => bail!(line.error(
                    "this x has no y; add it, or if the number starts a ring, correct the last index of the ring before"
                )),
            },
        };
        self.points += 1;
        ensure!(
            self.points <= Outline::MAX_POINTS,
            line.error("this is over an outline's limit of 100,000 points; use fewer, as with `trace --max-points`")
        );
        Ok(Some((point, is_pair)))
    }

    /// A whole file of pairs with no first line.
    fn bare_pairs(&mut self) -> Result<Vec<Point>> {
        let mut ring = Vec::new();
        while let Some((point, is_pair)) = self.point()? {
            ensure!(
                is_pair,
                self.lines[self.next - 2]
                    .error("a lone number among pairs; write x and y on one line")
            );
            ring.push(point);
        }
        Ok(ring)
    }

    /// A last index and its points. `previous` is the length of the ring before.
    fn ring(&mut self, previous: Option<usize>) -> Result<Vec<Point>> {
        let header = &self.lines[self.next];
        self.next += 1;
        let problem = |cause: String| {
            match previous {
            None => header.error(cause),
            Some(count) => header.error(format!(
                "numbers are left over after a ring of {count} points; raise that ring's last index or remove \
                 them. If they are another ring: {cause}"
            )),
        }
        };
        let count = match header.numbers(self.comma)? {
            Numbers::One(index) if (0.0..Outline::MAX_POINTS as f64).contains(&index) => index as usize + 1,
            _ => bail!(problem(
                "a ring starts with its last index, from 0 to 99,999; write one less than its number of points".into()
            )),
        };
        let (mut ring, mut pairs) = (Vec::new(), None);
        while ring.len() < count {
            let Some((point, is_pair)) = self.point()? else {
                bail!(problem(too_few(count, ring.len())));
            };
            ensure!(
                *pairs.get_or_insert(is_pair) == is_pair,
                self.lines[self.next - 1]
                    .error("this ring mixes pairs and lone numbers; write all its points one way")
            );
            ring.push(point);
        }
        Ok(ring)
    }
}

fn too_few(promised: usize, found: usize) -> String {
    let cause = format!(
        "last index {} promises {promised} points, but the file ends after {found}",
        promised - 1
    );
    match found {
        0 => format!("{cause}; it is cut off, so add the points or copy it again"),
        _ if found + 1 == promised => format!(
            "{cause}; either it is cut off, or this line holds the count instead of the last index: then write {}",
            found - 1
        ),
        _ => format!(
            "{cause}; it may be cut off, and if it is whole, write {} on this line",
            found - 1
        ),
    }
}
