//! A note beside a large file, saying how that file stood when it was last known to be sound.
//!
//! Any write by another program changes the file's stamp, and the note then counts for nothing.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::{Stamp, side_file};

fn place(database: &Path) -> PathBuf {
    side_file(database, ".checked")
}

pub fn holds(database: &Path) -> bool {
    let noted = fs::read_to_string(place(database)).ok();
    noted.is_some() && noted == Stamp::at(database).map(|stamp| stamp.to_string())
}

/// A note that cannot be written only means a wait at the next run's first move.
pub fn give(database: &Path, sound: Stamp) {
    let _ = fs::write(place(database), sound.to_string());
}

pub fn withdraw(database: &Path) {
    let _ = fs::remove_file(place(database));
}
