//! Matches the tokens of one printed position.

use std::ops::Range;

use super::lexer::{Key, Kind, Token, Tokens, key_of};
use super::pattern::PegNames;
use crate::notation::DiskLabels;
use crate::puzzle::Disk;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatePiece {
    Literal(Key),
    /// The name of the peg whose disks come next.
    Label,
    Stack,
}

/// How an answer prints a position.
#[derive(Clone, Debug)]
pub struct StatePattern {
    pub pieces: Vec<StatePiece>,
    pub labels: PegNames,
    pub disks: DiskLabels,
    /// What must stand between two disks. With `None`, commas and quotes are free.
    pub separator: Option<Vec<Key>>,
    pub top_first: bool,
    /// Whether 0 stands for an empty place.
    pub zero_padded: bool,
    /// Whether a stack may go on over a line end, as it can inside brackets.
    pub wraps: bool,
}

/// Whether `token` may stand among the disks of a stack without saying anything.
#[inline]
pub fn is_filler(token: Token) -> bool {
    token.key == key_of(',') || token.key == key_of('\'') || token.key == key_of('"')
}

impl StatePattern {
    pub fn pegs(&self) -> usize {
        self.pieces.iter().filter(|&&piece| piece == StatePiece::Stack).count()
    }

    /// The keys that it tells from others.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        let literals = self.pieces.iter().filter_map(|piece| match piece {
            StatePiece::Literal(key) => Some(*key),
            _ => None,
        });
        literals.chain(self.labels.keys()).chain(self.separator.iter().flatten().copied())
    }

    /// Reads the position that starts at token `start` into `stacks`, by peg and bottom to top, and
    /// returns the index past it.
    pub fn match_at(
        &self,
        tokens: &mut impl Tokens,
        start: usize,
        stacks: &mut [Vec<Disk>],
    ) -> Option<usize> {
        self.match_noting(tokens, start, stacks, |_, _| ())
    }

    /// As [`Self::match_at`], and tells `note` of each peg and the tokens of its stack.
    #[inline]
    pub fn match_noting(
        &self,
        tokens: &mut impl Tokens,
        start: usize,
        stacks: &mut [Vec<Disk>],
        mut note: impl FnMut(usize, Range<usize>),
    ) -> Option<usize> {
        let (mut at, mut label, mut seen, mut count) = (start, None, 0_u32, 0);
        for &piece in &self.pieces {
            while piece != StatePiece::Stack && at > start && tokens.at(at).kind == Kind::Break {
                at += 1;
            }
            match piece {
                StatePiece::Literal(key) => at += (tokens.at(at).key == key).then_some(1)?,
                StatePiece::Label => {
                    let (peg, end) = self.labels.at(tokens, at)?;
                    (label, at) = (Some(usize::from(peg)), end);
                }
                StatePiece::Stack => {
                    let peg = label.take().unwrap_or(count);
                    let end = self.read_stack(tokens, at, stacks.get_mut(peg)?);
                    note(peg, at..end);
                    (at, seen, count) = (end, seen | 1 << peg, count + 1);
                }
            }
        }
        (seen.count_ones() as usize == stacks.len() && at > start).then_some(at)
    }

    /// Makes `stack` what a stack printed with `labels` is.
    #[inline]
    pub fn fill(&self, stack: &mut Vec<Disk>, labels: &[u32]) {
        let disk = |&label: &u32| self.disks.disk(label.into());
        stack.clear();
        match self.zero_padded {
            false if self.disks == DiskLabels::FROM_ONE => stack.extend_from_slice(labels),
            true => stack.extend(labels.iter().filter(|&&label| label != 0).map(disk)),
            false => stack.extend(labels.iter().map(disk)),
        }
        if self.top_first {
            stack.reverse();
        }
    }

    #[inline]
    fn read_stack(&self, tokens: &mut impl Tokens, mut at: usize, stack: &mut Vec<Disk>) -> usize {
        stack.clear();
        let mut end = at;
        loop {
            let token = tokens.at(at);
            at += 1;
            if token.kind == Kind::Number {
                // In `1: 3 2 2: 1`, the second 2 is the next peg's label.
                if !self.wraps
                    && self.labels.kind == Kind::Number
                    && tokens.at(at).key == key_of(':')
                {
                    break;
                }
                if !(self.zero_padded && token.key == 0) {
                    stack.push(self.disks.disk(token.key));
                }
                end = at;
                if let Some(separator) = &self.separator {
                    if !separator.iter().zip(at..).all(|(&key, index)| tokens.at(index).key == key)
                    {
                        break;
                    }
                    at += separator.len();
                }
            } else if self.separator.is_none() && is_filler(token) {
                // Without brackets, a comma after the last disk belongs to what follows.
                end = if self.wraps { at } else { end };
            } else if !(self.wraps && token.kind == Kind::Break) {
                break;
            }
        }
        if self.top_first {
            stack.reverse();
        }
        end
    }
}
