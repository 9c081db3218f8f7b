//! Writing a file that a user named.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::FileError;
use super::text::{name_of, reason};

/// Replaces a file whole, or leaves it as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return fs::write(path, bytes);
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let mut draft =
            tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        if let Some(existing) = existing {
            // A rename would get round a file's own protection.
            File::options().write(true).open(&target)?;
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.persist(&target).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|error| {
        FileError::new(&name_of(path), None, format!("cannot be written: {}", reason(&error)))
    })
}
