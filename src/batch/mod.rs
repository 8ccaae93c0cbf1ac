//! Many games at once.

mod driver;
mod live_game;
mod output;
mod playouts;
mod rollouts;
mod runner;
mod save;
mod settings;
mod start;
mod steps;

pub use output::BatchOutput;
pub use playouts::{Playouts, playouts, playouts_from};
pub use rollouts::rollouts;
pub use settings::BatchSettings;
pub use steps::Batch;
