//! Gives the events of lines that fit stencils, without lexing them.
//!
//! It takes a stretch of lines at a time, which always ends with a move. Text that no move follows
//! may hold a total, and is left to the plain path.

use std::ops::Range;

use super::stencil::{Anchor, Content, Filling, Stencils, Traced};
use super::trace::{Draft, Passage};
use crate::puzzle::Disk;
use crate::read::grammar::Grammar;
use crate::read::reader::Event;
use crate::read::scanner::{MAX_GAP_TOKENS, Place, Scanner, Stride};

/// The most text that is taken at once. It has too few tokens to pass the limit on a gap.
const STRETCH_BYTES: usize = MAX_GAP_TOKENS / 4;

/// Tracing is slower than reading, so beyond this much text it has to pay its way.
const TRIAL_BYTES: usize = 1 << 20;

/// After this many tries in a row that fit nothing, only one in so many is made.
const PATIENCE: u64 = 256;

/// A record in the stretch that was taken last.
#[derive(Clone, Copy)]
struct Due {
    stencil: usize,
    record: usize,
    /// The filling's mark for the start of the stencil, and the line ends before that.
    mark: usize,
    lines: u64,
}

/// What a stretch adds to the reader's counters.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub main_records: u64,
    pub ignored: u64,
    bytes: usize,
    lines: u64,
    records: usize,
}

pub struct Recall {
    stencils: Stencils,
    open: Option<Draft>,
    /// The bytes that may still be traced.
    credit: usize,
    /// The chances to take a stretch since one was taken.
    misses: u64,
    /// The stencils since the move before the last, in order.
    previous: Vec<usize>,
    filling: Filling,
    records: Vec<Due>,
    /// How many of `records` have been given.
    given: usize,
    /// Where the stretch starts in the answer, and how long it is.
    origin: Stride,
    bytes: usize,
}

impl Recall {
    pub fn new(grammar: &Grammar, scanner: &Scanner) -> Self {
        Self {
            stencils: Stencils::new(grammar.numbers(), scanner.lexer.charset.clone()),
            open: None,
            credit: TRIAL_BYTES,
            misses: 0,
            previous: Vec::new(),
            filling: Filling::default(),
            records: Vec::new(),
            given: 0,
            origin: Stride::default(),
            bytes: 0,
        }
    }

    /// Follows the plain path: it is told of every record, and given those that may be traced.
    pub fn note(&mut self, passage: Option<Passage>) {
        let open = self.open.take();
        self.open = passage.filter(|_| !self.stencils.is_full()).and_then(|passage| {
            let bytes = passage.scanner.offset_after(passage.found.next) as usize;
            self.credit = self.credit.checked_sub(bytes).filter(|_| bytes <= STRETCH_BYTES)?;
            passage.trace(open, &mut self.stencils)
        });
        self.records.clear();
        self.given = 0;
    }

    /// Passes the lines that fit, as far as their last move. The scanner is at the start of one.
    pub fn take(&mut self, scanner: &mut Scanner) -> Option<Taken> {
        self.records.clear();
        self.filling.ends.clear();
        self.filling.labels.clear();
        self.given = 0;
        self.misses += 1;
        (self.misses < PATIENCE || self.misses.is_multiple_of(PATIENCE)).then_some(())?;
        scanner.input.fill(STRETCH_BYTES);
        let text = scanner.input.window();
        let text = &text[..text.len().min(STRETCH_BYTES)];
        let (mut so_far, mut taken, mut ordinal) = (Taken::default(), Taken::default(), 0);
        loop {
            let (at, mark) = (so_far.bytes, self.filling.ends.len());
            self.filling.mark(at);
            let found = self.as_before(ordinal, text, at);
            let Some((index, end)) =
                found.or_else(|| self.stencils.find(text, at, &mut self.filling))
            else {
                break;
            };
            match self.previous.get_mut(ordinal) {
                Some(previous) => *previous = index,
                None => self.previous.push(index),
            }
            let stencil = &self.stencils.all[index];
            for record in 0..stencil.records.len() {
                self.records.push(Due { stencil: index, record, mark, lines: so_far.lines });
            }
            so_far = Taken {
                main_records: so_far.main_records + stencil.main_records,
                ignored: so_far.ignored + stencil.ignored,
                bytes: end,
                lines: so_far.lines + stencil.lines,
                records: self.records.len(),
            };
            ordinal += 1;
            if stencil.main_records > 0 {
                (taken, ordinal) = (so_far, 0);
            }
        }
        self.records.truncate(taken.records);
        (taken.records > 0).then_some(())?;
        (self.origin, self.bytes, self.open) = (scanner.passed, taken.bytes, None);
        (self.credit, self.misses) = (self.credit + taken.bytes / 4, 0);
        scanner.passed = scanner.passed.then(Stride { lines: taken.lines, columns: 0 });
        scanner.input.pass(taken.bytes);
        Some(taken)
    }

    /// Takes back the last `count` events, to give them again.
    pub fn rewind(&mut self, count: usize) {
        self.given -= count;
    }

    /// Most lines of a picture are as in the last one, and are quicker to compare than to look up.
    #[inline]
    fn as_before(&self, ordinal: usize, text: &[u8], at: usize) -> Option<(usize, usize)> {
        let index = *self.previous.get(ordinal)?;
        let fixed = self.stencils.all[index].fixed.as_ref()?;
        text[at..].starts_with(fixed).then_some((index, at + fixed.len()))
    }

    #[inline]
    fn traced(&self, due: Due) -> &Traced {
        &self.stencils.all[due.stencil].records[due.record]
    }

    /// The next event of the stretch, if it has one. A position is left in `stacks`.
    #[inline(always)]
    pub fn next(&mut self, grammar: &Grammar, stacks: &mut [Vec<Disk>]) -> Option<Event> {
        let due = *self.records.get(self.given)?;
        self.given += 1;
        let holes = match &self.traced(due).content {
            Content::Move(claim) => return Some(Event::Move(*claim)),
            Content::Position(holes) => holes,
        };
        let states = grammar.states.as_ref()?;
        for (stack, hole) in stacks.iter_mut().zip(holes) {
            let labels = hole.map_or(&[][..], |hole| self.filling.labels_in(due.mark + hole));
            states.fill(stack, labels);
        }
        Some(Event::State)
    }

    /// Where the last event stands and its raw text, if it came from here.
    #[inline]
    pub fn source<'s>(&self, scanner: &'s Scanner) -> Option<(Place, &'s [u8])> {
        let due = *self.records.get(self.given.checked_sub(1)?)?;
        let Traced { lines, line_start, shown: Range { start, end }, .. } = self.traced(due);
        let offset = |anchor: &Anchor| self.filling.ends[due.mark + anchor.holes].0 + anchor.bytes;
        let (text, start) = (scanner.input.just_passed(self.bytes), offset(start));
        let columns = scanner.lexer.count_chars(&text[offset(line_start)..start]);
        let place = self.origin.then(Stride { lines: due.lines + lines, columns }).place();
        Some((place, &text[start..offset(end)]))
    }
}
