//! What both binaries do at their edges: read arguments, and end with the right status.

pub mod rules;
#[cfg(windows)]
mod window;

use std::io;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use mathgames::Error;
use mathgames::internal::limits::Limit;
use mathgames::internal::words;

/// The heading in `--help` of the flags that change the rules.
pub const CHANGED_RULES: &str = "Changed rules";

/// Why a command did not succeed.
pub enum Failure {
    /// The library refused, or could not finish.
    Library(Error),
    /// Standard input or output failed.
    Stream(io::Error),
    /// The arguments ask for help, or make no sense. clap has the words for both.
    Usage(clap::Error),
}

/// How a command ended.
pub type Outcome = Result<ExitCode, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

/// Reads a size in any of its spellings, within its limit.
pub fn size(limit: Limit) -> impl Fn(&str) -> Result<u64, Error> + Clone {
    move |text| limit.parse(text)
}

/// Runs a command. Status 2 means bad usage or input, and 1 that the work failed.
pub fn main<A: clap::Parser>(run: impl FnOnce(A) -> Outcome) -> ExitCode {
    let status = arguments().and_then(run).unwrap_or_else(explain);
    #[cfg(windows)]
    window::hold_open(A::command().get_name());
    status
}

fn explain(failure: Failure) -> ExitCode {
    let (message, status) = match failure {
        Failure::Usage(error) => {
            let _ = error.print();
            return ExitCode::from(if error.use_stderr() { 2 } else { 0 });
        }
        // The reader, `head` perhaps, has all that it wants.
        Failure::Stream(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Failure::Stream(error) => (format!("cannot read or write: {error}"), 1),
        Failure::Library(error @ Error::Input(_)) => (error.to_string(), 2),
        Failure::Library(error) => (error.to_string(), 1),
    };
    // With standard error closed too, the status is all that is left to say.
    let _ = io::Write::write_fmt(&mut io::stderr(), format_args!("error: {message}\n"));
    ExitCode::from(status)
}

fn arguments<A: clap::Parser>() -> Result<A, Failure> {
    // So that `--board -5` is refused for its size, and not as an unknown flag.
    fn allow_negatives(command: clap::Command) -> clap::Command {
        let allow = |arg: clap::Arg| {
            let takes_values = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_values)
        };
        command.mut_args(allow).mut_subcommands(allow_negatives)
    }
    let matches = allow_negatives(A::command()).try_get_matches();
    matches.and_then(|matches| A::from_arg_matches(&matches)).map_err(|error| {
        if let Some(refusal) = misplaced_rule(&A::command(), &error) {
            return refusal.into();
        }
        if !matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::InvalidValue) {
            return Failure::Usage(error);
        }
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Error::Input(cause.split_whitespace().collect::<Vec<_>>().join(" ")).into()
    })
}

/// Says which commands can use a rule that was given to one that cannot.
fn misplaced_rule(program: &clap::Command, error: &clap::Error) -> Option<Error> {
    let flag = error.get(ContextKind::InvalidArg)?.to_string();
    let is_the_rule = |arg: &clap::Arg| {
        arg.get_help_heading() == Some(CHANGED_RULES) && arg.get_long() == flag.strip_prefix("--")
    };
    let users = program.get_subcommands().flat_map(|game| {
        let users = game.get_subcommands().filter(|user| user.get_arguments().any(is_the_rule));
        users.map(move |user| format!("`{game} {user}`"))
    });
    let users = words::listing(users, "and");
    (error.kind() == ErrorKind::UnknownArgument && !users.is_empty()).then(|| {
        Error::Input(format!("this command cannot use the rule {flag}, which is for {users}"))
    })
}
