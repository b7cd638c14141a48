//! Walking through one part of an office file.

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

/// A file can be damaged in many ways, and each is only ever shown.
pub type Result<T, E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// Names come without their prefixes.
#[derive(Clone, Copy)]
pub enum Node<'a> {
    Start(&'a str, Tag<'a>),
    End(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub struct Tag<'a>(&'a BytesStart<'a>);

impl Tag<'_> {
    pub fn get(self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let mut attributes = attributes.with_checks(false).flatten();
        let found = attributes.find(|attribute| attribute.key.local_name().as_ref() == name)?;
        Some(found.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    pub fn number(self, name: &str) -> Option<u32> {
        self.get(name)?.parse().ok()
    }

    /// Whether an attribute is true, if it is there.
    pub fn says(self, name: &str) -> Option<bool> {
        self.get(name).map(|value| !["0", "false", "off"].contains(&&value[..]))
    }
}

/// Visits every node, but for the elements that are `left_out` and all within them.
pub fn walk(xml: &str, left_out: &[&str], mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
    let mut open = 0_usize;
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event()? {
            Event::Start(tag) if left_out.contains(&tag.local_name().as_ref()) => {
                reader.read_to_end(tag.name())?;
            }
            Event::Start(tag) => {
                open += 1;
                visit(Node::Start(tag.local_name().as_ref(), Tag(&tag)))?;
            }
            Event::End(tag) => {
                open = open.saturating_sub(1);
                visit(Node::End(tag.local_name().as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(entity) => {
                let letter = entity.resolve_char_ref()?.map(String::from);
                visit(Node::Text(letter.as_deref().or(resolve_xml_entity(&entity)).unwrap_or("")))?;
            }
            Event::Eof if open > 0 => return Err("this document is cut short".into()),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}
