//! Breaking text into lines that fit a width.

use crate::engine::BitmapFont;

impl BitmapFont {
    /// Breaks text into lines that each [`measure`](Self::measure) at most `width`.
    ///
    /// A line ends at a `\n`, or at the last space that fits. The spaces at its end are left out. A
    /// word that is longer than a line is broken. A line always takes one letter, even if that
    /// letter is too wide.
    ///
    /// ```
    /// # use retroblit::Font;
    /// let lines = Font::Regular.wrap("one two three\n\nfour", 42);
    /// assert_eq!(lines, ["one two", "three", "", "four"]);
    /// ```
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut rest = paragraph.trim_end_matches(' ');
            if rest.is_empty() {
                lines.push(rest);
            }
            while !rest.is_empty() {
                let (line, after) = rest.split_at(self.end_of_line(rest, width));
                // An indent that leaves no room for its word does not become a line by itself.
                if line.contains(|character| character != ' ') {
                    lines.push(line.trim_end_matches(' '));
                }
                rest = after.trim_start_matches(' ');
            }
        }
        lines
    }

    /// The length in bytes of the first line of some text.
    fn end_of_line(&self, text: &str, width: i32) -> usize {
        let mut last_space = None;
        for ((start, character), (left, glyph)) in text.char_indices().zip(self.lay_out(text)) {
            if character == ' ' {
                last_space = Some(start);
            } else if start > 0 && left.saturating_add(glyph.width) > width {
                return last_space.unwrap_or(start);
            }
        }
        text.len()
    }
}
