//! The readers for what lies inside a value, and for what is no YAML at all.

use super::*;
use crate::game::kinds::{Key, Syntax, Type};

/// `choice` picks the release, old ones included.
fn check_as(kind: Kind, choice: u8, text: &str) {
    const OLDER: [&str; 3] = ["8.3.4", "9.1.0", "10.0.4"];
    let older = OLDER.iter().filter_map(|release| release.parse().ok());
    let releases = Vec::from_iter(VERSIONS.into_iter().chain(older));
    let release = releases[usize::from(choice) % releases.len()];
    sound_findings(&server(&path_of(kind), release, text.as_bytes()));
}

/// Quoted text reaches the value's reader, and bare text makes other shapes.
fn written(choice: u8, text: &str) -> String {
    if choice & 0xC0 == 0xC0 { text.to_owned() } else { yaml::quote::quoted(text) }
}

/// The text as the scripts of a boss or a power.
pub fn scripts(choice: u8, text: &str) {
    let kind = if choice & 0x80 == 0 { Kind::Boss } else { Kind::Power };
    check_as(kind, choice, &format!("eliteScript:\n  {}\n", text.replace('\n', "\n  ")));
}

/// The text as an entry of `powers`.
pub fn summons(choice: u8, text: &str) {
    check_as(Kind::Boss, choice, &format!("powers:\n- {}\n", written(choice, text)));
}

/// The text as a location, or as any other value of content that has a syntax of its own.
pub fn locations(choices: [u8; 2], text: &str) {
    static PLACES: LazyLock<Vec<(Kind, String)>> = LazyLock::new(|| {
        let start = |key: &Key| match key.value {
            Type::Special(Syntax::Unchecked) => None,
            Type::Special(_) => Some(format!("{}: ", key.name)),
            Type::List(Type::Special(_)) => Some(format!("{}:\n- ", key.name)),
            _ => None,
        };
        let of = |kind: Kind| kind.keys().iter().filter_map(start).map(move |start| (kind, start));
        Kind::ALL.iter().copied().filter(|kind| kind.is_content()).flat_map(of).collect()
    });
    let [place, choice] = choices;
    let (kind, start) = &PLACES[usize::from(place) % PLACES.len()];
    check_as(*kind, choice, &format!("{start}{}\n", written(choice, text)));
}

/// The bytes as a Lua script. One that is not checked says so, and no finding has a fix.
pub fn lua(choice: u8, bytes: &[u8]) {
    const SCRIPTS: [&str; 3] = ["powers/a.lua", "npc_scripts/a.lua", "behaviors/a.lua"];
    let choice = usize::from(choice);
    let server = server(SCRIPTS[choice % 3], VERSIONS[choice / 3 % VERSIONS.len()], bytes);
    let (file, findings) = (&server.files[0], sound_findings(&server));
    assert!(findings.iter().all(|finding| finding.draft.fix.is_none()));
    let says_so = findings.iter().any(|finding| finding.fails(true));
    assert!(says_so || !file.is_broken_script() || file.source.text().contains("em-items:"));
}

/// The bytes as what tells a server's release: its log, its history and its jar.
pub fn log(bytes: &[u8]) {
    use crate::server::locate::{Listing, PluginFolder, Request, Scope};
    let mut files = Memory::new("/server");
    for path in ["logs/latest.log", "version_history.json", "plugins/EliteMobs.jar"] {
        files.add(path, bytes);
    }
    let folder = Path::new("plugins/EliteMobs");
    files.add_folder(folder);
    let request = Request::context_only(PluginFolder::at(&files, folder));
    let detected = Listing::new(&files, Some(&request), None, Scope::Enchanter).detect(&files);
    for evidence in detected.release.iter().chain(&detected.disagreeing) {
        assert!(evidence.releases.contains(evidence.releases.modelled()), "{evidence:?}");
    }
}

/// The bytes as a pack that waits in `imports`.
pub fn pack(bytes: &[u8]) {
    let server = server("imports/pack.zip", VERSIONS[1], bytes);
    for finding in Linter::new(&server, Levels::unchanged()).run() {
        assert_valid(&finding.file.source, finding.draft.span);
    }
}

/// The bytes as the language file in use, in either format.
pub fn translation(bytes: &[u8]) {
    use crate::server::translations::{TranslationFormat, rows};
    for (name, release) in [("spanish.csv", "10.7.2"), ("spanish.yml", "9.4.1")] {
        let mut files = Memory::new("/server");
        files.add("config.yml", format!("language: {name}"));
        files.add("customitems/a.yml", "material: PAPER\nname: Añil\nlore: [b]");
        files.add(format!("translations/{name}"), bytes);
        let server = Server::load_here(&files, &Options::for_release(release.parse().unwrap()));
        for finding in Linter::new(&server, Levels::unchanged()).run() {
            assert_valid(&finding.file.source, finding.draft.span);
            if let Some((file, span, _)) = finding.related() {
                assert_valid(&file.source, span);
            }
        }
        assert!(server.game_name_of(Kind::Item, "a.yml").is_some());
        assert!(server.game_lore_of(Kind::Item, "a.yml").is_some());
    }
    let source = Source::new(bytes.to_vec());
    for row in rows(&source, TranslationFormat::Csv).unwrap_or_default() {
        // The csv crate and the pass before it must agree on where each row is.
        let letters = |text: &str| text.replace(['"', '\r', '\n'], "");
        assert!(letters(source.slice(row.span)).contains(&letters(&row.key)), "{row:?}");
    }
}

/// The text as each value that a user types. What is accepted is within its bounds.
pub fn typed(text: &str) {
    use crate::project::typed::{levels, values};
    assert!(values::chance(text).ok().is_none_or(|chance| (0.0..=1.0).contains(&chance)));
    assert!(values::amount(text).ok().is_none_or(f64::is_finite));
    assert!(values::health_multiplier(text).ok().is_none_or(f64::is_finite));
    assert!(values::weights(text).ok().is_none_or(|weights| weights.len() <= 10_000));
    assert!(values::positive_count(text).ok() != Some(0) && values::runs(text).ok() != Some(0));
    let rules = crate::engine::EnchantmentRules::for_release(VERSIONS[0]);
    _ = (values::seed(text), values::setting_override(text), levels(&[text], &rules));
    _ = (text.parse::<PluginVersion>(), text.parse::<crate::game::Minecraft>());
}

/// The bytes as what an editor sends. Each message uses some of them up.
#[cfg(feature = "cli")]
pub fn messages(bytes: &[u8]) {
    let inbox = crate::lsp::transport::Inbox::new(bytes);
    assert!(inbox.take(bytes.len() + 1).count() <= bytes.len());
}

/// A journal that opens is stored again with the same steps.
#[cfg(feature = "cli")]
pub fn journal(mut bytes: &[u8]) {
    use crate::host::journal::format::{encode, read_header, read_steps};
    let Ok(header) = read_header(&mut bytes) else { return };
    let Ok(steps) = read_steps(bytes) else { return };
    let stored = encode(&header, &steps).unwrap();
    let mut again = &stored[..];
    assert_eq!(read_header(&mut again).unwrap().command, header.command);
    assert_eq!(format!("{:?}", read_steps(again).unwrap()), format!("{steps:?}"));
}

#[cfg(test)]
mod lua_tests;
