//! What shows of a word or a phrase before the first guess.

/// Whether `character` stands in a phrase without being guessed.
pub fn is_sign(character: char) -> bool {
    matches!(character, ' ' | '-' | '\'')
}

/// How many letters there are, and where the spaces, hyphens and apostrophes stand among them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    pub length: usize,
    /// Each sign, after the count of the letters before it.
    pub signs: Vec<(usize, char)>,
}

impl Shape {
    pub fn of(word: &str) -> Self {
        let signs = word.chars().enumerate().filter(|&(_, character)| is_sign(character));
        let signs: Vec<_> = signs.zip(0..).map(|((at, sign), index)| (at - index, sign)).collect();
        Self { length: word.chars().count() - signs.len(), signs }
    }

    /// How many words the spaces part it into.
    pub fn words(&self) -> usize {
        1 + self.signs.iter().filter(|&&(_, sign)| sign == ' ').count()
    }

    /// `letters` with the signs among them: `s__ ____`.
    pub fn filled(&self, letters: impl Iterator<Item = char>) -> String {
        let mut text: Vec<char> = letters.take(self.length).collect();
        for &(place, sign) in self.signs.iter().rev() {
            text.insert(place.min(text.len()), sign);
        }
        String::from_iter(text)
    }
}
