//! Go. `go build` needs a cache that it can write: an empty one costs many seconds, and a shared
//! one would let submissions affect each other. So the user's own `go` is asked for its compiled
//! standard packages, without seeing the source, and the compiler and linker then run confined.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::calls::{self, Code};
use super::facts::{self, Facts, Idioms, Interpolation};
use crate::outcome::BuildFault;
use crate::run::build::Build;
use crate::run::error::{BuildError, Error};
use crate::run::invocation::{Entry, Invocation, Launch};
use crate::run::plain::failure::DeathMessages;
use crate::run::plain::limits::Allowance;
use crate::run::toolchain::{self, Locator, Tool};
use crate::source::{Edit, Function, Source, Syntax};

pub static FACTS: Facts = Facts {
    id: "go",
    name: "Go",
    extensions: &["go"],
    companion_extensions: &["go"],
    tools: &[&GO],
    syntax: Syntax {
        grammar: || tree_sitter_go::LANGUAGE.into(),
        functions: &["function_declaration", "method_declaration", "func_literal"],
        classes: &[],
        argument_lists: &["argument_list"],
        prompts: &[],
        allows_any_space: false,
    },
    build,
    environment: facts::no_variables,
    answers_with_function: true,
    allowance: Allowance { time_factor: 1, extra_seconds: 2, memory_factor: 2, extra_mib: 0 },
    death_messages: DeathMessages {
        stack_overflow: &["stack overflow"],
        no_memory: &["out of memory", "cannot allocate memory"],
        no_input: &[],
        bad_input: &[],
    },
    is_noise: |_| false,
    missing_file_messages: |_, _| Vec::new(),
    edit_tries: 16,
    idioms: Idioms {
        starts_at_main: true,
        input_names: &["Stdin", "Scan", "Scanf", "Scanln"],
        argument_marks: &["os.Args", "flag.Arg"],
        // `support.go` defines it.
        disks_expression: Some("gradeNumber(\"GRADE_DISKS\")"),
        callee,
        peg_literal: facts::character_or_string,
        no_ops,
        interpolation: Some(Interpolation { prefix: "", open: "\", ", close: ", \"" }),
        lambda_of_lists: None,
        collector: None,
        judge_imports: None,
        tracer: None,
    },
};

static GO: Tool = Tool::new(
    &["go"],
    "Go (go.dev/dl, `apt install golang-go`)",
    Some(Locator { arguments: &["env", "GOROOT"], label: "", inside: Some("bin/go") }),
);

const SUPPORT_IMPORTS: [&str; 6] = ["runtime/debug", "bufio", "fmt", "os", "reflect", "strconv"];
const PACKAGE_LINE: &str = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}";

fn build(build: &mut Build, source: &Source, entry: &Entry) -> Result<Launch, BuildError> {
    let go = build.tool(&GO)?;
    if build.dir.companions().iter().any(|companion| companion.name.contains('/')) {
        return Err(Error::SeveralPackages { language: FACTS.name }.into());
    }
    let files = write_files(build, source, entry)?;
    let settings = ask(build, &go, ["env", "GOROOT", "GOTOOLDIR"])?;
    let mut folders = settings.lines().map(PathBuf::from);
    let root = folders.next().unwrap_or_default();
    let tools = folders.next().unwrap_or_default();
    let list = ["list", "-e", "-export", "-deps", "-f", PACKAGE_LINE];
    let texts = build.dir.companions().iter().map(|it| it.text.as_str()).chain([source.text()]);
    let imports: BTreeSet<&str> = texts.flat_map(|text| standard_imports(text, &root)).collect();
    let listed = ask(build, &go, list.into_iter().chain(imports))?;
    let lines: Vec<&str> = listed.lines().filter(|line| line.starts_with("packagefile ")).collect();
    build.executor.allow(lines.iter().filter_map(|line| Some(line.split_once('=')?.1.into())));
    build.executor.allow([toolchain::real(&tools)]);
    let packages = build.dir.write("grade_packages", &lines.join("\n"))?;

    let archive = build.dir.built().join("main.a");
    let program = build.dir.executable();
    let tool = |name| Invocation::new(tools.join(name)).arg("-importcfg").arg(&packages).arg("-o");
    let compile = tool("compile").arg(&archive).args(["-p", "main", "-complete", "-pack"]);
    build.compile(&compile.args(files))?;
    build.compile(&tool("link").arg(&program).args(["-s", "-w", "-buildmode=exe"]).arg(archive))?;
    Ok(Invocation::new(program).env("GOMEMLIMIT", format!("{}MiB", build.heap_mib())).into())
}

