//! A pack as the plugin would import it.
