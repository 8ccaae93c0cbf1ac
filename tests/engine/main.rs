//! The engine's tests, through its public API. They are one program, so that they link once.

mod arbitrary;
mod batches;
mod bots;
mod cases;
mod catalogue;
mod conformance;
mod facts;
mod gestures;
mod golden;
mod history;
mod host_chance;
mod layers;
mod legality;
mod observations;
mod positions;
mod records;
mod refusals;
mod secrets;
mod shuffles;
mod specs;
mod support;
mod words;
