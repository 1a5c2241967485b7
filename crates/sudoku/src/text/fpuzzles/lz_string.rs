//! The compression of a link's data, with a limit on its output.

/// The most characters that a link may expand to.
pub(super) const MAX_LENGTH: usize = 1_000_000;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Failure {
    Damaged,
    TooLong,
}

/// Reads the output of lz-string's `compressToBase64`, with or without its padding.
pub(super) fn decompress(data: &str) -> Result<String, Failure> {
    // The output can grow with the square of the input, and the library has no limit of its own.
    if output_length(data).ok_or(Failure::Damaged)? > MAX_LENGTH {
        return Err(Failure::TooLong);
    }
    // The library reads one character ahead.
    let text = lz_str::decompress_from_base64(&format!("{data}A")).ok_or(Failure::Damaged)?;
    Ok(String::from_utf16_lossy(&text))
}

/// The length of the output, or some number past the limit. It needs only the length of each phrase.
fn output_length(data: &str) -> Option<usize> {
    let mut bits = data
        .bytes()
        .filter_map(base64_value)
        .flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut read = |width: u32| (0..width).try_fold(0, |code, at| Some(code | bits.next()? << at));
    // Codes 0 and 1 come before a new character of 8 or 16 bits, and 2 is the end. The others are phrases.
    let mut phrases = vec![0; 3];
    let (mut total, mut previous) = (0, 0);
    while total <= MAX_LENGTH {
        let length = match read(phrases.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                read(8 << code)?;
                phrases.push(1);
                1
            }
            2 => break,
            code if code == phrases.len() => previous + 1,
            code => *phrases.get(code)?,
        };
        if previous > 0 {
            phrases.push(previous + 1);
        }
        (total, previous) = (total + length, length);
    }
    Some(total)
}

pub(super) fn base64_value(byte: u8) -> Option<usize> {
    Some(usize::from(match byte {
        b'A'..=b'Z' => byte - b'A',
        b'a'..=b'z' => byte - b'a' + 26,
        b'0'..=b'9' => byte - b'0' + 52,
        b'+' => 62,
        b'/' => 63,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(testing::seeded(256))]

        #[test]
        fn the_length_is_that_of_the_output(text in "[ab{}é語😀]{0,300}") {
            let data = lz_str::compress_to_base64(&*text);
            prop_assert_eq!(output_length(&data), Some(text.encode_utf16().count()));
            prop_assert_eq!(decompress(data.trim_end_matches('=')), Ok(text));
        }

        #[test]
        fn so_it_is_for_any_data_that_the_library_reads(data in "N4[A-Za-z0-9+/]{0,12}") {
            let output = lz_str::decompress_from_base64(&format!("{data}A"));
            prop_assert_eq!(output_length(&data), output.map(|text| text.len()));
        }
    }
}