fn write_files(
    build: &mut Build,
    source: &Source,
    entry: &Entry,
) -> Result<Vec<PathBuf>, BuildError> {
    let mut files =
        vec![build.dir.write("grade_support.go", include_str!("../harness/support.go"))?];
    let mut edits = Vec::from_iter(into_main_package(source));
    let call_body = match entry {
        Entry::Main if lacks_main(source) => {
            return Err(BuildFault::NoMain.into());
        }
        Entry::Main => None,
        Entry::Function(function) => Some(format!("return {function}(gradeArgument)")),
        Entry::Calls { calls, .. } => {
            let arms = calls::arms(source, calls, switch_arm);
            Some(format!("switch gradeArgument {{ {arms} }}; return nil"))
        }
    };
    if let Some(body) = call_body {
        let main = source.outline().and_then(|outline| outline.free_function("main"));
        edits.extend(main.map(|main| Edit::replace(&main.name_span, "leftOverMain")));
        let call = format!("\nfunc gradeCall(gradeArgument int) interface{{}} {{ {body} }}\n");
        edits.push(Edit::insert(source.text().len(), call));
        files.push(build.dir.write("grade_harness.go", include_str!("../harness/harness.go"))?);
    }
    files.push(build.write_source("program.go", source.edited(&edits).text())?);
    files.extend(build.dir.companion_paths());
    Ok(files)
}

fn lacks_main(source: &Source) -> bool {
    let is_absent = source.outline().is_some_and(|outline| outline.free_function("main").is_none());
    is_absent && source.pasted().is_none()
}

fn switch_arm(index: usize, Code { statements, value }: Code) -> String {
    format!("case {index}: {statements} return {};", value.unwrap_or("nil"))
}

fn ask<'a>(
    build: &Build,
    go: &Path,
    arguments: impl IntoIterator<Item = &'a str>,
) -> Result<String, Error> {
    let mut command = Command::new(go);
    command.args(arguments).env("CGO_ENABLED", "0").env("GOTOOLCHAIN", "local");
    command.env_remove("GOFLAGS").env_remove("GOOS").env_remove("GOARCH");
    if ["GOCACHE", "HOME", "XDG_CACHE_HOME", "LocalAppData"]
        .iter()
        .all(|name| std::env::var_os(name).is_none())
    {
        command.env("GOCACHE", build.dir.sources().join("cache"));
    }
    toolchain::ask(&mut command).map_err(|failure| build.tool_error(&GO, failure))
}

/// Programmers shows Go answers without a `package` line, and repositories give them any.
fn into_main_package(source: &Source) -> Option<Edit> {
    match &source.outline()?.tokens[..] {
        [keyword, name, ..] if keyword.is("package") => Some(Edit::replace(&name.span, "main")),
        _ => Some(Edit::insert(0, "package main; ")),
    }
}

/// The standard packages that the source may import: whatever it has in quotes that names one.
fn standard_imports<'a>(text: &'a str, root: &Path) -> BTreeSet<&'a str> {
    let is_word =
        |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_standard = |path: &&str| {
        path.split('/').all(is_word)
            && !path.starts_with("cmd")
            && root.join("src").join(path).is_dir()
    };
    let heading = text.split("\nfunc ").next().unwrap_or_default();
    heading.split(['"', '`']).filter(is_standard).chain(SUPPORT_IMPORTS).collect()
}

fn callee(function: &Function, _: &str) -> String {
    match &function.owner {
        Some(owner) => format!("new({owner}).{}", function.name),
        None => function.name.clone(),
    }
}

/// The arguments stay, because Go refuses a variable that is not used.
fn no_ops(function: &Function, arguments: &str) -> Vec<String> {
    let result = match function.return_type.as_deref() {
        Some(named) if named.starts_with('(') => named.to_owned(),
        Some(result) => format!("(_ {result})"),
        None => String::new(),
    };
    vec![format!("func(...interface{{}}) {result} {{ return }}{arguments}")]
}
