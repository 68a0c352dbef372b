//! Stencils: whole lines of raw text with holes for numbers, kept in a trie.

use std::ops::Range;

use super::digits::{Literal, Separators, number};
use crate::puzzle::Claim;
use crate::read::lexer::Key;
use crate::text::Charset;

/// Stencils are added until they take about this much memory.
const MOST_BYTES: usize = 4 << 20;

/// So that a number is never as large as the lexer's largest.
const NUMBER_DIGITS: usize = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hole {
    /// Any number that the grammar gives no meaning.
    Number,
    /// The labels of one or more disks.
    Stack,
}

/// A place in a stencil: `bytes` past the end of its first `holes` holes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Anchor {
    pub holes: usize,
    pub bytes: usize,
}

#[derive(Debug)]
pub enum Content {
    Move(Claim),
    /// By peg: which hole has its disks, counted from 1, if it has any.
    Position(Vec<Option<usize>>),
}

/// A move or a position in a stencil.
#[derive(Debug)]
pub struct Traced {
    pub content: Content,
    /// The line ends before it, and where its own line starts.
    pub lines: u64,
    pub line_start: Anchor,
    /// The text that a report would quote.
    pub shown: Range<Anchor>,
}

/// What reading a stencil's text comes to.
#[derive(Debug, Default)]
pub struct Stencil {
    pub records: Vec<Traced>,
    /// How many of them are what the answer is made of.
    pub main_records: u64,
    pub lines: u64,
    pub ignored: u64,
    /// Its text, if it has neither holes nor records.
    pub fixed: Option<Box<[u8]>>,
}

/// What a text had in the holes that it filled.
#[derive(Default)]
pub struct Filling {
    /// For each hole: the offset past it, and the length of `labels` by then.
    pub ends: Vec<(usize, usize)>,
    pub labels: Vec<u32>,
}

impl Filling {
    #[inline]
    pub fn mark(&mut self, offset: usize) {
        self.ends.push((offset, self.labels.len()));
    }

    /// The labels in hole `index`, which is not the first mark.
    #[inline]
    pub fn labels_in(&self, index: usize) -> &[u32] {
        &self.labels[self.ends[index - 1].1..self.ends[index].1]
    }
}

#[derive(Default)]
struct Node {
    /// What must come next. In a fork's node, it starts with the fork's byte.
    text: Literal,
    forks: Vec<(u8, usize)>,
    /// By [`Hole`]: the node after it.
    holes: [Option<usize>; 2],
    stencil: Option<usize>,
}

pub struct Stencils {
    nodes: Vec<Node>,
    pub all: Vec<Stencil>,
    pub separators: Separators,
    /// The numbers that the grammar gives a meaning.
    meaningful: Vec<Key>,
    charset: Charset,
    bytes: usize,
}

