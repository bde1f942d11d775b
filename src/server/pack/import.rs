//! Lays a pack's files over those of a listing, as the importer would.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::layout::{self, Addressee, Destination, Importer, top_of};
use super::{Discard, IMPORTS, IfRejected, Import, META, Pack, Refusal, Remark, in_imports};
use crate::files::{Files, display_path};
use crate::game::Behaviour;
use crate::server::locate::{Listing, Request};
use crate::server::{Kind, Place};

/// Past this many replaced files, they are counted and not listed.
const FEW: usize = 10;

/// A pack's files, sorted by where they go.
#[derive(Default)]
struct Destinations {
    /// The path in the pack, by the path from the EliteMobs folder.
    arriving: BTreeMap<String, String>,
    /// The first path in the pack of each world, by its name.
    worlds: BTreeMap<String, String>,
    /// By a name at the top.
    discarded: BTreeMap<String, Discard>,
    has_models: bool,
}

impl Pack {
    /// The name and content of `pack.meta`.
    fn meta(&self) -> Option<(&str, &[u8])> {
        let (name, bytes) =
            self.contents.iter().find(|(name, _)| name.eq_ignore_ascii_case(META))?;
        Some((name, bytes.as_deref()?))
    }

    fn addressee(&self, importer: Importer) -> Addressee {
        Addressee::of(self.meta().map(|(_, bytes)| bytes), importer)
    }

    fn destinations(&self, importer: Importer) -> Destinations {
        let (mut destinations, addressee) = (Destinations::default(), self.addressee(importer));
        for path in self.contents.keys() {
            match layout::destination(path, addressee, importer) {
                Destination::Plugin(inner) => {
                    destinations.arriving.insert(inner, path.clone());
                }
                Destination::World(name) => {
                    let inside = || format!("{}/{name}", top_of(path));
                    destinations.worlds.entry(name.to_owned()).or_insert_with(inside);
                }
                Destination::Discarded(why) => {
                    // The worst that a folder holds decides for all of it.
                    let known =
                        destinations.discarded.entry(top_of(path).to_owned()).or_insert(why);
                    if *known == Discard::Harmless || why == Discard::Wrapper {
                        *known = why;
                    }
                }
                Destination::Elsewhere => destinations.has_models |= path.contains('/'),
                Destination::Unaddressed => {}
            }
        }
        destinations
    }

    /// The arriving files that are no YAML: each one's path from the EliteMobs folder, its own path,
    /// and its content if that was unzipped.
    pub fn assets(&self, importer: Importer) -> Vec<(String, PathBuf, Option<&[u8]>)> {
        let assets = self
            .destinations(importer)
            .arriving
            .into_iter()
            .filter(|(inner, _)| !layout::is_checked(inner));
        let asset = |(inner, path): (String, String)| {
            (inner, self.path.join(&path), self.contents.get(&path).and_then(Option::as_deref))
        };
        assets.map(asset).collect()
    }

    /// Makes one of [`Listing::pack_parts`]. The empty name is the pack itself.
    fn remark(&self, name: &str, remark: Remark) -> Place {
        remark_on(&self.path, name, remark)
    }

    /// The first two paths of a zip that differ only in case.
    fn case_twins(&self) -> Option<Remark> {
        let mut seen = FxHashMap::default();
        for path in self.contents.keys().filter(|_| self.is_zip) {
            if let Some(first) = seen.insert(path.to_lowercase(), path) {
                return Some(Remark::CaseTwins(first.clone(), path.clone()));
            }
        }
        None
    }

    /// Whether the strict importer takes nothing from it, given where it would put the files.
    fn is_rejected(&self, destinations: &Destinations) -> bool {
        destinations.discarded.values().any(|why| why.rejects_pack())
            || self.addressee(Importer::Strict) == Addressee::Unknown
            || self.case_twins().is_some()
    }

    /// What is wrong with the pack, whichever server it is for.
    fn layout_remarks(&self, destinations: &Destinations, importer: Importer) -> Vec<Place> {
        if let Some(fault) = self.java_fault.clone() {
            return vec![self.remark("", Remark::Refused(Refusal::Java(fault)))];
        }
        let discarded = destinations.discarded.iter();
        let mut places =
            Vec::from_iter(discarded.map(|(name, why)| self.remark(name, Remark::Discarded(*why))));
        if let Some(fault) = self.stream_fault.clone() {
            places.push(self.remark("", Remark::RefusedAsStream(fault)));
        }
        if importer == Importer::Strict {
            places.extend(self.case_twins().map(|twins| self.remark("", twins)));
        }
        let is_explained = (destinations.discarded.values())
            .any(|why| *why != Discard::Harmless || importer == Importer::Strict);
        let brings_something = !destinations.arriving.is_empty()
            || !destinations.worlds.is_empty()
            || destinations.has_models;
        match self.meta() {
            Some((name, bytes)) if self.addressee(importer) == Addressee::Unknown => {
                let content = String::from_utf8_lossy(bytes).into_owned();
                places.push(self.remark(name, Remark::UnknownPlugin(content)));
            }
            _ if !brings_something && !is_explained => places.push(self.remark("", Remark::Empty)),
            _ => {}
        }
        places
    }

