//! Where the plugin looks for Lua scripts, and what it offers them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::kinds::{Kind, Link, Relation};
use super::table::rows;
use super::{Behaviour, PluginVersion, Release};

/// The built-in powers are `.lua` files, which also answer to their old names.
pub const LUA_POWERS: Behaviour = Behaviour::since(10, 0, 4);
/// `x.yml` finds an admin's own `x.lua` too.
pub const PREFERS_LUA: Behaviour = Behaviour::since(10, 0, 5);
/// `-- @include path` pastes a file into a power.
pub const INCLUDES: Behaviour = Behaviour::since(10, 9, 0);
/// These releases may offer more than our table lists.
pub const UNLISTED_API: Behaviour = Behaviour::since(10, 9, 0);
/// Before, an NPC script's player and event have members that our table does not list.
pub const LISTED_NPC_TABLES: Behaviour = Behaviour::since(10, 5, 0);

pub const MOST_INCLUDE_LEVELS: usize = 16;
pub const MOST_INCLUDED_BYTES: usize = 4 << 20;

pub static SPAWNED_SILENTLY: Link =
    Link::new(Relation::Summoned, Kind::Boss, "Nothing spawns, and nothing is logged.");
pub static SPAWNED: Link =
    Link::new(Relation::Summoned, Kind::Boss, "The server logs it, and nothing spawns.");
pub static DETONATION_POWER: Link =
    Link::new(Relation::Power, Kind::Power, "The explosion belongs to no power.");

/// What a script is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Power,
    Npc,
    Behavior,
    Enchantment,
    /// An `.inc` file, which powers paste in.
    Include,
}

impl Role {
    /// Those that the plugin runs by themselves.
    pub const LOADED: [Role; 4] = [Role::Power, Role::Npc, Role::Behavior, Role::Enchantment];

    /// By a path from the EliteMobs folder, with `/`. `None` if it is no script.
    pub fn of(inner: &str) -> Option<Role> {
        let (rest, extension) = inner.rsplit_once('.')?;
        let is_in = |role: &Role| rest.split_once('/').is_some_and(|(top, _)| top == role.folder());
        if extension.eq_ignore_ascii_case("lua") {
            Role::LOADED.into_iter().find(is_in)
        } else {
            Some(Role::Include).filter(|role| extension == "inc" && is_in(role))
        }
    }

    pub fn folder(self) -> &'static str {
        match self {
            Role::Power | Role::Include => "powers",
            Role::Npc => "npc_scripts",
            Role::Behavior => "behaviors",
            Role::Enchantment => "enchantments",
        }
    }

    /// The kind of file that names such a script.
    pub fn named_by(self) -> Kind {
        match self {
            Role::Power | Role::Include | Role::Behavior => Kind::Boss,
            Role::Npc => Kind::Npc,
            Role::Enchantment => Kind::Enchantment,
        }
    }

    /// The releases that read such a script.
    pub fn read(self) -> Behaviour {
        match self {
            Role::Power => LUA_POWERS,
            Role::Npc => Behaviour::since(10, 4, 0),
            Role::Include => INCLUDES,
            Role::Behavior | Role::Enchantment => Behaviour::since(10, 9, 0),
        }
    }

    /// The owner that lists the keys of the table that it returns, if we know them.
    pub fn returned_table(self) -> Option<&'static str> {
        match self {
            Role::Power => Some("power_file"),
            Role::Npc => Some("npc_file"),
            _ => None,
        }
    }
}

/// The owner of the global names.
pub const GLOBALS: &str = "_G";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberKind {
    Hook,
    Field,
    /// Takes a colon or a dot.
    Method,
    /// Takes only a dot.
    Function,
    /// Part of Lua, and taken out of the sandbox.
    Removed,
    Choices,
    /// Its name is an owner whose members are added.
    Inherits,
}

/// One row of `lua-api.tsv`.
#[derive(Debug)]
pub struct Member {
    pub owner: &'static str,
    pub name: &'static str,
    pub kind: MemberKind,
    pub arguments: &'static str,
    /// An owner, several with `|` between them, or a list of those in brackets.
    pub returns: Option<&'static str>,
    /// The server logs nothing about a bad name among its arguments.
    pub fails_silently: bool,
    pub offered: Behaviour,
}

/// What a function takes in one position.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Such as `int`, or `zone|location`.
    pub takes: &'static str,
    /// What its text names, such as `particle`, and after a `|` what else it may be.
    pub names: Option<&'static str>,
    pub is_optional: bool,
}

/// The table ends before these. We do not know what their argument holds.
const LATER_HOOKS: &str = "
power_file\ton_reinforcement_damaged_by_player\thook\t\t\t\t10.9.0
power_file\ton_mind_action\thook\t\t\t\t10.9.0";

