//! `.em-items.yml`: where it is found, and what it holds.

mod exclude;
mod reader;
mod syntax;

use std::path::{Path, PathBuf};

use glob::Pattern;

use crate::files::{Files, folder_of, spelling};
use crate::lint::{CONFIG_FILE, Draft, Levels, PatternBase};
use crate::server::Options;
use crate::yaml::{self, Limit, Source, Span};
pub use reader::{KEYS, LEVELS};
pub(super) use syntax::{decoded, syntax_mistakes};

#[derive(Clone, Debug, Default)]
pub struct Config {
    /// As the user would reach it. `None` where there is no such file.
    pub path: Option<PathBuf>,
    pub options: Options,
    pub baseline: Option<PathBuf>,
    exclude: Vec<Pattern>,
    pub levels: Levels,
}

/// The mistakes in a configuration file.
pub struct ConfigError {
    pub path: PathBuf,
    pub source: Source,
    pub mistakes: Vec<Draft>,
}

impl Config {
    /// The nearest configuration file at or above an absolute path.
    pub fn find(files: &dyn Files, start: &Path) -> Option<PathBuf> {
        let mut candidates = start.ancestors().map(|folder| folder.join(CONFIG_FILE));
        let path = candidates.find(|path| files.is_file(path))?;
        Some(path.strip_prefix(files.current_dir()).unwrap_or(&path).to_owned())
    }

    /// Reads the file, or returns every mistake in it.
    pub fn read(files: &dyn Files, path: &Path) -> Result<Config, Box<ConfigError>> {
        let fail =
            |source, mistakes| Box::new(ConfigError { path: path.to_owned(), source, mistakes });
        let bytes = files.read_regular(path, Limit::FILE_BYTES + 1).map_err(|why| {
            let mistake = Draft::new(Span::START, format!("cannot read it: {why}"));
            fail(Source::from_text(""), vec![mistake])
        })?;
        let source = decoded(&bytes);
        let Ok(document) = yaml::parse_verbatim_keys(&source) else {
            let mistakes = syntax_mistakes(path, &source);
            return Err(fail(source, mistakes));
        };
        let base = PatternBase {
            here: files.current_dir().to_owned(),
            folder: files.absolute(folder_of(path)),
            ignores_case: spelling::ignores_case(files, path),
        };
        let mut config = Config {
            path: Some(path.to_owned()),
            levels: Levels { base, ..Levels::default() },
            ..Config::default()
        };
        let mistakes = reader::read_into(&mut config, &document, &source);
        if mistakes.is_empty() { Ok(config) } else { Err(fail(source, mistakes)) }
    }
}
