//! The items that a user asks about, and what is known of each.
