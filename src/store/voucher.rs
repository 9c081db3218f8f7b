//! A note beside a large file, saying how that file stood when it was last known to be sound.
//!
//! Any write by another program changes the file's stamp, and the note then counts for nothing.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::disk::{Stamp, side_file};

fn place(database: &Path) -> PathBuf {
    side_file(database, ".checked")
}

/// It is only ever compared. One length lets it be written over, which is quicker than truncating.
fn text(stamp: Stamp) -> String {
    format!("{:255}\n", format!("{stamp:?}"))
}

pub fn holds(database: &Path) -> bool {
    let noted = fs::read_to_string(place(database)).ok();
    noted.is_some() && noted == Stamp::at(database).map(text)
}

/// A note that cannot be written only means a wait at the next run's first move.
pub fn give(database: &Path, sound: Stamp) {
    let note = File::options().write(true).create(true).truncate(false).open(place(database));
    let _ = note.and_then(|mut note| note.write_all(text(sound).as_bytes()));
}

pub fn withdraw(database: &Path) {
    let _ = fs::remove_file(place(database));
}
