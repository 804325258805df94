//! The format of the word lists: `[section]` lines, each followed by its entries. `;` starts a comment line.

/// The lines of one section.
pub fn lines<'a>(file: &'a str, section: &str) -> impl Iterator<Item = &'a str> {
    let header = |line: &'a str| line.strip_prefix('[')?.strip_suffix(']');
    file.lines()
        .skip_while(move |line| header(line) != Some(section))
        .skip(1)
        .take_while(move |line| header(line).is_none())
        .filter(|line| !line.is_empty() && !line.starts_with(';'))
}

/// The comma-separated entries of one section.
pub fn entries<'a>(file: &'a str, section: &str) -> impl Iterator<Item = &'a str> {
    lines(file, section).flat_map(|line| line.split(',')).map(str::trim).filter(|entry| !entry.is_empty())
}
