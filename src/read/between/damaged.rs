//! Knows a move in the answer's own notation that is cut short or garbled.

use crate::read::grammar::{Grammar, Pattern, Positions, StatePiece};
use crate::read::lex::{Kind, Token};

/// A line that agrees with a move for this long is one: four words, or eight syllables.
const TELLING_LENGTH: usize = 8;

/// A line that is longer than twice a move is a sentence, though it may open as a move does.
const MOST_TOKENS_PER_PIECE: usize = 2;

pub fn is_damaged_move(grammar: &Grammar, tokens: &[Token]) -> bool {
    // A number alone is a count.
    if matches!(tokens, [Token { kind: Kind::Number, .. }]) {
        return false;
    }
    let punctuation = tokens.iter().take_while(|token| token.kind == Kind::Symbol).count();
    for pattern in &grammar.patterns {
        let mut starts = 0..=punctuation.min(TELLING_LENGTH);
        if starts.any(|start| agrees_too_well(grammar, pattern, &tokens[start..])) {
            return true;
        }
    }
    is_half_an_item(grammar, tokens)
}

/// Whether `tokens` are a move and more, the start of a move and no more, or a move for long.
fn agrees_too_well(grammar: &Grammar, pattern: &Pattern, mut tokens: &[Token]) -> bool {
    match pattern.match_at(&grammar.spelling, &mut tokens, 0) {
        Ok(matched) => matched.literals > 0 && matched.claim.names_pegs(),
        Err(parted) if parted < tokens.len() => {
            is_telling(&tokens[..parted])
                && tokens.len() <= pattern.pieces.len() * MOST_TOKENS_PER_PIECE
        }
        Err(_) => {
            let names_a_peg = grammar.spelling.pegs.mentions(tokens).next().is_some();
            names_a_peg && tokens.len() > 1 || is_telling(tokens)
        }
    }
}

fn is_telling(tokens: &[Token]) -> bool {
    let length = |token: &Token| match token.kind {
        Kind::Symbol => 0,
        Kind::Syllable => 1,
        _ => 2,
    };
    tokens.iter().map(length).sum::<usize>() >= TELLING_LENGTH
}

/// In a list, an item that has nothing but a peg is a move, however it goes on: `('C',)`.
fn is_half_an_item(grammar: &Grammar, tokens: &[Token]) -> bool {
    let mentions = grammar.spelling.pegs.mentions(tokens);
    let in_names: usize = mentions.map(|(_, start, end)| end - start).sum();
    let solid = tokens.iter().filter(|token| token.kind != Kind::Symbol).count();
    let mut lead = tokens.iter().take_while(|token| token.kind == Kind::Symbol);
    let opens_item = lead.any(|token| token.is_one_of("[({<"));
    grammar.is_list() && opens_item && in_names > 0 && solid <= in_names
}

/// Whether `tokens` start as a printed position does, and have a disk.
pub fn is_damaged_position(grammar: &Grammar, tokens: &[Token]) -> bool {
    let Some(Positions::Listed(pattern)) = &grammar.states else { return false };
    // Many a line opens with a bracket: `[Done] exited with code=0`.
    let is_a_sentence =
        tokens[0].kind == Kind::Symbol && tokens.iter().any(|token| token.kind == Kind::Word);
    pattern.pieces.first() == Some(&StatePiece::Literal(tokens[0].key))
        && !is_a_sentence
        && tokens.iter().any(|token| token.kind == Kind::Number)
}
