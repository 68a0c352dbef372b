//! Finds what stands before every line, moves or not: a logger's `12:30:05 INFO hanoi:`, or `//`.

use super::trial::Trial;
use crate::read::grammar::{Grammar, Piece};
use crate::read::lex::{Key, Kind, Token, folded, lines};
use crate::read::vocabulary::{Meaning, meanings};

/// Without a word, it takes a time of day to tell a margin from the number of a step.
const NUMBERS_OF_A_TIME: usize = 3;

/// What an output is pasted with, into a program or a message.
const COMMENT_SIGNS: &str = "#/*>%";

/// The shapes of the tokens with which the lines of the moves start, and most other lines too.
pub fn find(grammar: &Grammar, trial: &Trial) -> Vec<Key> {
    let tokens = &trial.sample.tokens;
    let mut moves = trial.moves().map(|(found, _)| found);
    let (Some(first), Some(last)) = (moves.next(), moves.last()) else { return Vec::new() };
    let start = trial.sample.line_start(first.start);
    let opening = &tokens[start..first.start + opening_words(grammar)];
    let opening = &opening[..shared(opening, &tokens[trial.sample.line_start(last.start)..])];

    let others = trial.gaps.iter().flat_map(|gap| lines(tokens, gap.tokens.clone()));
    let is_whole = |end: usize| tokens.get(end).is_none_or(|next| next.kind == Kind::Break);
    let mut lengths: Vec<usize> = others
        .filter(|line| is_whole(line.end))
        .map(|line| shared(opening, &tokens[line]))
        .collect();
    lengths.sort_unstable();
    let median = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
    // A margin does not end in a word, as the start of a sentence does.
    let Some(end) = opening[..median].iter().rposition(|token| !token.is_wording()) else {
        return Vec::new();
    };
    let margin = &opening[..=end];
    let is_a_comment = margin.iter().all(|token| token.is_one_of(COMMENT_SIGNS));
    if !is_a_comment && !is_a_loggers(margin, &trial.sample.text(start..start + margin.len())) {
        return Vec::new();
    }
    margin.iter().map(|token| token.shape()).collect()
}

/// How many tokens of a move come before its first peg, disk or step.
fn opening_words(grammar: &Grammar) -> usize {
    let is_wording = |piece: &&Piece| matches!(piece, Piece::Literal(_) | Piece::Number);
    let counts = grammar.patterns.iter().map(|it| it.pieces.iter().take_while(is_wording).count());
    counts.min().unwrap_or(0)
}

/// How many tokens at the start of two lines have the same shapes.
fn shared(line: &[Token], other: &[Token]) -> usize {
    line.iter().zip(other).take_while(|(a, b)| a.shape() == b.shape()).count()
}

/// What a move says of itself is no margin, or a move that is cut short would be an empty line.
fn is_a_loggers(margin: &[Token], text: &str) -> bool {
    use Meaning::{Disk, From, Moving, Step, Steps, To, Tower};
    let is_of_a_move =
        |it: &Meaning| matches!(it, Disk | From | Moving | Step | Steps | To | Tower);
    let numbers = margin.iter().filter(|token| token.kind == Kind::Number).count();
    let has_a_word = margin.iter().any(|token| token.kind == Kind::Word);
    (has_a_word || numbers >= NUMBERS_OF_A_TIME)
        && !meanings(&folded(text)).iter().any(is_of_a_move)
}
