//! Many games at once.

mod output;
mod playouts;
mod runner;
mod settings;
mod steps;

pub use output::BatchOutput;
pub use playouts::{Playouts, playouts};
pub use settings::BatchSettings;
pub use steps::Batch;
