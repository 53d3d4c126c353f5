//! A file of records that can be looked up without being loaded, kept in the user's cache folder.
//!
//! It holds the records as JSON lines, then (hash of a key, offset) pairs in order, then the number of
//! pairs and a stamp of the file it was made from. It appears by a rename, so no process sees half of one.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use super::{Error, files, tag};

/// Raise this when records or keys change. Builds that differ in it keep separate files.
const FORMAT: u32 = 1;
const PAIR_BYTES: u64 = 16;

trait Store: Read + Seek + Send {}
impl<T: Read + Seek + Send> Store for T {}

pub struct Table<T> {
    store: Mutex<Box<dyn Store>>,
    path: PathBuf,
    pairs_start: u64,
    pairs: u64,
    record: PhantomData<fn() -> T>,
}

/// Where a record is in its table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offset(u64);

pub struct Builder<'a> {
    out: BufWriter<&'a mut dyn Write>,
    path: &'a Path,
    length: u64,
    pairs: Vec<(u64, Offset)>,
}

fn hash(text: &str) -> u64 {
    Sha256::digest(text)[..8].iter().fold(0, |sum, &byte| sum << 8 | u64::from(byte))
}

impl Builder<'_> {
    /// Stores a record. It is part of the table once it has a key.
    pub fn add(&mut self, record: &impl Serialize) -> Result<Offset, Error> {
        let mut line = serde_json::to_vec(record).map_err(|cause| Error::writing(self.path)(cause.into()))?;
        line.push(b'\n');
        self.out.write_all(&line).map_err(Error::writing(self.path))?;
        let offset = Offset(self.length);
        self.length += line.len() as u64;
        Ok(offset)
    }

    pub fn key(&mut self, key: &str, record: Offset) {
        self.pairs.push((hash(key), record));
    }

    fn build(out: &mut dyn Write, path: &Path, stamp: u64, fill: Fill) -> Result<(), Error> {
        let mut builder = Builder { out: BufWriter::new(out), path, length: 0, pairs: Vec::new() };
        fill(&mut builder)?;
        let Builder { mut out, mut pairs, .. } = builder;
        pairs.sort_unstable();
        pairs.dedup();
        let mut numbers = pairs.iter().flat_map(|&(key, Offset(at))| [key, at]).chain([pairs.len() as u64, stamp]);
        let written = numbers.try_for_each(|number| out.write_all(&number.to_le_bytes()));
        written.and_then(|()| out.flush()).map_err(Error::writing(path))
    }
}

type Fill<'a> = &'a dyn Fn(&mut Builder) -> Result<(), Error>;

fn read_pair(store: &mut dyn Store, at: SeekFrom) -> io::Result<(u64, u64)> {
    let mut bytes = [[0; 8]; 2];
    store.seek(at)?;
    store.read_exact(bytes.as_flattened_mut())?;
    Ok((u64::from_le_bytes(bytes[0]), u64::from_le_bytes(bytes[1])))
}

