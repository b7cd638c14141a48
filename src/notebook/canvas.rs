//! A blank page for a chart that a reader draws with plotters.

use plotters::coord::Shift;
use plotters::prelude::{BitMapBackend, DrawingArea, IntoDrawingArea};

use super::Output;
use crate::exhibit::style;

const SIZE: (u32, u32) = (960, 600);

/// What [`canvas`] hands over to draw on. It follows plotters's releases.
pub type Canvas<'a> = DrawingArea<BitMapBackend<'a>, Shift>;
type AnyError = Box<dyn std::error::Error>;
type Drawn = Result<(), AnyError>;

/// Shows whatever `draw` puts on a white page of 960 by 600 pixels. The font `sans-serif` is
/// ready. `alt` describes the picture for a reader who cannot see it.
///
/// ```
/// use mathgames::prelude::*;
/// use plotters::prelude::*;
///
/// let output = notebook::canvas("A blue disc.", |page| {
///     Ok(page.draw(&Circle::new((480, 300), 100, BLUE.filled()))?)
/// });
/// assert!(output.html().contains("<img alt=\"A blue disc.\""));
/// ```
pub fn canvas(alt: &str, draw: impl FnOnce(&Canvas) -> Drawn) -> Output {
    paint(alt, Box::new(draw)).unwrap_or_else(Output::error)
}

// Not generic, so that a cell does not have to compile the encoder again.
fn paint(alt: &str, draw: Box<dyn FnOnce(&Canvas) -> Drawn + '_>) -> Result<Output, AnyError> {
    style::load_font();
    let mut pixels = vec![u8::MAX; 3 * (SIZE.0 * SIZE.1) as usize];
    draw(&BitMapBackend::with_buffer(&mut pixels, SIZE).into_drawing_area())?;

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, SIZE.0, SIZE.1);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(Output::picture(&png, alt, ""))
}