static MEMBERS: LazyLock<Vec<Member>> = LazyLock::new(|| {
    let all = rows(include_str!("tables/lua-api.tsv")).chain(rows(LATER_HOOKS));
    all.map(Member::from_row).collect()
});

static BY_NAME: LazyLock<FxHashMap<&str, Vec<&Member>>> = LazyLock::new(|| {
    let mut by_name: FxHashMap<&str, Vec<&Member>> = FxHashMap::default();
    for member in MEMBERS.iter().filter(|member| member.kind != MemberKind::Inherits) {
        by_name.entry(member.name).or_default().push(member);
    }
    by_name
});

static PARENTS: LazyLock<Vec<&Member>> =
    LazyLock::new(|| MEMBERS.iter().filter(|row| row.kind == MemberKind::Inherits).collect());

impl Member {
    fn from_row(row: [&'static str; 7]) -> Member {
        let [owner, name, kind, arguments, returns, on_bad_name, since] = row;
        // Only among the globals is `table` Lua's library. Elsewhere it is any table.
        let is_plain = matches!(returns, "" | "value") || (returns == "table" && owner != GLOBALS);
        let since: Option<PluginVersion> = since.parse().ok();
        Member {
            owner,
            name,
            kind: match kind {
                "hook" => MemberKind::Hook,
                "method" => MemberKind::Method,
                "function" => MemberKind::Function,
                "removed" => MemberKind::Removed,
                "choices" => MemberKind::Choices,
                "inherits" => MemberKind::Inherits,
                _ => MemberKind::Field,
            },
            arguments,
            returns: (!is_plain).then_some(returns),
            fails_silently: on_bad_name.starts_with("silent"),
            // What came with the announcement was already in the builds before it.
            offered: Behaviour { since: since.filter(|_| since > PREFERS_LUA.since), until: None },
        }
    }

    /// Empty for Lua's own functions, whose arguments we do not check.
    pub fn parameters(&self) -> Vec<Parameter> {
        let listed = self.arguments.split(", ").filter(|text| !matches!(*text, "" | "..."));
        let parameter = |text: &'static str| {
            let takes = text.trim_end_matches('?');
            let names = takes.strip_prefix("text:");
            let takes =
                if names.is_some_and(|names| !names.contains('|')) { "text" } else { takes };
            Parameter { takes, names, is_optional: text.ends_with('?') }
        };
        listed.map(parameter).collect()
    }
}

/// The members of any owner that have this name.
pub fn named(name: &str) -> &'static [&'static Member] {
    BY_NAME.get(name).map_or(&[], Vec::as_slice)
}

/// An owner, and then those whose members it inherits.
fn lineage(owner: &'static str) -> impl Iterator<Item = &'static str> {
    let parent = |owner: &&str| PARENTS.iter().find(|row| row.owner == *owner).map(|row| row.name);
    std::iter::successors(Some(owner), parent)
}

/// The owners that a value may have, given what its source [returns](Member::returns).
fn possible_owners(returns: &'static str) -> impl Iterator<Item = &'static str> {
    returns.split('|').flat_map(|owner| {
        let as_player = match owner {
            "living" => Some("player"),
            "basic_entity" => Some("basic_player"),
            _ => None,
        };
        std::iter::once(owner).chain(as_player)
    })
}

/// What a name may be on such a value, in any release.
pub fn find(returns: &'static str, name: &str) -> Vec<&'static Member> {
    let of_owner = |owner| named(name).iter().copied().find(|member| member.owner == owner);
    possible_owners(returns).filter_map(|owner| lineage(owner).find_map(of_owner)).collect()
}

/// The names that such a value has in a release.
pub fn names_on(returns: &'static str, release: &Release) -> Vec<&'static str> {
    let owners = Vec::from_iter(possible_owners(returns).flat_map(lineage));
    let is_offered = |member: &&Member| {
        owners.contains(&member.owner)
            && !matches!(member.kind, MemberKind::Inherits | MemberKind::Removed)
            && member.offered.holds_in(release.version)
    };
    let mut names = Vec::from_iter(MEMBERS.iter().filter(is_offered).map(|member| member.name));
    names.sort_unstable();
    names.dedup();
    names
}

/// The words that an argument of this kind takes, if they are a fixed set.
pub fn choices(kind: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
    let row = named(kind).iter().find(|member| member.kind == MemberKind::Choices)?;
    Some(row.arguments.split(' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_result_leads_to_an_owner() {
        for returns in MEMBERS.iter().filter_map(|member| member.returns) {
            for owner in returns.trim_matches(['[', ']']).split('|') {
                assert!(MEMBERS.iter().any(|member| member.owner == owner), "{owner}");
            }
        }
    }
}
