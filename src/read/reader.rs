//! Streams an answer as events. This is the plain path: it defines what an answer says.

use std::collections::VecDeque;
use std::io::{self, Cursor};
use std::ops::Range;

use super::between::{BetweenMoves, Gap, StepJump, Surroundings, in_place_of_a_disk};
use super::essay::{FinalAnswer, FinalPart};
use super::event::{Event, Unreadable};
use super::expected::Expected;
use super::format::{Breach, FormatChecker, Passage};
use super::glued_prompt;
use super::grammar::{Context, Found, Grammar, Matched, Record};
use super::learn::{HEAD_BYTES, Head, learn};
use super::lex::{Input, Kind, Lexer, Place, Scanner};
use super::quote::Quote;
use super::raw::{RawCursor, RawMove};
use crate::puzzle::Disk;
use crate::text::{BinaryKind, Decoding, FileEncoding, Utf8Reader};

/// The base case may number its disk, so the second move is looked at too.
const MOVES_FOR_A_LABEL: u64 = 2;

/// The most tokens in such a label, as in `Move disk {n}:`.
const LONGEST_LABEL: usize = 8;

pub struct Reader<'a> {
    scanner: Scanner<'a>,
    gaps: BetweenMoves,
    /// The moves of this run so far, or its positions if it has no moves.
    records: u64,
    expected: Expected<'a>,
    grammar: Grammar,
    context: Context,
    binary_kind: Option<BinaryKind>,
    format: FormatChecker<'a>,
    stacks: Vec<Vec<Disk>>,
    /// The last picture as lists, which a report can show on one line.
    listed_picture: Vec<u8>,
    /// The step number of this run's first move.
    first_step: u64,
    /// What was read of an essay, and that essay's encoding.
    essay: Option<(FinalPart, FileEncoding)>,
    is_first_run: bool,
    /// The record that was found last. Its tokens are kept until the next is asked for.
    current: Option<Found>,
    /// The lines that were ignored before `current`, if its text had no other effect.
    only_ignored: Option<u64>,
    /// Events that are still to be given.
    queue: VecDeque<Event>,
}

impl<'a> Reader<'a> {
    /// Learns the notation from the head of `source`.
    pub fn new(mut source: Utf8Reader<'a>, expected: Expected<'a>) -> io::Result<Self> {
        if !expected.is_essay || source.binary_kind().is_some() {
            return Ok(Self::of_all(source, expected));
        }
        let FinalAnswer { part, text, offset } = FinalAnswer::read(&mut source, expected)?;
        let mut reader =
            Self::of_all(Utf8Reader::new(Cursor::new(text), Decoding::default())?, expected);
        reader.scanner.passed = offset;
        reader.essay = Some((part, source.encoding()));
        Ok(reader)
    }

    fn of_all(source: Utf8Reader<'a>, expected: Expected<'a>) -> Self {
        let binary_kind = source.binary_kind();
        let mut input = Input::new(source);
        let is_whole = !input.fill(HEAD_BYTES + 1);
        let head = &input.window()[..input.window().len().min(HEAD_BYTES)];
        let bytes = if binary_kind.is_some() { &[] } else { head };
        let pegs = expected.rule.pegs().into();
        let mut grammar = learn(Head { bytes, is_whole }, expected);
        // The only move of an answer for one disk may be the one that is glued.
        if !grammar.reads_anything()
            && let Some(earlier) = expected.earlier
            && glued_prompt::tokens(earlier, bytes, pegs).is_some()
        {
            grammar = earlier.clone();
        }
        let prompt = glued_prompt::tokens(&grammar, bytes, pegs);
        let mut scanner = Scanner::new(input, Lexer { token_size: grammar.token_size });
        scanner.tokens = prompt.unwrap_or_default();
        Self {
            scanner,
            gaps: BetweenMoves::default(),
            records: 0,
            format: FormatChecker::new(expected, grammar.token_size),
            expected,
            grammar,
            context: Context::at_start(),
            binary_kind,
            stacks: vec![Vec::new(); pegs],
            listed_picture: Vec::new(),
            first_step: 0,
            essay: None,
            is_first_run: true,
            current: None,
            only_ignored: None,
            queue: VecDeque::new(),
        }
    }

