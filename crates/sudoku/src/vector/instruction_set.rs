//! Which vector instructions to use.

use std::fmt;

use fearless_simd::Level;

/// A set of vector instructions. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    /// Portable code, which runs anywhere.
    Scalar,
    /// The 128-bit vectors of 64-bit Arm.
    Neon,
    /// The 256-bit vectors of x86 since 2013.
    Avx2,
    /// The 512-bit vectors of Intel's Ice Lake, AMD's Zen 4 and later.
    Avx512,
}

impl InstructionSet {
    /// Every instruction set, the slowest first.
    pub const ALL: &[Self] = &[Self::Scalar, Self::Neon, Self::Avx2, Self::Avx512];

    /// The fastest that this CPU has.
    pub fn detect() -> Self {
        Self::Avx512.or_slower()
    }

    /// This one if the CPU has it, and otherwise the fastest below it that the CPU has.
    #[must_use]
    pub fn or_slower(self) -> Self {
        let mut usable = Self::ALL.iter().copied().filter(|set| *set as u8 <= self as u8);
        usable.rfind(|set| set.try_level().is_some()).unwrap_or(Self::Scalar)
    }

    /// Its name in lower case, such as `avx2`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Neon => "neon",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    pub(crate) fn level(self) -> Level {
        self.try_level().unwrap_or(Level::baseline())
    }

    fn try_level(self) -> Option<Level> {
        match self {
            // Every x86-64 has SSE2, so the portable code may as well be compiled to it.
            #[cfg(target_arch = "x86_64")]
            Self::Scalar => Level::new().as_sse2().map(Level::Sse2),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Scalar => Some(Level::fallback()),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            _ => None,
        }
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
