//! How to play Dog Cards well.

use super::DogCards;
use crate::model::Judgement;

impl Judgement for DogCards {}
