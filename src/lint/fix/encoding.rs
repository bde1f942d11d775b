//! Converts a file from the encoding that the user names, unless that would garble a part of it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::FixFailure;
use crate::yaml::Source;

pub(super) fn convert(bytes: &[u8], named: &'static Encoding) -> Result<Source, FixFailure> {
    let (text, used, has_errors) = named.decode(bytes);
    if has_utf8_part(bytes, used) {
        return Err(FixFailure::MixedEncodings(named));
    }
    if has_errors {
        return Err(FixFailure::OtherEncoding(named));
    }
    Ok(Source::from_text(&text))
}

/// A program that adds to a file writes in its own encoding, whatever the rest is in.
fn has_utf8_part(bytes: &[u8], encoding: &'static Encoding) -> bool {
    let mut valid_parts = bytes.utf8_chunks().map(|chunk| chunk.valid());
    if encoding == UTF_16LE || encoding == UTF_16BE {
        // In UTF-16, a zero byte stands between a mark and its space.
        let has_mark =
            |part: &str| [": ", ":\r", ":\n", "- ", "# "].iter().any(|mark| part.contains(mark));
        valid_parts.any(has_mark)
    } else if encoding == UTF_8 {
        bytes.starts_with("\u{FEFF}".as_bytes())
    } else if encoding.is_single_byte() {
        valid_parts.any(|part| !part.is_ascii())
    } else {
        // Two bytes of such an encoding are often valid UTF-8 by chance, but seldom a whole word.
        let is_utf8_word = |word: &[u8]| !word.is_empty() && str::from_utf8(word).is_ok();
        let is_long = |part: &str| part.chars().filter(|c| c.len_utf8() > 2).count() > 2;
        bytes.split(u8::is_ascii).any(is_utf8_word) || valid_parts.any(is_long)
    }
}