    pub fn grammar(&self) -> &Grammar {
        &self.grammar
    }

    /// The kind of file, if it is not text at all.
    pub fn binary_kind(&self) -> Option<BinaryKind> {
        self.binary_kind
    }

    pub fn encoding(&self) -> FileEncoding {
        self.essay.map_or(self.scanner.input.encoding(), |(_, encoding)| encoding)
    }

    /// The part that is read, if the text is an essay.
    pub fn final_part(&self) -> Option<FinalPart> {
        self.essay.map(|(part, _)| part)
    }

    /// The position of the last [`Event::State`]: by peg, bottom to top.
    pub fn stacks(&self) -> &[Vec<Disk>] {
        &self.stacks
    }

    /// Whether the last position came after words of its own, such as `Final state`.
    pub fn is_captioned(&self) -> bool {
        self.current.is_some_and(|found| {
            Gap::new(&self.grammar, &self.scanner, 0..found.start).has_caption()
        })
    }

    fn shown(&self) -> Range<usize> {
        self.current.map_or(0..0, |found| self.grammar.shown(&self.scanner.tokens, found))
    }

    /// Where the last move or position stands, and the start of its text.
    #[inline]
    pub fn source(&self) -> (Place, &[u8]) {
        let shown = self.shown();
        let place = self.scanner.place(shown.start);
        let bytes = if self.grammar.dialect.draws_positions {
            &self.listed_picture
        } else {
            self.scanner.bytes(&self.scanner.tokens[shown])
        };
        (place, &bytes[..bytes.len().min(Quote::BYTES)])
    }

    /// What this run has held so far, besides its moves.
    pub fn notes(&self) -> &Surroundings {
        &self.gaps.surroundings
    }

    /// A failed read ends the answer early; this says whether one did.
    pub fn check(&mut self) -> io::Result<()> {
        self.scanner.input.check()
    }

