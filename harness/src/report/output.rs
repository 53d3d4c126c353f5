//! Writing a report so that a reader finds the old file or the new one, never a part.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::{Error, Result};

/// Does nothing if the report was not asked for.
pub(super) fn write(path: &Option<PathBuf>, render: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    replace(path, render).map_err(|cause| Error::io("write", path, &cause))
}

/// The file that a path leads to, whether it exists or not.
pub(super) fn resolve(path: &Path) -> PathBuf {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}

fn replace(path: &Path, render: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::new(file);
        render(&mut out)?;
        out.flush()
    };
    let existing = fs::metadata(path).ok();
    // A pipe or a device is written to, not replaced.
    if path.starts_with("/dev/fd")
        || path == Path::new("/dev/stdout")
        || existing.as_ref().is_some_and(|found| !found.is_file())
    {
        return fill(&File::options().append(true).open(path)?);
    }
    let path = resolve(path);
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Made like any new file, since tempfile's own are readable by their owner alone.
    let draft = tempfile::Builder::new().prefix(".gatherkin-").make_in(folder, |path| File::create_new(path))?;
    fill(draft.as_file())?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("results.json");
        fs::write(&path, "old").unwrap();
        let error = write(&Some(path.clone()), |out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(error.unwrap_err().to_string().contains("results.json"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
