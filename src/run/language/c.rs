//! C.

use super::c_family::{self, Dialect};
use super::facts::{self, Facts, Idioms};
use crate::run::build::Build;
use crate::run::error::BuildError;
use crate::run::invocation::{Entry, Invocation, Launch};
use crate::run::plain::limits::Allowance;
use crate::run::toolchain::Tool;
use crate::source::{Source, Syntax};

pub static FACTS: Facts = Facts {
    id: "c",
    name: "C",
    extensions: &["c"],
    companion_extensions: c_family::EXTENSIONS,
    tools: &[&CC],
    syntax: Syntax {
        grammar: || tree_sitter_c::LANGUAGE.into(),
        functions: &["function_definition"],
        classes: &[],
        argument_lists: &["argument_list"],
        prompts: &[],
        allows_any_space: false,
    },
    build,
    environment: facts::no_variables,
    answers_with_function: false,
    allowance: Allowance::NATIVE,
    death_messages: c_family::DEATH_MESSAGES,
    is_noise: c_family::is_noise,
    missing_file_messages: c_family::missing_file_messages,
    edit_tries: 24,
    idioms: Idioms {
        starts_at_main: true,
        input_names: c_family::INPUT_NAMES,
        argument_marks: &["argv[1]", "args[1]", "av[1]"],
        disks_expression: Some(c_family::DISKS_EXPRESSION),
        callee: |function, _| function.name.clone(),
        peg_literal: facts::character_or_string,
        no_ops: |_, _| vec!["0".into()],
        interpolation: None,
        lambda_of_lists: None,
        collector: None,
        judge_imports: Some(JUDGE_IMPORTS),
        tracer: None,
    },
};

pub static CC: Tool =
    Tool::new(&["gcc", "clang", "cc"], "GCC (`apt install gcc`, MinGW-w64)", None);

const DIALECT: Dialect = Dialect {
    extension: "c",
    // Newer compilers refuse old C, though every textbook's compiler took it. The first flag is
    // for GCC 14 and later, and the others for Clang.
    flags: &[
        "-fpermissive",
        "-std=gnu11",
        "-Wno-error=implicit-int",
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=int-conversion",
        "-Wno-error=incompatible-pointer-types",
    ],
    harness: include_str!("../harness/harness.c"),
};

const JUDGE_IMPORTS: &str = "\
#include <assert.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#line 1
";

fn build(build: &mut Build, source: &Source, entry: &Entry) -> Result<Launch, BuildError> {
    let cc = build.tool(&CC)?;
    let compiler = c_family::prepare(build, source, entry, cc, &DIALECT)?;
    c_family::compile(build, source, entry, &compiler)?;
    Ok(Invocation::new(build.dir.executable()).into())
}
