//! What `items` and `loot` share: arguments that are paths or bare names.
