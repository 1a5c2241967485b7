//! The techniques' names, and the ratings that their steps can have.

use std::fmt;
use std::str::FromStr;

use super::rating::Rating;

/// A way of making a step. It prints as its [`name`](Technique::name), and is parsed from that or from
/// its [`title`](Technique::title), in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A house has one empty cell left.
    FullHouse,
    /// A digit has one place left in a house.
    HiddenSingle,
    /// Pointing leaves a hidden single in another box.
    DirectPointing,
    /// Claiming leaves a hidden single in another line.
    DirectClaiming,
    /// A hidden pair leaves a hidden single in its house.
    DirectHiddenPair,
    /// A cell has one candidate left.
    NakedSingle,
    /// A hidden triple leaves a hidden single in its house.
    DirectHiddenTriple,
    /// A digit's places in a box all lie in one line.
    Pointing,
    /// A digit's places in a line all lie in one box.
    Claiming,
    /// Two cells of a house have only two candidates between them.
    NakedPair,
    /// A digit's places in two rows lie in two columns, or the reverse.
    XWing,
    /// Two digits have only two places in a house between them.
    HiddenPair,
    /// A naked pair, with three cells and digits.
    NakedTriple,
    /// An X-wing, with three rows and columns.
    Swordfish,
    /// A hidden pair, with three digits and cells.
    HiddenTriple,
    /// Either candidate of a cell forces the same digit into one of two peers.
    XyWing,
    /// An XY-wing whose middle cell may hold that digit itself.
    XyzWing,
    /// Four cells cannot all be left with the same two digits, which could be swapped.
    UniqueRectangle,
    /// A unique rectangle, with six or more cells.
    UniqueLoop,
    /// A naked pair, with four cells and digits.
    NakedQuad,
    /// An X-wing, with four rows and columns.
    Jellyfish,
    /// A hidden pair, with four digits and cells.
    HiddenQuad,
    /// Bivalue universal grave: the grid cannot be left with every candidate in pairs.
    Bug,
    /// A candidate is in no way of filling two cells that their common peers allow.
    AlignedPairExclusion,
    /// A closed chain of one digit.
    XCycle,
    /// A closed chain of cells with two candidates.
    YCycle,
    /// A chain of one digit leads from an assumption to its opposite.
    XChain,
    /// A closed chain with any links.
    BidirectionalCycle,
    /// A chain with any links leads from an assumption to its opposite.
    ForcingChain,
    /// Aligned pair exclusion, with three cells.
    AlignedTripletExclusion,
    /// An assumption leads to a contradiction among the places of one digit.
    Nishio,
    /// Every candidate of a cell, or every place of a digit in a house, leads to the same result.
    MultipleForcingChains,
    /// Forcing chains in which a link may rest on several earlier ones.
    DynamicForcingChains,
    /// Dynamic forcing chains that also use pointing, claiming, pairs and X-wings.
    DynamicForcingChainsPlus,
}

/// Text that names no [`Technique`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no technique has this name")]
#[non_exhaustive]
pub struct UnknownTechnique;

/// The most tenths that a chain's length adds to its rating, which is what 384 nodes add.
const LONGEST_CHAIN: u8 = 13;

impl Technique {
    /// Every technique, in the order in which they are tried.
    pub const ALL: &[Self] = &[
        Self::FullHouse,
        Self::HiddenSingle,
        Self::DirectPointing,
        Self::DirectClaiming,
        Self::DirectHiddenPair,
        Self::NakedSingle,
        Self::DirectHiddenTriple,
        Self::Pointing,
        Self::Claiming,
        Self::NakedPair,
        Self::XWing,
        Self::HiddenPair,
        Self::NakedTriple,
        Self::Swordfish,
        Self::HiddenTriple,
        Self::XyWing,
        Self::XyzWing,
        Self::UniqueRectangle,
        Self::UniqueLoop,
        Self::NakedQuad,
        Self::Jellyfish,
        Self::HiddenQuad,
        Self::Bug,
        Self::AlignedPairExclusion,
        Self::XCycle,
        Self::YCycle,
        Self::XChain,
        Self::BidirectionalCycle,
        Self::ForcingChain,
        Self::AlignedTripletExclusion,
        Self::Nishio,
        Self::MultipleForcingChains,
        Self::DynamicForcingChains,
        Self::DynamicForcingChainsPlus,
    ];

