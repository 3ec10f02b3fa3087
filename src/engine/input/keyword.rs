use super::BadInput;

/// One choice: its fixed name in saves, links and rosters, and its name on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    pub key: &'static str,
    pub label: &'static str,
}

/// Choices of one [`Keyword`] type. Its own has them all, in the order of [`Keyword::ALL`].
#[derive(Debug, PartialEq, Eq)]
pub struct Vocabulary {
    /// The thing chosen, as the subject of a sentence.
    pub what: &'static str,
    pub words: &'static [Word],
}

impl Vocabulary {
    pub(super) fn keys(&self) -> String {
        self.words.iter().map(|word| word.key).collect::<Vec<_>>().join(", ")
    }

    /// The position of the word with this key, in any letter case.
    ///
    /// # Errors
    /// [`BadInput::Unknown`] if there is none.
    pub fn position(&'static self, key: &str) -> Result<usize, BadInput> {
        let key = key.trim();
        self.words.iter().position(|word| word.key.eq_ignore_ascii_case(key)).ok_or(BadInput::Unknown(self))
    }
}

/// One of a fixed list of choices.
pub trait Keyword: Copy + 'static {
    const ALL: &'static [Self];
    const VOCABULARY: &'static Vocabulary;

    /// Its position in [`Self::ALL`].
    fn index(self) -> usize;

    fn key(self) -> &'static str {
        Self::VOCABULARY.words[self.index()].key
    }

    fn label(self) -> &'static str {
        Self::VOCABULARY.words[self.index()].label
    }
}

/// Declares a [`Keyword`] enum. Each variant gives its stored key, then its label.
macro_rules! keywords {
    (
        $(#[$meta:meta])* $name:ident, $what:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $key:literal $label:literal,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde_with::DeserializeFromStr)]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $key)] $variant,)+
        }

        impl $crate::engine::input::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const VOCABULARY: &'static $crate::engine::input::Vocabulary = &$crate::engine::input::Vocabulary {
                what: $what,
                words: &[$($crate::engine::input::Word { key: $key, label: $label }),+],
            };

            fn index(self) -> usize {
                self as usize
            }
        }

        const _: () = {
            use $crate::engine::input::{BadInput, Keyword};

            impl std::str::FromStr for $name {
                type Err = BadInput;

                fn from_str(key: &str) -> Result<Self, BadInput> {
                    Self::VOCABULARY.position(key).map(|index| Self::ALL[index])
                }
            }

            impl std::fmt::Display for $name {
                fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                    out.write_str(self.label())
                }
            }
        };
    };
}
pub(crate) use keywords;
