//! The inverse of a small square matrix whose rows change one at a time.

const LEAST_PIVOT: f64 = 1e-12;

#[derive(Default)]
pub struct Inverse {
    size: usize,
    /// Column by column.
    numbers: Vec<f64>,
    matrix: Vec<f64>,
    /// A row of the matrix, and a column of the inverse, while they are worked with.
    row: Vec<f64>,
    column: Vec<f64>,
}

impl Inverse {
    pub fn column(&self, at: usize) -> &[f64] {
        &self.numbers[at * self.size..][..self.size]
    }

    /// Inverts a matrix that is given row by row. False if it has no inverse.
    pub fn set(&mut self, size: usize, matrix: impl Iterator<Item = f64>) -> bool {
        self.size = size;
        self.matrix.clear();
        self.matrix.extend(matrix);
        self.numbers.clear();
        self.numbers.resize(size * size, 0.0);
        for at in 0..size {
            self.numbers[at * size + at] = 1.0;
        }
        // From the identity, each row takes the place of the remaining one that it is most like.
        (0..size).all(|at| {
            self.row.clear();
            self.row
                .extend_from_slice(&self.matrix[at * size..][..size]);
            let sizes = (at..size).map(|other| (dot(&self.row, self.column(other)).abs(), other));
            let (_, best) = sizes.fold(
                (0.0, at),
                |best, size| if size.0 > best.0 { size } else { best },
            );
            for other in 0..size {
                self.numbers.swap(at * size + other, best * size + other);
            }
            self.pivot(at)
        })
    }

    /// Replaces one row of the matrix. False if that leaves it with no inverse.
    pub fn replace(&mut self, at: usize, row: impl Iterator<Item = f64>) -> bool {
        self.row.clear();
        self.row.extend(row);
        self.pivot(at)
    }

    #[inline(never)]
    fn pivot(&mut self, at: usize) -> bool {
        let pivot = dot(&self.row, self.column(at));
        self.column.clear();
        self.column.extend(
            self.numbers[at * self.size..][..self.size]
                .iter()
                .map(|number| number / pivot),
        );
        for (place, column) in self.numbers.chunks_exact_mut(self.size).enumerate() {
            match dot(&self.row, column) {
                _ if place == at => column.copy_from_slice(&self.column),
                0.0 => {}
                factor => column
                    .iter_mut()
                    .zip(&self.column)
                    .for_each(|(number, own)| *number -= factor * own),
            }
        }
        pivot.abs() > LEAST_PIVOT
    }
}

pub fn dot(first: &[f64], second: &[f64]) -> f64 {
    first
        .iter()
        .zip(second)
        .map(|(one, other)| one * other)
        .sum()
}
