//! Replaces several files, so that a failure leaves all of them as they were.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process;

/// Files that wait beside their destinations. Dropping it removes them, and the folders it made.
#[derive(Default)]
pub struct Stage {
    files: Vec<Staged>,
    folders: Vec<PathBuf>,
}

struct Staged {
    destination: PathBuf,
    new: PathBuf,
    /// A second name for the file that is to be replaced, if there is one.
    old: Option<PathBuf>,
}

impl Stage {
    pub fn add(&mut self, path: &Path, text: &str) -> io::Result<()> {
        self.make_folders_of(path)?;
        // A rename would replace a symbolic link, not the file that it leads to.
        let destination = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let beside = |ending| {
            let name = format!(".dusk-time-{}-{}.{ending}", process::id(), self.files.len());
            destination.with_file_name(name)
        };
        let (new, old) = (beside("tmp"), destination.exists().then(|| beside("old")));
        self.files.push(Staged {
            destination: destination.clone(),
            new: new.clone(),
            old: old.clone(),
        });
        if let Some(old) = old {
            // A killed run may have left this name as a link, and a copy onto that would empty it.
            let _ = fs::remove_file(&old);
            // A link keeps the file's date, but not every file system has links.
            if fs::hard_link(&destination, &old).is_err() {
                fs::copy(&destination, &old)?;
            }
        }
        fs::write(new, text)
    }

    fn make_folders_of(&mut self, path: &Path) -> io::Result<()> {
        let is_missing = |it: &&Path| !it.as_os_str().is_empty() && !it.is_dir();
        let missing: Vec<_> = path.ancestors().skip(1).take_while(is_missing).collect();
        for folder in missing.into_iter().rev() {
            match fs::create_dir(folder) {
                Ok(()) => self.folders.push(folder.to_owned()),
                // A parallel build got there first.
                Err(_) if folder.is_dir() => {}
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    let cause = format!("{} is not a folder", folder.display());
                    return Err(io::Error::other(cause));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Moves every file into place. If one fails, it puts the others back and names that one.
    pub fn commit(mut self) -> Result<(), (PathBuf, io::Error)> {
        for (index, file) in self.files.iter().enumerate() {
            if let Err(error) = fs::rename(&file.new, &file.destination) {
                let path = file.destination.clone();
                let stuck = self.files[..index].iter_mut().filter_map(Staged::undo);
                let stuck = String::from_iter(stuck);
                return Err((path, io::Error::other(format!("{error}{stuck}"))));
            }
        }
        self.folders.clear();
        Ok(())
    }
}

impl Staged {
    /// Returns the end of a message if that fails too. The old file is then kept.
    fn undo(&mut self) -> Option<String> {
        let destination = self.destination.display();
        match self.old.take() {
            Some(old) => fs::rename(&old, &self.destination)
                .err()
                .map(|_| format!("; the old {destination} is now {}", old.display())),
            None => fs::remove_file(&self.destination)
                .err()
                .map(|_| format!("; the new {destination} was left")),
        }
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        // The error that led here is the one to report.
        for file in &self.files {
            for temporary in file.old.iter().chain([&file.new]) {
                let _ = fs::remove_file(temporary);
            }
        }
        for folder in self.folders.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_fails_at_any_point_leaves_the_old_files() {
        let names = ["one", "made/two", "three", "four"];
        for failing in 0..names.len() {
            let folder = tempfile::tempdir().unwrap();
            let path = |name| folder.path().join(name);
            for name in ["one", "three"] {
                fs::write(path(name), name).unwrap();
            }
            let mut stage = Stage::default();
            for name in names {
                stage.add(&path(name), "new").unwrap();
            }
            fs::remove_file(&stage.files[failing].new).unwrap();

            assert!(stage.commit().unwrap_err().0.ends_with(names[failing]));
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
            for name in ["one", "three"] {
                assert_eq!(fs::read_to_string(path(name)).unwrap(), name);
            }
        }
    }
}
