//! Each module is a program that uses the whole public API of one release. If one stops compiling, so may a host's.
//! Nothing here runs. `make rust-api` writes the module for a new release.

#![cfg(feature = "default")]
#![allow(dead_code, deprecated, unreachable_patterns, clippy::all)]

mod v0_1_0;
