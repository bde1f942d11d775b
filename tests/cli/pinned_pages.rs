//! `diff` and `loot` on the example server, word for word in each format.

use crate::pinned::assert_pinned;
use crate::support::*;

const FORMATS: [&str; 4] = ["human", "markdown", "csv", "json"];

#[test]
fn diff_in_each_format() {
    for format in FORMATS {
        let mut text = String::new();
        for folders in ["example example-changed", "example-changed example"] {
            let output = run("testdata", &format!("diff {folders} --format {format}"));
            text += &format!("diff {folders} -> {}\n{}\n", output.code, output.stdout);
        }
        assert_pinned(&format!("diff-{format}"), &text);
    }
}

#[test]
fn loot_in_each_format() {
    for format in FORMATS {
        let mut text = String::new();
        for name in ["", "ferry_warden", "harbor_blade"] {
            let output = run("testdata/example", &format!("loot {name} --format {format}"));
            text += &format!("loot {name} -> {}\n{}\n", output.code, output.stdout);
        }
        assert_pinned(&format!("loot-{format}"), &text);
    }
}
