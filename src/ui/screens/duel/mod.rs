//! The keys of the word games.

mod alphabet;
mod ending;
mod explain;
mod predict;
mod reveal;
mod squares;
mod task;
mod view;
mod working;

use ratatui::prelude::*;

use self::ending::Ending;
use self::explain::Lesson;
use self::reveal::Turning;
use self::squares::Squares;
use self::view::{Live, Panels};
use self::working::Cover;
use super::replay::GameView;
use crate::rules::any_game::GameRef;
use crate::rules::chars::trim;
use crate::rules::game::{Edit, Game, Millis, Rules, Timeline};
use crate::rules::records::Records;
use crate::rules::side::{BySide, Side};
use crate::rules::summary::{Kind, Summed};
use crate::rules::words::duel::Duel;
use crate::rules::words::round::{DuelMove, Stage};
use crate::text;
use crate::ui::input::{Key, Now, next_second};
use crate::ui::keymap::{KeyGroup, Refused, refuse};
use crate::ui::keys::{DUEL, DuelKey, EDITING, SQUARES};
use crate::ui::screen::{Answer, Chrome, Effect, Focus, Reaction, Screen};
use crate::ui::view::View;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::menu::Outcome;
use crate::ui::widgets::scroll::Scroll;

#[derive(Clone, Copy, Debug)]
enum Plan {
    Ready,
    Play(Side),
    Pass(Side),
    NextRound,
    ShowEnding,
    Rematch,
    Hint,
    Shuffle,
    Undo,
    Redo,
    Finish,
    LaySquares,
    NextLesson,
    Predict,
    Scroll(isize),
    CloseLesson,
    Back,
}

