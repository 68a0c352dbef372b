//! C++.

use super::c_family::{self, Dialect};
use super::facts::{self, Collector, Facts, Idioms, Interpolation, Tracer, TracerPlace};
use crate::outcome::BuildFault;
use crate::run::build::Build;
use crate::run::error::BuildError;
use crate::run::invocation::{Entry, Invocation, Launch};
use crate::run::plain::limits::Allowance;
use crate::run::toolchain::Tool;
use crate::source::{Function, Source, Syntax};

pub static FACTS: Facts = Facts {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    companion_extensions: c_family::EXTENSIONS,
    tools: &[&CXX],
    syntax: Syntax {
        grammar: || tree_sitter_cpp::LANGUAGE.into(),
        functions: &["function_definition", "lambda_expression"],
        classes: &["class_specifier", "struct_specifier"],
        argument_lists: &["argument_list"],
        prompts: &[],
        allows_any_space: false,
    },
    build,
    environment: facts::no_variables,
    answers_with_function: true,
    allowance: Allowance::NATIVE,
    death_messages: c_family::DEATH_MESSAGES,
    is_noise: c_family::is_noise,
    missing_file_messages: c_family::missing_file_messages,
    edit_tries: 16,
    idioms: Idioms {
        starts_at_main: true,
        input_names: c_family::INPUT_NAMES,
        argument_marks: &["argv[1]", "args[1]", "av[1]"],
        disks_expression: Some(c_family::DISKS_EXPRESSION),
        callee,
        peg_literal: facts::character_or_string,
        no_ops,
        interpolation: Some(Interpolation { prefix: "", open: "\" << ", close: " << \"" }),
        lambda_of_lists: None,
        collector: Some(Collector {
            declaration: "std::decay_t<{type}> {name}{}",
            argument: "{name}",
        }),
        judge_imports: Some(JUDGE_IMPORTS),
        tracer: Some(Tracer {
            function: "grade_trace",
            definition: include_str!("../harness/trace.hpp"),
            place: TracerPlace::Start,
        }),
    },
};

static CXX: Tool =
    Tool::new(&["g++", "clang++", "c++"], "G++ (`apt install g++`, MinGW-w64)", None);

const STANDARD: &str = "-std=gnu++2a";
/// The newest that GCC 5 to 7 know. Many beginners on Windows have MinGW's 6.3.
const OLDER_STANDARD: &str = "-std=gnu++1z";

const DIALECT: Dialect = Dialect {
    extension: "cpp",
    flags: &[STANDARD],
    harness: include_str!("../harness/harness.cpp"),
};

/// With other compilers, the headers of these may come along with `iostream`. They are added only
/// where the compiler misses one, since they take names that a student might want.
const IMPLIED_NAMES: [&str; 2] = ["pow", "reverse"];
const IMPLIED_HEADERS: [&str; 4] = ["-include", "cmath", "-include", "algorithm"];

const JUDGE_IMPORTS: &str = "\
#include <algorithm>
#include <cmath>
#include <iostream>
#include <stack>
#include <vector>
using namespace std;
#line 1
";

fn build(build: &mut Build, source: &Source, entry: &Entry) -> Result<Launch, BuildError> {
    let cxx = build.tool(&CXX)?;
    let mut compiler = c_family::prepare(build, source, entry, cxx.clone(), &DIALECT)?;
    match c_family::compile(build, source, entry, &compiler) {
        Err(BuildError::Fault(BuildFault::Rejected { messages, .. }))
            if messages.contains(STANDARD) =>
        {
            let older = Dialect { flags: &[OLDER_STANDARD], ..DIALECT };
            compiler = c_family::prepare(build, source, entry, cxx, &older)?;
            c_family::compile(build, source, entry, &compiler)?;
        }
        Err(BuildError::Fault(BuildFault::Rejected { messages, .. }))
            if IMPLIED_NAMES.iter().any(|name| messages.contains(name)) =>
        {
            compiler = compiler.args(IMPLIED_HEADERS);
            c_family::compile(build, source, entry, &compiler)?;
        }
        built => built?,
    }
    // Optimised C++ runs on past the end of an `int hanoi` that returns nothing, which would pass
    // for endless recursion. Without optimisation it does what the student saw it do.
    if build.warnings.contains("-Wreturn-type") {
        build.compile(&compiler.arg("-O0"))?;
    }
    Ok(Invocation::new(build.dir.executable()).into())
}

fn callee(function: &Function, arguments: &str) -> String {
    match &function.owner {
        Some(owner) if function.is_constructor() => owner.clone(),
        Some(owner) => format!("{owner}({arguments}).{}", function.name),
        None => function.name.clone(),
    }
}

fn no_ops(function: &Function, _: &str) -> Vec<String> {
    match &function.return_type {
        Some(result) if function.returns_value => {
            vec![format!("[]() -> {result} {{ return {{}}; }}()")]
        }
        _ => vec!["void()".into(), "0".into()],
    }
}
