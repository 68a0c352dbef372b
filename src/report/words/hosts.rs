//! What `grade checker` and `grade export` say, and the words in the packages.

use std::path::{Path, PathBuf};

use super::{number, one_line};
use crate::judge::{CaseResult, Remark};
use crate::problem::{Problem, ProblemError, Score};
use crate::report::problems::localised;
use crate::report::{Complaint, Lang, say};
use crate::text::{clip, safe_line, shell_word};

/// A checker's message with what students are not shown.
pub fn for_staff(lang: Lang, case: &CaseResult) -> String {
    let line = one_line(lang, case, true);
    let beaten = case.optimal.as_ref().filter(|_| case.remarks.contains(&Remark::BeatsReference));
    let Some(best) = beaten.map(number) else { return line };
    let line = line.trim_end_matches('.');
    say!(
        lang,
        "{line}. It is shorter than the best known solution, which has {best} moves: keep this output.",
        "{line}. 알려진 가장 짧은 풀이({best}번)보다도 짧습니다. 이 출력을 보관하세요."
    )
}

pub fn title(lang: Lang, problem: &Problem) -> String {
    match localised(lang, problem.title()).trim() {
        "" => problem.id().to_owned(),
        title => safe_line(title),
    }
}

/// The paragraphs of a statement for a judge that runs whole programs.
pub fn statement(lang: Lang, problem: &Problem) -> Vec<String> {
    let own = localised(lang, problem.statement()).lines().filter(|line| !line.trim().is_empty());
    let mut paragraphs: Vec<String> = own.map(safe_line).collect();
    if paragraphs.is_empty() {
        paragraphs = outline(lang, problem);
    }
    paragraphs.extend(problem.function().map(|function| {
        say!(
            lang,
            "On this judge, hand in a whole program. It reads the number of disks as in the sample, and prints what `{function}` returns.",
            "이 채점기에는 함수만이 아니라 완전한 프로그램을 제출합니다. 예제처럼 원반 개수를 입력받아 `{function}`의 반환값을 출력하세요."
        )
    }));
    paragraphs
}

/// What can be said of a problem whose spec has no statement.
fn outline(lang: Lang, problem: &Problem) -> Vec<String> {
    let (rule, names) = (problem.rule(), &problem.notation().moves.peg_names);
    let (pegs, input) = (safe_line(&names.join(", ")), safe_line(problem.input_template().trim()));
    let mut puzzle = say!(
        lang,
        "Solve the Tower of Hanoi on pegs {pegs}. A move takes the top disk of one peg and puts it on another peg, never on a smaller disk.",
        "기둥이 {pegs}인 하노이의 탑을 푸세요. 한 번에 한 기둥의 맨 위 원반 하나만 다른 기둥으로 옮길 수 있고, 큰 원반을 작은 원반 위에 놓을 수 없습니다."
    );
    if !rule.is_any() {
        let name = |peg| problem.notation().moves.peg_name(peg);
        let moves: Vec<_> =
            rule.moves().map(|it| format!("{} → {}", name(it.0), name(it.1))).collect();
        let moves = safe_line(&moves.join(", "));
        puzzle += &say!(lang, " The allowed moves are {moves}.", " 허용되는 이동은 {moves}입니다.");
    }
    let task = say!(
        lang,
        "The input is `{input}`. Print the answer as the sample does.",
        "입력은 `{input}` 형식입니다. 예제처럼 답을 출력하세요."
    );
    vec![puzzle, task]
}

pub fn sample(lang: Lang, input: &str, output: &str) -> String {
    let (input, output) = (input.trim_end(), output.trim_end());
    say!(
        lang,
        "Sample input\n\n{input}\n\nSample output\n\n{output}\n",
        "예제 입력\n\n{input}\n\n예제 출력\n\n{output}\n"
    )
}

