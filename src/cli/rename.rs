//! `em-items rename`.

use std::path::Path;

use clap::ValueHint;

use super::output::HumanOrJson;
use super::session::Session;
use super::{Exit, Outcome};
use crate::files::{display_path, folder_of};
use crate::lint::wording::{code, one_of};
use crate::project::rename::{Rename, is_known_by_name};
use crate::project::{Project, lookup};
use crate::report;
use crate::server::locate::PluginFolder;
use crate::server::{Kind, Server};

#[derive(clap::Args)]
#[command(
    about = "Rename an item, boss or other file, and every reference to it",
    after_help = "\
Run it with the server stopped. `em-items undo` takes a rename back.

Examples:
  em-items rename harbor_blade tide_blade
  em-items rename custombosses/ferry_warden.yml toll_warden.yml --write"
)]
pub struct Args {
    /// The file, by its path or its bare name
    #[arg(value_name = "OLD", value_hint = ValueHint::FilePath)]
    old: String,
    /// Its new name, with or without .yml
    #[arg(value_name = "NEW")]
    new: String,
    /// Change the files, rather than show a diff
    #[arg(long)]
    write: bool,
    /// How to show the result
    #[arg(long, value_enum, default_value_t)]
    format: HumanOrJson,
}

const NO_LUA: &str = "this is a Lua script, which em-items neither reads nor renames";

fn by_name(session: &Session, args: &Args) -> Outcome<Rename> {
    let (projects, _) = session.projects(&[])?;
    if projects
        .iter()
        .any(|project| project.request.as_ref().is_some_and(|request| request.is_loose))
    {
        return Err("there is no EliteMobs folder here, so references cannot be found; name it with --server".into());
    }
    let servers: Vec<Server> = projects.iter().map(Project::load).collect();
    let kinds = Vec::from_iter(Kind::ALL.iter().copied().filter(|kind| is_known_by_name(*kind)));
    let found = lookup::by_name(&servers, &kinds, &args.old);
    let with_project = |found: &lookup::Found<'_>| {
        let at = servers.iter().position(|server| std::ptr::eq(server, found.server))?;
        Some((&projects[at], &servers[at], found.target.file()?))
    };
    let lua = format!("{}.lua", args.old.trim_end_matches(".yml").trim_end_matches(".lua"));
    let is_own_lua = |server: &Server| server.setup.lua_powers.contains(&lua);
    match &Vec::from_iter(found.iter().filter_map(with_project))[..] {
        [] if servers.iter().any(is_own_lua) => Err(NO_LUA.into()),
        [] if found.is_empty() => Err(lookup::unknown(&servers, &kinds, &args.old).into()),
        [] => {
            Err(format!("{} is built into the plugin, so it cannot be renamed", code(&args.old))
                .into())
        }
        [(project, server, index)] => Ok(project.rename(server, *index, &args.new)?),
        several => {
            let paths =
                several.iter().map(|(_, server, index)| server.files[*index].place.display_path());
            let paths = one_of(&paths.collect::<Vec<_>>());
            Err(format!(
                "several files are called {}; give the path of one: {paths}",
                code(&args.old)
            )
            .into())
        }
    }
}

fn by_path(session: &Session, path: &Path, new: &str) -> Outcome<Rename> {
    let (files, name) = (session.files(), display_path(path));
    files.entry(path).map_err(|_| format!("cannot read {name}: there is no such file"))?;
    if name.ends_with(".lua") {
        return Err(NO_LUA.into());
    }
    let folder = PluginFolder::around(files, folder_of(path)).ok_or_else(|| {
        format!("{name} lies in no EliteMobs folder, so its references cannot be found")
    })?;
    if session.choices.named_server(files)?.is_some_and(|chosen| chosen.absolute != folder.absolute)
    {
        return Err(format!("{name} does not lie in the folder that --server names").into());
    }
    let start = if folder.path.as_os_str().is_empty() { ".".into() } else { folder.path };
    let (projects, _) = session.projects(&[start])?;
    let wanted = files.absolute(path);
    for project in &projects {
        let server = project.load();
        if let Some(index) =
            server.files.iter().position(|file| files.absolute(&file.place.path) == wanted)
        {
            return Ok(project.rename(&server, index, new)?);
        }
    }
    Err(format!("{name} is not an item or content file, so its name cannot change").into())
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let path = args.old.replace('\\', "/");
    let rename = match path.contains('/') || session.files().is_file(Path::new(&path)) {
        true => by_path(session, Path::new(&path), &args.new)?,
        false => by_name(session, args)?,
    };
    let is_human = args.format == HumanOrJson::Human;
    if args.write {
        session.write(&rename.changes())?;
    } else if is_human && !rename.edited.is_empty() {
        session.print_patch(&rename.edits())?;
        session.console.print("\n")?;
    }
    let page = report::rename::page(&rename, args.write);
    session.show(&page, args.format.into())?;
    Ok(Exit::Fine)
}
