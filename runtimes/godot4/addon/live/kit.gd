@tool
extends RefCounted
## One style's cables, meshed straight in a few lengths. The shader bends them onto real cables.

const CellFile = preload("../cell_file.gd")
const Live = preload("constants.gd")
const Packed = preload("packed.gd")

## The style's whole row.
var style: Dictionary = {}
## The shader's uniforms for the style, by name.
var uniforms: Dictionary = {}
## Metres that the shader may move a vertex by.
var cull_margin: float = 0.0
## When its file was last changed.
var saved_at: int = 0
## The vertices, as the shader reads them.
var texture: ImageTexture
## By set, from the shortest piece to the longest: the most metres that each may be stretched to.
var reaches: Dictionary[String, PackedFloat64Array] = {}
## By set, for each piece: its texel, and its numbers of core, detail and sprite instances.
var pieces: Dictionary[String, Array] = {}


## Reads a [code].kit.json[/code]. If it cannot be used, adds why to [param problems].
func read(path: String, problems: PackedStringArray) -> bool:
	if not FileAccess.file_exists(path):
		problems.append("%s cannot be read. It must lie beside the .live.json." % path)
		return false
	var file := CellFile.read(path, problems, ["style", "uniforms", "cullMargin", "pieces", "texels"])
	if file.is_empty():
		return false
	var bytes := Packed.unpack(file.texels)
	var rows := int(bytes.size() / (16.0 * Live.TEXTURE_WIDTH))
	if file.version != Live.VERSION or rows == 0 or bytes.size() != 4 * int(file.texels.count):
		problems.append("%s is damaged, or from another Spanwright. Export it again, with the addon." % path)
		return false
	style = file.style
	uniforms = file.uniforms
	cull_margin = file.cullMargin
	var image := Image.create_from_data(Live.TEXTURE_WIDTH, rows, false, Image.FORMAT_RGBAF, bytes)
	texture = ImageTexture.create_from_image(image)
	for piece: Dictionary in file.pieces:
		var group: String = piece["set"]
		if not pieces.has(group):
			pieces[group] = []
			reaches[group] = PackedFloat64Array()
		reaches[group].append(piece["length"] * Live.MOST_STRETCH)
		pieces[group].append(Vector4i(piece.address, piece.chunks[0], piece.chunks[1], piece.chunks[2]))
	return true
