//! The keys of both duels.

mod alphabet;
mod explain;
mod squares;
mod view;

use ratatui::prelude::*;

use self::explain::Lesson;
use self::squares::Squares;
use self::view::Live;
use super::replay::GameView;
use crate::rules::any_game::GameRef;
use crate::rules::chars::trim;
use crate::rules::game::{Edit, Game, Millis, Rules};
use crate::rules::side::{BySide, Side};
use crate::rules::words::duel::Duel;
use crate::rules::words::round::{DuelMove, Stage};
use crate::text;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{KeyGroup, Refused, refuse};
use crate::ui::keys::{DUEL, DuelKey, EDITING, SQUARES};
use crate::ui::screen::{Chrome, Effect, Focus, Reaction, Screen};
use crate::ui::view::View;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::menu::{Menu, Outcome};

#[derive(Clone, Copy, Debug)]
enum Plan {
    Ready,
    Play(Side),
    Pass(Side),
    NextRound,
    OfferRematch,
    Shuffle,
    Undo,
    Redo,
    Finish,
    LaySquares,
    NextLesson,
    ScrollLesson(isize),
    CloseLesson,
    Back,
}

#[derive(Debug)]
enum Overlay {
    None,
    Lesson(Lesson),
    Squares(Squares),
    Rematch(Menu<()>),
}

#[derive(Debug)]
pub struct DuelScreen {
    game: Game<Duel>,
    /// What each player has typed and not played, so that an undo loses neither's letters.
    drafts: BySide<Field>,
    shuffles: u64,
    overlay: Overlay,
    /// When the turn under way runs out, by the steady clock.
    deadline: Option<Millis>,
    /// The clock ended the latest turn, and no Enter has come since.
    timed_out: bool,
}

impl DuelScreen {
    pub fn new(game: Game<Duel>) -> DuelScreen {
        DuelScreen {
            game,
            drafts: BySide::default(),
            shuffles: 0,
            overlay: Overlay::None,
            deadline: None,
            timed_out: false,
        }
    }

    fn typist(&self) -> Option<Side> {
        let round = self.game.state();
        round.mover().filter(|&side| round.stage == Stage::Typing(side))
    }

