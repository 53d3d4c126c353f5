//! Reading text whatever its encoding, and replacing files atomically.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Error;
use crate::source::{MAX_FILE_BYTES, Source};

/// Reads to the end, unless there is more than any rulebook or card file holds.
pub fn read_bounded(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(bytes)
}

/// The text without a byte order mark, with LF line ends.
pub fn decode(bytes: &[u8]) -> String {
    Source::from_bytes(Path::new(""), bytes).text
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    File::open(path).and_then(read_bounded).map_err(Error::reading(path))
}

pub fn read_text(path: &Path) -> Result<String, Error> {
    Ok(decode(&read_bytes(path)?))
}

/// The files of a folder, sorted. A folder that does not exist has none.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(Vec::new());
        }
        entries => entries.map_err(Error::reading(folder))?,
    };
    let paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = paths.map_err(Error::reading(folder))?;
    paths.retain(|path| path.is_file());
    paths.sort();
    Ok(paths)
}

/// A hidden file that can later be renamed to `path`. It is deleted when dropped.
pub fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened as any file would be, so that it gets the usual permissions and not a temporary file's.
    let open = |draft: &Path| File::options().read(true).write(true).create_new(true).open(draft);
    let draft = tempfile::Builder::new().prefix(".draft-").make_in(folder, open)?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace_all(&[(path, bytes)], || Ok(()))
}

/// Replaces files once all their drafts are written and `proceed` has succeeded.
pub fn replace_all(
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    proceed: impl FnOnce() -> Result<(), Error>,
) -> Result<(), Error> {
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        // Through a symbolic link, it is the file behind it that changes.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.as_ref().to_owned());
        let mut draft = draft_of(&path).map_err(Error::writing(&path))?;
        draft.write_all(bytes.as_ref()).map_err(Error::writing(&path))?;
        drafts.push((draft.into_temp_path(), path));
    }
    proceed()?;
    drafts.into_iter().try_for_each(|(draft, path)| draft.persist(&path).map_err(|it| Error::writing(&path)(it.error)))
}
