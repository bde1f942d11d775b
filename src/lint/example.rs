//! A rule's bad and good example, and a server in memory to run them on.

use std::io::ErrorKind;

use super::{Finding, Levels, Linter, Rule};
use crate::files::Memory;
use crate::game::PluginVersion;
use crate::server::{Options, Server};
use crate::yaml::Limit;

/// What is wrong with a bad example, where its text cannot show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Windows1252,
    SymbolicLink,
    Unreadable,
    Oversized,
}

impl Twist {
    pub fn describe(self) -> &'static str {
        match self {
            Twist::Windows1252 => "saved as Windows-1252",
            Twist::SymbolicLink => "a symbolic link",
            Twist::Unreadable => "without permission to read it",
            Twist::Oversized => "padded to over 8 MiB",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Example {
    pub version: PluginVersion,
    pub bad: &'static str,
    pub good: &'static str,
    pub bad_path: &'static str,
    pub good_path: &'static str,
    pub twist: Option<Twist>,
    /// Another file in the folder, with its text.
    pub beside: Option<(&'static str, &'static str)>,
}

impl Example {
    pub(super) const fn item(bad: &'static str, good: &'static str) -> Example {
        Example::file("customitems/example.yml", bad, good)
    }

    pub(super) const fn boss(bad: &'static str, good: &'static str) -> Example {
        Example::file("custombosses/warden.yml", bad, good)
            .beside("customitems/blade.yml", "material: IRON_SWORD")
    }

    pub(super) const fn settings(bad: &'static str, good: &'static str) -> Example {
        Example::file("SpecialItemSystems.yml", bad, good)
    }

    pub(super) const fn file(path: &'static str, bad: &'static str, good: &'static str) -> Example {
        let version = PluginVersion::CURRENT;
        Example { version, bad, good, bad_path: path, good_path: path, twist: None, beside: None }
    }

    /// The same sound item under a bad and a good path.
    pub(super) const fn moved(bad_path: &'static str, good_path: &'static str) -> Example {
        Example {
            bad_path,
            good_path,
            ..Example::item("material: IRON_SWORD", "material: IRON_SWORD")
        }
    }

    pub(super) const fn twisted(twist: Twist, text: &'static str) -> Example {
        Example { twist: Some(twist), ..Example::item(text, text) }
    }

    pub(super) const fn on(self, version: PluginVersion) -> Example {
        Example { version, ..self }
    }

    pub(super) const fn older(self) -> Example {
        self.on(PluginVersion::LAST_WITH_MARKERS)
    }

    pub(super) const fn beside(self, path: &'static str, text: &'static str) -> Example {
        Example { beside: Some((path, text)), ..self }
    }

    /// A server with the bad or the good file, and the one beside it.
    pub fn server(&self, is_bad: bool) -> Server {
        let (path, text) =
            if is_bad { (self.bad_path, self.bad) } else { (self.good_path, self.good) };
        let twist = self.twist.filter(|_| is_bad);
        // In that one file, a final line break is a mistake.
        let saved = |path: &str, text: &str| {
            if path.ends_with("pack.meta") { text.to_owned() } else { format!("{text}\n") }
        };
        let text = saved(path, text);
        let content = match twist {
            Some(Twist::Windows1252) => Ok(encoding_rs::WINDOWS_1252.encode(&text).0.into_owned()),
            Some(Twist::Unreadable) => Err(ErrorKind::PermissionDenied),
            Some(Twist::Oversized) => Ok((text + &"#".repeat(Limit::FILE_BYTES)).into()),
            _ => Ok(text.into()),
        };
        let mut files = Memory::new("/example");
        // A folder in `imports` is a pack only with this file.
        if let Some((pack, _)) = path.strip_prefix("imports/").and_then(|rest| rest.split_once('/'))
        {
            files.add(format!("imports/{pack}/pack.meta"), "elitemobs");
        }
        if let Some((path, text)) = self.beside {
            files.add(path, saved(path, text));
        }
        files.add_as(path.as_ref(), twist == Some(Twist::SymbolicLink), content);
        Server::load_here(&files, &Options::for_release(self.version))
    }
}

impl Rule {
    /// This rule's findings on a server.
    pub fn findings_on(&self, server: &Server) -> Vec<Finding> {
        let mut findings = Linter::new(server, Levels::unchanged()).run();
        findings.retain(|finding| finding.rule.name == self.name);
        findings
    }

    /// Whether the fix for the bad example is certain; `None` if it has none.
    pub fn example_fix(&self) -> Option<bool> {
        let server = self.example.server(true);
        self.findings_on(&server).first()?.draft.fix.as_ref().map(|fix| fix.is_certain)
    }
}
