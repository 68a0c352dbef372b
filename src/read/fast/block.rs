//! The text of several moves in a row, put together from the book to be compared at once.

use super::book::Book;
use super::digits::word;
use super::{Extent, REREAD_MOVES};
use crate::puzzle::Claim;

/// A step number is written as one word of this many bytes.
const WORD_BYTES: usize = 8;

#[derive(Default)]
pub struct Block {
    /// The moves, the bytes that must follow them, and a word of padding.
    bytes: Vec<u8>,
    pub(super) extent: Extent,
    /// Of all but the last [`REREAD_MOVES`], if it has more.
    pub(super) early: Option<Extent>,
    /// For each step number: its offset, and the word there with its digits cleared.
    holes: Vec<(usize, u64)>,
    step_width: usize,
}

impl Block {
    /// The text of `claims`, each as it was written last, if all have been seen.
    pub(super) fn new(book: &Book, claims: &[Claim]) -> Option<Self> {
        let mut block = Self::default();
        for (claim, left) in claims.iter().zip((0..claims.len()).rev()) {
            let (layout, text) = book.latest(*claim)?;
            let hole = &text[layout.hole.clone()];
            (hole.len() <= WORD_BYTES && !hole.contains(&0)).then_some(())?;
            let holes = (!hole.is_empty()).then_some(layout.hole.start);
            block.push(text, layout.extent, holes, hole.len())?;
            block.early = block.early.or((left == REREAD_MOVES).then_some(block.extent));
        }
        Some(block.sealed())
    }

    /// The text of `parts` in a row, if each can follow the last.
    pub fn joined(parts: &[&Self]) -> Option<Self> {
        let bytes = Vec::with_capacity(parts.iter().map(|part| part.bytes.len()).sum());
        let mut block = Self { bytes, ..Self::default() };
        for part in parts {
            block.early = part.early.map(|early| block.extent.then(early));
            let holes = part.holes.iter().map(|&(at, _)| at);
            block.push(part.text(), part.extent, holes, part.step_width)?;
        }
        Some(block.sealed())
    }

    /// Adds `text`, which is as long as `extent` and then has the bytes that must follow.
    fn push(
        &mut self,
        text: &[u8],
        extent: Extent,
        holes: impl IntoIterator<Item = usize>,
        step_width: usize,
    ) -> Option<()> {
        let start = self.extent.bytes;
        let is_alike = start == 0 || self.step_width == step_width;
        (is_alike && text.starts_with(&self.bytes[start..])).then_some(())?;
        self.bytes.truncate(start);
        self.bytes.extend_from_slice(text);
        self.holes.extend(holes.into_iter().map(|at| (start + at, 0)));
        (self.extent, self.step_width) = (self.extent.then(extent), step_width);
        Some(())
    }

    fn sealed(mut self) -> Self {
        self.bytes.extend([0; WORD_BYTES]);
        for (at, cleared) in &mut self.holes {
            let rest = word(&self.bytes[*at + self.step_width..*at + WORD_BYTES]);
            *cleared = rest.unbounded_shl(8 * self.step_width as u32);
        }
        self
    }

    #[inline]
    pub(super) fn text(&self) -> &[u8] {
        &self.bytes[..self.bytes.len() - WORD_BYTES]
    }

    /// Whether step numbers from `first` fit its holes, if it has any.
    #[inline]
    pub(super) fn can_number_steps(&self, first: u64) -> bool {
        self.holes.is_empty() || first + self.extent.moves <= 10_u64.pow(self.step_width as u32)
    }

    #[inline]
    pub(super) fn number_steps(&mut self, first: u64) {
        let width = self.step_width as u32;
        if self.holes.is_empty() {
            return;
        }
        // The number as ASCII digits, the last in the lowest byte.
        let mut digits = (0..8).fold(0, |digits, place| {
            digits | (u64::from(b'0') + first / 10_u64.pow(place) % 10) << (8 * place)
        });
        for &(at, cleared) in &self.holes {
            let text = cleared | (digits << (64 - 8 * width)).swap_bytes();
            self.bytes[at..at + WORD_BYTES].copy_from_slice(&text.to_le_bytes());
            digits += 1;
            let mut place = 0;
            while place < 56 && (digits >> place) as u8 > b'9' {
                digits += (256 - 10) << place;
                place += 8;
            }
        }
    }
}
