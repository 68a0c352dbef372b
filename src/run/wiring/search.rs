//! Decides which rounds of candidates are tried, until one shows the program's algorithm.

use super::candidate::Candidate;
use super::evidence::{self, Evidence};
use super::trials::{Trials, Tried, evidence_of, is_useless};
use super::{direct_call, fixed_disks, input_file, inputs, pauses, stack_calls};
use crate::outcome::{BuildFault, Failure, Finding, Location, Wiring, WiringFault};
use crate::problem::{Case, Problem, Question};
use crate::run::cases::Answer;
use crate::run::error::Error;
use crate::run::options::Progress;
use crate::run::runner::{Attempt, Runner, samples};
use crate::run::subject::Subject;
use crate::run::variant::{Printed, Variant};

/// Why a program fails, as far as that is not its algorithm.
pub enum Discovery {
    Nothing,
    /// As written, it solves this problem, whose goal is the other peg.
    OtherGoal(Box<Problem>),
    Adapted(Box<Adaptation>),
    /// It moves disks only in its own data, and nothing could record that.
    MovesNotSeen,
}

/// The wiring that shows a program's algorithm best, whether that is right or wrong.
pub struct Adaptation {
    pub variant: Variant,
    /// The problem with the other peg as its goal, if `attempt` is on that.
    pub other_goal: Option<Problem>,
    pub attempt: Attempt,
    pub wiring: Wiring,
    pub location: Location,
}

struct Search<'a> {
    trials: Trials<'a>,
    subject: &'a Subject<'a>,
}

