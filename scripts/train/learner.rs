//! One weight, learned by "follow the regularised leader", which leaves most weights at exactly nothing.

/// Keeps the first steps short.
const INERTIA: f32 = 1.0;

#[derive(Clone, Copy)]
pub struct Learner {
    pub weight: f32,
    pace: f32,
    lasso: f32,
    pull: f32,
    squares: f32,
}

impl Learner {
    /// `lasso` pulls the weight of a rare clue to nothing, which keeps the file small.
    pub fn new(pace: f32, lasso: f32) -> Self {
        Self { weight: 0.0, pace, lasso, pull: 0.0, squares: 0.0 }
    }

    /// `slope` is how often the label was found with the clue, less how often it was expected.
    pub fn learn(&mut self, slope: f32) {
        let squares = self.squares + slope * slope;
        self.pull += slope + (squares.sqrt() - self.squares.sqrt()) / self.pace * self.weight;
        self.squares = squares;
        self.weight =
            (self.pull.abs() - self.lasso).max(0.0).copysign(self.pull) * self.pace / (INERTIA + squares.sqrt());
    }
}
