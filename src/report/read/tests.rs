use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

use super::meaning::{Reader, words};
use super::syntax::html::Tag as HtmlTag;
use super::syntax::scan;
use super::{Inputs, Surroundings};
use crate::report::document::formula::{self, Formula};
use crate::report::document::{Block, BlockKind, Document, Origin, Place, Voice};
use crate::report::write::{html, markdown};

const PIECES: &str = "<b>|<!--|-->|<pre>|</div>|[a]|(javascript:x)|[a]: vbscript:x|<data:x>|!|[|]|(//a)|```|~~~|`|\
    *|**|_|# |> |- |1. |    |\n|\n\n|\\|&lt;|&#9217;|&amp;|#9217;|&#9218;|␁|---|a|é| |\t|$|$$|$x$|\\(|\\)|\\[|\\]|[^1]|[^1]: |@fig-a|\
    \n\\newpage\n|<br>|: |{#tbl-a}|![a](data:,%3Csvg/%3E)|</b>|<center>|<table>|<tr>|<td>|<li>|<ol>|<script>|<p id=q>|<figure>|\
    <a href='javascript:x'>|<a href=a&amp;colon;b>|<img src='data:,%3Csvg/%3E' id=q>|\n::: {#thm-a}\n|\n::: proof\n|\n:::\n|> [!NOTE]\n|28. ";

fn random_text(dice: &mut fastrand::Rng, pieces: &[&str]) -> String {
    (0..dice.u8(..14)).filter_map(|_| dice.choice(pieces).copied()).collect()
}

/// A paper with this as a section, unless it is refused.
fn paper(section: &str) -> Option<Document> {
    let mut inputs = Inputs::default();
    let manuscript = super::manuscript(
        section,
        Origin::default(),
        Surroundings::default(),
        Default::default(),
        &mut inputs,
    );
    let section = BlockKind::Section(manuscript.ok()?.into_section());
    let include = |_: &str, place: &Place| Ok(section.clone().at(place.clone()));
    let origin = Origin { voice: Voice::Template, ..Origin::default() };
    let template = format!("## Mine\n\n{}section/0)\n\n## [a]\n", super::INCLUSION);
    let reader = Reader::new(origin, Surroundings::default(), &mut inputs);
    let blocks: Vec<Block> = reader.template(&template, &include).unwrap();
    Document::new(blocks, true, &mut inputs.warnings).ok()
}

/// The only HTML in our Markdown is what it has no other way to say.
fn is_harmless(html: &str) -> bool {
    html.match_indices('<').all(|(at, _)| {
        let tag = HtmlTag::at_start_of(&html[at..]).map(|(_, tag)| tag);
        let names = ["br", "div", "img", "em", "strong", "del", "u", "sup", "sub"];
        tag.is_some_and(|tag| tag.is_known() && names.contains(&tag.name.as_str()))
    })
}

#[test]
fn no_section_is_live_or_spills_into_the_paper() {
    let pieces: Vec<&str> = PIECES.split('|').chain(["|", "\n|a|b|\n|-|-|\n"]).collect();
    let mut dice = fastrand::Rng::with_seed(1);
    let mut read = 0;
    for _ in 0..20_000 {
        let source = random_text(&mut dice, &pieces);
        let Some(paper) = paper(&source) else { continue };
        let page = markdown::page(&paper, "");
        let web_page = html::body(&paper).unwrap();
        let events: Vec<Event> = Parser::new_ext(&page, scan::DIALECT).collect();
        let is_live = |event: &Event| match event {
            Event::Html(html) | Event::InlineHtml(html) => !is_harmless(html),
            Event::Start(Tag::Image { dest_url, .. }) => !dest_url.starts_with("figures/"),
            Event::Start(Tag::Link { dest_url, .. }) => !words::is_safe(dest_url),
            _ => false,
        };
        let ending = [Event::Text("]".into()), Event::End(TagEnd::Heading(HeadingLevel::H2))];
        assert!(!events.iter().any(is_live) && events.ends_with(&ending), "{source:?}: {page}");

        let mut tags = web_page.split('<').skip(1).filter_map(|rest| rest.split('>').next());
        let is_live = |tag: &str| {
            tag.starts_with("script") || tag.contains("id=\"q") || tag.contains("href=\"java")
        };
        assert!(!tags.any(is_live), "{source:?}: {web_page}");
        for name in ["div", "blockquote", "table", "ol", "ul", "strong", "pre", "figure"] {
            let [starts, ends] =
                ["<", "</"].map(|open| web_page.matches(&format!("{open}{name}")).count());
            assert_eq!(starts, ends, "{source:?}: {web_page}");
        }
        assert_eq!(web_page.matches("<table").count(), web_page.matches("<caption").count());
        assert!(
            !page.contains('%') || source.contains('%'),
            "{source:?} leaves a stand-in in {page:?}"
        );
        read += 1;
    }
    assert!(read > 16_000, "only {read} sections were read");
}

