//! Tables of wording.

/// Keys, each with its wording in English, German and French. All are stretches of one text: a pointer to each would
/// take more room in the library than the words do.
#[derive(Debug)]
pub struct Phrases {
    pub text: &'static str,
    pub lengths: &'static [[u16; 4]],
}

/// Makes `Phrases` from a list of `("key", ["English", "German", "French"])`.
macro_rules! phrases {
    ($(($key:literal, [$($wording:literal),* $(,)?] $(,)?)),* $(,)?) => {
        $crate::model::Phrases {
            text: concat!($($key, $($wording),*),*),
            lengths: &[$([$key.len() as u16, $($wording.len() as u16),*]),*],
        }
    };
}
pub(crate) use phrases;

impl Phrases {
    /// The wording of `key` in the language with this index.
    pub fn get(&self, key: &str, language: usize) -> Option<&'static str> {
        let mut start = 0;
        for lengths in self.lengths.iter().map(|lengths| lengths.map(usize::from)) {
            if lengths[0] == key.len() && self.text[start..].starts_with(key) {
                start += lengths[..=language].iter().sum::<usize>();
                return Some(&self.text[start..][..lengths[language + 1]]);
            }
            start += lengths.iter().sum::<usize>();
        }
        None
    }
}
