//! The raw bytes of moves that the plain path has read, and what they said.
//!
//! An entry spans from the end of one move to the end of the next. It is admitted only if reading
//! it had no effect but that move, so meeting the same bytes again is as good as reading them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Extent;
use crate::puzzle::{Claim, LaneMove, Rule};
use crate::read::chars::{Class, classify};
use crate::read::lexer::{Kind, mix};
use crate::read::pattern::Matched;
use crate::read::scanner::{Scanner, Stride};

const LONGEST_ENTRY: usize = 1024;
const MAX_PAGES: usize = 96;
const ENTRIES_PER_PAGE: usize = 72;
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

/// Up to eight bytes as a number.
#[inline]
pub fn word(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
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
    fn key(&self, bytes: &[u8]) -> u64 {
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

impl Page {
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

    fn add(&mut self, entry: Entry) {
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

pub struct Book {
    rule: Rule,
    pub pages: Vec<Page>,
    /// By [`Claim::code`]: the page and entry of the way that it was written last.
    latest: BTreeMap<u64, (usize, usize)>,
    /// Changes whenever `latest` does.
    pub edition: u64,
    /// By length in bytes: the page that was last opened for it.
    pub by_length: [u8; 64],
    /// The step number of the last move.
    pub step: u64,
    /// A CR that ends one entry and an LF that starts another would together be one line end.
    ends_in_cr: bool,
    starts_with_lf: bool,
}

impl Book {
    pub fn new(rule: Rule) -> Self {
        let latest = BTreeMap::new();
        Self {
            rule,
            pages: Vec::new(),
            latest,
            edition: 0,
            by_length: [0; 64],
            step: 0,
            ends_in_cr: false,
            starts_with_lf: false,
        }
    }

    /// Remembers the move that the scanner holds, whose text ends with token `next - 1`, if it can.
    pub fn admit(
        &mut self,
        scanner: &Scanner,
        matched: Matched,
        next: usize,
        ignored: u64,
    ) -> Option<()> {
        let (window, length) = (scanner.input.window(), scanner.offset_after(next));
        let hole = matched.step.map_or(0..0, |step| step.start as usize..step.end as usize);
        let stride: Stride = scanner.stride(next, length);
        let extent = Extent { bytes: length as usize, stride, ignored, moves: 1 };
        let layout =
            Layout { extent, compared: extent.bytes + deciding_bytes(scanner, next)?, hole };
        let bytes = window.get(..layout.compared).filter(|bytes| bytes.len() <= LONGEST_ENTRY)?;
        // In UTF-16, each digit comes with a zero byte.
        bytes[layout.hole.clone()]
            .iter()
            .all(|&byte| byte.is_ascii_digit() || byte == 0)
            .then_some(())?;

        let page = self.pages.iter().position(|page| page.layout == layout);
        let known = page.and_then(|page| self.pages[page].by_bytes(bytes)).map(|entry| entry.key);
        let key = layout.key(bytes);
        let page = match (page, known) {
            (Some(page), Some(_)) => page,
            _ => self.add(scanner, page, layout, matched.claim)?,
        };
        let index = self.pages[page].entries.iter().position(|entry| entry.key == key)?;
        let changed = self
            .latest
            .insert(matched.claim.code(), (page, index))
            .is_some_and(|old| old != (page, index));
        self.edition += u64::from(changed || known.is_none());
        Some(())
    }

    fn add(
        &mut self,
        scanner: &Scanner,
        page: Option<usize>,
        layout: Layout,
        claim: Claim,
    ) -> Option<usize> {
        let is_full = page.map_or(self.pages.len() == MAX_PAGES, |page| {
            self.pages[page].entries.len() >= ENTRIES_PER_PAGE
        });
        let bytes = &scanner.input.window()[..layout.compared];
        let text =
            (!is_full).then(|| scanner.lexer.charset.decode(&bytes[..layout.extent.bytes]))?;
        let (ends_in_cr, starts_with_lf) = (
            self.ends_in_cr || text.ends_with('\r'),
            self.starts_with_lf || text.starts_with('\n'),
        );
        (!(ends_in_cr && starts_with_lf)).then_some(())?;
        (self.ends_in_cr, self.starts_with_lf) = (ends_in_cr, starts_with_lf);
        let known = Known { claim, code: claim.code(), lane: LaneMove::new(self.rule, claim) };
        let entry =
            Entry { key: layout.key(bytes), prefix: prefix(bytes), known, bytes: bytes.into() };
        let page = page.unwrap_or_else(|| {
            if let Some(page) = self.by_length.get_mut(layout.extent.bytes) {
                *page = self.pages.len() as u8;
            }
            let slots = Box::new([u8::MAX; 1 << SLOT_BITS]);
            self.pages.push(Page { layout, entries: Vec::new(), slots, multiplier: mix(0, 1) });
            self.pages.len() - 1
        });
        self.pages[page].entries.iter().all(|other| other.key != entry.key).then_some(())?;
        self.pages[page].add(entry);
        Some(page)
    }

    /// The way that `claim` was written last.
    pub(super) fn latest(&self, claim: Claim) -> Option<(&Layout, &[u8])> {
        let &(page, index) = self.latest.get(&claim.code())?;
        Some((&self.pages[page].layout, &self.pages[page].entries[index].bytes))
    }
}

/// How many bytes after token `next - 1` the lexer needed to know that it ends there.
fn deciding_bytes(scanner: &Scanner, next: usize) -> Option<usize> {
    let last = scanner.tokens[next - 1];
    if last.kind == Kind::Break || last.kind == Kind::Symbol && !last.is_one_of("<\\\x1b") {
        return Some(0);
    }
    let char_at = |offset: usize| {
        scanner.lexer.charset.first_char(&scanner.input.window()[last.end as usize + offset..])
    };
    let (follower, length) = char_at(0).filter(|_| last.kind != Kind::Symbol)?;
    // A capital ends the word before it only if a small letter comes next.
    Some(length + if classify(follower).1 == Class::Upper { char_at(length)?.1 } else { 0 })
}
