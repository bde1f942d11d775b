//! The front end for the page in `web/`. As `cli/` does for a terminal, it turns what the user
//! asks into requests of `project/`, and hands back what `report/` renders. It writes nothing.

mod dropped;
mod replies;

use std::path::PathBuf;

use serde::Deserialize;

use dropped::Dropped;
pub use dropped::ReadAt;
pub use replies::Reply;

use crate::project::Choices;
use crate::project::download::Downloads;

/// What the page asks, as JSON.
#[derive(Deserialize)]
struct Request {
    /// As typed, and empty for the one that is detected.
    elitemobs: String,
    minecraft: String,
    #[serde(flatten)]
    job: Job,
}

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "snake_case")]
enum Job {
    Lint,
    Fix { guesses: bool },
    Migrate,
    Calculate { weight: String, goal: String, ticket: bool },
    Guide { language: String },
}

/// The files that the user handed to the page, which may be none.
pub struct Session {
    files: Downloads<Dropped>,
    /// What was dropped: the arguments that a command would get.
    paths: Vec<PathBuf>,
}

impl Session {
    /// Takes each file's path and size. `read_at` is given a file's place in that list.
    /// Only archives are read now; `on_progress` is told how far, from 0 to 1.
    pub fn open(
        entries: impl IntoIterator<Item = (String, u64)>,
        read_at: ReadAt,
        on_progress: &dyn Fn(f64),
    ) -> Session {
        let dropped = Dropped::new(entries, read_at);
        let paths = dropped.top_level();
        let mut files = Downloads::new(dropped);
        for path in &paths {
            files.open_named(path, on_progress);
        }
        Session { files, paths }
    }

    /// Answers a request in JSON. A failure is a reply too, in the words of the command.
    pub fn answer(&self, request: &str) -> Reply {
        self.try_answer(request).unwrap_or_else(Reply::failure)
    }

    fn try_answer(&self, request: &str) -> Result<Reply, Vec<String>> {
        let request: Request =
            serde_json::from_str(request).map_err(|error| vec![error.to_string()])?;
        let choices = Choices {
            elitemobs: version("EliteMobs", &request.elitemobs)?,
            minecraft: version("Minecraft", &request.minecraft)?,
            ..Choices::default()
        };
        match request.job {
            Job::Lint => self.lint(&choices),
            Job::Fix { guesses } => self.fix(&choices, guesses),
            Job::Migrate => self.migrate(&choices),
            Job::Calculate { weight, goal, ticket } => {
                self.calculate(choices, &weight, &goal, ticket)
            }
            Job::Guide { language } => self.guide(&choices, &language),
        }
    }
}

fn version<T: std::str::FromStr<Err = &'static str>>(
    of: &str,
    typed: &str,
) -> Result<Option<T>, Vec<String>> {
    match typed.trim() {
        "" => Ok(None),
        typed => typed.parse().map(Some).map_err(|why| vec![format!("{of} `{typed}`: {why}")]),
    }
}
