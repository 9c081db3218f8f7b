//! Enums whose variants users choose by name: on the command line, in a form or in a file.

macro_rules! named_choices {
    ($(#[$doc:meta])* $choice:ident { $($(#[$attr:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $choice {
            $($(#[$attr])* $variant),+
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
            type Err = $crate::rules::invalid::Invalid;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let named = |choice: &&Self| choice.name().eq_ignore_ascii_case(text.trim());
                Self::ALL.iter().find(named).copied().ok_or(Self::Err::NotAChoice(Self::NAMES))
            }
        }
    };
}
pub(crate) use named_choices;
