//! Phrases: two short moves in a row, looked up as one.
//!
//! A move of four bytes is read from a file in less time than it takes to look it up.

use super::page::{Known, Page};
use crate::read::lexer::mix;

pub const PHRASE_MOVES: usize = 2;

const SLOT_BITS: u32 = 12;

/// Few enough that most are in the first slot that is tried.
const MOST_PHRASES: usize = 1 << (SLOT_BITS - 2);

/// The first and the last eight bytes of a phrase's text. A shorter one takes in what follows it.
type Key = [u64; 2];

/// The phrases of one page that have been met, each with what its reader made of it.
pub struct Phrases<T> {
    pub(super) page: Option<usize>,
    /// Indices of `all`, from 1.
    slots: Vec<u16>,
    all: Vec<(Key, T)>,
}

impl<T> Default for Phrases<T> {
    fn default() -> Self {
        Self { page: None, slots: Vec::new(), all: Vec::new() }
    }
}

#[inline(always)]
fn first_slot([first, last]: Key) -> usize {
    (mix(0, first.wrapping_add(last.rotate_left(29))) >> (64 - SLOT_BITS)) as usize
}

impl<T> Phrases<T> {
    /// How many phrases that `accept` takes start `text`. `make` is given the moves of a new one.
    #[inline]
    pub(super) fn pass<S: Copy>(
        &mut self,
        page: &Page,
        text: &[u8],
        state: &mut S,
        make: &impl Fn([&Known; PHRASE_MOVES]) -> T,
        accept: &impl Fn(S, &T) -> Option<S>,
    ) -> usize {
        let (length, mut at) = (page.layout.extent.bytes, 0);
        self.slots.resize(1 << SLOT_BITS, 0);
        loop {
            let (passed, vacancy) = self.pass_known(page, &text[at..], state, accept);
            at += passed;
            let known =
                |at: usize| Some(&page.by_bytes(&text[at..at + page.layout.compared])?.known);
            let Some((slot, key)) = vacancy.filter(|_| self.all.len() < MOST_PHRASES) else {
                break;
            };
            let (Some(first), Some(second)) = (known(at), known(at + length)) else { break };
            self.all.push((key, make([first, second])));
            self.slots[slot] = self.all.len() as u16;
        }
        at / (length * PHRASE_MOVES)
    }

    /// The bytes of the known phrases that start `text`, and where the next would go if it is new.
    #[inline(never)]
    fn pass_known<S: Copy>(
        &self,
        page: &Page,
        text: &[u8],
        state: &mut S,
        accept: &impl Fn(S, &T) -> Option<S>,
    ) -> (usize, Option<(usize, Key)>) {
        let Some(slots) = self.slots.first_chunk::<{ 1 << SLOT_BITS }>() else { return (0, None) };
        // A short move has at most eight bytes, and saying so saves the checks.
        let (length, compared) = (page.layout.extent.bytes.min(8), page.layout.compared.min(8));
        let last = (length + compared).saturating_sub(8);
        let key_of = |ahead: &[u8; 16]| {
            let word =
                |at: usize| ahead[at..].first_chunk().map_or(0, |&it| u64::from_le_bytes(it));
            [word(0), word(last)]
        };
        let (mut local, mut rest, mut probes) = (*state, text, 0);
        while let Some(key) = rest.first_chunk().map(key_of) {
            let slot = (first_slot(key) + probes) % slots.len();
            let Some((found, phrase)) = self.all.get(usize::from(slots[slot]).wrapping_sub(1))
            else {
                *state = local;
                return (text.len() - rest.len(), Some((slot, key)));
            };
            if found[0] != key[0] || found[1] != key[1] {
                probes += 1;
                continue;
            }
            let Some(next) = accept(local, phrase) else { break };
            (local, rest, probes) = (next, &rest[length * PHRASE_MOVES..], 0);
        }
        *state = local;
        (text.len() - rest.len(), None)
    }
}
