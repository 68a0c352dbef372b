//! Checks a spec's keys against each other, and turns them into the types that grading uses.

use super::error::{Flaw, Flawed, nearest};
use super::spec::{Ask, CountSpec, ListSpec, MatchSpec, RuleSpec, Solutions, Spec};
use super::{Credit, Score, input};
use crate::notation::{
    Brackets, CountPlace, Field, Matching, MoveStyle, Notation, Part, StateStyle, Template,
    peg_letter,
};
use crate::puzzle::{MAX_PEGS, MIN_PEGS, Peg, Rule};

/// Ids and case names become file names, so they keep to what every system takes.
pub fn name(name: &str, key: &str) -> Result<(), Flawed> {
    let allowed = |c: char| c.is_alphanumeric() || "-_.".contains(c);
    match name.starts_with(char::is_alphanumeric) && name.len() <= 100 && name.chars().all(allowed)
    {
        true => Ok(()),
        false => Err(Flaw::BadName(name.into()).at(key)),
    }
}

pub fn rule(spec: &Spec) -> Result<Rule, Flawed> {
    let pegs = spec.puzzle.pegs.unwrap_or(MIN_PEGS);
    if !(MIN_PEGS..=MAX_PEGS).contains(&pegs) {
        return Err(Flaw::PegCount(pegs).at("puzzle.pegs"));
    }
    let listed = match &spec.puzzle.rule {
        None => return Ok(Rule::any(pegs)),
        Some(RuleSpec::Listed(listed)) => listed,
        Some(RuleSpec::Named(name)) => match name.as_str() {
            "any" => return Ok(Rule::any(pegs)),
            "adjacent" => return Ok(Rule::adjacent(pegs)),
            "cyclic" => return Ok(Rule::cyclic(pegs)),
            _ => return Err(Flaw::UnknownRule(name.clone()).at("puzzle.rule")),
        },
    };
    let letters = |from, to| format!("{}{}", peg_letter(from), peg_letter(to));
    let is_move =
        |text: &&String| Rule::any(pegs).moves().any(|(from, to)| letters(from, to) == **text);
    match listed.iter().find(|text| !is_move(text)) {
        Some(bad) => Err(Flaw::BadAllowedMove(bad.clone()).at("puzzle.rule")),
        None => Ok(Rule::new(pegs, |from, to| listed.contains(&letters(from, to)))),
    }
}

