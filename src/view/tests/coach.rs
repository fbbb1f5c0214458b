//! The hint panel, the review and the lessons, as they are drawn.