impl Stencils {
    pub fn new(meaningful: Vec<Key>, charset: Charset) -> Self {
        let (nodes, all, separators) = (vec![Node::default()], Vec::new(), Separators::default());
        Self { nodes, all, separators, meaningful, charset, bytes: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    #[inline(always)]
    pub fn fits_a_hole(&self, number: Key) -> bool {
        self.meaningful.iter().all(|&other| other != number)
    }

    /// Adds the stencil that is `text` with each of `holes` at its offset.
    pub fn add(&mut self, text: &[u8], holes: &[(usize, Hole)], mut stencil: Stencil) {
        let (mut node, mut start, nodes_before) = (0, 0, self.nodes.len());
        for &(offset, hole) in holes {
            node = self.extend(node, &text[start..offset]);
            let fresh = self.nodes.len();
            node = *self.nodes[node].holes[hole as usize].get_or_insert(fresh);
            self.nodes.extend((node == fresh).then(Node::default));
            start = offset;
        }
        node = self.extend(node, &text[start..]);
        if self.nodes[node].stencil.is_none() {
            // Vectors and the allocator take as much again.
            self.bytes += 2 * (self.nodes.len() - nodes_before) * size_of::<Node>()
                + 2 * (size_of::<Stencil>() + stencil.records.len() * size_of::<Traced>())
                + 2 * text.len();
            stencil.fixed = (holes.is_empty() && stencil.records.is_empty()).then(|| text.into());
            self.nodes[node].stencil = Some(self.all.len());
            self.all.push(stencil);
        }
    }

    /// The node that `text` leads to from the start of `node`'s own.
    fn extend(&mut self, mut node: usize, mut text: &[u8]) -> usize {
        loop {
            let fresh = self.nodes.len();
            let here = &mut self.nodes[node];
            if here.forks.is_empty() && here.holes == [None; 2] && here.stencil.is_none() {
                here.text = Literal::new(text);
                return node;
            }
            let shared = here.text.bytes().iter().zip(text).take_while(|(a, b)| a == b).count();
            if let (start, rest @ [first, ..]) = here.text.bytes().split_at(shared) {
                let head = Node {
                    text: Literal::new(start),
                    forks: vec![(*first, fresh)],
                    ..Node::default()
                };
                let text = Literal::new(rest);
                let tail = Node { text, ..std::mem::replace(here, head) };
                self.nodes.push(tail);
                continue;
            }
            text = &text[shared..];
            let Some(&next) = text.first() else { return node };
            node = here.fork(next).unwrap_or_else(|| {
                here.forks.push((next, fresh));
                fresh
            });
            self.nodes.extend((node == fresh).then(Node::default));
        }
    }

    /// The stencil that `text` fits from `at`, and the offset past it.
    #[inline]
    pub fn find(&self, text: &[u8], at: usize, filling: &mut Filling) -> Option<(usize, usize)> {
        match self.charset {
            Charset::Utf16 { big_endian: false } => self.walk::<2, 0>(0, text, at, filling),
            Charset::Utf16 { big_endian: true } => self.walk::<2, 1>(0, text, at, filling),
            _ => self.walk::<1, 0>(0, text, at, filling),
        }
    }

    fn walk<const WIDTH: usize, const LOW: usize>(
        &self,
        node: usize,
        text: &[u8],
        mut at: usize,
        filling: &mut Filling,
    ) -> Option<(usize, usize)> {
        let mut node = &self.nodes[node];
        loop {
            at = node.text.skip(text, at)?;
            if let Some(stencil) = node.stencil {
                return Some((stencil, at));
            }
            let fork = node.fork(*text.get(at)?);
            let next = match (node.holes, fork) {
                ([None, None], _) => fork?,
                ([Some(next), None], None) => {
                    at = self.fill::<WIDTH, LOW>(Hole::Number, text, at, filling)?;
                    next
                }
                ([None, Some(next)], None) => {
                    at = self.fill::<WIDTH, LOW>(Hole::Stack, text, at, filling)?;
                    next
                }
                _ => match self.try_holes::<WIDTH, LOW>(node, text, at, filling) {
                    None => fork?,
                    found => return found,
                },
            };
            node = &self.nodes[next];
        }
    }

    /// Walks on through each hole of a node that has several ways on. A dead end fills nothing.
    #[inline(never)]
    fn try_holes<const WIDTH: usize, const LOW: usize>(
        &self,
        node: &Node,
        text: &[u8],
        at: usize,
        filling: &mut Filling,
    ) -> Option<(usize, usize)> {
        let (holes, labels) = (filling.ends.len(), filling.labels.len());
        [Hole::Number, Hole::Stack].into_iter().find_map(|hole| {
            let next = node.holes[hole as usize]?;
            let end = self.fill::<WIDTH, LOW>(hole, text, at, filling);
            let found = end.and_then(|end| self.walk::<WIDTH, LOW>(next, text, end, filling));
            if found.is_none() {
                filling.ends.truncate(holes);
                filling.labels.truncate(labels);
            }
            found
        })
    }

    /// Fills `hole` from `at`, and returns the offset past it.
    #[inline(always)]
    fn fill<const WIDTH: usize, const LOW: usize>(
        &self,
        hole: Hole,
        text: &[u8],
        at: usize,
        filling: &mut Filling,
    ) -> Option<usize> {
        let end = match hole {
            Hole::Number => {
                let (value, end) = number::<WIDTH, LOW>(text, at, NUMBER_DIGITS)?;
                self.fits_a_hole(value).then_some(end)?
            }
            Hole::Stack => {
                self.separators.read_stack::<WIDTH, LOW>(text, at, &mut filling.labels)?
            }
        };
        filling.mark(end);
        Some(end)
    }
}

impl Node {
    #[inline]
    fn fork(&self, byte: u8) -> Option<usize> {
        self.forks.iter().find(|(first, _)| *first == byte).map(|&(_, node)| node)
    }
}
