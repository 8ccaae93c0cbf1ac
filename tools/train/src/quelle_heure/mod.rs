//! The trainers for Quelle heure est-il ?

mod deals;
pub mod heuristic;
pub mod network;
mod self_play;
