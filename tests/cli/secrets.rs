//! The database's login appears in no output.

use std::io::Write;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::support::*;

const DATABASE: &str = "plugins/EliteMobs/Database.yml";
const FORMATS: [&str; 8] =
    ["human", "concise", "json", "github", "gitlab", "sarif", "junit", "html"];

fn server_with(database: &str) -> Folder {
    let item = ("plugins/EliteMobs/customitems/bow.yml", "material: BOW\n");
    Folder::with(&[item, (DATABASE, database)])
}

#[track_caller]
fn discreet(output: Output) -> Output {
    assert!(!output.text().contains("FAKE"), "{}", output.text());
    output
}

#[test]
fn diff_says_that_the_password_changed() {
    let folder = fault("secret-in-diff");
    for format in ["human", "markdown", "json"] {
        let output = discreet(run(&folder, &format!("diff old new --format {format}")));
        output.expect(0, "mysqlPassword").expect(0, "(changed)");
    }
    run(&folder, "diff old old").expect(0, "no change");
}

#[test]
fn a_mistyped_password_is_masked_in_each_format_and_in_the_baseline() {
    let folder = fault("secret-in-lint");
    for format in FORMATS {
        let output = discreet(run(&folder, &format!("lint --strict --format {format}")));
        let shown = output.expect(1, "needs quotes").text();
        assert!(!shown.contains("`@") && !shown.contains("@*"), "{shown}");
    }
    run(&folder, "lint --strict").expect(1, "Put it in quotes");
    run(&folder, "lint --write-baseline b.yml").expect(0, "Wrote 1 finding");
    let fingerprint = || run(&folder, "lint --format gitlab").json()[0]["fingerprint"].take();
    let before = (folder.read("b.yml"), fingerprint());
    assert!(!before.0.contains("FAKE"));

    // Neither depends on the password, not even on its length.
    folder.write(DATABASE, "useMySQL: true\nmysqlPassword: %another-one-altogether\n");
    run(&folder, "lint --write-baseline b.yml").expect(0, "Wrote 1 finding");
    assert_eq!(before, (folder.read("b.yml"), fingerprint()));
}

#[test]
fn a_login_inside_an_address_is_hidden() {
    for line in ["mysqlHost: mysql://ana:FAKE@db", "mysqlDatabaseName: mc?user=ana&password=FAKE"] {
        let folder = server_with(&format!("{line}\nuseSSL:\ttrue\n"));
        discreet(run(&folder, "lint")).expect(1, "*****");
        folder.write(DATABASE, line);
        folder.write("old/EliteMobs/customitems/bow.yml", "material: BOW\n");
        folder.write("old/EliteMobs/Database.yml", line.replace("FAKE", "FAKE-old"));
        discreet(run(&folder, "diff old/EliteMobs plugins/EliteMobs")).expect(0, "(changed)");
    }
}

#[test]
fn a_stray_character_in_a_password_is_named() {
    let folder = server_with("mysqlPassword: FAKE\u{1}FAKE\n");
    discreet(run(&folder, "lint --strict")).expect(1, "character U+0001");
}

#[test]
fn a_neighbouring_line_is_masked_and_a_fix_keeps_it() {
    let folder = fault("secret-as-context");
    let shown = discreet(run(&folder, "lint --strict")).expect(1, "mysqlPassword: *********");
    assert!(!shown.text().contains("root"));

    let copy = "plugins/EliteMobs/customitems/Database.yml";
    folder.write(copy, folder.read(DATABASE));
    discreet(run(&folder, "lint --diff --unsafe-fixes")).expect(1, "+mysqlUsername: ****");
    discreet(run(&folder, "lint --fix --unsafe-fixes"));
    assert_eq!(folder.read(copy), "mysqlUsername: root\nmysqlPassword: FAKE-pass\n");
}

#[test]
fn a_released_baseline_that_holds_the_password_still_applies() {
    let folder = Folder::copy_of("testdata/stored/v1-secret", "");
    assert!(folder.read(".em-items-baseline.yml").contains("@FAKE-pass"));
    let lint = |rest| discreet(run(&folder, &format!("lint {rest} .em-items-baseline.yml")));
    lint("--strict --baseline").expect(0, "leaves out 1");

    folder.write(DATABASE, "mysqlPassword: '@FAKE-pass'\n");
    lint("--format json --baseline").expect(0, "(hidden)");
    lint("--write-baseline").expect(0, "Wrote 0");
    assert!(!folder.read(".em-items-baseline.yml").contains("FAKE"));
}

#[test]
fn a_login_in_another_file_hides_nothing_else() {
    let item = "mysqlPassword: FAKE\nmaterial: SWROD\nname: Key\nlore:\n- 'password: friend'\n";
    let folder = Folder::with(&[("customitems/a.yml", item)]);
    discreet(run(&folder, "lint")).expect(1, "`SWROD`");
    discreet(run(&folder, "items a")).expect(0, "password: friend");
}

#[test]
fn another_plugins_password_is_masked_too() {
    for key in ["password", "mysql_Password", "mysql password", "token"] {
        let folder = Folder::with(&[("customitems/a.yml", &format!("{key}: @FAKE\n"))]);
        discreet(run(&folder, "lint")).expect(1, "needs quotes");
    }
}

