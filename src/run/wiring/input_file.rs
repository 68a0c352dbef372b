//! The candidate in which a program that reads a file of its author's reads standard input.

use super::candidate::Candidate;
use crate::outcome::WiringFault;
use crate::run::subject::Subject;
use crate::run::variant::Variant;
use crate::source::{Edit, Token, TokenKind};

/// Any language can open them as files. Windows has none, and there the candidate fails.
const STANDARD_INPUT: &str = "/dev/stdin";
const STANDARD_OUTPUT: &str = "/dev/stdout";

const EXTENSIONS: [&str; 3] = [".txt", ".in", ".out"];

/// A program that reads `input.txt` often writes `output.txt`, and that is replaced too.
pub fn candidates(subject: &Subject) -> Vec<Candidate> {
    let path_with = |word| subject.outline.tokens.iter().find(|token| names_a_file(token, word));
    let Some(input) = path_with("in") else { return Vec::new() };
    let mut edits = vec![Edit::replace(&input.span, STANDARD_INPUT)];
    edits.extend(path_with("out").map(|output| Edit::replace(&output.span, STANDARD_OUTPUT)));
    let variant = Variant { edits, ..Variant::default() };
    vec![Candidate::new(variant, WiringFault::ReadsFile, &input.span)]
}

/// As `./input.txt` and `hanoi.in` do with the word `in`.
fn names_a_file(token: &Token, word: &str) -> bool {
    let name = token.text.rsplit(['/', '\\']).next().unwrap_or("").to_lowercase();
    token.kind == TokenKind::Quoted
        && EXTENSIONS.iter().any(|extension| name.ends_with(extension))
        && name.contains(word)
}
