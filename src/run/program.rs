//! A built program, and one run of it.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::build::{Build, Origin};
use super::build_dir::scratch_error;
use super::command;
use super::error::{BuildError, Error};
use super::invocation::{Entry, Launch};
use super::messages::MessageFilter;
use super::options::{Companion, Options};
use super::plain::failure::{self, DeathMessages, Ending};
use super::plain::output::Output;
use super::program_source::{ProgramFile, ProgramSource};
use super::variant::{EndOfInput, Printed};
use crate::outcome::{
    BuildFault, Checker, Execution, Exit, Failure, Given, Limits, Signal, Traits,
};
use crate::puzzle::Disk;
use crate::sandbox::{Finished, Job, Processes, remove_tree, set_mode};
use crate::source::{Cells, Edit, Source};

/// All that may differ between two builds of one program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildPlan {
    pub edits: Vec<Edit>,
    pub companions: Vec<Companion>,
    pub entry: Entry,
    /// Resident bytes that each case may use.
    pub memory_limit: u64,
}

/// Several threads may run it at once.
pub struct Program {
    pub build: Build,
    pub plan: BuildPlan,
    launch: Result<Launch, BuildFault>,
    /// Whether a check has shown that the script has no syntax error.
    is_well_formed: Mutex<bool>,
    runtimes: Vec<DeathMessages>,
    /// Where a command was given. It runs there, and may start processes.
    current_folder: Option<PathBuf>,
    runs: AtomicUsize,
}

/// What a program is given for one case.
pub struct Trial {
    pub input: String,
    pub end_of_input: EndOfInput,
    pub printed: Printed,
    pub args: Vec<String>,
    pub disks: Disk,
    /// One of the calls that the program was built with.
    pub call: Option<String>,
    pub limits: Limits,
}

impl Program {
    /// A source that does not compile gives a program too, whose every run fails.
    pub fn build(
        source: &ProgramSource,
        plan: BuildPlan,
        options: &Options,
    ) -> Result<Self, Error> {
        let mut build = Build::new(origin(source, &plan), options)?;
        let mut current_folder = None;
        let (launch, runtimes) = match source {
            ProgramSource::Command(words) => {
                let here = std::env::current_dir().map_err(scratch_error)?;
                build.executor.allow([here.clone()]);
                current_folder = Some(here);
                (Ok(command::launch(&mut build, words)?), command::death_messages())
            }
            ProgramSource::File(file) => {
                let launch = match build_file(&mut build, file, &plan) {
                    Ok(launch) => Ok(launch),
                    Err(BuildError::Fault(fault)) => Err(fault),
                    Err(BuildError::Other(error)) => return Err(error),
                };
                (launch, vec![file.language.facts().death_messages])
            }
        };
        Ok(Self {
            build,
            plan,
            launch,
            is_well_formed: Mutex::new(false),
            runtimes,
            current_folder,
            runs: AtomicUsize::new(0),
        })
    }

    /// After a crash: fails if a script was never well formed.
    pub fn check_syntax(&self) -> Result<(), BuildError> {
        let Ok(Launch { check: Some(check), .. }) = &self.launch else { return Ok(()) };
        let mut is_well_formed = self.is_well_formed.lock().unwrap_or_else(PoisonError::into_inner);
        if !*is_well_formed {
            self.build.check(check, Checker::SyntaxCheck)?;
            *is_well_formed = true;
        }
        Ok(())
    }

    /// Runs one case in a process and a folder of its own. `read` may stop reading early.
    pub fn run<T>(
        &self,
        trial: &Trial,
        read: impl FnOnce(Output) -> T,
    ) -> Result<(T, Execution), BuildError> {
        let launch = self.launch.as_ref().map_err(BuildFault::clone)?;
        let number = self.runs.fetch_add(1, Ordering::Relaxed);
        let home = self.build.dir.make_folder(&format!("case-{number}"))?;
        // A file, not a pipe: programs written for judges open `/dev/stdin` by name.
        let input = self.build.dir.write(&format!("grade_input_{number}"), &trial.input)?;
        let mut job = self.job(launch, trial, &home);
        job.input = Some(input.clone().into());
        let mut returned = self.prepare_call(trial, &home, &mut job)?;
        let (value, mut finished) = self.build.executor.run(&job, |printed| {
            read(Output { printed, returned: returned.as_mut().map(|file| file as &mut dyn Read) })
        })?;
        drop(returned);
        remove_tree(&home).and_then(|()| fs::remove_file(input)).map_err(scratch_error)?;
        finished.stderr = finished.stderr.map(|text| self.build.messages.apply(text));
        let mut failure = failure::of(&ending(&finished, &job), trial.limits, &self.runtimes);
        if failure == Some(Failure::InputExhausted) && trial.end_of_input == EndOfInput::NormalEnd {
            failure = None;
        }
        let execution = Execution {
            given: self.given(trial),
            failure,
            time: finished.usage.time,
            memory: finished.usage.memory,
            limits: trial.limits,
            stderr: finished.stderr,
            traits: Traits::default(),
        };
        Ok((value, execution))
    }

