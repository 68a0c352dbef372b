//! The text of several moves in a row, put together from the book to be compared at once.

use super::book::{Book, word};
use super::{Extent, REREAD_MOVES};
use crate::puzzle::Claim;

/// A step number is written as one word of this many bytes.
const WORD_BYTES: usize = 8;

pub struct Block {
    /// The moves, the bytes that must follow them, and a word of padding.
    bytes: Vec<u8>,
    pub(super) extent: Extent,
    /// Of all but the last [`REREAD_MOVES`].
    pub(super) early: Extent,
    /// For each step number: its offset, and the word there with its digits cleared.
    holes: Vec<(usize, u64)>,
    step_width: usize,
}

impl Block {
    /// The text of `claims`, each as it was written last, if all have been seen.
    pub(super) fn new(book: &Book, claims: impl Iterator<Item = Claim>) -> Option<Self> {
        let (mut bytes, mut extents, mut holes) = (Vec::new(), vec![Extent::default()], Vec::new());
        let (mut follower, mut step_width): (&[u8], _) = (&[], None);
        for claim in claims {
            let (layout, text) = book.latest(claim)?;
            let is_alike = *step_width.get_or_insert(layout.hole.len()) == layout.hole.len()
                && layout.hole.len() <= WORD_BYTES;
            (is_alike && text.starts_with(follower) && !text[layout.hole.clone()].contains(&0))
                .then_some(())?;
            holes.extend((!layout.hole.is_empty()).then_some(bytes.len() + layout.hole.start));
            bytes.extend_from_slice(&text[..layout.extent.bytes]);
            follower = &text[layout.extent.bytes..];
            extents.push(extents.last()?.then(layout.extent));
        }
        bytes.extend_from_slice(follower);
        bytes.extend([0; WORD_BYTES]);
        let step_width = step_width?;
        let cleared = |at: usize| {
            (
                at,
                word(&bytes[at + step_width..at + WORD_BYTES]).unbounded_shl(8 * step_width as u32),
            )
        };
        let holes = holes.into_iter().map(cleared).collect();
        let early = extents[extents.len().checked_sub(REREAD_MOVES + 1)?];
        Some(Self { bytes, extent: *extents.last()?, early, holes, step_width })
    }

    #[inline]
    pub(super) fn text(&self) -> &[u8] {
        &self.bytes[..self.bytes.len() - WORD_BYTES]
    }

    /// Writes its step numbers, if it has any, from `first`. False if they outgrow their holes.
    #[inline]
    pub(super) fn number_steps(&mut self, first: u64) -> bool {
        let width = self.step_width as u32;
        if self.holes.is_empty() || first + self.extent.moves > 10_u64.pow(width) {
            return self.holes.is_empty();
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
        true
    }
}