/// `library` is what the package's binary loads, unless it is static.
pub fn package_written(lang: Lang, path: &Path, processor: &str, library: Option<&str>) -> String {
    let path = safe_line(&path.to_string_lossy());
    let needs = match library.map(safe_line) {
        Some(library) => say!(
            lang,
            "The host needs Linux on {processor}, with {library}. `--binary` with a static build needs no library.",
            "채점 서버는 {processor} Linux여야 하고 다음 라이브러리가 있어야 합니다: {library}. `--binary`로 정적 빌드를 넣으면 라이브러리는 필요 없습니다."
        ),
        None => say!(
            lang,
            "The host needs Linux on {processor}, and no library.",
            "채점 서버는 {processor} Linux이기만 하면 됩니다."
        ),
    };
    say!(lang, "{path}: wrote the package\n{needs}\n", "{path}: 패키지를 만들었습니다\n{needs}\n")
}

pub fn autograder_set_up(lang: Lang, languages: &[&str], points: &Score) -> String {
    let installs = match languages.join(", ") {
        none if none.is_empty() => say!(
            lang,
            "It grades saved output, and installs nothing.",
            "저장된 출력을 채점하므로 아무것도 설치하지 않습니다."
        ),
        all => say!(lang, "Its set-up installs {all}.", "설치되는 언어: {all}."),
    };
    say!(
        lang,
        "{installs}\nUpload it under Configure Autograder, and set the autograder's points to {points}.\n",
        "{installs}\nConfigure Autograder에서 업로드하고 자동 채점 배점을 {points}점으로 지정하세요.\n"
    )
}

/// What a student reads above the log of a grader that gave no result.
pub fn grader_failed(lang: Lang) -> String {
    say!(
        lang,
        "The autograder could not finish, so this 0 is not a mark for your work. Show this message to your teacher.\n\n",
        "자동 채점기가 채점을 마치지 못했습니다. 이 0점은 제출물에 대한 점수가 아닙니다. 이 메시지를 선생님께 보여 주세요.\n\n"
    )
}

fn warning(lang: Lang, text: &str) -> String {
    say!(lang, "warning: {text}\n", "경고: {text}\n")
}

pub fn output_limit_raised(lang: Lang, asked: u64, usual: u64) -> String {
    let text = say!(
        lang,
        "the package asks for an output limit of {asked} MiB, and the usual one is {usual}; if the host will not grant it, choose fewer disks with `--disks`",
        "이 패키지는 출력 제한을 기본값 {usual} MiB보다 큰 {asked} MiB로 정합니다. 채점 서버가 허용하지 않으면 `--disks`로 원반 개수를 줄이세요"
    );
    warning(lang, &text)
}

pub fn points_left_out(lang: Lang) -> String {
    let text = say!(
        lang,
        "the package is pass-fail, so the spec's points and partial credit do not count; `--score` keeps them",
        "이 패키지는 통과 여부만 가리므로 명세의 배점과 부분 점수는 쓰이지 않습니다. 쓰려면 `--score`를 붙이세요"
    );
    warning(lang, &text)
}

pub fn needs_scoring_host(lang: Lang) -> String {
    let text = say!(
        lang,
        "use this package only on a host that reads score.txt; any other gives full marks for partial credit",
        "이 패키지는 score.txt를 읽는 채점 서버에서만 쓰세요. 그렇지 않은 서버는 부분 점수를 받을 답에 만점을 줍니다"
    );
    warning(lang, &text)
}

pub fn no_statement(lang: Lang) -> String {
    let text = say!(
        lang,
        "the spec has no `statement`, so the package has only an outline and a sample",
        "명세에 `statement`가 없어서 패키지에는 간단한 설명과 예제만 들어 있습니다"
    );
    warning(lang, &text)
}

pub fn statement_may_differ(lang: Lang) -> String {
    let text = say!(
        lang,
        "options changed the problem, but not its statement; check problem.txt and problem_statement/",
        "옵션으로 문제를 바꿨지만 문제 설명은 그대로입니다. problem.txt와 problem_statement/를 확인하세요"
    );
    warning(lang, &text)
}

pub fn not_executable(lang: Lang) -> String {
    let text = say!(
        lang,
        "this system cannot mark files as executable; on the host, run `chmod +x output_validators/grade/*`",
        "이 시스템에서는 실행 권한을 붙일 수 없습니다. 채점 서버에서 `chmod +x output_validators/grade/*`를 실행하세요"
    );
    warning(lang, &text)
}

