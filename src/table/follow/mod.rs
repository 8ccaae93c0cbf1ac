//! Playing across devices: a table sends each viewer its own events, and a follower makes a game of them.

pub mod digest;
mod event_bytes;
pub mod follower;
mod hearer;
pub mod revision;
pub mod update;
