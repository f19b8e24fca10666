// Writes a zip archive. The browser does the compressing.

const [FILE_HEADER, DIRECTORY_ENTRY, DIRECTORY_END] = [0x04034b50, 0x02014b50, 0x06054b50];
const VERSION = 20;
const UTF8_NAMES = 0x800;
const DEFLATE = 8;
const GZIP_HEADER_BYTES = 10;

/**
 * @param {Map<string, Blob>} files By path.
 * @returns {Promise<Blob>}
 */
export async function zip(files) {
  // Hosts tell a changed file by its time and size, and a new sw.js has the size of the old one.
  const modified = dosTime(new Date());
  const [entries, directory] = /** @type {Blob[][]} */ ([[], []]);
  let offset = 0;
  for (const [path, file] of files) {
    const [name, { packed, checksum }] = [new Blob([path]), await deflate(file)];
    const description = [
      shorts(VERSION, UTF8_NAMES, DEFLATE),
      longs(modified, checksum, packed.length, file.size),
      shorts(name.size, 0),
    ];
    const entry = new Blob([longs(FILE_HEADER), ...description, name, packed]);
    entries.push(entry);
    // The zeros are a comment's length, a disk's number and the file's attributes.
    const place = [shorts(0, 0, 0), longs(0, offset)];
    directory.push(new Blob([longs(DIRECTORY_ENTRY), shorts(VERSION), ...description, ...place, name]));
    offset += entry.size;
  }
  const listing = new Blob(directory);
  const end = [longs(DIRECTORY_END), shorts(0, 0, files.size, files.size), longs(listing.size, offset), shorts(0)];
  return new Blob([...entries, listing, ...end], { type: "application/zip" });
}

/**
 * A gzip stream is a header, the DEFLATE data, and the very CRC-32 and length that a zip needs.
 * @param {Blob} file
 */
async function deflate(file) {
  const gzip = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const trailer = gzip.byteLength - 8;
  return {
    packed: new Uint8Array(gzip).subarray(GZIP_HEADER_BYTES, trailer),
    checksum: new DataView(gzip).getUint32(trailer, true),
  };
}

/** @param {Date} time */
function dosTime(time) {
  const day = ((time.getFullYear() - 1980) << 9) | ((time.getMonth() + 1) << 5) | time.getDate();
  return (day << 16) | (time.getHours() << 11) | (time.getMinutes() << 5) | (time.getSeconds() >> 1);
}

/**
 * Two bytes each, the low one first.
 * @param {number[]} numbers
 */
function shorts(...numbers) {
  return Uint8Array.from(numbers.flatMap((number) => [number, number >>> 8]));
}

/** @param {number[]} numbers */
function longs(...numbers) {
  return shorts(...numbers.flatMap((number) => [number, number >>> 16]));
}
