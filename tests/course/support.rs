//! Throwaway repositories and classes, and the real binary to run on them.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

pub const GRADE: &str = env!("CARGO_BIN_EXE_grade");

/// Answers for two disks.
pub const RIGHT: &str = "A -> B\nA -> C\nB -> C\n";
pub const LONG: &str = "A -> C\nC -> B\nA -> C\nB -> C\n";
/// Its second move puts the large disk on the small one.
pub const ILLEGAL: &str = "A -> B\nA -> B\nB -> C\n";

pub const PYTHON: &str = "\
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, '->', c)
        hanoi(n - 1, b, a, c)

hanoi(int(input()), 'A', 'B', 'C')
";

pub struct Folder(TempDir);

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(TempDir::with_prefix("course-").unwrap());
        files.iter().for_each(|(path, text)| folder.write(path, text));
        folder
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Every file under `path`, with its bytes.
    pub fn contents(&self, path: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let top = self.path(path);
        let files = walkdir::WalkDir::new(&top).into_iter().map(Result::unwrap);
        files
            .filter(|file| file.file_type().is_file())
            .map(|file| file.into_path())
            .map(|file| (file.strip_prefix(&top).unwrap().into(), fs::read(&file).unwrap()))
            .collect()
    }

    /// `program`, to be run here, in English and unaware of any CI job that the tests run in.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        for name in ["GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE"] {
            command.env_remove(name);
        }
        command
    }

    /// Runs `grade` with `arguments`, which are split at spaces.
    pub fn grade(&self, arguments: &str) -> Ran {
        run(self.command(GRADE).args(arguments.split_whitespace()))
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.grade(&format!("{arguments} --format json")).json()
    }

    /// `name: verdict` for each student of `grade class`.
    pub fn verdicts(&self, arguments: &str) -> Vec<String> {
        let class = self.json(&format!("class {arguments}"));
        let line = |student: &Value| {
            format!("{}: {}", text(&student["student"]), text(&student["verdict"]))
        };
        class["students"].as_array().unwrap().iter().map(line).collect()
    }
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        let said = format!("{}{}", self.out, self.err);
        assert!(said.contains(words), "{words:?} is not in:\n{said}");
        self
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

pub fn zip<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `bytes` with every `from` overwritten by `to`, which is as long.
pub fn overwrite(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..at + from.len()].copy_from_slice(to);
    }
    bytes
}

pub fn csv_rows(file: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(file.as_bytes()).deserialize().map(Result::unwrap).collect()
}
