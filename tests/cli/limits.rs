//! Each limit, just under and just over.

use crate::{Folder, feed, run};

const MIB: usize = 1 << 20;

#[test]
fn a_name_has_24_graphemes() {
    feed("tally -", format!("player1: {}", "e\u{301}".repeat(24))).ok();
    feed("tally -", format!("player1: {}", "e".repeat(25))).fails(1, "at most 24");
    run(&format!("duel {}", "e".repeat(25))).fails(2, "at most 24");
}

#[test]
fn a_line_to_score_has_1_mib() {
    assert!(feed("score", "a".repeat(MIB) + "\r\n").ok().starts_with("1048576\ta"));
    feed("score", "a".repeat(MIB + 1) + "\n")
        .fails(1, "standard input:1: a line can be at most 1 MiB");
}

#[test]
fn a_rack_has_15_tiles() {
    assert!(run("solve ACCOMPLISHMENTS").ok().ends_with("\tACCOMPLISHMENTS\n"));
    run("solve ACCOMPLISHMENTSS").fails(1, "1 to 15 tiles");
}

#[test]
fn files_have_their_sizes() {
    let own_tiles = include_str!("../../assets/examples/tiles.toml");
    for (call, text, limit) in [
        ("judge f", "1 1\n#", 64),
        ("solve AT --words f", "at ", 64),
        ("score a --tiles f", &format!("{own_tiles}#"), 1),
    ] {
        let folder = Folder::new();
        let mut bytes = text.as_bytes().to_vec();
        bytes.resize(limit * MIB, b'x');
        folder.write("f", &bytes);
        folder.run(call).ok();
        bytes.push(b'x');
        folder.write("f", &bytes);
        folder.run(call).fails(1, &format!("at most {limit} MiB"));
    }
    feed("score a --tiles -", vec![b'#'; MIB + 1]).fails(1, "at most 1 MiB");
}