    fn live(&self, now: Now) -> Live<'_> {
        let seconds_left =
            self.deadline.map(|deadline| ((deadline - now.steady).max(0) + 999) / 1000);
        Live {
            draft: self.typist().map(|side| &self.drafts[side]),
            shuffles: self.shuffles,
            seconds_left,
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&Field) -> Result<Field, Refused>) -> Reaction {
        let Some(side) = self.typist() else { return refuse("press Enter to go on") };
        let draft = edit(&self.drafts[side])?;
        // Deleting is always allowed, even where it parts a digraph that the rack needs whole.
        if draft.text().len() > self.drafts[side].text().len() {
            self.game.setup().check_typing(self.game.state(), draft.text())?;
        }
        self.drafts[side] = draft;
        Ok(None)
    }

    fn plan_enter(&self) -> Result<Plan, Refused> {
        let round = self.game.state();
        Ok(match round.stage {
            _ if round.series.is_over() => Plan::OfferRematch,
            Stage::HandOver(_) => Plan::Ready,
            Stage::Typing(side) => match self.drafts[side].text() {
                draft if trim(draft).is_empty() && self.game.setup().is_face_down() => {
                    return refuse("type a word, or press Ctrl-P to pass");
                }
                "" => Plan::Pass(side),
                _ => Plan::Play(side),
            },
            Stage::Undealt | Stage::Result => Plan::NextRound,
        })
    }

    fn plan(&self, action: DuelKey) -> Result<Plan, Refused> {
        let (game, round) = (&self.game, self.game.state());
        let in_lesson = matches!(self.overlay, Overlay::Lesson(_));
        Ok(match action {
            DuelKey::Enter => self.plan_enter()?,
            DuelKey::Pass => match self.typist() {
                Some(side) if game.setup().is_face_down() => Plan::Pass(side),
                Some(_) => return refuse("here Enter on an empty field passes"),
                None => return refuse("there is no turn to pass"),
            },
            DuelKey::Shuffle if round.deal.is_some() && self.typist().is_some() => Plan::Shuffle,
            DuelKey::Shuffle => return refuse("there is no rack to shuffle"),
            DuelKey::Undo => game.check(&Edit::Undo).map(|_| Plan::Undo)?,
            DuelKey::Redo => game.check(&Edit::Redo).map(|_| Plan::Redo)?,
            DuelKey::Finish => game.setup().play(round, &DuelMove::Finish).map(|_| Plan::Finish)?,
            DuelKey::Squares => game
                .setup()
                .play(round, &DuelMove::Lay(round.premiums.clone()))
                .map(|_| Plan::LaySquares)?,
            DuelKey::Explain => Plan::NextLesson,
            DuelKey::Earlier if in_lesson => Plan::ScrollLesson(-1),
            DuelKey::Later if in_lesson => Plan::ScrollLesson(1),
            DuelKey::Earlier | DuelKey::Later => return refuse("there is nothing to scroll"),
            DuelKey::Back if in_lesson => Plan::CloseLesson,
            DuelKey::Back => Plan::Back,
        })
    }

    fn label(&self, plan: Plan) -> Option<&'static str> {
        match (plan, &self.overlay) {
            (Plan::Ready, _) => Some("ready"),
            (Plan::Pass(_), _) => Some("pass"),
            (Plan::NextRound, _) => Some("next round"),
            (Plan::OfferRematch, _) => Some("rematch"),
            (Plan::NextLesson, Overlay::Lesson(lesson)) => Some(lesson.next_name()),
            (Plan::CloseLesson, _) => Some("close"),
            _ => None,
        }
    }

    fn perform(&mut self, plan: Plan, now: Now) -> Reaction {
        match (plan, &mut self.overlay) {
            (Plan::Ready, _) => self.game.play(DuelMove::Ready(now.wall), now.wall)?,
            (Plan::Play(side), _) => {
                self.game.play_word(self.drafts[side].text(), now.wall)?;
                self.end_turn(side);
            }
            (Plan::Pass(side), _) => {
                self.game.play_word("", now.wall)?;
                self.end_turn(side);
            }
            (Plan::NextRound, _) => {
                self.game.next_round(now.wall)?;
                self.drafts = BySide::default();
            }
            (Plan::OfferRematch, _) => {
                self.overlay = Overlay::Rematch(Menu::new("The match is over", [("Rematch", ())]))
            }
            (Plan::Shuffle, _) => self.shuffles += 1,
            (Plan::Undo, _) => self.undo()?,
            (Plan::Redo, _) => self.redo()?,
            (Plan::Finish, _) => {
                self.game.apply(self.game.conclusion(DuelMove::Finish, now.wall))?
            }
            (Plan::LaySquares, _) => {
                self.overlay = Overlay::Squares(Squares::new(self.game.state().premiums.clone()))
            }
            (Plan::NextLesson, Overlay::Lesson(lesson)) => {
                self.overlay =
                    lesson.next(self.game.setup()).map_or(Overlay::None, Overlay::Lesson);
            }
            (Plan::NextLesson, _) => self.overlay = Overlay::Lesson(Lesson::first()),
            (Plan::ScrollLesson(rows), Overlay::Lesson(lesson)) => lesson.scroll(rows),
            (Plan::ScrollLesson(_) | Plan::CloseLesson, _) => self.overlay = Overlay::None,
            (Plan::Back, _) => return Ok(Some(Effect::Back)),
        }
        self.follow_clock(now);
        Ok(None)
    }

    /// Only the wall clock can say how long a game was closed, and it may have been set back.
    fn follow_clock(&mut self, now: Now) {
        let whole_turn = self.game.setup().turn_millis().unwrap_or(0);
        let started =
            |by_wall: Millis| now.steady + by_wall.saturating_sub(now.wall).clamp(0, whole_turn);
        self.deadline =
            self.game.state().deadline.map(|by_wall| self.deadline.unwrap_or(started(by_wall)));
    }

    fn end_turn(&mut self, side: Side) {
        self.drafts[side] = Field::default();
        self.shuffles = 0;
    }

    /// A word taken back returns to its field.
    fn undo(&mut self) -> Result<(), Refused> {
        let undone = self.game.steps().last().map(|step| step.timed.mv.clone());
        self.game.apply(Edit::Undo)?;
        if let (Some(DuelMove::Word { text, .. }), Some(side)) = (undone, self.typist()) {
            self.drafts[side] = Field::new(&text);
        }
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refused> {
        let typist = self.typist();
        self.game.apply(Edit::Redo)?;
        if let Some(side) = typist.filter(|&side| self.game.state().words[side].is_some()) {
            self.end_turn(side);
        }
        Ok(())
    }

    fn press_in_play(&mut self, key: Key, now: Now) -> Reaction {
        // The player whose time ran out may have an Enter on the way, however late.
        if key == Key::Enter && std::mem::take(&mut self.timed_out) {
            return refuse("time was up; press Enter again to go on");
        }
        match DUEL.action(key).map(|action| self.plan(action)) {
            Some(Ok(plan)) => self.perform(plan, now),
            Some(Err(why)) if !matches!(key, Key::Char(_)) => Err(why),
            Some(Err(_)) | None => self.edit(|draft| draft.after_key(key)),
        }
    }
}

