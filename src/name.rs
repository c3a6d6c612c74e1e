//! Enums that display as a name, and parse from it.

use crate::messages::{Language, Localize, display_in_english, tr};

/// Gives an enum `NAMES`, `Display` and `FromStr`. A derive for this would bring in a second copy of
/// `syn`, which takes longer to build than it saves.
macro_rules! named {
    ($type:ty { $($variant:ident $(($default:expr))? => $name:literal,)+ }) => {
        impl $type {
            /// The names that it displays as, and parses from.
            pub const NAMES: &[&str] = &[$($name),+];
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$variant { .. } => $name),+ })
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::name::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($name => Ok(Self::$variant $(($default))?),)+
                    _ => Err($crate::name::UnknownName { choices: Self::NAMES }),
                }
            }
        }
    };
}

pub(crate) use named;

/// Text that is not the name of a goal, a scoring, a heuristic or a contest.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct UnknownName {
    pub(crate) choices: &'static [&'static str],
}

impl Localize for UnknownName {
    fn localize(&self, language: Language) -> String {
        let choices = self.choices.join(", ");
        tr!(language, "it must be one of {choices}", "{choices} 중 하나여야 합니다")
    }
}

display_in_english!(UnknownName);
