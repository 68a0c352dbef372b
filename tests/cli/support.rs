use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Splits at spaces, except between double quotes.
pub fn words(line: &str) -> Vec<String> {
    let parts = line.split('"').zip([false, true].into_iter().cycle());
    parts
        .flat_map(
            |(part, is_quoted)| {
                if is_quoted { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .map(String::from)
        .collect()
}

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grade"));
    command.args(words(args)).current_dir(ROOT).env("LC_ALL", "C");
    command
}

pub fn feed(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may have its verdict before it has read everything.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

pub fn grade(args: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(command(args), input)
}

pub fn solve(args: &str) -> String {
    let ran = grade(&format!("solve {args}"), "");
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran.stdout
}

/// The JSON report, after checking that the exit status agrees with it.
pub fn report(args: &str, input: impl AsRef<[u8]>) -> Value {
    let ran = grade(&format!("{args} --format json"), input);
    let report: Value =
        serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{args}: {}", ran.stderr));
    assert_eq!(ran.status, i32::from(report["verdict"] != "accepted"));
    report
}

/// The first case in brief: its verdict, then its fault, move and cause where it has them.
pub fn brief(args: &str, input: impl AsRef<[u8]>) -> String {
    let case = &report(args, input)["cases"][0];
    let parts =
        [&case["verdict"], &case["fault"]["id"], &case["fault"]["move"], &case["cause"]["id"]];
    parts
        .iter()
        .filter(|part| !part.is_null())
        .map(|part| part.to_string().replace('"', ""))
        .collect::<Vec<_>>()
        .join(" ")
}

/// `AC AB` as `A -> C` lines.
pub fn arrows(moves: &str) -> String {
    moves.split_whitespace().map(|pair| format!("{} -> {}\n", &pair[..1], &pair[1..])).collect()
}

/// A spec in a scratch folder, and the options that choose it.
pub fn spec(json: impl AsRef<[u8]>) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.json");
    std::fs::write(&path, json).unwrap();
    (folder, format!("-p \"{}\"", path.display()))
}
