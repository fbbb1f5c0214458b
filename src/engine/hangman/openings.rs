//! The solved openings of the embedded list, so that a round and its first hint come at once.

use super::solver::Bound;
use crate::rules::hangman::Round;

/// The fingerprint, value and best first guess of the slow lengths, 3 to 9. A list that has changed
/// matches no fingerprint and is solved afresh. The benchmark recomputes them all.
const OPENINGS: [(u64, usize, char); 7] = [
    (0x417e_a46d_199f_c575, 12, 'a'),
    (0xe4c9_583b_48ef_87d0, 12, 'e'),
    (0x3437_c4f7_0b73_5edf, 11, 's'),
    (0x1928_42f8_ac55_3585, 11, 'r'),
    (0xed47_dc8d_e670_fe94, 10, 'e'),
    (0xab69_3b83_1b6c_8088, 7, 'i'),
    (0x4f75_5ce2_ab16_b649, 5, 'e'),
];

/// The solution of `round`, if it is one of the openings.
pub fn opening(round: &Round) -> Option<Bound> {
    let lexicon = round.lexicon();
    let &(_, misses, guess) = OPENINGS
        .iter()
        .find(|(fingerprint, ..)| *fingerprint == lexicon.fingerprint())
        .filter(|_| round.cheat_list().len() == lexicon.word_count())?;
    Some(Bound { misses, is_exact: true, guess: lexicon.code(lexicon.letter(guess)?) })
}
