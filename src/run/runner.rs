//! Builds a program, or an edited copy of it, and runs that on cases. Whatever `grade` says about
//! a source, it has seen here.

use std::collections::BTreeSet;
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::cases::{self, Answer};
use super::error::{BuildError, Error};
use super::invocation::Entry;
use super::options::{Cores, Options, Progress};
use super::plain::limits;
use super::program::{BuildPlan, Program, Trial};
use super::program_source::ProgramSource;
use super::subject::Subject;
use super::variant::{Variant, fill};
use crate::judge::reconcile_causes;
use crate::outcome::{BuildFault, CaseResult, Enforced, Excerpt, FaultKind, SelfCalls};
use crate::problem::{Case, Problem};
use crate::puzzle::Disk;
use crate::source::Source;

/// More cases at once could pass the sandbox's limit on threads, which they share.
const MAX_THREADS: usize = 8;

/// The least sizes at which every mistake shows. One is odd and one even, and a program that
/// answers for a fixed size cannot pass both.
const SAMPLE_DISKS: [Disk; 2] = [3, 4];

/// Processor time for a sample. A JVM starts in a tenth of it, and a copy that never ends wastes
/// no more.
const SAMPLE_TIME: Duration = Duration::from_secs(2);

/// Several threads may share it.
pub struct Runner<'a> {
    pub program: &'a ProgramSource<'a>,
    pub options: &'a Options,
    /// The first build and the latest, so that a variant's samples and cases share one.
    builds: Mutex<Vec<Arc<Program>>>,
}

/// What a variant came to.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// One for each case, in their order.
    pub answers: Vec<Answer>,
    pub enforced: Option<Enforced>,
    /// What the compiler said of a source that it accepted.
    pub warnings: Excerpt,
}

impl Attempt {
    pub fn results(&self) -> impl Iterator<Item = &CaseResult> + Clone {
        self.answers.iter().map(|answer| &answer.result)
    }

    pub fn is_accepted(&self) -> bool {
        self.results().all(|result| result.fault.is_none())
    }

    /// Why it did not become a program, if it did not.
    pub fn build_fault(&self) -> Option<&BuildFault> {
        match &self.results().next()?.fault.as_ref()?.kind {
            FaultKind::Build(fault) => Some(fault),
            _ => None,
        }
    }
}

