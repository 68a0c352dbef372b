//! Finds what a faulty program prints in a number's place: `None`, `{count}`, `%d`.

use std::ops::Range;

use crate::read::cues::{Cues, Value};
use crate::read::vocabulary::words::{NON_NUMBERS, PLACEHOLDERS, PRINTED_NON_NUMBERS};

pub fn find(line: &str) -> Option<Range<usize>> {
    word(line).or_else(|| placeholder(line))
}

/// What a `line` has where the number of its disk belongs: `disk None`, `disk n`, `{n}번 원반`.
pub fn in_place_of_a_disk(line: &str) -> Option<&str> {
    let span = find(line).or_else(|| variable(line))?;
    let cues = Cues::read(&line[..span.start], &line[span.end..], Value::Sign);
    (cues.called_disk && !cues.is_quantity).then(|| &line[span])
}

/// The `n` of a program that has put it inside its quotes.
fn variable(line: &str) -> Option<Range<usize>> {
    let is_apart = |at: &usize| {
        let is_in_a_word = |c: char| c.is_ascii_alphanumeric() || c == '\\';
        !line[..*at].ends_with(is_in_a_word) && !line[at + 1..].starts_with(is_in_a_word)
    };
    line.match_indices(['n', 'N']).map(|(at, _)| at).find(is_apart).map(|at| at..at + 1)
}

/// Whether `text` is spelt as only a program prints it, and not as the `none` of a sentence.
pub fn is_no_word(text: &str) -> bool {
    PRINTED_NON_NUMBERS.contains(&text)
}

fn word(line: &str) -> Option<Range<usize>> {
    let mut words = line.split(|c: char| !c.is_ascii_alphabetic());
    let word = words.find(|word| NON_NUMBERS.iter().any(|it| it.eq_ignore_ascii_case(word)))?;
    let start = line.rfind(word)?;
    let end = start + word.len();
    // As in `None of the rules was broken`.
    (!line[end..].starts_with(" of ")).then_some(start..end)
}

/// The last one, since a sentence gives its disks before its total.
fn placeholder(line: &str) -> Option<Range<usize>> {
    PLACEHOLDERS.into_iter().find_map(|(opening, closing)| {
        let start = line.rfind(opening)?;
        let inside = start + opening.len();
        let length = line[inside..].find(closing)?;
        let name = &line[inside..inside + length];
        let holds_values = name.parse::<u64>().is_ok() || name.contains([',', ':', '\'', '"']);
        let is_pasted_source = line[..start].contains(['"', '\'']);
        if holds_values || is_pasted_source {
            return None;
        }
        Some(start..inside + length + closing.len())
    })
}
