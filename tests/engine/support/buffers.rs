//! Every output of a batch.

use pioche::{Batch, BatchOutput, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Buffers {
    pub masks: Vec<u8>,
    pub observations: Vec<f32>,
    pub seats: Vec<i32>,
    pub rewards: Vec<f32>,
    pub done: Vec<u8>,
    pub scores: Vec<i32>,
    pub last: Vec<f32>,
    pub compact: Vec<u8>,
    pub compact_last: Vec<u8>,
}

impl Buffers {
    /// What the batch does not write stays 9.
    pub fn of(batch: &Batch) -> Buffers {
        let (spec, games) = (batch.spec(), batch.games());
        let (cells, players) = (games * spec.observation_size(), usize::from(spec.players()));
        let mut buffers = Buffers {
            masks: vec![9; games * spec.game().move_count],
            observations: vec![9.0; cells],
            seats: vec![9; games],
            rewards: vec![9.0; games * players],
            done: vec![9; games],
            scores: vec![9; games * players],
            last: vec![9.0; cells * players],
            compact: vec![9; cells],
            compact_last: vec![9; cells * players],
        };
        batch.observe(buffers.output()).unwrap();
        buffers
    }

    pub fn output(&mut self) -> BatchOutput<'_> {
        let mut output = BatchOutput::default();
        (output.masks, output.observations, output.seats) = (&mut self.masks, &mut self.observations, &mut self.seats);
        (output.rewards, output.done, output.scores) = (&mut self.rewards, &mut self.done, &mut self.scores);
        (output.last_observations, output.compact_observations) = (&mut self.last, &mut self.compact);
        output.compact_last_observations = &mut self.compact_last;
        output
    }

    pub fn step(&mut self, batch: &mut Batch, restart: bool) -> Vec<Move> {
        let mut moves = vec![Move(0); batch.games()];
        batch.random_moves(&mut moves).and_then(|()| batch.step(&moves, restart, self.output())).unwrap();
        moves
    }
}
