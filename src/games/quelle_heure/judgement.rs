//! How to play Quelle heure est-il ? well.

use super::QuelleHeure;
use crate::model::Judgement;

impl Judgement for QuelleHeure {}
