//! Tables. One that is [`upright`] and one that lies [`sideways`] are found in different ways, and
//! then both are `headed` columns, which are read in the order that `columns` gives them.

mod columns;
mod headed;
pub mod sideways;
pub mod upright;
