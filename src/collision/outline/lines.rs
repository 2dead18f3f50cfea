//! The lines of an outline file: which of them hold numbers, and what those are.

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::Outline;

/// These follow a `#`, and taking one for a comment would drop a point.
const SPREADSHEET_ERRORS: [&str; 6] = ["N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!"];

/// A line that should hold numbers, without its comment and padding.
pub(super) struct DataLine<'a> {
    number: usize,
    pub text: &'a str,
}

/// What a lone comma between digits means: `12,5`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comma {
    Separates,
    IsDecimal,
}

pub(super) enum Numbers {
    One(f64),
    Pair(f64, f64),
}

pub(super) fn data_lines(text: &str) -> Result<Vec<DataLine<'_>>> {
    let mut lines = Vec::new();
    for (whole, number) in text.split('\n').zip(1..) {
        let (data, comment) = whole.split_once(['\'', '#']).unwrap_or((whole, ""));
        // Spreadsheets pad short rows with separators.
        let line = DataLine { number, text: data.trim_end_matches(is_separator).trim_start() };
        ensure!(
            !SPREADSHEET_ERRORS.iter().any(|error| comment.starts_with(error)),
            line.error("a spreadsheet's error stands where a number should; put the number in")
        );
        ensure!(!line.puts_y_first(), line.error("the heading puts y before x; swap the columns"));
        if !(line.text.is_empty() || lines.is_empty() && line.is_title()) {
            lines.push(line);
        }
        // No valid file has more than three lines a point. The reader reports the excess.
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
pub(super) fn number(field: &str) -> Option<f64> {
    let field = field.trim().trim_matches('"');
    let value: f64 = field.parse().or_else(|_| field.replace(',', ".").parse()).ok()?;
    value.is_finite().then_some(value)
}

impl DataLine<'_> {
    pub fn error(&self, cause_and_cure: impl std::fmt::Display) -> Error {
        anyhow!("line {}: {cause_and_cure}", self.number)
    }

    /// Whether this is a title. A mistyped point, such as `O,5` or `12 x`, must not count as one.
    fn is_title(&self) -> bool {
        let is_number = |field: &str| number(field).is_some();
        let fields = || self.text.split(is_separator).filter(|field| !field.is_empty());
        let has_word =
            fields().any(|field| field.chars().filter(|c| c.is_alphabetic()).count() >= 2);
        // A unit after a number, as in `50px`, does not make it a word.
        let starts_as_number = |field: &str| {
            field
                .trim_start_matches(['"', '(', '-', '+', '.'])
                .starts_with(|c: char| c.is_ascii_digit())
        };
        let has_pair =
            fields().take(2).all(starts_as_number) || fields().rev().take(2).all(starts_as_number);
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

    /// Such as the `1,200` of `1,200 800`, but not `0,125` or `12,5`.
    fn field_that_may_have_thousands(&self) -> Option<&str> {
        // The countries that separate with semicolons mark thousands with a point.
        let marks: &[char] = if self.text.contains(';') { &[',', '.'] } else { &[','] };
        let has_group = |field: &&str| {
            let digits = field.trim_matches(['"', '-', '+']);
            let (head, tail) = digits.split_once(marks).unwrap_or_default();
            let is_group = tail.len() == 3 && tail.bytes().all(|byte| byte.is_ascii_digit());
            is_group && matches!(head.parse(), Ok(1..=999_u16))
        };
        let fields = self.text.split(|c: char| c == ';' || c.is_whitespace());
        fields.filter(|&field| field != self.text).find(has_group)
    }

    pub fn may_be_decimal(&self) -> bool {
        self.text.contains(',') && number(self.text).is_some()
    }

    pub fn numbers(&self, comma: Comma) -> Result<Numbers> {
        if let Some(field) = self.field_that_may_have_thousands() {
            bail!(self.error(format!(
                "`{field}` could be in thousands or a decimal; write it as a whole number, with no \
                 mark in it"
            )));
        }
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
    pub fn coordinate(&self, value: f64) -> Result<i32> {
        ensure!(
            (-32_768.0..32_768.0).contains(&value),
            self.error(
                "a coordinate is outside -32,768 to 32,767; measure in pixels from the sprite's \
                 top left corner"
            )
        );
        Ok(value.floor() as i32)
    }
}
