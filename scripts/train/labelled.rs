//! Reads a folder of files that have one labelled example a line.

use revenant::text::sorted;
use std::path::Path;
use std::{fs, io};

/// In the order of the files' names, so that the same examples are always kept aside.
pub fn read<T>(folder: &Path, example: fn(&str) -> Option<T>) -> io::Result<Vec<T>> {
    let files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    let mut examples = Vec::new();
    for file in sorted(files) {
        for line in fs::read_to_string(&file)?.lines() {
            let unlabelled = || io::Error::other(format!("{} has a line with no valid label: {line}", file.display()));
            examples.push(example(line).ok_or_else(unlabelled)?);
        }
    }
    Ok(examples)
}