impl Complaint {
    /// For a judge that shows one line.
    pub fn line(&self) -> String {
        let cure = self.cure.iter().map(|cure| format!(". {cure}"));
        clip(&safe_line(&cure.fold(self.cause.clone(), |line, cure| line + &cure)), 2000)
    }

    pub fn bad_checker_call(lang: Lang, words: &[PathBuf], usage: &str) -> Self {
        let words: Vec<_> = words.iter().map(|word| shell_word(&word.to_string_lossy())).collect();
        let words = words.join(" ");
        Self::cured(
            say!(
                lang,
                "the arguments `{words}` do not fit this protocol",
                "인자 `{words}`<이> 이 프로토콜에 맞지 않습니다"
            ),
            say!(lang, "Usage: grade checker {usage}", "사용법: grade checker {usage}"),
        )
    }

    pub fn bad_judge_input(lang: Lang, path: &Path, error: &ProblemError) -> Self {
        let (file, why) = (path.display(), Self::of_problem(lang, error).cause);
        Self::cured(
            say!(
                lang,
                "the input file `{file}` states no case: {why}",
                "입력 파일 `{file}`에서 케이스를 읽을 수 없습니다: {why}"
            ),
            say!(
                lang,
                "Check `--problem`, and the order of the files.",
                "`--problem`과 파일의 순서를 확인하세요."
            ),
        )
    }

    pub fn no_feedback_folder(lang: Lang, path: &Path) -> Self {
        let folder = path.display();
        Self::cured(
            say!(lang, "there is no folder `{folder}`", "`{folder}` 폴더가 없습니다"),
            say!(
                lang,
                "The third argument is a folder for the feedback, and the output comes on standard input.",
                "세 번째 인자는 피드백을 쓸 폴더이고, 학생의 출력은 표준 입력으로 받습니다."
            ),
        )
    }

    pub fn package_exists(lang: Lang, path: &Path) -> Self {
        let path = path.display();
        Self::cured(
            say!(lang, "`{path}` is already there", "`{path}`<이> 이미 있습니다"),
            say!(
                lang,
                "Choose another `--out`, or replace it, and all that is in it, with `--force`.",
                "`--out`을 다르게 지정하세요. 안의 내용까지 모두 바꾸려면 `--force`를 붙이세요."
            ),
        )
    }

    pub fn needs_linux_binary(lang: Lang) -> Self {
        Self::cured(
            say!(
                lang,
                "a package carries `grade` for Linux, and this one cannot serve",
                "패키지에는 Linux용 `grade`가 들어가는데, 지금 실행 중인 것은 쓸 수 없습니다"
            ),
            name_a_binary(lang),
        )
    }

    pub fn not_linux_binary(lang: Lang, path: &Path) -> Self {
        let file = path.display();
        Self::cured(
            say!(
                lang,
                "`{file}` is not a whole 64-bit Linux program",
                "`{file}`<은> 온전한 64비트 Linux 실행 파일이 아닙니다"
            ),
            name_a_binary(lang),
        )
    }

    pub fn wrong_processor(lang: Lang, found: &str, needed: &str) -> Self {
        Self::cured(
            say!(
                lang,
                "this host runs on {needed}, and the binary of `grade` is for {found}",
                "이 채점 서버는 {needed}인데 `grade` 실행 파일은 {found}용입니다"
            ),
            name_a_binary(lang),
        )
    }

    pub fn answer_over_limit(lang: Lang, case: &str, mebibytes: u64) -> Self {
        Self::cured(
            say!(
                lang,
                "the answer to case {case} is over the output limit of {mebibytes} MiB",
                "케이스 {case}의 정답이 출력 제한인 {mebibytes} MiB를 넘습니다"
            ),
            say!(
                lang,
                "Choose fewer disks with `--disks`, or raise the spec's `limits.output_mib` (to 1000 at most).",
                "`--disks`로 원반 개수를 줄이거나 명세의 `limits.output_mib`를 높이세요(최대 1000)."
            ),
        )
    }
}

fn name_a_binary(lang: Lang) -> String {
    say!(
        lang,
        "Name a Linux build of `grade` for the host's processor with `--binary FILE`.",
        "채점 서버의 프로세서에 맞는 Linux용 `grade`를 `--binary FILE`로 지정하세요."
    )
}
