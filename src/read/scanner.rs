//! Tokens on demand from a stream, and the line and column that they stand at.

use super::input::Input;
use super::lexer::{Kind, LINE_END, LOOKAHEAD_BYTES, Lexer, Token, Tokens};

/// The most text that may lie between two moves, in bytes and in tokens.
pub const MAX_GAP_BYTES: usize = 1 << 20;
pub const MAX_GAP_TOKENS: usize = 1 << 16;

/// A line and a column in characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

/// How far a stretch of text takes a place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stride {
    pub lines: u64,
    /// The characters after its last line end.
    pub columns: u64,
}

impl Stride {
    #[inline]
    pub fn then(self, next: Self) -> Self {
        let carried = if next.lines == 0 { self.columns } else { 0 };
        Self { lines: self.lines + next.lines, columns: carried + next.columns }
    }

    /// Where it leads from the start of the answer.
    #[inline]
    pub fn place(self) -> Place {
        Place { line: self.lines + 1, column: self.columns + 1 }
    }
}

/// The tokens since the last move. Their offsets count from the start of the input's window.
pub struct Scanner<'a> {
    pub input: Input<'a>,
    pub lexer: Lexer,
    pub tokens: Vec<Token>,
    /// From the start of the answer to the start of the window.
    pub passed: Stride,
    /// Whether the text was cut off because it passed a limit.
    pub overflowed: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(input: Input<'a>, lexer: Lexer) -> Self {
        Self { input, lexer, tokens: Vec::new(), passed: Stride::default(), overflowed: false }
    }

    /// Lexes up to token `index`, and on to the end of its line if that comes soon.
    #[inline(never)]
    fn lex_to(&mut self, index: usize) -> Token {
        loop {
            let mut at = self.tokens.last().map_or(0, |last| last.end as usize);
            let window = self.input.window();
            let sure = if self.input.has_ended() {
                usize::MAX
            } else {
                window.len().saturating_sub(LOOKAHEAD_BYTES)
            };
            loop {
                let token = self.lexer.next(window, at);
                if token.end as usize > MAX_GAP_BYTES || self.tokens.len() == MAX_GAP_TOKENS {
                    self.overflowed |= self.tokens.len() <= index;
                    return self.tokens.get(index).copied().unwrap_or(Token::end_at(at as u32));
                }
                if token.end as usize >= sure {
                    break;
                }
                if token.kind == Kind::End {
                    return self.tokens.get(index).copied().unwrap_or(token);
                }
                self.tokens.push(token);
                at = token.end as usize;
                if self.tokens.len() > index
                    && (token.kind == Kind::Break || self.tokens.len() > 2 * index + 2)
                {
                    return self.tokens[index];
                }
            }
            if let Some(&token) = self.tokens.get(index) {
                return token;
            }
            // Growing by half keeps an endless word from being lexed again for each small read.
            self.input.fill(window.len() + window.len() / 2 + LOOKAHEAD_BYTES);
        }
    }

    /// From the start of the window, over `tokens`, to byte `offset`.
    #[inline]
    pub fn stride(&self, tokens: usize, offset: u32) -> Stride {
        let (mut lines, mut line_start) = (0, 0);
        for token in self.tokens[..tokens].iter().filter(|token| token.key == LINE_END) {
            (lines, line_start) = (lines + 1, token.end);
        }
        Stride {
            lines,
            columns: self
                .lexer
                .count_chars(&self.input.window()[line_start as usize..offset as usize]),
        }
    }

    /// Where token `index` starts.
    #[inline]
    pub fn place(&self, index: usize) -> Place {
        let offset = self.tokens.as_slice().at(index).start;
        self.passed.then(self.stride(index.min(self.tokens.len()), offset)).place()
    }

    /// Where token `index` starts, given where an earlier token on another line does.
    pub fn place_after(&self, earlier: Option<(usize, Place)>, index: usize) -> Place {
        let Some((from, place)) = earlier else { return self.place(index) };
        let between = &self.tokens[from..index];
        let lines = between.iter().filter(|token| token.key == LINE_END).count() as u64;
        let line_end = between.iter().rfind(|token| token.key == LINE_END);
        let (start, column) =
            line_end.map_or((self.tokens[from].start, place.column), |token| (token.end, 1));
        let bytes = &self.input.window()[start as usize..self.tokens[index].start as usize];
        Place { line: place.line + lines, column: column + self.lexer.count_chars(bytes) }
    }

    /// The offset just past the first `count` tokens.
    pub fn offset_after(&self, count: usize) -> u32 {
        count.checked_sub(1).map_or(0, |last| self.tokens[last].end)
    }

    /// The raw bytes of some tokens, and of the space between them.
    pub fn bytes(&self, tokens: &[Token]) -> &[u8] {
        match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => {
                &self.input.window()[first.start as usize..last.end as usize]
            }
            _ => &[],
        }
    }

    /// Leaves the first `count` tokens behind.
    #[inline]
    pub fn pass(&mut self, count: usize) {
        let offset = self.offset_after(count);
        self.passed = self.passed.then(self.stride(count, offset));
        self.input.pass(offset as usize);
        self.tokens.clear();
    }
}

impl Tokens for Scanner<'_> {
    #[inline]
    fn at(&mut self, index: usize) -> Token {
        match self.tokens.get(index) {
            Some(&token) => token,
            None => self.lex_to(index),
        }
    }
}
