//! Finding a program's answer among its prompts and chatter.

use crate::rules::exercises::case::{Answer, Question};
use crate::rules::side::Side;
use crate::text::exercises::answer;

pub fn read(question: &Question, output: &str) -> Option<Answer> {
    // The codes for colours hold digits.
    let output = anstream::adapter::strip_str(output).to_string();
    match question {
        Question::Word(_) => whole_numbers(&output).pop().map(Answer::Score),
        Question::Words(_) => last_verdict(&output),
        Question::Sheet(_) => match whole_numbers(&output)[..] {
            [winner, longest_run] => Some(Answer::Frame { winner, longest_run }),
            _ => None,
        },
    }
}

/// `14`, `14.0`, `14pts` and `-3` are whole numbers. `1.5` is not, nor is the 2 of `r2d`.
fn whole_numbers(text: &str) -> Vec<i128> {
    let after_digits = |text| str::trim_start_matches(text, |c: char| c.is_ascii_digit());
    let mut numbers = vec![];
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, from) = (&text[..text.len() - rest.len() + start], &rest[start..]);
        rest = after_digits(from);
        let digits = &from[..from.len() - rest.len()];
        let mut whole = true;
        if let Some(decimals) = rest.strip_prefix('.') {
            rest = after_digits(decimals);
            whole = decimals[..decimals.len() - rest.len()].bytes().all(|digit| digit == b'0');
        }
        let after = &from[digits.len()..];
        let in_word =
            before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphabetic);
        // A dash that hangs on a word or on other dashes is no minus sign.
        let stands_clear = |before: &str| {
            before.chars().last().is_none_or(|c| c.is_whitespace() || ":=(".contains(c))
        };
        let negative = before.strip_suffix('-').is_some_and(stands_clear);
        if whole && !in_word {
            let size = digits.parse().unwrap_or(i128::MAX);
            numbers.push(if negative { -size } else { size });
        }
    }
    numbers
}

fn last_verdict(text: &str) -> Option<Answer> {
    let text = text.to_ascii_lowercase();
    let last_place = |winner: Option<Side>| {
        let phrase = answer(Answer::Winner(winner)).to_ascii_lowercase();
        // There is a "tie" in "patience".
        let stands_alone = |&start: &usize| {
            !text[..start].ends_with(char::is_alphabetic)
                && !text[start + phrase.len()..].starts_with(char::is_alphabetic)
        };
        let mut places = text.rmatch_indices(&phrase).map(|(start, _)| start);
        Some((places.find(|start| winner.is_some() || stands_alone(start))?, winner))
    };
    let places = [Some(Side::One), Some(Side::Two), None].into_iter().filter_map(last_place);
    places.max_by_key(|&(start, _)| start).map(|(_, winner)| Answer::Winner(winner))
}
