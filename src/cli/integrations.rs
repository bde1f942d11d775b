//! `em-items completions`, `man` and `schema`: files for shells and editors.

use clap::CommandFactory;
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::session::Session;
use super::{Cli, Exit, Outcome};
use crate::game::kinds::Kind;
use crate::lint::CONFIG_FILE;
use crate::report::{json, schema};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items completions bash >> ~/.bash_completion
  em-items completions powershell | Out-String | Invoke-Expression")]
pub struct CompletionsArgs {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

pub fn completions(session: &Session, args: &CompletionsArgs) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "em-items", &mut script);
    session.console.print_commands(&String::from_utf8_lossy(&script))?;
    Ok(Exit::Fine)
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  em-items man > em-items.1")]
pub struct ManArgs {}

/// One page for all subcommands, so that a single file can be installed.
pub fn man(session: &Session) -> Outcome {
    fn add_subcommands(command: &clap::Command, page: &mut Vec<u8>) -> std::io::Result<()> {
        for subcommand in
            command.get_subcommands().filter(|subcommand| subcommand.get_name() != "help")
        {
            let own_options = subcommand
                .clone()
                .mut_args(|arg| if arg.is_global_set() { arg.hide(true) } else { arg });
            let mut body = Vec::new();
            let man = clap_mangen::Man::new(own_options);
            man.render_description_section(&mut body)?;
            man.render_synopsis_section(&mut body)?;
            man.render_options_section(&mut body)?;
            let title = subcommand.get_bin_name().unwrap_or(subcommand.get_name()).to_uppercase();
            let body = String::from_utf8_lossy(&body)
                .replace(".SH DESCRIPTION", &format!(".SH \"{title}\""));
            let body = body.replace(".SH SYNOPSIS", ".PP").replace(".SH OPTIONS\n", "");
            page.extend(
                body.lines()
                    .filter(|line| !line.contains(".ds Aq"))
                    .flat_map(|line| line.bytes().chain([b'\n'])),
            );
            add_subcommands(subcommand, page)?;
        }
        Ok(())
    }
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = clap_mangen::Man::new(command.clone());
    let rendered = (man.render_title(&mut page))
        .and_then(|()| man.render_name_section(&mut page))
        .and_then(|()| man.render_synopsis_section(&mut page))
        .and_then(|()| man.render_options_section(&mut page))
        .and_then(|()| add_subcommands(&command, &mut page))
        .and_then(|()| man.render_extra_section(&mut page));
    rendered.map_err(|error| format!("cannot render the manual: {error}"))?;
    session.console.print(&String::from_utf8_lossy(&page))?;
    Ok(Exit::Fine)
}

const CONFIG: &str = "config";

fn schema_names() -> PossibleValuesParser {
    let tables = Kind::ALL.iter().map(|kind| kind.table()).filter(|table| table.has_keys());
    // Most settings files have no other name than their path, and would crowd the help.
    let kinds = tables.map(|table| {
        PossibleValue::new(table.id).alias(table.path).help(table.path).hide(table.id == table.path)
    });
    PossibleValuesParser::new(kinds.chain([PossibleValue::new(CONFIG).help(CONFIG_FILE)]))
}

#[derive(clap::Args)]
#[command(after_help = "\
Without a release from --elitemobs or .em-items.yml, a schema serves all of them.

Example:
  em-items schema item --output item.schema.json")]
pub struct SchemaArgs {
    /// The kind of file to describe, its folder, or a settings file such as menus/sell_menu.yml
    #[arg(value_name = "KIND", value_parser = schema_names())]
    subject: String,
}

pub fn schema(session: &Session, args: &SchemaArgs) -> Outcome {
    let is_named = |kind: &&Kind| [kind.table().id, kind.path()].contains(&args.subject.as_str());
    let schema = match Kind::ALL.iter().find(is_named) {
        Some(&kind) => {
            let files = session.files();
            let configured = session.choices.configure(files, files.current_dir());
            let (_, options) = configured.map_err(|error| session.cannot_open(error))?;
            let audience = schema::Audience {
                release: options.version.map(|(version, _)| version),
                minecraft: options.minecraft,
                extra_materials: &options.extra_materials,
                extra_enchantments: &options.extra_enchantments,
            };
            audience.schema(kind)
        }
        None => schema::configuration(),
    };
    session.console.print(&json::to_text(&schema))?;
    Ok(Exit::Fine)
}
