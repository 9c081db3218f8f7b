//! A table of bindings, from which dispatch, the footer, the help and the manual are all read.
//!
//! A screen has one function that says what a key would do now, or why it cannot. A key press carries
//! out that plan, and the footer lists the keys that have one, so the two cannot disagree.

use std::error::Error;

use super::input::Key;

/// Why a key does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused(pub String);

impl<E: Error> From<E> for Refused {
    fn from(why: E) -> Refused {
        Refused(why.to_string())
    }
}

pub fn refuse<T>(why: impl Into<String>) -> Result<T, Refused> {
    Err(Refused(why.into()))
}

pub fn unbound() -> Refused {
    Refused("that key does nothing here; F1 lists the keys".into())
}

#[derive(Debug)]
pub struct Binding<A: 'static> {
    pub action: A,
    pub keys: &'static [Key],
    /// The keys as help names them. The footer uses what comes before any ` or `.
    pub shown: &'static str,
    /// The footer's word for it. Empty keeps it out of the footer.
    pub hint: &'static str,
    pub help: &'static str,
}

#[derive(Debug)]
pub struct Keymap<A: 'static> {
    pub title: &'static str,
    pub bindings: &'static [Binding<A>],
}

/// One item of the footer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub shown: String,
    pub label: String,
    /// What a click on it presses. A choice of numbers stands for no one key.
    pub key: Option<Key>,
}

impl Hint {
    pub fn new(shown: &str, label: &str, key: Key) -> Hint {
        Hint { shown: shown.into(), label: label.into(), key: Some(key) }
    }
}

impl<A: Copy> Binding<A> {
    /// `1-7`: each key means its own number.
    fn is_range(&self) -> bool {
        self.keys.len() > 1 && self.keys.iter().all(|key| key.digit().is_some())
    }

    fn hint<P>(
        &self,
        plan: impl Fn(A, Key) -> Result<P, Refused>,
        label: impl Fn(&P) -> Option<String>,
    ) -> Option<Hint> {
        let keys = if self.is_range() { self.keys } else { &self.keys[..1] };
        let mut possible = keys.iter().filter_map(|&key| Some((key, plan(self.action, key).ok()?)));
        let (first, plan) = possible.next()?;
        let last = possible.next_back().and_then(|(key, _)| key.digit());
        let shown = match (first.digit().filter(|_| self.is_range()), last) {
            (Some(low), Some(high)) => format!("{low}-{high}"),
            (Some(only), None) => only.to_string(),
            (None, _) => self.shown.split(" or ").next()?.replace("Backspace", "Bksp"),
        };
        let label = label(&plan).unwrap_or_else(|| self.hint.into());
        (!label.is_empty()).then(|| Hint { shown, label, key: last.is_none().then_some(first) })
    }
}

/// A keymap for reading: pairs of keys and what they do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyGroup {
    pub title: &'static str,
    pub rows: Vec<(&'static str, &'static str)>,
}

impl<A: Copy> Keymap<A> {
    /// Caps Lock makes no difference.
    pub fn action(&self, key: Key) -> Option<A> {
        let key = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
        self.bindings
            .iter()
            .find(|binding| binding.keys.contains(&key))
            .map(|binding| binding.action)
    }

    pub fn bound(&self, key: Key) -> Result<A, Refused> {
        self.action(key).ok_or_else(unbound)
    }

    /// The footer: the keys for which there is a plan. `label` may give a plan a word of its own.
    pub fn hints_as<P>(
        &self,
        plan: impl Fn(A, Key) -> Result<P, Refused>,
        label: impl Fn(&P) -> Option<String>,
    ) -> Vec<Hint> {
        let listed = self.bindings.iter().filter(|binding| !binding.hint.is_empty());
        listed.filter_map(|binding| binding.hint(&plan, &label)).collect()
    }

    pub fn hints<P>(&self, plan: impl Fn(A, Key) -> Result<P, Refused>) -> Vec<Hint> {
        self.hints_as(plan, |_| None)
    }

    /// The footer where every key always works.
    pub fn all_hints(&self) -> Vec<Hint> {
        self.hints(|_, _| Ok(()))
    }

    /// The help, without the actions that a game's rules never have.
    pub fn group_where(&self, applies: impl Fn(A) -> bool) -> KeyGroup {
        let bindings = self.bindings.iter().filter(|binding| applies(binding.action));
        KeyGroup {
            title: self.title,
            rows: bindings.map(|binding| (binding.shown, binding.help)).collect(),
        }
    }

    pub fn group(&self) -> KeyGroup {
        self.group_where(|_| true)
    }
}

/// Declares a keymap and its actions together, so that neither can lack the other's entry.
macro_rules! keymap {
    ($map:ident, $action:ident, $title:literal:
        $($variant:ident [$($key:expr),+] $shown:literal $hint:literal $help:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $action { $($variant),+ }

        pub const $map: $crate::ui::keymap::Keymap<$action> = $crate::ui::keymap::Keymap {
            title: $title,
            bindings: &[$($crate::ui::keymap::Binding {
                action: $action::$variant,
                keys: &[$($key),+],
                shown: $shown,
                hint: $hint,
                help: $help,
            }),+],
        };
    };
}
pub(super) use keymap;
