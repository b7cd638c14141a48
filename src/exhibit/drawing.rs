//! Shapes and text on a page, measured in points from the top left corner.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::style::{self, GREY, INK, LABEL, SCALE, WIDTH};

pub(super) type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;
pub(super) type Point = (f64, f64);

/// Series differ in shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marker {
    Dot,
    Ring,
    Square,
    Diamond,
    Triangle,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// The sample beside a label in a legend.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Key {
    Mark(Marker),
    Line { dashed: bool },
}

#[derive(Clone, Debug)]
enum Shape {
    Mark(Marker, Point, f64),
    Line(Vec<Point>, f64),
    Block(Point, Point),
    Text(String, Point, f64, Align),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub height: f64,
    shapes: Vec<(Shape, RGBColor)>,
}

impl Drawing {
    /// A drawing that starts with its title and legend. `height` is then the space they take.
    pub fn new(title: &str, legend: &[(&str, Key, RGBColor)]) -> Self {
        const EDGE: f64 = 14.0;
        let mut drawing = Self::default();
        let size = 19.0_f64.min(19.0 * (WIDTH - 2.0 * EDGE) / style::width_of(title, 19.0));
        drawing.text(title, (EDGE, 20.0), size, Align::Left, INK);
        let (mut x, mut y) = (EDGE, if legend.is_empty() { 22.0 } else { 47.0 });
        for &(label, key, colour) in legend {
            let sample = if matches!(key, Key::Mark(_)) { 13.0 } else { 24.0 };
            let width = sample + 6.0 + style::width_of(label, LABEL);
            if x > EDGE && x + width > WIDTH - EDGE {
                (x, y) = (EDGE, y + 22.0);
            }
            match key {
                Key::Mark(marker) => drawing.mark(marker, (x + sample / 2.0, y), 5.5, colour),
                Key::Line { dashed } => {
                    drawing.line(vec![(x, y), (x + sample, y)], 2.0, dashed, colour)
                }
            }
            drawing.text(label, (x + sample + 6.0, y), LABEL, Align::Left, INK);
            x += width + 18.0;
        }
        drawing.height = y + 20.0;
        drawing
    }

    pub fn mark(&mut self, marker: Marker, centre: Point, radius: f64, colour: RGBColor) {
        self.shapes.push((Shape::Mark(marker, centre, radius), colour));
    }

    pub fn line(&mut self, points: Vec<Point>, width: f64, dashed: bool, colour: RGBColor) {
        if !dashed {
            return self.shapes.push((Shape::Line(points, width), colour));
        }
        for pair in points.windows(2) {
            let (from, (dx, dy)) = (pair[0], (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
            let dashes = ((dx * dx + dy * dy).sqrt() / 11.0).ceil().max(1.0);
            let at = |dash: f64| (from.0 + dx * dash / dashes, from.1 + dy * dash / dashes);
            for dash in (0..dashes as u32).map(f64::from) {
                self.line(vec![at(dash), at(dash + 0.6)], width, false, colour);
            }
        }
    }

    pub fn block(&mut self, corner: Point, opposite: Point, colour: RGBColor) {
        self.shapes.push((Shape::Block(corner, opposite), colour));
    }

    /// An empty box.
    pub fn frame(&mut self, (left, top): Point, (right, bottom): Point) {
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        self.line(corners.to_vec(), 1.0, false, GREY);
    }

    /// Text, centred on the height of `at`.
    pub fn text(&mut self, text: &str, at: Point, size: f64, align: Align, colour: RGBColor) {
        self.shapes.push((Shape::Text(text.to_owned(), at, size, align), colour));
    }

    pub(super) fn draw<B: DrawingBackend>(&self, page: &DrawingArea<B, Shift>) -> Drawn<B> {
        for (shape, colour) in &self.shapes {
            match *shape {
                Shape::Mark(marker, centre, radius) => {
                    draw_mark(page, marker, centre, radius, *colour)
                }
                Shape::Line(ref points, width) => {
                    // A segment at a time: plotters puts spikes on the sharp corners of a path.
                    let stroke = colour.stroke_width(pixels(width) as u32);
                    points.windows(2).try_for_each(|pair| {
                        page.draw(&PathElement::new([pixel(pair[0]), pixel(pair[1])], stroke))
                    })
                }
                Shape::Block(corner, opposite) => {
                    page.draw(&Rectangle::new([pixel(corner), pixel(opposite)], colour.filled()))
                }
                Shape::Text(ref text, at, size, align) => {
                    let across = match align {
                        Align::Left => HPos::Left,
                        Align::Centre => HPos::Center,
                        Align::Right => HPos::Right,
                    };
                    let font = style::font(size, *colour).pos(Pos::new(across, VPos::Center));
                    // plotters centres the whole line, which leaves digits and capitals high.
                    page.draw(&Text::new(text.as_str(), pixel((at.0, at.1 + size / 14.0)), font))
                }
            }?;
        }
        Ok(())
    }
}

fn draw_mark<B: DrawingBackend>(
    page: &DrawingArea<B, Shift>,
    marker: Marker,
    (x, y): Point,
    radius: f64,
    colour: RGBColor,
) -> Drawn<B> {
    let corners: &[Point] = match marker {
        Marker::Dot => {
            return page.draw(&Circle::new(pixel((x, y)), pixels(radius), colour.filled()));
        }
        Marker::Ring => {
            let stroke = colour.stroke_width(pixels((radius / 4.0).clamp(1.0, 2.0)) as u32);
            return page.draw(&Circle::new(pixel((x, y)), pixels(radius), stroke));
        }
        Marker::Square => &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
        Marker::Diamond => &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)],
        Marker::Triangle => &[(0.0, -1.25), (1.15, 0.85), (-1.15, 0.85)],
    };
    let outline = corners.iter().map(|(dx, dy)| pixel((x + dx * radius, y + dy * radius)));
    page.draw(&Polygon::new(outline.collect::<Vec<_>>(), colour.filled()))
}

pub(super) fn pixels(points: f64) -> i32 {
    (points * SCALE).round() as i32
}

fn pixel((x, y): Point) -> (i32, i32) {
    (pixels(x), pixels(y))
}
