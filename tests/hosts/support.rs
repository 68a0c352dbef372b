//! A throwaway folder, and the programs to run in it.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

pub const GRADE: &str = env!("CARGO_BIN_EXE_grade");

pub struct Site(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Site {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let site = Self(TempDir::new().unwrap());
        files.iter().for_each(|(path, text)| site.write(path, text));
        site
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    /// The names in a folder, sorted.
    pub fn list(&self, path: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(path)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A command line: words between spaces, and perhaps ` < FILE`.
    pub fn command(&self, line: &str) -> Command {
        let (line, input) = match line.split_once(" < ") {
            Some((line, file)) => (line, File::open(self.path(file)).unwrap().into()),
            None => (line, Stdio::null()),
        };
        let mut words = line.split_whitespace();
        let mut command = Command::new(match words.next().unwrap() {
            "grade" => GRADE.into(),
            path if path.contains('/') => self.path(path),
            name => name.into(),
        });
        command.args(words).stdin(input).current_dir(self.0.path()).env("LC_ALL", "C.UTF-8");
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        run(&mut self.command(line))
    }

    /// Runs a command that must exit 0.
    pub fn must(&self, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.status, 0, "{line}\n{}{}", ran.out, ran.err);
        ran
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
