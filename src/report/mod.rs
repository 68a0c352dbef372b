//! Results in words and in every output format. All wording lives here, in both languages.

pub mod complaint;
pub mod json;
pub mod lang;
pub mod problems;
pub mod program;
pub mod text;
pub mod words;

pub use complaint::Complaint;
pub use lang::Lang;
pub(crate) use lang::say;

use crate::judge::Report;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

/// Who is looking at a report, and at what.
#[derive(Clone, Copy, Debug, Default)]
pub struct View<'a> {
    pub lang: Lang,
    /// What to call the graded text where a line of it is quoted.
    pub file: &'a str,
    /// The command that grades it, without options, for advice to build on.
    pub command: &'a str,
    pub colour: bool,
}

pub fn render(format: Format, report: &Report, view: View) -> String {
    match format {
        Format::Text => text::report(report, view),
        Format::Json => json::to_text(&json::Report::new(report, view)),
    }
}
