//! The commands in a file: their placeholders, their chance marker, and the files that they name.
//!
//! What some release of the server's range can run is no mistake, so these readers ask what the
//! range [may](crate::game::Release::may) do.

mod marker;
mod subcommands;

use rustc_hash::FxHashSet;

pub use marker::MarkerFault;
pub use subcommands::SubcommandFault;

use super::content::Fault;
use super::fields::MOST_FIELDS;
use super::reader::Reader;
use super::{Fact, Kind, Part, Values, any_case};
use crate::game::commands::{CommandKey, Holder, KEYS, is_minecraft_command};
use crate::yaml::{Map, Span};

#[derive(Clone, Debug)]
pub enum CommandFault {
    Marker(MarkerFault),
    /// The first word, which begins with a slash.
    Slash(Part),
    /// A placeholder of another key or release.
    Placeholder {
        written: Part,
        key: &'static CommandKey,
    },
    /// What follows an equals sign in a loot entry's command.
    CutAtEquals(Part),
    /// `words` are those after `em`.
    Subcommand {
        words: Part,
        fault: SubcommandFault,
    },
}

/// One command, and what may run it.
struct Command<'a> {
    text: &'a Part,
    /// The rows of its key for the releases of the range, oldest first.
    rows: &'a [&'static CommandKey],
    /// The last of those.
    key: &'static CommandKey,
}

impl Command<'_> {
    /// `slice` must lie in the command's text.
    fn part(&self, slice: &str) -> Part {
        Part::within(&self.text.value, &self.text.value.text, slice)
    }

    fn placeholders(&self) -> impl Iterator<Item = &'static str> {
        self.rows.iter().flat_map(|row| row.placeholders.iter().copied())
    }
}

fn is_em(word: &str) -> bool {
    let label = word.strip_prefix("elitemobs:").unwrap_or(word);
    ["em", "elitemobs"].iter().any(|known| label.eq_ignore_ascii_case(known))
}

impl Reader<'_> {
    /// Reads every command of a file. `path` is its kind's folder, or the name of a settings file.
    pub(super) fn read_commands(&mut self, root: &Map, path: &str) {
        let mut read: FxHashSet<Span> = FxHashSet::default();
        let is_here = |row: &&CommandKey| row.is_in(path) || row.holder == Holder::Loot;
        let mut holders: Vec<Holder> = KEYS.iter().filter(is_here).map(|row| row.holder).collect();
        holders.dedup();
        for holder in holders {
            let texts = self.commands_in(root, holder);
            if texts.is_empty() {
                continue;
            }
            let all = || KEYS.iter().filter(is_here).filter(|row| row.holder == holder);
            let mut rows: Vec<&CommandKey> =
                all().filter(|row| self.release.may(row.releases)).collect();
            if rows.is_empty() {
                rows.extend(all());
            }
            let Some(&key) = rows.last() else { continue };
            for text in &texts {
                read.insert(text.value.span);
                self.command(&Command { text, rows: &rows, key });
            }
        }
        self.read_mentions(root, &read);
    }

    /// The commands that the plugin runs from one place.
    fn commands_in(&self, root: &Map, holder: Holder) -> Vec<Part> {
        let values = Values::new(self.kind, root, self.release);
        let mut nodes = Vec::new();
        match holder {
            Holder::List(key) => {
                nodes.extend(root.get(key).and_then(|entry| entry.node.as_list()).unwrap_or(&[]));
            }
            Holder::Value(key) => {
                let runs = self.kind != Kind::Npc
                    || values.choice("interactionType") == Some("COMMAND")
                    || values.leaves_to_kin("interactionType");
                nodes.extend(root.get(key).filter(|_| runs).map(|entry| &entry.node));
            }
            Holder::Action(name) => {
                for (_, action) in values.scripts().flat_map(|script| script.actions()) {
                    if any_case(action, "action").and_then(|it| it.node.as_str()) == Some(name) {
                        nodes.extend(any_case(action, "sValue").map(|entry| &entry.node));
                    }
                }
            }
            Holder::Loot => {
                let sound = self.loot.iter().filter(|entry| entry.flaw.is_none());
                return sound.filter_map(|entry| entry.command.as_deref().cloned()).collect();
            }
        }
        nodes.retain(|node| node.as_str().is_some());
        nodes.into_iter().map(|node| Part::whole(node.scalar())).collect()
    }

    fn note_command(&mut self, fault: CommandFault) {
        self.note(Fact::Content(Fault::Command(fault)));
    }

    fn command(&mut self, command: &Command<'_>) {
        let text = command.text.text();
        let is_cut = command.key.holder == Holder::Loot && command.text.range.start > 0;
        if let Some(at) = text.find('=').filter(|_| is_cut) {
            self.note_command(CommandFault::CutAtEquals(command.part(&text[at..])));
            return self.mentions_in(&command.text.value);
        }
        let sent = match marker::without_marker(command) {
            Ok((sent, fault)) => {
                if let Some(fault) = fault {
                    self.note_command(CommandFault::Marker(fault));
                }
                sent
            }
            Err(fault) => {
                self.note_command(CommandFault::Marker(fault));
                return self.mentions_in(&command.text.value);
            }
        };
        let words = sent.iter().flat_map(|piece| piece.split_whitespace());
        let words: Vec<&str> = words.take(MOST_FIELDS).collect();
        let Some(&first) = words.first() else { return };
        let name = first.strip_prefix('/').unwrap_or(first);
        let is_known = is_em(name) || is_minecraft_command(name);
        if is_known && name != first {
            self.note_command(CommandFault::Slash(command.part(first)));
        }
        let facts_before = self.facts.len();
        for piece in sent {
            self.check_placeholders(command, piece, is_known);
        }
        if is_em(name) {
            self.subcommand(command, &words[1..], self.facts.len() == facts_before);
        } else {
            self.subcommands_within(command, &words);
        }
    }

    /// Other plugins fill in `%player%` themselves, so that is judged only in commands that we know.
    fn check_placeholders(&mut self, command: &Command<'_>, text: &str, is_known: bool) {
        let mut seen: Vec<&str> = Vec::new();
        for (at, sign) in text.match_indices(['$', '%']).take(MOST_FIELDS) {
            let length = text[at + 1..].bytes().take_while(u8::is_ascii_alphanumeric).count();
            let end = at + 1 + length + usize::from(sign == "%");
            let Some(written) = text.get(at..end).filter(|_| is_known || sign == "$") else {
                continue;
            };
            let mut all = KEYS.iter().flat_map(|row| &row.placeholders);
            if !command.placeholders().any(|known| known == written)
                && all.any(|known| known.eq_ignore_ascii_case(written))
                && !seen.contains(&written)
            {
                seen.push(written);
                let (written, key) = (command.part(written), command.key);
                self.note_command(CommandFault::Placeholder { written, key });
            }
        }
    }
}
