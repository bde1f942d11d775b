//! `arenaContainer`: which arena lends another its place.

use crate::game::kinds::Relation;
use crate::server::{File, Server};

/// No real chain of containers comes near.
const MOST_CONTAINERS: usize = 64;

impl Server {
    /// The arena whose corners and spawn points an arena uses: itself, or its last container.
    /// `None` if a container has no file, or if they loop.
    pub fn venue<'a>(&'a self, mut arena: &'a File) -> Option<&'a File> {
        for _ in 0..MOST_CONTAINERS {
            let Some(named) = arena.kin_by(Relation::Container).next() else { return Some(arena) };
            arena = &self.files[self.index.resolve(named)?.1.file()?];
        }
        None
    }
}
