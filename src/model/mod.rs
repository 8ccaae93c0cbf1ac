//! What every game is made of.

mod all_seats;
mod bag;
mod card;
mod chance;
mod event;
mod game_info;
mod knowledge;
mod move_set;
mod moves;
pub mod near_miss;
mod option;
mod phrases;
mod position;
mod reason;
mod refusal;
mod rules;
mod seat;
mod stock;
mod tensor;
mod view;
mod zone;

pub use all_seats::{AllSeats, reset_knowledge};
pub use bag::Bag;
pub use card::{Card, CardInfo, Colour, Suit};
pub use chance::Chance;
pub use event::{Event, Events, NoEvents};
pub use game_info::GameInfo;
pub use knowledge::Knowledge;
pub use move_set::{MoveBits, MoveSet, moves_in};
pub use moves::{Action, MAX_MOVES, Move, Notation, place_number};
pub use near_miss::{Field, Shape};
pub use option::{MAX_OPTIONS, OptionInfo, Values};
pub use phrases::Phrases;
pub(crate) use phrases::phrases;
pub use position::{PositionReader, bad_position, cards_json, slots_json};
pub use reason::Reason;
pub use refusal::{Particulars, Reading, Refusal};
pub use rules::Rules;
pub use seat::{MAX_SEATS, Seat, Seats, Viewer};
pub use stock::Stock;
pub use tensor::{Cell, Part, Tensor, mark_bits, mark_card};
pub use view::{
    ABANDONED, Fact, MAX_FACTS, MAX_MELDS, MAX_SLOTS, MAX_ZONES, Meld, Outcome, RESIGNED, Remark, Slot, Standing, View,
};
pub use zone::{Layout, Spot, Visibility, Zone, ZoneInfo, ZoneKind};