    /// What it does to a real server beyond the files that are checked.
    fn server_remarks(
        &self,
        files: &dyn Files,
        destinations: &Destinations,
        server: &Path,
        importer: Importer,
    ) -> Vec<Place> {
        let mut places = Vec::new();
        let server_root = files.absolute(&server.join("../.."));
        for (name, inside) in &destinations.worlds {
            let world = server_root.join(name);
            if files.exists(&world.join("level.dat")) {
                let near = world.strip_prefix(files.current_dir()).unwrap_or(&world);
                places.push(self.remark(inside, Remark::ReplacesWorld(near.to_owned())));
            }
        }
        // A blueprint or a resource pack has hundreds of files, so one remark stands for its folder.
        let first_two = |path: &str| path.split('/').take(2).collect::<Vec<_>>().join("/");
        let replaced: BTreeSet<(String, String)> = (destinations.arriving.iter())
            .filter(|(inner, _)| !layout::is_checked(inner) && files.exists(&server.join(inner)))
            .map(|(inner, path)| (first_two(path), first_two(inner)))
            .collect();
        let is_one_of_many = replaced.len() > FEW;
        places.extend(replaced.into_iter().map(|(name, inner)| {
            let path = server.join(inner);
            self.remark(&name, Remark::Replaces { path, is_identical: false, is_one_of_many })
        }));
        let (folders, contents) = importer.loaded_earlier();
        if destinations.arriving.keys().any(|inner| folders.contains(&top_of(inner))) {
            places.push(self.remark("", Remark::NeedsSecondStart(contents)));
        }
        places
    }

    /// All that there is to say about the pack on the releases of one importer.
    fn remarks(
        &self,
        files: &dyn Files,
        destinations: &Destinations,
        server: Option<&Path>,
        importer: Importer,
    ) -> Vec<Place> {
        let mut places = self.layout_remarks(destinations, importer);
        if let Some(server) = server {
            places.extend(self.server_remarks(files, destinations, server, importer));
        }
        for import in places.iter_mut().filter_map(|place| place.import.as_mut()) {
            import.releases = importer.releases();
        }
        places
    }

    /// Makes the place for a file that arrives at `inner`, and moves its bytes there.
    fn take_place(&mut self, inner: String, path: &str, releases: Behaviour) -> Place {
        let bytes = self.contents.remove(path).flatten().filter(|_| self.is_zip);
        let import = Import {
            pack: self.path.clone(),
            bytes,
            remarks: Vec::new(),
            releases,
            replaced: None,
            is_pack_left_out: false,
        };
        imported(self.path.join(path), inner, import)
    }
}

fn imported(path: PathBuf, inner: String, import: Import) -> Place {
    let mut place = Place::new(path, inner);
    place.import = Some(Box::new(import));
    place
}

/// Where a pack lies in the EliteMobs folder until it is imported.
fn waiting_path(pack: &Path) -> String {
    format!("{IMPORTS}/{}", display_path(Path::new(pack.file_name().unwrap_or_default())))
}

fn remark_on(pack: &Path, name: &str, remark: Remark) -> Place {
    let path = if name.is_empty() { pack.to_owned() } else { pack.join(name) };
    let inner = format!("{}/{name}", waiting_path(pack)).trim_end_matches('/').to_owned();
    let import = Import {
        pack: pack.to_owned(),
        bytes: None,
        remarks: vec![remark],
        releases: Behaviour::ALWAYS,
        replaced: None,
        is_pack_left_out: false,
    };
    imported(path, inner, import)
}

fn have_same_lines(files: &dyn Files, first: &Place, second: &Place) -> bool {
    let both = first.read(files).ok().zip(second.read(files).ok());
    both.is_some_and(|(first, second)| first.text().lines().eq(second.text().lines()))
}

/// The top folder and the name, for a file that the plugin knows by its name alone.
fn known_as(place: &Place) -> Option<(&str, &str)> {
    let is_named = place.kind == Kind::Item || place.kind.is_content();
    (is_named && place.inner.ends_with(".yml")).then(|| (top_of(&place.inner), place.file_name()))
}

/// Notes on each arriving file which of the present ones it replaces, or shares its name with.
fn note_clashes(files: &dyn Files, present: &[Place], arriving: &mut [Place]) {
    let by_path: FxHashMap<&str, &Place> =
        present.iter().map(|place| (place.inner.as_str(), place)).collect();
    let by_name: FxHashMap<(&str, &str), &Place> =
        present.iter().filter_map(|place| Some((known_as(place)?, place))).collect();
    let replaced = arriving.iter().filter(|place| by_path.contains_key(place.inner.as_str()));
    let is_one_of_many = replaced.count() > FEW;
    for place in arriving {
        let namesake = || by_name.get(&known_as(place)?);
        let Some(other) = by_path.get(place.inner.as_str()).or_else(namesake) else { continue };
        let (path, is_identical) = (other.path.clone(), have_same_lines(files, place, other));
        let remark = match other.inner == place.inner {
            true => Remark::Replaces { path, is_identical, is_one_of_many },
            false => Remark::Collides { path, inner: other.inner.clone(), is_identical },
        };
        if let Some(import) = &mut place.import {
            import.remarks.push(remark);
        }
    }
}

