//! Streams an answer as events. This is the plain path: it defines what an answer says.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use super::book::Book;
use super::format::{Departure, Gap, Required};
use super::gaps::{Gaps, Notes, Text, lines};
use super::grammar::{Context, Found, Grammar, Record};
use super::input::Input;
use super::learn::{HEAD_BYTES, learn};
use super::lexer::{Kind, LINE_END, Lexer};
use super::scanner::{Place, Scanner};
use super::{Expected, Quote, Unreadable, vocabulary};
use crate::notation::Matching;
use crate::puzzle::{Claim, Disk, Peg};
use crate::text::{Charset, Foreign};

#[derive(Debug)]
pub enum Event {
    /// Its text is at [`Reader::place`].
    Move(Claim),
    /// A printed position: see [`Reader::stacks`].
    State,
    Unreadable(Box<(Unreadable, Quote)>),
    /// The end of a run, and whether another follows.
    End(Box<Notes>, bool),
}

pub struct Reader<'a> {
    pub(super) scanner: Scanner<'a>,
    pub(super) gaps: Gaps,
    pub(super) book: Book,
    /// The moves of this run so far, or its positions if it has no moves.
    pub(super) records: u64,
    expected: Expected<'a>,
    grammar: Grammar,
    context: Context,
    foreign: Option<Foreign>,
    required: Option<Required>,
    stacks: Vec<Vec<Disk>>,
    first_source: Option<Peg>,
    is_first_run: bool,
    is_memorising: bool,
    /// Set if the last record could be passed by a fast path: the lines that were ignored before it.
    repeatable: Option<u64>,
    /// The record that was found last. Its tokens are kept until the next is asked for.
    current: Option<Found>,
    queue: VecDeque<Event>,
}

impl<'a> Reader<'a> {
    /// Learns the notation from the head of `source`.
    pub fn new(source: &'a mut dyn Read, expected: Expected<'a>) -> Self {
        let mut input = Input::new(source);
        let is_whole = !input.fill(HEAD_BYTES + 1);
        let head = &input.window()[..input.window().len().min(HEAD_BYTES)];
        let foreign = Foreign::detect(head);
        let (charset, mark) = Charset::detect(head, vocabulary::familiarity);
        let grammar = learn(
            if foreign.is_some() { &[] } else { &head[mark..] },
            is_whole,
            &charset,
            expected,
        );
        input.pass(mark);
        let is_required = expected.matching >= Matching::Required;
        Self {
            scanner: Scanner::new(input, Lexer { charset, grain: grammar.grain }),
            gaps: Gaps::default(),
            book: Book::new(expected.rule),
            records: 0,
            required: is_required
                .then(|| Required::new(expected.notation, grammar.grain, expected.only_count)),
            expected,
            grammar,
            context: Context::at_start(),
            foreign,
            stacks: vec![Vec::new(); expected.rule.pegs().into()],
            first_source: None,
            is_first_run: true,
            is_memorising: false,
            repeatable: None,
            current: None,
            queue: VecDeque::new(),
        }
    }

    pub fn grammar(&self) -> &Grammar {
        &self.grammar
    }

    /// The kind of file, if it is not text at all.
    pub fn foreign(&self) -> Option<Foreign> {
        self.foreign
    }

    pub fn charset(&self) -> &Charset {
        &self.scanner.lexer.charset
    }

    /// The position of the last [`Event::State`]: by peg, bottom to top.
    pub fn stacks(&self) -> &[Vec<Disk>] {
        &self.stacks
    }

    /// Whether the last position came after words of its own, such as `Final state`.
    pub fn is_captioned(&self) -> bool {
        let text = Text { grammar: &self.grammar, scanner: &self.scanner };
        let is_caption = |line: Range<usize>| {
            self.scanner.tokens[line.clone()].iter().any(|token| token.is_wording())
                && !text.is_routine(&line)
        };
        self.current
            .is_some_and(|found| lines(&self.scanner.tokens, 0..found.start).any(is_caption))
    }

    fn shown(&self) -> Range<usize> {
        self.current.map_or(0..0, |found| self.grammar.shown(&self.scanner.tokens, found))
    }

    /// Where the last move or position stands, and the start of its raw text.
    #[inline]
    pub fn source(&self) -> (Place, &[u8]) {
        let shown = self.shown();
        let bytes = self.scanner.bytes(&self.scanner.tokens[shown.clone()]);
        (self.scanner.place(shown.start), &bytes[..bytes.len().min(Quote::BYTES)])
    }

    /// What this run has held so far, besides its moves.
    pub fn notes(&self) -> &Notes {
        &self.gaps.notes
    }

    /// A failed read ends the answer early; this says whether one did.
    pub fn check(&mut self) -> io::Result<()> {
        self.scanner.input.check()
    }

