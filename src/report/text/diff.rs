//! A few of the student's moves against a shortest way on from the same position, both in the
//! student's notation.

use anstyle::AnsiColor;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::Page;
use crate::judge::{CaseResult, Scene};
use crate::puzzle::{Claim, Rule, Simulator};
use crate::report::{Lang, say, words};

const CONTEXT: usize = 2;

/// The moves of each side that are compared, and the rows that are shown of the result.
const COMPARED: usize = 12;
const SHOWN: usize = 6;

/// The most rows of one side in a row, so that the other side gets its turn.
const LONGEST_RUN: usize = 3;

pub fn show(page: &mut Page, lang: Lang, case: &CaseResult, scene: &Scene, rule: Rule) {
    let Some(reading) =
        case.reading.as_ref().filter(|_| !scene.reference.is_empty() || !scene.sequel.is_empty())
    else {
        return;
    };
    let like = scene.sequel.first().or(scene.lead_up.first()).map(|step| step.claim);
    let theirs: Vec<Claim> = scene.sequel.iter().take(COMPARED).map(|step| step.claim).collect();
    let ours: Vec<Claim> = scene
        .reference
        .iter()
        .take(COMPARED)
        .map(|&made| like.map_or(made.into(), |like| like.like(made)))
        .collect();
    let mut simulator = Simulator::new(rule, &scene.position);
    let printed = scene.reference.iter().zip(scene.moves_before..).map(|(&made, before)| {
        simulator.make(made);
        match reading.dialect.states.as_ref().filter(|_| !reading.dialect.has_moves) {
            Some(style) => style.text(simulator.stacks()),
            None => reading.dialect.style.text(made.into(), before),
        }
    });
    let printed: Vec<String> = printed.collect();

    // Each row: its sign, how many moves after the scene it comes, and its text.
    let mut rows: Vec<(char, usize, &str)> = Vec::new();
    for operation in capture_diff_slices(Algorithm::Myers, &theirs, &ours) {
        let (tag, old, new) = operation.as_tag_tuple();
        let is_cut = tag != DiffTag::Equal && old.len().max(new.len()) > LONGEST_RUN;
        let sign = if tag == DiffTag::Equal { ' ' } else { '-' };
        rows.extend(
            old.take(LONGEST_RUN)
                .map(|index| (sign, index, scene.sequel[index].quote.text.as_str())),
        );
        rows.extend(
            new.take(LONGEST_RUN)
                .filter(|_| sign == '-')
                .map(|index| ('+', index, printed[index].as_str())),
        );
        if is_cut
            || rows.len() >= SHOWN
            || tag == DiffTag::Equal && operation.old_range().len() >= LONGEST_RUN
        {
            break;
        }
    }

    page.blank();
    page.line(&match scene.reference.is_empty() {
        false => say!(
            lang,
            "Your moves (-) and a shortest way on (+):",
            "내 이동(-)과 여기서부터의 가장 짧은 풀이(+):"
        ),
        true => say!(lang, "Your moves (-):", "내 이동(-):"),
    });
    let digits = (scene.moves_before + COMPARED as u64).to_string().len();
    let row = |sign: char, number: u64, text: &str| {
        format!(
            "  {sign} {number:>digits$}  {}",
            words::quoted(
                &text
                    .split(['\n', '\r'])
                    .map(str::trim)
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join(" ")
            )
        )
    };
    for (step, back) in
        scene.lead_up.iter().rev().zip(0..).take(CONTEXT).collect::<Vec<_>>().into_iter().rev()
    {
        page.line(&row(' ', scene.moves_before - back, &step.quote.text));
    }
    for (sign, index, text) in rows {
        let line = row(sign, scene.moves_before + 1 + index as u64, text);
        match sign {
            '-' => page.styled(AnsiColor::Red.on_default(), &line),
            '+' => page.styled(AnsiColor::Green.on_default(), &line),
            _ => page.line(&line),
        }
    }
}
