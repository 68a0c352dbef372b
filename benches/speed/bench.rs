//! Times commands in turn, and prints one against the other.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const GRADE: &str = env!("CARGO_BIN_EXE_grade");

/// Each command is timed at least this often, and the whole turn repeated for about this long.
const LEAST_TURNS: usize = 5;
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Bench {
    folder: tempfile::TempDir,
    /// Only rows whose names hold one of these are run; all are if there is none.
    filters: Vec<String>,
}

impl Bench {
    pub fn new(filters: Vec<String>) -> Self {
        Self { folder: tempfile::tempdir().expect("a scratch folder"), filters }
    }

    pub fn wants(&self, row: &str) -> bool {
        self.filters.is_empty() || self.filters.iter().any(|filter| row.contains(filter))
    }

    /// A place for an input, which is removed when the benchmark ends.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// The seconds that each of some jobs took, in each turn.
pub struct Turns<const N: usize>(Vec<[f64; N]>);

impl<const N: usize> Turns<N> {
    /// Runs `jobs` in turn, so that noise falls on all alike.
    pub fn of(jobs: [&dyn Fn(); N]) -> Self {
        Self::at_least(LEAST_TURNS, jobs)
    }

    pub fn at_least(least: usize, jobs: [&dyn Fn(); N]) -> Self {
        let timed = |job: &dyn Fn()| {
            let start = Instant::now();
            job();
            start.elapsed().as_secs_f64()
        };
        jobs.iter().for_each(|job| job());
        let (mut turns, start) = (Vec::new(), Instant::now());
        while turns.len() < least || start.elapsed() < PATIENCE {
            turns.push(jobs.map(timed));
        }
        Self(turns)
    }

    /// The median of a figure that is worked out within each turn.
    pub fn median(&self, figure: impl Fn([f64; N]) -> f64) -> f64 {
        let mut figures: Vec<f64> = self.0.iter().copied().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    }

    /// The time of job `index` as a multiple of the first job's.
    pub fn ratio(&self, index: usize) -> f64 {
        self.median(|times| times[index] / times[0])
    }

    pub fn milliseconds(&self, index: usize) -> f64 {
        self.median(|times| times[index] * 1000.0)
    }
}

/// Runs `command` with its output thrown away.
pub fn run(command: &mut Command) {
    command.stdout(Stdio::null()).status().expect("the command starts");
}

/// Runs `first | second`, with the output of `second` thrown away.
pub fn pipe(first: &mut Command, second: &mut Command) {
    let mut writer = first.stdout(Stdio::piped()).spawn().expect("the command starts");
    run(second.stdin(writer.stdout.take().expect("a pipe")));
    second.stdin(Stdio::null());
    writer.wait().expect("the command ends");
}

/// The peak resident memory of `command` in MiB, by GNU time. A child of this process would be
/// charged with this process's own peak.
pub fn peak_mib(command: &Command, input: Option<&Path>) -> Option<f64> {
    let stdin =
        input.map_or_else(Stdio::null, |path| File::open(path).expect("the input opens").into());
    let mut timed = Command::new("/usr/bin/time");
    timed
        .args(["-f", "%M"])
        .arg(command.get_program())
        .args(command.get_args())
        .stdin(stdin)
        .stdout(Stdio::null());
    let kib: f64 =
        String::from_utf8_lossy(&timed.output().ok()?.stderr).lines().last()?.parse().ok()?;
    Some(kib / 1024.0)
}

/// `figure`, marked if it is over `target`.
pub fn against(figure: f64, target: f64) -> String {
    format!("{figure:.2}{}", if figure > target { " (over)" } else { "" })
}