    /// Its name for flags and JSON, such as `x-wing`.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// Its name for a heading, such as `X-wing`.
    pub fn title(self) -> &'static str {
        self.facts().1
    }

    /// The rating of its easiest steps.
    pub fn rating(self) -> Rating {
        Rating(self.facts().2)
    }

    /// Whether a step of it in a grid of up to 9×9 can have this rating.
    pub(crate) fn can_have(self, rating: Rating) -> bool {
        let most = match self {
            Self::HiddenSingle => return matches!(rating.0, 12 | 15),
            Self::UniqueRectangle => 48,
            Self::UniqueLoop => 53,
            Self::Bug => 62,
            Self::AlignedTripletExclusion => 75,
            _ if self.rating() >= Self::XCycle.rating() => self.rating().0 + LONGEST_CHAIN,
            _ => self.rating().0,
        };
        (self.rating()..=Rating(most)).contains(&rating)
    }

    /// Its name, its title, and its rating in tenths.
    fn facts(self) -> (&'static str, &'static str, u8) {
        match self {
            Self::FullHouse => ("full-house", "Full house", 10),
            Self::HiddenSingle => ("hidden-single", "Hidden single", 12),
            Self::DirectPointing => ("direct-pointing", "Direct pointing", 17),
            Self::DirectClaiming => ("direct-claiming", "Direct claiming", 19),
            Self::DirectHiddenPair => ("direct-hidden-pair", "Direct hidden pair", 20),
            Self::NakedSingle => ("naked-single", "Naked single", 23),
            Self::DirectHiddenTriple => ("direct-hidden-triple", "Direct hidden triple", 25),
            Self::Pointing => ("pointing", "Pointing", 26),
            Self::Claiming => ("claiming", "Claiming", 28),
            Self::NakedPair => ("naked-pair", "Naked pair", 30),
            Self::XWing => ("x-wing", "X-wing", 32),
            Self::HiddenPair => ("hidden-pair", "Hidden pair", 34),
            Self::NakedTriple => ("naked-triple", "Naked triple", 36),
            Self::Swordfish => ("swordfish", "Swordfish", 38),
            Self::HiddenTriple => ("hidden-triple", "Hidden triple", 40),
            Self::XyWing => ("xy-wing", "XY-wing", 42),
            Self::XyzWing => ("xyz-wing", "XYZ-wing", 44),
            Self::UniqueRectangle => ("unique-rectangle", "Unique rectangle", 45),
            Self::UniqueLoop => ("unique-loop", "Unique loop", 46),
            Self::NakedQuad => ("naked-quad", "Naked quad", 50),
            Self::Jellyfish => ("jellyfish", "Jellyfish", 52),
            Self::HiddenQuad => ("hidden-quad", "Hidden quad", 54),
            Self::Bug => ("bug", "Bivalue universal grave", 56),
            Self::AlignedPairExclusion => ("aligned-pair-exclusion", "Aligned pair exclusion", 62),
            Self::XCycle => ("x-cycle", "X-cycle", 65),
            Self::YCycle => ("y-cycle", "Y-cycle", 65),
            Self::XChain => ("x-chain", "X-chain", 66),
            Self::BidirectionalCycle => ("bidirectional-cycle", "Bidirectional cycle", 70),
            Self::ForcingChain => ("forcing-chain", "Forcing chain", 70),
            Self::AlignedTripletExclusion => {
                ("aligned-triplet-exclusion", "Aligned triplet exclusion", 75)
            }
            Self::Nishio => ("nishio", "Nishio", 75),
            Self::MultipleForcingChains => {
                ("multiple-forcing-chains", "Multiple forcing chains", 80)
            }
            Self::DynamicForcingChains => ("dynamic-forcing-chains", "Dynamic forcing chains", 85),
            Self::DynamicForcingChainsPlus => {
                ("dynamic-forcing-chains-plus", "Dynamic forcing chains plus", 90)
            }
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(text: &str) -> Result<Self, UnknownTechnique> {
        let letters = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
        let is_named =
            |each: &&Self| [each.name(), each.title()].map(letters).contains(&letters(text));
        Self::ALL.iter().find(is_named).copied().ok_or(UnknownTechnique)
    }
}
