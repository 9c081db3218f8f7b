//! One line of a word list, and what people put round a word: numbers, bullets, quotes and cells.

use crate::files::text::Text;
use crate::rules::chars::{is_space, trim};

pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
const BULLETS: [char; 16] = [
    '-', '*', '+', '>', '–', '—', '•', '·', '◦', '▪', '‣', '●', '○', '■', '☐',
    // What a word processor's bullet becomes as plain text.
    '\u{f0b7}',
];
const QUOTES: [(char, char); 12] = [
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('«', '»'),
    ('`', '`'),
    ('*', '*'),
    ('_', '_'),
    ('[', ']'),
    ('(', ')'),
    ('{', '}'),
];
/// A definition often starts with one, and the second word of a row of words seldom is one.
const ARTICLES: [&str; 18] = [
    "a", "an", "the", "to", "un", "une", "una", "uno", "le", "la", "el", "il", "ein", "eine",
    "der", "das", "een", "um",
];

/// A line with something on it.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub offset: usize,
    /// Empty cells at its start are kept, so that columns count as in a spreadsheet.
    pub text: &'a str,
    /// It is the first, or a blank line or a rule stands above it.
    pub starts_block: bool,
}

pub fn rows(text: &Text) -> impl Iterator<Item = Row<'_>> {
    let mut after_gap = true;
    text.lines().filter_map(move |(offset, line)| {
        let is_filler = |c: char| c.is_ascii_punctuation() || is_space(c) || BULLETS.contains(&c);
        let is_blank = !line.starts_with(char::is_alphabetic) && line.chars().all(is_filler);
        let starts_block = std::mem::replace(&mut after_gap, is_blank);
        (!is_blank).then_some(Row { offset, text: line, starts_block })
    })
}

impl<'a> Row<'a> {
    /// Whether it is letters and nothing else, so that there is nothing to take off it.
    #[inline]
    pub fn is_plain_word(self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_alphabetic())
            || self.text.chars().all(char::is_alphabetic)
    }

    /// The line without its number or bullet.
    pub fn body(self) -> &'a str {
        unmarked(self.text)
    }

    pub fn is_marked(self) -> bool {
        !self.is_plain_word() && after_marker(self.text.trim_start_matches(is_padding)).is_some()
    }

    /// `Animals:`, `# Animals` or `[Animals]`.
    pub fn is_written_as_heading(self) -> bool {
        if self.is_plain_word() {
            return false;
        }
        let text = self.body().trim_end_matches(is_padding);
        let is_section = text.starts_with('[') && text.ends_with(']') && !text.contains(DELIMITERS);
        text.ends_with(':') || text.starts_with('#') || text.starts_with("//") || is_section
    }
}

fn is_padding(c: char) -> bool {
    is_space(c) || DELIMITERS.contains(&c)
}

pub fn unmarked(text: &str) -> &str {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(is_padding);
        match after_marker(rest) {
            Some(after) => rest = after,
            None => return rest.trim_end_matches(is_space),
        }
    }
}

fn after_marker(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(BULLETS) {
        let is_emphasis = text.starts_with('*') && rest.contains('*') && !rest.starts_with(' ');
        return (!is_emphasis).then_some(rest);
    }
    if let Some(rest) = text.strip_prefix("[ ]").or(text.strip_prefix("[x] ")) {
        return Some(rest);
    }
    let number = text.trim_start_matches(['(', '[', '#', '"']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < number.len() {
        // `2nd` is an entry, and not a numbered ND.
        let is_apart = !rest.starts_with(char::is_alphabetic);
        return is_apart.then(|| rest.strip_prefix(['.', ')', ']', ':', '"', '%']).unwrap_or(rest));
    }
    let rest = number.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    rest.strip_prefix(')').or(rest.strip_prefix(". ")).filter(|rest| !trim(rest).is_empty())
}

/// An entry without its quotes, or the punctuation of the list that it stands in.
pub fn bare(text: &str) -> &str {
    let mut rest = text;
    loop {
        rest = trim(rest.trim_end_matches([',', ';', '.', '!', '?', '|']));
        let inside = |&(open, close): &(char, char)| rest.strip_prefix(open)?.strip_suffix(close);
        match QUOTES.iter().find_map(inside) {
            Some(inside) => rest = inside,
            None => return rest,
        }
    }
}

/// Splits at a delimiter that is not inside double quotes.
pub fn cells(text: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut in_quotes = false;
    text.split(move |c| {
        in_quotes ^= c == '"';
        c == delimiter && !in_quotes
    })
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|token| !token.is_empty())
}

/// Whether it is more than a number or a mark.
pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    tokens(text).filter(|token| has_letter(token))
}

pub fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

pub fn is_article(token: &str) -> bool {
    ARTICLES.iter().any(|article| article.eq_ignore_ascii_case(token))
}

/// The entry before a mark that starts its definition: `horse: …`, `horse - …`, `horse (n.) …`.
pub fn before_definition(text: &str) -> Option<&str> {
    let dashes = [" - ", " -- "].into_iter().filter_map(|dash| text.find(dash));
    let marks = text.find([':', '=', '(', '[', '–', '—']);
    dashes.chain(marks).min().map(|end| &text[..end]).filter(|entry| has_letter(entry))
}

/// The entry before its count, if it has one.
pub fn before_count(text: &str) -> Option<&str> {
    let entry = text.trim_end_matches(|c: char| !c.is_alphabetic() && c.is_ascii() && c != '"');
    let count = &text[entry.len()..];
    (count.contains(|c: char| c.is_ascii_digit()) && !count.starts_with(char::is_numeric))
        .then_some(entry)
}

/// `horse/SM` without its flags. `and/or` and `HE/SHE` are not flagged words, and stay whole.
pub fn without_flags(entry: &str) -> &str {
    match entry.split_once('/') {
        Some((word, flags))
            if word.contains(char::is_lowercase) && !flags.contains(char::is_lowercase) =>
        {
            word
        }
        Some(_) | None => entry,
    }
}

pub fn most(rows: &[Row], test: impl Fn(Row) -> bool) -> bool {
    rows.iter().filter(|&&row| test(row)).count() * 2 > rows.len()
}
