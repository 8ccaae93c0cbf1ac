//! Any bytes as a saved batch, with the checksum made good.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(batch) = pioche::Batch::load(&pioche_fuzz::follower::sealed(bytes)) {
        // A step is left out, since the bytes may give its bots any budget.
        let again = pioche::Batch::load(&batch.save().unwrap()).unwrap();
        assert_eq!(again.game(0).unwrap().save(), batch.game(0).unwrap().save());
        pioche_fuzz::exercise(batch.game(0).unwrap(), bytes);
    }
});
