//! The kinds of file that a picture may be, and why one may be refused.

/// A kind of picture that every format can hold.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub ending: &'static str,
    pub media: &'static str,
}

pub const PNG: Kind = Kind { ending: "png", media: "image/png" };
pub const JPEG: Kind = Kind { ending: "jpg", media: "image/jpeg" };
pub const GIF: Kind = Kind { ending: "gif", media: "image/gif" };
pub const SVG: Kind = Kind { ending: "svg", media: "image/svg+xml" };

/// Why a picture cannot be used. It completes "It …".
pub type Refusal = &'static str;