/// Refuses the keys that would mean nothing as the others stand, and numbers out of range.
pub fn coherence(spec: &Spec) -> Result<(), Flawed> {
    let (ask, notation, accept) = (spec.question.ask, &spec.notation, &spec.accept);
    let count = (ask == Ask::Count, "\"ask\": \"count\"");
    let both = (ask == Ask::CountAndMoves, "\"ask\": \"count-and-moves\"");
    let states = (ask == Ask::States, "\"ask\": \"states\"");
    let moves = (matches!(ask, Ask::Moves | Ask::CountAndMoves), "\"ask\": \"moves\"");
    let any = (accept.solutions == Solutions::Any, "\"solutions\": \"any\"");
    let dependents = [
        ("question.modulo", spec.question.modulo.is_some(), count),
        ("question.moves_up_to", spec.question.moves_up_to.is_some(), both),
        ("notation.count", notation.count.is_some(), both),
        ("notation.stack", notation.stack.is_some(), states),
        ("notation.between_stacks", notation.between_stacks.is_some(), states),
        ("notation.list", notation.list.is_some(), moves),
        ("notation.move", notation.template.is_some(), (moves.0 || ask == Ask::KthMove, moves.1)),
        ("accept.solutions", any.0, (moves.0 || states.0, moves.1)),
        ("accept.max_moves", accept.max_moves.is_some(), any),
        ("input.text", spec.input.text.as_ref().is_some_and(|text| text.contains("{k}")), {
            (ask == Ask::KthMove, "\"ask\": \"kth-move\"")
        }),
    ];
    if let Some((what, _, (_, needs))) =
        dependents.into_iter().find(|(_, set, (met, _))| *set && !met)
    {
        return Err(Flaw::Needs { what, needs }.at(what));
    }
    let limits = spec.limits;
    let mebibytes = |size: Option<u64>| size.is_none_or(|size| (1..=1 << 20).contains(&size));
    let seconds = limits.time_seconds.is_none_or(|seconds| (0.001..=86_400.0).contains(&seconds));
    let ranges = [
        ("question.modulo", spec.question.modulo.is_none_or(|modulo| modulo > 1), "2", "2^64 - 1"),
        ("limits.time_seconds", seconds, "0.001", "86400"),
        ("limits.memory_mib", mebibytes(limits.memory_mib), "1", "1048576"),
        ("limits.output_mib", mebibytes(limits.output_mib), "1", "1048576"),
    ];
    if let Some((what, _, least, most)) = ranges.into_iter().find(|range| !range.1) {
        return Err(Flaw::OutOfRange { what, least, most }.at(what));
    }
    let is_identifier = |name: &&String| {
        name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    if let Some(function) = spec.input.function.as_ref().filter(|name| !is_identifier(name)) {
        return Err(Flaw::BadName(function.clone()).at("input.function"));
    }
    input::check(spec.input.text.as_deref().unwrap_or("")).map_err(|flaw| flaw.at("input.text"))
}

pub fn notation(spec: &Spec, pegs: Peg) -> Result<(Notation, Matching), Flawed> {
    let stored = &spec.notation;
    let template = Template::parse(stored.template.as_deref().unwrap_or("{from} -> {to}"))
        .map_err(|error| Flaw::Template(error).at("notation.move"))?;
    let peg_names = peg_names(spec, pegs).map_err(|flaw| flaw.at("puzzle.peg_names"))?;
    let is_number = |field: &Field| {
        matches!(field, Field::Disk | Field::Step)
            || peg_names.iter().any(|name| name.parse::<u64>().is_ok())
    };
    let run_together = |pair: &[Part]| match pair {
        [Part::Field(Field::From | Field::To), Part::Field(Field::From | Field::To)] => false,
        [Part::Field(first), Part::Field(second)] => is_number(first) && is_number(second),
        _ => false,
    };
    if template.parts().windows(2).any(run_together) {
        return Err(Flaw::FieldsTouch.at("notation.move"));
    }
    let brackets = |list: &ListSpec| Brackets {
        open: list.open.clone(),
        separator: list.separator.clone(),
        close: list.close.clone(),
    };

    let states = (spec.question.ask == Ask::States).then(|| {
        let stack = stored.stack.as_ref().map_or_else(Brackets::python, brackets);
        StateStyle::lists(pegs, stack, stored.between_stacks.as_deref().unwrap_or(" "))
    });
    if states.as_ref().is_some_and(|style| style.separator.is_empty()) {
        return Err(Flaw::FieldsTouch.at("notation.stack.separator"));
    }
    let count = match (spec.question.ask, stored.count) {
        (Ask::CountAndMoves, Some(CountSpec::Last)) => CountPlace::Last,
        (Ask::CountAndMoves, _) => CountPlace::First,
        _ => CountPlace::Absent,
    };
    let matching = match stored.matching {
        MatchSpec::Open => Matching::Open,
        MatchSpec::PegNames => Matching::PegNames,
        MatchSpec::Required => Matching::Required,
        MatchSpec::Strict => Matching::Strict,
    };
    let (moves, list) = (MoveStyle::new(template, peg_names), stored.list.as_ref().map(brackets));
    Ok((Notation { moves, states, list, count, prompt: stored.prompt.clone() }, matching))
}

fn peg_names(spec: &Spec, pegs: Peg) -> Result<Vec<String>, Flaw> {
    let Some(names) = &spec.puzzle.peg_names else {
        return Ok((0..pegs).map(|peg| peg_letter(peg).into()).collect());
    };
    if names.len() != usize::from(pegs) {
        return Err(Flaw::PegNameCount { pegs, names: names.len() });
    }
    for (index, name) in names.iter().enumerate() {
        let is_blank_or_padded = name.is_empty() || name.trim() != name;
        if is_blank_or_padded || name.contains(char::is_control) || names[..index].contains(name) {
            return Err(Flaw::BadPegName(name.clone()));
        }
    }
    Ok(names.clone())
}

pub fn credit(spec: &Spec) -> Result<Credit, Flawed> {
    let share = |(name, &share): (&String, &f64)| {
        let key = format!("accept.credit.{name}");
        let Some(known) = Credit::names().find(|known| known == name) else {
            return Err(Flaw::UnknownCredit {
                name: name.clone(),
                nearest: nearest(name, Credit::names()),
            }
            .at(key));
        };
        let share = Score::from_decimal(share, 1);
        Ok((known, share.ok_or(Flaw::OutOfRange { what: known, least: "0", most: "1" }.at(key))?))
    };
    spec.accept.credit.iter().map(share).collect::<Result<_, _>>().map(Credit)
}
