use serde_json::json;

use crate::{Folder, feed, run};

#[test]
fn score_prints_a_line_a_word() {
    assert_eq!(run("score cabbage Zoo").ok(), "14\tcabbage\n12\tZoo\n");
    assert_eq!(
        feed("score", "cabbage\r\n\r\n \u{a0}piñata \rice cream\nzoo").ok(),
        "14\tcabbage\n7\tpiñata\n14\tice cream\n12\tzoo\n"
    );
    assert_eq!(feed("score --tiles spanish --premiums 3:DL", "perro\n").ok(), "21\tperro\n");
}

#[test]
fn score_streams_a_file_of_many_blocks_without_losing_a_word() {
    let words = [
        "a",
        "cabbage",
        "piñata",
        "OxyphenButazone",
        "antidisestablishmentarianism",
        "r2 d2",
        "zzzzzzzzzz",
        "fifteen-letters",
        "sixteen--letters",
        "~!",
        "7",
        "x\u{7f}",
    ];
    for end in ["\n", "\r\n"] {
        let input: String =
            words.iter().cycle().take(40_000).map(|word| format!("{word}{end}")).collect();
        let line = |word: &&str| {
            format!("{}\t{}\n", wordbreak::score(word), word.replace('\u{7f}', "\u{fffd}"))
        };
        assert!(
            feed("score", input.clone()).ok()
                == words.iter().cycle().take(40_000).map(line).collect::<String>()
        );
        let ran = feed("score", [input.as_bytes(), b"caf\xe9\n"].concat());
        assert_eq!((ran.code, ran.out.lines().count()), (1, 40_000));
        assert!(
            ran.err.contains("standard input:40001: ")
                && ran.err.contains("save the file as UTF-8"),
            "{}",
            ran.err
        );
    }
}

#[test]
fn score_gives_json_and_its_working() {
    let tiles =
        json!([{"letter": "Q", "points": 10, "premium": "DL"}, {"letter": "!", "points": 0}]);
    assert_eq!(
        run("score q! --json --premiums 1:DL").json(),
        json!({"word": "q!", "score": 20, "tiles": tiles})
    );
    assert!(run("score c --explain").ok().contains("'c' - 97 = 2  POINTS[2] = 3"));
}

#[test]
fn compare_names_the_winner_and_asks_for_words_it_was_not_given() {
    assert_eq!(run("compare COMPUTER science").ok(), "14\tCOMPUTER\n11\tscience\nPlayer 1 wins!\n");
    assert!(run("compare Question? Question!").ok().ends_with("Tie!\n"));
    let ran = feed("compare", "\r\nhai!\r\n");
    assert_eq!((&*ran.err, &*ran.out), ("Player 1: Player 2: ", "0\t\n6\thai!\nPlayer 2 wins!\n"));
    feed("compare", "only\n").fails(1, "before player 2's word");
}

#[test]
fn solve_prints_the_best_word_or_all_or_nothing() {
    assert_eq!(run("solve PIZ?A --premiums 4:TL").ok(), "35\tPIZZA\n");
    assert_eq!(
        run("solve t a c --all").ok().lines().take(2).collect::<Vec<_>>(),
        ["5\tACT", "5\tCAT"]
    );
    assert_eq!(run("solve QQQ").ok(), "");
    assert_eq!(
        run("solve Q?IZ --json").json()["tiles"][1],
        json!({"letter": "U", "points": 0, "blank": true})
    );
    run("solve AB3").fails(1, "no tile \"3\"");
}

#[test]
fn solve_offers_no_obscenity_unless_asked() {
    assert!(!run("solve SHIT --all").ok().contains("SHIT"));
    assert!(run("solve SHIT --all --unfiltered").ok().contains("SHIT"));
}

#[test]
fn spaces_part_a_digraph_in_a_rack() {
    let folder = Folder::new();
    folder.write("es.txt", "ella\nla\n");
    let solve =
        |rack| folder.feed(&["solve", rack, "--tiles", "spanish", "--words", "es.txt"], "").ok();
    assert_eq!([solve("ELLA"), solve("E L L A")], ["10\tELLA\n", "2\tLA\n"]);
}

#[test]
fn a_list_says_what_it_left_out_and_takes_a_column() {
    let folder = Folder::new();
    folder.write("fr.csv", "chat,cat\nglace,ice cream\nchien,dog\ncheval,horse\n");
    folder.run("solve TAC --words fr.csv").fails(1, "fr.csv:1: \"chat,cat\" is a row");
    let ran = folder.run("solve TAC --words fr.csv --column 2");
    assert!(ran.out == "5\tCAT\n" && ran.err.contains("1 entry is left out"), "{ran:?}");
    run("solve TAC --column 2").fails(2, "--words");
}

#[test]
fn a_file_scores_as_its_words_do_one_by_one() {
    let words = [
        "7",
        "a",
        "jz",
        "z",
        "ka",
        "k",
        "jk",
        "zzzzzzzzzja",
        "zzzzzzzzzz",
        "Llŵch",
        "e\u{301}h",
        "a b",
    ];
    for flags in [&[][..], &["--tiles", "welsh"], &["--premiums", "2:TL,3:DW"]] {
        let (folder, call) = (Folder::new(), [&["score"], flags].concat());
        let one_by_one = folder.feed(&[&call[..], &words].concat(), "").ok();
        for end in ["\n", "\r\n", "\r", " \n\n"] {
            assert_eq!(folder.feed(&call, words.join(end)).ok(), one_by_one, "{flags:?} {end:?}");
        }
    }
}
