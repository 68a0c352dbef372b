//! A repository's and a class's marks as JSON. Its keys are a promise: add to them, but never change one.

use serde::Serialize;

use super::check::Reader;
use super::class::Row;
use super::reasons::reason;
use crate::course::{Mark, Marks};
use crate::report::json::{self, Points, SCHEMA};

#[derive(Serialize)]
struct Check<'a> {
    schema: u32,
    verdict: &'static str,
    score: Option<Points>,
    max_score: Points,
    reason: Option<Reason>,
    exercises: Vec<Exercise<'a>>,
}

#[derive(Serialize)]
struct Exercise<'a> {
    file: Option<&'a str>,
    reason: Option<Reason>,
    #[serde(flatten)]
    report: json::Report,
}

#[derive(Serialize)]
struct Reason {
    id: &'static str,
    message: String,
}

#[derive(Serialize)]
struct Student<'a> {
    student: &'a str,
    id: Option<&'a str>,
    late: bool,
    same_as: &'a [String],
}

impl<'a> Check<'a> {
    fn new(marks: &'a Marks, reader: Reader) -> Self {
        let exercise = |mark: &'a Mark| Exercise {
            file: mark.file.as_deref(),
            reason: Reason::new(mark, reader),
            report: reader.view(mark, |view| json::Report::new(&mark.report, view)),
        };
        Self {
            schema: SCHEMA,
            verdict: marks.verdict().id(),
            score: marks.score().as_ref().map(Points::from),
            max_score: Points::from(&marks.max_score()),
            reason: marks.decisive().and_then(|mark| Reason::new(mark, reader)),
            exercises: marks.exercises.iter().map(exercise).collect(),
        }
    }
}

impl Reason {
    fn new(mark: &Mark, reader: Reader) -> Option<Self> {
        let words = reason(reader.lang_of(mark), mark)?;
        let message = [words.message].into_iter().chain(words.cure).collect::<Vec<_>>().join(" ");
        Some(Self { id: mark.reason.as_ref()?.id(), message })
    }
}

pub fn check(marks: &Marks, reader: Reader) -> String {
    json::to_text(&Check::new(marks, reader))
}

/// What `check` prints, on one line, to be put into a class's report.
pub fn of_student(marks: &Marks, reader: Reader) -> String {
    serde_json::to_string(&Check::new(marks, reader)).unwrap_or_default()
}

/// A line a student, each made of who they are and what [`of_student`] gave.
pub fn class<'a>(rows: &'a [Row]) -> impl Iterator<Item = String> + 'a {
    let students = rows.iter().enumerate().map(|(at, row)| {
        let (student, late) = (row.student, row.student.submission.late);
        let who = Student { student: &student.name, id: student.id(), late, same_as: &row.same_as };
        let who = serde_json::to_string(&who).unwrap_or_default();
        let (who, marks) = (
            who.strip_suffix('}').unwrap_or(&who),
            row.json.strip_prefix('{').unwrap_or(&row.json),
        );
        format!("{}\n{who},{marks}", if at == 0 { "" } else { "," })
    });
    [format!("{{\"schema\":{SCHEMA},\"students\":[")]
        .into_iter()
        .chain(students)
        .chain(["\n]}\n".into()])
}
