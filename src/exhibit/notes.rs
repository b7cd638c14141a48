//! Words on a chart, each where it covers the least.

use super::area::PlotArea;
use super::drawing::{Point, between, distance};
use super::style::{self, GREY, INK, LABEL, PAPER};
use super::{Align, Chart, Drawing, Note, Plot};

/// The eight directions from a point.
const SIDES: [Point; 8] =
    [(-1., 0.), (1., 0.), (0., -1.), (0., 1.), (-1., -1.), (1., -1.), (-1., 1.), (1., 1.)];

/// The centre of some words, and half of their width and height.
#[derive(Clone, Copy)]
struct Space {
    centre: Point,
    reach: Point,
}

impl Space {
    fn meets(self, (x, y): Point, (across, up): Point) -> bool {
        (x - self.centre.0).abs() < self.reach.0 + across
            && (y - self.centre.1).abs() < self.reach.1 + up
    }

    fn nearest_to(self, (x, y): Point) -> Point {
        let Self { centre, reach } = self;
        let near = |to: f64, at, by| to.clamp(at - by, at + by);
        (near(x, centre.0, reach.0), near(y, centre.1, reach.1))
    }
}

pub(super) fn write(drawing: &mut Drawing, chart: &Chart, area: &PlotArea) {
    if chart.notes.is_empty() {
        return;
    }
    let inked = inked(chart, area);
    let mut taken = Vec::new();
    let mut margin = Vec::new();
    for (text, at, note) in &chart.notes {
        let mark = radius_at(chart, *at);
        let at = area.place(*at);
        match *note {
            Note::On(colour) => drawing.text(text, at, LABEL, Align::Centre, colour),
            Note::Margin => margin.push((at.1, text)),
            Note::Beside => {
                let reach = (style::width_of(text, LABEL) / 2.0 + 2.0, LABEL * 0.45);
                let space = clearest(at, mark, reach, area, &inked, &taken);
                let (x, y) = space.centre;
                let edge = space.nearest_to(at);
                let gap = distance(at, edge);
                if gap > mark + 10.0 {
                    drawing.line(
                        vec![between(at, edge, (mark + 1.0) / gap), edge],
                        1.4,
                        false,
                        GREY,
                    );
                }
                drawing.block((x - reach.0, y - reach.1), (x + reach.0, y + reach.1), PAPER);
                drawing.text(text, space.centre, LABEL, Align::Centre, INK);
                taken.push(space);
            }
        }
    }
    // From the top down, each a line below the last.
    margin.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut y = f64::MIN;
    for (wanted, text) in margin {
        y = wanted.max(y + LABEL * 0.9);
        drawing.text(text, (area.left + area.width + 6.0, y), LABEL, Align::Left, INK);
    }
}

/// Of the largest mark on a point.
fn radius_at(chart: &Chart, at: Point) -> f64 {
    let radii = chart.series.iter().filter_map(|series| match series.plot {
        Plot::Points(_, radius) if series.points.contains(&at) => Some(radius),
        Plot::Scatter(_) if series.points.contains(&at) => Some(5.0),
        _ => None,
    });
    radii.fold(0.0, f64::max)
}

/// Places on the page that hold data: the marks, and spots along the lines and bars.
fn inked(chart: &Chart, area: &PlotArea) -> Vec<Point> {
    let mut spots = Vec::new();
    let mut along = |from: Point, to: Point| {
        let (from, to) = (area.place(from), area.place(to));
        let steps = (distance(from, to) / 6.0).ceil().max(1.0);
        spots.extend((1..=steps as u32).map(|step| between(from, to, f64::from(step) / steps)));
    };
    let mut rims = Vec::new();
    for series in &chart.series {
        match series.plot {
            Plot::Points(_, radius) if radius > 6.0 => {
                let placed = series.points.iter().map(|&at| area.place(at));
                let rim = |(x, y): Point| {
                    SIDES.map(|(across, down)| (x + across * radius / 2.0, y + down * radius / 2.0))
                };
                rims.extend(placed.flat_map(rim));
            }
            Plot::Line { .. } | Plot::Arrow | Plot::Guide => {
                series.points.windows(2).for_each(|pair| along(pair[0], pair[1]));
            }
            Plot::Bars => series.points.iter().for_each(|&(x, y)| along((x, 0.0), (x, y))),
            _ => series.points.iter().for_each(|&at| along(at, at)),
        }
    }
    [spots, rims].concat()
}

fn clearest(
    at: Point,
    mark: f64,
    reach: Point,
    area: &PlotArea,
    inked: &[Point],
    taken: &[Space],
) -> Space {
    let inside = |value: f64, start: f64, length: f64, reach: f64| {
        value.min(start + length - reach).max(start + reach + 2.0)
    };
    let space = |gap: f64, (across, down): Point| {
        let gap = (mark + gap) / across.hypot(down);
        let x = inside(at.0 + across * (reach.0 + gap), area.left, area.width, reach.0);
        let y = inside(at.1 + down * (reach.1 + gap), area.top, area.height, reach.1);
        Space { centre: (x, y), reach }
    };
    let cost = |space: &Space| {
        let hidden = inked.iter().filter(|&&spot| space.meets(spot, (5.0, 5.0))).count();
        let clashes = taken.iter().filter(|other| space.meets(other.centre, other.reach)).count();
        let clashes = clashes + usize::from(distance(at, space.nearest_to(at)) < mark + 1.5);
        100 * hidden + 100_000 * clashes + distance(at, space.nearest_to(at)) as usize
    };
    let gaps = [4.0, 18.0, 35.0, 60.0, 90.0, 125.0];
    let spaces = gaps.into_iter().flat_map(|gap| SIDES.map(|side| space(gap, side)));
    spaces.min_by_key(cost).unwrap_or(Space { centre: at, reach })
}
