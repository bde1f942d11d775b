//! How a name in one file leads to another file.

use super::Kind;

/// How the plugin finds a file from what is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Exact,
    /// `.yml` is added to a name that does not contain it.
    AddsExtension,
    AnyCase,
    /// Trimmed, in any case, and with or without `.yml`.
    Lenient,
}

#[derive(Debug)]
pub struct Link {
    pub to: Kind,
    pub lookup: Lookup,
    /// A file that is switched off counts as missing.
    pub needs_enabled: bool,
    /// Nothing is lost in play if it leads nowhere.
    pub is_harmless: bool,
    /// What happens in the game if the name leads nowhere.
    pub if_missing: &'static str,
}

impl Link {
    pub const fn new(to: Kind, if_missing: &'static str) -> Link {
        Link { to, lookup: Lookup::Exact, needs_enabled: true, is_harmless: false, if_missing }
    }

    pub const fn lookup(self, lookup: Lookup) -> Link {
        Link { lookup, ..self }
    }

    pub const fn harmless(self) -> Link {
        Link { is_harmless: true, ..self }
    }

    pub const fn even_if_off(self) -> Link {
        Link { needs_enabled: false, ..self }
    }
}
