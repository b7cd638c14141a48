//! From a chart to shapes on a page, with the legend above the axes, where it hides nothing.

use super::area::{PlotArea, distinct};
use super::style::LABEL;
use super::{Chart, Drawing, Key, Marker, Plot, histogram, notes};

pub(super) fn draw(mut chart: Chart) -> Drawing {
    let bin = histogram::count(&mut chart);
    let spacing = bar_spacing(&chart).map(|gap| gap.min(bin.unwrap_or(gap))).or(bin);
    let spacing = spacing.or(chart.has(Plot::Bars).then_some(1.0));
    let mut drawing = heading(&chart);
    let area = PlotArea::new(&chart, spacing, bin, drawing.height + LABEL + 4.0);
    if let Some(heat) = &chart.heat {
        area.heat(&mut drawing, heat);
    }
    // The lines of a grid part its squares, so they come after them.
    let (squares, others): (Vec<_>, Vec<_>) =
        chart.series.iter().partition(|series| series.plot == Plot::Squares);
    for series in squares {
        area.squares(&mut drawing, series);
    }
    area.axes(&mut drawing, &chart.axis_titles);

    let scattered = chart.points_of(|plot| matches!(plot, Plot::Scatter(_))).count();
    let radius = (50.0 / (scattered as f64).sqrt()).clamp(2.2, 5.0);
    let bars = others.iter().filter(|series| series.plot == Plot::Bars).count() as f64;
    let group = spacing.unwrap_or(0.0) * if bin.is_some() { 0.94 } else { 0.8 };
    // A bar is at least a point wide, or it could not be seen.
    let group =
        group.max(if area.sideways { 0.0 } else { bars * area.across.length() / area.width });
    let mut offset = -group / 2.0;
    for series in others {
        let colour = series.colour;
        let placed = series.points.iter().map(|&at| area.place(at));
        let mut marks = |marker, radius| {
            for at in distinct(placed.clone()) {
                drawing.mark(marker, at, radius, colour);
            }
        };
        match series.plot {
            Plot::Points(marker, radius) => marks(marker, radius),
            Plot::Scatter(marker) => marks(marker, radius),
            Plot::Line { dashed } => drawing.line(placed.collect(), 2.2, dashed, colour),
            Plot::Guide => drawing.line(placed.collect(), 1.0, false, colour),
            Plot::Arrow => drawing.arrow(placed.collect(), 2.6, colour),
            _ => {
                area.bars(&mut drawing, series, offset, group / bars);
                offset += group / bars;
            }
        }
    }
    notes::write(&mut drawing, &chart, &area);
    drawing.height = area.top + area.height + 2.0 * LABEL + 22.0;
    drawing
}

fn heading(chart: &Chart) -> Drawing {
    let key = |plot| match plot {
        Plot::Points(marker, _) | Plot::Scatter(marker) => Key::Mark(marker),
        Plot::Line { dashed } => Key::Line { dashed },
        Plot::Guide | Plot::Arrow => Key::Line { dashed: false },
        Plot::Bars | Plot::Histogram | Plot::Squares => Key::Mark(Marker::Square),
    };
    let labelled = chart.series.iter().filter(|series| !series.label.is_empty());
    let legend: Vec<_> =
        labelled.map(|series| (&*series.label, key(series.plot), series.colour)).collect();
    Drawing::new(&chart.title, &legend)
}

/// The least gap between bars along the x axis.
fn bar_spacing(chart: &Chart) -> Option<f64> {
    let mut places: Vec<f64> = chart.points_of(|plot| plot == Plot::Bars).map(|at| at.0).collect();
    places.sort_by(f64::total_cmp);
    places.windows(2).map(|pair| pair[1] - pair[0]).filter(|&gap| gap > 0.0).reduce(f64::min)
}
