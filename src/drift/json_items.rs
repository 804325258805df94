//! Cuts a JSON list into its items as its bytes arrive, so that a large export is never held whole.

/// One conversation larger than this is taken for a damaged file.
const LARGEST_ITEM: usize = 64 * 1024 * 1024;

#[derive(Default)]
pub struct Splitter {
    position: u64,
    depth: usize,
    in_string: bool,
    is_escaped: bool,
    has_begun: bool,
    /// Where the open item starts, and its bytes from earlier parts.
    start: u64,
    item: Vec<u8>,
}

impl Splitter {
    /// Calls `visit` with the place and the bytes of each object that ends in `part`.
    /// The error completes "it was skipped, because …".
    pub fn take(&mut self, part: &[u8], visit: &mut dyn FnMut(u64, &[u8])) -> Result<(), String> {
        let (mut at, mut item_start) = (0, 0);
        while at < part.len() {
            if std::mem::take(&mut self.is_escaped) {
                at += 1;
                continue;
            }
            if self.in_string {
                let Some(length) = memchr::memchr2(b'"', b'\\', &part[at..]) else { break };
                at += length;
            }
            match (part[at], self.depth) {
                (b'\\', _) if self.in_string => self.is_escaped = true,
                (b'"', 2..) => self.in_string = !self.in_string,
                (b'[', 0) if !self.has_begun => (self.depth, self.has_begun) = (1, true),
                (b'{', 1) => (self.depth, self.start, item_start) = (2, self.position + at as u64, at),
                (b'}', 2) => {
                    self.depth = 1;
                    self.item.extend(&part[item_start..=at]);
                    visit(self.start, &self.item);
                    self.item.clear();
                }
                (b']', 1) => self.depth = 0,
                (b'{' | b'[', 2..) => self.depth += 1,
                (b'}' | b']', 3..) => self.depth -= 1,
                // With the bytes of a byte-order mark.
                (_, 2..) | (b' ' | b'\n' | b'\r' | b'\t' | 0xef | 0xbb | 0xbf, _) | (b',', 1) => {}
                _ if self.has_begun => {
                    return Err(format!("it is not valid JSON at byte {}", self.position + at as u64));
                }
                _ => return Err("it is not a list of conversations in UTF-8".into()),
            }
            at += 1;
        }
        if self.depth >= 2 {
            self.item.extend(&part[item_start..]);
        }
        self.position += part.len() as u64;
        if self.item.len() > LARGEST_ITEM {
            Err("one of its conversations is over 64 MB, or never ends".into())
        } else {
            Ok(())
        }
    }

    pub fn finish(self) -> Result<(), String> {
        match (self.has_begun, self.depth) {
            (true, 0) => Ok(()),
            (true, _) => Err("it breaks off before its end".into()),
            (false, _) => Err("it is empty".into()),
        }
    }
}
