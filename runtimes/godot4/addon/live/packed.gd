@tool
extends RefCounted
## Reads the tables of numbers in a live file or a kit.


## Returns the bytes of a table's 32-bit numbers. They are too few if it is damaged.
static func unpack(table: Dictionary) -> PackedByteArray:
	var size := 4 * int(table.get("count", 0))
	if size <= 0:
		return PackedByteArray()
	return Marshalls.base64_to_raw(str(table.get("zlib"))).decompress(size, FileAccess.COMPRESSION_DEFLATE)