    fn job(&self, launch: &Launch, trial: &Trial, home: &Path) -> Job {
        // Deep enough for any recursion that ends, yet small enough to overflow within the limit.
        let stack = (trial.limits.memory / 4).clamp(8 << 20, 64 << 20);
        let run = launch.run.clone().args(&trial.args);
        let mut job = self.build.executor.job(&run, home, trial.limits, stack);
        if let Some(folder) = &self.current_folder {
            job.current_folder = folder.into();
            job.processes = Processes::Many;
            job.reads_private_files = true;
        } else if self.plan.entry != Entry::Main || !self.plan.edits.is_empty() {
            job.environment.push(("GRADE_DISKS".into(), trial.disks.to_string().into()));
        }
        job
    }

    /// Tells the harness its call, and gives the file to which it will write the value.
    fn prepare_call(
        &self,
        trial: &Trial,
        home: &Path,
        job: &mut Job,
    ) -> Result<Option<File>, Error> {
        let (Entry::Calls { calls, .. }, Some(call)) = (&self.plan.entry, &trial.call) else {
            return Ok(None);
        };
        // Opened now, so that nothing the program puts in its place is ever read.
        let path = home.join("grade_returned");
        let file = File::create_new(&path).map_err(scratch_error)?;
        set_mode(&path, 0o666).map_err(scratch_error)?;
        let index = calls.iter().position(|built| built == call).unwrap_or(calls.len());
        job.environment.push(("GRADE_CALL".into(), call.into()));
        job.environment.push(("GRADE_CALL_INDEX".into(), index.to_string().into()));
        job.environment.push(("GRADE_RETURNED".into(), path.into()));
        Ok(Some(file))
    }

    fn given(&self, trial: &Trial) -> Given {
        // A command has no function: it reads the number of disks, and prints the value.
        let function = self.plan.entry.function().filter(|_| self.current_folder.is_none());
        match (&trial.call, function) {
            (Some(call), _) => Given::Call(call.clone()),
            (None, Some(function)) => Given::Call(format!("{function}({})", trial.disks)),
            (None, None) => Given::Input(trial.input.clone()),
        }
    }
}

fn origin<'a>(source: &ProgramSource, plan: &'a BuildPlan) -> Origin<'a> {
    let file = source.file();
    let name = file.map(ProgramFile::name).unwrap_or_default();
    let cells = source.source().map_or_else(Cells::default, |source| source.cells().clone());
    let is_noise = match file {
        Some(file) => file.language.facts().is_noise,
        None => command::is_noise,
    };
    Origin {
        language: source.language().map(|language| language.name()),
        path: file.and_then(|file| file.place).map(Path::to_owned),
        companions: &plan.companions,
        messages: MessageFilter::new(name, cells, is_noise),
        memory_limit: plan.memory_limit,
    }
}

fn build_file(
    build: &mut Build,
    file: &ProgramFile,
    plan: &BuildPlan,
) -> Result<Launch, BuildError> {
    let facts = file.language.facts();
    // A missing toolchain is told of, whatever is wrong with the source.
    build.tool(facts.tools[0])?;
    let source: &Source = file.source.as_ref().map_err(BuildFault::clone)?;
    if let Some(function) = plan.entry.function().filter(|name| !source.mentions(name)) {
        return Err(BuildFault::NoFunction(function.into()).into());
    }
    let mut launch = (facts.build)(build, &source.edited(&plan.edits), &plan.entry)?;
    launch.run.environment.extend((facts.environment)(&build.dir)?);
    Ok(launch)
}

fn ending<'a>(finished: &'a Finished, job: &Job) -> Ending<'a> {
    let Finished { usage, printed_too_much, stderr, .. } = finished;
    // A command's own binary says nothing of an overflow, but its memory shows one.
    let whole_stack = job.stack_bytes..job.stack_bytes + job.stack_bytes / 4;
    let filled_stack = job.processes == Processes::Many
        && usage.exit == Exit::Signal(Signal::BadAddress)
        && usage.memory.is_some_and(|memory| whole_stack.contains(&memory));
    Ending {
        exit: usage.exit,
        stderr,
        time: usage.time,
        memory: usage.memory,
        printed_too_much: *printed_too_much,
        stalled: usage.stalled,
        filled_stack,
    }
}
