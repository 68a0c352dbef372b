//! A page of the book: moves that are laid out alike, found by their raw bytes.

use std::ops::Range;

use super::Extent;
use super::digits::word;
use crate::puzzle::{Claim, LaneMove};
use crate::read::lexer::mix;

const SLOT_BITS: u32 = 10;

/// A move as the fast path hands it over.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    pub claim: Claim,
    /// The same as [`Claim::code`].
    pub code: u64,
    pub lane: LaneMove,
}

/// What all the entries of a page have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// Of one move.
    pub(super) extent: Extent,
    /// The entry's bytes, and those after it that decide where its last token ends.
    pub compared: usize,
    /// Where the step number is; empty if there is none.
    pub hole: Range<usize>,
}

pub struct Entry {
    pub key: u64,
    prefix: u128,
    pub known: Known,
    pub bytes: Box<[u8]>,
}

/// Entries of one layout, in a table with no collisions where one can be found.
pub struct Page {
    pub layout: Layout,
    pub entries: Vec<Entry>,
    slots: Box<[u8; 1 << SLOT_BITS]>,
    multiplier: u64,
}

#[inline]
fn hash(start: u64, bytes: &[u8]) -> u64 {
    let whole =
        bytes.as_chunks().0.iter().fold(start, |hash, &chunk| mix(hash, u64::from_le_bytes(chunk)));
    mix(whole, bytes.last_chunk().map_or_else(|| word(bytes), |&last| u64::from_le_bytes(last)))
}

impl Layout {
    /// Whether an entry's key is the entry itself.
    #[inline]
    pub fn is_short(&self) -> bool {
        self.compared <= 8 && self.hole.is_empty()
    }

    /// Whether an entry is known by its prefix.
    #[inline]
    pub fn fits_a_prefix(&self) -> bool {
        self.compared <= 16 && self.hole.is_empty()
    }

    #[inline]
    pub fn key(&self, bytes: &[u8]) -> u64 {
        match self.fits_a_prefix() {
            true => prefix_key(prefix(bytes)),
            false => hash(hash(0, &bytes[..self.hole.start]), &bytes[self.hole.end..]),
        }
    }
}

/// The first sixteen bytes as a number.
#[inline]
fn prefix(bytes: &[u8]) -> u128 {
    let (low, high) = bytes[..bytes.len().min(16)].split_at(bytes.len().min(8));
    u128::from(word(high)) << 64 | u128::from(word(low))
}

/// For eight bytes or fewer, this is the bytes themselves.
#[inline]
fn prefix_key(prefix: u128) -> u64 {
    prefix as u64 ^ mix(0, (prefix >> 64) as u64)
}

impl Entry {
    pub fn new(layout: &Layout, bytes: &[u8], known: Known) -> Self {
        Self { key: layout.key(bytes), prefix: prefix(bytes), known, bytes: bytes.into() }
    }
}

impl Page {
    pub fn new(layout: Layout) -> Self {
        let slots = Box::new([u8::MAX; 1 << SLOT_BITS]);
        Self { layout, entries: Vec::new(), slots, multiplier: mix(0, 1) }
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(self.multiplier) >> (64 - SLOT_BITS)) as usize
    }

    #[inline]
    pub fn by_key(&self, key: u64) -> Option<&Entry> {
        self.entries.get(usize::from(self.slots[self.slot(key)])).filter(|entry| entry.key == key)
    }

    /// The entry that starts the sixteen bytes `ahead`, for a layout that fits a prefix.
    #[inline]
    pub fn by_prefix(&self, ahead: u128) -> Option<&Entry> {
        let prefix = ahead & u128::MAX >> (128 - 8 * self.layout.compared);
        self.by_key(prefix_key(prefix)).filter(|entry| entry.prefix == prefix)
    }

    /// The entry that `bytes`, which are as many as the layout compares, are but for their step.
    #[inline]
    pub fn by_bytes(&self, bytes: &[u8]) -> Option<&Entry> {
        let Range { start, end } = self.layout.hole;
        let is_same = |entry: &&Entry| {
            entry.bytes[end..] == bytes[end..] && entry.bytes[..start] == bytes[..start]
        };
        self.by_key(self.layout.key(bytes)).filter(is_same)
    }

    pub fn add(&mut self, entry: Entry) {
        self.entries.push(entry);
        // If every try collides, an entry is out of reach and its move is left to the plain path.
        for attempt in 1..=64 {
            self.multiplier = mix(mix(0, attempt), 1) | 1;
            self.slots.fill(u8::MAX);
            let mut collided = false;
            for index in 0..self.entries.len() {
                let slot = self.slot(self.entries[index].key);
                collided |= std::mem::replace(&mut self.slots[slot], index as u8) != u8::MAX;
            }
            if !collided {
                return;
            }
        }
    }
}
