//! What the words beside a value say about it. Direction comes from here alone.

use crate::read::chars::folded;
use crate::read::vocabulary::{Meaning, Rank, arrow, scan};

#[derive(Clone, Copy, Debug, Default)]
pub struct Cues {
    pub from: bool,
    pub to: bool,
    /// `from` rests on a word as slight as `of` or `de`, and a word for "to" comes before that.
    from_is_doubtful: bool,
    pub arrow_before: bool,
    pub arrow_after: bool,
    pub called_disk: bool,
    pub called_step: bool,
}

impl Cues {
    /// `before` and `after` reach as far as the neighbouring values. Where `is_name`, words such
    /// as `source` may be the other peg.
    pub fn read(before: &str, after: &str, is_name: bool) -> Self {
        use Meaning::{Disk, From, FromAfter, Peg, Step, Steps, To, ToAfter};
        let (before, after) = (folded(before), folded(after));
        let (earlier, later) = (scan(&before), scan(&after));
        let roles_label = !is_name || before.contains([':', '=', '>']) && arrow(&before).is_none();
        let preposition = earlier.iter().rfind(|(_, meaning)| matches!(meaning, From | To));
        let label = earlier.iter().rev().find_map(|(_, meaning)| match meaning {
            Peg { rank: Rank::First, is_role: true, .. } if roles_label => Some(From),
            Peg { rank: Rank::Last, is_role: true, .. } if roles_label => Some(To),
            _ => None,
        });
        let particle = later
            .iter()
            .map(|(_, meaning)| *meaning)
            .find(|meaning| matches!(meaning, FromAfter | ToAfter));
        let mark = preposition.map(|(_, meaning)| *meaning).or(particle).or(label);

        // `disk 1`, `disk #1`, `disk of size 1`; `1 disk`, `1th ring`, `1번 원반`.
        let is_called = |words: &[Meaning]| {
            let leads = earlier.iter().rfind(|(_, meaning)| words.contains(meaning)).is_some_and(
                |(at, _)| {
                    let rest = &before[at.end..];
                    let is_aside = |word: &str| {
                        [
                            "",
                            "of",
                            "size",
                            "no",
                            "nr",
                            "n",
                            "num",
                            "number",
                            "번호",
                            "编号",
                            "номер",
                        ]
                        .contains(&word)
                    };
                    rest.len() < 16 && rest.split(|c: char| !c.is_alphabetic()).all(is_aside)
                },
            );
            let trails =
                later.iter().find(|(_, meaning)| words.contains(meaning)).is_some_and(|(at, _)| {
                    let lead = after[..at.start].trim();
                    lead.chars().count() <= 2
                        && lead.chars().all(char::is_alphabetic)
                        && particle_is_not_before(&later, at.start)
                });
            leads || trails
        };
        let counts_times = later.first().is_some_and(|(at, meaning)| {
            at.start == 0 && *meaning == Meaning::Times && !after.starts_with('번')
        });
        Self {
            from: matches!(mark, Some(From | FromAfter)),
            to: matches!(mark, Some(To | ToAfter)),
            from_is_doubtful: preposition.is_some_and(|(at, _)| at.len() <= 3)
                && earlier.iter().any(|(_, meaning)| *meaning == To),
            arrow_before: arrow(&before).is_some(),
            arrow_after: arrow(&after).is_some(),
            called_disk: is_called(&[Disk]),
            called_step: is_called(&[Step, Steps]) || counts_times,
        }
    }

    /// Whether of two pegs, with the text `between` them, the first is the target.
    pub fn is_reversed(first: Self, between: &str, second: Self) -> bool {
        match arrow(&folded(between)) {
            Some(rightwards) => !rightwards,
            None => second.from && !first.from && !(second.from_is_doubtful && !first.to),
        }
    }
}

fn particle_is_not_before(words: &[(std::ops::Range<usize>, Meaning)], offset: usize) -> bool {
    !words.iter().any(|(at, meaning)| {
        at.start < offset && matches!(meaning, Meaning::FromAfter | Meaning::ToAfter)
    })
}
