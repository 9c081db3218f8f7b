//! `licences`, and whether its notices are still those of what the program is made from.

use std::collections::BTreeSet;
use std::fs;

use crate::run;

const REMAKE: &str = "run assets/licences/make.sh";

fn toml_of(path: &str) -> toml::Table {
    fs::read_to_string(path).unwrap().parse().unwrap()
}

#[test]
fn the_notices_were_made_from_this_lock_file() {
    let lock = toml_of("Cargo.lock");
    let packages = lock["package"].as_array().unwrap().iter();
    let locked: BTreeSet<String> = packages
        .map(|package| ["name", "version"].map(|key| package[key].as_str().unwrap()).join(" "))
        .filter(|package| !package.starts_with("wordbreak "))
        .collect();
    let made_from = fs::read_to_string("assets/licences/made-from.txt").unwrap();
    let made_from: BTreeSet<String> = made_from.lines().map(String::from).collect();
    let changed: Vec<_> = locked.symmetric_difference(&made_from).collect();
    assert!(changed.is_empty(), "{changed:?} changed: {REMAKE}");
}

/// A crate that only the tests used can join the program with no change to the lock file.
#[test]
fn every_dependency_is_named() {
    let (manifest, printed) = (toml_of("Cargo.toml"), run("licences").ok());
    let by_system = manifest["target"].as_table().unwrap().values();
    let tables = by_system
        .map(|system| &system["dependencies"])
        .chain([&manifest["dependencies"], &manifest["build-dependencies"]]);
    for name in tables.flat_map(|table| table.as_table().unwrap().keys()) {
        assert!(printed.contains(&format!("\n  {name} ")), "{name} is missing: {REMAKE}");
    }
}

#[test]
fn every_notice_among_the_assets_is_printed_whole() {
    let printed = run("licences").ok();
    let folders =
        fs::read_dir("assets").unwrap().flat_map(|entry| entry.unwrap().path().read_dir());
    let notices = folders.flatten().map(|file| file.unwrap().path()).filter(|path| {
        ["LICENSE", "COPYRIGHT"].iter().any(|end| path.to_str().unwrap().ends_with(end))
    });
    for path in notices.chain(["LICENSE".into()]) {
        let notice = fs::read_to_string(&path).unwrap();
        assert!(printed.contains(notice.trim_end()), "{} is missing", path.display());
    }
}
