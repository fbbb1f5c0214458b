//! Cheating Hangman.
