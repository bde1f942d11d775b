//! `em-items explain`.

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::lint::rules;
use crate::report::{self, Format};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  em-items explain unquoted-colour")]
pub struct Args {
    /// The name of a rule, as lint prints it
    rule: Option<String>,
    #[command(flatten)]
    output: FormatArg,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let find = |name: &str| {
        rules::find(&name.to_lowercase()).ok_or_else(|| {
            let (message, help) = rules::explain_unknown(name);
            format!("{message}. {help}")
        })
    };
    let text = match (args.rule.as_deref().map(find).transpose()?, args.output.format) {
        (None, Format::Markdown) => report::rules::reference(),
        (None, format) => report::rules::list().render(format, session.console.out),
        (Some(rule), Format::Human) => report::rules::to_terminal(rule, session.console.out),
        (Some(rule), Format::Markdown) => report::rules::to_markdown(rule),
        (Some(rule), Format::Json) => report::json::to_text(&report::rules::as_json(rule)),
        (Some(_), Format::Csv) => {
            return Err("one rule is no table; use another --format, or list all rules".into());
        }
    };
    session.console.print(&text)?;
    Ok(Exit::Fine)
}
