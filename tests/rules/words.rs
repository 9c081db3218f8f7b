use proptest::prelude::*;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use wordbreak::files::tile_set;
use wordbreak::internals::text::is_unsafe;
use wordbreak::internals::text::working::explain;
use wordbreak::rules::words::premium::Premiums;
use wordbreak::rules::words::score::{Score, Scorer};

use crate::support::{rows, seeded, tiles};

#[test]
fn every_word_case_scores_as_given() {
    for [word, set, premiums, score, note] in rows(include_str!("../cases/words.tsv")) {
        let (tiles, squares) = (tiles(set), premiums.parse().unwrap());
        assert_eq!(Score::of(word, &tiles, &squares).total.to_string(), score, "{word} {note}");
        assert_eq!(Scorer::new(&tiles, &squares).total(word).to_string(), score, "{word} {note}");
        if set == "english" && premiums.is_empty() {
            assert_eq!(wordbreak::score(word).to_string(), score, "{word} {note}");
        }
    }
}

#[test]
fn every_set_has_exactly_its_tiles() {
    let cases: Vec<[&str; 4]> = rows(include_str!("../cases/tile-sets.tsv")).collect();
    assert_eq!(tile_set::names().len(), 15);
    for name in tile_set::names() {
        let set = tiles(name);
        let count = |count: Option<u8>| count.map(|count| count.to_string()).unwrap_or_default();
        let mut found: Vec<_> = set
            .kinds()
            .iter()
            .map(|kind| format!("{} {} {}", kind.letter, kind.points, count(kind.count)))
            .collect();
        found.push(format!(
            "BLANK 0 {}",
            count(Some(set.spec().blanks).filter(|&blanks| blanks > 0))
        ));
        let mut wanted: Vec<_> =
            cases.iter().filter(|row| row[0] == name).map(|row| row[1..].join(" ")).collect();
        found.sort();
        wanted.sort();
        assert_eq!(found, wanted, "{name}");
    }
}

#[test]
fn each_language_reads_its_own_spellings() {
    let cases = [
        ("english", "ıſñéßﬁ", "- - - - - -"),
        ("french", "çŒæÿ", "C O E A E Y"),
        ("german", "ßẞäÖé", "S S S S Ä Ö -"),
        ("spanish", "chLlrRñÁük", "CH LL RR Ñ A U -"),
        ("spanish", "lll", "LL L"),
        ("catalan", "l.lĿLŀlL·l", "L·L L·L L·L L·L"),
        ("catalan", "qüNyçòq.y", "QU NY Ç O - - -"),
        ("portuguese", "çÃê", "Ç A E"),
        ("romanian", "ăÂîșȚşŢ", "A A I S T S T"),
        ("italian", "àÈ", "A E"),
        ("dutch", "ëĳ", "E I J"),
        ("polish", "ąĆęłńóśźżé", "Ą Ć Ę Ł Ń Ó Ś Ź Ż -"),
        ("welsh", "chddffllngrhthŵ", "CH DD FF LL NG RH TH W"),
        ("turkish", "iİıIîÎâÛğ", "İ İ I I İ İ A U Ğ"),
        ("greek", "άΐϋςσ", "Α Ι Υ Σ Σ"),
        ("russian", "ёЙеи", "Ё Й Е И"),
        ("armenian", "և", "Ե Ւ"),
    ];
    for (name, word, wanted) in cases {
        let set = tiles(name);
        for word in [word.to_owned(), word.nfd().collect()] {
            let read: Vec<_> = set
                .read(&word)
                .iter()
                .map(|tile| tile.id.map_or("-", |id| set.letter(id)))
                .collect();
            assert_eq!(read.join(" "), wanted, "{name}: {word}");
        }
    }
}

#[test]
fn an_emoji_is_one_tile_and_covers_one_square() {
    let set = tiles("english");
    assert_eq!(Score::of("👨‍👩‍👧z", &set, &"2:TL".parse().unwrap()).sum(), "0 + 10×3 = 30");
}

