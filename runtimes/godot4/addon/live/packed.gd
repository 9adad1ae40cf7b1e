@tool
extends RefCounted
## Reads a live file or a kit, and the tables of numbers in it.

const CellFile = preload("../cell_file.gd")

const _KEY = '"zlib":'

## The file's contents, as [method CellFile.read] gives them.
var contents: Dictionary = {}

var _encoded := PackedStringArray()


# Most of a file is base64, over which the JSON parser would take a third of a load. So each such
# string is cut out first, and its place in a list is left instead.
func _init(path: String, problems: PackedStringArray, keys: Array) -> void:
	var text := FileAccess.get_file_as_string(path)
	var rest := ""
	var done := 0
	var key := text.find(_KEY)
	while key >= 0:
		var start := text.find('"', key + _KEY.length())
		var end := text.find('"', start + 1)
		if start < 0 or end < 0:
			break
		if text.substr(key, start - key).strip_edges() == _KEY:
			rest += text.substr(done, start - done) + str(_encoded.size())
			_encoded.append(text.substr(start + 1, end - start - 1))
			done = end + 1
		key = text.find(_KEY, maxi(done, key + 1))
	contents = CellFile.parse(rest + text.substr(done), path, problems, keys)


## Returns the bytes of a table's 32-bit numbers. They are too few if it is damaged.
func unpack(table: Dictionary) -> PackedByteArray:
	var size := 4 * int(table.get("count", 0))
	var place := int(table.get("zlib", -1))
	if size <= 0 or place < 0 or place >= _encoded.size():
		return PackedByteArray()
	return Marshalls.base64_to_raw(_encoded[place]).decompress(size, FileAccess.COMPRESSION_DEFLATE)
