//! A baseline as it is saved: YAML, or JSON for a file that is named so.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_yaml::Value;

use crate::files::display_path;
use crate::lint::wording::code;
use crate::project::config::{decoded, syntax_mistakes};
use crate::yaml::{self, Source};

const FORMAT_VERSION: u32 = 1;
const HEADER: &str = "# Findings that em-items lint leaves out. Update it with --write-baseline.\n";
/// serde_yaml takes the square of the depth in time, so deeper text is first shown to our parser.
const MOST_OPEN_BRACKETS: usize = 200;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    findings: Vec<BaselineEntry>,
}

/// Accepts `count` findings of one rule about one subject in one file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BaselineEntry {
    /// The EliteMobs folder from the baseline's, for a file that does not lie below the baseline.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    pub file: String,
    pub rule: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub subject: String,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub count: usize,
}

fn one() -> usize {
    1
}

fn is_one(count: &usize) -> bool {
    *count == 1
}

pub struct Parsed {
    pub entries: Vec<BaselineEntry>,
    /// Why it may be some other program's file, although it can be read as a baseline.
    pub doubt: Option<String>,
}

fn is_nested_deeply(text: &str) -> bool {
    let mut open = 0_usize;
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' if open == MOST_OPEN_BRACKETS => return true,
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
    }
    false
}

/// The linter's words for text that is not YAML, with the line.
fn check_syntax(path: &Path, source: &Source) -> Result<(), String> {
    if yaml::parse_verbatim_keys(source).is_ok() {
        return Ok(());
    }
    let first = syntax_mistakes(path, source).into_iter().next().unwrap_or_default();
    let line = source.position(first.span.start()).line;
    // The linter's advice on nesting is about the server, which reads no baseline.
    let advice = if is_nested_deeply(source.text()) { String::new() } else { first.advice() };
    let cause = format!("{}:{line}: {}. {advice}", display_path(path), first.message);
    Err(format!("cannot read the baseline {}", cause.trim_end_matches(['.', ' '])))
}

/// Fails with a sentence that says why the bytes are no baseline.
pub fn parse(path: &Path, bytes: &[u8]) -> Result<Parsed, String> {
    let (name, source) = (display_path(path), decoded(bytes));
    let text = source.revealed().text();
    if text.trim().is_empty() {
        return Ok(Parsed { entries: Vec::new(), doubt: Some("it is empty".to_owned()) });
    }
    if is_nested_deeply(text) {
        check_syntax(path, &source)?;
    }
    let refusal = |error: Option<serde_yaml::Error>, cause: &str| {
        let at =
            error.and_then(|error| error.location()).map(|at| format!(" at line {}", at.line()));
        let other = format!("{name} is not a baseline{}: {cause}", at.unwrap_or_default());
        check_syntax(path, &source).err().unwrap_or(other)
    };
    let top: Value = serde_yaml::from_str(text)
        .map_err(|error| refusal(Some(error), "a key is set twice, or this is not valid YAML"))?;
    match top.get("version").and_then(Value::as_u64) {
        Some(version) if version == u64::from(FORMAT_VERSION) => {}
        Some(version) => {
            return Err(format!(
                "{name} has format version {version}, and this em-items reads version {FORMAT_VERSION}; update em-items"
            ));
        }
        None => return Err(refusal(None, "it has no line `version: 1`")),
    }
    let Stored { findings, .. } = serde_yaml::from_str(text).map_err(|error| {
        let cause = "`findings` must be a list whose entries have `file` and `rule`, and any `count` a whole number";
        refusal(Some(error), cause)
    })?;
    let mut keys = top.as_mapping().into_iter().flat_map(|map| map.keys());
    let doubt = match keys.find(|key| *key != "version" && *key != "findings") {
        Some(key) => Some(format!("no baseline has the key {}", code(key.as_str().unwrap_or("?")))),
        None => top.get("findings").is_none().then(|| "it has no `findings`".to_owned()),
    };
    Ok(Parsed { entries: findings, doubt })
}

pub fn to_text(path: &Path, findings: Vec<BaselineEntry>) -> Result<String, String> {
    let stored = Stored { version: FORMAT_VERSION, findings };
    if path.extension().is_some_and(|extension| extension == "json") {
        let text = serde_json::to_string_pretty(&stored);
        text.map(|text| text + "\n").map_err(|error| error.to_string())
    } else {
        let text = serde_yaml::to_string(&stored);
        text.map(|text| format!("{HEADER}{text}")).map_err(|error| error.to_string())
    }
}
