//! A clock that starts again at each entry, and rings at 0.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::rules::clock::Clock;
use crate::rules::game::Millis;
use crate::ui::input::{Now, next_second};
use crate::ui::view::View;
use crate::ui::widgets::digits::Digits;
use crate::ui::widgets::middle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShotClock {
    /// Nothing has been entered in this sitting.
    #[default]
    Ready,
    Running {
        until: Millis,
    },
    Paused {
        left: Millis,
    },
    Out,
}

impl ShotClock {
    pub fn started(clock: Option<Clock>, now: Now) -> ShotClock {
        clock.map_or(ShotClock::Ready, |clock| ShotClock::Running {
            until: now.steady + clock.millis(),
        })
    }

    pub fn toggled(self, clock: Option<Clock>, now: Now) -> ShotClock {
        match self {
            ShotClock::Running { until } => ShotClock::Paused { left: until - now.steady },
            ShotClock::Paused { left } => ShotClock::Running { until: now.steady + left },
            ShotClock::Ready | ShotClock::Out => ShotClock::started(clock, now),
        }
    }

    /// When the seconds shown next change.
    pub fn wake_at(self, now: Now) -> Option<Millis> {
        let ShotClock::Running { until } = self else { return None };
        Some(next_second(until, now))
    }

    /// Says whether it has just run out.
    pub fn tick(&mut self, now: Now) -> bool {
        let is_out = matches!(*self, ShotClock::Running { until } if until <= now.steady);
        *self = if is_out { ShotClock::Out } else { *self };
        is_out
    }

    pub fn rows(board: Rect) -> u16 {
        (board.height / 7).clamp(1, 5)
    }

    /// The seconds, beside a bar that drains.
    pub fn render(self, clock: Clock, area: Rect, buf: &mut Buffer, view: &View) {
        let (left, label) = match self {
            ShotClock::Ready => (clock.millis(), ""),
            ShotClock::Running { until } => ((until - view.now.steady).max(0), ""),
            ShotClock::Paused { left } => (left, "Paused"),
            ShotClock::Out => (0, "Time!"),
        };
        let ink = if left <= 5000 { view.theme.refusal } else { view.theme.strong };
        let [figures, bar, word] =
            Layout::horizontal([Length(area.height * 5 + 1), Fill(1), Length(7)]).areas(area);
        Digits::new((left + 999) / 1000, ink).sized_for("00").render(figures, buf);
        let (bar, word) = (middle(bar, bar.width, 1), middle(word, word.width, 1));
        let full = i64::from(bar.width) * left / clock.millis();
        Span::styled("█".repeat(full as usize), ink).render(bar, buf);
        Line::styled(label, ink).right_aligned().render(word, buf);
    }
}
