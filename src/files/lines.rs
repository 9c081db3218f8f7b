//! A file of any size, a block of whole lines at a time.

use std::io::{ErrorKind, Read};
use std::path::Path;

use super::FileError;
use super::text::{MIB, NOT_TEXT, line_at, name_of, reason, stream};

const BLOCK: usize = 64 * 1024;
const LONGEST_LINE: usize = MIB;

pub struct Lines {
    name: String,
    source: Box<dyn Read>,
    buffer: Vec<u8>,
    /// The bytes handed out last time, and those read so far.
    given: usize,
    filled: usize,
    /// The number of the line that the buffer starts with.
    line: usize,
    /// The last block ended in a CR, whose LF may start the next.
    after_cr: bool,
}

impl Lines {
    pub fn open(path: &Path) -> Result<Lines, FileError> {
        let (name, source) = (name_of(path), stream(path)?);
        Ok(Lines {
            name,
            source,
            buffer: vec![0; BLOCK],
            given: 0,
            filled: 0,
            line: 1,
            after_cr: false,
        })
    }

    /// Every line before a faulty one is given out before the fault is reported.
    pub fn next_block(&mut self) -> Result<Option<&str>, FileError> {
        if self.given > 0 {
            self.line += line_at(&self.buffer[..self.given], self.given) - 1;
            self.after_cr = self.buffer[self.given - 1] == b'\r';
            self.discard(self.given);
        }
        let end = self.fill()?;
        let whole = &self.buffer[..end];
        let text = match str::from_utf8(whole) {
            Ok(text) => text,
            Err(_) => whole.utf8_chunks().next().map_or("", |chunk| chunk.valid()),
        };
        let sound = &text[..memchr::memchr(0, text.as_bytes()).unwrap_or(text.len())];
        self.given =
            if sound.len() == end { end } else { after_last_line(sound.as_bytes()).unwrap_or(0) };
        match self.given {
            0 if end == 0 => Ok(None),
            0 => Err(FileError::new(&self.name, Some(self.line), NOT_TEXT)),
            given => Ok(Some(&sound[..given])),
        }
    }

    /// Reads until there is a whole line or the input ends, and says where the whole lines end.
    fn fill(&mut self) -> Result<usize, FileError> {
        let mut searched = 0;
        loop {
            if self.filled > 0 && std::mem::take(&mut self.after_cr) && self.buffer[0] == b'\n' {
                self.discard(1);
            }
            // Only the first line can have outgrown a block.
            let unsearched = &self.buffer[searched..self.filled];
            if searched + memchr::memchr2(b'\n', b'\r', unsearched).unwrap_or(unsearched.len())
                > LONGEST_LINE
            {
                return Err(FileError::new(
                    &self.name,
                    Some(self.line),
                    "a line can be at most 1 MiB",
                ));
            }
            if let Some(end) = after_last_line(unsearched) {
                return Ok(searched + end);
            }
            searched = self.filled;
            self.buffer.resize(self.buffer.len().max(self.filled + BLOCK), 0);
            match self.source.read(&mut self.buffer[self.filled..][..BLOCK]) {
                Ok(0) => return Ok(self.filled),
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(FileError::new(&self.name, None, reason(&error))),
            }
        }
    }

    fn discard(&mut self, count: usize) {
        self.buffer.copy_within(count..self.filled, 0);
        self.filled -= count;
    }
}

fn after_last_line(bytes: &[u8]) -> Option<usize> {
    memchr::memrchr2(b'\n', b'\r', bytes).map(|end| end + 1)
}
