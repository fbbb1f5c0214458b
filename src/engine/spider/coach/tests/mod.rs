mod claims;
mod habits;
mod hints;
mod lessons;
mod review;
mod strength;
