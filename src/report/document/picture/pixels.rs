//! A picture that must be decoded, since it lies on its side or is a WebP.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::kind::{JPEG, Kind, PNG, Refusal};

/// A small file can hold more pixels than there is memory.
const MOST_PIXELS: usize = 120_000_000;
const TOO_LARGE: Refusal = "is over the limit of 120 million pixels; save it smaller";
const DAMAGED: Refusal = "is damaged; save it again";
const JPEG_QUALITY: u8 = 88;

pub struct Pixels {
    width: usize,
    height: usize,
    /// A byte for each channel, row by row.
    bytes: Vec<u8>,
    channels: png::ColorType,
    /// Which red, green and blue are meant.
    profile: Option<Vec<u8>>,
    /// A photo is saved as JPEG, and a drawing as PNG.
    is_photo: bool,
}

fn within_the_limit(width: usize, height: usize) -> Result<(usize, usize), Refusal> {
    if width.saturating_mul(height) > MOST_PIXELS { Err(TOO_LARGE) } else { Ok((width, height)) }
}

impl Pixels {
    pub fn of_jpeg(file: &[u8]) -> Result<Self, Refusal> {
        let longest = usize::from(u16::MAX);
        let options = DecoderOptions::default().set_max_width(longest).set_max_height(longest);
        let mut decoder = JpegDecoder::new_with_options(
            Cursor::new(file),
            options.jpeg_set_out_colorspace(ColorSpace::RGB),
        );
        decoder.decode_headers().or(Err(DAMAGED))?;
        let (width, height) = decoder.dimensions().ok_or(DAMAGED)?;
        within_the_limit(width, height)?;
        let bytes = decoder
            .decode()
            .ok()
            .filter(|bytes| bytes.len() == 3 * width * height)
            .ok_or(DAMAGED)?;
        let profile =
            decoder.icc_profile().filter(|_| decoder.input_colorspace() == Some(ColorSpace::YCbCr));
        Ok(Self { width, height, bytes, channels: png::ColorType::Rgb, profile, is_photo: true })
    }

    pub fn of_png(file: &[u8]) -> Result<Self, Refusal> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().or(Err(DAMAGED))?;
        let (width, height) =
            within_the_limit(reader.info().width as usize, reader.info().height as usize)?;
        let profile = reader.info().icc_profile.as_deref().map(<[u8]>::to_vec);
        let mut bytes = vec![0; reader.output_buffer_size().ok_or(TOO_LARGE)?];
        let channels = reader.next_frame(&mut bytes).or(Err(DAMAGED))?.color_type;
        Ok(Self { width, height, bytes, channels, profile, is_photo: false })
    }

    /// Its first frame, if it moves.
    pub fn of_webp(file: &[u8]) -> Result<Self, Refusal> {
        let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file)).or(Err(DAMAGED))?;
        decoder.set_memory_limit(4 * MOST_PIXELS);
        let (width, height) = decoder.dimensions();
        let (width, height) = within_the_limit(width as usize, height as usize)?;
        let mut bytes = vec![0; decoder.output_buffer_size().ok_or(TOO_LARGE)?];
        decoder.read_image(&mut bytes).or(Err(DAMAGED))?;
        let channels = if decoder.has_alpha() { png::ColorType::Rgba } else { png::ColorType::Rgb };
        let is_photo = decoder.is_lossy() && !decoder.has_alpha();
        Ok(Self {
            width,
            height,
            bytes,
            channels,
            profile: decoder.icc_profile().ok().flatten(),
            is_photo,
        })
    }

    /// Upright, where `orientation` is Exif's.
    pub fn turned(self, orientation: u32) -> Self {
        if orientation == 1 {
            return self;
        }
        let lies_on_side = orientation > 4;
        let is_mirrored = [2, 3, 7, 8].contains(&orientation);
        let is_flipped = [3, 4, 6, 7].contains(&orientation);
        let (width, height) =
            if lies_on_side { (self.height, self.width) } else { (self.width, self.height) };
        let size = self.channels.samples();
        let mut bytes = Vec::with_capacity(self.bytes.len());
        for down in 0..height {
            for across in 0..width {
                let (x, y) = if lies_on_side { (down, across) } else { (across, down) };
                let x = if is_mirrored { self.width - 1 - x } else { x };
                let y = if is_flipped { self.height - 1 - y } else { y };
                bytes.extend_from_slice(&self.bytes[(y * self.width + x) * size..][..size]);
            }
        }
        Self { width, height, bytes, ..self }
    }

    pub fn saved(&self) -> Result<(Kind, Vec<u8>), Refusal> {
        let saved = if self.is_photo {
            self.jpeg().map(|file| (JPEG, file))
        } else {
            self.png().map(|file| (PNG, file))
        };
        saved.ok_or(DAMAGED)
    }

    fn jpeg(&self) -> Option<Vec<u8>> {
        let mut file = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, JPEG_QUALITY);
        if let Some(profile) = &self.profile {
            encoder.add_icc_profile(profile).ok()?;
        }
        let width = self.width.try_into().ok()?;
        let height = self.height.try_into().ok()?;
        encoder.encode(&self.bytes, width, height, jpeg_encoder::ColorType::Rgb).ok()?;
        Some(file)
    }

    fn png(&self) -> Option<Vec<u8>> {
        let mut file = Vec::new();
        let mut info = png::Info::with_size(self.width as u32, self.height as u32);
        info.color_type = self.channels;
        info.icc_profile = self.profile.as_deref().map(Into::into);
        let mut writer = png::Encoder::with_info(&mut file, info).ok()?.write_header().ok()?;
        writer.write_image_data(&self.bytes).and_then(|()| writer.finish()).ok()?;
        Some(file)
    }
}
