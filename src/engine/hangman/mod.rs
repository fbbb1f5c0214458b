//! Dealers and the guesser.