#[test]
fn an_archive_keeps_its_secrets() {
    let folder = Folder::with(&[]);
    let mut zip = zip::ZipWriter::new(std::fs::File::create(folder.path("pack.zip")).unwrap());
    zip.start_file("customitems/Database.yml", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(b"useMySQL: true\nmysqlPassword: @FAKE-pass\n").unwrap();
    zip.finish().unwrap();
    discreet(run(&folder, "lint pack.zip")).expect(1, "needs quotes");
}

/// The login consists of `Q` and `Ж`, which no message holds.
const SOUND: &str = "useMySQL: true\nmysqlHost: localhost\nmysqlPort: '3306'\n\
    mysqlDatabaseName: mobs\nmysqlUsername: QQQQ\nmysqlPassword: QQЖQQЖQQ\nuseSSL: true\n";
const SLIPS: [&str; 26] = [
    "\t", " ", "  ", "\n", "\n  ", "'", "\"", ":", ": ", " #", "# ", "&a", "*", "@", "!", "|\n  ",
    "[", "{", "- ", "\\", ".", "\u{A0}", "\u{1}", "“", "x", "---\n",
];

fn is_secret(c: char) -> bool {
    matches!(c, 'Q' | 'Ж')
}

/// Slips of the hand, mostly in the lines of the login, and then of the program that saves it.
fn damaged(random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut text: Vec<char> = SOUND.chars().collect();
    for _ in 0..random.random_range(1..=3) {
        let marks = Vec::from_iter((0..text.len()).filter(|&at| !text[at].is_alphanumeric()));
        let at = match random.random_range(0..3) {
            0 => marks[random.random_range(marks.len() / 2..marks.len())] + 1,
            _ => random.random_range(text.len() / 2..text.len()),
        };
        match random.random_range(0..4) {
            0 => drop(text.remove(at - 1)),
            _ => drop(text.splice(at..at, SLIPS[random.random_range(0..SLIPS.len())].chars())),
        }
    }
    let text = String::from_iter(text);
    match random.random_range(0..10) {
        0 => text.replace('\n', "\r\n").into_bytes(),
        1 => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => encoding_rs::WINDOWS_1251.encode(&text).0.into_owned(),
        _ => text.into_bytes(),
    }
}

#[test]
fn no_command_shows_a_secret_however_its_file_is_damaged() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(7);
    let folder = server_with(SOUND);
    let mut paths = vec![DATABASE.to_owned(), format!("{DATABASE}.bak")];
    for number in 0..200 {
        let place = ["", "customitems/", "custombosses/", "menus/"][number % 4];
        paths.push(format!("plugins/EliteMobs/{place}copy{number}.yml"));
    }
    for path in &paths {
        folder.write(path, damaged(random));
        folder.write(format!("old/{path}"), SOUND.replace("QQQQ", "QQQ"));
    }
    let before = folder.contents();
    let mut commands =
        Vec::from(FORMATS.map(|name| format!("lint plugins --notes --format {name}")));
    for command in [
        "lint plugins/EliteMobs/Database.yml.bak",
        "lint plugins --config plugins/EliteMobs/Database.yml",
        "lint plugins --baseline plugins/EliteMobs/Database.yml",
        "lint plugins --diff --unsafe-fixes --encoding utf-16",
        "lint plugins --diff --unsafe-fixes --encoding windows-1251",
        "lint plugins --write-baseline known.yml",
        "items plugins --format json",
        "loot --format json",
        "diff old/plugins plugins --all",
        "diff old/plugins plugins --format json",
        "diff plugins old/plugins --format markdown",
        "diff plugins old/plugins --format html",
        "migrate plugins",
        "rename plugins/EliteMobs/customitems/bow.yml mysqlPassword",
        "lint plugins --fix --unsafe-fixes",
    ] {
        commands.push(command.to_owned());
    }
    for command in &commands {
        let output = run(&folder, command);
        assert!(output.code <= 2, "{command}: {}", output.stderr);
        for line in output.stdout.lines().chain(output.stderr.lines()) {
            let line = line.replace("<U+0000>", "");
            assert!(!line.contains("QQ") && !line.contains('Ж'), "{command}: {line}");
        }
    }
    assert!(!folder.read("known.yml").contains("QQ"));

    let fixed = folder.changed_since(&before);
    assert!(fixed.len() > 10, "{fixed:?}");
    for path in paths.iter().filter(|path| fixed.contains(path)) {
        let login = |text: &str| text.replace(|c| !is_secret(c) && !"*·".contains(c), "");
        assert_eq!(login(&folder.read(path)), login(str::from_utf8(&before[path]).unwrap()));
    }
}

#[test]
fn hiding_changes_no_verdict() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(8);
    let [secret, plain] = [server_with(SOUND), server_with(SOUND)];
    for number in 0..200 {
        let Ok(text) = String::from_utf8(damaged(random)) else { continue };
        let path = format!("plugins/EliteMobs/menus/copy{number}.yml");
        // With other letters, the keys are nobody's.
        plain.write(&path, text.replace(['s', 'S'], "z"));
        secret.write(&path, text);
    }
    assert!(secret.lint("").len() > 60);
    assert_eq!(secret.lint(""), plain.lint(""));
}
