//! The campaign has no screen of its own yet: it shows its four tabs.
