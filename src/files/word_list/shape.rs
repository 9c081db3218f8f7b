//! A word list's shape, judged once from most of its lines, and the entries that it gives each.

use super::Column;
use super::headings::{has_headed_blocks, is_marked, is_title, word_column};
use super::row::{
    self, DELIMITERS, Row, bare, before_count, before_definition, cells, has_letter, is_article,
    most, tokens, unmarked, without_flags, words,
};
use crate::files::text::Text;
use crate::rules::chars::is_space;

/// How many lines the shape is judged from.
const SAMPLE: usize = 2000;
/// A shorter line of words is more likely a row than a wrapped run.
const WRAPPED_WORDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item<'a> {
    Entry(&'a str),
    Heading(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    /// A definition may follow a mark, such as a colon.
    EntryALine,
    EntryThenCount,
    /// The definition follows a space alone.
    EntryThenProse,
    /// A word a line, each with its `/FLAGS`, under their count.
    Hunspell,
    /// The cell at this index. With no delimiter, cells are parted by spaces.
    Cell(Option<char>, usize),
    EveryCell(Option<char>),
}

#[derive(Debug)]
pub struct Layout {
    shape: Shape,
    /// The offset of the first line after the titles and the header row.
    start: usize,
    /// Entries are numbered or bulleted, so a line that is not is a heading.
    marked: bool,
    /// Each block of lines starts with a heading.
    headed_blocks: bool,
}

impl Layout {
    /// Fails with a row of bare words, if that is what the file holds and no column is chosen.
    pub fn judge(text: &Text, column: Option<Column>) -> Result<Layout, Row<'_>> {
        let mut sample: Vec<Row> = row::rows(text).take(SAMPLE).collect();
        if is_hunspell(&sample) && column.is_none() {
            let shape = Shape::Hunspell;
            return Ok(Layout { shape, start: 0, marked: false, headed_blocks: false });
        }
        sample.retain(|row| has_letter(row.text));
        let headed_blocks = has_headed_blocks(&sample);
        sample.retain(|row| !(row.is_written_as_heading() || (headed_blocks && row.starts_block)));
        let marked = is_marked(&sample);
        let titles = (0..sample.len()).take_while(|&at| is_title(&sample[at..], marked)).count();
        let start = sample.get(titles).filter(|_| titles > 0).map_or(0, |row| row.offset);
        let header = sample[..titles].last().copied();
        let mut body = sample.split_off(titles);
        body.retain(|row| !marked || row.is_marked());

        let is_plain = body.iter().all(|row| row.is_plain_word());
        let delimiter = if is_plain { None } else { delimiter(&body) };
        let shape = match column {
            Some(Column::All) => Shape::EveryCell(delimiter),
            Some(Column::Number(number)) => Shape::Cell(delimiter, number.get() - 1),
            None if is_plain => Shape::EntryALine,
            None => shape(&body, header, delimiter).ok_or_else(|| first_of_several_words(&body))?,
        };
        Ok(Layout { shape, start, marked, headed_blocks })
    }

    #[inline]
    pub fn read<'a>(&self, row: Row<'a>, mut visit: impl FnMut(Item<'a>)) {
        let skips_first_cell = matches!(self.shape, Shape::Cell(_, 1..));
        if row.is_plain_word() && !skips_first_cell && !self.is_placed_as_heading(row) {
            visit(Item::Entry(row.text));
        } else {
            self.take_apart(row, visit);
        }
    }

    fn take_apart<'a>(&self, row: Row<'a>, mut visit: impl FnMut(Item<'a>)) {
        let body = row.body();
        if !has_letter(body) {
            return;
        }
        if self.is_placed_as_heading(row) || row.is_written_as_heading() {
            return visit(Item::Heading(bare(row.text)));
        }
        let mut take = |text: &'a str| {
            if has_letter(text) {
                visit(Item::Entry(without_flags(bare(text))));
            }
        };
        let defined = || before_definition(body).unwrap_or(body);
        match self.shape {
            Shape::EntryALine => take(defined()),
            Shape::EntryThenCount => take(before_count(body).unwrap_or(body)),
            Shape::EntryThenProse => take(before_prose(defined())),
            Shape::Hunspell => take(body.split(['/', '\t']).next().unwrap_or(body)),
            Shape::Cell(Some(delimiter), index) => {
                cells(row.text, delimiter).nth(index).map(entry_in_cell).into_iter().for_each(take)
            }
            Shape::Cell(None, index) => tokens(body).nth(index).into_iter().for_each(take),
            Shape::EveryCell(Some(delimiter)) => {
                cells(run_of(row), delimiter).map(entry_in_cell).for_each(take)
            }
            Shape::EveryCell(None) => tokens(run_of(row)).map(unmarked).for_each(take),
        }
    }

    fn is_placed_as_heading(&self, row: Row) -> bool {
        row.offset < self.start
            || (self.marked && !row.is_marked())
            || (self.headed_blocks && row.starts_block)
    }
}

