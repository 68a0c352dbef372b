//! The languages that `grade` builds and runs. Each has a file that holds all of its [`Facts`].
//!
//! To add one, write that file and list it in [`ALL`].

mod c;
mod c_family;
mod calls;
mod class_file;
mod cpp;
mod facts;
mod go;
mod java;
mod javascript;
mod jvm;
mod kotlin;
mod precompiled;
mod python;
mod rust;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::Path;

pub use self::facts::{Facts, Idioms, TracerPlace};
use crate::source::Source;

static ALL: [&Facts; 8] = [
    &python::FACTS,
    &c::FACTS,
    &cpp::FACTS,
    &java::FACTS,
    &kotlin::FACTS,
    &javascript::FACTS,
    &go::FACTS,
    &rust::FACTS,
];

/// A language whose source files `grade` can run.
#[derive(Clone, Copy)]
pub struct Language(&'static Facts);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.iter().copied().map(Self)
    }

    /// The language that a file's extension names, in capitals or not.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::all().find(|language| language.extensions().contains(&extension.as_str()))
    }

    pub(super) fn facts(self) -> &'static Facts {
        self.0
    }

    pub fn id(self) -> &'static str {
        self.0.id
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn extensions(self) -> &'static [&'static str] {
        self.0.extensions
    }

    /// The extensions of the files that a program may import or include.
    pub fn companion_extensions(self) -> &'static [&'static str] {
        self.0.companion_extensions
    }

    /// Whether a program starts at the top of its file, and not in a `main`.
    pub fn is_script(self) -> bool {
        !self.0.idioms.starts_at_main
    }

    /// `text` as a source file in this language.
    pub fn source(self, text: &str) -> Source {
        Source::new(text, &self.0.syntax)
    }

    pub fn answers_with_function(self) -> bool {
        self.0.answers_with_function
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