    /// Leaves the last record behind. False if events that belong with it are still to come.
    #[inline]
    fn settle(&mut self) -> bool {
        if let Some(found) = self.current.take_if(|_| self.queue.is_empty()) {
            self.scanner.pass(found.next);
        }
        self.queue.is_empty()
    }

    /// Says whether to remember the moves that are read, for [`Self::skim`].
    pub fn memorise(&mut self, on: bool) {
        self.is_memorising = on;
    }

    pub(super) fn repeatable(&self) -> Option<(Found, u64)> {
        self.current.zip(self.repeatable)
    }

    /// Whether the reader stands as it did at the start of each entry of the book.
    pub(super) fn is_between_records(&mut self) -> bool {
        let follows_record = self.current.is_some_and(|found| self.grammar.is_main(found.record));
        follows_record && self.context.at_line_start == self.grammar.lined && self.settle()
    }

    /// The next event. After the last run's [`Event::End`] there is nothing more to ask for.
    #[inline]
    pub fn next(&mut self) -> Event {
        if self.settle() {
            let found = self.grammar.find(&mut self.scanner, 0, &self.context, &mut self.stacks);
            self.current = Some(found);
            let event = self.take(found);
            if self.queue.is_empty() {
                return event;
            }
            self.queue.push_back(event);
        }
        self.queue.pop_front().unwrap_or_else(|| Event::End(Box::default(), false))
    }

