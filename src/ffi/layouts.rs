//! Made by `make abi` from src/ffi; do not edit.
//!
//! The size and alignment of each struct that may grow, on 64-bit CPUs, 32-bit CPUs and i686: first as it is now, and
//! then as it was in earlier releases.

use super::pointers::{Growable, Layouts, growable};

growable! {
    super::catalogue::PiocheCatalogueGame: [(152, 4), (152, 4), (152, 4)];
    super::catalogue::PiocheCatalogueOption: [(1172, 4), (1172, 4), (1172, 4)];
    super::catalogue::PiocheCatalogueCard: [(168, 4), (168, 4), (168, 4)];
    super::game::PiocheGameInfo: [(64, 4), (64, 4), (64, 4)];
    super::game::PiocheResult: [(72, 4), (72, 4), (72, 4)];
    super::view::PiocheView: [(6916, 4), (6916, 4), (6916, 4)];
    super::reasons::PiocheReason: [(56, 4), (56, 4), (56, 4)];
    super::refusals::PiocheRefusal: [(96, 4), (96, 4), (96, 4)];
    super::chance::PiocheChance: [(532, 4), (532, 4), (532, 4)];
    super::arena::PiocheTally: [(56, 8), (56, 8), (56, 4)];
    super::playouts::PiochePlayouts: [(104, 8), (104, 8), (104, 4)];
    super::batch::PiocheBatchSettings: [(96, 8), (64, 8), (64, 4)];
    super::batch::PiocheBatchBuffers: [(152, 8), (76, 4), (76, 4)],
        [(88, 8), (44, 4), (44, 4)];
    super::stepper::PiocheStepper: [(2080, 8), (1048, 4), (1048, 4)];
}
