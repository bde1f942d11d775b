use super::one_finding;
use crate::lint::{Levels, Linter, Severity, fix, rules};
use crate::report::Terminal;

const PLAIN: Terminal = Terminal { width: 80, unicode: true, colour: false };

#[test]
fn each_bad_example_fires_its_rule_and_reads_well() {
    for (_, topic, rules) in rules::TOPICS {
        let mut text = String::new();
        for rule in rules {
            let server = rule.example.server(true);
            let findings = rule.findings_on(&server);
            assert_eq!(findings.len(), 1, "{}", rule.name);
            assert!(!findings[0].draft.effect.is_empty(), "{} has no effect", rule.name);
            text += &one_finding(&findings[0], PLAIN);
        }
        assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true, snapshot_path => "../../../testdata/snapshots"}, {
        insta::assert_snapshot!(topic.to_lowercase().replace(',', "").replace(' ', "-"), text);
        });
    }
}

#[test]
fn each_bad_example_is_one_mistake_and_each_good_one_none() {
    for rule in rules::all() {
        for is_bad in [true, false] {
            let server = rule.example.server(is_bad);
            let findings = Linter::new(&server, Levels::unchanged()).run();
            let names = findings
                .iter()
                .filter(|found| found.severity > Severity::Note || found.rule.name == rule.name);
            let names: Vec<&str> = names.map(|found| found.rule.name).collect();
            // A misspelt suppression also leaves its finding in place.
            let others = if is_bad && rule.name == "invalid-suppression" {
                &["unknown-key"][..]
            } else {
                &[]
            };
            assert_eq!(
                names,
                [&[rule.name][..usize::from(is_bad)], others].concat(),
                "{}",
                rule.name
            );
        }
    }
}

#[test]
fn each_offered_fix_mends_its_example() {
    for rule in rules::all().filter(|rule| rule.example_fix().is_some()) {
        let server = rule.example.server(true);
        let linter = Linter::new(&server, Levels::unchanged());
        let with_guesses = rule.example_fix() == Some(false);
        let options = fix::FixOptions { with_guesses, least_shown: Severity::Note, encoding: None };
        let fixed = fix::apply_fixes(&linter, options, |linter| linter.run()).files.pop();
        let fixed = fixed.expect(rule.name).after;
        assert!(
            linter.check(&fixed).iter().all(|finding| finding.severity == Severity::Note),
            "{}",
            rule.name
        );
    }
}

#[test]
fn rule_names_are_unique_and_kebab_case() {
    for rule in rules::all() {
        assert!(rule.name.bytes().all(|b| b.is_ascii_lowercase() || b == b'-'), "{}", rule.name);
        assert_eq!(rules::all().filter(|other| other.name == rule.name).count(), 1);
    }
}
