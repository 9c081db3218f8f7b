//! The `key: value` lines above a sheet's shots.

use std::str::FromStr;

use crate::rules::chars::{is_space, trim};
use crate::rules::name::Name;
use crate::rules::series::Length;
use crate::rules::side::{BySide, Side};
use crate::rules::snooker::setup::{Handicap, RulesName};
use crate::rules::snooker::table::Reds;
use crate::text::Mistake;
use crate::text::excerpt;

const KEYS: [&str; 10] = [
    "rules", "player1", "player2", "partner1", "partner2", "reds", "handicap", "best-of", "frames",
    "breaker",
];
pub const TITLE_HINT: &str = "If the line is a title, put # before it";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Headers {
    pub rules: Option<RulesName>,
    pub names: BySide<Option<Name>>,
    pub reds: Option<Reds>,
    pub handicap: Option<Handicap>,
    pub partners: BySide<Option<Name>>,
    pub length: Option<Length>,
    pub breaker: Option<Side>,
}

impl Headers {
    /// The rules that these state, or that only those rules have headers for.
    pub fn implied_rules(&self) -> Option<RulesName> {
        let has_options = self.reds.is_some()
            || self.handicap.is_some()
            || self.length.is_some()
            || self.partners != BySide::default();
        self.rules.or(has_options.then_some(RulesName::Official))
    }

    /// Takes the line if it is a header, and refuses it if it is nearly one.
    pub fn take(&mut self, line: &str) -> Result<bool, String> {
        let fault = |why: Mistake| format!("\"{}\": {why}", excerpt(trim(line)));
        let cell = unquoted(line);
        let Some((key, value)) = cell.as_deref().unwrap_or(line).split_once(':') else {
            return match key_without_colon(line) {
                Some(key) => Err(fault(Mistake(format!(
                    "a header has a colon, as in {key}: VALUE. {TITLE_HINT}"
                )))),
                None => Ok(false),
            };
        };
        let key = key.trim_matches(is_separator);
        let name = if cell.is_some() { value.to_owned() } else { unpadded(value) };
        let value = value.split('#').next().unwrap_or(value).trim_matches(is_separator);
        let is_misspelt =
            || KEYS.iter().any(|known| is_one_slip_from(&squeezed(key), &squeezed(known)));
        match squeezed(key).as_str() {
            "rules" => set(&mut self.rules, value),
            "player1" => set(&mut self.names[Side::One], &name),
            "player2" => set(&mut self.names[Side::Two], &name),
            "reds" => set(&mut self.reds, value),
            "handicap" => set(&mut self.handicap, value),
            "partner1" => set(&mut self.partners[Side::One], &name),
            "partner2" => set(&mut self.partners[Side::Two], &name),
            "bestof" | "frames" if self.length.is_some() => {
                Err(Mistake::new("the match's length is given twice"))
            }
            "bestof" => value
                .parse()
                .map(|length| self.length = Some(Length::BestOf(length)))
                .map_err(Into::into),
            "frames" => value
                .parse()
                .map(|length| self.length = Some(Length::Frames(length)))
                .map_err(Into::into),
            "breaker" => set(&mut self.breaker, value),
            _ if key.contains(|c| is_separator(c) || c == '#') && !is_misspelt() => {
                return Ok(false);
            }
            _ => Err(Mistake(format!("unknown header; the headers are {}", KEYS.join(", ")))),
        }
        .map(|()| true)
        .map_err(fault)
    }
}

/// A name's header, in quotes if a spreadsheet's padding could be taken for part of the name.
pub fn name_line(key: &str, name: &Name) -> String {
    let line = format!("{key}: {name}");
    if unpadded(&format!(" {name}")) == name.as_str() {
        line + "\n"
    } else {
        format!("\"{}\"\n", line.replace('"', "\"\""))
    }
}

pub fn is_separator(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '"')
}

/// One letter added, dropped, changed or swapped with its neighbour.
pub fn is_one_slip_from(text: &str, word: &str) -> bool {
    text.len() <= word.len() + 4 && strsim::osa_distance(&text.to_lowercase(), word) <= 1
}

fn squeezed(key: &str) -> String {
    key.to_lowercase().replace(|c| is_space(c) || c == '-' || c == '_', "")
}

/// The header that a line such as `Handicap 20` was meant to be. `Reds and blacks` is a title.
fn key_without_colon(line: &str) -> Option<&'static str> {
    let parts = line.split(|c| is_separator(c) || c == '=').filter(|part| !part.is_empty());
    let parts: Vec<&str> = parts.take(3).collect();
    (1..parts.len()).find_map(|length| {
        let (written, value) = (squeezed(&parts[..length].concat()), parts[length]);
        let key = KEYS.into_iter().find(|key| squeezed(key) == written)?;
        let is_value = match key {
            "rules" => value.parse::<RulesName>().is_ok(),
            "player1" | "player2" | "partner1" | "partner2" => true,
            // `Frames 1 to 3` is a title.
            "frames" => parts.len() == 2 && value.parse::<u16>().is_ok(),
            _ => value.contains(|c: char| c.is_ascii_digit()),
        };
        is_value.then_some(key)
    })
}

fn is_padding(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';')
}

/// A value without the empty cells that a spreadsheet puts round it.
fn unpadded(value: &str) -> String {
    let cell = value.trim_start_matches('"').strip_prefix([',', ';', '\t']).and_then(unquoted);
    cell.unwrap_or_else(|| value.trim_matches(is_padding).to_owned())
}

/// What a spreadsheet has saved as one quoted cell, as it was typed.
fn unquoted(text: &str) -> Option<String> {
    let cell = text.trim_matches(is_padding).strip_prefix('"')?.strip_suffix('"')?;
    (!cell.replace("\"\"", "").contains('"')).then(|| cell.replace("\"\"", "\""))
}

fn set<T: FromStr<Err: Into<Mistake>>>(header: &mut Option<T>, value: &str) -> Result<(), Mistake> {
    match header.replace(value.parse().map_err(Into::into)?) {
        Some(_) => Err(Mistake::new("this header is given twice")),
        None => Ok(()),
    }
}
