//! JSON with its outer levels spread over lines and the rest compact: small, and still easy to
//! read and compare.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::{Serializer, ser::Formatter, value::RawValue};

/// A file with a line for each of its keys.
pub fn key_a_line(file: &impl Serialize) -> String {
    write(file, 1)
}

/// A file of named lists, with a line for each of their entries.
pub fn entry_a_line(file: &impl Serialize) -> String {
    write(file, 2)
}

fn write(file: &impl Serialize, spread_levels: usize) -> String {
    let mut bytes = Vec::new();
    let layout = Layout {
        spread_levels,
        depth: 0,
        is_empty: true,
    };
    file.serialize(&mut Serializer::with_formatter(&mut bytes, layout))
        .expect("a file's shape holds nothing that can fail to be written");
    String::from_utf8(bytes).expect("JSON is UTF-8") + "\n"
}

struct Layout {
    spread_levels: usize,
    depth: usize,
    /// Whether the innermost open list or object has no member yet.
    is_empty: bool,
}

impl Layout {
    fn is_spread(&self) -> bool {
        self.depth <= self.spread_levels
    }

    fn open<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> Result<()> {
        self.depth += 1;
        self.is_empty = true;
        out.write_all(bracket)
    }

    fn begin_member<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> Result<()> {
        self.is_empty = false;
        if !is_first {
            out.write_all(b",")?;
        }
        if self.is_spread() {
            new_line(out, self.depth)?;
        }
        Ok(())
    }

    fn close<W: ?Sized + Write>(&mut self, out: &mut W, bracket: &[u8]) -> Result<()> {
        if self.is_spread() && !self.is_empty {
            new_line(out, self.depth - 1)?;
        }
        self.depth -= 1;
        self.is_empty = false;
        out.write_all(bracket)
    }
}

fn new_line<W: ?Sized + Write>(out: &mut W, depth: usize) -> Result<()> {
    write!(out, "\n{}", "  ".repeat(depth))
}

impl Formatter for Layout {
    fn begin_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> Result<()> {
        self.begin_member(out, is_first)
    }

    fn end_array<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, is_first: bool) -> Result<()> {
        self.begin_member(out, is_first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(if self.is_spread() { b": " } else { b":" })
    }

    fn end_object<W: ?Sized + Write>(&mut self, out: &mut W) -> Result<()> {
        self.close(out, b"}")
    }

    /// A whole file inside another keeps its last line break, which `RawValue` trims.
    fn write_raw_fragment<W: ?Sized + Write>(&mut self, out: &mut W, json: &str) -> Result<()> {
        let ending = if json.contains('\n') { "\n" } else { "" };
        write!(out, "{json}{ending}")
    }
}

/// Written as `7`, not `7.0`, when it is whole.
pub struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: serde::Serializer>(
        &self,
        serializer: S,
    ) -> std::result::Result<S::Ok, S::Error> {
        match self.0 as i32 {
            whole if f64::from(whole) == self.0 => serializer.serialize_i32(whole),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

/// One line of JSON. These shapes hold nothing that can fail to be written.
pub fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Text that this crate wrote as JSON, to be written again as it stands.
pub fn verbatim(json: &str) -> &RawValue {
    serde_json::from_str(json).expect("it was written as JSON")
}
