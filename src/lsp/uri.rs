//! Between `file:` addresses and paths.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{
    AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode,
};
use serde_json::Value;

const IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
/// No address may hold these, but some editors leave them as they are.
const ILLEGAL: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b']')
    .add(b'\\')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// Escapes the addresses in a message that `lsp-types` would refuse.
pub fn escape_all(message: &mut Value) {
    match message {
        Value::Array(values) => {
            for value in values {
                escape_all(value);
            }
        }
        Value::Object(fields) => {
            for (name, value) in fields {
                match value {
                    Value::String(text) if name == "uri" || name.ends_with("Uri") => {
                        *text = utf8_percent_encode(text, ILLEGAL).to_string();
                    }
                    _ => escape_all(value),
                }
            }
        }
        _ => {}
    }
}

fn decode(address: &str, is_windows: bool) -> Option<String> {
    let (_, rest) =
        address.split_once(':').filter(|(scheme, _)| scheme.eq_ignore_ascii_case("file"))?;
    let (host, path) = match rest.strip_prefix("//") {
        Some(rest) => rest.split_at(rest.find('/')?),
        None => ("", rest),
    };
    let path = percent_decode_str(path).decode_utf8().ok()?;
    let host = percent_decode_str(host).decode_utf8().ok()?;
    let is_local = host.is_empty() || host == "localhost";
    match path.as_bytes() {
        _ if !is_windows => (is_local && path.starts_with('/')).then(|| path.into_owned()),
        _ if !is_local => Some(format!("//{host}{path}").replace('/', "\\")),
        // Editors differ in the case of the drive letter, even from one message to the next.
        &[b'/', drive, b':', ..] if drive.is_ascii_alphabetic() => Some(format!(
            "{}{}",
            char::from(drive.to_ascii_uppercase()),
            path[2..].replace('/', "\\")
        )),
        _ => None,
    }
}

fn encode(path: &str, is_windows: bool) -> String {
    let path = if is_windows { path.replace('\\', "/") } else { path.to_owned() };
    let start = match path.as_bytes() {
        [b'/', b'/', ..] if is_windows => "file:",
        [b'/', ..] => "file://",
        _ => "file:///",
    };
    format!("{start}{}", utf8_percent_encode(&path, IN_PATHS))
}

/// The absolute path of an address. `None` for a document that is no file, such as an untitled one.
pub fn to_path(address: &str) -> Option<PathBuf> {
    decode(address, cfg!(windows))
        .map(|path| crate::files::absolute(Path::new(""), Path::new(&path)))
}

/// The address of an absolute path.
pub fn from_path(path: &Path) -> Option<Uri> {
    encode(&path.to_string_lossy(), cfg!(windows)).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_have_one_spelling() {
        for address in [
            "file:///c%3A/My%20Server/a.yml",
            "file:///C:/My%20Server/a.yml",
            "FILE:/c:/My%20Server/a.yml",
        ] {
            assert_eq!(decode(address, true).unwrap(), r"C:\My Server\a.yml");
        }
        assert_eq!(encode(r"C:\My Server\#1.yml", true), "file:///C:/My%20Server/%231.yml");
        assert_eq!(decode("file://nas/share/a.yml", true).unwrap(), r"\\nas\share\a.yml");
        assert_eq!(encode(r"\\nas\share\a.yml", true), "file://nas/share/a.yml");
    }

    #[test]
    fn the_host_is_decoded() {
        assert_eq!(decode("file://wsl%24/Ubuntu/a.yml", true).unwrap(), r"\\wsl$\Ubuntu\a.yml");
        assert_eq!(decode("file://b%C3%BCro-pc/mc/a.yml", true).unwrap(), r"\\büro-pc\mc\a.yml");
    }

    #[test]
    fn only_local_files_have_a_path() {
        assert_eq!(decode("file://localhost/%D0%BC/a.yml", false).unwrap(), "/м/a.yml");
        for address in
            ["untitled:Untitled-1", "git:/a.yml", "file://nas/a.yml", "file:a.yml", "file://"]
        {
            assert_eq!(decode(address, false), None, "{address}");
        }
    }
}
