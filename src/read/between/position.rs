//! What the lines between two moves say that the pegs hold, where they do not print positions in a
//! way that has been learnt.

use std::mem::take;

use super::classify::LineKind;
use super::drawing;
use super::holding::{self, Holding, StatedHolding};
use super::picture::Picture;
use super::route::Route;
use super::stack::{self, Label, StatedStack};
use super::stack_content::{Content, bracketed_contents};
use super::statement::Statement;
use super::task::{names_the_goal, names_the_spare, names_the_start};
use crate::puzzle::Peg;
use crate::read::quote::Quote;
use crate::read::vocabulary::Meaning;

/// As in `Disk 2`.
const WORDS_OF_A_DISK: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatedPosition {
    /// How many moves come before it.
    pub after_moves: u64,
    /// The last that is said of each peg, in the order of the lines.
    pub stacks: Vec<StatedStack>,
    /// Whether it has a stack for each peg.
    pub is_whole: bool,
    /// The last that a sentence says of each peg.
    pub holdings: Vec<StatedHolding>,
    /// What a picture shows on each peg, if there is one.
    pub drawn: Vec<StatedStack>,
}

impl StatedPosition {
    pub(super) fn says_something(&self) -> bool {
        !self.stacks.is_empty() || !self.holdings.is_empty() || !self.drawn.is_empty()
    }

    /// A header has many a label and a number that are no stack, so of less than a whole position
    /// it keeps only a lone stack for the `start` peg.
    pub(super) fn of_header(mut self, start: Option<Peg>) -> Self {
        let is_the_start =
            matches!(&self.stacks[..], [only] if start.map(Label::Own) == Some(only.label));
        if !self.is_whole && !is_the_start {
            self.stacks.clear();
        }
        self
    }
}

/// Takes in the lines of one gap. Before the moves it keeps the first position that is not called
/// the goal, and anywhere else the last.
#[derive(Default)]
pub struct PositionReader {
    after_moves: u64,
    /// The last that is said of each peg.
    stacks: Vec<StatedStack>,
    holdings: Vec<StatedHolding>,
    picture: Option<Picture>,
    /// The last stacks that were a whole position.
    whole: Option<Vec<StatedStack>>,
    /// Whether the last words outside a stack were a label for the goal.
    is_under_goal: bool,
}

impl PositionReader {
    pub fn new(after_moves: u64) -> Self {
        Self { after_moves, ..Self::default() }
    }

    pub fn read(&mut self, statement: &Statement, kind: LineKind, quote: &Quote) {
        let could_show_disks =
            matches!(kind, LineKind::Position | LineKind::Task(None) | LineKind::Text);
        let mut contents = if could_show_disks { contents(statement) } else { Vec::new() };
        let is_a_stack = |(label, content): &(Label, Content)| {
            label.peg().is_some() || content.numbers().len() > 1
        };
        if could_show_disks
            && !contents.iter().any(is_a_stack)
            && let Some(row) = Picture::of_row(&statement.line.text, statement.peg_count, quote)
        {
            let is_below_another = self.picture.as_ref().is_some_and(|it| it.is_right_above(&row));
            self.read_row(row);
            if is_below_another {
                // With brackets, the row above has been taken for a position.
                self.stacks.clear();
                self.whole = None;
                return;
            }
        }
        if self.after_moves == 0 {
            // A caption such as `Start:` looks like an empty stack, but the first has the disks.
            if self.stacks.is_empty() && statement.line.text.ends_with(':') {
                contents.retain(|(label, _)| label.peg().is_some());
            }
            self.note_caption(statement, contents.len());
            if self.is_under_goal || self.whole.is_some() {
                return;
            }
        }
        if contents.is_empty() {
            self.drop_unfinished(statement, quote);
        }
        if could_show_disks || matches!(kind, LineKind::Task(_)) {
            self.note_holdings(statement, kind, quote);
        }
        for (label, content) in contents {
            self.add(StatedStack { label, content, quote: quote.clone() }, statement.peg_count);
        }
    }

    /// Takes in a line that is a `row` of a picture.
    pub fn read_row(&mut self, row: Picture) {
        match &mut self.picture {
            Some(picture) if picture.is_right_above(&row) => picture.extend(row),
            Some(_) if self.after_moves == 0 => {}
            _ if self.is_under_goal => {}
            _ => self.picture = Some(row),
        }
    }