    /// The text of the last event, if that is a move whose text had no other effect.
    pub fn last_plain_move(&self) -> Option<RawMove<'_>> {
        let found = self.current?;
        let Record::Move(matched) = found.record else { return None };
        RawMove::new(&self.scanner, matched, found.next, self.only_ignored?)
    }

    /// The text after the last event, if that is a move and a [`RawMove`] may follow it.
    pub fn raw(&mut self) -> Option<RawCursor<'_, 'a>> {
        let Record::Move(matched) = self.current?.record else { return None };
        if !self.queue.is_empty() || !self.is_at_usual_place() {
            return None;
        }
        self.pass_current();
        Some(RawCursor {
            scanner: &mut self.scanner,
            moves: &mut self.records,
            ignored_lines: &mut self.gaps.surroundings.ignored_lines,
            last_step: matched.step.map_or(0, |step| step.key),
            discarded: 0,
        })
    }

    /// Whether it stands at the start of a line just if this answer's moves end their lines.
    #[inline]
    fn is_at_usual_place(&self) -> bool {
        self.context.at_line_start != self.grammar.is_list()
    }

    #[inline]
    fn pass_current(&mut self) {
        if let Some(found) = self.current.take() {
            self.scanner.pass(found.next);
        }
    }

    /// The next event. After the last run's [`Event::End`] there is nothing more to ask for.
    #[inline]
    pub fn next(&mut self) -> Event {
        if let Some(queued) = self.queue.pop_front() {
            return queued;
        }
        self.pass_current();
        let found = self.find_record();
        self.current = Some(found);

        let follows_move = self.records > 0 && self.is_at_usual_place();
        let ignored_before = self.gaps.surroundings.ignored_lines;
        let had_violation = self.gaps.surroundings.violation.is_some();
        let event = self.take(found);
        let is_plain = follows_move
            && matches!(event, Event::Move(_))
            && self.is_at_usual_place()
            && self.queue.is_empty()
            && had_violation == self.gaps.surroundings.violation.is_some();
        self.only_ignored = is_plain.then(|| self.gaps.surroundings.ignored_lines - ignored_before);

        let Some(earlier) = self.queue.pop_front() else { return event };
        self.queue.push_back(event);
        earlier
    }

    /// The next record. A position that a header gives as the goal is none.
    #[inline]
    fn find_record(&mut self) -> Found {
        let found = self.grammar.find(&mut self.scanner, 0, &self.context, &mut self.stacks);
        let is_goal = self.records == 0
            && matches!(found.record, Record::State)
            && !self.grammar.is_main(found.record)
            && Gap::new(&self.grammar, &self.scanner, 0..found.start).announces_the_goal();
        if !is_goal {
            return found;
        }
        self.grammar.find(&mut self.scanner, found.next, &self.context, &mut self.stacks)
    }

    /// Accounts for a record and the gap before it. Events that come first are queued.
    #[inline]
    fn take(&mut self, found: Found) -> Event {
        let is_blank =
            self.scanner.tokens[..found.start].iter().all(|token| token.kind == Kind::Break);
        let gap = if is_blank { 0..found.start } else { self.read_gap(found) };
        if let Record::End = found.record {
            return self.finish(gap);
        }
        if self.format.asks_anything() && self.gaps.surroundings.violation.is_none() {
            self.note_breach(self.format.check_record(&self.passage(gap), found));
        }
        let ends_line = self.scanner.tokens[found.next - 1].kind == Kind::Break;
        self.context.at_line_start = ends_line || matches!(found.record, Record::State);
        if self.grammar.is_main(found.record) {
            if let Some(stray) = self.gaps.move_follows() {
                self.report(Unreadable::Stray, stray);
            }
            if !self.context.has_begun {
                self.context.begin(&self.scanner.tokens[..found.start]);
            }
            self.records += 1;
        }
        let Record::Move(matched) = found.record else {
            self.list_picture();
            return Event::State;
        };
        self.check_step(matched);
        if self.records <= MOVES_FOR_A_LABEL && matched.claim.disk.is_none() {
            self.check_label(found.start);
        }
        Event::Move(matched.claim)
    }

    fn list_picture(&mut self) {
        let dialect = &self.grammar.dialect;
        if let Some(style) = dialect.states.as_ref().filter(|_| dialect.draws_positions) {
            self.listed_picture.clear();
            style.print(&self.stacks, &mut self.listed_picture);
        }
    }

    fn passage(&self, gap: Range<usize>) -> Passage<'_, 'a> {
        let Self { scanner, grammar, stacks, records, .. } = self;
        Passage { scanner, grammar, stacks, records_before: *records, gap }
    }

    fn note_breach(&mut self, checked: Result<(), Breach>) {
        if let Err(Breach { violation, tokens }) = checked {
            self.gaps.surroundings.violation = Some((violation, Quote::of(&self.scanner, tokens)));
        }
    }

    fn report(&mut self, why: Unreadable, quote: Quote) {
        self.queue.push_back(Event::Unreadable(Box::new((why, quote))));
    }

    /// Notes the first step number that is not one more than the last. It goes by the count of
    /// moves, which a [`RawCursor`] keeps up too.
    #[inline]
    fn check_step(&mut self, matched: Matched) {
        if self.records == 1 {
            self.first_step = matched.step.map_or(1, |step| step.key);
        }
        let expected = self.first_step.saturating_add(self.records - 1);
        if let Some(step) = matched.step
            && step.key != expected
            && self.gaps.surroundings.step_jump.is_none()
        {
            let quote = Quote::of(&self.scanner, self.shown());
            self.gaps.surroundings.step_jump = Some(StepJump { found: step.key, expected, quote });
        }
    }

    /// Notes what the move at token `start`, which names no disk, has in place of one.
    fn check_label(&mut self, start: usize) {
        // The words before it on its line may have been taken for a prompt.
        let before = self.scanner.tokens[..start].iter().rev().take(LONGEST_LABEL);
        let lead = before.take_while(|token| token.kind != Kind::Break).count();
        let quote = Quote::of(&self.scanner, start - lead..self.shown().end);
        if let Some(text) = in_place_of_a_disk(&quote.text) {
            self.gaps.surroundings.missing_label.get_or_insert((text.into(), quote));
        }
    }

    /// Reads the text before `found`, and returns the part of it that belongs to this run.
    fn read_gap(&mut self, found: Found) -> Range<usize> {
        let is_last = matches!(found.record, Record::End);
        let mut start = 0;
        if self.expected.has_runs && self.records > 0 && self.could_open_a_run(found.record) {
            start = self.split_runs(found.start);
        }
        let mut gap = Gap::new(&self.grammar, &self.scanner, start..found.start);
        gap.starts_line = start > 0 || self.context.at_line_start;
        gap.ends_line = is_last;
        gap.is_first = self.records == 0;
        gap.is_last = is_last;
        self.gaps.surroundings.ignored_lines += gap.count_lines();
        if self.records == 0 {
            if self.is_first_run {
                self.gaps.remember_header(&gap);
            }
            if let Some(stray) = self.gaps.before(&gap) {
                self.report(Unreadable::Stray, stray);
            }
            return start..found.start;
        }
        if !is_last {
            self.gaps.among(&gap, self.records);
        }
        if is_last || !self.grammar.is_main(found.record) {
            self.gaps.after(&gap, self.records);
        }
        gap.tokens
    }

    /// A caption that comes with both the first position and the last is no header of a new run.
    fn could_open_a_run(&self, record: Record) -> bool {
        match (record, self.grammar.start) {
            (Record::End, _) => false,
            (Record::State, Some(start)) if !self.grammar.is_main(record) => {
                self.stacks.iter().zip(0..).all(|(stack, peg)| peg == start || stack.is_empty())
            }
            _ => true,
        }
    }

    /// Ends this run if its header comes again among the first `tokens`, and returns where the
    /// next run starts; else 0.
    fn split_runs(&mut self, tokens: usize) -> usize {
        let mut gap = Gap::new(&self.grammar, &self.scanner, 0..tokens);
        let Some(split) = self.gaps.repeated_header(&gap) else { return 0 };
        gap.tokens.end = split;
        gap.starts_line = self.context.at_line_start;
        self.gaps.surroundings.ignored_lines += gap.count_lines();
        self.gaps.after(&gap, self.records);
        let end = self.end_run(0..split, true);
        self.queue.push_back(end);
        split
    }

    fn finish(&mut self, mut tokens: Range<usize>) -> Event {
        let gap = Gap::new(&self.grammar, &self.scanner, tokens.clone());
        let first_line = gap.lines().next().unwrap_or(0..0);
        // A prompt that no moves follow starts an empty run, which is dropped.
        if self.records > 0 && self.expected.notation.prompt.is_some() {
            tokens.end = self.gaps.repeated_header(&gap).unwrap_or(tokens.end);
        }
        if self.scanner.overflowed {
            // A line that could not be read comes first, and is likely why no more moves were found.
            if let Some(stray) = self.gaps.take_last_stray() {
                self.report(Unreadable::Stray, stray);
            }
            self.report(Unreadable::TooMuchText, Quote::of(&self.scanner, first_line));
        }
        self.end_run(tokens, false)
    }

    fn end_run(&mut self, last_gap: Range<usize>, more_follows: bool) -> Event {
        if self.gaps.surroundings.violation.is_none() {
            self.note_breach(self.format.check_end(&self.passage(last_gap)));
        }
        if let Some(stray) = self.gaps.take_last_stray() {
            self.report(Unreadable::Stray, stray);
        }
        let surroundings = Box::new(self.gaps.end_run());
        self.records = 0;
        self.is_first_run = false;
        Event::End { surroundings, more_follows }
    }
}
