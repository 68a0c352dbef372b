//! The verdict on a played answer: legal, solved, short enough, truthful, and in the notation.

use std::cell::OnceCell;

use num_bigint::BigUint;

use super::attempt::{Attempt, OPENING_EVENTS};
use super::cause::{self, Evidence};
use super::detour::{self, Detour};
use super::{disks, format, positions};
use crate::notation::CountPlace;
use crate::outcome::{
    Basis, CaseResult, Diagnosis, Fault, FaultKind, Recording, Remark, SCENE_MOVES, Scene,
};
use crate::problem::{Acceptance, Case, Problem, Verdict};
use crate::puzzle::{Move, Position, Puzzle, Simulator, Solver};
use crate::read::{NumberRole, StatedNumber};

/// What a judgement rests on. The attempt may have been played with more disks than `solver` has.
pub struct MovesJudge<'a> {
    problem: &'a Problem,
    case: &'a Case,
    /// What the case's disks were worked out from, if nobody gave them.
    basis: Option<Basis>,
    solver: &'a Solver,
    /// Whether the pegs' names give no order, so that `solver` takes any other peg as the goal.
    goal_is_free: bool,
    attempt: &'a Attempt,
    /// Where the legal moves end.
    end: Position,
    /// `solver` with distances that it lacks, searched for only when a wrong answer needs them.
    searched: OnceCell<Option<Solver>>,
}

impl<'a> MovesJudge<'a> {
    /// `any_goal` is the case's solver with its goal left open, if the answer earns that.
    pub fn new(
        problem: &'a Problem,
        case: &'a Case,
        basis: Option<Basis>,
        any_goal: Option<&'a Solver>,
        attempt: &'a Attempt,
    ) -> Self {
        let solver = any_goal.unwrap_or(&case.solver);
        Self {
            problem,
            case,
            basis,
            solver,
            goal_is_free: any_goal.is_some(),
            attempt,
            end: detour::resized(solver, attempt.playback.simulator.position()),
            searched: OnceCell::new(),
        }
    }

    pub fn judge(&self) -> CaseResult {
        let playback = &self.attempt.playback;
        let moves = playback.moves();
        let mut faults = Vec::new();
        let mut remarks = Vec::new();
        let mut diagnosis = None;
        let mut earlier_detour = None;
        if let Some(fault) = self.fault_in_moves() {
            let detour = detour::first(self.attempt, self.solver_with_distances());
            diagnosis = self.diagnose(&fault, &detour);
            if let (Detour::At(scene), Some(_)) = (&detour, &playback.fatal_fault) {
                remarks.push(Remark::WastedEarlier { move_number: scene.moves_before + 1 });
                earlier_detour = Some(*self.completed(scene.clone()));
            }
            faults.push(self.locate(fault, detour, &mut remarks));
        } else {
            if BigUint::from(moves) < *self.solver.length() {
                remarks.push(Remark::BeatsReference);
            }
            if playback.states.fault.is_none() {
                diagnosis = self.diagnose_total();
            }
        }
        faults.extend(playback.states.fault.clone().or_else(|| self.untrue_position()));
        if let Some(total) = self.wrong_total() {
            let kind = FaultKind::WrongTotal { stated: total.number.text.clone(), moves };
            faults.push(Fault::new(kind, Some(total.quote.clone())));
        }
        faults.extend(format::violation_in_moves(self.problem, self.case, self.attempt));
        CaseResult {
            moves: Some(moves),
            recording: Some(self.recording(earlier_detour)),
            remarks,
            ..CaseResult::judged(Some(self.case), faults, diagnosis, self.problem.credit())
        }
    }

    fn solver_with_distances(&self) -> &Solver {
        self.searched.get_or_init(|| self.solver.with_distances()).as_ref().unwrap_or(self.solver)
    }

    fn fault_in_moves(&self) -> Option<Fault> {
        match &self.attempt.playback.fatal_fault {
            Some(fatal) => Some(self.restated(fatal)),
            None => self.shortfall().map(|kind| Fault::new(kind, None)),
        }
    }

    /// `fatal` for the true number of disks: one that was too large may not be there at all.
    fn restated(&self, fatal: &Fault) -> Fault {
        let scene = fatal.scene.clone().map(|scene| self.completed(*scene));
        let mut kind = fatal.kind.clone();
        if let FaultKind::Illegal(_) = kind
            && let Some(scene) = &scene
            && let Some(step) = scene.sequel.first()
            && let Err(illegal) =
                Simulator::new(self.solver.puzzle().rule, &scene.position).check(step.claim)
        {
            kind = FaultKind::Illegal(illegal);
        }
        Fault { kind, scene, ..fatal.clone() }
    }

    /// What is wrong with moves that are all legal.
    fn shortfall(&self) -> Option<FaultKind> {
        let goals = self.solver.goals();
        if !goals.contains(&self.end) {
            return Some(FaultKind::Unsolved {
                end: self.end.clone(),
                goal: (goals.len() == 1).then(|| goals[0].clone()),
                left: self.solver_with_distances().solve_from(&self.end).map(|(_, left)| left),
            });
        }
        let moves = self.attempt.playback.moves();
        let shortest = self.solver.length();
        match self.problem.acceptance() {
            Acceptance::Shortest if BigUint::from(moves) > *shortest => {
                Some(FaultKind::TooLong { moves, shortest: shortest.clone() })
            }
            Acceptance::Any { max_moves: Some(cap) } if moves > cap => {
                Some(FaultKind::OverCap { moves, cap })
            }
            _ => None,
        }
    }

