//! `--write-cases`: a pair of files for each case.

use std::fs;
use std::path::Path;

use crate::files::text::reason;
use crate::files::{FileError, output};
use crate::rules::exercises::case::Case;
use crate::text::exercises::{model_output, question, topic};
use crate::text::joined;

pub fn write(cases: &[Case], folder: &Path) -> Result<(), FileError> {
    fs::create_dir_all(folder).map_err(|error| {
        let why = format!("cannot be made: {}", reason(&error));
        FileError::new(&folder.display().to_string(), None, why)
    })?;
    for (number, case) in (1..).zip(cases) {
        let name = topic(case.topic).to_lowercase().replace(',', "");
        let words = name.split(' ').filter(|word| word.is_ascii());
        let file = folder.join(format!("{number:03}-{}", joined(words, "-")));
        output::replace(&file.with_extension("in"), (question(&case.question) + "\n").as_bytes())?;
        output::replace(&file.with_extension("out"), model_output(case.answer).as_bytes())?;
    }
    Ok(())
}
