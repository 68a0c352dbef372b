//! Python.

use super::facts::{self, Collector, Facts, Idioms, Interpolation, Tracer, TracerPlace, Variables};
use crate::run::build::Build;
use crate::run::build_dir::BuildDir;
use crate::run::error::{BuildError, Error};
use crate::run::invocation::{Entry, Invocation, Launch};
use crate::run::plain::failure::DeathMessages;
use crate::run::plain::limits::Allowance;
use crate::run::toolchain::{Locator, Tool};
use crate::source::{Source, Syntax};

pub static FACTS: Facts = Facts {
    id: "python",
    name: "Python",
    extensions: &["py", "pyw", "py3", "ipynb"],
    companion_extensions: &["py", "pyw"],
    tools: &[&PYTHON],
    syntax: Syntax {
        grammar: || tree_sitter_python::LANGUAGE.into(),
        functions: &["function_definition", "lambda"],
        classes: &["class_definition"],
        argument_lists: &["argument_list"],
        prompts: &[">>>", "In ["],
        allows_any_space: false,
    },
    build,
    environment,
    answers_with_function: true,
    allowance: Allowance::SCRIPT,
    death_messages: DeathMessages::PYTHON,
    is_noise: |_| false,
    missing_file_messages: |stem, _| vec![format!("No module named '{stem}'")],
    edit_tries: 32,
    idioms: Idioms {
        starts_at_main: false,
        input_names: &["input", "stdin"],
        argument_marks: &["argv", "argparse"],
        disks_expression: None,
        callee: facts::dotted_callee,
        peg_literal: |_, name| format!("'{name}'"),
        no_ops: |_, _| vec!["0".into(), "[]".into()],
        interpolation: Some(Interpolation { prefix: "f", open: "{", close: "}" }),
        lambda_of_lists: Some("lambda a, b, c:"),
        collector: Some(Collector { declaration: "{name} = []", argument: "{name}" }),
        judge_imports: None,
        tracer: Some(Tracer {
            function: "grade_trace",
            definition: include_str!("../harness/trace.py"),
            place: TracerPlace::Start,
        }),
    },
};

static PYTHON: Tool = Tool::new(
    &["python3", "python", "py"],
    "Python 3 (python.org, `apt install python3`)",
    Some(Locator {
        // On Windows it would otherwise print a user's name in the system's code page.
        arguments: &["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"],
        label: "",
        inside: None,
    }),
);

const CHECK_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; path = sys.argv[1]; \
    compile(open(path, encoding='utf-8').read(), path, 'exec')";

fn build(build: &mut Build, source: &Source, entry: &Entry) -> Result<Launch, BuildError> {
    let mut run = Invocation::new(build.tool(&PYTHON)?).env("PYTHONNOUSERSITE", "1");
    let program = build.write_source("program.py", &without_coding_line(source.text()))?;
    build.dir.rewrite_companions(without_coding_line)?;
    let check = run.clone().args(["-I", "-c", CHECK_SYNTAX]).arg(&program);
    // Loading it takes a millisecond on every case, so only a program that may need it does.
    if source.text().contains("setrecursionlimit") || build.dir.has_imports() {
        build.dir.write("sitecustomize.py", include_str!("../harness/sitecustomize.py"))?;
        run = run.env("PYTHONPATH", build.dir.search_path());
    }
    if *entry != Entry::Main {
        run = run.arg(build.dir.write("grade_harness.py", include_str!("../harness/harness.py"))?);
    }
    if let Some(function) = entry.function() {
        run = run.env("GRADE_FUNCTION", function);
    } else if let Some(function) = entry.held_back() {
        run = run.env("GRADE_HELD_BACK", function);
    }
    Ok(Launch { run: run.arg(program), check: Some(check) })
}

fn environment(_: &BuildDir) -> Result<Variables, Error> {
    let variables = [
        ("PYTHONUTF8", "1"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PYTHONHASHSEED", "0"),
        // A count can have more digits than Python prints by default.
        ("PYTHONINTMAXSTRDIGITS", "0"),
    ];
    Ok(variables.map(|(name, value)| (name.into(), value.into())).into())
}

/// The file is UTF-8 by now, whatever its `# -*- coding: cp949 -*-` says.
fn without_coding_line(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate();
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    lines.map(|(at, line)| if at < 2 && declares(line) { "#\n" } else { line }).collect()
}
