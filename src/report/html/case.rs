//! One case: its verdict, the likely cause, the replay and the notes.

use super::film::Film;
use super::{item, player, prose};
use crate::judge::{CaseResult, FaultKind};
use crate::problem::Verdict;
use crate::read::Unreadable;
use crate::report::{Lang, View, markup, say, words};

/// The class that gives a verdict its colour and its sign.
pub fn tone(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "good",
        Verdict::Missing | Verdict::Ungraded => "open",
        _ => "bad",
    }
}

/// With `replays` off, the fault's line is quoted instead.
pub fn body(case: &CaseResult, view: View, replays: bool) -> String {
    let lang = view.lang;
    let film = replays.then(|| Film::of(case)).flatten();
    let mut html = format!(
        r#"<div class="summary"><div>{}{}</div>{}</div>"#,
        verdict(case, view),
        evidence(lang, case, film.as_ref().is_some_and(|film| film.fault.is_some())),
        cause(lang, case),
    );
    html.extend(film.map(|film| player::player(lang, case, &film)));
    let notes = words::notes(lang, case);
    if !notes.is_empty() {
        let notes: String = notes.iter().map(|note| format!("<li>{}</li>", prose(note))).collect();
        html +=
            &format!(r#"<h3>{}</h3><ul class="notes">{notes}</ul>"#, say!(lang, "Notes", "참고"));
    }
    html
}

fn verdict(case: &CaseResult, view: View) -> String {
    let lang = view.lang;
    let (mut message, details) = match words::fault(lang, case) {
        Some(words) => (words.message, [words.rule, words.reference]),
        None => (words::praise(lang, case), [None, None]),
    };
    message.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    let details: Vec<String> = details.iter().flatten().map(|detail| prose(detail)).collect();
    let quote = case.fault.as_ref().and_then(|fault| fault.quote.as_ref());
    let place = quote.map_or_else(String::new, |quote| {
        let line = quote.place.line;
        say!(lang, "line {line} of the output", "출력의 {line}번째 줄")
    });
    format!(
        r#"<p><strong class="verdict {}">{}</strong> <small>{place}</small></p><h2>{}</h2><p>{}</p>"#,
        tone(case.verdict),
        words::verdict(lang, case.verdict),
        prose(&message),
        details.join(" "),
    )
}

/// The line at fault unless the replay marks it, and what to write instead.
fn evidence(lang: Lang, case: &CaseResult, is_replayed: bool) -> String {
    let Some(fault) = &case.fault else { return String::new() };
    let mut html = String::new();
    if let Some(quote) = fault.quote.as_ref().filter(|_| !is_replayed) {
        let (line, text) = (quote.place.line, markup::line(&words::quoted(&quote.text)));
        html += &format!(r#"<pre class="quote"><span>{line}</span><mark>{text}</mark></pre>"#);
    }
    let (lead, sample) = match &fault.kind {
        FaultKind::Format { example, .. } => (
            say!(lang, "The required notation looks like this:", "요구하는 형식은 이렇습니다:"),
            example.lines().take(3).map(words::quoted).collect::<Vec<_>>().join("\n"),
        ),
        FaultKind::Unreadable(Unreadable::Stray | Unreadable::NoAnswer) => (
            say!(
                lang,
                "If your way of writing moves was not understood, state it with these options:",
                "이동을 쓴 형식을 채점기가 알아보지 못했다면 다음 옵션으로 알려 주세요:"
            ),
            words::notation_options(case),
        ),
        _ => return html,
    };
    html + &format!("<p>{lead}</p><pre>{}</pre>", markup::block(&sample))
}

fn cause(lang: Lang, case: &CaseResult) -> String {
    let Some(cause) = words::cause(lang, case) else { return String::new() };
    let mut items = item(&say!(lang, "Cause", "원인"), &cause.message);
    items += &item(&say!(lang, "Hint", "힌트"), &cause.hint);
    items.extend(cause.others.iter().map(|(_, other)| item(&say!(lang, "Or", "또는"), other)));
    format!(r#"<dl class="cause">{items}</dl>"#)
}
