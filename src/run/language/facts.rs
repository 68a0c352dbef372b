//! All that `grade` knows of a language. No field has a default, so that none can be forgotten.

use std::ffi::OsString;

use crate::run::build::Build;
use crate::run::build_dir::BuildDir;
use crate::run::error::{BuildError, Error};
use crate::run::invocation::{Entry, Launch};
use crate::run::plain::failure::DeathMessages;
use crate::run::plain::limits::Allowance;
use crate::run::toolchain::Tool;
use crate::source::{Function, Source, Syntax};

pub type Variables = Vec<(String, OsString)>;

pub struct Facts {
    /// Its name in reports for machines, such as `cpp`.
    pub id: &'static str,
    pub name: &'static str,
    /// In lower case.
    pub extensions: &'static [&'static str],
    /// Those of the files that a program may import or include.
    pub companion_extensions: &'static [&'static str],
    /// The compiler or interpreter first.
    pub tools: &'static [&'static Tool],
    pub syntax: Syntax,
    /// Writes the source and any harness to the build's folder, and compiles them.
    pub build: fn(&mut Build, &Source, &Entry) -> Result<Launch, BuildError>,
    /// The variables that its runtime needs, even when a command starts that.
    pub environment: fn(&BuildDir) -> Result<Variables, Error>,
    /// Whether `build` takes [`Entry::Function`]. It must take the other entries.
    pub answers_with_function: bool,
    pub allowance: Allowance,
    pub death_messages: DeathMessages,
    /// Whether a line from its tools is about the harness or the runtime's insides.
    pub is_noise: fn(&str) -> bool,
    /// What its tools may say when they miss a file with this stem and extension.
    pub missing_file_messages: fn(&str, &str) -> Vec<String>,
    /// The most edits that are tried in search of a faulty line. Each needs a build, so a language
    /// with a slow compiler gets few.
    pub edit_tries: usize,
    pub idioms: Idioms,
}

/// How the language says the few things that `grade` looks for in a source, or writes into a copy.
pub struct Idioms {
    /// Whether a function named `main` runs without being called.
    pub starts_at_main: bool,
    /// The names by which standard input is read.
    pub input_names: &'static [&'static str],
    /// Text that shows that a program looks at its command line.
    pub argument_marks: &'static [&'static str],
    /// An expression for the number in `GRADE_DISKS`, so that one build serves all cases. `None`
    /// where the number may as well be written out.
    pub disks_expression: Option<&'static str>,
    /// What to write before the brackets to call a function from outside its class, given the
    /// arguments of that class's constructor.
    pub callee: fn(&Function, &str) -> String,
    /// A peg's name as a value of the given type, which is no type of number.
    pub peg_literal: fn(&str, char) -> String,
    /// Expressions that do nothing, to stand for a call of the function with the given
    /// bracketed arguments. Without types there are several, of which one may fit.
    pub no_ops: fn(&Function, &str) -> Vec<String>,
    /// `None` where only a format such as `printf`'s can put a value into a string.
    pub interpolation: Option<Interpolation>,
    /// What starts a function of three lists `a`, `b` and `c`, in a language whose harness has
    /// `gradeRecord`.
    pub lambda_of_lists: Option<&'static str>,
    /// `None` where a function cannot be given a list to fill with its moves.
    pub collector: Option<Collector>,
    /// What an online judge puts before a function that is handed in alone. It keeps line numbers.
    pub judge_imports: Option<&'static str>,
    /// `None` where calls on stacks are not traced.
    pub tracer: Option<Tracer>,
}

/// An empty list. In both templates `{name}` is its name, and `{type}` the type of the parameter.
pub struct Collector {
    pub declaration: &'static str,
    pub argument: &'static str,
}

/// A function that prints a role and the identity of a value, and returns that value.
pub struct Tracer {
    pub function: &'static str,
    pub definition: &'static str,
    pub place: TracerPlace,
}

/// Where in a source the tracer can be defined.
#[derive(Clone, Copy)]
pub enum TracerPlace {
    Start,
    End,
}

/// How the value of a variable is written into the middle of a string.
pub struct Interpolation {
    /// What the string must start with, before its quote.
    pub prefix: &'static str,
    /// What goes before and after the variable. A `"` stands for the string's own quote.
    pub open: &'static str,
    pub close: &'static str,
}

pub fn no_variables(_: &BuildDir) -> Result<Variables, Error> {
    Ok(Vec::new())
}

/// `Owner.name` or `Owner(arguments).name`, where a class is instantiated by calling it.
pub fn dotted_callee(function: &Function, arguments: &str) -> String {
    let name = &function.name;
    match &function.owner {
        Some(owner) if function.is_constructor() => owner.clone(),
        Some(owner) if function.needs_instance => format!("{owner}({arguments}).{name}"),
        Some(owner) => format!("{owner}.{name}"),
        None => name.clone(),
    }
}

/// The same, where it is instantiated with `new`.
pub fn dotted_callee_with_new(function: &Function, arguments: &str) -> String {
    let new = if function.needs_instance { "new " } else { "" };
    format!("{new}{}", dotted_callee(function, arguments))
}

/// `'A'` for a type of character, and `"A"` for any other.
pub fn character_or_string(type_text: &str, name: char) -> String {
    let lower = type_text.to_lowercase();
    let is_character = ["char", "rune", "byte"].iter().any(|word| lower.contains(word));
    if is_character && !lower.contains(['*', '[']) {
        format!("'{name}'")
    } else {
        format!("\"{name}\"")
    }
}
