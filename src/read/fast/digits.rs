//! Fixed text, numbers and stacks of disks, straight from raw bytes.
//!
//! A digit takes `WIDTH` bytes, of which byte `LOW` is not zero.

use crate::read::lexer::Key;

const MOST_SEPARATORS: usize = 4;
const LABEL_DIGITS: usize = 5;

/// Up to eight bytes as a number.
#[inline]
pub fn word(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// Bytes that must come next. Most are too few to be worth a call of `memcmp`.
#[derive(Default, PartialEq)]
pub struct Literal {
    /// The first eight, and the bits that they fill.
    head: u64,
    mask: u64,
    bytes: Box<[u8]>,
}

impl Literal {
    pub fn new(bytes: &[u8]) -> Self {
        let head = &bytes[..bytes.len().min(8)];
        let mask = !u64::MAX.unbounded_shl(8 * head.len() as u32);
        Self { head: word(head), mask, bytes: bytes.into() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The offset past it, if `text` has it at `at`.
    #[inline(always)]
    pub fn skip(&self, text: &[u8], at: usize) -> Option<usize> {
        let rest = text.get(at..)?;
        let is_next = match rest.first_chunk() {
            Some(&head) if self.bytes.len() <= 8 => {
                u64::from_le_bytes(head) & self.mask == self.head
            }
            _ => rest.starts_with(&self.bytes),
        };
        is_next.then_some(at + self.bytes.len())
    }
}

/// What has been seen between two disks of a stack.
#[derive(Default)]
pub struct Separators(Vec<Literal>);

impl Separators {
    pub fn add(&mut self, text: &[u8]) {
        if self.0.len() < MOST_SEPARATORS && self.0.iter().all(|known| known.bytes() != text) {
            self.0.push(Literal::new(text));
        }
    }

    /// Adds the labels of the stack at `at`, and returns the offset past them.
    #[inline(always)]
    pub fn read_stack<const WIDTH: usize, const LOW: usize>(
        &self,
        text: &[u8],
        at: usize,
        labels: &mut Vec<u32>,
    ) -> Option<usize> {
        // A strict notation would not take `01` for `1`.
        let label = |at: usize| {
            number::<WIDTH, LOW>(text, at, LABEL_DIGITS)
                .filter(|&(_, end)| end == at + WIDTH || text[at + LOW] != b'0')
        };
        let (mut value, mut end) = label(at)?;
        loop {
            labels.push(value as u32);
            if let (1, Some(usual)) = (WIDTH, self.0.first()) {
                end += short_labels(&text[end..], usual, labels);
            }
            let mut starts = self.0.iter().filter_map(|between| between.skip(text, end));
            match starts.find_map(label) {
                Some(next) => (value, end) = next,
                None => return Some(end),
            }
        }
    }
}

/// Adds the labels from 1 to 99 that start `text`, each after a separator, and returns their length.
#[inline(always)]
fn short_labels(text: &[u8], separator: &Literal, labels: &mut Vec<u32>) -> usize {
    let (length @ ..=4, mut rest) = (separator.bytes.len(), text) else { return 0 };
    while let Some(&chunk) = rest.first_chunk::<8>()
        && u64::from_le_bytes(chunk) & separator.mask == separator.head
    {
        let digit = |place: usize| u32::from(rest[length + place]).wrapping_sub(b'0'.into());
        let (label, digits) = match (digit(0), digit(1)) {
            (first @ 1..=9, 10..) => (first, 1),
            (first @ 1..=9, second) if digit(2) > 9 => (first * 10 + second, 2),
            _ => break,
        };
        labels.push(label);
        rest = &rest[length + digits..];
    }
    text.len() - rest.len()
}

/// The number of up to `most` digits at `start`, and the offset past it.
#[inline(always)]
pub fn number<const WIDTH: usize, const LOW: usize>(
    text: &[u8],
    start: usize,
    most: usize,
) -> Option<(Key, usize)> {
    let digit = |at: usize| {
        let unit: &[u8; WIDTH] = text.get(at..)?.first_chunk()?;
        let is_narrow = WIDTH == 1 || unit[WIDTH - 1 - LOW] == 0;
        Some(Key::from(unit[LOW].wrapping_sub(b'0'))).filter(|&digit| digit < 10 && is_narrow)
    };
    let (mut value, mut end) = (digit(start)?, start + WIDTH);
    while let Some(next) = digit(end) {
        (value, end) = (value.wrapping_mul(10).wrapping_add(next), end + WIDTH);
    }
    (end - start <= most * WIDTH).then_some((value, end))
}
