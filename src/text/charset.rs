//! Works out how a file is encoded, and decodes it a character at a time.
//!
//! Nothing is transcoded up front: the reader keeps raw byte offsets, which is what lets the fast
//! paths compare undecoded bytes.

use std::borrow::Cow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

/// How much of a file the statistical guesses look at.
const SAMPLE_BYTES: usize = 2048;

/// Tried against the detector's guess, which is unsure on a few short, repeated words.
const COMMON_LEGACY: [&Encoding; 7] = [
    EUC_KR,
    GBK,
    SHIFT_JIS,
    BIG5,
    encoding_rs::WINDOWS_1251,
    encoding_rs::WINDOWS_1252,
    encoding_rs::IBM866,
];

/// A decoding that scores this much is not garbled by chance, so the slow detector is not asked.
const SURE_SCORE: usize = 24;

/// The encoding of a file.
#[derive(Clone, Debug)]
pub enum Charset {
    Utf8,
    Utf16 { big_endian: bool },
    Legacy(Legacy),
}

/// A code page of one or two bytes a character, with the characters met so far.
#[derive(Clone, Debug)]
pub struct Legacy {
    encoding: &'static Encoding,
    /// By a character's first two bytes: its code point, shifted left, and whether it is long.
    met: Arc<[AtomicU32]>,
}

impl Charset {
    /// The charset of a file that starts with `head`, and the length of its byte order mark.
    ///
    /// `familiar` scores a trial decoding by how much of it the caller recognises.
    pub fn detect(head: &[u8], familiar: impl Fn(&str) -> usize) -> (Self, usize) {
        let (encoding, mark) = guess(head, familiar);
        let charset = if encoding == UTF_8 {
            Self::Utf8
        } else if encoding == UTF_16LE || encoding == UTF_16BE {
            Self::Utf16 { big_endian: encoding == UTF_16BE }
        } else {
            let met = (0..1 << 15).map(|_| AtomicU32::new(0)).collect();
            Self::Legacy(Legacy { encoding, met })
        };
        (charset, mark)
    }

    fn encoding(&self) -> &'static Encoding {
        match self {
            Self::Utf8 => UTF_8,
            Self::Utf16 { big_endian: true } => UTF_16BE,
            Self::Utf16 { big_endian: false } => UTF_16LE,
            Self::Legacy(legacy) => legacy.encoding,
        }
    }

    /// The name that users know the encoding by.
    pub fn name(&self) -> &'static str {
        match self.encoding() {
            encoding if encoding == EUC_KR => "CP949",
            encoding => encoding.name(),
        }
    }

    /// Whether an ASCII character is one byte that stands for itself.
    pub fn keeps_ascii(&self) -> bool {
        !matches!(self, Self::Utf16 { .. })
    }

    /// Decodes `bytes`; what is not valid becomes U+FFFD.
    pub fn decode<'a>(&self, bytes: &'a [u8]) -> Cow<'a, str> {
        self.encoding().decode_without_bom_handling(bytes).0
    }

    /// Decodes a line. A file whose head was all ASCII may turn out not to be UTF-8 further on.
    pub fn decode_line<'a>(
        &self,
        bytes: &'a [u8],
        familiar: impl Fn(&str) -> usize,
    ) -> Cow<'a, str> {
        match self {
            Self::Utf8 if str::from_utf8(bytes).is_err() => {
                guess(bytes, familiar).0.decode_without_bom_handling(bytes).0
            }
            _ => self.decode(bytes),
        }
    }

    /// The first character of `bytes` and its length, or `None` if there are no bytes.
    #[inline]
    pub fn first_char(&self, bytes: &[u8]) -> Option<(char, usize)> {
        let &lead = bytes.first()?;
        Some(match self {
            Self::Utf16 { big_endian } => first_utf16(bytes, *big_endian),
            _ if lead.is_ascii() => (char::from(lead), 1),
            Self::Utf8 => first_utf8(bytes),
            Self::Legacy(legacy) => legacy.first_char(lead, bytes.get(1).copied().unwrap_or(0)),
        })
    }
}

impl Legacy {
    fn first_char(&self, lead: u8, trail: u8) -> (char, usize) {
        let slot = &self.met[usize::from(lead & 0x7f) << 8 | usize::from(trail)];
        let mut packed = slot.load(Relaxed);
        if packed == 0 {
            let whole = |bytes: &[u8]| {
                let text =
                    self.encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
                text.chars().next()
            };
            packed = match whole(&[lead]) {
                Some(short) => u32::from(short) << 1,
                None => whole(&[lead, trail])
                    .map_or(u32::from(UNDECODABLE) << 1, |long| u32::from(long) << 1 | 1),
            };
            slot.store(packed, Relaxed);
        }
        (char::from_u32(packed >> 1).unwrap_or(UNDECODABLE), 1 + (packed & 1) as usize)
    }
}

