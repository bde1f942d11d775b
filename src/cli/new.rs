//! `em-items new`.

use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::session::Session;
use super::{Exit, Outcome};
use crate::files::{Change, Changes, Files, display_path, folder_of, spelling};
use crate::game::enchantments::display_name;
use crate::lint::{Finding, Severity};
use crate::project::calculator;
use crate::project::template::{Purpose, Template, enchantment_entries};
use crate::project::typed;
use crate::report::{findings, version_line};
use crate::server::item::Role;
use crate::server::locate::{PluginFolder, Request, Scope, is_in_items_folder};
use crate::server::{Place, Server, Setup};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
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
    kind: Kind,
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
    fn template(&self, stem: &str, setup: &Setup) -> Outcome<Template> {
        if self.tier.is_some() && self.kind != Kind::Scrap {
            return Err("only scrap has a tier; leave --tier out".into());
        }
        Ok(Template {
            purpose: match self.kind {
                Kind::Book => Purpose::Book,
                Kind::Scrap => Purpose::Consumable(Role::Scrap(self.tier.unwrap_or(1))),
                Kind::Ticket => Purpose::Consumable(Role::Ticket),
                Kind::Scroll => Purpose::Consumable(Role::Unbind),
                Kind::Item => Purpose::Plain,
            },
            name: self.name.clone().unwrap_or_else(|| display_name(&stem.replace('-', "_"))),
            lore: self.lore.clone(),
            material: self.material.as_deref().map(typed::game_name),
            enchantments: enchantment_entries(&self.enchant, setup)?,
            effects: self.effect.clone(),
            item_type: self.item_type.clone(),
            is_fixed: self.fixed,
            soulbound: self.soulbound,
        })
    }
}

/// Two item files of one name displace each other, whatever their folders.
fn check_name_is_free(
    files: &dyn Files,
    server: &Server,
    path: &Path,
    file_name: &str,
) -> Outcome<()> {
    if files.entry(path).is_ok() {
        return Err(format!(
            "{} already exists, and em-items never overwrites a file",
            display_path(path)
        )
        .into());
    }
    match server.item(file_name).and_then(|found| found.file) {
        Some(index) => Err(format!(
            "{} has that file name already, and the server would use only one of them",
            server.files[index].place.display_path()
        )
        .into()),
        None => Ok(()),
    }
}

/// In a server's folder, `customitems/` means the plugin's own.
fn destination(files: &dyn Files, typed: &Path) -> PathBuf {
    let mut path = spelling::meant(files, typed);
    if path.extension().is_none() {
        path.set_extension("yml");
    }
    let inside = path.strip_prefix(".").unwrap_or(&path);
    let is_below_here = |folder: &PluginFolder| folder.absolute.starts_with(files.current_dir());
    match PluginFolder::here(files).filter(is_below_here) {
        Some(folder) if inside.starts_with(crate::server::Kind::Item.path()) => {
            folder.path.join(inside)
        }
        _ => path,
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let path = destination(session.files(), &args.file);
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = file_name
        .strip_suffix(".yml")
        .ok_or("the file's name must end in .yml, or the server will not read it")?;
    let absolute = session.files().absolute(&path);
    if let Some(folder) = PluginFolder::owning(session.files(), &absolute)
        && let Ok(inside) = absolute.strip_prefix(&folder.absolute)
        && !inside.starts_with(crate::server::Kind::Item.path())
    {
        return Err(format!(
            "the server would not read {} as an item, so nothing was written. Items go in {}",
            display_path(&path),
            display_path(
                &PluginFolder::above(session.files(), folder_of(&path), &folder.absolute)
                    .path
                    .join(crate::server::Kind::Item.path())
            )
        )
        .into());
    }
    let project =
        session.project(Some(Request::around_file(session.files(), &path)), Scope::Items)?;
    let server = project.load();
    check_name_is_free(session.files(), &server, &path, &file_name)?;
    if args.kind != Kind::Item && calculator::check_release(&server.setup).is_err() {
        return Err("such an item needs EliteMobs 8.4 or later, so nothing was written".into());
    }
    if server.looks_migrated() {
        session.console.complain(Severity::Warning, crate::report::LOOKS_MIGRATED);
    }
    let linter = project.linter(&server);
    let place = Place::of_item(&path);
    let template = args.template(stem, &server.setup)?;
    let file = template.load(&linter, &place);
    let mut problems = linter.check(&file);
    // In a pack of older items, one more in their format is as meant.
    let is_about_the_pack =
        |finding: &Finding| server.setup.is_pack_alone() && finding.rule.name == "other-format";
    problems.retain(|finding| finding.severity > Severity::Note && !is_about_the_pack(finding));
    problems.iter().for_each(|finding| {
        session.console.tell(&findings::one_finding(finding, session.console.err))
    });
    if !problems.is_empty() {
        return Err("that item would not work as meant, so nothing was written".into());
    }
    if args.kind == Kind::Book && !file.item().is_some_and(|item| item.is_book(server.era())) {
        return Err("from 10.9, a book must be an ENCHANTED_BOOK; leave --material out".into());
    }
    session
        .write_silently(&Changes::from([(path.clone(), Change::put(None, file.source.bytes()))]))?;
    let mut done = format!("Wrote {} for {}.", display_path(&path), version_line(&server.setup));
    let outer = PluginFolder::around(session.files(), folder_of(&path))
        .and_then(|own| own.enclosing(session.files()));
    if !is_in_items_folder(session.files(), &path) || outer.is_some() {
        done += " The server reads it once it lies in plugins/EliteMobs/customitems.";
    }
    session.console.print(&session.console.out.wrapped(&done, "", ""))?;
    Ok(Exit::Fine)
}