#[test]
fn our_markdown_reads_back_as_the_same_words() {
    let pieces = "a|b |2|é| |\n|\n\n|*|**|~~|_|`|\\*|\\[|]|[|(|)|:|.|-|+|=|#|> |- |1. |6. |<|&|@|!|$x$|$|<b>|</b>|<i>|</i>|<sup>|</sup>|[a](b)";
    let pieces = pieces.split('|').collect::<Vec<_>>();
    let mut dice = fastrand::Rng::with_seed(3);
    let words = |paper: &Document| {
        let html = html::body(paper).unwrap();
        let texts =
            html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
        texts.flat_map(str::split_whitespace).collect::<String>()
    };
    for _ in 0..20_000 {
        let source = random_text(&mut dice, &pieces);
        let Some(first) = paper(&source) else { continue };
        let page = markdown::page(
            &Document { blocks: first.blocks[1..2].to_vec(), notes: Vec::new() },
            "",
        );
        let again = paper(&page).unwrap_or_else(|| panic!("{source:?} as {page:?} is refused"));
        assert_eq!(words(&first), words(&again), "{source:?} as {page:?}");
    }
}

#[test]
fn no_text_makes_a_reader_panic() {
    let more = "é|🐸|\u{a0}|é|\"|'|---\ntitle: |\n---\n| # |{|}|=|<|>|@|:::|<img |src=|<sup>|</td>|</table>|<caption>|\
        \\def|\\newcommand|\\a|#1|\\begin{align}|\\end{align}|\\tag|&|~|**Table 1.** |**Figure 1.** |Table: |{width=|<summary>|::: {#fig-a}\n";
    let pieces: Vec<&str> =
        PIECES.split('|').chain(more.split('|')).chain(["|", "\n|a|b|\n|-|-|\n"]).collect();
    let mut dice = fastrand::Rng::with_seed(4);
    let mut read = 0;
    for _ in 0..20_000 {
        let source = random_text(&mut dice, &pieces);
        let set = || paper(&source).map(|paper| (markdown::page(&paper, ""), html::body(&paper)));
        let pages = std::panic::catch_unwind(set).unwrap_or_else(|_| panic!("{source:?}"));
        read += usize::from(pages.is_some());
    }
    assert!(read > 16_000, "only {read} sections were read");
}

#[test]
fn no_formula_makes_any_element_but_mathml() {
    let pieces = r"\operatorname|\operatorname*|\text|\mathrm|\tag|\label|\mathop|\color|\boxed|\not|{|}|{<q>}|<q>|<q|\lt q\gt|\&|x|^|\char60 q";
    let pieces = pieces.split('|').collect::<Vec<_>>();
    let mut dice = fastrand::Rng::with_seed(2);
    let mut set = 0;
    for _ in 0..20_000 {
        let tex: String =
            (0..dice.u8(1..6)).filter_map(|_| dice.choice(&pieces).copied()).collect();
        let formula = Formula::read(&tex, true, None, &mut formula::Equations::default());
        if let Ok(mathml) = formula.and_then(|formula| formula.mathml()) {
            assert!(!mathml.contains("<q"), "{tex}: {mathml}");
            set += 1;
        }
    }
    assert!(set > 2000, "only {set} formulas were set");
}
