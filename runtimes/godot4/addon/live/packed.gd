@tool
extends RefCounted
## Reads a live file or a kit, and the tables of numbers in it.

const CellFile = preload("../cell_file.gd")
const Live = preload("constants.gd")

const _KEY = '"zlib":'


## As [method CellFile.read]. Most of such a file is base64, over which the JSON parser would take a
## third of a load. So those strings are cut out first, and put back afterwards. [param types] has
## the type of each key that the file needs.
static func read(path: String, problems: PackedStringArray, types: Dictionary) -> Dictionary:
	var encoded := PackedStringArray()
	var text := FileAccess.get_file_as_string(path)
	if text.is_empty() or text.begins_with("{") and not text.right(256).strip_edges().ends_with("}"):
		problems.append("%s is cut short. Export it again." % path)
		return {}
	var rest := ""
	var done := 0
	var key := text.find(_KEY)
	while key >= 0:
		var start := text.find('"', key + _KEY.length())
		var end := text.find('"', start + 1)
		if start < 0 or end < 0:
			break
		if text.substr(key, start - key).strip_edges() == _KEY:
			rest += text.substr(done, start - done) + str(encoded.size())
			encoded.append(text.substr(start + 1, end - start - 1))
			done = end + 1
		key = text.find(_KEY, maxi(done, key + 1))
	var contents := CellFile.parse(rest + text.substr(done), path, problems, ["version"])
	if contents.get("version", 0) > Live.VERSION:
		problems.append("%s is from a newer Spanwright. Update the addon." % path)
		return {}
	for needed: String in types if contents else {}:
		if typeof(contents.get(needed)) != types[needed]:
			problems.append('%s is damaged, or another kind of file: it lacks "%s". Export it again.' % [path, needed])
			return {}
	_put_back(contents, encoded)
	return contents


## Returns the bytes of a table's 32-bit numbers. They are too few if it is damaged.
static func unpack(table: Dictionary) -> PackedByteArray:
	var size := 4 * int(table.get("count", 0))
	if size <= 0 or table.get("zlib") is not String:
		return PackedByteArray()
	return Marshalls.base64_to_raw(table.zlib).decompress(size, FileAccess.COMPRESSION_DEFLATE)


# Tables lie under keys, and never in lists.
static func _put_back(value: Dictionary, encoded: PackedStringArray) -> void:
	var place: Variant = value.get("zlib")
	if place is float and place >= 0 and place < encoded.size():
		value.zlib = encoded[place]
	for inner: Variant in value.values():
		if inner is Dictionary:
			_put_back(inner, encoded)