#[test]
fn premiums_say_what_is_wrong() {
    let sixteen: Vec<_> = (1..=16).map(|square| format!("{square}:TW")).collect();
    assert!(sixteen.join(",").parse::<Premiums>().is_ok());
    let seventeen = format!("{},17:DL", sixteen.join(","));
    for (text, why) in [
        ("0:DL", "from 1"),
        ("1:XX", "DL, TL, DW or TW"),
        ("DL", "1:DL"),
        ("1:DL,1:tw", "already"),
        (&seventeen, "at most 16"),
    ] {
        assert!(text.parse::<Premiums>().unwrap_err().to_string().contains(why), "{text}");
    }
    assert_eq!(" 5:dw , 1:DL".parse::<Premiums>().unwrap().to_string(), "1:DL,5:DW");
}

#[test]
fn the_explanation_shows_the_subtraction_and_says_why_zero() {
    let set = tiles("english");
    let rows: Vec<_> =
        explain(&Score::of("cZ3", &set, &"2:DL,3:DW".parse().unwrap()), &set).collect();
    assert_eq!(rows[0], ["'c'", "99", "'c' - 97 = 2", "POINTS[2] = 3", "", "3"]);
    assert_eq!(rows[1], ["'Z'", "90", "'Z' - 65 = 25", "POINTS[25] = 10", "DL: 10 × 2", "23"]);
    assert_eq!(rows[2][2..4], ["a digit, no tile", "scores 0"]);
    assert_eq!(rows[3][4..], ["23 × 2", "46"]);
    let french = tiles("french");
    assert_eq!(
        explain(&Score::of("é", &french, Premiums::NONE), &french).next().unwrap()[2],
        "read as E"
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_way_of_scoring_agrees(set in prop::sample::select(tile_set::names()), word in "[a-zA-Z.·ßñıİёς \r\n\u{301}\u{484}😀]{0,12}|\\PC{0,8}") {
        let (set, premiums) = (tiles(set), "1:TL,3:DW,4:DL,6:TW".parse().unwrap());
        let score = Score::of(&word, &set, &premiums);
        prop_assert_eq!(Scorer::new(&set, &premiums).total(&word), score.total);
        prop_assert_eq!(Score::of(&word.nfd().collect::<String>(), &set, &premiums).total, score.total);
        let last = explain(&score, &set).last().map_or("0".into(), |[.., total]| total);
        prop_assert_eq!(last, score.total.to_string());
    }

    #[test]
    fn the_quick_way_of_reading_agrees_with_the_full_one(set in prop::sample::select(tile_set::names()), squares in "(2:TL,3:DW)?", word in "[cChHdlLnNgyYrqQuU.·ßŀĳéςու\u{301}]{0,6}") {
        let (set, mut spelled) = (tiles(set), vec![]);
        // A tab is no plain tile, so it sends the whole text the long way.
        let mut fully = set.read(&format!("{word}\t"));
        fully.pop();
        prop_assert_eq!(set.read(&word), fully);
        let is_whole = set.spell_into(&word, &mut vec![], &mut spelled);
        prop_assert_eq!(is_whole.then_some(spelled), set.spell(&word));
        let squares = squares.parse().unwrap();
        prop_assert_eq!(Scorer::new(&set, &squares).total(&word), Score::of(&word, &set, &squares).total);
    }

    #[test]
    fn a_plain_line_is_clean_and_scores_as_its_word(set in prop::sample::select(tile_set::names()), text in "[cChlL·ßéς \u{a0}\u{85}\u{1b}\u{202e}\u{301}\r\n]{0,5}\n[h\u{301}]") {
        let set = tiles(set);
        if let Some((score, word, after)) = Scorer::new(&set, Premiums::NONE).plain_line(&text) {
            prop_assert_eq!(Some((word, after)), text.split_once(['\n', '\r']));
            prop_assert_eq!(score, Score::of(word, &set, Premiums::NONE).total);
            prop_assert!(!word.contains(|c: char| c.is_whitespace() || is_unsafe(c)));
        }
    }

    #[test]
    fn an_english_tile_is_a_grapheme(word in "[\u{0}-\u{600}]{0,10}") {
        prop_assert_eq!(tile_set::english().read(&word).len(), word.graphemes(true).count());
    }
}
