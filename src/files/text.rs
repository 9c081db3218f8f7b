//! Reading a file as text, within a limit.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::FileError;

pub const MIB: usize = 1 << 20;
pub const NOT_TEXT: &str = "this is not UTF-8 or UTF-16 text; save the file as UTF-8";

/// A file's text, and the name to blame it by.
#[derive(Clone, Debug)]
pub struct Text {
    pub name: String,
    pub body: String,
}

impl Text {
    pub fn new(name: &str, body: &str) -> Text {
        Text { name: name.to_owned(), body: body.to_owned() }
    }

    /// Reads a file, or standard input for `-`. `what` names the kind of file: "a sheet".
    pub fn read(path: &Path, limit: usize, what: &str) -> Result<Text, FileError> {
        let name = name_of(path);
        let fault = |why: &dyn Display| FileError::new(&name, None, why);
        let too_big = || fault(&format_args!("{what} can be at most {} MiB", limit / MIB));
        let size = fs::metadata(path).map_or(0, |file| file.len());
        if size > limit as u64 {
            return Err(too_big());
        }
        let mut raw = open(path)?.take(limit as u64 + 1);
        let mut bytes = Vec::with_capacity(size as usize + 1);
        decoded(&mut raw).read_to_end(&mut bytes).map_err(|error| fault(&reason(&error)))?;
        if raw.limit() == 0 {
            return Err(too_big());
        }
        Text::from_bytes(name, bytes)
    }

    pub fn from_bytes(name: String, bytes: Vec<u8>) -> Result<Text, FileError> {
        let not_text = |bytes: &[u8], at| FileError::new(&name, Some(line_at(bytes, at)), NOT_TEXT);
        if let Some(at) = memchr::memchr(0, &bytes) {
            return Err(not_text(&bytes, at));
        }
        match String::from_utf8(bytes) {
            Ok(body) => Ok(Text { name, body }),
            Err(error) => Err(not_text(error.as_bytes(), error.utf8_error().valid_up_to())),
        }
    }

    pub fn fault(&self, why: impl Display) -> FileError {
        FileError::new(&self.name, None, why)
    }

    /// A fault on the line that holds byte `offset`.
    pub fn fault_at(&self, offset: usize, why: impl Display) -> FileError {
        FileError::new(&self.name, Some(line_at(self.body.as_bytes(), offset)), why)
    }

    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        lines_of(&self.body)
    }
}

/// Each line with its offset. LF, CR LF and a lone CR all end one.
pub fn lines_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let bytes = text.as_bytes();
    let mut start = 0;
    memchr::memchr2_iter(b'\n', b'\r', bytes).chain([bytes.len()]).filter_map(move |end| {
        let start = std::mem::replace(&mut start, end + 1);
        let is_within_cr_lf =
            start == end && bytes[..end].ends_with(b"\r") && bytes[end..].starts_with(b"\n");
        (!is_within_cr_lf).then(|| (start, &text[start..end]))
    })
}

/// The number, from 1, of the line that holds byte `offset`.
pub fn line_at(bytes: &[u8], offset: usize) -> usize {
    let before = &bytes[..offset.min(bytes.len())];
    let lone_cr = |&at: &usize| bytes.get(at + 1) != Some(&b'\n');
    1 + memchr::memchr_iter(b'\n', before).count()
        + memchr::memchr_iter(b'\r', before).filter(lone_cr).count()
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_stdin(path) { "standard input".into() } else { path.display().to_string() }
}

/// A file, or standard input for `-`, as a stream of UTF-8.
pub fn stream(path: &Path) -> Result<Box<dyn Read>, FileError> {
    // Looking for a byte-order mark waits for three bytes, which a person may not have typed yet.
    let typed = is_stdin(path) && io::stdin().is_terminal();
    Ok(if typed { open(path)? } else { Box::new(decoded(open(path)?)) })
}

fn open(path: &Path) -> Result<Box<dyn Read>, FileError> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|error| {
        // Windows says only that access to a folder is denied.
        let error = if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { error };
        FileError::new(&name_of(path), None, reason(&error))
    })?;
    Ok(Box::new(file))
}

fn decoded(raw: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw)
}

/// Why a file could not be used. The common reasons read the same on every system.
pub fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "no such file or directory".into(),
        io::ErrorKind::PermissionDenied => "permission denied".into(),
        io::ErrorKind::IsADirectory => "is a directory".into(),
        _ => {
            let text = error.to_string();
            let words = text.split(" (os error").next().unwrap_or(&text);
            words.trim_end_matches('.').to_lowercase()
        }
    }
}
