//! Why `grade` could not do its job, and what to do about it.

use std::io;
use std::path::Path;

use super::text::{BAD, Page};
use super::words::number;
use super::{Lang, say};
use crate::judge::GradeError;
use crate::notation::{TemplateError, peg_letter};
use crate::problem::{Credit, Flaw, MAX_CASES, MAX_SPEC_BYTES, Problem, ProblemError};
use crate::puzzle::{MAX_DISKS, MAX_PEGS, MAX_POSITIONS, MIN_PEGS, Unsolvable};
use crate::text::{clip, safe_line, shell_word};
use crate::write::{FixtureError, MAX_FIXTURE_BYTES};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Complaint {
    /// No capital and no full stop.
    pub cause: String,
    pub cure: Option<String>,
}

impl Complaint {
    pub fn new(cause: String) -> Self {
        Self { cause, cure: None }
    }

    pub fn cured(cause: String, cure: String) -> Self {
        Self { cause, cure: Some(cure) }
    }

    /// As standard error shows it.
    pub fn text(&self, lang: Lang, colour: bool) -> String {
        let mut page = Page::new(colour);
        page.line(&format!(
            "{}: {}",
            page.paint(BAD, &say!(lang, "error", "오류")),
            clip(&safe_line(&self.cause), 2000)
        ));
        self.cure.iter().for_each(|cure| {
            page.item(&say!(lang, "help", "도움말"), &clip(&safe_line(cure), 2000))
        });
        page.finish()
    }

    pub fn cannot_read(lang: Lang, path: &Path, error: &io::Error) -> Self {
        let file = path.display();
        match error.kind() {
            _ if path.is_dir() => Self::cured(
                say!(
                    lang,
                    "`{file}` is a folder, not a file",
                    "`{file}`<은> 파일이 아니라 폴더입니다"
                ),
                say!(
                    lang,
                    "Name a file in it. `grade check` grades a repository, and `grade class` a folder of students.",
                    "폴더 안의 파일을 지정하세요. 저장소는 `grade check`로, 학생들의 폴더는 `grade class`로 채점합니다."
                ),
            ),
            io::ErrorKind::NotFound => Self::cured(
                say!(lang, "there is no file `{file}`", "`{file}` 파일이 없습니다"),
                say!(
                    lang,
                    "Check its name, and the folder that you are in.",
                    "파일 이름과 현재 폴더를 확인하세요."
                ),
            ),
            _ => Self::new(say!(
                lang,
                "cannot read `{file}`: {error}",
                "`{file}` 파일을 읽을 수 없습니다: {error}"
            )),
        }
    }

    pub fn cannot_write(lang: Lang, path: &Path, error: &io::Error) -> Self {
        let file = path.display();
        Self::new(say!(
            lang,
            "cannot write `{file}`: {error}",
            "`{file}`에 쓸 수 없습니다: {error}"
        ))
    }

    pub fn is_source_code(lang: Lang, path: &Path) -> Self {
        let (file, word) = (path.display(), shell_word(&path.to_string_lossy()));
        Self::cured(
            say!(
                lang,
                "`{file}` is source code, not a program's output",
                "`{file}`<은> 프로그램의 출력이 아니라 소스 코드입니다"
            ),
            say!(
                lang,
                "To run it and grade what it prints: `grade run {word}`",
                "실행해서 채점하려면: `grade run {word}`"
            ),
        )
    }

    pub fn needs_one_case(lang: Lang, problem: &Problem) -> Self {
        let (id, names) = (
            problem.id(),
            clip(&problem.case_names().map(|(name, _)| name).collect::<Vec<_>>().join(", "), 300),
        );
        let cure = match problem.cases_differ_only_in_disks() {
            true => say!(
                lang,
                "Give the number of disks, as in `--disks 3`.",
                "`--disks 3`처럼 원반 개수를 지정하세요."
            ),
            false => say!(
                lang,
                "Choose one with `--case`: {names}.",
                "`--case`로 하나를 고르세요: {names}"
            ),
        };
        Self::cured(
            say!(
                lang,
                "{id} has several cases, and none was chosen",
                "{id} 문제에는 케이스가 여러 개 있는데 어느 것인지 정하지 않았습니다"
            ),
            cure,
        )
    }

