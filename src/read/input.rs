//! A sliding window over the raw bytes of an answer.

use std::io::{self, Read};

/// Small enough to stay in the processor's cache between the read and the comparison.
const READ_BYTES: usize = 128 << 10;

const FIRST_READ_BYTES: usize = 16 << 10;

/// The kernel copies fastest to the start of a page.
const ALIGNMENT: usize = 4096;

pub struct Input<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    error: Option<io::Error>,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Self {
            source,
            buffer: vec![0; FIRST_READ_BYTES],
            start: 0,
            end: 0,
            ended: false,
            error: None,
        }
    }

    /// The bytes that have been read and not yet passed.
    #[inline]
    pub fn window(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Whether the window reaches the end of the answer.
    #[inline]
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    #[inline]
    pub fn pass(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// The last `bytes` that were passed, until the window is next filled.
    #[inline]
    pub fn just_passed(&self, bytes: usize) -> &[u8] {
        &self.buffer[self.start - bytes..self.start]
    }

    /// Reads until the window holds `bytes`, and says whether it does.
    #[inline]
    pub fn fill(&mut self, bytes: usize) -> bool {
        if self.end - self.start < bytes && !self.ended {
            self.refill(bytes);
        }
        self.end - self.start >= bytes
    }

    #[inline(never)]
    fn refill(&mut self, bytes: usize) {
        while self.end - self.start < bytes && !self.ended {
            // Most answers are short, and are not worth clearing a large buffer for.
            let size = if self.buffer.len() <= FIRST_READ_BYTES && self.end < FIRST_READ_BYTES {
                FIRST_READ_BYTES - self.end
            } else {
                READ_BYTES
            };
            self.make_room(size);
            match self.source.read(&mut self.buffer[self.end..self.end + size]) {
                Ok(0) => self.ended = true,
                Ok(read) => self.end += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.error, self.ended) = (Some(error), true),
            }
        }
    }

    /// Makes room for `size` bytes after the window, on a page boundary if the window has to move.
    fn make_room(&mut self, size: usize) {
        let held = self.end - self.start;
        if self.buffer.len() - self.end >= size {
            return;
        }
        if self.buffer.len() < held + size + ALIGNMENT {
            self.buffer
                .resize(held.next_multiple_of(FIRST_READ_BYTES) + size + 2 * FIRST_READ_BYTES, 0);
        }
        let start = self.buffer[held..].as_ptr().align_offset(ALIGNMENT).min(ALIGNMENT);
        self.buffer.copy_within(self.start..self.end, start);
        (self.start, self.end) = (start, start + held);
    }

    /// A failed read looks like the end of the answer, until this is asked.
    pub fn check(&mut self) -> io::Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }
}
