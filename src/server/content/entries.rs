//! The one-line entries of arenas, chests and packages.

use super::fault::{Expected, Fault};
use super::special::{At, is_count, is_integer};
use crate::game::Behaviour;
use crate::game::kinds::arena::STRICT_ARENAS;
use crate::game::kinds::package::STRICT_DUNGEONS;
use crate::game::kinds::{Key, Loss, arena, chest, package};
use crate::server::Part;
use crate::server::fields::Fields;
use crate::server::reader::Reader;
use crate::yaml::java;

/// Before, a file name alone broke the dungeon.
const BARE_OBJECTIVES: Behaviour = Behaviour::since(10, 2, 1);
const BREAKS_ARENA: Loss = Loss::Other(
    "The arena does not exist. If its world is already loaded, the whole plugin does not start.",
);

/// An entry of an arena's `bossList`.
#[derive(Debug)]
pub struct WaveBoss {
    /// `None` if it is absent or cannot be read.
    pub wave: Option<(i32, Part)>,
    pub spawn_point: Option<Part>,
}

/// Drops the parts that are only a message's text, which runs to the end or to the next `:wave=`.
fn drop_rest_of_message(fields: &mut Fields<'_>) {
    let mut is_in_message = false;
    fields.parts.retain(|(name, value)| {
        let is_field = |field: &str| value.is_some() && name.eq_ignore_ascii_case(field);
        let is_text = is_in_message && !is_field("wave");
        is_in_message = is_text || is_field("message");
        !is_text
    });
}

