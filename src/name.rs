//! Enums that display as a name, and parse from it.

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
            type Err = $crate::messages::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($name => Ok(Self::$variant $(($default))?),)+
                    _ => Err($crate::messages::UnknownName::NotAmong(Self::NAMES)),
                }
            }
        }
    };
}

pub(crate) use named;
