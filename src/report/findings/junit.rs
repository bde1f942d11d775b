//! JUnit XML: a test case for each finding and each error of the run, and a passing one for each
//! file without any.

use rustc_hash::FxHashSet;

use super::full_text;
use crate::lint::Finding;
use crate::project::lint::LintResult;
use crate::report::printable;

/// XML 1.0 cannot hold control characters even as references, so they are spelled out first.
fn escaped(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;");
    // In a log of GitHub Actions, this would start a command.
    let text = text.replace("##[", "##&#91;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&apos;")
}

fn finding_case(run: &LintResult, finding: &Finding) -> String {
    let (path, start) = (escaped(&run.path_in_repository(&finding.file)), finding.start());
    let (level, text) = (finding.severity.name(), escaped(&full_text(finding)));
    let outcome = match finding.fails(run.request.strict) {
        true => {
            let message = escaped(&finding.message());
            format!(r#"<failure type="{level}" message="{message}">{text}</failure>"#)
        }
        false => format!("<system-out>{level}: {text}</system-out>"),
    };
    format!(
        "    <testcase name=\"{} at {}:{}\" classname=\"{path}\" file=\"{path}\" line=\"{1}\">\n      {outcome}\n    </testcase>\n",
        finding.rule.name, start.line, start.column,
    )
}

fn error_case(why: &str) -> String {
    let why = escaped(why);
    format!(
        "    <testcase name=\"{why}\" classname=\"em-items\">\n      <error type=\"run-failed\" message=\"{why}\">{why}</error>\n    </testcase>\n"
    )
}

pub fn junit(run: &LintResult) -> String {
    let mut cases: Vec<String> = run.failures.iter().map(|why| error_case(why)).collect();
    cases.extend(run.shown().map(|finding| finding_case(run, finding)));
    let with_findings =
        run.shown().flat_map(|finding| finding.also_in.iter().chain([&finding.file]));
    let reported: FxHashSet<_> = with_findings.map(|file| &file.place.path).collect();
    for file in run.files().filter(|file| !reported.contains(&file.place.path)) {
        let path = escaped(&run.path_in_repository(file));
        cases.push(format!(
            "    <testcase name=\"no findings\" classname=\"{path}\" file=\"{path}\"/>\n"
        ));
    }
    let failures = run.shown().filter(|finding| finding.fails(run.request.strict)).count();
    let (tests, errors) = (cases.len(), run.failures.len());
    let counts =
        format!(r#"name="em-items" tests="{tests}" failures="{failures}" errors="{errors}""#);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n  <testsuite {counts}>\n{}  </testsuite>\n</testsuites>\n",
        cases.concat()
    )
}