    /// `path` is the answer's.
    pub fn of_grading(lang: Lang, error: &GradeError, problem: &Problem, path: &Path) -> Self {
        match error {
            GradeError::Io(error) => Self::cannot_read(lang, path, error),
            GradeError::Problem(error) => Self::of_problem(lang, error),
            GradeError::NeedsCase => Self::needs_one_case(lang, problem),
            GradeError::NeedsDisks => Self::cured(
                say!(
                    lang,
                    "a count alone does not say how many disks it is for",
                    "이동 횟수만으로는 원반이 몇 개일 때의 답인지 알 수 없습니다"
                ),
                say!(
                    lang,
                    "Add `--disks N`: 31 is right for five disks and wrong for four.",
                    "`--disks N`을 붙이세요. 31은 원반이 5개이면 정답이고 4개이면 오답입니다."
                ),
            ),
        }
    }

    /// Options that were laid over every built-in problem do not fit the one called `id`.
    pub fn of_one_among_all(lang: Lang, error: &ProblemError, id: &str) -> Self {
        let cause = format!("{id}: {}", Self::of_problem(lang, error).cause);
        Self::cured(
            cause,
            say!(
                lang,
                "Choose one problem with `--problem`.",
                "`--problem`으로 문제를 하나 고르세요."
            ),
        )
    }

    pub fn no_fixtures(lang: Lang, folder: &Path) -> Self {
        let folder = folder.display();
        Self::cured(
            say!(
                lang,
                "`{folder}` holds no built-in problem's fixtures, so there is nothing to check",
                "`{folder}`에는 내장 문제의 테스트 파일이 없어서 확인할 것이 없습니다"
            ),
            say!(
                lang,
                "Write them first, without `--check`, or name a spec with `--problem`.",
                "`--check` 없이 먼저 만들거나 `--problem`으로 문제 파일을 지정하세요."
            ),
        )
    }

    pub fn of_fixtures(lang: Lang, error: &FixtureError, id: &str) -> Self {
        match error {
            FixtureError::Io { path, error } => Self::cannot_write(lang, path, error),
            FixtureError::TooLarge { bytes } => {
                let (whole, tenth, most) =
                    (number(bytes >> 30), ((bytes * 10_u8) >> 30) % 10_u8, MAX_FIXTURE_BYTES >> 30);
                Self::cured(
                    say!(
                        lang,
                        "the fixtures of {id} would take about {whole}.{tenth} GiB, and the limit is {most} GiB",
                        "{id} 문제의 테스트 파일은 약 {whole}.{tenth} GiB로, 한도인 {most} GiB를 넘습니다"
                    ),
                    say!(
                        lang,
                        "Choose fewer disks with `--disks`, or stream one answer with `grade solve`.",
                        "`--disks`로 원반 개수를 줄이거나 `grade solve`로 답을 하나씩 출력하세요."
                    ),
                )
            }
        }
    }

