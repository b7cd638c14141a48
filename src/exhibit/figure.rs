//! A chart or drawing with its caption, as SVG and PNG.

use std::fmt;
use std::path::Path;

use plotters::coord::Shift;
use plotters::prelude::{BitMapBackend, DrawingArea, DrawingBackend, IntoDrawingArea, SVGBackend};

use super::drawing::{Drawn, pixels};
use super::style::{PAPER, WIDTH};
use super::{Chart, Drawing, escape_html, layout};
use crate::{Error, Result, files};

/// A picture with a caption and alt text. It prints as those two.
#[derive(Clone, Debug)]
#[must_use]
pub struct Figure {
    name: String,
    caption: String,
    alt: String,
    drawing: Drawing,
}

impl Chart {
    /// Finishes the chart. `name` is the stem of its files in a report, and `alt` describes it
    /// for a reader who cannot see it.
    pub fn figure(
        self,
        name: impl Into<String>,
        caption: impl Into<String>,
        alt: impl Into<String>,
    ) -> Figure {
        Figure::of_drawing(layout::draw(self), name.into(), caption.into(), alt.into())
    }

    /// Writes the chart to a file that ends in `.svg` or `.png`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.clone().figure("chart", "", self.description()).save(path)
    }
}

impl Figure {
    pub(crate) fn of_drawing(drawing: Drawing, name: String, caption: String, alt: String) -> Self {
        Self { name, caption, alt, drawing }
    }

    /// The stem of its files in a report.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it shows, in a sentence or two.
    pub fn caption(&self) -> &str {
        &self.caption
    }

    /// A description for a reader who cannot see it.
    pub fn alt(&self) -> &str {
        &self.alt
    }

    /// The picture as SVG, 640 units wide.
    pub fn svg(&self) -> Result<String> {
        let (width, height) = self.size();
        let mut svg = String::new();
        self.draw(SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area())
            .map_err(failed)?;
        // plotters has no place for a title, or for a size other than the one that it drew at.
        let shapes = svg.split_once('\n').map_or("", |(_, shapes)| shapes);
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\">\n<title>{}</title>\n{shapes}",
            self.height(),
            escape_html(&self.alt),
        ))
    }

    /// The picture as PNG, 960 pixels wide.
    pub fn png(&self) -> Result<Vec<u8>> {
        let (width, height) = self.size();
        let mut large = vec![0; 3 * width as usize * height as usize];
        self.draw(BitMapBackend::with_buffer(&mut large, (width, height)).into_drawing_area())
            .map_err(failed)?;

        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width / 2, height / 2);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_filter(png::Filter::NoFilter);
        // Six inches wide, which fits a word processor's page.
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: 6300,
            yppu: 6300,
            unit: png::Unit::Meter,
        }));
        let mut writer = encoder.write_header().map_err(failed)?;
        writer.write_image_data(&halved(&large, width as usize)).map_err(failed)?;
        writer.finish().map_err(failed)?;
        Ok(png)
    }

    /// Writes the picture to a file that ends in `.svg` or `.png`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let bytes = match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "svg" => self.svg()?.into_bytes(),
            Some(ending) if ending == "png" => self.png()?,
            _ => return Err(Error::Input(format!("{} must end in .svg or .png", path.display()))),
        };
        files::make_way(path)?;
        files::replace(path, bytes)
    }

    /// In points, and even, so that the bitmap halves exactly.
    fn height(&self) -> f64 {
        (self.drawing.height / 2.0).ceil() * 2.0
    }

    fn size(&self) -> (u32, u32) {
        (pixels(WIDTH) as u32, pixels(self.height()) as u32)
    }

    fn draw<B: DrawingBackend>(&self, page: DrawingArea<B, Shift>) -> Drawn<B> {
        page.fill(&PAPER)?;
        self.drawing.draw(&page)?;
        page.present()
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n[{}]", self.caption, self.alt)
    }
}

fn failed(cause: impl fmt::Display) -> Error {
    Error::Failed(format!("cannot draw the figure: {cause}"))
}

/// Averages each four pixels into one, which smooths the edges that plotters leaves jagged.
fn halved(rgb: &[u8], width: usize) -> Vec<u8> {
    let mut small = Vec::with_capacity(rgb.len() / 4);
    for rows in rgb.chunks_exact(6 * width) {
        let (upper, lower) = rows.split_at(3 * width);
        for (above, below) in upper.chunks_exact(6).zip(lower.chunks_exact(6)) {
            let mean = |i: usize| {
                [above[i], above[i + 3], below[i], below[i + 3]].map(u16::from).iter().sum::<u16>()
                    / 4
            };
            small.extend([0, 1, 2].map(|channel| mean(channel) as u8));
        }
    }
    small
}
