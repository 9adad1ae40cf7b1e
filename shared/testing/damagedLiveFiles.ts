/** One letter of a table's base64 is another. */
export function withWrongLetter({ count, zlib }, at = zlib.length >> 1) {
  return { count, zlib: zlib.slice(0, at) + (zlib[at] === "A" ? "B" : "A") + zlib.slice(at + 1) };
}

/** The text of a `.live.json` damaged in several ways, each with the cause that both runtimes must give. */
export function damagedLiveFiles(text) {
  const file = JSON.parse(text);
  const changed = (change) => JSON.stringify({ ...file, ...change });
  const tables = (change) => changed({ tables: { ...file.tables, ...change } });
  return [
    ["", "is cut short"],
    [text.slice(0, text.lastIndexOf("zlib")), "is cut short"],
    [changed({ version: 99 }), "is from a newer Spanwright"],
    [changed({ origin: null }), 'it lacks "origin"'],
    [tables({ floors: undefined }), 'its table "floors" is damaged'],
    [tables({ curves: withWrongLetter(file.tables.curves) }), 'its table "curves" is damaged'],
    [changed({ ids: file.ids.slice(1) }), "its tables do not match its cables"],
    [changed({ styles: [] }), "its tables do not match its cables and styles"],
  ];
}
