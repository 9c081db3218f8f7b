//! A table of bindings, from which dispatch, the footer, the help and the manual are all read.

use super::input::Key;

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
    pub key: String,
    pub label: String,
}

impl Hint {
    pub fn new(key: impl Into<String>, label: impl Into<String>) -> Hint {
        Hint { key: key.into(), label: label.into() }
    }

    pub fn labelled(self, label: impl Into<String>) -> Hint {
        Hint { label: label.into(), ..self }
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

    /// The footer. `offer` drops what cannot be done now, and may reword the rest.
    pub fn hints_where(&self, offer: impl Fn(A, Hint) -> Option<Hint>) -> Vec<Hint> {
        let hint = |binding: &Binding<A>| {
            let key = binding.shown.split(" or ").next()?.replace("Backspace", "Bksp");
            offer(binding.action, Hint::new(key, binding.hint))
        };
        self.bindings.iter().filter(|binding| !binding.hint.is_empty()).filter_map(hint).collect()
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.hints_where(|_, hint| Some(hint))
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
