//! The rules of every game. Nothing here touches a terminal, a file, a clock or system randomness.

pub mod any_game;
pub mod game;
pub mod name;
pub mod records;
pub mod replay;
pub mod series;
pub mod side;
pub mod snooker;
pub mod summary;
pub mod text;
pub mod words;

/// A value that a user gave and the rules cannot take. The text says what would do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

impl Invalid {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

/// Reads a whole number that must lie in `range`. `what` starts the refusal: "a clock is".
pub fn number_in<T>(
    text: &str,
    range: std::ops::RangeInclusive<T>,
    what: &str,
) -> Result<T, Invalid>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        Invalid(format!("{what} a whole number from {} to {}", range.start(), range.end()))
    })
}

/// Declares an enum whose variants users choose by name, on the command line, in a form or a file.
macro_rules! named_choices {
    ($(#[$doc:meta])* $choice:ident { $($(#[$attr:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $choice {
            $($(#[$attr])* #[serde(rename = $name)] $variant),+
        }

        impl $choice {
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            pub const NAMES: &[&str] = &[$($name),+];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl std::fmt::Display for $choice {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $choice {
            type Err = $crate::rules::Invalid;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let named = |choice: &&Self| choice.name().eq_ignore_ascii_case(text.trim());
                Self::ALL.iter().find(named).copied().ok_or_else(|| {
                    $crate::rules::Invalid(format!("choose one of {}", Self::NAMES.join(", ")))
                })
            }
        }
    };
}
pub(crate) use named_choices;
