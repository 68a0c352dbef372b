//! The raw bytes of moves that the plain path has read, and what they said.
//!
//! An entry spans from the end of one move to the end of the next. It is admitted only if reading
//! it had no effect but that move, so meeting the same bytes again is as good as reading them.

use std::collections::BTreeMap;

use super::Extent;
use super::page::{Entry, Known, Layout, Page};
use crate::puzzle::{Claim, LaneMove, Rule};
use crate::read::chars::{Class, classify};
use crate::read::lexer::Kind;
use crate::read::pattern::Matched;
use crate::read::scanner::{Scanner, Stride};

const LONGEST_ENTRY: usize = 1024;
const MAX_PAGES: usize = 96;
const ENTRIES_PER_PAGE: usize = 72;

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
        let entry = Entry::new(&layout, bytes, known);
        let page = page.unwrap_or_else(|| {
            if let Some(page) = self.by_length.get_mut(layout.extent.bytes) {
                *page = self.pages.len() as u8;
            }
            self.pages.push(Page::new(layout));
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
