//! Java.

use std::env;

use super::calls::{self, Code};
use super::facts::{self, Collector, Facts, Idioms, Interpolation, Tracer, TracerPlace};
use super::jvm::{self, CALL_METHOD, COMPILER_FLAGS, RUNTIME_FLAGS};
use crate::run::build::Build;
use crate::run::error::BuildError;
use crate::run::invocation::{Entry, Invocation, Launch};
use crate::run::toolchain::{Locator, Tool, real};
use crate::source::{Edit, Function, Source, Syntax};

pub static FACTS: Facts = Facts {
    id: "java",
    name: "Java",
    extensions: &["java"],
    companion_extensions: &["java"],
    tools: &[&JAVAC],
    syntax: Syntax {
        grammar: || tree_sitter_java::LANGUAGE.into(),
        functions: &["method_declaration", "constructor_declaration", "lambda_expression"],
        classes: &[
            "class_declaration",
            "interface_declaration",
            "enum_declaration",
            "record_declaration",
        ],
        argument_lists: &["argument_list"],
        prompts: &[],
        allows_any_space: false,
    },
    build,
    environment: facts::no_variables,
    answers_with_function: true,
    allowance: jvm::ALLOWANCE,
    death_messages: jvm::DEATH_MESSAGES,
    is_noise: |_| false,
    missing_file_messages,
    edit_tries: 10,
    idioms: Idioms {
        starts_at_main: true,
        input_names: &["in", "console", "nextInt", "nextLine", "readLine"],
        argument_marks: &["args[0]", "argv[0]", "arg[0]", "arguments[0]"],
        disks_expression: Some("Integer.parseInt(System.getenv(\"GRADE_DISKS\"))"),
        callee: facts::dotted_callee_with_new,
        peg_literal: facts::character_or_string,
        no_ops,
        interpolation: Some(Interpolation { prefix: "", open: "\" + ", close: " + \"" }),
        lambda_of_lists: None,
        collector: Some(Collector {
            declaration: "{type} {name} = new java.util.ArrayList<>()",
            argument: "{name}",
        }),
        judge_imports: None,
        tracer: Some(Tracer {
            function: "GradeTrace.of",
            definition: include_str!("../harness/GradeTrace.java"),
            place: TracerPlace::End,
        }),
    },
};

static JAVAC: Tool = Tool::new(
    &["javac"],
    jvm::JDK,
    Some(Locator {
        arguments: &["-J-XshowSettings:properties", "-version"],
        label: "java.home = ",
        inside: Some("bin/javac"),
    }),
);

/// File systems take names of 255 bytes.
const MAX_CLASS_NAME_BYTES: usize = 200;

/// Joins strings as Java 8 does. Later versions link the first `+` as the program runs, which is a
/// tenth of a short case's time.
const PLAIN_CONCATENATION: &str = "-XDstringConcat=inline";

fn build(build: &mut Build, source: &Source, entry: &Entry) -> Result<Launch, BuildError> {
    let javac = real(&build.tool(&JAVAC)?);
    // The `java` on `PATH` may be older than the classes that this `javac` makes.
    let java = javac.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
    let name = format!("{}.java", file_stem(source, build.messages.file_name()));
    let mut edits = Vec::new();
    if let Entry::Calls { calls, .. } = entry {
        edits.push(call_method(source, calls));
    }
    let mut compile = Invocation::new(javac)
        .args(RUNTIME_FLAGS.iter().chain(&COMPILER_FLAGS).map(|flag| format!("-J{flag}")))
        .arg(PLAIN_CONCATENATION)
        .args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-sourcepath"])
        .arg(build.dir.search_path())
        .arg("-d")
        .arg(build.dir.built())
        .arg(build.write_source(&name, source.edited(&edits).text())?)
        .args(build.dir.companion_paths());
    if *entry != Entry::Main {
        let harness = include_str!("../harness/GradeHarness.java");
        compile = compile.arg(build.dir.write("GradeHarness.java", harness)?);
    }
    build.compile(&compile)?;
    jvm::launch(build, java, None, entry)
}

/// Java insists that a file is named after its public class. One that is not parsed keeps its name.
fn file_stem<'a>(source: &'a Source, own_name: &'a str) -> &'a str {
    let name = match source.outline() {
        Some(outline) => outline.outer_classes().find(|it| it.is_public).map(|it| it.name.as_str()),
        None => own_name.split('.').next(),
    };
    let is_usable = |name: &&str| {
        name.len() < MAX_CLASS_NAME_BYTES
            && name.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c))
    };
    name.filter(is_usable).unwrap_or("Program")
}

/// The method that makes the calls. It goes at the end of the class of the function that they
/// name, where even a private one is in reach.
fn call_method(source: &Source, calls: &[String]) -> Edit {
    let call = calls.first().map_or("", String::as_str);
    let function = calls::named_function(source, call);
    let mut classes = source.outline().into_iter().flat_map(|outline| outline.outer_classes());
    let class = classes.find(|class| function.is_none_or(|it| class.span.contains(&it.span.start)));
    let end = class.map_or(source.text().len(), |class| class.span.end - "}".len());
    let is_on_this = function.is_some_and(|it| it.needs_instance) && !call.contains("new ");
    let is_inner = function.is_some_and(|it| is_in_inner_class(source, it));
    let modifier = if is_on_this || is_inner { "" } else { "static" };
    let arms = calls::arms(source, calls, switch_arm);
    let body = format!("switch (gradeIndex) {{ {arms} }} return null;");
    Edit::insert(
        end,
        format!("{modifier} Object {CALL_METHOD}(int gradeIndex) throws Throwable {{ {body} }}"),
    )
}

/// Only an instance of the outer class can make one of a nested class that is not `static`.
fn is_in_inner_class(source: &Source, function: &Function) -> bool {
    let Some(outline) = source.outline() else { return false };
    let mut around = outline.classes.iter().filter(|it| it.span.contains(&function.span.start));
    let Some(nested) = around.nth(1) else { return false };
    let mut heading = outline.tokens_in(&nested.span).iter().take_while(|token| !token.is("{"));
    !heading.any(|token| token.is("static"))
}

fn switch_arm(index: usize, Code { statements, value }: Code) -> String {
    format!("case {index}: {{ {statements} return {}; }}", value.unwrap_or("null"))
}

fn missing_file_messages(stem: &str, _: &str) -> Vec<String> {
    vec![format!("symbol:   class {stem}\n"), format!("symbol:   variable {stem}\n")]
}

/// Each is a call, since only a call can stand as a statement.
fn no_ops(function: &Function, _: &str) -> Vec<String> {
    let call = match function.return_type.as_deref().unwrap_or("void") {
        "void" | "int" | "long" | "double" => "Math.abs(0)".into(),
        "boolean" => "Boolean.valueOf(false)".into(),
        result => format!("java.util.Optional.<{result}>empty().orElse(null)"),
    };
    vec![call]
}
