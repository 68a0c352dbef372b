//! What was learnt about an answer's notation.

use std::ops::Range;

use super::layout::Layout;
use super::pattern::{Pattern, Spelling};
use super::picture::PicturePattern;
use super::stacks::StatePattern;
use crate::notation::{MoveStyle, StateStyle};
use crate::puzzle::{Disk, Peg};
use crate::read::lex::{Key, Kind, Token, TokenSize, Tokens, lines, mix};

/// The shape of any name of a peg. No token has it.
const PEG_SHAPE: Key = 2;

/// A notation that can be read. It never changes while an answer is being read.
#[derive(Clone, Debug)]
pub struct Grammar {
    pub(in crate::read) token_size: TokenSize,
    /// Longest first. Empty where an answer prints only positions, or nothing that can be read.
    pub(in crate::read) patterns: Vec<Pattern>,
    pub(in crate::read) spelling: Spelling,
    pub(in crate::read) states: Option<Positions>,
    /// Whether text before the first move on its line may be a prompt. It is none in `Goal: A -> C`.
    pub(in crate::read) allows_prompt: bool,
    /// The peg on which the tower starts, if it starts on one.
    pub(in crate::read) start: Option<Peg>,
    /// Whether the first number is a count even though it could start a move.
    pub(in crate::read) opens_with_count: bool,
    /// The shapes of the tokens that a logger puts before every line.
    pub(in crate::read) margin: Vec<Key>,
    /// The shapes of the lines that come with each move or call, such as `Step 3:`.
    pub(in crate::read) recurring_lines: Vec<Key>,
    /// Whether nearly every move comes with other text that names pegs, such as a picture.
    pub(in crate::read) has_pictures: bool,
    /// Whether nearly every move comes with lines of bare numbers, which are then no totals.
    pub(in crate::read) draws_numbers: bool,
    /// Whether this is the problem's own notation rather than one that was learnt.
    pub(in crate::read) is_given: bool,
    pub dialect: Dialect,
}

/// How an answer shows where the disks are.
#[derive(Clone, Debug)]
pub enum Positions {
    Listed(StatePattern),
    Drawn(PicturePattern),
}

impl Positions {
    /// Reads the position that starts at token `start` into `stacks`, and returns the index past it.
    #[inline]
    pub fn match_at(
        &self,
        tokens: &mut impl Tokens,
        start: usize,
        stacks: &mut [Vec<Disk>],
    ) -> Option<usize> {
        match self {
            Self::Listed(pattern) => pattern.match_at(tokens, start, stacks),
            Self::Drawn(pattern) => pattern.match_at(tokens, start, stacks),
        }
    }
}

/// How an answer was read, in the terms that a report shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialect {
    /// Prints a move as the answer does, or as the problem does if the answer has none.
    pub style: MoveStyle,
    /// Prints a position, if the answer holds any.
    pub states: Option<StateStyle>,
    /// Whether those are pictures. They are then printed as lists.
    pub draws_positions: bool,
    pub has_moves: bool,
    /// The pegs' names give no order, so any peg but the start will do as the goal.
    pub goal_is_free: bool,
    /// A constant `1` beside the word for a disk was taken as a quantity.
    pub has_quantity: bool,
}

impl Grammar {
    /// Whether its moves share lines.
    #[inline]
    pub(in crate::read) fn is_list(&self) -> bool {
        self.spelling.layout.is_list()
    }

    /// Whether a note follows each move on its line.
    #[inline]
    pub(in crate::read) fn has_notes(&self) -> bool {
        self.spelling.layout == Layout::LineAndNote
    }

    /// Whether it finds moves or positions at all.
    pub(in crate::read) fn reads_anything(&self) -> bool {
        !self.patterns.is_empty() || self.states.is_some()
    }

    /// The lines among `tokens[within]`, without the margin, that have anything on them.
    pub(in crate::read) fn lines<'a>(
        &'a self,
        tokens: &'a [Token],
        within: Range<usize>,
    ) -> impl Iterator<Item = Range<usize>> + 'a {
        let without_margin =
            |line: Range<usize>| line.start + self.margin_of(&tokens[line.clone()])..line.end;
        lines(tokens, within).map(without_margin).filter(|line| !line.is_empty())
    }

    /// How many of the first tokens of `line` are the margin.
    pub(in crate::read) fn margin_of(&self, line: &[Token]) -> usize {
        let shapes = line.iter().take(self.margin.len()).map(|token| token.shape());
        if shapes.eq(self.margin.iter().copied()) { self.margin.len() } else { 0 }
    }

    /// Equal for lines that differ only in their numbers, single letters and pegs.
    pub(in crate::read) fn shape_of(&self, mut tokens: &[Token]) -> Key {
        let pegs = &self.spelling.pegs;
        let mut shape = 1;
        let mut at = 0;
        while let Some(token) = tokens.get(at).copied() {
            let name = if pegs.kind == Kind::Word { pegs.at(&mut tokens, at) } else { None };
            shape = mix(shape, if name.is_some() { PEG_SHAPE } else { token.shape() });
            at = name.map_or(at + 1, |(_, end)| end);
        }
        shape
    }

    pub(in crate::read) fn is_recurring(&self, line: &[Token]) -> bool {
        !self.recurring_lines.is_empty() && self.recurring_lines.contains(&self.shape_of(line))
    }
}
