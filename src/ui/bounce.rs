//! Telling an Enter that was meant from one that bounced, or is being held down.

use crate::rules::game::Millis;

/// Longer than a keyboard waits before a held key repeats, and shorter than it takes to swap seats.
const AFTER_A_PRESS: Millis = 700;
/// Longer than the gap between a held key's repeats.
const AFTER_A_REPEAT: Millis = 150;

#[derive(Debug, Default)]
pub struct Bounce {
    deaf_until: Option<Millis>,
}

impl Bounce {
    /// Notes an Enter, and says whether it belongs to the one before.
    pub fn is_repeat(&mut self, now: Millis) -> bool {
        let within = self.deaf_until.filter(|&until| now < until);
        let until = within.map_or(now + AFTER_A_PRESS, |until| until.max(now + AFTER_A_REPEAT));
        self.deaf_until = Some(until);
        within.is_some()
    }

    /// Another key has come between, so the next Enter is a press of its own.
    pub fn reset(&mut self) {
        self.deaf_until = None;
    }
}