/// `written` is the rejected run of the program as it stands.
pub fn search(
    runner: &Runner,
    problem: &Problem,
    written: &Attempt,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Discovery, Error> {
    let is_built = matches!(written.build_fault(), None | Some(BuildFault::NoMain));
    if !is_built || !problem.cases_differ_only_in_disks() {
        return Ok(Discovery::Nothing);
    }
    let call = runner.options.call.as_deref();
    let is_told_goal = call.is_some_and(|call| call.contains("{to}"));
    // A teacher's call, or a problem's function, is the wiring.
    let has_own_wiring = call.is_none() && problem.function().is_none();
    let subject = Subject::of(runner.program).filter(|_| has_own_wiring);
    let trials = Trials {
        runner,
        problem,
        other_goal: evidence::with_other_goal(problem).filter(|_| !is_told_goal),
        samples: samples(problem),
        // Pauses that are bearable for a program's own number of disks are not for more.
        common_edits: subject.as_ref().map(pauses::edits).unwrap_or_default(),
        printed: Printed::Answer,
        progress,
    };
    if let Some(subject) = &subject
        && let Some(candidate) = pauses::candidate(subject, written)
    {
        return Search { trials, subject }.adapt_without_pauses(candidate);
    }
    let baseline = trials.baseline(written)?;
    let search = subject.as_ref().map(|subject| Search { trials: trials.clone(), subject });
    if let Some(search) = &search
        && let Some(with_pegs) = search.supply_pegs(&baseline)?
    {
        return search.adaptation(with_pegs);
    }
    match (trials.weigh(&baseline), search, trials.other_goal) {
        (Evidence::RightOnOtherGoal, _, Some(other)) => Ok(Discovery::OtherGoal(Box::new(other))),
        (shown, Some(search), _) if shown <= Evidence::OnlyPictures => search.adapt(&baseline),
        _ => Ok(Discovery::Nothing),
    }
}

impl Search<'_> {
    /// The copy with no pauses takes the place of the program as written, whose wiring may have
    /// other faults too.
    fn adapt_without_pauses(&self, candidate: Candidate) -> Result<Discovery, Error> {
        let baseline = self.trials.answers(&candidate.variant)?;
        let evidence = self.trials.weigh(&baseline);
        if evidence > Evidence::OnlyPictures {
            return self.adaptation(Tried { candidate, evidence, attempt: None });
        }
        self.adapt(&baseline)
    }

    fn adapt(&self, baseline: &[Answer]) -> Result<Discovery, Error> {
        let as_written = self.trials.weigh(baseline);
        let best = self.best_wiring(baseline)?;
        let shown = evidence_of(&best).max(as_written);
        if shown <= Evidence::OnlyPictures {
            if let Some(traced) = self.trace_stacks()? {
                return self.adaptation(traced);
            }
            if shown == Evidence::OnlyPictures || self.hides_its_moves(baseline) {
                return Ok(Discovery::MovesNotSeen);
            }
        }
        match best {
            Some(best) if best.evidence > as_written => self.adaptation(best),
            _ => Ok(Discovery::Nothing),
        }
    }

    /// The best way to give the program its disks, if `baseline` is what it prints with none.
    fn best_wiring(&self, baseline: &[Answer]) -> Result<Option<Tried>, Error> {
        let Self { trials, subject } = self;
        // Pictures that grow with the disks show that the program gets its disks.
        let mut best = None;
        if trials.weigh(baseline) != Evidence::OnlyPictures {
            best = self.best_keeping_main(baseline)?;
        }
        // A direct call would pass over whatever made the program crash or answer wrongly. Too
        // many moves are no such sign, for the program may only go on to other examples.
        let crashes = |answer| matches!(evidence::failure(answer), Some(Failure::Crash(_)));
        // A function that is never called has not crashed.
        let is_called = subject.solver.is_some_and(|it| subject.is_reached(it));
        if (evidence_of(&best) <= Evidence::TooLong || self.goes_on_to_a_rival(&best))
            && !(is_called && baseline.iter().any(crashes))
            && let Some(case) = trials.samples.first()
        {
            let rounds = direct_call::rounds(subject, case);
            let called = trials.best_of_rounds(rounds, Evidence::TooLong, baseline)?;
            if evidence_of(&called) > evidence_of(&best) {
                best = called;
            }
        }
        Ok(best)
    }

    /// Searches again, in a copy that prints its calls on stacks. Those are known only by their
    /// names, so a trace that is no solution is not held against the program.
    fn trace_stacks(&self) -> Result<Option<Tried>, Error> {
        let subject = self.subject;
        if !self.asks_for_moves() {
            return Ok(None);
        }
        let Some(solver) = subject.solver else { return Ok(None) };
        let Some(edits) = stack_calls::edits(subject, solver) else { return Ok(None) };
        let common_edits = [self.trials.common_edits.clone(), edits].concat();
        let trials = Trials { common_edits, printed: Printed::Trace, ..self.trials.clone() };
        let search = Search { trials, subject };
        let span = &subject.outline.functions[solver].name_span;
        let mut candidate = Candidate::new(Variant::default(), WiringFault::MovesNotPrinted, span);
        search.trials.prepare(&mut candidate);
        let baseline = search.trials.answers(&candidate.variant)?;
        let mut best = Tried { candidate, evidence: search.trials.weigh(&baseline), attempt: None };
        if best.evidence == Evidence::Right {
            best.attempt = Some(search.trials.run(&best)?);
        } else if best.evidence <= Evidence::NoAnswer
            && let Some(wired) = search.best_wiring(&baseline)?
        {
            best.candidate.variant = wired.candidate.variant;
            best.attempt = wired.attempt;
        }
        let passes = best.attempt.as_ref().is_some_and(Attempt::is_accepted);
        Ok(passes.then_some(best))
    }

    fn asks_for_moves(&self) -> bool {
        self.trials.samples.iter().all(|case| case.question == Question::Moves)
    }

    /// Whether a whole solution is followed by that of a second function, in another notation.
    fn goes_on_to_a_rival(&self, tried: &Option<Tried>) -> bool {
        let Evidence::Wrong { at_move } = evidence_of(tried) else { return false };
        let is_after_the_last = |case: &Case| case.solver.length() + 1_u8 == at_move.into();
        self.trials.samples.last().is_some_and(is_after_the_last) && self.subject.has_rival_solver()
    }

    /// C and C++ go on with whatever a variable holds when the pegs' names do not come. What they
    /// print then differs from run to run, and can look like any answer, so this is tried first.
    fn supply_pegs(&self, baseline: &[Answer]) -> Result<Option<Tried>, Error> {
        let Self { trials, subject } = self;
        let Some(mut probe) = inputs::dialogues(subject, &[inputs::ANY_PEGS]).pop() else {
            return Ok(None);
        };
        if baseline.iter().any(|answer| evidence::failure(answer).is_some()) {
            return Ok(None);
        }
        let probed = trials.sample(&mut probe, baseline)?;
        // One that takes all its input for a number makes no move when it is given pegs too.
        let makes_moves = probed.iter().any(|answer| answer.result.moves > Some(0));
        if !makes_moves || is_useless(&probed, baseline) {
            return Ok(None);
        }
        let best = trials.best_of(inputs::dialogues(subject, inputs::PEG_NAMES), baseline)?;
        Ok(best.filter(|best| best.evidence >= Evidence::RightOnOtherGoal))
    }

    /// The best of the ways to give the program its disks and still run its own beginning.
    fn best_keeping_main(&self, baseline: &[Answer]) -> Result<Option<Tried>, Error> {
        let Self { trials, subject } = self;
        let rounds = vec![
            inputs::arguments(subject),
            input_file::candidates(subject),
            inputs::dialogues(subject, &[inputs::ONLY_ENTER]),
            fixed_disks::candidates(subject),
            inputs::dialogues(subject, &inputs::DIALOGUES.concat()),
        ];
        let best = trials.best_of_rounds(rounds, Evidence::RightOnOtherGoal, baseline)?;
        if evidence_of(&best) > Evidence::NoAnswer || !self.asks_for_ever(baseline)? {
            return Ok(best);
        }
        Ok(trials.best_of(inputs::endless_prompt(subject), baseline)?.or(best))
    }

    /// Whether it runs out of input with one number of disks, and again with two.
    fn asks_for_ever(&self, baseline: &[Answer]) -> Result<bool, Error> {
        let runs_out = |answer| evidence::failure(answer) == Some(Failure::InputExhausted);
        if !baseline.iter().all(runs_out) {
            return Ok(false);
        }
        Ok(self.trials.answers(&inputs::asked_twice())?.iter().all(runs_out))
    }

    fn hides_its_moves(&self, baseline: &[Answer]) -> bool {
        let subject = self.subject;
        let is_silent =
            |answer: &Answer| answer.output.is_some() && !evidence::has_moves(&answer.result);
        let draws = baseline.first().is_some_and(evidence::shows_only_pegs);
        let moves_disks = |solver| {
            subject.graph.reaches(solver, solver) && (draws || subject.removes_items(solver))
        };
        self.asks_for_moves()
            && baseline.iter().all(is_silent)
            && subject.solver.is_some_and(moves_disks)
    }

    fn adaptation(&self, mut tried: Tried) -> Result<Discovery, Error> {
        let attempt = match tried.attempt.take() {
            Some(attempt) => attempt,
            None => self.trials.run(&tried)?,
        };
        let other_goal = self.trials.other_goal_of(&tried).cloned();
        let Candidate { variant, fault, span, .. } = tried.candidate;
        let Some(location) = self.subject.source.location(&span, Finding::Wiring) else {
            return Ok(Discovery::Nothing);
        };
        let wiring = Wiring { fault, line: location.line, cell: location.cell };
        Ok(Discovery::Adapted(Box::new(Adaptation {
            variant,
            other_goal,
            attempt,
            wiring,
            location,
        })))
    }
}
