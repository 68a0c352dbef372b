//! Decides what each column of a set of like rows is: a peg, the disk, the step, or wording.

use std::ops::Range;

use super::cues::Cues;
use super::units::{Class, Unit, Units};
use crate::puzzle::Peg;
use crate::read::chars::folded;
use crate::read::lexer::{Grain, Key, Kind};
use crate::read::pattern::Piece;
use crate::read::vocabulary::{Meaning, scan};

/// Rows of one shape, as ranges of units, and what their columns are.
#[derive(Clone, Debug)]
pub struct Table {
    pub rows: Vec<Range<usize>>,
    /// By column; `None` is wording.
    pub roles: Vec<Option<Piece>>,
    /// A row that is worded as most are.
    pub model: usize,
    /// A column that always holds 1: a quantity, unless other rows show that it is the disk.
    pub quantity: Option<usize>,
    /// Whether words or an arrow say which way the disks go.
    pub is_directed: bool,
    pub score: f32,
}

/// The values of `all` with how often each occurs: commonest first, then in order of appearance.
pub fn tally(all: impl Iterator<Item = Key>) -> Vec<(Key, usize)> {
    let mut sorted: Vec<(Key, usize)> = all.zip(0..).collect();
    sorted.sort_unstable();
    let mut runs: Vec<_> =
        sorted.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0], run.len())).collect();
    runs.sort_unstable_by_key(|&((_, first), count)| (std::cmp::Reverse(count), first));
    runs.into_iter().map(|((value, _), count)| (value, count)).collect()
}

/// The numbers that name the pegs: from 0 or from 1, or any as many as there are pegs.
pub fn peg_numbers(tally: &[(Key, usize)], pegs: Peg) -> Vec<Key> {
    let pegs = Key::from(pegs);
    let mut commonest: Vec<Key> =
        tally.iter().take(pegs as usize).map(|(value, _)| *value).collect();
    commonest.sort_unstable();
    if tally.len() as Key == pegs && commonest[0] > 1 && tally.iter().all(|(_, count)| *count > 1) {
        return commonest;
    }
    let covered = |first: Key| {
        tally
            .iter()
            .filter(|(value, _)| (first..first + pegs).contains(value))
            .map(|(_, count)| count)
            .sum::<usize>()
    };
    let first = Key::from(covered(1) >= covered(0));
    (first..first + pegs).collect()
}

struct Column {
    class: Class,
    values: Vec<Key>,
    mode: Key,
    varies: bool,
    is_capital: bool,
    /// Whether it is a word such as `from` or `disk`.
    is_wording: bool,
    cues: Cues,
}

impl Column {
    fn share_of_pairs(&self, holds: impl Fn(Key, Key) -> bool) -> f32 {
        let pairs = self.values.windows(2);
        pairs.clone().filter(|pair| holds(pair[0], pair[1])).count() as f32
            / pairs.len().max(1) as f32
    }

    /// How nearly its commonest value comes in every other row, as the smallest disk does.
    fn alternation(&self) -> f32 {
        match self.values[..] {
            [only] => f32::from(only <= 1),
            _ => self.share_of_pairs(|a, b| (a == self.mode) != (b == self.mode)),
        }
    }

    fn is_step(&self) -> bool {
        let rises = self.values.len() > 2 && self.share_of_pairs(|a, b| b == a + 1) > 0.6;
        self.class == Class::Number
            && !self.cues.called_disk
            && (rises || self.cues.called_step && self.alternation() < 0.9)
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let same = self.values.iter().zip(&other.values).filter(|(a, b)| a == b).count();
        self.class == other.class && self.varies && same * 4 >= self.values.len() * 3
    }
}

struct Study<'a> {
    units: &'a Units<'a>,
    pegs: Peg,
    columns: Vec<Column>,
    /// The model row's slots.
    slots: Vec<&'a Unit>,
    /// Whether the rows have no words but their values.
    is_bare: bool,
}

/// The likeliest roles for the columns of `rows`, if they can be moves at all.
pub fn study(units: &Units, rows: Vec<Range<usize>>, pegs: Peg) -> Option<Table> {
    let (study, model) = Study::new(units, &rows, pegs)?;
    let count = study.columns.len();
    let pairs = (0..count).flat_map(|second| (0..second).map(move |first| (first, second)));
    let readings = pairs.flat_map(|(a, b)| {
        [study.as_pegs(a, b), study.as_disk_and_target(a, b), study.as_disk_and_target(b, a)]
    });
    let best = readings
        .flatten()
        .reduce(|best, other| if other.score > best.score { other } else { best })?;
    Some(Table { rows, model, ..best })
}

