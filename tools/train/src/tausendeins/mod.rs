//! The trainers for Tausendeins.

mod deals;
pub mod heuristic;
pub mod network;
