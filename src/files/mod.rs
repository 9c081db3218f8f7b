//! Text in and out: shot sheets, word lists, tile sets and exports.

pub mod csv;
pub mod export;
pub mod headers;
pub mod json;
pub mod learner_sheet;
pub mod lines;
pub mod official_sheet;
pub mod output;
pub mod report;
pub mod routines;
pub mod sheet;
pub mod sheet_form;
pub mod tally;
pub mod text;
pub mod tile_set;
mod toml_file;
pub mod word_list;

use std::fmt::{self, Display};

/// What is wrong with a file, and where: `frame.txt:3: pink is not on; red is`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub file: String,
    pub line: Option<usize>,
    pub why: String,
}

impl FileError {
    pub fn new(file: &str, line: Option<usize>, why: impl Display) -> FileError {
        FileError { file: file.to_owned(), line, why: why.to_string() }
    }

    pub fn with_hint(self, hint: &str) -> FileError {
        FileError { why: format!("{}. {hint}", self.why), ..self }
    }
}

impl Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.why),
            None => write!(f, "{}: {}", self.file, self.why),
        }
    }
}
