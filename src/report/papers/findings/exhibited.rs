//! A finding, together with the keys of its table and its chart.

use crate::exhibit::Table;
use crate::report::templates::exhibits::Exhibits;

/// Adds a table whose data are written even if the prose gives them without the table.
pub fn data(exhibits: &mut Exhibits, table: Table) -> String {
    let key = exhibits.table(table);
    exhibits.keep(&key);
    key
}

/// A finding with the keys of its exhibits beside its own fields.
#[derive(serde::Serialize)]
pub struct Exhibited<T> {
    #[serde(flatten)]
    pub finding: T,
    pub table: Option<String>,
    pub chart: Option<String>,
}

/// `exhibited!(exhibits, finding, table, chart)` calls the named methods, and adds their exhibits.
macro_rules! exhibited {
    ($exhibits:ident, $finding:expr, $table:ident $(, $chart:ident)?) => {{
        let finding = $finding;
        let table = Some(super::exhibited::data($exhibits, finding.$table()));
        let chart = None$(.or(Some($exhibits.figure(finding.$chart()))))?;
        super::exhibited::Exhibited { finding, table, chart }
    }};
}
pub(super) use exhibited;