    pub fn of_problem(lang: Lang, error: &ProblemError) -> Self {
        match error {
            ProblemError::UnknownId { id, nearest } => {
                let guess = nearest.as_ref().map_or_else(String::new, |nearest| {
                    say!(lang, "Did you mean `{nearest}`? ", "혹시 `{nearest}`인가요? ")
                });
                Self::cured(
                    say!(
                        lang,
                        "there is no built-in problem `{id}`",
                        "`{id}`<이라는> 내장 문제가 없습니다"
                    ),
                    say!(
                        lang,
                        "{guess}`grade problems` lists them all.",
                        "{guess}전체 목록은 `grade problems`로 볼 수 있습니다."
                    ),
                )
            }
            ProblemError::Unreadable { path, error } => Self::cannot_read(lang, path, error),
            ProblemError::Spec { file, line, key, flaw } => {
                let Self { cause, cure } = Self::of_flaw(lang, flaw);
                let key = if key.is_empty() { String::new() } else { format!("`{key}`: ") };
                Self {
                    cause: say!(
                        lang,
                        "{file}, line {line}: {key}{cause}",
                        "{file} {line}번째 줄: {key}{cause}"
                    ),
                    cure,
                }
            }
            ProblemError::Options(flaw) => Self::of_flaw(lang, flaw),
            ProblemError::Case { name, flaw } => {
                let Self { cause, cure } = Self::of_flaw(lang, flaw);
                Self {
                    cause: say!(lang, "case {name}: {cause}", "케이스 {name}: {cause}"), cure
                }
            }
        }
    }

    fn of_flaw(lang: Lang, flaw: &Flaw) -> Self {
        let cure = match flaw {
            Flaw::UnknownFormat(_) => Some(say!(
                lang,
                "Write `\"format\": 1`, or install a newer `grade`.",
                "`\"format\": 1`로 쓰거나 새 버전의 `grade`를 설치하세요."
            )),
            Flaw::StartIsGoal(_) => Some(say!(
                lang,
                "Name another goal with `--to`, or `\"to\"` in a spec.",
                "`--to`(문제 파일에서는 `\"to\"`)로 다른 목표 기둥을 지정하세요."
            )),
            Flaw::UnknownCredit { nearest: Some(nearest), .. } => {
                Some(say!(lang, "Did you mean `{nearest}`?", "혹시 `{nearest}`인가요?"))
            }
            Flaw::UnknownCredit { .. } => Some(Credit::names().collect::<Vec<_>>().join(", ")),
            Flaw::UnknownCase { known, .. } => {
                let known = clip(&known.join(", "), 300);
                Some(say!(lang, "The cases are {known}.", "고를 수 있는 케이스: {known}"))
            }
            Flaw::Unsolvable(Unsolvable::TooLarge { most_disks }) => Some(say!(
                lang,
                "With these pegs, use at most {most_disks} disks.",
                "이 기둥 수에서는 원반을 {most_disks}개까지 쓸 수 있습니다."
            )),
            _ => None,
        };
        Self { cause: describe(lang, flaw), cure }
    }
}

