//! The keys of both duels.

mod explain;
mod squares;
mod view;

use ratatui::layout::Rect;

use self::explain::Lesson;
use self::squares::Squares;
use self::view::Live;
use super::replay::GameView;
use crate::rules::any_game::GameRef;
use crate::rules::game::{Edit, Game, Millis, Rules};
use crate::rules::side::{BySide, Side};
use crate::rules::summary::Kind;
use crate::rules::text::trim;
use crate::rules::words::duel::{Duel, DuelMove, Stage};
use crate::ui::canvas::Canvas;
use crate::ui::input::{Key, Now};
use crate::ui::keymap::{Hint, KeyGroup};
use crate::ui::keys::{DUEL, DuelKey, EDITING, SQUARES};
use crate::ui::screen::{Chrome, Effect, Focus, Reaction, Refused, Screen, refuse};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::menu::{Menu, Outcome};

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

    fn enter(&mut self, now: Now) -> Result<(), Refused> {
        // The player whose time ran out may have an Enter on the way, however late.
        if std::mem::take(&mut self.timed_out) {
            return refuse("time was up; press Enter again to go on");
        }
        let round = self.game.state();
        match round.stage {
            _ if round.series.is_over() => {
                self.overlay = Overlay::Rematch(Menu::new("The match is over", [("Rematch", ())]))
            }
            Stage::HandOver(_) => self.game.play(DuelMove::Ready(now.wall), now.wall)?,
            Stage::Typing(_) if self.enter_would_pass_for_good() => {
                return refuse("type a word, or press Ctrl-P to pass");
            }
            Stage::Typing(side) => {
                self.game.play_word(self.drafts[side].text(), now.wall)?;
                self.end_turn(side);
            }
            Stage::Undealt | Stage::Result => {
                self.game.next_round(now.wall)?;
                self.drafts = BySide::default();
            }
        }
        Ok(())
    }

    fn enter_would_pass_for_good(&self) -> bool {
        let is_empty = |side| trim(self.drafts[side].text()).is_empty();
        self.game.setup().is_face_down() && self.typist().is_some_and(is_empty)
    }

    fn pass(&mut self, now: Now) -> Result<(), Refused> {
        let Some(side) = self.typist() else { return refuse("there is no turn to pass") };
        self.game.play_word("", now.wall)?;
        self.end_turn(side);
        Ok(())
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
        (self.drafts[side], self.shuffles) = (Field::default(), 0);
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

    fn act(&mut self, key: Key, now: Now) -> Reaction {
        let has_rack = self.game.setup().kind() == Kind::Rack && self.typist().is_some();
        match (DUEL.action(key), &mut self.overlay) {
            (Some(DuelKey::Enter), _) => self.enter(now)?,
            (Some(DuelKey::Pass), _) => self.pass(now)?,
            (Some(DuelKey::Shuffle), _) if has_rack => self.shuffles += 1,
            (Some(DuelKey::Undo), _) => self.undo()?,
            (Some(DuelKey::Redo), _) => self.redo()?,
            (Some(DuelKey::Finish), _) => self.game.conclude(DuelMove::Finish, now.wall)?,
            (Some(DuelKey::Squares), _) => {
                let premiums = self.game.state().premiums.clone();
                self.game.setup().play(self.game.state(), &DuelMove::Lay(premiums.clone()))?;
                self.overlay = Overlay::Squares(Squares::new(premiums));
            }
            (Some(DuelKey::Explain), Overlay::Lesson(lesson)) => {
                self.overlay =
                    lesson.next(self.game.setup()).map_or(Overlay::None, Overlay::Lesson);
            }
            (Some(DuelKey::Explain), _) => self.overlay = Overlay::Lesson(Lesson::first()),
            (Some(DuelKey::Earlier), Overlay::Lesson(lesson)) => lesson.scroll(-1),
            (Some(DuelKey::Later), Overlay::Lesson(lesson)) => lesson.scroll(1),
            (Some(DuelKey::Back), Overlay::Lesson(_)) => self.overlay = Overlay::None,
            (Some(DuelKey::Back), _) => return Ok(Some(Effect::Back)),
            (Some(DuelKey::Shuffle | DuelKey::Earlier | DuelKey::Later) | None, _) => {
                return self.edit(|draft| draft.after_key(key));
            }
        }
        Ok(None)
    }

    fn offer(&self, action: DuelKey, hint: Hint) -> Option<Hint> {
        let (game, round) = (&self.game, self.game.state());
        let in_lesson = matches!(self.overlay, Overlay::Lesson(_));
        let offered = match action {
            DuelKey::Enter if self.enter_would_pass_for_good() => false,
            DuelKey::Pass => game.setup().is_face_down() && self.typist().is_some(),
            DuelKey::Enter => {
                return Some(match round.stage {
                    _ if round.series.is_over() => hint.labelled("rematch"),
                    Stage::HandOver(_) => hint.labelled("ready"),
                    Stage::Typing(side) if self.drafts[side].text().is_empty() => {
                        hint.labelled("pass")
                    }
                    Stage::Typing(_) => hint,
                    Stage::Undealt | Stage::Result => hint.labelled("next round"),
                });
            }
            DuelKey::Explain if let Overlay::Lesson(lesson) = &self.overlay => {
                return Some(hint.labelled(lesson.next_name()));
            }
            DuelKey::Back if in_lesson => return Some(hint.labelled("close")),
            DuelKey::Shuffle => round.deal.is_some() && self.typist().is_some(),
            DuelKey::Undo => game.can_undo(),
            DuelKey::Redo => game.can_redo(),
            DuelKey::Squares => game.accepts(&DuelMove::Lay(round.premiums.clone())),
            DuelKey::Finish => game.accepts(&DuelMove::Finish),
            DuelKey::Explain | DuelKey::Back | DuelKey::Earlier | DuelKey::Later => true,
        };
        offered.then_some(hint)
    }
}