impl Listing {
    /// Adds a pack's files in place of those that they overwrite.
    /// `server` is the real EliteMobs folder that gets the pack, if there is one.
    pub fn import(
        &mut self,
        files: &dyn Files,
        mut pack: Pack,
        server: Option<&Path>,
        if_rejected: IfRejected,
        is_selected: impl Fn(&Path) -> bool,
    ) {
        if is_selected(&pack.path) {
            self.whole_packs.push(Place::new(pack.path.clone(), waiting_path(&pack.path)));
        }
        // The release is known only once the files are loaded, so both importers have their say.
        // The strict one brings all that the lenient one does, or nothing.
        let earlier = pack.destinations(Importer::Lenient);
        let destinations = pack.destinations(Importer::Strict);
        let mut remarks = pack.remarks(files, &earlier, server, Importer::Lenient);
        let is_left_out = if_rejected == IfRejected::LeaveOut && pack.is_rejected(&destinations);
        let changed_server = server.filter(|_| !is_left_out);
        for mut part in pack.remarks(files, &destinations, changed_server, Importer::Strict) {
            if let Some(import) = &mut part.import {
                import.is_pack_left_out = is_left_out;
            }
            remarks.push(part);
        }
        let checked =
            destinations.arriving.into_iter().filter(|(inner, _)| layout::is_checked(inner));
        let mut arriving = Vec::new();
        for (inner, path) in checked {
            let releases = match (earlier.arriving.contains_key(&inner), is_left_out) {
                (true, false) => Behaviour::ALWAYS,
                (true, true) => Importer::Lenient.releases(),
                (false, false) => Importer::Strict.releases(),
                (false, true) => continue,
            };
            arriving.push(pack.take_place(inner, &path, releases));
        }
        // A folder's files may be listed already, as something else.
        if !pack.is_zip {
            let inside = files.absolute(&pack.path);
            self.places.retain(|place| !files.absolute(&place.path).starts_with(&inside));
        }
        // A file that was asked for gives way to no pack that was not.
        let asked_for: FxHashSet<&str> = self
            .places
            .iter()
            .filter(|place| place.selected)
            .map(|place| place.inner.as_str())
            .collect();
        arriving
            .retain(|place| !asked_for.contains(place.inner.as_str()) || is_selected(&place.path));
        note_clashes(files, &self.places, &mut arriving);
        let taken: FxHashSet<&str> = arriving.iter().map(|place| place.inner.as_str()).collect();
        let mut replaced: FxHashMap<String, Place> = (self.places)
            .extract_if(.., |place| taken.contains(place.inner.as_str()))
            .map(|place| (place.inner.clone(), place))
            .collect();
        for mut place in arriving {
            if let Some(import) = &mut place.import {
                import.replaced = replaced.remove(&place.inner);
            }
            place.selected = is_selected(&place.path);
            self.places.push(place);
        }
        for mut part in remarks {
            part.selected = is_selected(&part.path);
            self.pack_parts.push(part);
        }
    }

    /// Imports what waits in the `imports/` of the request's folder, as the next start does.
    pub fn import_waiting(&mut self, files: &dyn Files, request: &Request, except: Option<&Path>) {
        let is_selected = |path: &Path| request.covers(&files.absolute(path));
        let mut waiting = in_imports(files, &request.folder.path);
        waiting.retain(|path| {
            except.is_none_or(|other| files.absolute(other) != files.absolute(path))
        });
        let mut share_of_limits = 0.0;
        for path in waiting {
            let is_folder = files.is_folder(&path);
            let is_taken = match is_folder {
                true => files.is_file(&path.join(META)),
                false => files.is_file(&path) && display_path(&path).ends_with(".zip"),
            };
            let read = || match share_of_limits < 1.0 || is_folder {
                true => Pack::read(files, &path),
                false => Err(Refusal::TooManyWaiting),
            };
            let remark = match is_taken.then(read) {
                Some(Ok(pack)) => {
                    share_of_limits += pack.share_of_limits;
                    let inside = waiting_path(&path);
                    let is_named = request.targets.keys().any(|named| named.starts_with(&inside));
                    let if_rejected =
                        if is_named { IfRejected::LoadAnyway } else { IfRejected::LeaveOut };
                    self.import(files, pack, Some(&request.folder.path), if_rejected, is_selected);
                    continue;
                }
                Some(Err(refusal)) => Remark::Refused(refusal),
                None if is_folder && files.files_below(&path).next().is_none() => continue,
                None => Remark::NotAPack { is_folder },
            };
            let mut part = remark_on(&path, "", remark);
            part.selected = is_selected(&path);
            self.pack_parts.push(part);
        }
    }
}
