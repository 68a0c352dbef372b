//! GitHub Actions: a log with annotations, and a step summary.

use super::sheet::{Section, Sheet};
use crate::problem::Verdict;
use crate::report::{say, words};
use crate::text::{clip, safe_line};

/// The runner cuts an annotation at 4,096 characters.
const MAX_MESSAGE_COLUMNS: usize = 4000;
/// It drops a summary of more than 1 MiB.
const MAX_SUMMARY_BYTES: usize = 900 << 10;

pub fn log(sheet: &Sheet) -> String {
    let mut log = String::new();
    for section in &sheet.sections {
        log += &defused(&section.text);
        // One for each exercise: a step shows only ten, and a program's cases share their bug.
        log.extend(annotation(section));
        log.push('\n');
    }
    log + &sheet.headline + "\n"
}

/// A text report without what the runner takes for a command: `::` at its start, or `##[` anywhere.
pub fn defused(report: &str) -> String {
    let line = |line: &str| match line.trim_start().starts_with("::") {
        true => line.replacen("::", ": :", 1),
        false => line.to_owned(),
    };
    report.replace("##[", "## [").split_inclusive(['\n', '\r']).map(line).collect()
}

fn annotation(section: &Section) -> Option<String> {
    let test = section.first_failure()?;
    let data = |text: &str| {
        text.replace("##[", "## [").replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
    };
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let mut properties = Vec::new();
    if let Some(file) = &section.file {
        let file = file.replace(|c: char| c.is_control() && c != '\n', "?");
        properties.push(format!("file={}", property(&file)));
        properties.extend(test.line.map(|line| format!("line={line}")));
    }
    let title = format!("{}: {}", test.verdict.id(), safe_line(&test.name));
    properties.push(format!("title={}", property(&title)));
    let message = data(&clip(&safe_line(&test.message), MAX_MESSAGE_COLUMNS));
    Some(format!("::error {}::{message}\n", properties.join(",")))
}

/// Markdown.
pub fn summary(sheet: &Sheet) -> String {
    let headings = say!(sheet.lang, "Exercise | Verdict | Score", "문제 | 결과 | 점수");
    let mut summary = format!("### {}\n\n| {headings} |\n|---|---|--:|\n", sheet.headline);
    for section in &sheet.sections {
        let (sign, verdict) = match section.first_failure() {
            Some(test) => ('❌', test.verdict),
            None => ('✅', Verdict::Accepted),
        };
        let verdict = words::verdict(sheet.lang, verdict);
        let (title, score, most) = (literal(&section.title), section.score(), section.max_score());
        summary += &format!("| {title} | {sign} {verdict} | {score}/{most} |\n");
    }
    for section in sheet.sections.iter().filter(|section| section.first_failure().is_some()) {
        // Longer than any run of backticks inside, so that nothing inside can close it.
        let longest = section.text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest.max(2) + 1);
        let report = format!("\n{fence}text\n{}\n{fence}\n", section.text.trim_end());
        if summary.len() + report.len() < MAX_SUMMARY_BYTES {
            summary += &report;
        }
    }
    summary + "\n"
}

/// `text` with no meaning in Markdown.
fn literal(text: &str) -> String {
    let escape = |c: char| if c.is_ascii_punctuation() { format!("\\{c}") } else { c.into() };
    safe_line(text).chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_form_of_command_survives() {
        assert_eq!(defused(" \u{3000}::notice::x"), " \u{3000}: :notice::x");
        assert_eq!(defused("a ###[error]b\r::c"), "a ### [error]b\r: :c");
        assert_eq!(defused("std::cout"), "std::cout");
    }

    #[test]
    fn a_file_name_cannot_leave_its_cell() {
        assert_eq!(literal("a|[b](c)<i>"), r"a\|\[b\]\(c\)\<i\>");
    }
}