impl Screen for DuelScreen {
    fn press(&mut self, key: Key, now: Now) -> Reaction {
        match &mut self.overlay {
            Overlay::None | Overlay::Lesson(_) => return self.press_in_play(key, now),
            Overlay::Squares(squares) => match squares.press(key)? {
                Outcome::Open => return Ok(None),
                Outcome::Chosen(premiums) if premiums != self.game.state().premiums => {
                    self.game.play(DuelMove::Lay(premiums), now.wall)?;
                }
                Outcome::Chosen(_) | Outcome::Closed => {}
            },
            Overlay::Rematch(menu) => match menu.press(key)? {
                Outcome::Open => return Ok(None),
                Outcome::Closed => {}
                Outcome::Chosen(()) => {
                    return Ok(Some(Effect::Rematch(
                        Game::host(self.game.setup().rematch(), now.wall)?.into(),
                    )));
                }
            },
        }
        self.overlay = Overlay::None;
        Ok(None)
    }

    fn paste(&mut self, text: &str) -> Reaction {
        match self.focus() {
            Focus::Text => self.edit(|draft| draft.after_paste(text)),
            Focus::Commands | Focus::Everything => {
                refuse("there is no word to paste into just now")
            }
        }
    }

    fn focus(&self) -> Focus {
        let in_dialog = matches!(self.overlay, Overlay::Squares(_) | Overlay::Rematch(_));
        if self.typist().is_some() && !in_dialog { Focus::Text } else { Focus::Commands }
    }

    fn wheel_key(&self, arrow: Key) -> Option<Key> {
        matches!(self.overlay, Overlay::Lesson(_) | Overlay::Rematch(_)).then_some(arrow)
    }

    fn is_paused(&self) -> bool {
        self.typist().is_none() && matches!(self.overlay, Overlay::None | Overlay::Lesson(_))
    }

    fn wake_at(&self, now: Now) -> Option<Millis> {
        let next_second =
            |deadline: Millis| now.steady + 1 + (deadline - now.steady - 1).rem_euclid(1000);
        self.deadline.map(|deadline| deadline.min(next_second(deadline)))
    }

    fn tick(&mut self, now: Now) -> bool {
        self.follow_clock(now);
        let is_up = self.deadline.take_if(|deadline| *deadline <= now.steady).is_some();
        let Some(side) = self.typist().filter(|_| is_up) else { return false };
        self.timed_out = true;
        let ended = self.game.time_up(self.drafts[side].text(), now.wall).is_ok();
        self.end_turn(side);
        ended
    }

    fn chrome(&self) -> Chrome {
        let draft = self.typist().map_or("", |side| self.drafts[side].text());
        let mut chrome = Chrome {
            status: text::words::status(self.game.setup(), self.game.state(), draft),
            ..Duel::chrome(self.game.timeline())
        };
        if self.timed_out {
            chrome.status.insert_str(0, "Time is up. ");
        }
        chrome.headline =
            Some(chrome.status.clone()).filter(|_| !matches!(self.overlay, Overlay::Lesson(_)));
        chrome.hints = match &self.overlay {
            Overlay::None | Overlay::Lesson(_) => DUEL.hints_as(
                |action, _| self.plan(action),
                |&plan| self.label(plan).map(String::from),
            ),
            Overlay::Squares(_) => SQUARES.all_hints(),
            Overlay::Rematch(menu) => menu.hints(),
        };
        chrome
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let live = self.live(view.now);
        let panels =
            view::Panels { duel: self.game.setup(), round: self.game.state(), live: &live, view };
        match &self.overlay {
            Overlay::None => panels.render(area, buf),
            Overlay::Lesson(lesson) => lesson.render(&panels, area, buf),
            Overlay::Squares(squares) => squares.render(area, buf, view),
            Overlay::Rematch(menu) => {
                panels.render(area, buf);
                menu.render(area, buf, view);
            }
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        if self.game.setup().deals_racks() {
            vec![DUEL.group_where(|action| action != DuelKey::Squares), EDITING.group()]
        } else {
            vec![
                DUEL.group_where(|action| action != DuelKey::Shuffle),
                SQUARES.group(),
                EDITING.group(),
            ]
        }
    }

    fn game(&self) -> Option<GameRef<'_>> {
        Some(GameRef::Duel(&self.game))
    }
}
