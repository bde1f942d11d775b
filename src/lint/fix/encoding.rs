//! Converts a file to UTF-8, and judges how sure the source encoding is.

use encoding_rs::WINDOWS_1252;

use crate::lint::Fix;
use crate::lint::finding::Change;
use crate::yaml::{Encoding, Source};

/// Too few letters mislead the detector, and these are Western in nearly any real file.
const PLAINLY_WESTERN: &str = "§°«»¡¿ßàáâäçèéêëíîïñóôöúûüÄÉÖÜ‘’“”–—•€\u{A0}";

/// The name of the encoding that the file seems to have, and the fix.
pub fn to_utf8(source: &Source) -> Option<(&'static str, Fix)> {
    let fix = |text: &str, is_certain| Fix {
        change: Change::Reencode(text.as_bytes().to_vec()),
        is_certain,
    };
    let bytes = match source.encoding() {
        Encoding::Utf8 | Encoding::Utf16 { lossless: false, .. } => return None,
        Encoding::Utf16 { .. } => return Some(("UTF-16", fix(source.text(), true))),
        Encoding::Invalid { .. } => source.bytes(),
    };
    let as_western = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    // Other scripts come in runs of high bytes; accents stand alone among ASCII letters.
    let has_runs = bytes.windows(3).any(|run| run.iter().all(|&byte| byte >= 0xC0));
    let (valid, invalid) = bytes.utf8_chunks().fold((0, 0), |(valid, invalid), chunk| {
        (
            valid + chunk.valid().chars().filter(|c| !c.is_ascii()).count(),
            invalid + chunk.invalid().len(),
        )
    });
    if valid > 0 && (valid >= invalid || !has_runs) {
        let mended: String = bytes
            .utf8_chunks()
            .flat_map(|chunk| [chunk.valid().into(), as_western(chunk.invalid())])
            .collect();
        return Some(("UTF-8 mixed with Windows-1252", fix(&mended, false)));
    }
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let guess = detector.guess(None, chardetng::Utf8Detection::Deny);
    let (western, guessed) = (as_western(&bytes), guess.decode_without_bom_handling(&bytes).0);
    let is_western =
        guessed == western || western.chars().all(|c| c.is_ascii() || PLAINLY_WESTERN.contains(c));
    Some(if is_western && !has_runs {
        ("Windows-1252", fix(&western, true))
    } else {
        (guess.name(), fix(&guessed, false))
    })
}
