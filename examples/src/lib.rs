//! The lessons are the numbered files beside this folder. This library holds no code: it is here so
//! that the Rust in the manual is compiled and run as documentation tests.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/plugging-in.md")]
struct PluggingIn;

#[cfg(doctest)]
#[doc = include_str!("../../docs/library.md")]
struct Library;

#[cfg(doctest)]
#[doc = include_str!("../../docs/paths.md")]
struct Paths;

#[cfg(doctest)]
#[doc = include_str!("../../docs/large-searches.md")]
struct LargeSearches;

#[cfg(doctest)]
#[doc = include_str!("../../docs/variants.md")]
struct Variants;
