//! JUnit XML, as GitLab and Jenkins read it.

use super::sheet::{Section, Sheet, Test};
use crate::problem::Verdict;
use crate::report::markup::{block, line};

pub fn render(sheet: &Sheet) -> String {
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    xml += &format!("<testsuites name=\"grade\" {}>\n", counts(sheet.tests()));
    let totals = [("total_score", sheet.score()), ("total_max_score", sheet.max_score())];
    for section in &sheet.sections {
        let (name, counts) = (line(&section.title), counts(section.tests.iter()));
        xml += &format!("  <testsuite name=\"{name}\" {counts} skipped=\"0\">\n    <properties>\n");
        let own = [("score", section.score()), ("max_score", section.max_score())];
        for (name, value) in own.iter().chain(&totals) {
            xml += &format!("      <property name=\"{name}\" value=\"{value}\"/>\n");
        }
        xml += "    </properties>\n";
        xml.extend(section.tests.iter().map(|test| test_case(section, test)));
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn counts<'a>(tests: impl Iterator<Item = &'a Test>) -> String {
    let tests: Vec<&Test> = tests.collect();
    let count = |element| tests.iter().filter(|test| outcome(test) == Some(element)).count();
    let (all, failures, errors) = (tests.len(), count("failure"), count("error"));
    let time: f64 = tests.iter().map(|test| test.time.as_secs_f64()).sum();
    format!("tests=\"{all}\" failures=\"{failures}\" errors=\"{errors}\" time=\"{time:.3}\"")
}

fn outcome(test: &Test) -> Option<&'static str> {
    match test.verdict {
        Verdict::Accepted => None,
        Verdict::Ungraded => Some("error"),
        _ => Some("failure"),
    }
}

fn test_case(section: &Section, test: &Test) -> String {
    let file = section.file.as_ref().map(|file| format!(" file=\"{}\"", line(file)));
    let start = format!(
        "    <testcase classname=\"{}\" name=\"{}\"{} time=\"{:.3}\"",
        line(&section.title),
        line(&test.name),
        file.unwrap_or_default(),
        test.time.as_secs_f64(),
    );
    let Some(element) = outcome(test) else { return start + "/>\n" };
    // Jenkins shows the message, and GitLab only the body.
    let (verdict, message, body) = (test.verdict.id(), line(&test.message), block(&test.detail));
    let result = format!("<{element} type=\"{verdict}\" message=\"{message}\">{body}</{element}>");
    format!("{start}>\n      {result}\n    </testcase>\n")
}
