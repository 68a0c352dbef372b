//! Results in words and in every output format. All wording lives here, in both languages.

pub mod complaint;
pub mod course;
pub mod fixtures;
mod hosts;
mod html;
pub mod json;
pub mod lang;
mod markup;
pub mod problems;
pub mod program;
pub mod text;
pub mod words;

pub use complaint::Complaint;
pub use lang::Lang;
pub(crate) use lang::say;

use self::hosts::{Sheet, classroom50, github, gradescope, junit};
use crate::judge::Report;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Html,
    Junit,
    Github,
    Gradescope,
    Classroom50,
    #[value(skip)]
    GithubSummary,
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

/// Results that can be written in every [`Format`].
trait Results {
    fn text(&self) -> String;
    fn json(&self) -> String;
    fn html(&self) -> String;
    fn sheet(&self) -> Sheet;

    fn render(&self, format: Format) -> String {
        match format {
            Format::Text => github::defused(&self.text()),
            Format::Json => self.json(),
            Format::Html => self.html(),
            Format::Junit => junit::render(&self.sheet()),
            Format::Github => github::log(&self.sheet()),
            Format::GithubSummary => github::summary(&self.sheet()),
            Format::Gradescope => gradescope::render(&self.sheet()),
            Format::Classroom50 => classroom50::render(&self.sheet()),
        }
    }
}

impl Results for (&Report, View<'_>) {
    fn text(&self) -> String {
        text::report(self.0, self.1)
    }

    fn json(&self) -> String {
        json::to_text(&json::Report::new(self.0, self.1))
    }

    fn html(&self) -> String {
        html::page(self.0, self.1)
    }

    fn sheet(&self) -> Sheet {
        Sheet::of(self.0, self.1)
    }
}

pub fn render(format: Format, report: &Report, view: View) -> String {
    (report, view).render(format)
}
