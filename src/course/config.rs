//! `grade.json`: the exercises of an assignment.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::pattern::{Pattern, PatternError};
use crate::problem::{
    self, DEFAULT_PROBLEM, MAX_SPEC_BYTES, Options, Problem, ProblemError, Score,
};
use crate::text::decode_file;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Config {
    format: u32,
    exercises: Vec<Settings>,
}

/// Declares a struct whose keys are all optional, and are left out when they are not set.
macro_rules! optional_keys {
    ($(#[$doc:meta])* $name:ident { $($key:ident: $type:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(#[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$type>,)*
        }
    };
}

optional_keys! {
    /// One exercise as it was written, in the file or on the command line.
    Settings {
        problem: String,
        file: String,
        points: serde_json::Number,
        disks: Disks,
        case: Word,
        from: String,
        to: String,
        pegs: u8,
        rule: String,
        notation: String,
        peg_names: Names,
        strict: bool,
        credit: Shares,
        call: String,
        time_limit: f64,
        memory_limit: u64,
        lang: FeedbackLang,
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a whole number or text")]
pub enum Word {
    Number(u64),
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "expected disks such as 4, \"1..10\" or [3, 5, 8]")]
pub enum Disks {
    One(Word),
    List(Vec<Word>),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "expected names such as [\"1\", \"2\", \"3\"]")]
pub enum Names {
    List(Vec<Word>),
    Joined(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged, expecting = "expected shares such as {\"suboptimal\": 0.5}")]
pub enum Shares {
    ByName(BTreeMap<String, f64>),
    List(Vec<Share>),
    One(Share),
}

/// `suboptimal=0.5`, as on the command line.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Share(String, f64);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FeedbackLang {
    En,
    Ko,
}

/// An exercise, ready to grade with.
#[derive(Debug)]
pub struct Exercise {
    pub problem: Problem,
    pub file: Option<Pattern>,
    pub points: Option<Score>,
    pub call: Option<String>,
    pub lang: Option<FeedbackLang>,
}

#[derive(Debug)]
pub enum SettingsError {
    Problem(ProblemError),
    File(PatternError),
    Points,
}

#[derive(Debug)]
pub enum ConfigError {
    /// It cannot be read, or is not laid out as a configuration.
    File(ProblemError),
    NoExercises,
    Exercise {
        index: usize,
        error: SettingsError,
    },
}

pub fn load(path: &Path) -> Result<Vec<Exercise>, ConfigError> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_SPEC_BYTES).read_to_end(&mut bytes)).map_err(
        |error| ConfigError::File(ProblemError::Unreadable { path: path.into(), error }),
    )?;
    let config = problem::parse_versioned(
        &decode_file(&bytes),
        &path.to_string_lossy(),
        |config: &Config| config.format,
    )
    .map_err(ConfigError::File)?;
    if config.exercises.is_empty() {
        return Err(ConfigError::NoExercises);
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let exercise = |(index, settings): (usize, &Settings)| {
        settings.exercise(folder).map_err(|error| ConfigError::Exercise { index, error })
    };
    config.exercises.iter().enumerate().map(exercise).collect()
}

impl Settings {
    pub fn with_options(options: Options) -> Self {
        let word = |text: String| match text.parse::<u64>() {
            Ok(number) if number.to_string() == text => Word::Number(number),
            _ => Word::Text(text),
        };
        let Options {
            disks,
            case,
            from,
            to,
            pegs,
            rule,
            notation,
            peg_names,
            strict,
            credit,
            time_limit,
            memory_limit,
        } = options;
        Self {
            disks: disks.map(|disks| Disks::One(word(disks))),
            case: case.map(Word::Text),
            peg_names: peg_names.map(|all| Names::List(all.into_iter().map(Word::Text).collect())),
            strict: strict.then_some(true),
            credit: (!credit.is_empty()).then(|| Shares::ByName(credit.into_iter().collect())),
            from,
            to,
            pegs,
            rule,
            notation,
            time_limit,
            memory_limit,
            ..Self::default()
        }
    }

    fn options(&self) -> Options {
        let settings = self.clone();
        let texts = |words: Vec<Word>| words.into_iter().map(Word::into_text).collect::<Vec<_>>();
        Options {
            disks: settings.disks.map(|disks| match disks {
                Disks::One(word) => word.into_text(),
                Disks::List(words) => texts(words).join(","),
            }),
            case: settings.case.map(Word::into_text),
            from: settings.from,
            to: settings.to,
            pegs: settings.pegs,
            rule: settings.rule,
            notation: settings.notation,
            peg_names: settings.peg_names.map(|names| match names {
                Names::List(words) => texts(words),
                Names::Joined(names) => names.split(',').map(Into::into).collect(),
            }),
            strict: settings.strict.unwrap_or(false),
            credit: match settings.credit {
                Some(Shares::ByName(shares)) => shares.into_iter().collect(),
                Some(Shares::List(shares)) => shares.into_iter().map(|s| (s.0, s.1)).collect(),
                Some(Shares::One(Share(name, share))) => vec![(name, share)],
                None => Vec::new(),
            },
            time_limit: settings.time_limit,
            memory_limit: settings.memory_limit,
        }
    }

    /// The exercise that they describe. A spec's path starts from `folder`.
    pub fn exercise(&self, folder: &Path) -> Result<Exercise, SettingsError> {
        let file = self.file.as_deref().map(Pattern::parse).transpose();
        let points = |points: &serde_json::Number| {
            let points = points.as_f64().and_then(|p| Score::from_decimal(p, Score::MAX_POINTS));
            points.ok_or(SettingsError::Points)
        };
        Ok(Exercise {
            points: self.points.as_ref().map(points).transpose()?,
            file: file.map_err(SettingsError::File)?,
            problem: self.load_problem(folder).map_err(SettingsError::Problem)?,
            call: self.call.clone(),
            lang: self.lang,
        })
    }

    fn load_problem(&self, folder: &Path) -> Result<Problem, ProblemError> {
        let problem = match self.problem.as_deref().unwrap_or(DEFAULT_PROBLEM) {
            path if problem::is_spec_path(path) => Problem::from_file(&folder.join(path))?,
            id => Problem::built_in(id)?,
        }
        .with_options(&self.options())?;
        // Solved now, so that a case that cannot be solved is not blamed on a student.
        problem.cases()?;
        Ok(problem)
    }

    /// The text of a configuration with this one exercise.
    pub fn to_config(&self) -> String {
        let config = Config { format: 1, exercises: vec![self.clone()] };
        serde_json::to_string_pretty(&config).unwrap_or_default() + "\n"
    }
}

impl Exercise {
    pub fn of(problem: Problem) -> Self {
        Self { problem, file: None, points: None, call: None, lang: None }
    }
}

impl Word {
    fn into_text(self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text,
        }
    }
}

impl TryFrom<String> for Share {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (name, share) = text.split_once('=').ok_or("expected NAME=SHARE")?;
        Ok(Self(name.trim().into(), share.trim().parse().map_err(|_| "expected a share")?))
    }
}
