//! The text that a program reads for a case: written from the case, and read back into one.

use super::case::CasePlan;
use super::error::Flaw;
use super::spec::{CaseSpec, Numeric};
use crate::puzzle::Peg;

const FIELDS: [&str; 5] = ["disks", "pegs", "from", "to", "k"];

/// The template as stretches of text, each with the field that follows it; the last has none.
fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|piece| {
        let field = piece.strip_suffix('}').and_then(|open| open.rsplit_once('{'));
        match field.filter(|(_, name)| !name.is_empty() && name.chars().all(char::is_alphabetic)) {
            Some((text, name)) => (text, Some(name)),
            None => (piece, None),
        }
    })
}

pub fn check(template: &str) -> Result<(), Flaw> {
    match pieces(template).filter_map(|(_, field)| field).find(|field| !FIELDS.contains(field)) {
        Some(unknown) => Err(Flaw::UnknownInputField(unknown.into())),
        None => Ok(()),
    }
}

pub fn text(template: &str, plan: &CasePlan, pegs: Peg) -> String {
    let value = |field| match field {
        Some("disks") => plan.disks.to_string(),
        Some("pegs") => pegs.to_string(),
        Some("from") => plan.from.clone(),
        Some("to") => plan.to.clone(),
        Some("k") => plan.k.unwrap_or(0).to_string(),
        _ => String::new(),
    };
    pieces(template).map(|(text, field)| format!("{text}{}", value(field))).collect()
}

/// The case that `input` states, with white space free. `None` if it is not in this form.
pub fn parse(template: &str, input: &str, pegs: Peg) -> Option<CaseSpec> {
    let (mut case, mut rest) = (CaseSpec::default(), input);
    for (text, field) in pieces(template) {
        for word in text.split_whitespace() {
            rest = rest.trim_start().strip_prefix(word)?;
        }
        let Some(field) = field else { continue };
        rest = rest.trim_start();
        let belongs = if matches!(field, "from" | "to") {
            char::is_ascii_alphabetic
        } else {
            char::is_ascii_digit
        };
        let (value, after) = rest.split_at(rest.find(|c| !belongs(&c)).unwrap_or(rest.len()));
        rest = after;
        match field {
            _ if value.is_empty() => return None,
            "disks" => case.disks = Some(Numeric::Text(value.into())),
            "from" => case.from = Some(value.into()),
            "to" => case.to = Some(value.into()),
            "k" => case.k = Some(Numeric::Text(value.into())),
            _ if value.parse() != Ok(pegs) => return None,
            _ => {}
        }
    }
    rest.trim().is_empty().then_some(case)
}