#[inline]
fn first_utf8(bytes: &[u8]) -> (char, usize) {
    let low = |byte: u8| u32::from(byte & 0x3f);
    let (code, len, least) = match *bytes {
        [a @ 0xc2..=0xdf, b @ 0x80..=0xbf, ..] => (u32::from(a & 0x1f) << 6 | low(b), 2, 0x80),
        [a @ 0xe0..=0xef, b @ 0x80..=0xbf, c @ 0x80..=0xbf, ..] => {
            (u32::from(a & 0xf) << 12 | low(b) << 6 | low(c), 3, 0x800)
        }
        [a @ 0xf0..=0xf4, b @ 0x80..=0xbf, c @ 0x80..=0xbf, d @ 0x80..=0xbf, ..] => {
            (u32::from(a & 7) << 18 | low(b) << 12 | low(c) << 6 | low(d), 4, 0x1_0000)
        }
        _ => return (UNDECODABLE, 1),
    };
    char::from_u32(code).filter(|_| code >= least).map_or((UNDECODABLE, 1), |found| (found, len))
}

#[inline]
fn first_utf16(bytes: &[u8], big_endian: bool) -> (char, usize) {
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let units = bytes.as_chunks().0.iter().take(2).map(|&pair| unit(pair));
    match char::decode_utf16(units).next() {
        Some(Ok(found)) => (found, 2 * found.len_utf16()),
        _ => (UNDECODABLE, bytes.len().min(2)),
    }
}

/// A whole file as text, without its byte order mark, whatever encoding it was saved in.
pub fn decode_file(bytes: &[u8]) -> String {
    let (encoding, mark) = guess(bytes, everyday_hangul);
    encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned()
}

/// Scores 1 for text whose only letters beyond ASCII are the 2,350 syllables of everyday Korean.
fn everyday_hangul(text: &str) -> usize {
    let mut letters = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).peekable();
    let everyday = |letter: char| {
        let mut buffer = [0; 4];
        let bytes = EUC_KR.encode(letter.encode_utf8(&mut buffer)).0;
        matches!(*bytes, [0xb0..=0xc8, 0xa1..=0xfe])
    };
    usize::from(letters.peek().is_some() && letters.all(everyday))
}

fn guess(head: &[u8], familiar: impl Fn(&str) -> usize) -> (&'static Encoding, usize) {
    if let Some(marked) = Encoding::for_bom(head) {
        return marked;
    }
    if let Some(utf16) = unmarked_utf16(&head[..head.len().min(SAMPLE_BYTES)]) {
        return (utf16, 0);
    }
    if Encoding::utf8_valid_up_to(head) == head.len() {
        return (UTF_8, 0);
    }
    let first_other = Encoding::ascii_valid_up_to(head);
    let sample = &head[first_other.saturating_sub(32)..head.len().min(first_other + SAMPLE_BYTES)];
    if is_mostly_utf8(sample) {
        return (UTF_8, 0);
    }
    let score = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        // The sample may end in the middle of a character.
        let text = text.trim_end_matches(UNDECODABLE);
        if text.contains(UNDECODABLE) { 0 } else { familiar(text) }
    };
    let scored = |encoding| (score(&encoding), encoding);
    let common = COMMON_LEGACY.into_iter().rev().map(scored).max_by_key(|&(score, _)| score);
    if let Some((SURE_SCORE.., encoding)) = common {
        return (encoding, 0);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let (its_score, detected) = scored(detector.guess(None, Utf8Detection::Deny));
    (common.filter(|&(score, _)| score > its_score).map_or(detected, |(_, encoding)| encoding), 0)
}

/// UTF-8 with a few damaged bytes, or cut in the middle of a character, is still UTF-8.
fn is_mostly_utf8(sample: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in sample.utf8_chunks() {
        good += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    good >= 8 * bad
}

/// Digits, spaces and line ends leave a zero byte on one side of their UTF-16 unit.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let units = sample.as_chunks::<2>().0;
    let ascii_at = |side: usize| {
        let is_ascii = |unit: &&[u8; 2]| unit[1 - side] == 0 && (1..0x80).contains(&unit[side]);
        units.iter().filter(is_ascii).count()
    };
    let (little, big) = (ascii_at(0), ascii_at(1));
    let enough = little.max(big) * 6 > units.len() && little.max(big) > little.min(big) * 3;
    enough.then_some(if little > big { UTF_16LE } else { UTF_16BE })
}

#[cfg(test)]
mod tests {
    use super::*;

    const KOREAN: &str = "원반[1]을 1 기둥에서 3 기둥으로 옮김\n";

    fn utf16(unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        KOREAN.encode_utf16().flat_map(unit).collect()
    }

    #[test]
    fn files_decode_whatever_they_were_saved_as() {
        let files = [
            KOREAN.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", KOREAN.as_bytes()].concat(),
            EUC_KR.encode(KOREAN).0.into_owned(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            [vec![0xff, 0xfe], utf16(u16::to_le_bytes)].concat(),
        ];
        for file in files {
            assert_eq!(decode_file(&file), KOREAN);
            let (charset, mut at) = Charset::detect(&file, everyday_hangul);
            let mut text = String::new();
            while let Some((found, len)) = charset.first_char(&file[at..]) {
                text.push(found);
                at += len;
            }
            assert_eq!(text, KOREAN, "{}", charset.name());
        }
    }

    #[test]
    fn one_damaged_byte_does_not_change_the_encoding() {
        let file = [KOREAN.as_bytes(), b"\xff", KOREAN.as_bytes()].concat();
        assert_eq!(decode_file(&file), format!("{KOREAN}\u{fffd}{KOREAN}"));
    }
}
