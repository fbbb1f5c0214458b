mod hints;
mod lessons;
mod review;
