//! Spider Solitaire: cards, boards and moves.
