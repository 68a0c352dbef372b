//! Rust, without Cargo.

use std::ffi::OsString;

use super::c::CC;
use super::calls::{self, Code};
use super::facts::{self, Collector, Facts, Idioms, Interpolation};
use crate::outcome::BuildFault;
use crate::run::build::Build;
use crate::run::error::BuildError;
use crate::run::invocation::{Entry, Invocation, Launch};
use crate::run::plain::failure::DeathMessages;
use crate::run::plain::limits::Allowance;
use crate::run::toolchain::{Locator, Tool};
use crate::source::{Edit, Function, Source, Syntax};

pub static FACTS: Facts = Facts {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    companion_extensions: &["rs"],
    tools: &[&RUSTC, &CC],
    syntax: Syntax {
        grammar: || tree_sitter_rust::LANGUAGE.into(),
        functions: &["function_item", "closure_expression"],
        classes: &["impl_item", "mod_item"],
        // A macro's brackets are not parsed, but a name before them is still a call.
        argument_lists: &["arguments", "token_tree"],
        prompts: &[],
        allows_any_space: false,
    },
    build,
    environment: facts::no_variables,
    answers_with_function: false,
    allowance: Allowance::NATIVE,
    death_messages: DeathMessages {
        stack_overflow: &["stack overflow"],
        no_memory: &["memory allocation of"],
        no_input: &[],
        bad_input: &[],
    },
    is_noise: |_| false,
    missing_file_messages: |_, _| Vec::new(),
    edit_tries: 16,
    idioms: Idioms {
        starts_at_main: true,
        input_names: &["stdin", "read_line"],
        argument_marks: &["args()"],
        disks_expression: Some("std::env::var(\"GRADE_DISKS\").unwrap().parse().unwrap_or(0)"),
        callee,
        peg_literal,
        no_ops,
        interpolation: Some(Interpolation { prefix: "", open: "{", close: "}" }),
        lambda_of_lists: None,
        collector: Some(Collector {
            declaration: "let mut {name} = Vec::new()",
            argument: "&mut {name}",
        }),
        judge_imports: None,
        tracer: None,
    },
};

static RUSTC: Tool = Tool::new(
    &["rustc"],
    "Rust (rustup.rs)",
    Some(Locator { arguments: &["--print", "sysroot"], label: "", inside: Some("bin/rustc") }),
);

/// Overflow panics, as it does under `cargo run`, where the student tried the program.
const FLAGS: [&str; 5] =
    ["--edition=2021", "-O", "-Coverflow-checks=on", "-Cstrip=debuginfo", "-Awarnings"];

fn build(build: &mut Build, source: &Source, entry: &Entry) -> Result<Launch, BuildError> {
    let mut compile = Invocation::new(build.tool(&RUSTC)?);
    if cfg!(unix) {
        let mut linker = OsString::from("-Clinker=");
        linker.push(build.tool(&CC)?);
        compile = compile.arg(linker);
    }
    build.dir.copy_companions_to_sources()?;
    let mut edits = Vec::new();
    if let Entry::Calls { calls, .. } = entry {
        build.dir.write("grade_harness.rs", include_str!("../harness/harness.rs"))?;
        let main = source.outline().and_then(|outline| outline.free_function("main"));
        edits.extend(main.map(|main| Edit::replace(&main.name_span, "left_over_main")));
        let arms = calls::arms(source, calls, match_arm);
        let body = format!("match grade_harness::call_index() {{ {arms} _ => {{}} }}");
        let ending = format!("\nmod grade_harness;\nfn main() {{ {body} }}\n");
        edits.push(Edit::insert(source.text().len(), ending));
    } else if !source.mentions("main") {
        return Err(BuildFault::NoMain.into());
    }
    let program = build.dir.executable();
    let main = build.write_source("program.rs", source.edited(&edits).text())?;
    build.compile(&compile.args(FLAGS).arg(main).arg("-o").arg(&program))?;
    Ok(Invocation::new(program).into())
}

fn match_arm(index: usize, Code { statements, value }: Code) -> String {
    let last = value.map(|value| format!("grade_harness::give(&({value}));")).unwrap_or_default();
    format!("{index} => {{ {statements} {last} }}")
}

fn callee(function: &Function, _: &str) -> String {
    match &function.owner {
        Some(owner) => format!("{owner}::{}", function.name),
        None => function.name.clone(),
    }
}

fn peg_literal(type_text: &str, name: char) -> String {
    match type_text {
        "String" => format!("String::from(\"{name}\")"),
        _ => facts::character_or_string(type_text, name),
    }
}

fn no_ops(function: &Function, _: &str) -> Vec<String> {
    vec![format!("<{}>::default()", function.return_type.as_deref().unwrap_or("()"))]
}
