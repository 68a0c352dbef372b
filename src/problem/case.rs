//! A problem's cases: from the spec's short form to solved puzzles.

use std::collections::HashSet;

use super::error::{Flaw, Flawed};
use super::spec::{Ask, CaseSpec, Numeric, Spec};
use super::{Problem, Question, Score, input, validate};
use crate::notation::peg_letter;
use crate::puzzle::{Disk, Goal, MAX_DISKS, Peg, Position, Puzzle, Rule, Solver};

pub const MAX_CASES: usize = 1000;

/// One case of a problem, with its reference solution.
#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub points: Score,
    pub question: Question,
    /// What a program reads on standard input.
    pub input: String,
    pub solver: Solver,
}

impl Case {
    pub fn disks(&self) -> Disk {
        self.solver.puzzle().disks()
    }
}

/// A case that is well formed, but not yet solved: that may take a search.
#[derive(Clone, Debug)]
pub(super) struct CasePlan {
    pub name: String,
    pub disks: Disk,
    pub from: String,
    pub to: String,
    pub k: Option<u128>,
    points: f64,
}

impl CasePlan {
    pub fn stored(&self) -> CaseSpec {
        CaseSpec {
            name: Some(self.name.clone()),
            disks: Some(Numeric::Number(self.disks.into())),
            from: Some(self.from.clone()),
            to: Some(self.to.clone()),
            k: self.k.map(|k| Numeric::Text(k.to_string())),
            points: Some(self.points),
        }
    }

    /// Whether another case can differ from this one in nothing but its number of disks.
    pub fn scales_to(&self, other: &Self) -> bool {
        let towers = !is_position(&self.from) && !is_position(&self.to);
        towers && self.k.is_none() && (&self.from, &self.to) == (&other.from, &other.to)
    }

    pub fn with_disks(&self, disks: Disk) -> Self {
        Self { name: default_name(disks), disks, points: 1.0, ..self.clone() }
    }

    pub fn solve(&self, problem: &Problem) -> Result<Case, Flaw> {
        let (spec, rule) = (&problem.spec, problem.rule);
        let position = |place: &str| {
            let mut position = Position::new(place.bytes().map(|letter| letter - b'A').collect());
            position.resize(self.disks, position.pegs()[0]);
            position
        };
        let goal =
            if self.to == ANY { Goal::AnyOtherPeg } else { Goal::Position(position(&self.to)) };
        let puzzle = Puzzle { rule, start: position(&self.from), goal };
        let solver = Solver::new(puzzle).map_err(Flaw::Unsolvable)?;
        if let Some(cap) = spec.accept.max_moves.filter(|&cap| *solver.length() > cap.into()) {
            return Err(Flaw::CapBelowShortest { cap, shortest: solver.length().to_string() });
        }
        let question = match (spec.question.ask, self.k) {
            (_, Some(k)) if *solver.length() < k.into() => return Err(Flaw::BadK(k.to_string())),
            (_, Some(_)) if solver.has_rivals() => return Err(Flaw::NoSingleKthMove),
            (_, Some(k)) => Question::KthMove(k),
            (Ask::Count, _) => Question::Count { modulo: spec.question.modulo },
            _ if spec.question.moves_up_to.is_some_and(|most| self.disks > most) => {
                Question::Count { modulo: None }
            }
            _ => Question::Moves,
        };
        Ok(Case {
            name: self.name.clone(),
            points: Score::from_decimal(self.points, Score::MAX_POINTS).unwrap_or_default(),
            question,
            input: input::text(problem.input_template(), self, rule.pegs()),
            solver,
        })
    }
}

const ANY: &str = "any";

pub(super) fn is_position(place: &str) -> bool {
    place.len() > 1 && place != ANY
}

pub(super) fn default_name(disks: Disk) -> String {
    format!("{disks:02}")
}

/// Reads `4`, `1..10` (inclusive), `3,5,8` and mixtures of them.
pub(super) fn parse_disks(text: &str) -> Result<Vec<Disk>, Flaw> {
    let number = |digits: &str| match digits.trim() {
        digits if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(Flaw::BadDisks(text.into()))
        }
        digits => digits
            .parse::<Disk>()
            .ok()
            .filter(|&disks| disks <= MAX_DISKS)
            .ok_or(Flaw::TooManyDisks(digits.into())),
    };
    let mut all = Vec::new();
    for item in text.split(',') {
        let (low, high) = item.split_once("..").unwrap_or((item, item));
        let range = number(low)?..=number(high)?;
        if range.is_empty() {
            return Err(Flaw::BadDisks(text.into()));
        }
        all.extend(range);
        if all.len() > MAX_CASES {
            return Err(Flaw::TooManyCases);
        }
    }
    Ok(all)
}

