//! Passes over text that the book knows, without lexing or decoding it.
//!
//! A skim stops short of what it has recognised by at least [`REREAD_MOVES`]. The plain path reads
//! those again, so whoever keeps the latest moves for a report gets them all from one place.

use super::block::Block;
use super::page::{Known, Page};
use super::phrase::{PHRASE_MOVES, Phrases};
use super::{Extent, REREAD_MOVES};
use crate::puzzle::Claim;
use crate::read::reader::Reader;

/// A skim reads on when it has fewer bytes ahead than this.
const LOW_WATER: usize = 2048;

/// Extents count from where the skim began.
pub struct Skim<'r, 'a> {
    reader: &'r mut Reader<'a>,
    /// The bytes that have left the input's window.
    dropped: usize,
    recognised: Extent,
    /// Far enough behind `recognised` for the plain path to take over from.
    safe: Extent,
    /// The next `safe`.
    marked: Extent,
    page: usize,
}

impl<'a> Reader<'a> {
    /// Starts a skim after the last record, if there is anything to go by.
    pub fn skim(&mut self) -> Option<Skim<'_, 'a>> {
        let start = Extent::default();
        (!self.book.pages.is_empty() && self.is_between_records()).then_some(Skim {
            reader: self,
            dropped: 0,
            recognised: start,
            safe: start,
            marked: start,
            page: 0,
        })
    }
}

impl Skim<'_, '_> {
    /// Hands the reader back, and returns how many of the recognised moves it will read again.
    pub fn finish(self) -> u64 {
        let Self { reader, safe, .. } = self;
        reader.scanner.input.pass(safe.bytes - self.dropped);
        reader.scanner.passed = reader.scanner.passed.then(safe.stride);
        reader.gaps.notes.ignored_lines += safe.ignored;
        reader.records += safe.moves;
        self.recognised.moves - safe.moves
    }

    /// How many moves have been recognised.
    pub fn moves(&self) -> u64 {
        self.recognised.moves
    }

    /// Changes whenever a [`Self::block`] might come out differently.
    pub fn edition(&self) -> u64 {
        self.reader.book.edition
    }

    /// The bytes of a move, roughly.
    pub fn move_bytes(&self) -> usize {
        self.reader.book.pages[self.page].layout.extent.bytes
    }

    /// The text that this answer would have for `claims`, if each has been seen in it.
    pub fn block(&self, claims: &[Claim]) -> Option<Block> {
        Block::new(&self.reader.book, claims)
    }

    /// Reads until `bytes` lie ahead, if the answer has that many, and returns where they start.
    #[inline]
    fn look_ahead(&mut self, bytes: usize) -> usize {
        let input = &mut self.reader.scanner.input;
        if input.window().len() < self.recognised.bytes - self.dropped + bytes {
            input.pass(self.safe.bytes - self.dropped);
            self.dropped = self.safe.bytes;
            input.fill(self.recognised.bytes - self.dropped + bytes);
        }
        self.recognised.bytes - self.dropped
    }

    fn next_step(&self) -> u64 {
        self.reader.book.step + self.recognised.moves + 1
    }

    /// Passes over `block` if it comes next.
    #[inline]
    pub fn pass_block(&mut self, block: &mut Block) -> bool {
        let Some(early) = block.early.filter(|_| block.can_number_steps(self.next_step())) else {
            return false;
        };
        block.number_steps(self.next_step());
        let start = self.look_ahead(block.text().len());
        if !self.reader.scanner.input.window()[start..].starts_with(block.text()) {
            return false;
        }
        self.safe = self.recognised.then(early);
        self.recognised = self.recognised.then(block.extent);
        self.marked = self.recognised;
        true
    }

    /// Passes over known moves while `accept` takes them, up to `most`, and returns how many.
    ///
    /// `state` is copied into the inner loop, so that it can live in registers.
    #[inline]
    pub fn pass_moves<S: Copy>(
        &mut self,
        most: usize,
        state: &mut S,
        mut accept: impl FnMut(&mut S, &Known) -> bool,
    ) -> usize {
        let mut passed = 0;
        while passed < most {
            let count = self.pass_even(most - passed, state, &mut accept);
            if count == 0 {
                break;
            }
            passed += count;
            passed += self.pass_uneven(most - passed, &mut |known| accept(state, known));
        }
        passed
    }

    /// Passes over phrases while `accept` takes them, if the moves are short enough to make any.
    pub fn pass_phrases<T, S: Copy>(
        &mut self,
        phrases: &mut Phrases<T>,
        state: &mut S,
        make: impl Fn([&Known; PHRASE_MOVES]) -> T,
        accept: impl Fn(S, &T) -> Option<S>,
    ) {
        let is_fit = self.reader.book.pages[self.page].layout.is_short();
        while is_fit && *phrases.page.get_or_insert(self.page) == self.page {
            let start = self.look_ahead(LOW_WATER);
            let (page, ahead) =
                (&self.reader.book.pages[self.page], &self.reader.scanner.input.window()[start..]);
            match phrases.pass(page, ahead, state, &make, &accept) {
                0 => return,
                count => self.recognise(page.layout.extent, count * PHRASE_MOVES),
            }
        }
    }