    /// Notes whether a line with so many `stacks` starts or ends what is labelled as the goal.
    fn note_caption(&mut self, statement: &Statement, stacks: usize) {
        // `Target: []` is a stack, and `Target: [] [] [2, 1]` the goal.
        if stacks == 1 {
            return;
        }
        let stays_under_it = stacks > 0 && !names_the_start(statement);
        // `Goal: from A to C` says all that it has to say.
        let is_a_caption = Route::directed(statement).is_none() && !names_the_spare(statement);
        self.is_under_goal =
            is_a_caption && names_the_goal(statement) || self.is_under_goal && stays_under_it;
    }

    /// Drops the stacks that a line with none shows to be no part of a position.
    fn drop_unfinished(&mut self, statement: &Statement, quote: &Quote) {
        // Stacks without names belong together only if nothing comes between them.
        self.stacks.retain(|stack| stack.label.peg().is_some());
        // A stack that seems empty may have its disks on the lines below it.
        let is_above = |it: &mut StatedStack| {
            it.quote.place.line + 1 == quote.place.line && it.quote.text.ends_with(':')
        };
        if statement.numbers().count() == 1 && statement.word_count() <= WORDS_OF_A_DISK {
            self.stacks.pop_if(is_above);
        }
    }

    fn note_holdings(&mut self, statement: &Statement, kind: LineKind, quote: &Quote) {
        // Before the moves, a line says where the tower is to go, unless it speaks of the start.
        let places_the_tower = self.after_moves > 0
            || names_the_start(statement)
                && !statement.says_any(&[Meaning::Moving, Meaning::Step, Meaning::Prompt]);
        for (peg, holding) in holding::read(statement) {
            if holding == Holding::Tower && (!places_the_tower || kind == LineKind::Position) {
                continue;
            }
            self.holdings.retain(|earlier| match holding {
                Holding::Tower => earlier.holding != Holding::Tower,
                _ => earlier.peg != peg,
            });
            self.holdings.push(StatedHolding { peg, holding, quote: quote.clone() });
        }
    }

    fn add(&mut self, stack: StatedStack, peg_count: usize) {
        let is_replaced = |earlier: &StatedStack| {
            let is_named_alike = earlier.label.peg().is_some() == stack.label.peg().is_some();
            !is_named_alike || earlier.label == stack.label && stack.label != Label::Place
        };
        self.stacks.retain(|earlier| !is_replaced(earlier));
        if self.stacks.len() == peg_count {
            self.stacks.remove(0);
        }
        self.stacks.push(stack);
        if self.stacks.len() < peg_count {
            return;
        }
        if are_other_numbers(&self.stacks, self.after_moves) {
            self.stacks.clear();
        }
        // Stacks that all seem empty may have their disks on the lines below them.
        if self.stacks.iter().any(|stack| stack.content.has_disks()) {
            self.whole = Some(take(&mut self.stacks));
        }
    }

    pub fn finish(mut self) -> StatedPosition {
        if are_other_numbers(&self.stacks, self.after_moves) {
            self.stacks.clear();
        }
        StatedPosition {
            after_moves: self.after_moves,
            is_whole: self.whole.is_some(),
            stacks: self.whole.unwrap_or(self.stacks),
            holdings: self.holdings,
            drawn: self.picture.map_or_else(Vec::new, Picture::stacks),
        }
    }
}

/// One number for each peg is a height, a tally or, before the moves, a legend. After some, 1, 2
/// and 3 in any order are disks.
fn are_other_numbers(stacks: &[StatedStack], after_moves: u64) -> bool {
    let mut numbers = Vec::new();
    for stack in stacks {
        let Content::OneNumber(number) = stack.content else { return false };
        numbers.push(number);
    }
    numbers.sort_unstable();
    let are_named = stacks.iter().all(|stack| stack.label.peg().is_some());
    after_moves == 0 || !are_named || numbers != [1, 2, 3]
}

/// What a line lists for each peg.
fn contents(statement: &Statement) -> Vec<(Label, Content)> {
    let has_only_names = statement.is_bare() && statement.line.all.len() == statement.peg_count;
    if has_only_names && drawing::is_a_foot(statement) {
        return Vec::new();
    }
    if let Some(stacks) = holding::of_each_peg(statement) {
        return stacks
            .into_iter()
            .map(|(peg, disks)| (Label::Own(peg), Content::Listed(disks)))
            .collect();
    }
    let labelled = stack::contents(statement);
    let bracketed = bracketed_contents(&statement.line.text);
    if labelled.len() < statement.peg_count && bracketed.len() == statement.peg_count {
        return bracketed.into_iter().map(|content| (Label::Place, content)).collect();
    }
    labelled
}
