//! The bosses, chests, arenas and quests that a user asks about.
