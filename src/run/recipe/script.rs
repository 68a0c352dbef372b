//! Python and JavaScript, which need no compiler.

use std::ops::Range;

use super::{Entry, Invocation, Launch, Stop, heap_mib};
use crate::run::Error;
use crate::run::source::Source;
use crate::run::toolchain::{NODE, PYTHON};
use crate::run::workshop::Workshop;

const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; path = sys.argv[1]; \
    compile(open(path, encoding='utf-8').read(), path, 'exec')";

/// Put on a file's first line, this lets the harness reach names that the file does not export.
const SCOPE_HOOK: &str = "globalThis.gradeEvaluate = (code) => eval(code); ";

/// More than any real file has, and few enough that a made-up one cannot hold `grade` up.
const MAX_TRIALS: usize = 100;

pub fn python(workshop: &mut Workshop, source: &Source, entry: &Entry) -> Result<Launch, Stop> {
    let python = Invocation::new(workshop.tool(&PYTHON)?).env("PYTHONNOUSERSITE", "1");
    let program = workshop.write_source("program.py", &without_coding_line(source))?;

    let check = python.clone().args(["-I", "-c", CHECK_PYTHON]).arg(&program);
    let mut run = tune_python(python);
    // Loading it takes a millisecond on every case, so only a program that may need it does.
    if source.text().contains("setrecursionlimit") || workshop.has_imports() {
        workshop.write("sitecustomize.py", include_str!("../harness/sitecustomize.py"))?;
        run = run.env("PYTHONPATH", workshop.search_path());
    }
    if *entry != Entry::Main {
        run = run.arg(workshop.write("grade_harness.py", include_str!("../harness/harness.py"))?);
    }
    Ok(Launch { run: naming_function(run.arg(program), entry), check: Some(check) })
}

pub fn tune_python(python: Invocation) -> Invocation {
    let python = python.env("PYTHONUTF8", "1").env("PYTHONDONTWRITEBYTECODE", "1");
    // A count can have more digits than Python prints by default.
    python.env("PYTHONHASHSEED", "0").env("PYTHONINTMAXSTRDIGITS", "0")
}

/// The file is UTF-8 by now, whatever its `# -*- coding: cp949 -*-` says.
fn without_coding_line(source: &Source) -> String {
    let lines = source.text().split_inclusive('\n').enumerate();
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    lines.map(|(at, line)| if at < 2 && declares(line) { "#\n" } else { line }).collect()
}

pub fn javascript(workshop: &mut Workshop, source: &Source, entry: &Entry) -> Result<Launch, Stop> {
    let node = Invocation::new(workshop.tool(&NODE)?);
    let name = if is_module(source) { "program.mjs" } else { "program.cjs" };
    let mut run = tune_node(workshop, node)?;
    let check = run.clone().arg("--check");
    run = run.arg(format!("--max-old-space-size={}", heap_mib(workshop)));
    let program = if *entry == Entry::Main {
        workshop.write_source(name, source.text())?
    } else {
        run = run.arg(workshop.write("grade_harness.cjs", include_str!("../harness/harness.cjs"))?);
        let text = entry.function().map_or(source.text().into(), |f| without_trials(source, f));
        let comment_out = if text.starts_with("#!") { "//" } else { "" };
        workshop.hide_in_messages(SCOPE_HOOK);
        workshop.write_source(name, &format!("{SCOPE_HOOK}{comment_out}{text}"))?
    };
    Ok(Launch { run: naming_function(run.arg(&program), entry), check: Some(check.arg(program)) })
}

pub fn tune_node(workshop: &Workshop, node: Invocation) -> Result<Invocation, Error> {
    let preload = workshop.write("grade_preload.cjs", include_str!("../harness/preload.cjs"))?;
    let quoted = serde_json::Value::from(preload.to_string_lossy());
    let node = node.env("NODE_OPTIONS", format!("--require {quoted}"));
    // Node gives up if OpenSSL's settings are there but cannot be read.
    Ok(if cfg!(unix) { node.env("OPENSSL_CONF", "/dev/null") } else { node })
}

fn is_module(source: &Source) -> bool {
    let tokens = source.top_level();
    tokens.windows(2).any(|pair| match (pair[0].1, pair[1].1) {
        ("import", next) => next != "(",
        (first, _) => first == "export",
    })
}

/// Disarms lines such as `console.log(solution(2))` and `main()`. They would leave their moves
/// in a global list, ahead of the answer.
fn without_trials(source: &Source, function: &str) -> String {
    let is_trial = |place: &Range<usize>| {
        let (before, after) = source.code().split_at(place.start);
        let line = [before.rsplit('\n').next(), after.lines().next()]
            .map(Option::unwrap_or_default)
            .concat();
        !(line.starts_with([' ', '\t']) || line.contains("function") || line.contains("=>"))
    };
    let tokens = source.top_level();
    let calls = tokens
        .windows(2)
        .filter(|pair| [function, "main"].contains(&pair[0].1) && pair[1].1 == "(");
    let mut text = source.text().to_owned();
    for name in calls.rev().map(|pair| pair[0].0.clone()).take(MAX_TRIALS).filter(is_trial) {
        text.replace_range(name, "gradeSkip");
    }
    text
}

fn naming_function(run: Invocation, entry: &Entry) -> Invocation {
    entry.function().into_iter().fold(run, |run, name| run.env("GRADE_FUNCTION", name))
}