/// Every case of `spec`, in order.
pub(super) fn plans(spec: &Spec, rule: Rule) -> Result<Vec<CasePlan>, Flawed> {
    let (mut all, mut names) = (Vec::new(), HashSet::new());
    for (index, stored) in spec.cases.iter().enumerate() {
        let within = |Flawed(key, flaw)| match key.starts_with("puzzle") {
            true => flaw.at(key),
            false => flaw.at(format!("cases[{index}].{key}")),
        };
        for plan in expand(spec, stored, rule).map_err(within)? {
            // Names become files, and some file systems ignore case.
            if !names.insert(plan.name.to_lowercase()) {
                return Err(within(Flaw::DuplicateCase(plan.name).at("name")));
            }
            all.push(plan);
        }
        if all.len() > MAX_CASES {
            return Err(Flaw::TooManyCases.at("cases"));
        }
    }
    if all.is_empty() { Err(Flaw::NoCases.at("cases")) } else { Ok(all) }
}

pub(super) fn expand(spec: &Spec, stored: &CaseSpec, rule: Rule) -> Result<Vec<CasePlan>, Flawed> {
    let (from, to) = places(spec, stored, rule)?;
    let positions = || [&from, &to].into_iter().filter(|place| is_position(place));
    let all_disks = match (&stored.disks, positions().next()) {
        (Some(disks), _) => parse_disks(&disks.text()).map_err(|flaw| flaw.at("disks"))?,
        (None, Some(position)) => {
            parse_disks(&position.len().to_string()).map_err(|flaw| flaw.at("from"))?
        }
        (None, None) => return Err(Flaw::NoDisks.at("disks")),
    };
    match &stored.name {
        Some(_) if all_disks.len() > 1 => return Err(Flaw::NameForSeveral.at("name")),
        Some(name) => validate::name(name, "name")?,
        None => {}
    }
    let points = stored.points.unwrap_or(1.0);
    if Score::from_decimal(points, Score::MAX_POINTS).is_none() {
        return Err(Flaw::OutOfRange { what: "points", least: "0", most: "1000000" }.at("points"));
    }
    let k = match (&stored.k, spec.question.ask == Ask::KthMove) {
        (Some(k), true) => {
            Some(k.text().parse().ok().filter(|&k| k > 0).ok_or(Flaw::BadK(k.text()).at("k"))?)
        }
        (None, true) => {
            return Err(Flaw::Needs { what: "\"ask\": \"kth-move\"", needs: "\"k\"" }.at("k"));
        }
        (Some(_), false) => {
            return Err(Flaw::Needs { what: "\"k\"", needs: "\"ask\": \"kth-move\"" }.at("k"));
        }
        (None, false) => None,
    };
    let plan = |disks: Disk| {
        if let Some(position) = positions().find(|position| position.len() != disks as usize) {
            return Err(Flaw::DisksContradict { disks, position: position.clone() }.at("disks"));
        }
        let name = stored.name.clone().unwrap_or_else(|| default_name(disks));
        Ok(CasePlan { name, disks, from: from.clone(), to: to.clone(), k, points })
    };
    all_disks.into_iter().map(plan).collect()
}

/// A case's start and goal, in capitals.
fn places(spec: &Spec, stored: &CaseSpec, rule: Rule) -> Result<(String, String), Flawed> {
    let pegs = rule.pegs();
    let place = |own: &Option<String>, shared: &Option<String>, key: &str, default: Peg| {
        let key = if own.is_some() { key.into() } else { format!("puzzle.{key}") };
        let Some(text) = own.as_ref().or(shared.as_ref()) else {
            return Ok((peg_letter(default).to_string(), key));
        };
        let letters = text.to_ascii_uppercase();
        let is_peg = |letter| ('A'..peg_letter(pegs)).contains(&letter);
        match letters.as_str() {
            "ANY" if key.ends_with("to") => Ok((ANY.into(), key)),
            _ if !letters.is_empty() && letters.chars().all(is_peg) => Ok((letters, key)),
            _ => Err(Flaw::BadPlace { text: text.clone(), pegs }.at(key)),
        }
    };
    let (from, _) = place(&stored.from, &spec.puzzle.from, "from", 0)?;
    let (to, to_key) = place(&stored.to, &spec.puzzle.to, "to", pegs - 1)?;
    let is_tower = from.bytes().all(|letter| from.as_bytes()[0] == letter);
    match from.as_bytes() {
        [letter] if from == to => Err(Flaw::StartIsGoal(letter - b'A').at(to_key)),
        _ if to == ANY && !(is_tower && rule.is_any()) => Err(Flaw::AnyGoalMisused.at(to_key)),
        _ => Ok((from, to)),
    }
}
