mod claims;
mod hints;
mod lessons;
mod rating;
mod review;
