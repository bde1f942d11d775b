//! `em-items new`.

use std::path::PathBuf;

use clap::ValueEnum;

use super::session::Session;
use super::{Exit, Outcome};
use crate::files::display_path;
use crate::lint::Severity;
use crate::project::template::{ItemKind, NewRequest, Template};
use crate::project::typed;
use crate::report::{findings, version_line};
use crate::server::item::Role;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum KindArg {
    Book,
    Scrap,
    Ticket,
    Scroll,
    Item,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items new book customitems/sharp_book.yml --enchant sharpness,3
  em-items new scrap customitems/rusty.yml --tier 2 --name \"&7Rusty Scrap\"")]
pub struct Args {
    /// What to make
    kind: KindArg,
    /// The file to write. It must not exist yet
    file: PathBuf,
    /// The name in game, with any colour codes [default: from the file name]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    name: Option<String>,
    /// A line of lore; repeat it for more
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    lore: Vec<String>,
    /// An enchantment, such as sharpness,3; repeat it for more
    #[arg(long, value_name = "NAME,LEVEL", required_if_eq("kind", "book"))]
    enchant: Vec<String>,
    /// A potion effect, such as speed,0; repeat it for more
    #[arg(long, value_name = "NAME,AMPLIFIER")]
    effect: Vec<String>,
    /// The tier of scrap, from 1 to 5 [default: 1]
    #[arg(long, value_parser = clap::value_parser!(i32).range(1..=5), allow_negative_numbers = true)]
    tier: Option<i32>,
    /// The Minecraft item, such as IRON_SWORD
    #[arg(long)]
    material: Option<String>,
    /// Where it comes from [default: custom for an item, else unique]
    #[arg(long, value_name = "TYPE", value_parser = ["custom", "droppable", "unique"], ignore_case = true)]
    item_type: Option<String>,
    /// Give every drop of an item all its enchantment levels
    #[arg(long)]
    fixed: bool,
    /// Whether it is bound to its owner [default: true for an item, else false]
    #[arg(long, value_name = "BOOL")]
    soulbound: Option<bool>,
}

impl Args {
    fn template(&self) -> Outcome<Template> {
        if self.tier.is_some() && self.kind != KindArg::Scrap {
            return Err("only scrap has a tier; leave --tier out".into());
        }
        Ok(Template {
            kind: match self.kind {
                KindArg::Book => ItemKind::Book,
                KindArg::Scrap => ItemKind::Consumable(Role::Scrap(self.tier.unwrap_or(1))),
                KindArg::Ticket => ItemKind::Consumable(Role::Ticket),
                KindArg::Scroll => ItemKind::Consumable(Role::Unbind),
                KindArg::Item => ItemKind::Plain,
            },
            name: self.name.clone(),
            lore: self.lore.clone(),
            material: self.material.as_deref().map(typed::game_name),
            enchantments: typed::enchantments(&self.enchant)?,
            effects: self.effect.clone(),
            item_type: self.item_type.clone(),
            is_fixed: self.fixed,
            soulbound: self.soulbound,
        })
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let (console, request) =
        (&session.console, NewRequest { file: args.file.clone(), template: args.template()? });
    let item = request.plan(session.files(), &session.choices);
    let item = item.map_err(|error| session.cannot_open(error))?;
    if item.server.looks_migrated() {
        console.complain(Severity::Warning, crate::report::LOOKS_MIGRATED);
    }
    match &item.changes {
        Ok(changes) => session.write_silently(changes)?,
        Err(problems) => {
            for finding in problems {
                console.tell(&findings::one_finding(finding, console.err));
            }
            return Err("that item would not work as meant, so nothing was written".into());
        }
    }
    let release = version_line(&item.server.setup);
    let mut done = format!("Wrote {} for {release}.", display_path(&item.path));
    if !item.is_in_place {
        done += " The server reads it once it lies in plugins/EliteMobs/customitems.";
    }
    console.print(&console.out.wrapped(&done, "", ""))?;
    Ok(Exit::Fine)
}
