use super::forms::List;
use super::*;
use crate::game::{PluginVersion, Release, Releases};
use crate::server::Kind;
use crate::yaml::{self, Source, java};

/// In the words of the recorded cases.
fn describe(reading: &Reading, when_dropped: &str) -> String {
    let roll = match reading {
        Reading::Kept(roll) => roll,
        Reading::WithoutFileName => return "kept without a file name".into(),
        Reading::Dropped => return when_dropped.into(),
        Reading::FailsFile => return "owning file fails to load".into(),
    };
    let chance = java::double_to_string(roll.chance);
    let mut text = format!("file={} chance={chance} amount={}", roll.name, roll.amount);
    text.extend(roll.permission.iter().map(|permission| format!(" permission={permission}")));
    text.extend(roll.wave.map(|wave| format!(" wave={wave}")));
    text.extend(roll.item_level.map(|level| format!(" itemlevel={level}")));
    text
}

#[test]
fn both_parsers_agree_with_every_recorded_entry() {
    let table = std::fs::read_to_string("testdata/cases/economy/loot-entries.tsv").unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 47);
    let release = &Release::new(PluginVersion::CURRENT, Releases::exactly(PluginVersion::CURRENT));
    for row in rows {
        let source = &Source::from_text(&format!("list:\n- {}", row[0]));
        let document = yaml::parse(source).unwrap();
        let node = &document.root.entries[0].node.as_list().unwrap()[0];
        for kind in [Kind::Boss, Kind::Chest, Kind::Arena] {
            let entry = LootEntry::parse(node, List { kind, release, source });
            assert_eq!(describe(&entry.lenient, "skipped"), row[1], "lenient: {}", row[0]);
            assert_eq!(describe(&entry.strict, "rejected"), row[3], "strict: {}", row[0]);
            assert_eq!(
                entry.flaw.is_some(),
                row[2] == "true" || row[3] == "rejected",
                "{}",
                row[0]
            );
        }
    }
}