impl<T: DeserializeOwned> Table<T> {
    /// Opens the table of `source`, first making it with `fill` if the cache has none that is current.
    /// Without a usable cache it is made in a temporary file, and failing that in memory.
    pub fn open(source: &Path, cache: Option<&Path>, fill: Fill) -> Result<Table<T>, Error> {
        let identity = fs::canonicalize(source).map_err(Error::reading(source))?;
        let facts = fs::metadata(source).map_err(Error::reading(source))?;
        let stamp = hash(&format!("{} {:?} {:?}", facts.len(), facts.modified().ok(), facts.created().ok()));
        // Keys follow the way names are compared, which another build may do differently.
        let name = hash(&format!("{FORMAT} {} {}", tag::letters_of("Æther—Vûl’s ®"), identity.display()));
        let cached = cache.map(|cache| cache.join(format!("{name:016x}.index")));
        let adopt = |path: &PathBuf| Table::over(Box::new(File::open(path).ok()?), path, stamp).ok();
        if let Some(table) = cached.as_ref().and_then(adopt) {
            return Ok(table);
        }
        let draft = cached.as_deref().and_then(|path| files::draft_of(path).ok());
        if let Some(mut draft) = draft.or_else(|| NamedTempFile::new().ok()) {
            let path = cached.as_deref().unwrap_or(source);
            match Builder::build(&mut draft, path, stamp, fill) {
                Ok(()) => {
                    // A draft that cannot take its place in the cache still serves this run.
                    let file = match &cached {
                        Some(path) => draft.persist(path).unwrap_or_else(|refused| refused.file.into_file()),
                        None => draft.into_file(),
                    };
                    return Table::over(Box::new(file), path, stamp).map_err(Error::reading(path));
                }
                Err(Error::Write { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        let mut bytes = Vec::new();
        Builder::build(&mut bytes, source, stamp, fill)?;
        Table::over(Box::new(Cursor::new(bytes)), source, stamp).map_err(Error::reading(source))
    }

    fn over(mut store: Box<dyn Store>, path: &Path, stamp: u64) -> io::Result<Table<T>> {
        let (pairs, found_stamp) = read_pair(&mut *store, SeekFrom::End(-(PAIR_BYTES as i64)))?;
        let pairs_start = store.stream_position()?.checked_sub(pairs.saturating_add(1).saturating_mul(PAIR_BYTES));
        let pairs_start = pairs_start.filter(|_| found_stamp == stamp).ok_or(io::ErrorKind::InvalidData)?;
        Ok(Table { store: Mutex::new(store), path: path.to_owned(), pairs_start, pairs, record: PhantomData })
    }

    fn reading<R>(&self, read: impl FnOnce(&mut dyn Store) -> io::Result<R>) -> Result<R, Error> {
        read(&mut **self.store.lock().unwrap_or_else(PoisonError::into_inner)).map_err(|cause| {
            Error::malformed(
                self.path.display(),
                format!("this index is damaged ({cause}); delete it to have it remade"),
            )
        })
    }

    /// The records under a key, in the order they were added.
    pub fn get(&self, key: &str) -> Result<Vec<T>, Error> {
        let wanted = hash(key);
        self.reading(|store| {
            let place = |position: u64| SeekFrom::Start(self.pairs_start + position * PAIR_BYTES);
            let (mut low, mut high) = (0, self.pairs);
            while low < high {
                let middle = low.midpoint(high);
                if read_pair(store, place(middle))?.0 < wanted { low = middle + 1 } else { high = middle }
            }
            let mut records = Vec::new();
            for position in low..self.pairs {
                let (key, offset) = read_pair(store, place(position))?;
                if key != wanted {
                    break;
                }
                store.seek(SeekFrom::Start(offset))?;
                let mut line = String::new();
                BufReader::new(&mut *store).read_line(&mut line)?;
                records.push(serde_json::from_str(&line)?);
            }
            Ok(records)
        })
    }

    /// Visits every record, in the order they were added. `visit` must not use this table.
    pub fn for_each(&self, mut visit: impl FnMut(T)) -> Result<(), Error> {
        self.reading(|store| {
            let mut pairs = vec![[[0; 8]; 2]; self.pairs as usize];
            store.seek(SeekFrom::Start(self.pairs_start))?;
            store.read_exact(pairs.as_flattened_mut().as_flattened_mut())?;
            store.rewind()?;
            let (mut reader, mut position, mut line) = (BufReader::new(store), 0, String::new());
            for offset in pairs.iter().map(|[_, offset]| u64::from_le_bytes(*offset)).sorted_unstable().dedup() {
                reader.seek_relative(offset.wrapping_sub(position) as i64)?;
                line.clear();
                position = offset + reader.read_line(&mut line)? as u64;
                visit(serde_json::from_str(&line)?);
            }
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    /// Indexes the words of a file by their first letter, and counts how often it had to.
    fn open(source: &Path, cache: &Path, builds: &AtomicUsize) -> Table<String> {
        let fill = |builder: &mut Builder| {
            builds.fetch_add(1, Ordering::Relaxed);
            builder.add(&"has no key")?;
            for word in files::read_text(source)?.split(' ') {
                let offset = builder.add(&word)?;
                builder.key(&word[..1], offset);
            }
            Ok(())
        };
        Table::open(source, Some(cache), &fill).unwrap()
    }

    fn folder() -> (tempfile::TempDir, PathBuf, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let (source, cache) = (folder.path().join("words"), folder.path().join("cache"));
        fs::write(&source, "elk bear eel").unwrap();
        (folder, source, cache)
    }

    #[test]
    fn it_is_made_once_and_again_when_its_source_changes_or_it_is_cut_short() {
        let ((_folder, source, cache), builds) = (folder(), AtomicUsize::new(0));
        open(&source, &cache, &builds);
        let table = open(&source, &cache, &builds);
        assert_eq!((table.get("e").unwrap(), table.get("z").unwrap()), (vec!["elk".into(), "eel".into()], vec![]));
        let mut all = Vec::new();
        table.for_each(|word| all.push(word)).unwrap();
        assert_eq!(all, ["elk", "bear", "eel"]);
        assert_eq!(builds.load(Ordering::Relaxed), 1);

        fs::write(&source, "emu").unwrap();
        assert_eq!(open(&source, &cache, &builds).get("e").unwrap(), ["emu"]);
        File::options().write(true).open(&files::files_in(&cache).unwrap()[0]).unwrap().set_len(20).unwrap();
        assert_eq!(open(&source, &cache, &builds).get("e").unwrap(), ["emu"]);
        assert_eq!(builds.load(Ordering::Relaxed), 3);
    }

    #[test]
    fn it_works_where_no_cache_can_be_written() {
        let (_folder, source, _) = folder();
        assert_eq!(open(&source, &source.join("under a file"), &AtomicUsize::new(0)).get("b").unwrap(), ["bear"]);
    }

    #[test]
    fn many_can_make_it_at_once() {
        let ((_folder, source, cache), builds) = (folder(), AtomicUsize::new(0));
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| assert_eq!(open(&source, &cache, &builds).get("b").unwrap(), ["bear"]));
            }
        });
        assert_eq!(files::files_in(&cache).unwrap().len(), 1);
    }
}
