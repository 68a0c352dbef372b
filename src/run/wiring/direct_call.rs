//! Candidates that pass over the program's own beginning, and call one of its functions. That
//! could pass over a bug too, so it is done only where the beginning cannot be right as it is.

use std::cmp::Reverse;

use super::call_writer::{CallWriter, PegValues};
use super::candidate::Candidate;
use crate::outcome::WiringFault;
use crate::problem::Case;
use crate::run::subject::{Subject, names_disks};
use crate::run::variant::Variant;
use crate::source::{Edit, Span, Token};

/// The solver is tried, and at most this many functions that lead to it.
const MOST_WRAPPERS: usize = 2;

/// How the program, as it is written, comes to a function.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reached {
    Never,
    /// With a number of disks of its own choosing.
    WithOwnNumber,
    /// With the case's number, which it reads, or which an outer function has been called with.
    WithRightNumber,
}

/// One round of candidates for each function that may be the way in, the outermost first.
pub fn rounds(subject: &Subject, case: &Case) -> Vec<Vec<Candidate>> {
    let Some(solver) = subject.solver else { return Vec::new() };
    let mut reached = if !subject.is_reached(solver) {
        Reached::Never
    } else if subject.last_read().is_some() {
        Reached::WithRightNumber
    } else {
        Reached::WithOwnNumber
    };
    let mut rounds = Vec::new();
    for index in ways_in(subject, solver, reached) {
        rounds.push(candidates(&CallWriter { subject, case, index }, reached));
        // There is no doubt how to call `solution(n)`, so what it does is its own doing.
        let parameters = &subject.outline.functions[index].parameters;
        if matches!(&parameters[..], [only] if names_disks(&only.name)) {
            reached = Reached::WithRightNumber;
        }
    }
    rounds
}

/// The functions that lead to the solver and can be called from outside, and then the solver.
fn ways_in(subject: &Subject, solver: usize, reached: Reached) -> Vec<usize> {
    let Subject { outline, graph, .. } = subject;
    let is_wrapper = |&index: &usize| {
        // One that takes nothing would only do again what the program does.
        let is_new = reached == Reached::Never || !outline.functions[index].parameters.is_empty();
        index != solver && graph.reaches(index, solver) && is_new && !subject.runs_by_itself(index)
    };
    let mut ways: Vec<usize> = (0..outline.functions.len()).filter(is_wrapper).collect();
    ways.sort_by_key(|&index| Reverse(graph.reached_count(index)));
    ways.truncate(MOST_WRAPPERS);
    ways.push(solver);
    ways.retain(|&index| !outline.functions[index].is_local);
    ways
}

fn candidates(writer: &CallWriter, reached: Reached) -> Vec<Candidate> {
    let name = &writer.subject.outline.functions[writer.index].name;
    let mut candidates: Vec<Candidate> = Vec::new();
    for values in writer.peg_values() {
        let Some((fault, span)) = fault(writer, values, reached) else { continue };
        for code in writer.calls(values) {
            let held_back = Some(name.clone());
            let variant = Variant { call: Some(code), held_back, ..Variant::default() };
            if candidates.iter().all(|known| known.variant != variant) {
                candidates.push(Candidate {
                    records_moves: writer.records_moves(values),
                    fallback: with_judge_imports(writer.subject, &variant),
                    ..Candidate::new(variant, fault.clone(), span)
                });
            }
        }
    }
    candidates
}

/// A function with no `main` may have been written for a judge that supplies the imports too.
fn with_judge_imports(subject: &Subject, variant: &Variant) -> Option<Variant> {
    if subject.source.mentions("main") {
        return None;
    }
    let edits = vec![Edit::insert(0, subject.idioms.judge_imports?)];
    Some(Variant { edits, ..variant.clone() })
}

/// What a call with such values would mend, and where. `None` if it would mend no wiring.
fn fault<'a>(
    writer: &CallWriter<'a>,
    values: PegValues,
    reached: Reached,
) -> Option<(WiringFault, &'a Span)> {
    let subject = writer.subject;
    let function = &subject.outline.functions[writer.index];
    match reached {
        Reached::Never => {
            let fault = WiringFault::NeverCalled { function: function.name.clone() };
            Some((fault, &function.name_span))
        }
        _ if writer.records_moves(values) && !is_given_other_number(subject, writer.index) => {
            Some((WiringFault::MovesNotPrinted, &function.name_span))
        }
        Reached::WithOwnNumber => {
            let call = subject.graph.outer_calls_of(writer.index).next();
            let span = call.map_or(&function.name_span, |call| &call.name_span);
            Some((WiringFault::FixedDisks(None), span))
        }
        Reached::WithRightNumber => None,
    }
}

/// Whether the program adds to the number of disks that it passes to a function, or takes from it.
fn is_given_other_number(subject: &Subject, index: usize) -> bool {
    let function = &subject.outline.functions[index];
    let Some(parameter) = subject.disks_parameter(index) else { return false };
    let calls = subject.graph.outer_calls_of(index);
    let mut arguments = calls.filter_map(|call| call.argument_for(function, parameter));
    arguments.any(|argument| match subject.outline.tokens_in(argument) {
        [name] => is_changed(subject, name),
        tokens => has_sign(tokens),
    })
}

fn is_changed(subject: &Subject, name: &Token) -> bool {
    const STEPS: [&str; 4] = ["-=", "+=", "--", "++"];
    let outline = subject.outline;
    let mut values = outline.assignments.iter().filter(|assignment| assignment.name == name.text);
    let is_step = |pair: &[Token]| pair[0].is(&name.text) && STEPS.contains(&&*pair[1].text);
    values.any(|assignment| has_sign(outline.tokens_in(&assignment.value)))
        || outline.tokens.windows(2).any(is_step)
}

fn has_sign(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.is("-") || token.is("+"))
}
