//! JavaScript, on Node.js.

use super::facts::{self, Collector, Facts, Idioms, Interpolation, Tracer, TracerPlace, Variables};
use crate::run::build::Build;
use crate::run::build_dir::BuildDir;
use crate::run::error::{BuildError, Error};
use crate::run::invocation::{Entry, Invocation, Launch};
use crate::run::plain::failure::DeathMessages;
use crate::run::plain::limits::Allowance;
use crate::run::toolchain::{Locator, Tool};
use crate::source::{Edit, Source, Syntax, Token, TokenKind};

pub static FACTS: Facts = Facts {
    id: "javascript",
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    companion_extensions: &["js", "mjs", "cjs"],
    tools: &[&NODE],
    syntax: Syntax {
        grammar: || tree_sitter_javascript::LANGUAGE.into(),
        functions: &[
            "function_declaration",
            "function_expression",
            "generator_function_declaration",
            "generator_function",
            "arrow_function",
            "method_definition",
        ],
        classes: &["class_declaration"],
        argument_lists: &["arguments"],
        prompts: &["> "],
        allows_any_space: true,
    },
    build,
    environment,
    answers_with_function: true,
    allowance: Allowance::SCRIPT,
    death_messages: DeathMessages {
        stack_overflow: &["Maximum call stack size exceeded"],
        no_memory: &["out of memory", "Array buffer allocation failed", "Invalid string length"],
        no_input: &[],
        bad_input: &[],
    },
    is_noise: |line| line.starts_with("    at ") && line.contains("node:internal"),
    missing_file_messages: |_, _| Vec::new(),
    edit_tries: 32,
    idioms: Idioms {
        starts_at_main: false,
        input_names: &["readFileSync", "stdin", "question"],
        argument_marks: &["argv"],
        disks_expression: Some("gradeDisks()"),
        callee: facts::dotted_callee_with_new,
        peg_literal: |_, name| format!("'{name}'"),
        // Not `[]`, which would index the line before it if that has no semicolon.
        no_ops: |_, _| vec!["0".into(), "Array()".into()],
        interpolation: Some(Interpolation { prefix: "", open: "\" + ", close: " + \"" }),
        lambda_of_lists: Some("(a, b, c) =>"),
        collector: Some(Collector { declaration: "{name} = []", argument: "{name}" }),
        judge_imports: None,
        tracer: Some(Tracer {
            function: "gradeTrace",
            definition: include_str!("../harness/trace.cjs"),
            place: TracerPlace::End,
        }),
    },
};

static NODE: Tool = Tool::new(
    &["node", "nodejs"],
    "Node.js (nodejs.org, `apt install nodejs`)",
    Some(Locator { arguments: &["-p", "process.execPath"], label: "", inside: None }),
);

/// Put on a file's first line, this lets the harness reach names that the file does not export.
const SCOPE_HOOK: &str = "globalThis.gradeEvaluate = (code) => eval(code); ";

fn build(build: &mut Build, source: &Source, entry: &Entry) -> Result<Launch, BuildError> {
    let mut node = Invocation::new(build.tool(&NODE)?);
    let is_module = is_module(source, build.messages.file_name());
    let name = if is_module { "program.mjs" } else { "program.cjs" };
    build.dir.copy_companions_to_sources()?;
    // Older versions of Node take a `.js` file for a module only where a package says so.
    let companions = build.dir.companions();
    if is_module
        && !companions.is_empty()
        && companions.iter().all(|it| it.text.contains("export "))
    {
        build.dir.write("package.json", r#"{"type": "module"}"#)?;
    }
    let mut run = node.clone().arg(format!("--max-old-space-size={}", build.heap_mib()));
    let mut text = source.text().to_owned();
    if *entry != Entry::Main {
        run =
            run.arg(build.dir.write("grade_harness.cjs", include_str!("../harness/harness.cjs"))?);
        if let Some(function) = entry.held_back() {
            text = source.edited(&skip_calls(source, function)).text().to_owned();
        }
        let comment_out = if text.starts_with("#!") { "//" } else { "" };
        text = format!("{SCOPE_HOOK}{comment_out}{text}");
        build.messages.hide(SCOPE_HOOK);
    }
    if let Some(function) = entry.function() {
        run = run.env("GRADE_FUNCTION", function);
    }
    let program = build.write_source(name, &text)?;
    node.environment = environment(&build.dir)?;
    Ok(Launch { run: run.arg(&program), check: Some(node.arg("--check").arg(program)) })
}

fn environment(dir: &BuildDir) -> Result<Variables, Error> {
    let preload = dir.write("grade_preload.cjs", include_str!("../harness/preload.cjs"))?;
    let quoted = serde_json::Value::from(preload.to_string_lossy());
    let mut variables = vec![("NODE_OPTIONS".into(), format!("--require {quoted}").into())];
    if cfg!(unix) {
        // Node gives up if OpenSSL's settings are there but cannot be read.
        variables.push(("OPENSSL_CONF".into(), "/dev/null".into()));
    }
    Ok(variables)
}

/// A name that ends in `.mjs` decides, unless the file uses `require`, which no module has.
fn is_module(source: &Source, file_name: &str) -> bool {
    if file_name.to_lowercase().ends_with(".mjs") && !source.mentions("require") {
        return true;
    }
    let Some(outline) = source.outline() else { return false };
    let only_in_module = |token: &Token, next: &Token| {
        let is_keyword = token.kind == TokenKind::Symbol && token.is_top_level;
        let imports = token.is("import") && !next.is("(");
        is_keyword && (imports || token.is("export") || token.is("await"))
    };
    outline.tokens.windows(2).any(|pair| only_in_module(&pair[0], &pair[1]))
}

/// Disarms lines such as `console.log(solution(2))` and `main()`.
fn skip_calls(source: &Source, function: &str) -> Vec<Edit> {
    let Some(outline) = source.outline() else { return Vec::new() };
    let mut edits = Vec::new();
    for call in &outline.calls {
        let is_top_level = outline.tokens_in(&call.name_span).iter().all(|name| name.is_top_level);
        if is_top_level
            && call.receiver.is_none()
            && [function, "main"].contains(&call.name.as_str())
        {
            edits.push(Edit::replace(&call.name_span, "gradeSkip"));
        }
    }
    edits
}
