//! Lines of text, in colour or not.

use anstyle::{AnsiColor, Style};

use crate::text::width;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DIM: Style = AnsiColor::Blue.on_default();
pub const STRONG: Style = Style::new().bold();

/// Sentences are wrapped at this many columns.
const COLUMNS: usize = 96;

pub struct Page {
    text: String,
    colour: bool,
}

impl Page {
    pub fn new(colour: bool) -> Self {
        Self { text: String::new(), colour }
    }

    pub fn paint(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.into() }
    }

    pub fn line(&mut self, line: &str) {
        self.text.extend([line.trim_end(), "\n"]);
    }

    pub fn styled(&mut self, style: Style, line: &str) {
        self.line(&self.paint(style, line));
    }

    /// An empty line, unless the page starts here or has just had one.
    pub fn blank(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// `label: text`, wrapped so that the text lines up.
    pub fn item(&mut self, label: &str, text: &str) {
        self.wrap(&format!("{}: ", self.paint(STRONG, label)), width(label) + 2, text);
    }

    pub fn paragraph(&mut self, text: &str) {
        self.wrap("", 0, text);
    }

    /// Lines never break inside backticks, so that what they hold can be copied.
    fn wrap(&mut self, lead: &str, indent: usize, text: &str) {
        let (mut line, mut used, mut in_code) = (lead.to_owned(), indent, false);
        let breaks_here = |c: char| {
            in_code ^= c == '`';
            c == ' ' && !in_code
        };
        for word in text.split_inclusive(breaks_here) {
            if used > indent && used + width(word.trim_end()) > COLUMNS {
                self.line(&line);
                (line, used) = (" ".repeat(indent), indent);
            }
            line.push_str(word);
            used += width(word);
        }
        self.line(&line);
    }

    pub fn finish(mut self) -> String {
        self.text.truncate(self.text.trim_end().len());
        self.text + "\n"
    }
}
