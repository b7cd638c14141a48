//! Reading a file as a person saved it, and writing one safely.

#[cfg(feature = "papers")]
mod device;
#[cfg(feature = "papers")]
mod hash;
mod read;
#[cfg(feature = "papers")]
mod write;

#[cfg(feature = "papers")]
pub use device::{open, refuse_a_device};
#[cfg(feature = "papers")]
pub use hash::hash;
pub use read::{
    Flaw, MAX_BYTES, MAX_FILE_BYTES, Row, Separator, Sheet, date_complaint, is_a_date, is_a_remark,
    is_a_whole_date, is_a_year, may_be_a_date, sheets_of_bytes, sheets_of_text, split, starts,
    tidy_line,
};
#[cfg(feature = "papers")]
pub use read::{STROKE, Saved, as_saved, decode, read_bounded};
#[cfg(feature = "papers")]
pub(crate) use write::Draft;
#[cfg(feature = "papers")]
pub use write::{create, make_way, replace};
