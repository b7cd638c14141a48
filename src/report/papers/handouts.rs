//! A game's worksheet and key, and a set of both for a class.

use tera::{Context, context};

use super::{findings, roster};
use crate::exhibit::escape_markdown;
use crate::report::render::{Filling, Renderer};
use crate::report::request::options::{Options, Paper, Sizes, size_or};
use crate::report::templates::exhibits::Exhibits;
use crate::report::write::PageInfo;
use crate::study::class::{Class, Set};
use crate::study::plans::Plan;
use crate::{Error, Result, factor, frogs, limits};

pub struct Handouts<'a> {
    options: &'a Options,
    sizes: &'a Sizes,
    /// Empty without a class.
    names: Vec<String>,
    seed: u64,
}

impl<'a> Handouts<'a> {
    /// If they are wanted. The list of names is read now, before any work is done.
    pub fn new(
        renderer: &mut Renderer,
        options: &'a Options,
        sizes: &'a Sizes,
    ) -> Result<Option<Self>> {
        if !options.handouts {
            let class = options.class.as_ref().map(|_| "class");
            let rule = rules_asked(options).next().map(|(_, rule)| rule);
            if let Some(flag) = class.or(rule).map(|key| key.replace('_', "-")) {
                return Err(Error::Input(format!(
                    "--{flag} is for the worksheets; add --handouts"
                )));
            }
        }
        if options.seed.is_some() && options.class.is_none() {
            return Err(Error::Input("--seed is for a class set; add --class NAMES".into()));
        }
        let seed = size_or(options.seed.as_ref(), limits::SEED, 0)?;
        let names = match &options.class {
            Some(list) => roster::read(&list.path, &mut renderer.inputs)?,
            None => Vec::new(),
        };
        Ok(options.handouts.then_some(Self { options, sizes, names, seed }))
    }

    /// `findings` are the paper's, which its key may tell.
    pub fn render(
        &self,
        renderer: &mut Renderer,
        paper: Paper,
        mut findings: Filling,
    ) -> Result<()> {
        let plan = findings::plan(paper, self.sizes);
        let formats = renderer.formats.clone();
        let name = &format!("handouts/{}", paper.name());
        let title = paper.title();
        let worksheet =
            PageInfo { name, title, author: &self.options.author, kind: "worksheet", source: None };
        let template = format!("{name}.md");
        for (_, rule) in rules_asked(self.options).filter(|&(game, _)| game == paper) {
            if !renderer.templates.text(&template).contains(rule) {
                let path = renderer.templates.path(&template);
                let warning = format!("{path} does not use `{rule}`, so it may not tell that rule");
                renderer.inputs.warnings.say(warning);
            }
        }
        // A worksheet is given blanks only, so that no template can put an answer on it.
        let mut blanks = findings::blanks(&plan, &mut renderer.exhibits)?;
        blanks.extend(self.rules(paper));
        renderer.render_template(&worksheet, &blanks.into(), &formats)?;

        findings.context.extend(findings::answers(
            &plan,
            self.frog_rules(),
            &mut renderer.exhibits,
        )?);
        findings.context.extend(self.rules(paper));
        let name = &format!("{name}-key");
        let title = &format!("{title}: key");
        let key = PageInfo { name, title, kind: "key", ..worksheet };
        renderer.render_template(&key, &findings, &formats)?;
        if self.names.is_empty() {
            Ok(())
        } else {
            self.class_set(renderer, paper, &plan, worksheet)
        }
    }

    fn class_set(
        &self,
        renderer: &mut Renderer,
        paper: Paper,
        usual: &Plan,
        page: PageInfo,
    ) -> Result<()> {
        let class = Class { names: &self.names, seed: self.seed };
        let Set { plans, key, data } = class.set(usual, self.frog_rules())?;
        let mut sheets = Vec::new();
        for (number, (name, plan)) in (1..).zip(self.names.iter().zip(&plans)) {
            let mut exhibits = Exhibits::default();
            let mut context = findings::blanks(plan, &mut exhibits)?;
            context.extend(self.rules(paper));
            context.extend(context! { pupil => &escape_markdown(name), sheet_number => &number });
            // Apart from the worksheet, so that any copy of its template gets the name.
            let preface = renderer.templates.fill("handouts/pupil.md", &context)?;
            sheets.push(Filling { preface, exhibits: Some(exhibits), ..context.into() });
        }
        let name = &format!("{}-class", page.name);
        renderer.render_worksheets(
            &PageInfo { name, ..page },
            &format!("{}.md", page.name),
            &sheets,
        )?;

        let mut exhibits = Exhibits::default();
        let mut context = findings::shared_answers(&plans, &mut exhibits)?;
        context.extend(self.rules(paper));
        context.extend(context! { answers => &exhibits.table(key), seed => &self.seed });
        let filling = Filling { exhibits: Some(exhibits), ..context.into() };
        let name = &format!("{name}-key");
        let title = &format!("{}: class key", page.title);
        let formats = renderer.formats.clone();
        renderer.render_template(
            &PageInfo { name, title, kind: "key", ..page },
            &filling,
            &formats,
        )?;
        let data = renderer.exhibits.table(data);
        renderer.exhibits.keep(&data);
        Ok(())
    }

    fn frog_rules(&self) -> frogs::Rules {
        frogs::Rules::new().hop_any(self.options.hop_any).forward_only(self.options.forward_only)
    }

    /// Each rule, and the flags with which a pupil's game is to be checked.
    fn rules(&self, paper: Paper) -> Context {
        let Options { lose_turn, hop_any, forward_only, .. } = self.options;
        let flags = match paper {
            Paper::Factor => factor::Rules::new().lose_turn(*lose_turn).to_string(),
            Paper::Frogs => self.frog_rules().to_string(),
            Paper::Wythoff => String::new(),
        };
        context! {
            lose_turn => lose_turn,
            hop_any => hop_any,
            forward_only => forward_only,
            rules => &flags,
        }
    }
}

/// The changed rules, by their names in a template, each with its game.
fn rules_asked(options: &Options) -> impl Iterator<Item = (Paper, &'static str)> {
    let rules = [
        (Paper::Factor, "lose_turn", options.lose_turn),
        (Paper::Frogs, "hop_any", options.hop_any),
        (Paper::Frogs, "forward_only", options.forward_only),
    ];
    rules.into_iter().filter_map(|(paper, rule, is_asked)| is_asked.then_some((paper, rule)))
}
