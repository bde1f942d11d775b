//! JUnit XML: a test case for each finding, and a passing one for each file without any.

use rustc_hash::FxHashSet;

use super::{Run, full_text};
use crate::report::printable;

/// XML 1.0 cannot hold control characters even as references, so they are spelled out first.
fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&apos;")
}

pub fn junit(run: &Run<'_>) -> String {
    let mut cases = Vec::new();
    for finding in run.shown() {
        let (path, start) = (escaped(&run.path_in_repository(&finding.file)), finding.start());
        let text = escaped(&full_text(finding));
        let outcome = match finding.fails(run.strict) {
            true => format!(
                r#"<failure type="{}" message="{}">{text}</failure>"#,
                finding.severity.name(),
                escaped(&finding.message())
            ),
            false => format!("<system-out>{}: {text}</system-out>", finding.severity.name()),
        };
        cases.push(format!(
            "    <testcase name=\"{} at {}:{}\" classname=\"{path}\" file=\"{path}\" line=\"{1}\">\n      {outcome}\n    </testcase>\n",
            finding.rule.name, start.line, start.column,
        ));
    }
    let reported: FxHashSet<_> = run.shown().map(|finding| &finding.file.place.path).collect();
    for file in run.files().filter(|file| !reported.contains(&file.place.path)) {
        let path = escaped(&run.path_in_repository(file));
        cases.push(format!(
            "    <testcase name=\"no findings\" classname=\"{path}\" file=\"{path}\"/>\n"
        ));
    }
    let failures = run.shown().filter(|finding| finding.fails(run.strict)).count();
    let counts =
        format!(r#"name="em-items" tests="{}" failures="{failures}" errors="0""#, cases.len());
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n  <testsuite {counts}>\n{}  </testsuite>\n</testsuites>\n",
        cases.concat()
    )
}
