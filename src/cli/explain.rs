//! `em-items explain`.

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::lint::{Rule, rules};
use crate::report::rules::Explained;
use crate::report::{self, Format};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  em-items explain unquoted-colour")]
pub struct Args {
    /// The name of a rule, as lint prints it
    rule: Option<String>,
    #[command(flatten)]
    output: FormatArg,
}

/// Runs the rule on its bad example.
fn explained(rule: &'static Rule) -> Explained {
    Explained { rule, is_fix_certain: rule.example_fix() }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let find = |name: &str| {
        rules::find(&name.to_lowercase()).ok_or_else(|| {
            let (message, help) = rules::explain_unknown(name);
            format!("{message}. {help}")
        })
    };
    let text = match (args.rule.as_deref().map(find).transpose()?, args.output.format) {
        (None, Format::Markdown) => {
            report::rules::reference(&Vec::from_iter(rules::all().map(explained)))
        }
        (None, format) => report::rules::list().render(format, session.console.out),
        (Some(rule), Format::Human) => {
            report::rules::to_terminal(&explained(rule), session.console.out)
        }
        (Some(rule), Format::Markdown) => report::rules::to_markdown(&explained(rule)),
        (Some(rule), Format::Json) => report::json::to_text(&report::rules::RuleJson::of(rule)),
        (Some(_), Format::Csv | Format::Html) => {
            return Err("one rule is no table; use another --format, or list all rules".into());
        }
    };
    session.console.print(&text)?;
    Ok(Exit::Fine)
}
