//! Reading rings from an outline file as people, spreadsheets and other programs write it.

use anyhow::{Result, bail, ensure};

use super::Outline;
use super::lines::{Comma, DataLine, Numbers, data_lines, number};
use crate::geometry::Point;

/// A comma separates x from y, unless the file makes sense only with decimal commas.
pub(super) fn rings(text: &str) -> Result<Vec<Vec<Point>>> {
    // Word processors put a typographic minus in place of a hyphen.
    let text = text.replace('\u{2212}', "-");
    let lines = data_lines(&text)?;
    let error = match read_rings(&lines, Comma::Separates) {
        Ok(rings) => return Ok(rings),
        Err(error) => error,
    };
    let Some(doubtful) = lines.iter().find(|line| line.may_be_decimal()) else { return Err(error) };
    match read_rings(&lines, Comma::IsDecimal) {
        Ok(rings) if is_one_number_a_line(&lines) => Ok(rings),
        Ok(_) => Err(doubtful.error(format!(
            "`{}` could be a pair or one number with a decimal comma; for a decimal write a \
             point (12.5), and for pairs mend this: {error}",
            doubtful.text
        ))),
        Err(_) => Err(error),
    }
}

/// Whether a line such as `12,5` cannot be a pair, because other coordinates stand alone.
///
/// A lone number proves that only if it could not head a ring of the comma lines after it. And
/// `1,000` is never taken for a decimal.
fn is_one_number_a_line(lines: &[DataLine]) -> bool {
    let is_thousands =
        |line: &DataLine| line.text.split_once(',').is_some_and(|(_, digits)| digits.len() == 3);
    let is_coordinate = |run: &[DataLine]| {
        let pairs = (run.len() - 1) as f64;
        number(run[0].text).is_some_and(|index| pairs == 0.0 || (pairs - 1.0 - index).abs() > 1.0)
    };
    !lines.iter().any(is_thousands)
        && lines.chunk_by(|_, next| next.may_be_decimal()).skip(1).any(is_coordinate)
}

/// Whether the text could as well be bare coordinates, a number to a line. Its first x would then
/// have been read as a last index of 0 or 1, and so the first ring would enclose nothing.
pub(super) fn may_lack_last_index(text: &str, rings: &[Vec<Point>]) -> bool {
    let numbers: usize = rings.iter().map(|ring| 1 + 2 * ring.len()).sum();
    let could_be_one_ring = numbers.is_multiple_of(2) && numbers / 2 <= Outline::MAX_POINTS;
    rings[0].len() < 3
        && could_be_one_ring
        && data_lines(text).is_ok_and(|lines| lines.len() == numbers)
}

fn read_rings(lines: &[DataLine], comma: Comma) -> Result<Vec<Vec<Point>>> {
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
    lines: &'a [DataLine<'a>],
    comma: Comma,
    next: usize,
    points: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self) -> Result<Option<(&'a DataLine<'a>, Numbers)>> {
        let Some(line) = self.lines.get(self.next) else { return Ok(None) };
        self.next += 1;
        Ok(Some((line, line.numbers(self.comma)?)))
    }

    /// The next point, and whether it was a pair on one line.
    fn point(&mut self) -> Result<Option<(Point, bool)>> {
        let Some((line, numbers)) = self.take()? else { return Ok(None) };
        let is_pair = matches!(numbers, Numbers::Pair(..));
        let point = match numbers {
            Numbers::Pair(x, y) => Point::new(line.coordinate(x)?, line.coordinate(y)?),
            Numbers::One(x) => {
                let Some((next, Numbers::One(y))) = self.take()? else {
                    bail!(line.error(
                        "this x has no y; add it, or if the number starts a ring, correct the \
                         last index of the ring before"
                    ));
                };
                Point::new(line.coordinate(x)?, next.coordinate(y)?)
            }
        };
        self.points += 1;
        ensure!(
            self.points <= Outline::MAX_POINTS,
            line.error("this is over an outline's limit of 100,000 points; use fewer")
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
        let problem = |cause: &str| match previous {
            None => header.error(cause),
            Some(count) => header.error(format!(
                "numbers are left over after a ring of {count} points; raise that ring's last \
                 index or remove them. If they are another ring: {cause}"
            )),
        };
        let indices = 0.0..Outline::MAX_POINTS as f64;
        let count = match header.numbers(self.comma)? {
            Numbers::One(index) if indices.contains(&index) => index as usize + 1,
            _ => bail!(problem(
                "a ring starts with its last index, from 0 to 99,999; write one less than its \
                 number of points"
            )),
        };
        let mut ring = Vec::new();
        let mut is_in_pairs = false;
        while ring.len() < count {
            let Some((point, is_pair)) = self.point()? else {
                bail!(problem(&too_few(count, ring.len())));
            };
            if ring.is_empty() {
                is_in_pairs = is_pair;
            }
            ensure!(
                is_pair == is_in_pairs,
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
            "{cause}; either it is cut off, or this line holds the count instead of the last \
             index: then write {}",
            found - 1
        ),
        _ => format!(
            "{cause}; it may be cut off, and if it is whole, write {} on this line",
            found - 1
        ),
    }
}
