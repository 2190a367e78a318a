//! A game with its log. It answers requests for both front ends.

mod show;
