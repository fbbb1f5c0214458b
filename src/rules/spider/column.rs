//! The ten columns, and arrays that they index.

use std::fmt;
use std::ops::{Index, IndexMut};

pub const COLUMNS: usize = 10;

/// One of the ten columns. It prints as its number, 1 to 10.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Returns the column with this number, or `None` unless the number is from 1 to 10.
    pub fn numbered(number: usize) -> Option<Self> {
        (1..=COLUMNS).contains(&number).then(|| Self::wrapping(number - 1))
    }

    /// Every column, left to right.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..COLUMNS).map(Self::wrapping)
    }

    /// The column at a zero-based `index`, which wraps round after the last column.
    pub(crate) fn wrapping(index: usize) -> Self {
        Self((index % COLUMNS) as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

/// One value for each column, which only a [`Column`] can index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerColumn<T>([T; COLUMNS]);

impl<T> PerColumn<T> {
    pub fn from_fn(mut value: impl FnMut(Column) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Column::wrapping(index))))
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Column, &T)> + Clone {
        self.0.iter().enumerate().map(|(index, value)| (Column::wrapping(index), value))
    }

    pub fn map<U>(&self, mut change: impl FnMut(&T) -> U) -> PerColumn<U> {
        PerColumn(std::array::from_fn(|index| change(&self.0[index])))
    }

    /// Replaces the value for one column.
    pub fn with(mut self, column: Column, value: T) -> Self {
        self[column] = value;
        self
    }
}

impl<T> TryFrom<Vec<T>> for PerColumn<T> {
    /// The number of values given, when it was not ten.
    type Error = usize;

    fn try_from(values: Vec<T>) -> Result<Self, usize> {
        values.try_into().map(Self).map_err(|values: Vec<T>| values.len())
    }
}

impl<T> Index<Column> for PerColumn<T> {
    type Output = T;

    fn index(&self, column: Column) -> &T {
        &self.0[column.index()]
    }
}

impl<T> IndexMut<Column> for PerColumn<T> {
    fn index_mut(&mut self, column: Column) -> &mut T {
        &mut self.0[column.index()]
    }
}
