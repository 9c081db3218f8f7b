//! Either form of sheet: which one a file is, and writing the one that a game's rules have.

use super::sheet::Sheet;
use super::{FileError, learner_sheet, official_sheet};
use crate::rules::game::Game;
use crate::rules::snooker::match_play::Shot;
use crate::rules::snooker::setup::{RulesName, SheetForm, Snooker};

/// The rules that a sheet seems written for, to point a user at the right command.
pub fn likely_rules(sheet: &Sheet) -> Option<RulesName> {
    let is_official_only = |text: &str| {
        let is_word = text == "." || text.contains('+') || text.starts_with(char::is_alphabetic);
        is_word && super::sheet::entry(text).is_ok()
    };
    let plays_as_official =
        || sheet.tokens().nth(1).is_some() && official_sheet::play(sheet, |_, _, _| ()).is_ok();
    sheet.headers.implied_rules().or_else(|| {
        if learner_sheet::judge(sheet).is_ok() {
            return Some(RulesName::Learner);
        }
        let is_official =
            sheet.tokens().any(|token| is_official_only(token.text)) || plays_as_official();
        is_official.then_some(RulesName::Official)
    })
}

pub fn read(sheet: &Sheet, rules: RulesName) -> Result<(Snooker, Vec<Shot>), FileError> {
    match rules {
        RulesName::Learner => Ok((learner_sheet::setup(sheet), learner_sheet::shots(sheet)?)),
        RulesName::Official => {
            let mut shots = vec![];
            official_sheet::play(sheet, |shot, _, _| shots.push(shot))?;
            Ok((official_sheet::setup(sheet), shots))
        }
    }
}

/// The game, or one frame of it, on as many sheets as that takes. Each has its first frame's number.
pub fn write(game: &Game<Snooker>, frame: Option<u32>) -> Vec<(u32, String)> {
    match (game.setup().rules.sheet_form(), frame) {
        (SheetForm::Entries, None) => vec![(1, official_sheet::write(game))],
        (SheetForm::Entries, Some(frame)) => {
            Vec::from_iter(official_sheet::write_frame(game, frame).map(|sheet| (frame, sheet)))
        }
        (SheetForm::CountedValues, _) => {
            let mut sheets = learner_sheet::write_each(game);
            sheets.retain(|&(number, _)| frame.is_none_or(|frame| frame == number));
            sheets
        }
    }
}
