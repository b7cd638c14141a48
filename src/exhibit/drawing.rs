//! Shapes and text on a page, measured in points from the top left corner.

use plotters::coord::Shift;
use plotters::prelude::{
    Circle, Color, DrawingArea, DrawingAreaErrorKind, DrawingBackend, PathElement, Polygon,
    RGBColor, Rectangle, Text,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::style::{self, GREY, INK, LABEL, SCALE, WIDTH};

pub(super) type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;
pub(super) type Point = (f64, f64);

/// The margin at each side of a figure.
pub(super) const EDGE: f64 = 12.0;
const TITLE: f64 = 26.0;
/// A legend names no more series than there are colours.
const MOST_KEYS: usize = 21;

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
    Outline,
}

#[derive(Clone, Debug)]
enum Shape {
    Mark(Marker, Point, f64),
    Line(Vec<Point>, f64),
    Block(Point, Point),
    Polygon(Vec<Point>),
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
        let mut drawing = Self::default();
        let room = WIDTH - 2.0 * EDGE;
        let size = (TITLE * (room - 4.0) / style::width_of(title, TITLE)).clamp(17.0, TITLE);
        drawing.text(&style::cut(title, size, room), (EDGE, 22.0), size, Align::Left, INK);
        let more = format!("and {} more", legend.len().saturating_sub(MOST_KEYS));
        let keys = legend.iter().take(MOST_KEYS).map(|&(label, key, ink)| (label, Some(key), ink));
        let (mut x, mut y) = (WIDTH, 24.0);
        for (label, key, colour) in keys.chain(legend.get(MOST_KEYS).map(|_| (&*more, None, INK))) {
            let sample = if matches!(key, Some(Key::Line { .. })) { 28.0 } else { 16.0 };
            let label = style::cut(label, LABEL, room - sample - 6.0);
            let width = sample + 6.0 + style::width_of(&label, LABEL);
            if x + width > WIDTH - EDGE {
                (x, y) = (EDGE, y + LABEL + 6.0);
            }
            match key {
                Some(Key::Mark(marker)) => drawing.mark(marker, (x + sample / 2.0, y), 7.0, colour),
                Some(Key::Line { dashed }) => {
                    drawing.line(vec![(x, y), (x + sample, y)], 2.6, dashed, colour)
                }
                Some(Key::Outline) => {
                    drawing.outline((x, y - 8.0), (x + 16.0, y + 8.0), 2.6, colour)
                }
                None => {}
            }
            drawing.text(&label, (x + sample + 6.0, y), LABEL, Align::Left, INK);
            x += width + 20.0;
        }
        drawing.height = y + 22.0;
        drawing
    }

    pub fn mark(&mut self, marker: Marker, centre: Point, radius: f64, colour: RGBColor) {
        self.shapes.push((Shape::Mark(marker, centre, radius), colour));
    }

    pub fn line(&mut self, points: Vec<Point>, width: f64, dashed: bool, colour: RGBColor) {
        if !dashed {
            return self.shapes.push((Shape::Line(points, width), colour));
        }
        const DASH: f64 = 7.0;
        const PERIOD: f64 = 11.0;
        // The pattern runs on from one segment to the next, so that a curve has even dashes.
        let mut start = 0.0;
        for pair in points.windows(2) {
            let length = distance(pair[0], pair[1]);
            let at = |along: f64| between(pair[0], pair[1], (along / length).clamp(0.0, 1.0));
            while start < length {
                if start + DASH > 0.0 && length > 0.0 {
                    self.line(vec![at(start), at(start + DASH)], width, false, colour);
                }
                start += PERIOD;
            }
            start = (start - length).rem_euclid(PERIOD) - PERIOD;
        }
    }

    /// A line with a head, whose tip is the last point.
    pub fn arrow(&mut self, mut points: Vec<Point>, width: f64, colour: RGBColor) {
        let [.., from, tip] = points[..] else { return };
        let neck = between(tip, from, (4.0 * width / distance(from, tip)).min(1.0));
        let (across, down) = ((tip.1 - neck.1) / 2.0, (neck.0 - tip.0) / 2.0);
        let head = vec![tip, (neck.0 + across, neck.1 + down), (neck.0 - across, neck.1 - down)];
        points.splice(points.len() - 1.., [neck]);
        self.line(points, width, false, colour);
        self.shapes.push((Shape::Polygon(head), colour));
    }

    pub fn block(&mut self, (x, y): Point, opposite: Point, colour: RGBColor) {
        // An SVG's rectangle must start at its top left corner.
        let (corner, opposite) =
            ((x.min(opposite.0), y.min(opposite.1)), (x.max(opposite.0), y.max(opposite.1)));
        self.shapes.push((Shape::Block(corner, opposite), colour));
    }

    /// An empty box.
    pub fn frame(&mut self, corner: Point, opposite: Point) {
        self.outline(corner, opposite, 1.0, GREY);
    }

    pub fn outline(
        &mut self,
        (left, top): Point,
        (right, bottom): Point,
        width: f64,
        colour: RGBColor,
    ) {
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        self.line(corners.to_vec(), width, false, colour);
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
                Shape::Polygon(ref corners) => {
                    let corners: Vec<_> = corners.iter().copied().map(pixel).collect();
                    page.draw(&Polygon::new(corners, colour.filled()))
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

pub(super) fn distance(from: Point, to: Point) -> f64 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

pub(super) fn between(from: Point, to: Point, fraction: f64) -> Point {
    (from.0 + (to.0 - from.0) * fraction, from.1 + (to.1 - from.1) * fraction)
}

pub(super) fn pixels(points: f64) -> i32 {
    (points * SCALE).round() as i32
}

fn pixel((x, y): Point) -> (i32, i32) {
    (pixels(x), pixels(y))
}