#[derive(Debug)]
enum Overlay {
    None,
    Lesson(Lesson),
    Squares(Squares),
    Ending(Scroll),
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
    turning: Option<Turning>,
    /// Those of every other game, once the ending needs them.
    records: Option<Records>,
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
            turning: None,
            records: None,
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
            turning: self.turning,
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
            _ if matches!(self.overlay, Overlay::Ending(_)) => Plan::Rematch,
            _ if round.series.is_over() => Plan::ShowEnding,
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
        let scrolls = matches!(self.overlay, Overlay::Ending(_));
        Ok(match action {
            DuelKey::Enter => self.plan_enter()?,
            DuelKey::Pass => match self.typist() {
                Some(side) if game.setup().is_face_down() => Plan::Pass(side),
                Some(_) => return refuse("here Enter on an empty field passes"),
                None => return refuse("there is no turn to pass"),
            },
            DuelKey::Shuffle if game.setup().board(round).is_some() && self.typist().is_some() => {
                Plan::Shuffle
            }
            DuelKey::Shuffle => return refuse("there is no rack to shuffle"),
            DuelKey::Hint if matches!(round.stage, Stage::HandOver(_)) => {
                return refuse("press Enter to start your turn first");
            }
            DuelKey::Hint => game.setup().play(round, &DuelMove::Hint).map(|_| Plan::Hint)?,
            DuelKey::Undo => game.check(&Edit::Undo).map(|_| Plan::Undo)?,
            DuelKey::Redo => game.check(&Edit::Redo).map(|_| Plan::Redo)?,
            DuelKey::Finish => game.setup().play(round, &DuelMove::Finish).map(|_| Plan::Finish)?,
            DuelKey::Squares => game
                .setup()
                .play(round, &DuelMove::Lay(round.premiums.clone()))
                .map(|_| Plan::LaySquares)?,
            DuelKey::Explain => Plan::NextLesson,
            DuelKey::Predict if self.working().is_some() => Plan::Predict,
            DuelKey::Predict => {
                return refuse("F2 opens the explanation, where the class can predict");
            }
            DuelKey::Earlier if scrolls => Plan::Scroll(-1),
            DuelKey::Later if scrolls => Plan::Scroll(1),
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
            (Plan::ShowEnding, _) => Some("the match"),
            (Plan::Rematch, _) => Some("rematch"),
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
                self.end_turn(side, now);
            }
            (Plan::Pass(side), _) => {
                self.game.play_word("", now.wall)?;
                self.end_turn(side, now);
            }
            (Plan::NextRound, _) => {
                self.game.next_round(now.wall)?;
                self.drafts = BySide::default();
            }
            (Plan::ShowEnding, _) => self.overlay = Overlay::Ending(Scroll::default()),
            (Plan::Rematch, _) => {
                return Ok(Some(Effect::Rematch(
                    Game::host(self.game.setup().rematch(), now.wall)?.into(),
                )));
            }
            (Plan::Hint, _) => self.game.play(DuelMove::Hint, now.wall)?,
            (Plan::Shuffle, _) => self.shuffles += 1,
            (Plan::Undo, _) => self.undo()?,
            (Plan::Redo, _) => self.redo(now)?,
            (Plan::Finish, _) => {
                self.game.apply(self.game.conclusion(DuelMove::Finish, now.wall))?;
                self.overlay = Overlay::Ending(Scroll::default());
            }
            (Plan::LaySquares, _) => {
                self.overlay = Overlay::Squares(Squares::new(self.game.state().premiums.clone()))
            }
            (Plan::NextLesson, Overlay::Lesson(lesson)) => {
                self.overlay =
                    lesson.next(self.game.setup()).map_or(Overlay::None, Overlay::Lesson);
            }
            (Plan::Predict, _) => self.predict(),
            (Plan::NextLesson, _) => self.overlay = Overlay::Lesson(Lesson::first()),
            (Plan::Scroll(rows), Overlay::Ending(scroll)) => scroll.by(rows),
            (Plan::Scroll(_) | Plan::CloseLesson, _) => self.overlay = Overlay::None,
            (Plan::Back, _) => return Ok(Some(Effect::Back)),
        }
        if matches!(self.overlay, Overlay::Ending(_)) && !self.game.state().series.is_over() {
            self.overlay = Overlay::None;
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

    fn end_turn(&mut self, side: Side, now: Now) {
        let is_revealed = self.game.setup().is_dealt() && self.game.state().stage == Stage::Result;
        self.turning = is_revealed.then(|| Turning::from(now));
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

    fn redo(&mut self, now: Now) -> Result<(), Refused> {
        let typist = self.typist();
        self.game.apply(Edit::Redo)?;
        if let Some(side) = typist.filter(|&side| self.game.state().words[side].is_some()) {
            self.end_turn(side, now);
        }
        Ok(())
    }

    fn press_in_play(&mut self, key: Key, now: Now) -> Reaction {
        // The player whose time ran out may have an Enter on the way, however late.
        if key == Key::Enter && std::mem::take(&mut self.timed_out) {
            return refuse("time was up; press Enter again to go on");
        }
        if self.press_in_working(key) {
            return Ok(None);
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
            Overlay::None | Overlay::Lesson(_) | Overlay::Ending(_) => {
                return self.press_in_play(key, now);
            }
            Overlay::Squares(squares) => match squares.press(key)? {
                Outcome::Open => return Ok(None),
                Outcome::Chosen(premiums) if premiums != self.game.state().premiums => {
                    self.game.play(DuelMove::Lay(premiums), now.wall)?;
                }
                Outcome::Chosen(_) | Outcome::Closed => {}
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
        let in_dialog = matches!(self.overlay, Overlay::Squares(_));
        if self.typist().is_some() && !in_dialog { Focus::Text } else { Focus::Commands }
    }

    fn wheel_key(&self, arrow: Key) -> Option<Key> {
        matches!(self.overlay, Overlay::Ending(_)).then_some(arrow).or_else(|| {
            self.working().map(|_| if arrow == Key::Up { Key::Left } else { Key::Right })
        })
    }

    fn is_paused(&self) -> bool {
        self.typist().is_none() && !matches!(self.overlay, Overlay::Squares(_))
    }

    fn wake_at(&self, now: Now) -> Option<Millis> {
        let clock = self.deadline.map(|deadline| next_second(deadline, now));
        clock.or(self.turning.map(|_| now.steady + Turning::STEP))
    }

    fn hurry(&mut self) -> bool {
        self.turning.take().is_some()
    }

    fn wants_records(&self) -> Option<Kind> {
        let is_wanted = matches!(self.overlay, Overlay::Ending(_)) && self.records.is_none();
        is_wanted.then(|| self.game.setup().brief(self.game.state()).kind)
    }

    fn receive(&mut self, answer: Answer) {
        if let Answer::Records(records) = answer {
            self.records = Some(records);
        }
    }

    fn tick(&mut self, now: Now) -> bool {
        self.turning.take_if(|turning| turning.is_done(now));
        self.follow_clock(now);
        let is_up = self.deadline.take_if(|deadline| *deadline <= now.steady).is_some();
        let Some(side) = self.typist().filter(|_| is_up) else { return false };
        self.timed_out = true;
        let ended = self.game.time_up(self.drafts[side].text(), now.wall).is_ok();
        self.end_turn(side, now);
        ended
    }

    fn chrome(&self) -> Chrome {
        let draft = self.typist().map_or("", |side| self.drafts[side].text());
        let mut chrome = Chrome {
            status: text::words::status(self.game.setup(), self.game.state(), draft),
            ..Duel::chrome(self.game.timeline())
        };
        match self.working().map(|working| working.cover) {
            Some(Cover::On) => chrome.status = "Predict it. Any key uncovers it.".into(),
            Some(Cover::Waiting) => {
                chrome.status = "Type a letter, and its working will be hidden.".into()
            }
            Some(Cover::Off) | None => {}
        }
        if self.turning.is_some() {
            // The score must not get there before the tiles.
            let game = self.game.timeline();
            chrome.score =
                Duel::chrome(Timeline { steps: &game.steps[..game.steps.len() - 1], ..game }).score;
            chrome.status = "Turning over…".into();
        } else if let Overlay::Ending(_) = self.overlay {
            chrome.status =
                text::sentences(text::words::outcome(self.game.setup(), self.game.state()));
        }
        if self.timed_out {
            chrome.status.insert_str(0, "Time is up. ");
        }
        chrome.headline =
            Some(chrome.status.clone()).filter(|_| !matches!(self.overlay, Overlay::Lesson(_)));
        chrome.hints = match &self.overlay {
            Overlay::None | Overlay::Lesson(_) | Overlay::Ending(_) => DUEL.hints_as(
                |action, _| self.plan(action),
                |&plan| self.label(plan).map(String::from),
            ),
            Overlay::Squares(_) => SQUARES.all_hints(),
        };
        chrome
    }

    fn render(&self, area: Rect, buf: &mut Buffer, view: &View) {
        let live = self.live(view.now);
        let panels =
            Panels { duel: self.game.setup(), round: self.game.state(), live: &live, view };
        match &self.overlay {
            Overlay::None => panels.render(area, buf),
            Overlay::Lesson(lesson) => lesson.render(&panels, area, buf),
            Overlay::Squares(squares) => squares.render(area, buf, view),
            Overlay::Ending(scroll) => {
                Ending { game: self.game.timeline(), records: self.records.as_ref(), scroll, view }
                    .render(area, buf)
            }
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        let duel = self.game.setup();
        let applies = |action| match action {
            DuelKey::Squares => !duel.is_dealt(),
            DuelKey::Shuffle => duel.board(self.game.state()).is_some(),
            DuelKey::Hint => duel.opponent_at(Side::Two).is_some(),
            _ => true,
        };
        let squares = applies(DuelKey::Squares).then(|| SQUARES.group());
        [DUEL.group_where(applies)].into_iter().chain(squares).chain([EDITING.group()]).collect()
    }

    fn game(&self) -> Option<GameRef<'_>> {
        Some(GameRef::Duel(&self.game))
    }
}
