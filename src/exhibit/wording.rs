//! The titles of a chart that is named after what it draws, which change as series are added.

use super::Chart;
use crate::text::words;

/// The names of what is drawn, and where they stand. A title that someone chose has no part in it.
#[derive(Clone, Debug)]
pub(crate) struct Wording {
    pub names: Vec<String>,
    /// The words before and after the names.
    pub title: Option<(&'static str, String)>,
    pub axis: Option<Along>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Along {
    X,
    Y,
}

impl Chart {
    /// Names a chart whose series are all there.
    pub(crate) fn worded(mut self, wording: Wording) -> Self {
        let names = words::listing(&wording.names, "and");
        if let Some((before, after)) = &wording.title {
            self.title = format!("{before}{names}{after}");
        }
        match wording.axis {
            Some(Along::X) => self.axis_titles.0 = names,
            Some(Along::Y) => self.axis_titles.1 = names,
            None => {}
        }
        Self { wording: Some(wording), ..self }
    }

    /// Makes room in the titles for one more series.
    pub(super) fn reworded(mut self, label: &str) -> Self {
        let Some(mut wording) = self.wording.take() else { return self };
        // The titles no longer say which is which, so the legend must.
        if let [name] = &wording.names[..] {
            for series in &mut self.series {
                series.label = qualified(name, &series.label);
            }
        }
        wording.names.push(if label.is_empty() { "another" } else { label }.to_owned());
        self.worded(wording)
    }
}

/// "gain, abundant", or "gain" if there is no group.
pub(crate) fn qualified(name: &str, group: &str) -> String {
    if group.is_empty() { name.to_owned() } else { format!("{name}, {group}") }
}
