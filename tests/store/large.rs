//! Files that are checked on a thread, and vouched for afterwards.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};

use tempfile::{TempDir, tempdir};
use wordbreak::internals::store::{Cause, FILE_NAME, Store};

use crate::support::Player;
use crate::{scores, snooker};

fn vouched_for() -> TempDir {
    let home = tempdir().unwrap();
    Store::in_folder(home.path()).set_setting("bulk", &"x".repeat(4 << 20)).unwrap();
    Player::saving(snooker(), home.path()).press("17");
    assert!(home.path().join("wordbreak.db.checked").exists());
    home
}

#[test]
fn moves_are_saved_while_the_check_makes_way_for_them() {
    let home = vouched_for();
    for _ in 0..10 {
        Player::saving(snooker(), home.path()).press("1716").sees_no("Not saving");
    }
    assert_eq!(scores(home.path())[1..], ["Ann 15 - 0 Bo"; 10]);
}

#[test]
fn a_file_that_is_damaged_after_it_was_vouched_for_is_never_written_to() {
    let home = vouched_for();
    let path = home.path().join(FILE_NAME);
    let mut file = File::options().write(true).open(&path).unwrap();
    let then = file.metadata().unwrap().modified().unwrap();
    file.seek(SeekFrom::Start(2 << 20)).unwrap();
    file.write_all(&[0xff; 8192]).unwrap();
    // Only Unix keeps a time of change that cannot be put back.
    if cfg!(unix) {
        file.set_modified(then).unwrap();
    }
    drop(file);
    let damaged = fs::read(&path).unwrap();
    let refusal = Store::in_folder(home.path()).set_setting("form", "{}").unwrap_err();
    assert_eq!(refusal.cause, Cause::Damaged);
    assert!(fs::read(&path).unwrap() == damaged);
}
