//! A web page as PDF, printed by the user's Chrome, Chromium or Edge.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::PageSize;
use super::programs::ScratchFolder;
use crate::Result;

/// No window, no header on the pages (the flag has had two names), and no use of the network.
const FLAGS: [&str; 11] = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-pdf-header-footer",
    "--print-to-pdf-no-header",
    "--generate-pdf-document-outline",
    "--use-mock-keychain",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
];

/// The page is printed this many folders down, so that a link that climbs stays in the scratch
/// folder, and shows how far it climbed.
const DEPTH: usize = 8;
const STEP: &str = "_/";

/// With no `size`, the style sheet's holds, or else Letter.
pub fn print(browser: &Path, html: &str, size: Option<PageSize>) -> Result<Vec<u8>> {
    let scratch = ScratchFolder::new(browser)?;
    let folder = scratch.path();
    let page = STEP.repeat(DEPTH) + "page.html";
    let size =
        size.map_or(String::new(), |size| format!("<style>@page {{ size: {size:?} }}</style>"));
    scratch.put(&page, format!("{html}{size}").as_bytes())?;
    let flag = |name: &str, file: &str| {
        OsString::from_iter([name.as_ref(), folder.join(file).as_os_str()])
    };
    let mut command = Command::new(browser);
    // With a profile of its own, it neither disturbs nor waits for the browser that is open.
    command.args(FLAGS).arg(flag("--user-data-dir=", "profile"));
    command.args(belongs_to_root(folder).then_some("--no-sandbox"));
    command.arg(flag("--print-to-pdf=", "page.pdf")).arg(folder.join(page));
    let (mut pdf, _) = scratch.run(&mut command, "page.pdf")?;
    forget_when_and_where(&mut pdf, &folder.file_name().unwrap_or_default().to_string_lossy());
    Ok(pdf)
}

/// A page that can load no file, and lead the browser to none, whatever its template holds.
pub fn confined(html: &str) -> String {
    let policy = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";
    let mut page = html.to_owned();
    for (at, _) in html.to_ascii_lowercase().match_indices("<meta") {
        page.replace_range(at..at + "<meta".len(), "<link");
    }
    format!(
        "<!doctype html><meta charset=\"utf-8\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">{page}"
    )
}

/// Chromium will not start its sandbox for root, as in a container.
fn belongs_to_root(folder: &Path) -> bool {
    cfg_select! {
        unix => folder.metadata().is_ok_and(|ours| std::os::unix::fs::MetadataExt::uid(&ours) == 0),
        _ => { let _ = folder; false }
    }
}

/// Blanks the dates, and makes links into the scratch folder relative again. A link to any other
/// file is left empty. A PDF counts its bytes, so spaces take the place of what goes.
fn forget_when_and_where(pdf: &mut [u8], folder: &str) {
    let folder = format!("/{folder}/");
    for start in 0..pdf.len() {
        let is_date =
            pdf[start..].starts_with(b"/CreationDate (") || pdf[start..].starts_with(b"/ModDate (");
        if !is_date && !pdf[start..].starts_with(b"/URI (file:") {
            continue;
        }
        let line = pdf[start..].split_mut(|&byte| byte == b'\n').next().unwrap_or_default();
        let Some(close) = line.iter().rposition(|&byte| byte == b')') else { continue };
        if is_date {
            let end = line.iter().position(|&byte| byte == b')').unwrap_or(close);
            line[..=end].fill(b' ');
            continue;
        }
        let (way, end) = match line.windows(folder.len()).position(|part| part == folder.as_bytes())
        {
            Some(at) => {
                let steps = line[at + folder.len()..].chunks(STEP.len()).take(DEPTH);
                let steps = steps.take_while(|&step| step == STEP.as_bytes()).count();
                ("../".repeat(DEPTH - steps), at + folder.len() + steps * STEP.len())
            }
            None => (String::new(), close),
        };
        line["/URI".len()..end].fill(b' ');
        line[end - way.len() - 1..end].copy_from_slice(format!("({way}").as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_link_tells_where_the_page_was_printed() {
        for (steps, link, shown) in
            [(DEPTH, "a.pdf", "(a.pdf)"), (DEPTH - 2, "b/a.txt", "(../../b/a.txt)")]
        {
            let typed = format!("/URI (file:///mathgames-Ab12Cd/{}{link})>>\n", STEP.repeat(steps));
            let mut pdf = (typed + "/URI (file:///home/ann/a.txt)>>").into_bytes();
            forget_when_and_where(&mut pdf, "mathgames-Ab12Cd");
            let words = String::from_utf8(pdf).unwrap().replace(' ', "");
            assert_eq!(words, format!("/URI{shown}>>\n/URI()>>"));
        }
    }
}
