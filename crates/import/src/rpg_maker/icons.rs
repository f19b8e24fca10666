//! The project's sheet of icons, cut into a picture for each icon that an item has.

use std::io::Cursor;

use base64::{Engine, engine::general_purpose::STANDARD};
use png::{BitDepth, ColorType, Decoder, Encoder, Limits, Transformations};

const COLUMNS: usize = 16;
const LARGEST_ICON: usize = 128;
const MOST_BYTES: usize = 128 << 20;

pub struct IconSheet {
    pixels: Vec<u8>,
    colors: ColorType,
    /// Of a row of pixels.
    line_bytes: usize,
    /// The width and height of an icon.
    size: usize,
}

impl IconSheet {
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut decoder = Decoder::new_with_limits(Cursor::new(file), Limits { bytes: MOST_BYTES });
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let mut pixels = vec![
            0;
            reader
                .output_buffer_size()
                .filter(|bytes| *bytes <= MOST_BYTES)?
        ];
        let frame = reader.next_frame(&mut pixels).ok()?;
        let size = frame.width as usize / COLUMNS;
        (1..=LARGEST_ICON).contains(&size).then_some(Self {
            pixels,
            colors: frame.color_type,
            line_bytes: frame.line_size,
            size,
        })
    }

    /// As a `data:` address. `None` for one that is blank, or past the sheet's end.
    pub fn icon(&self, index: usize) -> Option<String> {
        let width = self.size * self.colors.samples();
        let mut pixels = Vec::new();
        for line in 0..self.size {
            let start = (index / COLUMNS * self.size + line).checked_mul(self.line_bytes)?;
            pixels.extend(
                self.pixels
                    .get(start..)?
                    .get(index % COLUMNS * width..)?
                    .get(..width)?,
            );
        }
        let mut colors = pixels.chunks(self.colors.samples());
        let first = colors.next()?;
        if colors.all(|color| color == first) {
            return None;
        }
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.size as u32, self.size as u32);
        encoder.set_color(self.colors);
        encoder.set_depth(BitDepth::Eight);
        let mut writer = encoder.write_header().ok()?;
        writer
            .write_image_data(&pixels)
            .and_then(|()| writer.finish())
            .ok()?;
        Some(format!("data:image/png;base64,{}", STANDARD.encode(file)))
    }
}