    /// Accounts for a record and the gap before it. Events that come first are queued.
    #[inline]
    fn take(&mut self, found: Found) -> Event {
        let was_usual = self.records > 0 && self.context.at_line_start == self.grammar.lined;
        let (ignored, departed) =
            (self.gaps.notes.ignored_lines, self.gaps.notes.departure.is_some());
        let is_blank =
            self.scanner.tokens[..found.start].iter().all(|token| token.kind == Kind::Break);
        let gap = if is_blank { 0..found.start } else { self.read_gap(found) };
        if let Record::End = found.record {
            return self.finish(gap);
        }
        if self.expected.matching > Matching::Open || self.expected.notation.states.is_some() {
            self.check_record(gap, found);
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
        // A fast path may only pass text that has no other effect, and reads the same wherever it comes.
        let is_inert = self.queue.is_empty() && departed == self.gaps.notes.departure.is_some();
        let is_usual = was_usual && ends_line == self.grammar.lined;
        self.repeatable = (is_inert && is_usual).then(|| self.gaps.notes.ignored_lines - ignored);
        let Record::Move(matched) = found.record else { return Event::State };
        self.first_source = self.first_source.or(matched.claim.from);
        if let Some(ignored) =
            self.repeatable.filter(|_| self.is_memorising && self.grammar.states.is_none())
        {
            self.book.admit(&self.scanner, matched, found.next, ignored);
        }
        self.book.step = matched.step.map_or(0, |step| step.key);
        Event::Move(matched.claim)
    }

    fn report(&mut self, why: Unreadable, quote: Quote) {
        self.queue.push_back(Event::Unreadable(Box::new((why, quote))));
    }

    /// Reads the text before `found`, and returns the part of it that belongs to this run.
    fn read_gap(&mut self, found: Found) -> Range<usize> {
        let (mut gap, is_last) = (0..found.start, matches!(found.record, Record::End));
        let text = Text { grammar: &self.grammar, scanner: &self.scanner };
        let may_split = self.expected.has_runs && self.records > 0 && !is_last;
        if let Some(split) =
            may_split.then(|| self.gaps.repeated_header(text, gap.clone())).flatten()
        {
            self.gaps.after(text, 0..split, self.first_source);
            self.count_ignored(0..split, true);
            let end = self.end_run(0..split, true);
            self.queue.push_back(end);
            gap.start = split;
        }
        self.count_ignored(gap.clone(), is_last);
        let text = Text { grammar: &self.grammar, scanner: &self.scanner };
        if self.records == 0 {
            if let Some(stray) = self.gaps.before(text, gap.clone(), self.is_first_run) {
                self.report(Unreadable::Stray, stray);
            }
            return gap;
        }
        if !is_last {
            self.gaps.among(text, gap.clone());
        }
        if is_last || !self.grammar.is_main(found.record) {
            self.gaps.after(text, gap.clone(), self.first_source);
        }
        gap
    }

    /// Counts the whole lines of `gap` that have words or numbers.
    fn count_ignored(&mut self, gap: Range<usize>, ends_line: bool) {
        let tokens = &self.scanner.tokens;
        let is_whole = |line: &Range<usize>| {
            (line.start > 0 || self.context.at_line_start) && (line.end < gap.end || ends_line)
        };
        let says_something = |line: &Range<usize>| {
            tokens[line.clone()].iter().any(|token| token.kind != Kind::Symbol)
        };
        self.gaps.notes.ignored_lines +=
            lines(tokens, gap.clone()).filter(is_whole).filter(says_something).count() as u64;
    }

    fn finish(&mut self, mut gap: Range<usize>) -> Event {
        if self.scanner.overflowed {
            let line = lines(&self.scanner.tokens, gap.clone()).next();
            self.report(Unreadable::TooMuchText, self.scanner.quote(line.unwrap_or(0..0)));
        }
        // A prompt that no moves follow starts an empty run, which is dropped.
        let text = Text { grammar: &self.grammar, scanner: &self.scanner };
        if self.records > 0 && self.expected.notation.prompt.is_some() {
            gap.end = self.gaps.repeated_header(text, gap.clone()).unwrap_or(gap.end);
        }
        self.end_run(gap, false)
    }

    fn end_run(&mut self, last_gap: Range<usize>, is_followed: bool) -> Event {
        self.check_gap(if self.records == 0 { Gap::Only } else { Gap::Last }, last_gap, None);
        let (notes, stray) = self.gaps.run_ends();
        if let Some(stray) = stray {
            self.report(Unreadable::Stray, stray);
        }
        (self.records, self.first_source, self.is_first_run) = (0, None, false);
        self.book = Book::new(self.expected.rule);
        Event::End(Box::new(notes), is_followed)
    }

    fn depart(&mut self, departure: Departure, tokens: Range<usize>) {
        if self.gaps.notes.departure.is_none() {
            self.gaps.notes.departure = Some((departure, self.scanner.quote(tokens)));
        }
    }

    /// Holds a record and the gap before it against the notation that the problem asks for.
    #[inline]
    fn check_record(&mut self, gap: Range<usize>, found: Found) {
        if self.gaps.notes.departure.is_some() {
            return;
        }
        let Expected { notation, matching, only_count, .. } = self.expected;
        if self.records == 0
            && let Some(departure) = self.grammar.departure_from(notation, matching)
        {
            return self.depart(departure, self.shown());
        }
        if matching < Matching::Required {
            return;
        }
        if only_count || !self.grammar.is_main(found.record) {
            return self.depart(Departure::ExtraText, self.shown());
        }
        self.check_gap(if self.records == 0 { Gap::First } else { Gap::Between }, gap, Some(found));
        let tokens = &self.scanner.tokens;
        let is_extra = |index: usize| {
            tokens[index].key != LINE_END
                && (index >= found.end || tokens[index].kind == Kind::Break)
        };
        if let Some(extra) = (found.start..found.next).find(|&index| is_extra(index)) {
            self.depart(
                Departure::ExtraText,
                extra..found.next - usize::from(tokens[found.next - 1].key == LINE_END),
            );
        }
        if let Record::Move(matched) = found.record
            && matched.step.is_some_and(|step| step.key != self.records + 1)
        {
            self.depart(Departure::StepNumber { expected: self.records + 1 }, self.shown());
        }
    }

    #[inline]
    fn check_gap(&mut self, kind: Gap, gap: Range<usize>, found: Option<Found>) {
        let Some(required) = self.required.as_ref().filter(|_| self.gaps.notes.departure.is_none())
        else {
            return;
        };
        let scanner = &self.scanner;
        if let Err((departure, at)) = required.check_tokens(kind, &scanner.tokens[gap.clone()]) {
            let line = lines(&scanner.tokens, gap.start + at..gap.end).next();
            return self.depart(
                departure,
                line.unwrap_or_else(|| {
                    found.map_or(gap.start + at..gap.start + at, |found| found.start..found.end)
                }),
            );
        }
        if self.expected.matching != Matching::Strict {
            return;
        }
        let notation = self.expected.notation;
        let record = found.map(|found| match (found.record, &notation.states) {
            (Record::Move(matched), _) => notation.moves.text(matched.claim, self.records),
            (_, style) => style.as_ref().map(|style| style.text(&self.stacks)).unwrap_or_default(),
        });
        let end = found.map_or(gap.end, |found| found.next);
        let bytes = scanner.offset_after(gap.start) as usize..scanner.offset_after(end) as usize;
        let text = scanner.lexer.charset.decode(&scanner.input.window()[bytes.clone()]);
        let is_at_end = found.is_none()
            || scanner.input.has_ended()
                && scanner.lexer.next(scanner.input.window(), bytes.end).kind == Kind::End;
        if !required.is_exact(kind, &text, record.as_deref(), is_at_end) {
            let shown = if found.is_some() {
                self.shown()
            } else {
                lines(&scanner.tokens, gap).next().unwrap_or(0..0)
            };
            self.depart(Departure::Spacing { expected: record }, shown);
        }
    }
}