    /// Gives a fault that lies in no single move the move that best shows it.
    fn locate(&self, mut fault: Fault, detour: Detour, remarks: &mut Vec<Remark>) -> Fault {
        let playback = &self.attempt.playback;
        if playback.fatal_fault.is_some() {
            return fault;
        }
        if let Detour::At(scene) = detour {
            fault.move_number = Some(scene.moves_before + 1);
            fault.quote = scene.sequel.first().map(|step| step.quote.clone());
            fault.scene = Some(self.completed(scene));
        } else if fault.kind.verdict() == Verdict::Unsolved {
            let scene = self.completed(playback.scene());
            fault.quote = scene.lead_up.last().map(|step| step.quote.clone());
            fault.scene = Some(scene);
        } else {
            remarks.push(Remark::WasteNotLocated);
        }
        fault
    }

    /// `scene` with the true number of disks, and the reference's moves from there.
    fn completed(&self, scene: Scene) -> Box<Scene> {
        let position = detour::resized(self.solver, scene.position);
        let plan = self.solver_with_distances().solve_from(&position);
        let reference = plan.map_or_else(Vec::new, |(plan, _)| plan.take(SCENE_MOVES).collect());
        Box::new(Scene { position, reference, ..scene })
    }

    fn diagnose(&self, fault: &Fault, detour: &Detour) -> Option<Diagnosis> {
        let Attempt { playback, steps, .. } = self.attempt;
        let is_legal = playback.fatal_fault.is_none();
        let is_read_whole = is_legal || matches!(fault.kind, FaultKind::Illegal(_));
        let is_cut_in_a_move = fault.kind.verdict() == Verdict::Unreadable
            && fault.move_number == Some(playback.moves() + 1);
        cause::of_moves(&Evidence {
            solver: self.solver,
            opening: &steps.iter().map(|step| step.claim).collect::<Vec<_>>(),
            digest: is_read_whole.then_some(playback.digest),
            end: is_legal.then_some(&self.end),
            is_right_until_it_stops: matches!(detour, Detour::None)
                && (is_legal || is_cut_in_a_move)
                && !self.solver.goals().contains(&self.end),
            pegs_are_unordered: self.goal_is_free,
            disks_are_unsure: self.basis == Some(Basis::Moves),
        })
    }

    fn untrue_position(&self) -> Option<Fault> {
        let played = positions::Moves::of(self.attempt, self.solver)?;
        positions::first_untrue(&self.attempt.notes, &played)
    }

    fn diagnose_total(&self) -> Option<Diagnosis> {
        let float = || self.attempt.totals().find(|total| total.number.is_float);
        cause::of_count(&self.wrong_total().or_else(float)?.number, self.solver)
    }

    fn wrong_total(&self) -> Option<&StatedNumber> {
        let is_count_due = self.problem.notation().count != CountPlace::Absent
            && !self.attempt.states_its_length();
        let numbers = &self.attempt.notes.numbers;
        let table = disks::lines_of_a_table(numbers);
        let echo = disks::line_of_the_echo(numbers, self.case.disks());
        // A 1 above it is what was typed for the number of cases.
        let counts_the_cases = |stated: &StatedNumber| {
            stated.number.is(1) && echo.is_some_and(|echo| stated.quote.place.line < echo)
        };
        let is_meant_as_total = |stated: &&StatedNumber| {
            let may_be_echo = stated.number.is(self.case.disks());
            match stated.role {
                // A counter may be shown before anything has been counted.
                NumberRole::Total if !stated.follows_moves && stated.number.is(0) => {
                    !self.attempt.states_its_length()
                }
                NumberRole::Total => {
                    !table.contains(&stated.quote.place.line)
                        || stated.number.disks_that_take_it().is_none()
                }
                NumberRole::Lone if counts_the_cases(stated) => false,
                NumberRole::Lone => is_count_due || stated.follows_moves || !may_be_echo,
                _ => is_count_due && !may_be_echo,
            }
        };
        let moves = self.attempt.playback.moves();
        self.attempt.totals().filter(is_meant_as_total).find(|total| !total.number.is(moves))
    }

    fn recording(&self, detour: Option<Scene>) -> Recording {
        let Puzzle { rule, start, .. } = self.solver.puzzle();
        let reference = self
            .reference_from_first_move()
            .unwrap_or_else(|| self.solver.reference().take(OPENING_EVENTS).collect());
        let opening = Scene {
            position: start.clone(),
            moves_before: 0,
            lead_up: Vec::new(),
            sequel: self.attempt.steps.clone(),
            reference,
        };
        Recording { rule: *rule, opening, detour }
    }

    /// Where either peg will do, the start of a shortest solution that sets out as the answer does.
    fn reference_from_first_move(&self) -> Option<Vec<Move>> {
        if self.solver.goals().len() == 1 {
            return None;
        }
        let Puzzle { rule, start, .. } = self.solver.puzzle();
        let first = Simulator::new(*rule, start).check(self.attempt.steps.first()?.claim).ok()?;
        let mut after = start.clone();
        after.place(first.disk, first.to);
        let (rest, left) = self.solver.solve_from(&after)?;
        if left + 1_u8 != *self.solver.length() {
            return None;
        }
        Some([first].into_iter().chain(rest).take(OPENING_EVENTS).collect())
    }
}
