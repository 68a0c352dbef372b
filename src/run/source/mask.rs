//! Blanks comments and the insides of literals, so that a search finds only code.

/// How a family of languages writes comments and literals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Python,
    JavaScript,
    /// Also C++, Java, Kotlin, Go and Rust: single quotes hold one character.
    C,
}

/// `text` with the same length and line ends. Quotes stay.
pub fn mask(text: &str, syntax: Syntax) -> String {
    let mut code = String::with_capacity(text.len());
    let blank = |code: &mut String, hidden: &str| {
        code.extend(hidden.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    };
    while let Some(next) = text[code.len()..].chars().next() {
        let rest = &text[code.len()..];
        if let Some(length) = comment(rest, syntax) {
            blank(&mut code, &rest[..length]);
        } else if let Some((quote, inside)) = literal(rest, syntax) {
            code.push_str(quote);
            blank(&mut code, inside);
            if rest[quote.len() + inside.len()..].starts_with(quote) {
                code.push_str(quote);
            }
        } else {
            code.push(next);
        }
    }
    code
}

/// The length of the comment at the start of `text`.
fn comment(text: &str, syntax: Syntax) -> Option<usize> {
    if text.starts_with(if syntax == Syntax::Python { "#" } else { "//" }) {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let inside = text.strip_prefix("/*").filter(|_| syntax != Syntax::Python)?;
    Some(inside.find("*/").map_or(text.len(), |end| end + 4))
}

/// The quote and the inside of the literal at the start of `text`.
fn literal(text: &str, syntax: Syntax) -> Option<(&'static str, &str)> {
    let quotes: &[&str] = match syntax {
        Syntax::Python => &["\"\"\"", "'''", "\"", "'"],
        Syntax::JavaScript | Syntax::C => &["\"\"\"", "```", "\"", "'", "`"],
    };
    // Three backticks are a pasted fence, which must stay in sight.
    let quote = *quotes.iter().find(|quote| text.starts_with(**quote))?;
    let inside = &text[quote.len()..];
    if quote == "```" {
        return Some((quote, ""));
    }
    // In Rust a lifetime, and in C++ a digit separator.
    let is_character = || inside.starts_with('\\') || inside.chars().nth(1) == Some('\'');
    if quote == "'" && syntax == Syntax::C && !is_character() {
        return None;
    }
    let spans_lines = quote.len() > 1 || quote == "`";
    let mut characters = inside.char_indices();
    while let Some((at, character)) = characters.next() {
        if inside[at..].starts_with(quote) || (character == '\n' && !spans_lines) {
            return Some((quote, &inside[..at]));
        }
        if character == '\\' {
            characters.next();
        }
    }
    Some((quote, inside))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_left() {
        assert_eq!(
            mask("a('#\\'') # 탑\n'''x\n'''b", Syntax::Python),
            "a('   ')      \n''' \n'''b"
        );
        assert_eq!(mask("f<'a>('\"', /*{*/ \"}\")", Syntax::C), "f<'a>(' ',       \" \")");
    }

    #[test]
    fn any_text_keeps_its_length_and_lines() {
        let pieces = ["'", "\"", "`", "\\", "/", "*", "#", "\n", "탑", "a", "\"\"\""];
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..2000 {
            let text: String = (0..12).map(|_| pieces[random.usize(..pieces.len())]).collect();
            for syntax in [Syntax::Python, Syntax::JavaScript, Syntax::C] {
                let ends = |text: &str| text.split('\n').map(str::len).collect::<Vec<_>>();
                assert_eq!(ends(&mask(&text, syntax)), ends(&text), "{text:?}");
            }
        }
    }
}