impl<'a> Study<'a> {
    fn new(units: &'a Units<'a>, rows: &[Range<usize>], pegs: Peg) -> Option<(Self, usize)> {
        let cells: Vec<Vec<&Unit>> = rows.iter().map(|row| units.slots(row).collect()).collect();
        let count = cells.first()?.len();
        (2..=64).contains(&count).then_some(())?;
        let mut columns = Vec::new();
        for index in 0..count {
            let values: Vec<Key> =
                cells.iter().map(|row| Some(row.get(index)?.value)).collect::<Option<_>>()?;
            let (class, (mode, times)) = (cells[0][index].class?, tally(values.iter().copied())[0]);
            // A header of the same length must not make the wording seem to vary.
            let varies = times < rows.len() && (class != Class::Name || times * 4 < rows.len() * 3);
            columns.push(Column {
                class,
                values,
                mode,
                varies,
                is_capital: false,
                is_wording: false,
                cues: Cues::default(),
            });
        }
        let is_usual = |row: &usize| {
            columns.iter().all(|column| column.varies || column.values[*row] == column.mode)
        };
        let model = (1..rows.len()).chain([0]).find(is_usual)?;
        let row = &units.all[rows[model].clone()];
        let is_bare = row
            .iter()
            .all(|unit| unit.class.is_some() || matches!(unit.kind, Kind::Symbol | Kind::Break));
        let mut study = Self { units, pegs, columns, slots: cells[model].clone(), is_bare };
        study.read_cues(
            units.tokens(&rows[model]),
            is_bare.then(|| headings(units, &rows[0], count)).flatten(),
        );
        Some((study, model))
    }

    fn read_cues(&mut self, row: Range<usize>, headings: Option<Vec<String>>) {
        let sample = self.units.sample;
        for (column, slot) in self.columns.iter_mut().zip(&self.slots) {
            let letter =
                sample.tokens[slot.tokens.start].char().filter(|_| slot.kind == Kind::Letter);
            column.is_capital =
                letter.is_some_and(char::is_uppercase) && sample.lexer.grain == Grain::Words;
            let is_known = |text: &str| {
                scan(&folded(text))
                    .iter()
                    .any(|(_, meaning)| !matches!(meaning, Meaning::Peg { .. }))
            };
            column.is_wording = !column.varies
                && slot.kind == Kind::Word
                && is_known(&sample.text(slot.tokens.clone()));
        }
        // A constant word or small letter is more likely wording, so cues reach across it.
        let is_firm: Vec<bool> = self
            .columns
            .iter()
            .map(|it| it.varies || it.is_capital || it.class == Class::Number)
            .collect();
        for index in 0..self.columns.len() {
            let start = (0..index)
                .rfind(|&other| is_firm[other])
                .map_or(row.start, |other| self.slots[other].tokens.end);
            let end = (index + 1..is_firm.len())
                .find(|&other| is_firm[other])
                .map_or(row.end, |other| self.slots[other].tokens.start);
            let own = &self.slots[index].tokens;
            let heading = headings
                .as_ref()
                .map_or(String::new(), |headings| format!(" {}:", headings[index]));
            let before = sample.text(start..own.start) + &heading;
            self.columns[index].cues = Cues::read(
                &before,
                &sample.text(own.end..end),
                self.columns[index].class == Class::Name,
            );
        }
    }

    fn rows(&self) -> usize {
        self.columns[0].values.len()
    }

    fn names(&self, columns: &[&Column]) -> Vec<Key> {
        let seen = tally(columns.iter().flat_map(|column| column.values.iter().copied()));
        match columns[0].class {
            Class::Number => peg_numbers(&seen, self.pegs),
            _ => seen.iter().take(self.pegs.into()).map(|(value, _)| *value).collect(),
        }
    }

