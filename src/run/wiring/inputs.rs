//! Candidates that leave the source alone, and give the program what it asks for.

use super::candidate::Candidate;
use crate::outcome::WiringFault;
use crate::run::subject::Subject;
use crate::run::variant::{DISKS, EndOfInput, Variant};

/// The number of disks, and then Enter as often as the program likes.
pub const ONLY_ENTER: &str = "N/";

/// Pegs that a program can read as numbers, as characters or as words.
pub const ANY_PEGS: &str = "N/1/3/2";

/// What else people's programs ask for, the commonest first. `/` ends a line, and `N` is the number of
/// disks. Empty lines follow each, for `Press Enter`.
pub const DIALOGUES: [&[&str]; 6] = [TEST_COUNTS, AGAIN, PEG_NAMES, QUESTIONS, MENUS, GREETINGS];
const TEST_COUNTS: &[&str] = &["1/N", "1/N A C", "1/N 1 3"];
/// Before the pegs' names, which would end such a program too, and then be quoted as what it wants.
const AGAIN: &[&str] = &["N/n"];
pub const PEG_NAMES: &[&str] = &[
    "N/A/C/B", "N/A/B/C", "N/1/3/2", "N/1/2/3", "N A C B", "N A B C", "N 1 3 2", "N/A C B",
    "N/A B C", "N 1 3", "N 0 2", "A/C/B/N", "A/B/C/N", "A B C/N", "N/1/3", "1/3/N", "3/N", "N/3",
    "N/C",
];
/// Such as "again?", or "show the moves?".
const QUESTIONS: &[&str] = &["N/no", "N/0", "N/-1", "N/q", "N/1", "N/y/n"];
/// The first choice, and then the one that leaves the menu.
const MENUS: &[&str] = &["1/N/0", "1/N/2", "1/N/3", "1/N/4", "1/N/q"];
const GREETINGS: &[&str] = &["/N", "y/N/n"];

/// Enough for a program that pauses twice at each move of ten disks.
const EMPTY_LINES: usize = 2048;

const ARGUMENT_LISTS: [&[&str]; 3] = [&[DISKS], &[DISKS, "A", "C", "B"], &[DISKS, "A", "B", "C"]];

pub fn arguments(subject: &Subject) -> Vec<Candidate> {
    let text = subject.source.text();
    let is_code = |at: &usize| !subject.outline.prose.iter().any(|span| span.contains(at));
    let last_mark = |mark: &&str| text.rmatch_indices(mark).map(|(at, _)| at).find(is_code);
    let Some(at) = subject.idioms.argument_marks.iter().find_map(last_mark) else {
        return Vec::new();
    };
    let candidate = |list: &[&str]| {
        let args = Some(list.iter().map(|&word| word.into()).collect());
        Candidate::new(
            Variant { args, ..Variant::default() },
            WiringFault::WantsArgument,
            &(at..at),
        )
    };
    ARGUMENT_LISTS.map(candidate).into()
}

pub fn dialogues(subject: &Subject, dialogues: &[&str]) -> Vec<Candidate> {
    let Some(read) = subject.last_read() else { return Vec::new() };
    let candidate = |dialogue: &&str| {
        let variant = Variant { input: Some(input(dialogue)), ..Variant::default() };
        let lines = dialogue.split('/').map(String::from).collect();
        Candidate::new(
            variant,
            WiringFault::ExtraInput { lines },
            &(read.span.start..read.span.start),
        )
    };
    dialogues.iter().map(candidate).collect()
}

/// The program with its number of disks given twice, and nothing after that.
pub fn asked_twice() -> Variant {
    Variant { input: Some(format!("{DISKS}\n{DISKS}\n")), ..Variant::default() }
}

/// For a program that asks for the next number of disks, for ever.
pub fn endless_prompt(subject: &Subject) -> Vec<Candidate> {
    let Some(read) = subject.last_read() else { return Vec::new() };
    let variant = Variant { end_of_input: EndOfInput::NormalEnd, ..Variant::default() };
    let fault = WiringFault::ExtraInput { lines: vec!["N".into(), "N".into()] };
    vec![Candidate::new(variant, fault, &(read.span.start..read.span.start))]
}

/// The template of standard input for one of the dialogues.
pub fn input(dialogue: &str) -> String {
    dialogue.replace('N', DISKS).replace('/', "\n") + &"\n".repeat(EMPTY_LINES)
}
