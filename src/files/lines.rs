//! A file of any size, a block of whole lines at a time.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::FileError;
use super::text::{MIB, NOT_TEXT, line_at, name_of, reason, stream};

const BLOCK: usize = 64 * 1024;
const LONGEST_LINE: usize = MIB;

pub struct Lines {
    name: String,
    source: BufReader<Box<dyn Read>>,
    block: Vec<u8>,
    /// The number of the line that the next block starts with.
    line: usize,
    /// It is reported once the lines before it have been given out.
    fault: Option<FileError>,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Lines, FileError> {
        let source = BufReader::with_capacity(BLOCK, stream(path)?);
        Ok(Lines { name: name_of(path), source, block: vec![], line: 1, fault: None })
    }

    /// The lines that have arrived, waiting only if there is none.
    pub fn next_block(&mut self) -> Result<Option<&str>, FileError> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        let after_cr = self.block.ends_with(b"\r");
        self.fill()?;
        // The LF of a CR LF that fell between two blocks ends no line of its own.
        let block = self.block.strip_prefix(b"\n").filter(|_| after_cr).unwrap_or(&self.block);
        let first_line = self.line;
        self.line += line_at(block, block.len()) - 1;
        let text = match str::from_utf8(block) {
            Ok(text) if !text.contains('\0') => text,
            _ => {
                let valid = block.utf8_chunks().next().map_or("", |chunk| chunk.valid());
                let valid = valid.split('\0').next().unwrap_or_default();
                let line = first_line + line_at(block, valid.len()) - 1;
                self.fault = Some(FileError::new(&self.name, Some(line), NOT_TEXT));
                valid.trim_end_matches(|c| c != '\n' && c != '\r')
            }
        };
        Ok((!self.block.is_empty()).then_some(text))
    }

    fn fill(&mut self) -> Result<(), FileError> {
        self.block.clear();
        loop {
            let unread = self
                .source
                .fill_buf()
                .map_err(|error| FileError::new(&self.name, None, reason(&error)))?;
            let first_end = memchr::memchr2(b'\n', b'\r', unread).unwrap_or(unread.len());
            if self.block.len() + first_end > LONGEST_LINE {
                return Err(FileError::new(
                    &self.name,
                    Some(self.line),
                    "a line can be at most 1 MiB",
                ));
            }
            let last_end = memchr::memrchr2(b'\n', b'\r', unread);
            let taken = last_end.map_or(unread.len(), |end| end + 1);
            self.block.extend_from_slice(&unread[..taken]);
            self.source.consume(taken);
            if last_end.is_some() || taken == 0 {
                return Ok(());
            }
        }
    }
}