fn entry_in_cell(cell: &str) -> &str {
    let entry = unmarked(bare(cell));
    before_definition(entry).unwrap_or(entry)
}

/// The words of a run, without a label such as `Week 3:` or the brackets of a program's list.
fn run_of(row: Row<'_>) -> &str {
    let run = row.body().split_once(':').map_or(row.body(), |(_, run)| run);
    run.trim_start_matches('[').trim_end_matches(']')
}

/// `ice cream a frozen dessert` and `ICE CREAM frozen dessert` are not about ICE.
fn before_prose(text: &str) -> &str {
    let mut parts = text.split_inclusive(is_space).filter(|part| !part.is_empty());
    let first = parts.next().unwrap_or(text);
    let (Some(second), third) = (parts.next(), parts.next()) else { return first };
    let in_capitals = |part: &str| has_letter(part) && !part.contains(char::is_lowercase);
    let goes_on = third.is_some_and(|third| is_article(third.trim_end()) && third.trim() != "to")
        || (in_capitals(first) && in_capitals(second) && third.is_some_and(|t| !in_capitals(t)));
    if goes_on && has_letter(second) && !is_article(second.trim_end()) {
        &text[..first.len() + second.len()]
    } else {
        first
    }
}

fn is_hunspell(rows: &[Row]) -> bool {
    let [count, entries @ ..] = rows else { return false };
    bare(count.text).parse::<u64>().is_ok() && entries.iter().any(|row| row.text.contains('/'))
}

/// The delimiter that most rows have between two cells.
fn delimiter(rows: &[Row]) -> Option<char> {
    let parts = |row: Row, delimiter| {
        cells(row.text, delimiter).filter(|cell| !bare(cell).is_empty()).nth(1).is_some()
    };
    DELIMITERS.into_iter().find(|&delimiter| {
        let parted = rows.iter().filter(|&&row| parts(row, delimiter)).count();
        parted > 0 && parted * 2 >= rows.len()
    })
}

fn shape(rows: &[Row], header: Option<Row>, delimiter: Option<char>) -> Option<Shape> {
    if let Some(index) = header.zip(delimiter).and_then(|(row, by)| word_column(row, by)) {
        return Some(Shape::Cell(delimiter, index));
    }
    let labels_a_run = |row: Row| {
        let label = row.body().split_once(':').map(|(label, _)| label);
        label.is_some_and(|label| rows.len() == 1 || label.contains(char::is_numeric))
            && is_run_of_cells(run_of(row))
    };
    if !rows.is_empty() && rows.iter().all(|&row| labels_a_run(row)) {
        return Some(Shape::EveryCell(delimiter));
    }
    if most(rows, has_mark) {
        return Some(Shape::EntryALine);
    }
    if most(rows, has_prose) {
        return Some(Shape::EntryThenProse);
    }
    match delimiter {
        Some(delimiter) => shape_of_cells(rows, delimiter),
        None => shape_of_spaced(rows),
    }
}

fn is_run_of_cells(text: &str) -> bool {
    let single = text.split(DELIMITERS).filter(|cell| words(cell).take(2).count() == 1);
    single.take(3).count() == 3
}

/// Whether a mark such as a colon comes first after the entry. A club lexicon's come later.
fn has_mark(row: Row) -> bool {
    let is_entry =
        |entry: &str| !entry.contains(DELIMITERS) && !has_prose(Row { text: entry, ..row });
    before_definition(row.body()).is_some_and(is_entry)
}

fn has_prose(row: Row) -> bool {
    let first_cell = row.body().split(DELIMITERS).next().unwrap_or_default();
    let mut parts = words(first_cell);
    let (Some(entry), Some(second)) = (parts.next(), parts.next()) else { return false };
    let is_headword = entry.chars().count() > 1
        && !entry.contains(char::is_lowercase)
        && second.contains(char::is_lowercase);
    let is_sentence = is_article(second) || parts.clone().take(WRAPPED_WORDS).any(is_article);
    is_headword || (is_sentence && !is_article(entry) && parts.next().is_some())
}