    /// Where lines differ in length, finds each line's end instead of guessing it.
    #[inline]
    fn pass_uneven(&mut self, most: usize, accept: &mut impl FnMut(&Known) -> bool) -> usize {
        let (mut passed, mut alike) = (0, 0);
        while passed < most && alike < 16 {
            let start = self.look_ahead(LOW_WATER);
            let (book, ahead) = (&self.reader.book, &self.reader.scanner.input.window()[start..]);
            let Some(&index) = line_length(ahead).and_then(|length| book.by_length.get(length))
            else {
                break;
            };
            let page = &book.pages[usize::from(index)];
            let is_passed = match ahead.first_chunk().filter(|_| page.layout.fits_a_prefix()) {
                Some(&first) => page
                    .by_prefix(u128::from_le_bytes(first))
                    .is_some_and(|entry| accept(&entry.known)),
                None => pass_long(page, ahead, (1, self.next_step()), accept).0 == 1,
            };
            if !is_passed {
                break;
            }
            alike = (alike + 1) * usize::from(self.page == usize::from(index));
            (self.page, passed) = (index.into(), passed + 1);
            self.recognise(page.layout.extent, 1);
        }
        passed
    }

    /// Passes over a run of moves from one page, whichever has the first.
    #[inline]
    fn pass_even<S: Copy>(
        &mut self,
        most: usize,
        state: &mut S,
        accept: &mut impl FnMut(&mut S, &Known) -> bool,
    ) -> usize {
        for _ in 0..self.reader.book.pages.len() {
            let start = self.look_ahead(LOW_WATER);
            let (page, ahead) =
                (&self.reader.book.pages[self.page], &self.reader.scanner.input.window()[start..]);
            let (count, refused) = match page.layout.is_short() {
                true => pass_short(page, ahead, most, state, accept),
                false => pass_long(page, ahead, (most, self.next_step()), &mut |known| {
                    accept(state, known)
                }),
            };
            if count > 0 || refused {
                self.recognise(page.layout.extent, count);
                return count;
            }
            self.page = (self.page + 1) % self.reader.book.pages.len();
        }
        0
    }

    #[inline]
    fn recognise(&mut self, each: Extent, count: usize) {
        let before = self.recognised;
        self.recognised = before.then(each.times(count));
        if count >= REREAD_MOVES {
            (self.safe, self.marked) =
                (before.then(each.times(count - REREAD_MOVES)), self.recognised);
        } else if self.recognised.moves - self.marked.moves >= REREAD_MOVES as u64 {
            (self.safe, self.marked) = (self.marked, self.recognised);
        }
    }
}

/// How many entries of `page` start `bytes`, and whether `accept` refused the one after them.
///
/// Each is taken to be as long as the last, so the processor need not wait to learn where it is.
#[inline(never)]
fn pass_short<S: Copy>(
    page: &Page,
    bytes: &[u8],
    most: usize,
    state: &mut S,
    accept: &mut impl FnMut(&mut S, &Known) -> bool,
) -> (usize, bool) {
    let (length, mask) = (page.layout.extent.bytes, u64::MAX >> (64 - 8 * page.layout.compared));
    let text = &bytes[..most.saturating_mul(length).saturating_add(7).min(bytes.len())];
    let entry = |rest: &[u8]| page.by_key(u64::from_le_bytes(*rest.first_chunk()?) & mask);
    let (mut local, mut rest) = (*state, text);
    while let Some(entry) = entry(rest)
        && accept(&mut local, &entry.known)
    {
        // It is never longer, and saying so saves a check.
        rest = &rest[length.min(8)..];
    }
    *state = local;
    ((text.len() - rest.len()) / length, entry(rest).is_some())
}

#[inline(always)]
fn pass_long(
    page: &Page,
    bytes: &[u8],
    (most, step): (usize, u64),
    accept: &mut impl FnMut(&Known) -> bool,
) -> (usize, bool) {
    let layout = &page.layout;
    let (mut rest, mut count) = (bytes, 0);
    while count < most
        && let Some(text) = rest.get(..layout.compared)
        && let Some(entry) = page.by_bytes(text)
        && (layout.hole.is_empty()
            || step_number(&text[layout.hole.clone()], &entry.bytes[layout.hole.clone()])
                == Some(step + count as u64))
    {
        if !accept(&entry.known) {
            return (count, true);
        }
        (rest, count) = (&rest[layout.extent.bytes..], count + 1);
    }
    (count, false)
}

/// The number that `text` spells, if it has digits and zero bytes just where `model` has.
#[inline]
fn step_number(text: &[u8], model: &[u8]) -> Option<u64> {
    text.iter().zip(model).try_fold(0_u64, |number, (&byte, &like)| match like {
        0 => (byte == 0).then_some(number),
        _ => number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?.into()),
    })
}

/// The length of the line that starts `bytes`, if it is shorter than 64.
#[inline]
fn line_length(bytes: &[u8]) -> Option<usize> {
    const ONES: u128 = u128::MAX / 255;
    let in_chunk = |chunk: [u8; 16]| {
        let others = u128::from_le_bytes(chunk) ^ (ONES * u128::from(b'\n'));
        (others.wrapping_sub(ONES) & !others & (ONES << 7)).trailing_zeros() as usize / 8
    };
    let mut found = bytes.as_chunks().0.iter().take(4).map(|&chunk| in_chunk(chunk)).enumerate();
    found.find(|&(_, at)| at < 16).map(|(chunk, at)| chunk * 16 + at + 1)
}