impl Screen for DuelScreen {
    fn press(&mut self, key: Key, now: Now) -> Reaction {
        match &mut self.overlay {
            Overlay::None | Overlay::Lesson(_) => {
                let reaction = self.act(key, now);
                self.follow_clock(now);
                return reaction;
            }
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
        let draft = self.typist().map(|side| self.drafts[side].text());
        let mut chrome = Chrome {
            status: view::status(self.game.timeline(), draft),
            ..Duel::chrome(self.game.timeline())
        };
        if self.timed_out {
            chrome.status.insert_str(0, "Time is up. ");
        }
        chrome.hints = match &self.overlay {
            Overlay::None | Overlay::Lesson(_) => {
                DUEL.hints_where(|action, hint| self.offer(action, hint))
            }
            Overlay::Squares(_) => SQUARES.hints(),
            Overlay::Rematch(menu) => menu.hints(),
        };
        chrome
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, now: Now) {
        let (timeline, live) = (self.game.timeline(), self.live(now));
        match &self.overlay {
            Overlay::None => view::draw(canvas, area, timeline, &live),
            Overlay::Lesson(lesson) => lesson.draw(canvas, area, timeline, &live),
            Overlay::Squares(squares) => squares.draw(canvas, area),
            Overlay::Rematch(menu) => {
                view::draw(canvas, area, timeline, &live);
                menu.draw(canvas, area);
            }
        }
    }

    fn help(&self) -> Vec<KeyGroup> {
        match self.game.setup().kind() {
            Kind::Rack => {
                vec![DUEL.group_where(|action| action != DuelKey::Squares), EDITING.group()]
            }
            _ => vec![
                DUEL.group_where(|action| action != DuelKey::Shuffle),
                SQUARES.group(),
                EDITING.group(),
            ],
        }
    }

    fn game(&self) -> Option<GameRef<'_>> {
        Some(GameRef::Duel(&self.game))
    }
}
