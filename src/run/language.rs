//! The languages that `grade` builds and runs: one row each.

use std::path::Path;
use std::time::Duration;

use super::recipe::{self, Recipe};
use super::source::Syntax;
use super::toolchain::{self, Tool};

/// A language whose source files `grade` can run.
#[derive(Clone, Copy)]
pub struct Language(pub(super) &'static Row);

pub(super) struct Row {
    id: &'static str,
    name: &'static str,
    extensions: &'static [&'static str],
    pub tools: &'static [&'static Tool],
    pub syntax: Syntax,
    pub recipe: Recipe,
    /// Whether there is a harness for a problem that calls a function.
    answers_with_function: bool,
    takes_call: bool,
    pub allowance: Allowance,
}

/// How a limit that was set with C in mind is stretched for a slower runtime.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    time_factor: u32,
    extra_seconds: u64,
    memory_factor: u64,
    extra_mib: u64,
}

impl Allowance {
    pub const NATIVE: Self =
        Self { time_factor: 1, extra_seconds: 0, memory_factor: 1, extra_mib: 0 };
    const GO: Self = Self { time_factor: 1, extra_seconds: 2, memory_factor: 2, extra_mib: 0 };
    const JVM: Self = Self { time_factor: 2, extra_seconds: 2, memory_factor: 2, extra_mib: 64 };
    pub const SCRIPT: Self =
        Self { time_factor: 3, extra_seconds: 2, memory_factor: 2, extra_mib: 64 };

    pub fn time(self, limit: Duration) -> Duration {
        limit
            .saturating_mul(self.time_factor)
            .saturating_add(Duration::from_secs(self.extra_seconds))
    }

    pub fn memory(self, limit: u64) -> u64 {
        limit.saturating_mul(self.memory_factor).saturating_add(self.extra_mib << 20)
    }
}

static TABLE: [Row; 8] = [
    Row {
        id: "python",
        name: "Python",
        extensions: &["py", "pyw"],
        tools: &[&toolchain::PYTHON],
        syntax: Syntax::Python,
        recipe: recipe::python,
        answers_with_function: true,
        takes_call: true,
        allowance: Allowance::SCRIPT,
    },
    Row {
        id: "c",
        name: "C",
        extensions: &["c"],
        tools: &[&toolchain::CC],
        syntax: Syntax::C,
        recipe: recipe::c,
        answers_with_function: false,
        takes_call: false,
        allowance: Allowance::NATIVE,
    },
    Row {
        id: "cpp",
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tools: &[&toolchain::CXX],
        syntax: Syntax::C,
        recipe: recipe::cpp,
        answers_with_function: true,
        takes_call: false,
        allowance: Allowance::NATIVE,
    },
    Row {
        id: "java",
        name: "Java",
        extensions: &["java"],
        tools: &[&toolchain::JAVAC],
        syntax: Syntax::C,
        recipe: recipe::java,
        answers_with_function: true,
        takes_call: false,
        allowance: Allowance::JVM,
    },
    Row {
        id: "kotlin",
        name: "Kotlin",
        extensions: &["kt"],
        tools: &[&toolchain::KOTLINC, &toolchain::JAVA],
        syntax: Syntax::C,
        recipe: recipe::kotlin,
        answers_with_function: true,
        takes_call: false,
        allowance: Allowance::JVM,
    },
    Row {
        id: "javascript",
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tools: &[&toolchain::NODE],
        syntax: Syntax::JavaScript,
        recipe: recipe::javascript,
        answers_with_function: true,
        takes_call: true,
        allowance: Allowance::SCRIPT,
    },
    Row {
        id: "go",
        name: "Go",
        extensions: &["go"],
        tools: &[&toolchain::GO],
        syntax: Syntax::C,
        recipe: recipe::go,
        answers_with_function: true,
        takes_call: false,
        allowance: Allowance::GO,
    },
    Row {
        id: "rust",
        name: "Rust",
        extensions: &["rs"],
        tools: &[&toolchain::RUSTC, &toolchain::CC],
        syntax: Syntax::C,
        recipe: recipe::rust,
        answers_with_function: false,
        takes_call: false,
        allowance: Allowance::NATIVE,
    },
];

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(Self)
    }

    /// The language that a file's extension names, in capitals or not.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::all().find(|language| language.0.extensions.contains(&extension.as_str()))
    }

    /// Its name in reports for machines, such as `cpp`.
    pub fn id(self) -> &'static str {
        self.0.id
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn answers_with_function(self) -> bool {
        self.0.answers_with_function
    }

    pub fn takes_call(self) -> bool {
        self.0.takes_call
    }
}

impl std::fmt::Debug for Language {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name())
    }
}
