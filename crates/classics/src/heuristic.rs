//! What the heuristic enums of all the puzzles have in common.

/// A name that belongs to none of a puzzle's heuristics.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown heuristic {name:?}; the heuristics are {}", known.join(", "))]
pub struct UnknownHeuristic {
    pub(crate) name: String,
    pub(crate) known: &'static [&'static str],
}

/// Defines a module's `Heuristic` from lines of `Variant = "name": "description",`.
macro_rules! heuristics {
    ($($variant:ident = $name:literal: $description:literal,)*) => {
        /// How the remaining cost is estimated.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Heuristic {
            $(#[doc = concat!("`", $name, "`: ", $description, ".")] $variant,)*
        }

        impl Heuristic {
            /// Every heuristic of this puzzle.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that `FromStr` reads and `Display` writes.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// What it measures and promises, in a line.
            pub fn description(self) -> &'static str {
                match self {
                    $(Self::$variant => $description,)*
                }
            }
        }

        impl std::fmt::Display for Heuristic {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for Heuristic {
            type Err = $crate::UnknownHeuristic;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name {
                    $($name => Ok(Self::$variant),)*
                    _ => Err($crate::UnknownHeuristic { name: name.into(), known: &[$($name),*] }),
                }
            }
        }
    };
}
pub(crate) use heuristics;
