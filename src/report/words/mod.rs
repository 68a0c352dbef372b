//! The sentences that every format shares. Whatever they quote of a student's text is safe to print.

mod cause;
mod departure;
mod fault;
pub mod hosts;
mod illegal;
mod notes;

pub use cause::cause;
pub use fault::{FaultWords, fault};
pub use notes::{notation_options, notes, suggestion};

use super::lang::counted;
use super::{Lang, say};
use crate::judge::CaseResult;
use crate::notation::{MoveStyle, peg_letter};
use crate::problem::Verdict;
use crate::puzzle::Peg;
use crate::text::{clip, safe_line};

/// A verdict as a heading: its id, and in Korean its name too.
pub fn verdict(lang: Lang, verdict: Verdict) -> String {
    let korean = match verdict {
        Verdict::Accepted => "정답",
        Verdict::Unreadable => "읽을 수 없음",
        Verdict::IllegalMove => "규칙 위반",
        Verdict::Unsolved => "미완성",
        Verdict::Suboptimal => "이동 횟수 초과",
        Verdict::WrongAnswer => "오답",
        Verdict::WrongFormat => "출력 형식 오류",
        Verdict::CompileError => "컴파일 오류",
        Verdict::OutputLimit => "출력 초과",
        Verdict::MemoryLimit => "메모리 초과",
        Verdict::TimeLimit => "시간 초과",
        Verdict::RuntimeError => "실행 오류",
        Verdict::Missing => "미제출",
        Verdict::Ungraded => "채점 보류",
    };
    let id = verdict.id();
    say!(lang, "{id}", "{korean} ({id})")
}

/// A student's text, short and safe.
pub fn quoted(text: &str) -> String {
    clip(&safe_line(text), 100)
}

/// A long number with its middle left out.
pub fn number(value: impl ToString) -> String {
    let digits = safe_line(&value.to_string());
    match (digits.get(..24), digits.get(digits.len().saturating_sub(24)..)) {
        (Some(start), Some(end)) if digits.len() > 80 => {
            format!("{start}…{end} ({})", counted(digits.len(), "digit"))
        }
        _ => digits,
    }
}

/// How the answer of `case` writes a move, if it has any.
pub fn style(case: &CaseResult) -> Option<&MoveStyle> {
    case.reading.as_ref().map(|reading| &reading.dialect.style)
}

/// What the answer of `case` calls a peg.
pub fn peg(case: &CaseResult, peg: Peg) -> String {
    let name = style(case).map(|style| style.peg_name(peg)).filter(|name| *name != "?");
    name.map_or_else(|| peg_letter(peg).into(), |name| clip(&safe_line(name), 20))
}

/// What is right about an accepted case.
pub fn praise(lang: Lang, case: &CaseResult) -> String {
    let (disks, many) = (case.disks.unwrap_or(0), counted(case.disks.unwrap_or(0), "disk"));
    let Some(count) = case.moves else {
        return say!(lang, "the answer for {many} is right", "원반 {disks}개에 대한 답이 맞습니다");
    };
    let moves = counted(count, "move");
    match case.optimal.as_ref().map(|optimal| optimal.cmp(&count.into())) {
        Some(std::cmp::Ordering::Equal) if case.optimal_is_proved => say!(
            lang,
            "{many} in {moves}, all legal, and no solution is shorter",
            "원반 {disks}개를 규칙에 맞게 최소 횟수인 {count}번 만에 옮겼습니다"
        ),
        Some(std::cmp::Ordering::Equal) => say!(
            lang,
            "{many} in {moves}, all legal, and as short as the best known solution",
            "원반 {disks}개를 규칙에 맞게, 알려진 가장 짧은 풀이와 같은 {count}번 만에 옮겼습니다"
        ),
        _ => say!(
            lang,
            "{many} in {moves}, all legal",
            "원반 {disks}개를 규칙에 맞게 {count}번 만에 옮겼습니다"
        ),
    }
}

/// A case's result in one line: the fault, where it is, and its cause. It gives away nothing of
/// the reference answer unless `reveals`.
pub fn one_line(lang: Lang, case: &CaseResult, reveals: bool) -> String {
    let Some(FaultWords { message, reference, .. }) = fault(lang, case) else {
        return praise(lang, case);
    };
    let mut line = message;
    if let Some(place) =
        case.fault.as_ref().and_then(|fault| fault.quote.as_ref()).map(|quote| quote.place.line)
    {
        line += &match case.execution {
            Some(_) => say!(lang, " (output line {place})", " (출력 {place}번째 줄)"),
            None => say!(lang, " (line {place})", " ({place}번째 줄)"),
        };
    }
    line.push('.');
    line.extend(reference.filter(|_| reveals).map(|reference| format!(" {reference}")));
    line.extend(cause(lang, case).map(|words| format!(" {}", words.message)));
    line
}
