//! Copies the parts of a bitmap's file that draw it. All else is left behind: where and when a photo
//! was taken, its thumbnail, remarks, and whatever a phone puts after its end. Each gives nothing
//! for a file that is cut short.

use std::io::Cursor;

/// How a picture must be turned, as Exif counts: from 1, for one that is upright, to 8.
pub fn orientation(bytes: &[u8]) -> u32 {
    let read =
        exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(bytes));
    let exif = read.or_else(|error| error.distill_partial_result(drop)).ok();
    let field =
        exif.as_ref().and_then(|exif| exif.get_field(exif::Tag::Orientation, exif::In::PRIMARY));
    field
        .and_then(|field| field.value.get_uint(0))
        .filter(|turn| (1..=8).contains(turn))
        .unwrap_or(1)
}

pub fn png(mut rest: &[u8]) -> Option<Vec<u8>> {
    const KEPT: [&[u8]; 15] = [
        b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP",
        b"sBIT", b"pHYs", b"acTL", b"fcTL", b"fdAT",
    ];
    let mut bare = rest.split_off(..8)?.to_vec();
    loop {
        // A length, a name, the data and a checksum.
        let length = u32::from_be_bytes(*rest.first_chunk()?) as usize;
        let chunk = rest.split_off(..length.checked_add(12)?)?;
        if KEPT.contains(&&chunk[4..8]) {
            bare.extend(chunk);
        }
        if &chunk[4..8] == b"IEND" {
            return Some(bare);
        }
    }
}

pub fn jpeg(mut rest: &[u8]) -> Option<Vec<u8>> {
    const JFIF: &[u8] = b"\xFF\xE0\0\x10JFIF\0";
    let mut bare = Vec::new();
    let start = rest.split_off(..2)?;
    // A phone writes Exif in the place of this header, and some readers need one of the two.
    let mut header = [JFIF, b"\x01\x01\0\0\x01\0\x01\0\0"].concat();
    let is_marker = |pair: &[u8]| pair[0] == 0xFF && !matches!(pair[1], 0 | 0xD0..=0xD7 | 0xFF);
    let mut is_in_scan = false;
    loop {
        let before = rest.split_off(..rest.windows(2).position(is_marker)?)?;
        bare.extend(if is_in_scan { before } else { &[] });
        if rest[1] == 0xD9 {
            return Some([start, &header, &bare, &rest[..2]].concat());
        }
        let length = u16::from_be_bytes(*rest[2..].first_chunk()?);
        let segment = rest.split_off(..2 + usize::from(length.max(2)))?;
        is_in_scan = segment[1] == 0xDA;
        match (segment[1], &segment[4..]) {
            // Its version and density, without its thumbnail.
            (0xE0, data) if data.starts_with(b"JFIF\0") => {
                header = [JFIF, data.get(5..12)?, b"\0\0"].concat()
            }
            (0xE2, data) if data.starts_with(b"ICC_PROFILE") => bare.extend(segment),
            // It says how the colours are coded, which the header would contradict.
            (0xEE, data) if data.starts_with(b"Adobe") => {
                header.clear();
                bare.extend(segment);
            }
            (0xE0..=0xEF | 0xFE, _) => {}
            _ => bare.extend(segment),
        }
    }
}

pub fn gif(mut rest: &[u8]) -> Option<Vec<u8>> {
    let palette = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) };
    let mut bare = rest.split_off(..13 + palette(*rest.get(10)?))?.to_vec();
    loop {
        let (mut end, is_kept) = match rest {
            [b';', ..] => return Some([&bare, &rest[..1]].concat()),
            [b',', ..] => (11 + palette(*rest.get(9)?), true),
            // The timing of a frame, and whether the frames repeat.
            [b'!', kind, data @ ..] => (2, *kind == 0xF9 || data.starts_with(b"\x0BNETSCAPE2.0")),
            _ => return None,
        };
        while let length @ 1.. = *rest.get(end)? {
            end += 1 + usize::from(length);
        }
        let block = rest.split_off(..=end)?;
        bare.extend(if is_kept { block } else { &[] });
    }
}