impl Reader<'_> {
    /// What a faulty entry of `bossList` or `spawnPoints` costs, given what it cost before 10.9.
    fn arena_loss(&self, earlier: Loss) -> Loss {
        if self.release.does(STRICT_ARENAS) { Loss::NoArena } else { earlier }
    }

    /// Notes the first thing that is wrong with an entry's fields, and returns whether all is well.
    fn check_fields(&mut self, at: At<'_>, fields: &Fields<'_>, among: &'static [Key]) -> bool {
        let empty = fields.parts.iter().find_map(|(name, value)| {
            let key = Key::find_any_case(among, name)?;
            value.is_none_or(str::is_empty).then_some((key, name))
        });
        if let Some((key, name)) = empty {
            let lost = at.key_loss().with_loss(self.arena_loss(BREAKS_ARENA));
            self.fault(Fault::Malformed {
                part: fields.part(name),
                lost,
                expected: Expected::Field(key.name),
            });
            return false;
        }
        if let Some(name) = fields.first_unknown(among) {
            let ignored = Loss::Other("The server ignores this part of the entry.");
            let loss = if at.key.name == "bossList" { self.arena_loss(ignored) } else { ignored };
            let lost = at.key_loss().with_loss(loss);
            self.fault(Fault::UnknownField { name, lost, among });
            return false;
        }
        for key in among {
            if let Some(loss) = key.if_absent
                && fields.text(key.name).is_none()
            {
                let loss = self.arena_loss(loss);
                self.fault(Fault::Absent { at: at.node.span, key: key.name, loss });
                return false;
            }
        }
        true
    }

    /// Reads a field as a whole number, and notes it if it is none.
    fn integer_field(
        &mut self,
        at: At<'_>,
        fields: &Fields<'_>,
        name: &str,
    ) -> Option<(i32, Part)> {
        let part = fields.get(name).filter(|part| !part.text().is_empty())?;
        let number = java::parse_int(part.text());
        if number.is_none() {
            let lost = at.key_loss().with_loss(Loss::EntrySkippedLogged);
            self.fault(Fault::Malformed {
                part: part.clone(),
                lost,
                expected: Expected::WholeNumber,
            });
        }
        Some((number?, part))
    }

    pub(super) fn arena_point(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let fields = Fields::split(at, &text, &text);
        if self.check_fields(at, &fields, arena::POINT_FIELDS)
            && let Some(place) = fields.text("location")
        {
            self.location(at, &text, place);
            self.parsed.spawn_places.push(fields.part(place));
        }
        self.parsed.spawn_points.extend(fields.text("name").map(str::to_owned));
    }

    pub(super) fn arena_boss(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let mut fields = Fields::split(at, &text, &text);
        let is_strict = self.release.does(STRICT_ARENAS);
        if is_strict {
            fields = fields.trimmed();
        }
        let is_sound = self.check_fields(at, &fields, arena::BOSS_FIELDS);
        let level = self.integer_field(at, &fields, "level");
        if is_strict && is_sound {
            self.check_strict_fields(at, &fields, level);
        }
        let is_file =
            !fields.text("mythicMob").is_some_and(|switch| switch.eq_ignore_ascii_case("true"));
        if let Some(name) = fields.get("boss").filter(|name| is_file && !name.text().is_empty()) {
            self.refer(if is_strict { &arena::NEEDED_WAVE_BOSS } else { &arena::WAVE_BOSS }, name);
        }
        let boss = WaveBoss {
            wave: self.integer_field(at, &fields, "wave"),
            spawn_point: fields.get("spawnPoint"),
        };
        self.parsed.wave_bosses.push(boss);
    }

    /// Notes what only [`STRICT_ARENAS`] refuses in an entry of `bossList`.
    fn check_strict_fields(&mut self, at: At<'_>, fields: &Fields<'_>, level: Option<(i32, Part)>) {
        let lost = at.key_loss().with_loss(Loss::NoArena);
        if let Some(name) = fields.first_repeated() {
            self.fault(Fault::RepeatedField { name, lost });
        }
        if let Some((..1, part)) = level {
            self.fault(Fault::Malformed { part, lost, expected: Expected::Count });
        }
        if let Some(part) = fields.get("mythicMob")
            && !["true", "false"].iter().any(|word| part.text().eq_ignore_ascii_case(word))
        {
            self.fault(Fault::Malformed { part, lost, expected: Expected::Switch });
        }
    }

    pub(super) fn arena_message(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let mut fields = Fields::split(at, &text, &text);
        if self.release.does(STRICT_ARENAS) {
            drop_rest_of_message(&mut fields);
        }
        let among = arena::MESSAGE_FIELDS;
        let is_cut = |pair: &&[(&str, Option<&str>)]| {
            pair[0].0.eq_ignore_ascii_case("message")
                && Key::find_any_case(among, pair[1].0).is_none()
        };
        if let Some(pair) = fields.parts.windows(2).find(is_cut) {
            self.fault(Fault::MessageCut(fields.part(pair[1].0)));
        } else if let Some(name) = fields.first_unknown(among) {
            self.fault(Fault::UnknownField { name, lost: at.key_loss(), among });
        } else if fields.text("wave").is_none() {
            self.fault(Fault::Absent {
                at: at.node.span,
                key: "wave",
                loss: Loss::EntrySkippedLogged,
            });
        }
        self.integer_field(at, &fields, "wave");
    }

    /// `file` or `file:weight`.
    pub(super) fn mimic(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let mut parts = text.split(':');
        let (name, written) = (at.part(&text, parts.next().unwrap_or(&text)), parts.next());
        let weight = written.and_then(java::parse_double);
        if let (Some(written), None) = (written, weight) {
            self.fault(Fault::Malformed {
                part: at.part(&text, written),
                lost: at.key_loss(),
                expected: Expected::Number,
            });
        }
        self.refer(&chest::MIMIC, name.clone());
        self.parsed.mimics.push((name, weight.unwrap_or(1.0)));
    }

    pub(super) fn dungeon_objective(&mut self, at: At<'_>) {
        let text = at.node.to_text();
        let mut fields = Fields::split(at, &text, &text);
        let is_strict = self.release.does(STRICT_DUNGEONS);
        if is_strict {
            fields = fields.trimmed();
        }
        if let Some(part) = fields.get("amount") {
            let lost = at.key_loss().with_loss(Loss::Other("The server logs it, and asks for 1."));
            if !is_integer(part.text()) {
                self.fault(Fault::Malformed { part, lost, expected: Expected::WholeNumber });
            } else if is_strict && !is_count(part.text()) {
                self.fault(Fault::Malformed { part, lost, expected: Expected::Count });
            }
        }
        let bare =
            fields.parts.first().filter(|(name, value)| value.is_none() && name.ends_with(".yml"));
        match (fields.get("filename"), bare) {
            (Some(name), _) if is_strict => {
                let among = package::OBJECTIVE_FIELDS;
                if let Some(name) = fields.first_unknown(among) {
                    let lost = at.key_loss().with_loss(Loss::FileLost);
                    self.fault(Fault::UnknownField { name, lost, among });
                }
                match name.text().ends_with(".yml") {
                    true => self.refer(&package::OBJECTIVE, name),
                    false => self.refer(&package::UNREADABLE_OBJECTIVE, name),
                }
            }
            (Some(name), _) => self.refer(&package::OBJECTIVE, name),
            (None, Some((name, _))) => {
                let works = self.release.does(BARE_OBJECTIVES);
                self.refer_if(works, &package::OBJECTIVE, fields.part(name));
                if !works {
                    let lost = at
                        .key_loss()
                        .with_loss(Loss::Other("Before 10.2.1, this breaks the dungeon."));
                    self.fault(Fault::Malformed {
                        part: at.whole(),
                        lost,
                        expected: Expected::DungeonObjective,
                    });
                }
            }
            _ if fields.text("clearpercentage").is_some() => {
                self.fault(Fault::ClearPercentage(at.node.scalar()))
            }
            _ => self.expect(false, at, Expected::DungeonObjective),
        }
    }
}
