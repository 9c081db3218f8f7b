//! Word lists as teachers and clubs save them.

use wordbreak::files::text::Text;
use wordbreak::files::word_list;

use crate::support::tiles;

/// The words in the order of the alphabet, and the note.
fn read(file: &str, column: &str) -> Result<(String, String), String> {
    let set = tiles("english");
    let list = word_list::parse(&Text::new("w", file), column.parse().ok(), &set, |_| true)
        .map_err(|fault| fault.to_string())?;
    let words = list.lexicon.index().words(1..=64).map(|(word, _)| set.write(word).to_lowercase());
    let mut words: Vec<String> = words.collect();
    words.sort();
    Ok((words.join(" "), list.note.map(|note| note.why).unwrap_or_default()))
}

#[test]
fn what_stands_round_a_word_is_no_part_of_it() {
    for file in [
        "pear\nPlum\nFIG\npear\u{a0}",
        "\n\npear\n\nplum\n\nfig\n",
        "3\npear/SM\nplum/aB\nfig\n",
        "pear/SM\nplum/S\nfig\n",
        "1. pear\n2) plum\n(3) fig\n",
        "1 pear\n2\tplum\n10.fig\n",
        "a) pear\nb) plum\nc. fig\n",
        "- pear\n* plum\n•fig\n",
        "- **pear**\n- [ ] plum\n- _fig_\n",
        "\"pear\"\n'plum'\n“fig”\n",
        "5321 pear\n  870 plum\n12 fig\n",
        "pear\t5,321\nplum\t870\nfig\t1\n",
        "pear 53\nplum (8)\nfig 0.5\n",
        "pear,12\nplum,3\nfig,1\n",
        "pear;;\n;;\nplum;;\nfig;;\n",
        ",pear\n,plum\n,fig\n",
        "pear,\nplum,\nfig\n",
        // A run.
        "pear, plum, fig.",
        "pear plum fig\n",
        "pear\tplum\tfig\n",
        "[\"pear\", \"plum\", \"fig\"]\n",
        "1. pear 2. plum 3. fig\n",
        "pear, plum,\nfig\n",
        "pear plum fig pear plum\nfig pear plum fig pear fig\nplum\n",
        "Fruit: pear, plum, fig\n",
        "Week 1: pear, plum, fig\nWeek 2: fig, plum, pear\n",
        // Definitions.
        "pear a green fruit\nplum a stone fruit\nfig the fruit of a tree\n",
        "pear: green, sweet\nplum - purple\nfig (n.) soft\n",
        "PEAR green fruit [n -S]\nPLUM stone fruit [n -S]\nFIG soft fruit [n -S]\n",
        "pear\tgreen fruit\nplum\tstone fruit\nfig\tsoft\n",
        "\"pear\",\"green, and sweet\"\nplum,a stone fruit\nfig,soft fruit\n",
        // Titles, headings and header rows.
        "Spelling list\n1. pear\n2. plum\n3. fig\n",
        "Spelling list, week 3\nMrs Green's class\n\n1. pear\n2. plum\n3. fig\n",
        "Spelling list\npear\nplum\nfig\n",
        "Week 3\npear\nplum\nfig\n",
        "Fruit\n\npear\nplum\nfig\n",
        "Fruit\n=====\npear\nplum\nfig\n",
        "# Fruit\npear\nplum\nDried:\nfig\n",
        "Fresh\npear\nplum\n\nDried\nfig\n",
        "Fresh\n- pear\n- plum\nDried\n- fig\n",
        "Our fruit\npear, plum, fig\n",
        "Our fruit\npear a green fruit\nplum a stone fruit\nfig a soft fruit\n",
        "word\npear\nplum\nfig\n",
        "Word,Definition\npear,green\nplum,purple\nfig,soft\n",
        "No.;Colour;Word\n1;green;pear\n2;purple;plum\n3;brown;fig\n",
        "token\tfreq\npear\t9\nplum\t4\nfig\t2\n",
        "| Word | Meaning |\n|---|---|\n| pear | green |\n| plum | purple |\n| fig | soft |\n",
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let read = read(&file.replace('\n', end), "");
            assert_eq!(read.map(|(words, _)| words).as_deref(), Ok("fig pear plum"), "{file:?}");
        }
    }
}

#[test]
fn rows_of_bare_words_need_a_column() {
    for (file, column, words) in [
        ("poire,pear\nprune,plum\n", "2", "pear plum"),
        ("poire,pear,\nprune,plum,\n", "1", "poire prune"),
        ("French;English\npoire;pear\nprune;plum\n", "2", "pear plum"),
        ("la poire\nla prune\nle raisin\n", "2", "poire prune raisin"),
        ("1. la poire\n2. la prune\n", "2", "poire prune"),
        ("pear plum fig\nlime date kiwi\n", "all", "date fig kiwi lime pear plum"),
        ("of and in\nis it as\n", "all", "and as in is it of"),
    ] {
        let fault = read(file, "").unwrap_err();
        assert!(
            fault.contains("--column") && file.lines().any(|row| fault.contains(row)),
            "{fault}"
        );
        assert_eq!(read(file, column).unwrap().0, words);
    }
}

#[test]
fn no_entry_is_cut_short_and_the_note_says_what_is_left_out() {
    for file in [
        "pear\nice cream\nplum\nfig",
        "pear, ice cream, plum, fig",
        "pear: green\nice cream: cold\nplum: purple\nfig: soft",
        "pear a fruit\nice cream a dessert\nplum a fruit\nfig a fruit",
        "pear 3\nice cream 2\nplum 1\nfig 1",
    ] {
        let note = "1 entry is left out: \"ice cream\" (more than one word)";
        assert_eq!(read(file, ""), Ok(("fig pear plum".into(), note.into())), "{file:?}");
    }
    assert_eq!(
        read("Fruit:\npear\no'clock\nand/or\n2nd\nnaïve\nplum\nfig", "").unwrap().1,
        "4 entries are left out: \"o'clock\" (no english tile for '), \"and/or\" (no english tile \
         for /), \"2nd\" (no english tile for 2), …; skipped the heading \"Fruit:\""
    );
}

#[test]
fn a_list_with_no_usable_word_is_an_error() {
    assert_eq!(read("\n \n", "").unwrap_err(), "w: the word list is empty");
    for file in ["ёж\n", "Animals:\n"] {
        assert!(read(file, "").unwrap_err().contains("no usable word"), "{file}");
    }
}
