//! Numbers and stacks of disks, straight from raw bytes.
//!
//! A digit takes `WIDTH` bytes, of which byte `LOW` is not zero.

use super::book::word;
use crate::read::lexer::Key;

const MOST_SEPARATORS: usize = 4;
const LABEL_DIGITS: usize = 5;

/// What has been seen between two disks of a stack.
#[derive(Default)]
pub struct Separators {
    all: Vec<Vec<u8>>,
    /// The first as a word and its length in bytes, if a label fits that word too.
    usual: Option<(u64, usize)>,
}

impl Separators {
    pub fn add(&mut self, text: &[u8]) {
        if self.all.is_empty() && text.len() <= 4 {
            self.usual = Some((word(text), text.len()));
        }
        if self.all.len() < MOST_SEPARATORS && self.all.iter().all(|known| known != text) {
            self.all.push(text.into());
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
            if let (1, Some(separator)) = (WIDTH, self.usual) {
                end += short_labels(&text[end..], separator, labels);
            }
            let mut starts = self.all.iter().filter_map(|between| skip(text, end, between));
            match starts.find_map(label) {
                Some(next) => (value, end) = next,
                None => return Some(end),
            }
        }
    }
}

/// Adds the labels from 1 to 99 that start `text`, each after a separator, and returns their length.
#[inline(never)]
fn short_labels(text: &[u8], (separator, length): (u64, usize), labels: &mut Vec<u32>) -> usize {
    let (mut rest, mask) = (text, (1 << (8 * (length & 7))) - 1);
    while let Some(chunk) = rest.first_chunk::<12>()
        && let (Some(&before), Some(&[first, second, third])) =
            (chunk.first_chunk(), chunk[length & 7..].first_chunk())
        && u64::from_le_bytes(before) & mask == separator
        && let b'1'..=b'9' = first
    {
        let first = u32::from(first - b'0');
        if !second.is_ascii_digit() {
            labels.push(first);
            rest = &rest[(length & 7) + 1..];
        } else if !third.is_ascii_digit() {
            labels.push(first * 10 + u32::from(second - b'0'));
            rest = &rest[(length & 7) + 2..];
        } else {
            break;
        }
    }
    text.len() - rest.len()
}

/// The offset past `wanted`, if that is what `text` has at `at`.
#[inline(always)]
pub fn skip(text: &[u8], at: usize, wanted: &[u8]) -> Option<usize> {
    let found = text.get(at..at + wanted.len())?;
    // Most are too short to be worth a call of `memcmp`.
    let is_same = match *wanted {
        [] => true,
        [first, ..] if wanted.len() < 4 => {
            let (middle, last) = (wanted.len() / 2, wanted.len() - 1);
            found[0] == first && found[middle] == wanted[middle] && found[last] == wanted[last]
        }
        _ if wanted.len() <= 8 => {
            found.first_chunk::<4>() == wanted.first_chunk()
                && found.last_chunk::<4>() == wanted.last_chunk()
        }
        _ => found == wanted,
    };
    is_same.then_some(at + wanted.len())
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
