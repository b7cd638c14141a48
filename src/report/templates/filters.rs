//! The filters and functions that a template may use.

use std::sync::{Arc, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::exhibits::Substitutions;
use crate::report::folder::Files;
use crate::text::words;

pub fn engine(files: &Arc<Files>, substitutions: &Arc<Mutex<Substitutions>>) -> Tera {
    let mut tera = Tera::new();
    // The author's text arrives escaped for its format.
    tera.autoescape_on(Vec::<&str>::new());
    for verb in ["ref", "show", "picture"] {
        let substitutions = substitutions.clone();
        tera.register_filter(verb, move |key: &str, _: Kwargs, _: &State| {
            let mut substitutions = substitutions.lock().unwrap_or_else(PoisonError::into_inner);
            if verb != "ref" {
                substitutions.shown.insert(key.to_owned());
            }
            substitutions.exhibits.get(&format!("{verb}/{key}")).cloned().ok_or_else(|| {
                let key = words::quoted(key);
                tera::Error::message(format!("{key} is not a table or figure that this page shows"))
            })
        });
    }
    tera.register_filter("number", |n: i128, _: Kwargs, _: &State| words::number(n));
    tera.register_filter("count", |n: u64, args: Kwargs, _: &State| -> TeraResult<String> {
        Ok(match args.get::<&str>("plural")?.filter(|_| n != 1) {
            Some(plural) => format!("{} {plural}", words::number(n)),
            None => words::count(n, args.must_get("of")?),
        })
    });
    tera.register_filter("listing", |items: &[Value], args: Kwargs, _: &State| {
        let items = items.iter().map(|item| item.as_i128().map_or(item.to_string(), words::number));
        TeraResult::Ok(words::listing(items, args.get("last")?.unwrap_or("and")))
    });

    let substitutions = substitutions.clone();
    tera.register_function("lines", move |args: Kwargs, _: &State| -> TeraResult<String> {
        let lines = substitutions.lock().unwrap_or_else(PoisonError::into_inner).lines;
        Ok(lines(args.must_get::<u8>("count")?.into()))
    });
    let read = |write: fn(&[u8]) -> String| {
        let files = files.clone();
        move |args: Kwargs, _: &State| -> TeraResult<String> {
            let name: &str = args.must_get("name")?;
            let missing = || tera::Error::message(format!("there is no template file {name}"));
            Ok(write(files.get(name).ok_or_else(missing)?))
        }
    };
    tera.register_function("file", read(|bytes| String::from_utf8_lossy(bytes).into_owned()));
    tera.register_function("base64", read(|bytes| BASE64_STANDARD.encode(bytes)));
    tera
}
