//! What bosses, chests, arenas and quests give.