    fn as_pegs(&self, first: usize, second: usize) -> Option<Table> {
        let (a, b) = (&self.columns[first], &self.columns[second]);
        let leaves_no_name = |(index, other): (usize, &Column)| {
            index == first
                || index == second
                || !other.varies
                || other.class == Class::Number
                || a.varies && b.varies
        };
        let is_possible =
            a.class == b.class && !a.is_wording && !b.is_wording && !a.is_step() && !b.is_step();
        (is_possible && self.columns.iter().enumerate().all(leaves_no_name)).then_some(())?;
        let names = self.names(&[a, b]);
        let named =
            a.values.iter().zip(&b.values).filter(|(x, y)| names.contains(x) && names.contains(y));
        let cover = named.clone().count() as f32 / self.rows() as f32;
        let fit = named.filter(|(x, y)| x != y).count() as f32 / self.rows() as f32;

        let between =
            self.units.sample.text(self.slots[first].tokens.end..self.slots[second].tokens.start);
        let (from, to) = if Cues::is_reversed(a.cues, &between, b.cues) {
            (second, first)
        } else {
            (first, second)
        };
        let (source, target) = (&self.columns[from], &self.columns[to]);
        let marks = [source.cues.from || a.cues.arrow_after, target.cues.to || b.cues.arrow_before];
        let is_directed = marks.contains(&true);
        (fit > 0.65 || is_directed && cover > 0.6).then_some(())?;

        let mut roles = vec![None; self.columns.len()];
        (roles[from], roles[to]) = (Some(Piece::From), Some(Piece::To));
        let mut table = self.complete(roles, &names, is_directed)?;
        if self.rows() < 3 || !a.varies && !b.varies {
            self.is_convincing(a, b, marks).then_some(())?;
        }
        let called_disk = [a, b]
            .iter()
            .filter(|column| column.cues.called_disk && column.class == Class::Number)
            .count();
        let bonuses = [
            (marks[0], 2.0),
            (marks[1], 2.0),
            (a.class != Class::Number, 1.5),
            (a.is_capital == b.is_capital, 1.0),
            (source.values[0] == names[0] && a.class == Class::Number, 0.5),
            (second == first + 1, 0.3),
        ];
        table.score += 6.0 * fit + 3.0 * cover - 2.5 * called_disk as f32;
        table.score += bonuses.iter().filter(|bonus| bonus.0).map(|bonus| bonus.1).sum::<f32>();
        Some(table)
    }

    /// With little that varies, any two numbers or words would fit: the wording must speak for them.
    fn is_convincing(&self, a: &Column, b: &Column, marks: [bool; 2]) -> bool {
        let row = self.slots[0].tokens.start.saturating_sub(8)
            ..(self.slots[self.slots.len() - 1].tokens.end + 8).min(self.units.sample.tokens.len());
        let speaks_of = |wanted: &[Meaning]| {
            scan(&folded(&self.units.sample.text(row.clone())))
                .iter()
                .any(|(_, meaning)| wanted.contains(meaning))
        };
        let is_only_values = self.is_bare
            && (a.class == Class::Number
                || self.columns.iter().filter(|it| it.class != Class::Number).count() == 2);
        match (self.units.sample.lexer.grain, a.class) {
            (Grain::Digits, _) => false,
            (Grain::Letters, _) => {
                is_only_values && a.varies == b.varies || marks == [true; 2] && self.rows() > 2
            }
            (_, Class::Name) if self.units.naming == super::units::Naming::Known => {
                marks.contains(&true) || is_only_values
            }
            (_, Class::Name) => {
                marks == [true; 2] && (is_only_values || speaks_of(&[Meaning::Disk, Meaning::Step]))
            }
            (_, Class::Letter) => {
                a.is_capital == b.is_capital
                    && (marks.contains(&true) || is_only_values || a.is_capital)
            }
            (_, Class::Number) => {
                marks.contains(&true)
                    || is_only_values
                    || self.columns.iter().any(|it| it.cues.called_disk) && self.columns.len() > 2
            }
        }
    }

    /// As in `disk 2 to C`, where the source is left to follow from the position.
    fn as_disk_and_target(&self, disk: usize, to: usize) -> Option<Table> {
        let (labels, target) = (&self.columns[disk], &self.columns[to]);
        let is_disk = labels.class == Class::Number && !labels.is_step() && !labels.cues.from;
        let is_told_apart =
            labels.cues.called_disk || target.class != Class::Number && self.rows() > 2;
        let is_target = !target.cues.from
            && !target.is_wording
            && (target.varies || target.cues.to || target.cues.arrow_before);
        (is_disk && is_told_apart && is_target).then_some(())?;
        let names = self.names(&[target]);
        // A constant peg where the source would be is a source that never changes.
        let could_be_source = |(index, other): (usize, &Column)| {
            let is_peg = other.varies
                || other.cues.from
                || other.is_capital
                || other.class == Class::Number && names.contains(&other.mode);
            index != disk
                && index != to
                && other.class == target.class
                && !other.is_step()
                && !other.is_wording
                && is_peg
                && (other.varies || other.class != Class::Name || names.contains(&other.mode))
        };
        (!self.columns.iter().enumerate().any(could_be_source)).then_some(())?;
        let cover = target.values.iter().filter(|value| names.contains(value)).count() as f32
            / self.rows() as f32;
        let is_directed = target.cues.to || target.cues.arrow_before;
        (cover > 0.6 && (is_directed || self.rows() > 2)).then_some(())?;
        let mut roles = vec![None; self.columns.len()];
        (roles[disk], roles[to]) = (Some(Piece::Disk), Some(Piece::To));
        let table = self.complete(roles, &names, is_directed)?;
        let score = 9.0 * cover * labels.alternation().powi(2)
            + 2.0 * f32::from(is_directed)
            + f32::from(labels.cues.called_disk);
        Some(Table { score, ..table })
    }

