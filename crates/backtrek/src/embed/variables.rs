//! The options of a kind that come from environment variables, such as `BACKTREK_SIMD`.

use plugin::{KindOption, Options, Registry};

/// Adds each of the `declared` options whose environment variable is set.
///
/// # Errors
/// The message for a variable whose value its option does not take.
pub fn with_variables<'a>(
    mut options: Options,
    declared: impl IntoIterator<Item = &'a KindOption>,
) -> Result<Options, String> {
    for option in declared {
        if let Some(variable) = option.variable
            && let Some(value) = std::env::var_os(variable)
            && !value.is_empty()
        {
            let lower = value.to_string_lossy().to_lowercase();
            option.check(&lower).map_err(|why| format!("{variable} cannot be {value:?}: {why}"))?;
            options = options.with(option.name, lower);
        }
    }
    Ok(options)
}

/// The names of the reading options that were given as flags. A variable is set once for all runs, so
/// it needs no note where it has no effect.
pub fn flag_names<'a>(options: &'a Options, registry: &Registry) -> Vec<&'a str> {
    let is_flag = |name: &&str| {
        let mut declared = registry.kinds().flat_map(|kind| &kind.options);
        declared.any(|option| option.name == *name && option.variable.is_none())
    };
    options.names().filter(is_flag).collect()
}