fn shape_of_cells(rows: &[Row], delimiter: char) -> Option<Shape> {
    let worded = |row: Row<'_>| {
        let cells = cells(row.text, delimiter).take(SAMPLE).enumerate();
        let sizes = cells.map(|(index, cell)| (index, words(entry_in_cell(cell)).take(2).count()));
        sizes.filter(|&(_, size)| size > 0).collect::<Vec<_>>()
    };
    let [above @ .., last] = rows else { return None };
    let first_column = Shape::Cell(Some(delimiter), worded(rows[0]).first()?.0);
    let runs_on = |row: &Row| row.body().ends_with(delimiter);
    let is_uneven = above.iter().any(|&row| worded(row).len() != worded(*last).len());
    let is_padded = rows.iter().all(|row| {
        cells(row.text, delimiter).count() == cells(last.text, delimiter).count() && runs_on(row)
    });
    let is_wrapped = above.iter().all(runs_on) && !is_padded && (!runs_on(last) || is_uneven);
    let is_defined = |row: Row| worded(row).iter().skip(1).any(|&(_, size)| size > 1);
    let is_one_definition = above.is_empty() && matches!(worded(*last)[..], [_, (_, 2)]);
    if (is_wrapped || above.is_empty()) && !is_one_definition {
        return Some(Shape::EveryCell(Some(delimiter)));
    }
    let defined = rows.iter().filter(|&&row| is_defined(row)).count();
    if defined * 2 >= rows.len() || most(rows, |row| worded(row).len() == 1) {
        return Some(first_column);
    }
    fills_its_lines(rows, |row| worded(row).len()).then_some(Shape::EveryCell(Some(delimiter)))
}

fn shape_of_spaced(rows: &[Row]) -> Option<Shape> {
    let size = |row: Row| words(row.body()).take(SAMPLE).count();
    if most(rows, |row| size(row) <= 2 && before_count(row.body()).is_some()) {
        Some(Shape::EntryThenCount)
    } else if fills_its_lines(rows, size) || (rows.len() == 1 && size(rows[0]) > 1) {
        Some(Shape::EveryCell(None))
    } else {
        (!most(rows, |row| size(row) > 1)).then_some(Shape::EntryALine)
    }
}

/// Whether the lines are as a wrapped paragraph's are: long, near one width, and not a full grid.
fn fills_its_lines(rows: &[Row], size: impl Fn(Row) -> usize) -> bool {
    let [above @ .., last] = rows else { return false };
    let widest = rows.iter().map(|row| row.text.len()).max().unwrap_or(0);
    above.iter().all(|&row| size(row) >= WRAPPED_WORDS && row.text.len() * 3 >= widest * 2)
        && above.iter().any(|&row| size(row) != size(*last))
}

/// The row that shows why a file is ambiguous.
fn first_of_several_words<'a>(rows: &[Row<'a>]) -> Row<'a> {
    let has_several = |row: &&Row| row.body().split(DELIMITERS).flat_map(words).nth(1).is_some();
    *rows.iter().find(has_several).unwrap_or(&rows[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_word_reads_the_same_when_taken_apart() {
        let cells = [None, Some(',')]
            .map(|by| [Shape::Cell(by, 0), Shape::Cell(by, 1), Shape::EveryCell(by)]);
        let lines =
            [Shape::EntryALine, Shape::EntryThenCount, Shape::EntryThenProse, Shape::Hunspell];
        for shape in cells.into_iter().flatten().chain(lines) {
            for (start, marked, headed_blocks) in
                [(0, false, false), (9, false, false), (0, true, false), (0, false, true)]
            {
                let layout = Layout { shape, start, marked, headed_blocks };
                for row in row::rows(&Text::new("w", "a\nx\nPear\n\nFIG\nżółw\nλέξη\nⅣ\nthe"))
                {
                    let (mut quickly, mut slowly) = (vec![], vec![]);
                    layout.read(row, |item| quickly.push(item));
                    layout.take_apart(row, |item| slowly.push(item));
                    assert_eq!(quickly, slowly, "{layout:?}");
                }
            }
        }
    }
}
