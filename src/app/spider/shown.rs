//! Which table is on the screen: an exercise's, the review's, a plan's end or the game's.

use super::state::State;
use super::table_view::TableView;

impl State {
    pub fn shown_view(&self) -> TableView<'_> {
        if let Some(exercise) = &self.exercise {
            let mut view = TableView::of(&exercise.game);
            view.visible = exercise.visible();
            view.selection = exercise.selection;
            view.hinted = exercise.shown_way().first().copied();
            view.animation = exercise.animation.as_ref();
            return view;
        }
        if let Some(page) = &self.review {
            let mut view = TableView::of(&page.game);
            view.visible = page.table();
            view.hinted = page.line().get(page.moves_shown).copied();
            view.shows_chance = page.review().is_some();
            return view;
        }
        let mut view = self.table_view();
        view.shows_chance = !self.chances.is_empty();
        if let Some(end) = self.plan().and_then(|plan| plan.preview.as_deref()) {
            view.visible = end;
            view.hinted = None;
        }
        view
    }

    /// The rows that the panel needs besides its paragraph and a row for a move that is pointed out.
    pub fn extra_panel_rows(&self) -> usize {
        let lists = match (&self.exercise, &self.review, self.plan()) {
            (Some(exercise), ..) => usize::from(!exercise.shown_way().is_empty()),
            (_, Some(page), _) => {
                page.decision().map_or(0, |it| 1 + usize::from(!it.better.is_empty()))
            }
            (.., plan) => plan.map_or(0, |plan| 1 + usize::from(plan.advice().stages.len() > 1)),
        };
        lists.saturating_sub(self.shown_view().hinted.is_some().into())
    }
}
