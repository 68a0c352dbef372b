//! Finds the times, dates, percentages and line numbers that are logged with each move.
//!
//! The head of an answer is printed in an instant, so by their values their numbers would pass for
//! wording or for disks. Only their form tells.

use std::ops::RangeInclusive;

use super::sample::Sample;
use crate::read::lex::Kind;
use crate::read::vocabulary::words::{CLOCK_UNITS, SOURCE_NAMES};

/// Numbers with no space between them: the signs that may come before each, and its digits.
type Form = &'static [(&'static str, RangeInclusive<usize>)];

const TIME_WITH_FRACTION: Form = &[("", 1..=2), (":", 2..=2), (":", 2..=2), (".,:", 1..=9)];
const TIME: Form = &[("", 1..=2), (":", 2..=2), (":", 2..=2)];
const YEAR_FIRST: Form = &[("", 4..=4), ("-/.", 2..=2), ("-/.", 2..=2)];
const YEAR_LAST: Form = &[("", 2..=2), ("-/.", 2..=2), ("-/.", 4..=4)];
const SECONDS: Form = &[("", 1..=10), (".", 3..=18)];

/// Longest first. A disk and its pegs never take these forms.
const FORMS: [Form; 5] = [TIME_WITH_FRACTION, TIME, YEAR_FIRST, YEAR_LAST, SECONDS];

/// After a comma, fewer digits than milliseconds have are a table's next column: `12:00:01,1,3`.
const MILLISECOND_DIGITS: usize = 3;

/// The longest of [`CLOCK_UNITS`] fits in this many bytes, so longer words need not be looked at.
const LONGEST_UNIT: u32 = 4;

/// The indices of the tokens that are such numbers, in order.
pub fn numbers(sample: &Sample) -> Vec<usize> {
    let mut found = Vec::new();
    let mut at = 0;
    while at + 1 < sample.tokens.len() {
        let count = count_at(sample, at);
        // A sign stands between each two numbers.
        found.extend((at..).step_by(2).take(count));
        at += if count == 0 { 1 } else { 2 * count - 1 };
    }
    found
}

/// How many numbers the time, date or percentage that starts at token `at` has.
fn count_at(sample: &Sample, at: usize) -> usize {
    if !is_number(sample, at) {
        return 0;
    }
    if is_a_line_number(sample, at) {
        return 1;
    }
    if sample.tokens[at + 1].is_one_of(":-/.") {
        return FORMS.into_iter().find(|form| fits(sample, at, form)).map_or(0, <[_]>::len);
    }
    usize::from(has_unit(sample, at))
}

fn fits(sample: &Sample, start: usize, form: Form) -> bool {
    let tokens = &sample.tokens;
    let digits = |index: usize| sample.text(index..index + 1).chars().count();
    for ((signs, width), index) in form.iter().zip((start..).step_by(2)) {
        if !is_number(sample, index) {
            return false;
        }
        let is_joined = index == start
            || tokens[index - 1].is_one_of(signs)
                && !tokens[index - 1].is_spaced()
                && !tokens[index].is_spaced();
        if !is_joined || !width.contains(&digits(index)) {
            return false;
        }
    }
    let last = start + 2 * (form.len() - 1);
    form != TIME_WITH_FRACTION
        || tokens[last - 1].is_one_of(".")
        || digits(last) >= MILLISECOND_DIGITS
}

/// As in `hanoi.js:12`, and in the `VM84:3` that a browser's console calls typed code.
fn is_a_line_number(sample: &Sample, at: usize) -> bool {
    let [.., _, _, colon] = sample.tokens[..at] else { return false };
    if !colon.is_one_of(":") || sample.tokens[at].is_spaced() {
        return false;
    }
    let file = sample.text(at - 3..at - 1);
    SOURCE_NAMES.contains(&file.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// Whether a unit follows the number at `at`. Between two numbers, it may be a sign that joins them.
fn has_unit(sample: &Sample, at: usize) -> bool {
    let unit = sample.tokens[at + 1];
    let is_short_word = unit.kind == Kind::Word && unit.end - unit.start <= LONGEST_UNIT;
    (is_short_word || unit.is_one_of("%"))
        && !is_number(sample, at + 2)
        && CLOCK_UNITS.contains(&sample.text(at + 1..at + 2).as_str())
}

fn is_number(sample: &Sample, at: usize) -> bool {
    sample.tokens.get(at).is_some_and(|token| token.kind == Kind::Number)
}

#[cfg(test)]
mod tests {
    use super::super::example::sample;
    use super::*;

    fn found(text: &str) -> Vec<String> {
        let sample = sample(text);
        numbers(&sample).into_iter().map(|at| sample.text(at..at + 1)).collect()
    }

    #[test]
    fn times_and_shares_are_told_from_disks_and_pegs() {
        assert_eq!(found("[9:05:07.25] disk 1: 1-3 (14%)\n"), ["9", "05", "07", "25", "14"]);
        assert_eq!(found("12:00:01,1,3\n"), ["12", "00", "01"]);
        assert!(found("1:1:3\n").is_empty());
    }
}
