//! What a chart takes as a number, and as a point.

/// The methods are out of a user's reach, so no other type can join.
mod sealed {
    pub trait Number {
        fn plotted(&self) -> f64;
    }

    pub trait Coordinates {
        fn plotted_pair(&self) -> (f64, f64);
    }
}

/// Any of Rust's integers and floats, or a reference to one.
pub trait Number: sealed::Number {}

/// A pair `(x, y)` of any two [`Number`]s, or a reference to one.
pub trait Coordinates: sealed::Coordinates {}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Number for $type {}
        impl sealed::Number for $type {
            fn plotted(&self) -> f64 {
                *self as f64
            }
        }
    )*};
}

numbers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize, f32, f64);

impl<T: Number> Number for &T {}
impl<T: Number> sealed::Number for &T {
    fn plotted(&self) -> f64 {
        T::plotted(self)
    }
}

impl<X: Number, Y: Number> Coordinates for (X, Y) {}
impl<X: Number, Y: Number> sealed::Coordinates for (X, Y) {
    fn plotted_pair(&self) -> (f64, f64) {
        (self.0.plotted(), self.1.plotted())
    }
}

impl<T: Coordinates> Coordinates for &T {}
impl<T: Coordinates> sealed::Coordinates for &T {
    fn plotted_pair(&self) -> (f64, f64) {
        T::plotted_pair(self)
    }
}