    /// Gives the other columns their roles, or fails if one is left that could hide a move.
    fn complete(
        &self,
        mut roles: Vec<Option<Piece>>,
        names: &[Key],
        is_directed: bool,
    ) -> Option<Table> {
        let holding = |roles: &[Option<Piece>], piece| {
            roles.iter().position(|role| *role == Some(piece)).map(|at| &self.columns[at])
        };
        let target = holding(&roles, Piece::To)?;
        let is_label = |column: &Column| {
            column.class == Class::Number
                || column.class == Class::Letter && column.varies && column.cues.called_disk
        };
        let is_free = |roles: &[Option<Piece>], index: usize| {
            roles[index].is_none()
                && is_label(&self.columns[index])
                && !self.columns[index].is_step()
        };
        let is_disk = |column: &Column| match column.varies {
            true => {
                column.cues.called_disk
                    || column.class != Class::Number
                    || column.values.iter().filter(|&&value| value < 1000).count() * 2 > self.rows()
            }
            false => column.cues.called_disk || self.is_bare && !column.cues.called_step,
        };
        let worth = |&index: &usize| {
            let column = &self.columns[index];
            2.0 * column.alternation()
                + f32::from(column.cues.called_disk)
                + 2.0 * f32::from(column.varies)
        };
        let (mut quantity, mut score) = (None, 0.0);
        let candidates = (0..roles.len())
            .filter(|&index| is_free(&roles, index) && is_disk(&self.columns[index]));
        if let Some(disk) = candidates
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .filter(|_| !roles.contains(&Some(Piece::Disk)))
        {
            let column = &self.columns[disk];
            score = 2.0 * column.alternation();
            if column.varies || column.mode != 1 {
                roles[disk] = Some(Piece::Disk)
            } else {
                quantity = Some(disk)
            }
        }
        let mut spare_pegs = 0;
        for (index, column) in
            self.columns.iter().enumerate().filter(|&(index, _)| quantity != Some(index))
        {
            let twin = [Piece::From, Piece::To, Piece::Disk].into_iter().find(|&piece| {
                holding(&roles, piece).is_some_and(|other| column.agrees_with(other))
            });
            roles[index] = match roles[index].or(twin.filter(|_| !self.is_bare)) {
                Some(piece) => Some(piece),
                None if column.is_step() && !roles.contains(&Some(Piece::Step)) => {
                    Some(Piece::Step)
                }
                None if !column.varies => {
                    let is_peg = if column.class == Class::Number {
                        names.contains(&column.mode)
                    } else {
                        column.is_capital
                    };
                    spare_pegs += usize::from(column.class == target.class && is_peg);
                    None
                }
                None if column.class == Class::Number
                    && (!self.is_bare || target.class != Class::Number) =>
                {
                    Some(Piece::Number)
                }
                None if column.class == target.class
                    && is_directed
                    && !roles.contains(&Some(Piece::Spare)) =>
                {
                    column
                        .values
                        .iter()
                        .all(|value| names.contains(value))
                        .then_some(Some(Piece::Spare))?
                }
                None => return None,
            };
        }
        let allowed = if self.rows() > 2 && target.varies {
            4
        } else {
            usize::from(is_directed) + usize::from(target.class == Class::Number && !self.is_bare)
        };
        (spare_pegs <= allowed).then_some(Table {
            rows: Vec::new(),
            roles,
            model: 0,
            quantity,
            is_directed,
            score,
        })
    }
}

/// The headings of a table such as CSV, if the line before `first_row` has one for each column.
fn headings(units: &Units, first_row: &Range<usize>, count: usize) -> Option<Vec<String>> {
    let before = &units.sample.tokens[..units.tokens(first_row).start];
    let end = before.iter().rposition(|token| token.is_wording())? + 1;
    let start =
        before[..end].iter().rposition(|token| token.kind == Kind::Break).map_or(0, |at| at + 1);
    let line = units.sample.text(start..end);
    let separators: &[char] =
        if line.contains([',', ';', '|', '\t']) { &[',', ';', '|', '\t'] } else { &[' '] };
    let headings: Vec<String> = line
        .split(separators)
        .filter(|heading| !heading.trim().is_empty())
        .map(Into::into)
        .collect();
    (headings.len() == count).then_some(headings)
}
