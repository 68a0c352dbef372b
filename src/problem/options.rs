//! The grading options, which mean the same on the command line and in `grade.json`.

use super::case::{self, CasePlan};
use super::error::Flaw;
use super::spec::{Ask, CaseSpec, MatchSpec, Numeric, RuleSpec, Spec};

/// Changes to a problem, as the user wrote them. The default changes nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub disks: Option<String>,
    pub case: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub pegs: Option<u8>,
    pub rule: Option<String>,
    pub notation: Option<String>,
    pub peg_names: Option<Vec<String>>,
    pub strict: bool,
    /// A verdict or cause, and its share.
    pub credit: Vec<(String, f64)>,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
}

impl Options {
    /// Whether they say which cases are meant.
    pub(super) fn choose_cases(&self) -> bool {
        self.disks.is_some() || self.case.is_some() || self.sets_position()
    }

    fn sets_position(&self) -> bool {
        [&self.from, &self.to].into_iter().flatten().any(|place| case::is_position(place))
    }

    /// Rewrites `spec`, whose cases are `plans`, so that it says what these options ask for.
    pub(super) fn apply(&self, spec: &mut Spec, plans: &[CasePlan]) -> Result<(), Flaw> {
        self.apply_cases(spec, plans)?;
        self.apply_puzzle(spec);
        if let Some(template) = &self.notation {
            if matches!(spec.question.ask, Ask::Count | Ask::States) {
                return Err(Flaw::Needs { what: "--notation", needs: "\"ask\": \"moves\"" });
            }
            (spec.notation.template, spec.notation.list) = (Some(template.clone()), None);
        }
        let asked = [
            (self.peg_names.is_some(), MatchSpec::PegNames),
            (self.notation.is_some(), MatchSpec::Required),
            (self.strict, MatchSpec::Strict),
        ];
        for (_, matching) in asked.into_iter().filter(|(asked, _)| *asked) {
            if matching > spec.notation.matching {
                spec.notation.matching = matching;
            }
        }
        spec.accept.credit.extend(self.credit.iter().cloned());
        spec.limits.time_seconds = self.time_limit.or(spec.limits.time_seconds);
        spec.limits.memory_mib = self.memory_limit.or(spec.limits.memory_mib);
        Ok(())
    }

    fn apply_cases(&self, spec: &mut Spec, plans: &[CasePlan]) -> Result<(), Flaw> {
        let unknown = |name: &str| Flaw::UnknownCase {
            name: name.into(),
            known: plans.iter().map(|plan| plan.name.clone()).collect(),
        };
        match (&self.case, &self.disks) {
            (Some(_), Some(_)) => return Err(Flaw::Exclusive("--case", "--disks")),
            (Some(name), None) => {
                let padded = name.parse().map(case::default_name).ok();
                let by_name = |name: &String| plans.iter().find(|plan| plan.name == *name);
                let plan = by_name(name).or_else(|| by_name(padded.as_ref()?));
                spec.cases = vec![plan.ok_or_else(|| unknown(name))?.stored()];
            }
            // A number of disks does not say which move is asked for, so it can only select.
            (None, Some(disks)) if spec.question.ask == Ask::KthMove => {
                let wanted = case::parse_disks(disks)?;
                let chosen = plans.iter().filter(|plan| wanted.contains(&plan.disks));
                spec.cases = chosen.map(CasePlan::stored).collect();
                if spec.cases.is_empty() {
                    return Err(unknown(disks));
                }
            }
            (None, disks) if self.choose_cases() => {
                spec.cases = vec![CaseSpec {
                    disks: disks.clone().map(Numeric::Text),
                    ..CaseSpec::default()
                }];
            }
            (None, _) => {}
        }
        Ok(())
    }

    fn apply_puzzle(&self, spec: &mut Spec) {
        let puzzle = &mut spec.puzzle;
        if let (Some(pegs), Some(names)) = (self.pegs, &mut puzzle.peg_names) {
            continue_names(names, pegs.into());
        }
        puzzle.pegs = self.pegs.or(puzzle.pegs);
        puzzle.peg_names = self.peg_names.clone().or(puzzle.peg_names.take());
        puzzle.rule = self.rule.clone().map(RuleSpec::Named).or(puzzle.rule.take());
        if self.from.is_some() {
            puzzle.from.clone_from(&self.from);
            spec.cases.iter_mut().for_each(|case| case.from = None);
        }
        if self.to.is_some() {
            puzzle.to.clone_from(&self.to);
            spec.cases.iter_mut().for_each(|case| case.to = None);
        }
    }
}

/// Carries `1, 2, 3` or `a, b, c` on to `pegs` names. Other names are left to be refused.
fn continue_names(names: &mut Vec<String>, pegs: usize) {
    let Some(first) = names.first().and_then(|name| name.chars().next()) else { return };
    let mut series: Vec<String> = (first..).take(pegs.max(names.len())).map(String::from).collect();
    if series.starts_with(names) {
        series.truncate(pegs);
        *names = series;
    }
}
