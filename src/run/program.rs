//! A built program, and one run of it.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use super::recipe::{self, Entry, Launch, Stop};
use super::source::Source;
use super::system::set_mode;
use super::workshop::Workshop;
use super::{Error, Language, failure};
use crate::judge::program::{BuildFault, Execution, Limits};

#[derive(Debug)]
pub struct Program {
    pub workshop: Workshop,
    launch: Launch,
    /// Where a command was given. It runs there, and may start processes.
    current_folder: Option<PathBuf>,
}

/// What a program is given for one case.
pub struct Trial<'a> {
    pub input: &'a str,
    /// The number of disks, where a function is called with it.
    pub argument: Option<u32>,
    pub call: Option<&'a str>,
    pub limits: Limits,
}

/// What a run has to be graded on.
pub struct Output<'a> {
    pub printed: &'a mut dyn Read,
    /// What a call returned, in the harness's words. Read it after `printed` has ended.
    pub returned: Option<File>,
}

/// Builds `source` in `workshop`.
pub fn build(
    workshop: &mut Workshop,
    language: Language,
    source: &Source,
    entry: &Entry,
) -> Result<Launch, Stop> {
    // A missing toolchain is told of whatever is wrong with the source.
    workshop.tool(language.0.tools[0])?;
    if let Entry::Function(name) = entry
        && !source.mentions(name)
    {
        return Err(BuildFault::NoFunction(name.clone()).into());
    }
    (language.0.recipe)(workshop, source, entry)
}

impl Program {
    pub fn new(workshop: Workshop, launch: Launch) -> Self {
        Self { workshop, launch, current_folder: None }
    }

    pub fn command(mut workshop: Workshop, words: &[OsString]) -> Result<Self, Error> {
        let here = std::env::current_dir().map_err(Error::Scratch)?;
        let launch = recipe::command(&mut workshop, words)?;
        workshop.allow([here.clone()]);
        Ok(Self { workshop, launch, current_folder: Some(here) })
    }

    /// Runs one case in a process and a folder of its own. `read` may stop reading early.
    pub fn run<T>(
        &mut self,
        trial: &Trial,
        read: impl FnOnce(Output) -> T,
    ) -> Result<(T, Execution), Error> {
        let home = self.workshop.make_folder("case")?;
        // Deep enough for any recursion that ends, yet small enough to overflow within the limit.
        let stack = (trial.limits.memory / 4).clamp(8 << 20, 64 << 20);
        let mut job = self.workshop.job(&self.launch.run, &home, trial.limits, stack);
        // A file, not a pipe: programs written for judges open `/dev/stdin` by name.
        job.input = Some(self.workshop.write("grade_input", trial.input)?.into());
        if let Some(folder) = &self.current_folder {
            job.current_folder = folder.into();
            (job.starts_processes, job.reads_private_files) = (true, true);
        }
        job.environment
            .extend(trial.argument.map(|disks| ("GRADE_DISKS".into(), disks.to_string().into())));
        let mut returned = None;
        if let Some(call) = trial.call {
            // Opened now, so that nothing the program puts in its place is ever read.
            let path = home.join("grade_returned");
            returned = Some(File::create_new(&path).map_err(Error::Scratch)?);
            set_mode(&path, 0o666).map_err(Error::Scratch)?;
            job.environment.push(("GRADE_CALL".into(), call.into()));
            job.environment.push(("GRADE_RETURNED".into(), path.into()));
        }
        let (value, finished) =
            self.workshop.run(&job, |printed| read(Output { printed, returned }))?;
        self.workshop.remove_folder(&home)?;
        let execution = Execution {
            failure: failure::of(&finished, &job),
            time: finished.usage.time,
            memory: finished.usage.memory,
            limits: trial.limits,
            stderr: finished.stderr,
        };
        Ok((value, execution))
    }

    /// After a crash: fails if a script was never well formed. Only the first call checks.
    pub fn check_syntax(&mut self) -> Result<(), Stop> {
        self.launch.check.take().map_or(Ok(()), |check| self.workshop.compile(check))
    }
}
