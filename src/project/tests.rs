use std::path::{Path, PathBuf};

use super::arguments::{Opened, Purpose};
use super::migrate::MigrateRequest;
use super::rename::RenameRequest;
use super::{Choices, Project};
use crate::files::{Changes, Files, Memory};
use crate::host::Disk;

fn findings(files: &dyn Files, folder: &Path, release: &str) -> Vec<String> {
    let choices = Choices { elitemobs: release.parse().ok(), ..Choices::default() };
    let Ok((projects, problems)) = Project::open_all(files, &[folder.to_owned()], &choices) else {
        panic!("cannot open {folder:?}");
    };
    let found = projects.iter().flat_map(|project| project.check(&project.load()));
    let line = |finding: crate::lint::Finding| {
        let place = finding.file.place.display_path();
        format!("{place} {} {:?} {:?}", finding.rule.name, finding.severity, finding.draft)
    };
    found.map(line).chain(problems).collect()
}

#[test]
fn every_recorded_folder_gives_the_same_findings_from_memory_as_from_disk() {
    let disk: &dyn Files = &Disk::new();
    let mut memory = Memory::new(disk.current_dir());
    for path in disk.files_below(Path::new("testdata")) {
        memory.add(&path, disk.read(&path, usize::MAX).unwrap());
    }
    let in_folder =
        |folder: PathBuf| disk.names_in(&folder).into_iter().map(move |name| folder.join(name));
    let groups = in_folder("testdata/cases".into()).filter(|path| disk.is_folder(path));
    let with_cases = |group: PathBuf| std::iter::once(group.clone()).chain(in_folder(group));
    let folders = groups
        .flat_map(with_cases)
        .chain(["testdata/example", "testdata/stored/v1"].map(PathBuf::from));
    // Letter case counts in memory, so where it does not on disk these rightly differ.
    let ignores_case = disk.exists(Path::new("TESTDATA"));
    let turns_on_case =
        |path: &Path| path.ends_with("faults") || path.ends_with("silent-misnamed-folder");
    let mut compared = 0;
    for folder in
        folders.filter(|path| disk.is_folder(path) && !(ignores_case && turns_on_case(path)))
    {
        for release in ["detected", "10.7.2"] {
            let from_disk = findings(disk, &folder, release);
            assert_eq!(findings(&memory, &folder, release), from_disk, "{folder:?}");
            compared += from_disk.len();
        }
    }
    assert!(compared > 500, "only {compared} findings were compared");
}

/// What a front end without a disk or a terminal does.
#[test]
fn a_migration_and_a_rename_are_previewed_on_files_in_memory() {
    let mut files = Memory::new(Disk::new().current_dir());
    files.add("customitems/bow.yml", "material: BOW\nenchantments:\n- HUNTER,2\n");
    files.add("custombosses/rat.yml", "uniqueLootList:\n- bow.yml:0.5\n");
    let Ok(opened) = Opened::new(&files, &[], &Choices::default(), Purpose::Changing) else {
        panic!("cannot open the files");
    };
    let after = |changes: &Changes, path: &str| {
        String::from_utf8(changes[Path::new(path)].after.clone().unwrap()).unwrap()
    };

    let migration = MigrateRequest { projects: &opened.projects }.plan();
    assert!(after(&migration.changes, "customitems/bow.yml").contains("elitemobs:hunter,2"));
    assert_eq!(serde_json::to_value(&migration).unwrap()["converted"][0], "customitems/bow.yml");

    let request = RenameRequest { old: "bow".into(), new: "longbow".into() };
    let changes = request.plan(&files, &opened.projects).unwrap().changes();
    assert!(after(&changes, "custombosses/rat.yml").contains("- longbow.yml:0.5"));
}