fn describe(lang: Lang, flaw: &Flaw) -> String {
    match flaw {
        Flaw::Syntax(message) => message.clone(),
        Flaw::TooLong => say!(
            lang,
            "a spec may take at most {MAX_SPEC_BYTES} bytes",
            "문제 파일은 {MAX_SPEC_BYTES}바이트를 넘을 수 없습니다"
        ),
        Flaw::UnknownFormat(format) => say!(
            lang,
            "format {format} is not one that this release reads",
            "이 버전은 형식 {format}<을> 읽지 못합니다"
        ),
        Flaw::BadName(name) => say!(
            lang,
            "`{name}` cannot be a name: use letters, digits and `_`, and in ids and cases `-` and `.`",
            "`{name}`<은> 이름으로 쓸 수 없습니다. 글자, 숫자, `_`(id와 케이스에는 `-`, `.`도)만 쓰세요"
        ),
        Flaw::PegCount(pegs) => say!(
            lang,
            "a puzzle has {MIN_PEGS} to {MAX_PEGS} pegs, not {pegs}",
            "기둥은 {MIN_PEGS}개에서 {MAX_PEGS}개 사이여야 하는데 {pegs}개입니다"
        ),
        Flaw::PegNameCount { pegs, names } => say!(
            lang,
            "{pegs} pegs need {pegs} names, not {names}",
            "기둥은 {pegs}개인데 이름은 {names}개입니다"
        ),
        Flaw::BadPegName(name) => say!(
            lang,
            "the peg name `{name}` is empty, repeated, or has spaces around it",
            "기둥 이름 `{name}`<이> 비었거나, 겹치거나, 앞뒤에 공백이 있습니다"
        ),
        Flaw::UnknownRule(rule) => say!(
            lang,
            "there is no rule `{rule}`: the rules are `any`, `adjacent` and `cyclic`",
            "`{rule}`<이라는> 규칙은 없습니다. `any`, `adjacent`, `cyclic` 중에서 고르세요"
        ),
        Flaw::BadAllowedMove(text) => say!(
            lang,
            "`{text}` is not a move between two pegs, such as `AB`",
            "`{text}`<은> `AB`처럼 두 기둥 사이의 이동이 아닙니다"
        ),
        Flaw::BadPlace { text, pegs } => {
            let last = peg_letter(pegs - 1);
            say!(
                lang,
                "`{text}` is not a peg: write a letter from A to {last}, by place, or one for each disk",
                "`{text}`<은> 기둥이 아닙니다. 위치에 따라 A부터 {last}까지의 글자 하나를, 또는 원반마다 하나씩 쓰세요"
            )
        }
        Flaw::StartIsGoal(peg) => {
            let peg = peg_letter(*peg);
            say!(
                lang,
                "the start and the goal are both peg {peg}",
                "시작과 목표가 모두 기둥 {peg}입니다"
            )
        }
        Flaw::AnyGoalMisused => say!(
            lang,
            "the goal `any` needs a tower as the start, and the rule `any`",
            "목표 `any`는 한 기둥에서 시작하고 규칙이 `any`일 때만 쓸 수 있습니다"
        ),
        Flaw::BadDisks(text) => say!(
            lang,
            "`{text}` is not a number of disks: write `4`, `1..10` or `3,5,8`",
            "`{text}`<은> 원반 개수가 아닙니다. `4`, `1..10`, `3,5,8`처럼 쓰세요"
        ),
        Flaw::TooManyDisks(disks) => {
            let disks = number(disks);
            say!(
                lang,
                "{disks} disks are too many: the limit is {MAX_DISKS}",
                "원반 {disks}개는 너무 많습니다. {MAX_DISKS}개까지 쓸 수 있습니다"
            )
        }
        Flaw::DisksContradict { disks, position } => {
            let (letters, position) = (position.len(), clip(position, 40));
            say!(
                lang,
                "the position `{position}` has {letters} disks, not {disks}",
                "상태 `{position}`의 원반은 {disks}개가 아니라 {letters}개입니다"
            )
        }
        Flaw::NoDisks => say!(
            lang,
            "a case needs `disks`, or a position in `from` or `to`",
            "케이스에는 `disks`를 적거나, `from` 또는 `to`에 원반 배치를 적어야 합니다"
        ),
        Flaw::NoCases => {
            say!(lang, "a problem needs at least one case", "케이스가 하나 이상 있어야 합니다")
        }
        Flaw::TooManyCases => say!(
            lang,
            "a problem may have at most {MAX_CASES} cases",
            "케이스는 {MAX_CASES}개까지 둘 수 있습니다"
        ),
        Flaw::NameForSeveral => say!(
            lang,
            "one name cannot serve several numbers of disks",
            "원반 개수가 여러 가지인 케이스에는 이름을 붙일 수 없습니다"
        ),
        Flaw::DuplicateCase(name) => {
            say!(lang, "two cases are called `{name}`", "이름이 `{name}`인 케이스가 둘 있습니다")
        }
        Flaw::UnknownCase { name, .. } => {
            say!(lang, "there is no case `{name}`", "`{name}` 케이스가 없습니다")
        }
        Flaw::Template(TemplateError::UnknownField(field)) => say!(
            lang,
            "a notation has no field `{{{field}}}`: use `{{from}}`, `{{to}}`, `{{disk}}` and `{{step}}`",
            "`{{{field}}}` 필드는 없습니다. `{{from}}`, `{{to}}`, `{{disk}}`, `{{step}}`을 쓰세요"
        ),
        Flaw::Template(TemplateError::NoMove) => say!(
            lang,
            "a notation needs `{{to}}`, and `{{from}}` or `{{disk}}`",
            "형식에는 `{{to}}`가 있어야 하고, `{{from}}`이나 `{{disk}}`도 있어야 합니다"
        ),
        Flaw::FieldsTouch => say!(
            lang,
            "two numbers would run together: put something between them",
            "두 수가 붙어 있어 구별할 수 없습니다. 사이에 공백이나 기호를 넣으세요"
        ),
        Flaw::UnknownInputField(field) => say!(
            lang,
            "an input has no field `{{{field}}}`: use `{{disks}}`, `{{pegs}}`, `{{from}}`, `{{to}}` and `{{k}}`",
            "`{{{field}}}` 필드는 없습니다. `{{disks}}`, `{{pegs}}`, `{{from}}`, `{{to}}`, `{{k}}`를 쓰세요"
        ),
        Flaw::Needs { what, needs } => say!(
            lang,
            "`{what}` is only for a problem with `{needs}`",
            "`{what}`<은> 문제에 `{needs}`<이> 있을 때만 쓸 수 있습니다"
        ),
        Flaw::Exclusive(one, other) => say!(
            lang,
            "give `{one}` or `{other}`, not both",
            "`{one}`<과> `{other}` 중 하나만 쓰세요"
        ),
        Flaw::OutOfRange { what, least, most } => say!(
            lang,
            "`{what}` must be from {least} to {most}",
            "`{what}` 값은 {least} 이상 {most} 이하여야 합니다"
        ),
        Flaw::UnknownCredit { name, .. } => say!(
            lang,
            "`{name}` is no verdict or cause that can earn credit",
            "`{name}`<은> 부분 점수를 줄 수 있는 채점 결과나 원인이 아닙니다"
        ),
        Flaw::BadK(k) => {
            say!(lang, "the solution has no move number `{k}`", "풀이에 `{k}`번째 이동이 없습니다")
        }
        Flaw::NoSingleKthMove => say!(
            lang,
            "several solutions are shortest, so no move is the k-th",
            "가장 짧은 풀이가 여러 가지여서 k번째 이동이 하나로 정해지지 않습니다"
        ),
        Flaw::CapBelowShortest { cap, shortest } => {
            let shortest = number(shortest);
            say!(
                lang,
                "`max_moves` is {cap}, but the shortest solution takes {shortest}",
                "`max_moves`는 {cap}인데 최소 이동 횟수가 {shortest}번입니다"
            )
        }
        Flaw::Unsolvable(Unsolvable::Unreachable) => say!(
            lang,
            "the goal cannot be reached with the allowed moves",
            "허용된 이동만으로는 목표에 이를 수 없습니다"
        ),
        Flaw::Unsolvable(Unsolvable::TooLarge { .. }) => say!(
            lang,
            "this puzzle needs a search of more than {MAX_POSITIONS} positions, which is past the budget of 64 MiB",
            "이 퍼즐은 상태를 {MAX_POSITIONS}개보다 많이 탐색해야 해서 메모리 한도 64 MiB를 넘습니다"
        ),
        Flaw::BadInput { expected } => say!(
            lang,
            "the input is not of the form `{expected}`",
            "입력이 `{expected}` 형식이 아닙니다"
        ),
        Flaw::SameInput(one, other) => say!(
            lang,
            "cases {one} and {other} have the same input: add `{{from}}` and `{{to}}` to `input.text`",
            "케이스 {one}<과> {other}의 입력이 같습니다. `input.text`에 `{{from}}`과 `{{to}}`를 넣으세요"
        ),
    }
}
