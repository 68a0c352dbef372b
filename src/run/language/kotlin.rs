//! Kotlin.

use std::env;
use std::path::{Path, PathBuf};

use super::calls::{self, Code};
use super::facts::{self, Collector, Facts, Idioms, Interpolation};
use super::jvm::{self, CALL_METHOD, COMPILER_FLAGS, RUNTIME_FLAGS};
use crate::run::build::Build;
use crate::run::error::{BuildError, Error};
use crate::run::invocation::{Entry, Invocation, Launch};
use crate::run::toolchain::{Locator, Tool, real};
use crate::source::{Edit, Function, Source, Syntax};

pub static FACTS: Facts = Facts {
    id: "kotlin",
    name: "Kotlin",
    extensions: &["kt"],
    companion_extensions: &["kt"],
    tools: &[&KOTLINC, &JAVA],
    syntax: Syntax {
        grammar: || tree_sitter_kotlin_ng::LANGUAGE.into(),
        functions: &["function_declaration", "anonymous_function", "lambda_literal"],
        classes: &["class_declaration", "object_declaration", "companion_object"],
        argument_lists: &["value_arguments"],
        prompts: &[],
        allows_any_space: false,
    },
    build,
    environment: facts::no_variables,
    answers_with_function: true,
    allowance: jvm::ALLOWANCE,
    death_messages: jvm::DEATH_MESSAGES,
    is_noise: |_| false,
    missing_file_messages: |_, _| Vec::new(),
    edit_tries: 4,
    idioms: Idioms {
        starts_at_main: true,
        input_names: &["readLine", "readln", "readlnOrNull", "`in`", "nextInt"],
        argument_marks: &["args[0]", "args.first", "args.getOr"],
        disks_expression: Some(DISKS_EXPRESSION),
        callee: facts::dotted_callee,
        peg_literal: facts::character_or_string,
        no_ops,
        interpolation: Some(Interpolation { prefix: "", open: "${", close: "}" }),
        lambda_of_lists: None,
        collector: Some(Collector {
            declaration: "val {name}: {type} = ArrayList()",
            argument: "{name}",
        }),
        judge_imports: None,
        tracer: None,
    },
};

static KOTLINC: Tool =
    Tool::new(&["kotlinc"], "Kotlin (kotlinlang.org, `sdk install kotlin`)", None);

static JAVA: Tool = Tool::new(
    &["java"],
    jvm::JDK,
    Some(Locator {
        arguments: &["-XshowSettings:properties", "-version"],
        label: "java.home = ",
        inside: Some("bin/java"),
    }),
);

const DISKS_EXPRESSION: &str = "System.getenv(\"GRADE_DISKS\").toInt()";

/// Where Kotlin's jars are, from the folder above `kotlinc`'s: as released, and as conda-forge,
/// Homebrew and snap lay them out.
const KOTLIN_HOMES: [&str; 4] = ["", "libexec/kotlin", "libexec", "/snap/kotlin/current"];

fn build(build: &mut Build, source: &Source, entry: &Entry) -> Result<Launch, BuildError> {
    let home = kotlin_home(&build.tool(&KOTLINC)?)?;
    let java = build.tool(&JAVA)?;
    build.executor.allow([home.clone()]);
    // The compiler names files from where it runs.
    build.messages.hide("../source/");
    let mut text = without_const(source);
    if let Entry::Calls { calls, .. } = entry {
        let arms = calls::arms(source, calls, when_arm);
        text += &format!(
            "\nfun {CALL_METHOD}(gradeIndex: Int): Any? {{ when (gradeIndex) {{ {arms} }}; return null }}\n"
        );
    }
    // The compiler's class is started directly: its script would need a shell and the user's variables.
    let mut compile = Invocation::new(&java)
        .args(RUNTIME_FLAGS)
        .arg(format!("-Djava.io.tmpdir={}", build.dir.built().display()))
        .args(COMPILER_FLAGS)
        .arg("-cp")
        .arg(home.join("lib/kotlin-compiler.jar"))
        .args(["org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-nowarn", "-no-reflect"])
        .arg("-kotlin-home")
        .arg(&home)
        .arg("-d")
        .arg(build.dir.built())
        .arg(build.write_source("Program.kt", &text)?)
        .args(build.dir.companion_paths());
    if *entry != Entry::Main {
        let harness = include_str!("../harness/GradeHarness.kt");
        compile = compile.arg(build.dir.write("GradeHarness.kt", harness)?);
    }
    build.compile(&compile)?;
    jvm::launch(build, java, Some(home.join("lib/kotlin-stdlib.jar")), entry)
}

/// A constant cannot hold the case's disks, and a build for each case would take a minute.
fn without_const(source: &Source) -> String {
    let mut edits = Vec::new();
    if source.text().contains(DISKS_EXPRESSION)
        && let Some(outline) = source.outline()
    {
        edits.extend(outline.words("const").map(|word| Edit::replace(&word.span, "")));
    }
    source.edited(&edits).text().to_owned()
}

fn when_arm(index: usize, Code { statements, value }: Code) -> String {
    format!("{index} -> {{ {statements} return {} }};", value.unwrap_or("null"))
}

fn no_ops(function: &Function, _: &str) -> Vec<String> {
    let result = function.return_type.as_deref().unwrap_or("Unit");
    let value = match result {
        "Unit" => "Unit",
        "Int" => "0",
        "Long" => "0L",
        "String" => "\"\"",
        _ if result.contains("List") => return vec![format!("(ArrayList<Any>() as {result})")],
        _ => "null",
    };
    vec![value.into()]
}

fn kotlin_home(kotlinc: &Path) -> Result<PathBuf, Error> {
    let script = real(kotlinc);
    let prefix = script.ancestors().nth(2).unwrap_or(&script);
    let mut homes = KOTLIN_HOMES
        .iter()
        .map(|home| prefix.join(home))
        .chain(env::var_os("KOTLIN_HOME").map(PathBuf::from));
    let home = homes.find(|home| home.join("lib/kotlin-compiler.jar").is_file());
    let said = "lib/kotlin-compiler.jar: not found (KOTLIN_HOME)".into();
    home.map(|home| real(&home)).ok_or(Error::BrokenTool { path: kotlinc.into(), said })
}
