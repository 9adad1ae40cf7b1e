@tool
extends RefCounted
## The 32-bit hashes from which every random choice comes. They are part of the file format.

const _MASK = 0xffffffff
const _GOLDEN = 0x9e3779b9
# 0x846ca68b less 2^32, so that the product fits in 64 bits.
const _SECOND_FACTOR = -0x7b935975


## Chris Wellons's public-domain "lowbias32" mixer.
static func mix(value: int) -> int:
	var h := value & _MASK
	h = ((h ^ (h >> 16)) * 0x7feb352d) & _MASK
	h = ((h ^ (h >> 15)) * _SECOND_FACTOR) & _MASK
	return h ^ (h >> 16)


## Returns one hash of two numbers. The mixer is written out twice, since a call costs as much.
static func combine(a: int, b: int) -> int:
	var h := a & _MASK
	h = ((h ^ (h >> 16)) * 0x7feb352d) & _MASK
	h = ((h ^ (h >> 15)) * _SECOND_FACTOR) & _MASK
	h = ((h ^ (h >> 16)) + b + _GOLDEN) & _MASK
	h = ((h ^ (h >> 16)) * 0x7feb352d) & _MASK
	h = ((h ^ (h >> 15)) * _SECOND_FACTOR) & _MASK
	return h ^ (h >> 16)


## Returns FNV-1a of a text's code points.
static func of_text(text: String) -> int:
	var h := 0x811c9dc5
	for point in text.to_utf32_buffer().to_int32_array():
		h = ((h ^ point) * 0x01000193) & _MASK
	return h


## Returns the [param index]th number from 0 up to 1 that belongs to a hash.
static func roll(source: int, index: int) -> float:
	return combine(source, index) / 4294967296.0


## Returns that number, stretched to a range.
static func between(source: int, index: int, least: float, most: float) -> float:
	return least + (most - least) * (combine(source, index) / 4294967296.0)
