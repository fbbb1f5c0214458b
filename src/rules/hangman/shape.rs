//! What a player can see of a word or a phrase before the first guess.

/// Whether `character` is a *sign*: a space, hyphen or apostrophe. Signs are shown from the start,
/// and are never guessed.
pub fn is_sign(character: char) -> bool {
    matches!(character, ' ' | '-' | '\'')
}

/// How many letters a word or phrase has, and where its signs are.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    pub length: usize,
    /// Each sign, paired with the number of letters before it.
    pub signs: Vec<(usize, char)>,
}

impl Shape {
    pub fn of(word: &str) -> Self {
        let signs = word.chars().enumerate().filter(|&(_, character)| is_sign(character));
        let signs: Vec<_> = signs.zip(0..).map(|((at, sign), index)| (at - index, sign)).collect();
        Self { length: word.chars().count() - signs.len(), signs }
    }

    /// The number of words in the phrase.
    pub fn words(&self) -> usize {
        1 + self.signs.iter().filter(|&&(_, sign)| sign == ' ').count()
    }

    /// Inserts the signs among `letters`, to give text such as `s__ ____`. There must be at
    /// least `length` letters, and any more are ignored.
    pub fn filled(&self, letters: impl Iterator<Item = char>) -> String {
        let mut text: Vec<char> = letters.take(self.length).collect();
        for &(place, sign) in self.signs.iter().rev() {
            text.insert(place, sign);
        }
        String::from_iter(text)
    }
}