/// One variant on some cases of one problem.
#[derive(Clone, Copy)]
struct Task<'t> {
    variant: &'t Variant,
    problem: &'t Problem,
    cases: &'t [Case],
    /// No case gets more processor time than this.
    time_cap: Duration,
    progress: &'t (dyn Fn(Progress) + Sync),
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a ProgramSource<'a>, options: &'a Options) -> Self {
        Self { program, options, builds: Mutex::default() }
    }

    /// The program as the user asked for it to be run.
    pub fn as_written(&self) -> Variant {
        Variant { call: self.options.call.clone(), ..Variant::default() }
    }

    /// Runs `variant` on every case of `problem`.
    pub fn run(
        &self,
        variant: &Variant,
        problem: &Problem,
        progress: &(dyn Fn(Progress) + Sync),
    ) -> Result<Attempt, Error> {
        let cases = problem.cases().map_err(Error::Problem)?;
        self.attempt(Task { variant, problem, cases, time_cap: Duration::MAX, progress })
    }

    /// Runs `variant` briefly on `cases`, which are some of the [`samples`] of `problem`.
    pub fn sample(
        &self,
        variant: &Variant,
        problem: &Problem,
        cases: &[Case],
    ) -> Result<Attempt, Error> {
        self.attempt(Task { variant, problem, cases, time_cap: SAMPLE_TIME, progress: &|_| {} })
    }

    fn attempt(&self, task: Task) -> Result<Attempt, Error> {
        let mut shared = None;
        if task.variant.edits_by_case.is_empty() {
            shared = Some(self.shared_build(self.plan(task)?)?);
        }
        let run = |case: &Case| {
            let trial = self.trial(task, case);
            if let Some(program) = &shared {
                return cases::run_one(program, &trial, task.problem, case);
            }
            let plan = BuildPlan { edits: task.variant.edits_for(case), ..self.plan(task)? };
            let program = Program::build(self.program, plan, self.options)?;
            cases::run_one(&program, &trial, task.problem, case)
        };
        let mut answers =
            match cases::run_all(task.problem, task.cases, self.threads(), task.progress, run) {
                Ok(answers) => answers,
                Err(BuildError::Fault(fault)) => self.unbuilt(task, fault),
                Err(BuildError::Other(error)) => return Err(error),
            };
        self.reconcile_causes(&mut answers, task.problem);
        let build = shared.as_ref().map(|program| &program.build);
        Ok(Attempt {
            answers,
            enforced: build.and_then(|build| build.executor.enforced()),
            warnings: build.map(|build| build.warnings.clone()).unwrap_or_default(),
        })
    }

    /// A program that passes is not parsed for this.
    fn reconcile_causes(&self, answers: &mut [Answer], problem: &Problem) {
        let mut results: Vec<&mut CaseResult> =
            answers.iter_mut().map(|it| &mut it.result).collect();
        if results.iter().all(|result| result.fault.is_none()) {
            return;
        }
        let mut traits = Subject::of(self.program).map(|it| it.traits()).unwrap_or_default();
        // The recursion may be in another file.
        let has_companions = self.program.file().is_some_and(|file| !file.companions.is_empty());
        if has_companions && traits.self_calls == SelfCalls::None {
            traits.self_calls = SelfCalls::Unknown;
        }
        for execution in results.iter_mut().filter_map(|result| result.execution.as_mut()) {
            execution.traits = traits;
        }
        reconcile_causes(&mut results, problem.credit());
    }

    fn plan(&self, task: Task) -> Result<BuildPlan, Error> {
        let Task { variant, problem, .. } = task;
        let listed = problem.cases().map_err(Error::Problem)?;
        let entry = match (&variant.call, problem.function()) {
            (Some(call), _) => {
                let samples = samples(problem);
                let cases = listed.iter().chain(&samples).chain(task.cases);
                let calls: BTreeSet<String> = cases.map(|case| fill(call, problem, case)).collect();
                Entry::Calls { calls: Vec::from_iter(calls), held_back: variant.held_back.clone() }
            }
            (None, Some(function)) => Entry::Function(function.into()),
            (None, None) => Entry::Main,
        };
        let own_companions = self.program.file().map_or(&[][..], |file| file.companions);
        Ok(BuildPlan {
            edits: variant.edits.clone(),
            companions: variant.companions.clone().unwrap_or_else(|| own_companions.to_vec()),
            entry,
            memory_limit: limits::memory(problem, listed, self.program.allowance()),
        })
    }

    fn shared_build(&self, plan: BuildPlan) -> Result<Arc<Program>, Error> {
        let builds = || self.builds.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(program) = builds().iter().find(|program| program.plan == plan) {
            return Ok(program.clone());
        }
        let program = Arc::new(Program::build(self.program, plan, self.options)?);
        let mut builds = builds();
        builds.truncate(1);
        builds.push(program.clone());
        Ok(program)
    }

    fn trial(&self, task: Task, case: &Case) -> Trial {
        let Task { variant, problem, .. } = task;
        let allowance = self.program.allowance();
        let memory = limits::memory(problem, problem.cases().unwrap_or_default(), allowance);
        let mut limits = limits::of(problem, case, allowance, memory);
        limits.time = limits.time.min(task.time_cap);
        let filled = |template: &String| fill(template, problem, case);
        Trial {
            input: variant.input.as_ref().map_or_else(|| case.input.clone(), filled),
            args: match &variant.args {
                Some(templates) => templates.iter().map(filled).collect(),
                None => case.args.clone(),
            },
            end_of_input: variant.end_of_input,
            printed: variant.printed,
            disks: case.disks(),
            call: variant.call.as_ref().map(filled),
            limits,
        }
    }

    pub fn threads(&self) -> usize {
        match self.options.cores {
            Cores::All => thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS),
            Cores::One => 1,
        }
    }

    fn unbuilt(&self, task: Task, mut fault: BuildFault) -> Vec<Answer> {
        if let BuildFault::Rejected { pasted, .. } = &mut fault {
            *pasted = self.program.source().and_then(Source::pasted);
        }
        let rejected = |case| {
            let kind = FaultKind::Build(fault.clone());
            Answer {
                result: CaseResult::rejected(Some(case), kind, task.problem.credit()),
                output: None,
            }
        };
        task.cases.iter().map(rejected).collect()
    }
}

/// Two small cases of `problem` on which to try a variant, listed or not.
pub fn samples(problem: &Problem) -> Vec<Case> {
    if problem.cases_differ_only_in_disks() {
        let made: Result<Vec<Case>, _> =
            SAMPLE_DISKS.iter().map(|&it| problem.case_with(it)).collect();
        if let Ok(made) = made {
            return made;
        }
    }
    let mut listed: Vec<&Case> = problem.cases().unwrap_or_default().iter().collect();
    listed.sort_by_key(|case| case.disks().abs_diff(SAMPLE_DISKS[1]));
    listed.into_iter().take(SAMPLE_DISKS.len()).cloned().collect()
}
