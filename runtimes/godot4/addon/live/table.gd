@tool
extends RefCounted
## A list of texels on the graphics card.

const Live = preload("constants.gd")

## It stays the same object as it grows.
var texture := ImageTexture.new()

var _rows: int = 0


## Replaces its texels, each of which is [param texel_size] bytes of [param format].
func upload(bytes: PackedByteArray, format: Image.Format, texel_size: int) -> void:
	var row := Live.TEXTURE_WIDTH * texel_size
	var needed := ceili(float(bytes.size()) / row)
	var has_grown := needed > _rows or _rows == 0
	if has_grown:
		# Some to spare, so that a cut seldom needs a new texture.
		_rows = needed + 1 + (needed >> 3)
	bytes.resize(_rows * row)
	var image := Image.create_from_data(Live.TEXTURE_WIDTH, _rows, false, format, bytes)
	if has_grown:
		texture.set_image(image)
	else:
		texture.update(image)
