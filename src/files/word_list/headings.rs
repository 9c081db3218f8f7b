//! Telling a word list's titles, headings and header row from its words.

use super::row::{
    Row, bare, before_count, cells, has_letter, is_article, is_capitalised, most, words,
};

/// What the column of words is called in a header row.
const WORD_COLUMNS: &str = "word words term terms spelling spellings vocabulary headword";
/// What else gives away a title or a header row.
const TITLE_WORDS: &str = "list wordlist week lesson unit name definition meaning translation \
    count frequency english french german spanish italian welsh";

fn is_among(word: &str, known: &str) -> bool {
    known.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The index of the column that a header row of several gives to the words.
pub fn word_column(header: Row, delimiter: char) -> Option<usize> {
    cells(header.text, delimiter).filter(|cell| has_letter(cell)).nth(1)?;
    cells(header.text, delimiter).position(|cell| is_among(bare(cell), WORD_COLUMNS))
}

/// Whether the entries are numbered or bulleted.
pub fn is_marked(rows: &[Row]) -> bool {
    let Some(first) = rows.iter().position(|row| row.is_marked()) else { return false };
    let marked = rows.iter().filter(|row| row.is_marked()).count();
    marked * 2 >= rows.len() && most(&rows[first..], |row| row.is_marked())
}

/// Whether blank lines part the file into blocks, each in small letters under a capital.
pub fn has_headed_blocks(rows: &[Row]) -> bool {
    let blocks: Vec<&[Row]> = rows.chunk_by(|_, next| !next.starts_block).collect();
    let is_headed = |block: &&[Row]| !block[0].is_marked() && stands_out(block[0], &block[1..]);
    blocks.len() > 1 && blocks.iter().all(is_headed)
}

fn stands_out(row: Row, others: &[Row]) -> bool {
    is_capitalised(row.text) && most(others, |other| !is_capitalised(other.body()))
}

fn parts(row: Row<'_>) -> impl Iterator<Item = &str> {
    row.text.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty())
}

/// Whether the first of these rows is a title or a header row over the rest.
pub fn is_title(rows: &[Row], marked: bool) -> bool {
    let [first, second, later @ ..] = rows else { return false };
    let (first, rest) = (*first, &rows[1..]);
    if marked || first.is_marked() {
        return !first.is_marked();
    }
    let names_words = parts(first).any(|part| is_among(part, WORD_COLUMNS));
    let is_named = names_words || parts(first).any(|part| is_among(part, TITLE_WORDS));
    let is_capital = is_capitalised(first.text);
    let stands_apart = second.starts_block && !most(later, |row| row.starts_block);
    let size = parts(first).count();
    if size == 1 {
        // A lone word is an entry unless there is good reason to doubt it.
        let is_header = names_words && (is_capital || first.offset == 0);
        return is_header || (stands_apart && (stands_out(first, rest) || is_named));
    }
    if words(first.text).nth(1).is_some_and(is_article) && most(rest, |row| parts(row).count() > 2)
    {
        return false;
    }
    let has_count = |row: Row| before_count(row.body()).is_some();
    let lacks_a_count = !has_count(first) && most(rest, has_count);
    let is_header_row = parts(first).all(is_capitalised) && !has_count(first);
    let is_another_size = most(rest, |row| parts(row).count() == 1 || parts(row).count() > size);
    lacks_a_count
        || (is_capital && (is_named || stands_apart))
        || (names_words && size <= 4)
        || (stands_out(first, rest) && (is_header_row || is_another_size))
}
