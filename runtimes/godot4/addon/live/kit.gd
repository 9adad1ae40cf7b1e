@tool
extends RefCounted
## One style's cables, meshed straight in a few lengths. The shader bends them onto real cables.

## What a piece stands for.
enum Set { HANG, DOWN, STUB, HUG, BRACKET, POST }

const Live = preload("constants.gd")
const Packed = preload("packed.gd")

const _KEYS = {
	"texels": TYPE_DICTIONARY,
	"style": TYPE_DICTIONARY,
	"uniforms": TYPE_DICTIONARY,
	"cullMargin": TYPE_FLOAT,
	"lights": TYPE_ARRAY,
	"rows": TYPE_ARRAY,
	"pieces": TYPE_ARRAY,
}

## The style's whole row.
var style: Dictionary = {}
## The shader's uniforms for the style, by name.
var uniforms: Dictionary = {}
## Metres that the shader may move a vertex by.
var cull_margin: float = 0.0
## The parts of the style that shine: each one's [code]trait[/code], [code]share[/code] and [code]lights[/code].
var lights: Array = []
## The style's rows of models: each one's [code]trait[/code] and [code]share[/code], and what is
## [code]hung[/code] on each hanging piece.
var rows: Array = []
## Where its file is.
var file_path: String
## When its file was last changed.
var saved_at: int = 0
## The shapes of its brackets near the camera, if it has built-in ones.
var near_brackets: Dictionary = {}
## By set, from the shortest piece to the longest: the most metres that each may be stretched to.
var reaches: Array[PackedFloat64Array] = []
## By set, for each piece: its texel, and its numbers of core, detail and sprite instances.
var pieces: Array[Array] = []

var _texels: Dictionary = {}
# Its own, since a load must not wait behind the long tasks of Godot's pool.
var _thread := Thread.new()
var _texture: ImageTexture


## Reads a [code].kit.json[/code]. If it cannot be used, adds why to [param problems].
func read(path: String, problems: PackedStringArray) -> bool:
	if not FileAccess.file_exists(path):
		problems.append("%s cannot be read. It must lie beside the .live.json." % path)
		return false
	var file := Packed.read(path, problems, _KEYS)
	if file.is_empty():
		return false
	if file.version != Live.VERSION:
		problems.append("%s is from an older Spanwright. Export it again, with the addon." % path)
		return false
	file_path = path
	style = file.style
	lights = file.lights
	rows = file.rows
	uniforms = file.uniforms
	cull_margin = file.cullMargin
	near_brackets = file.get("nearBrackets", {})
	_texels = file.texels
	for _group in Set.size():
		pieces.append([])
		reaches.append(PackedFloat64Array())
	for piece: Dictionary in file.pieces:
		var group: int = Set[str(piece["set"]).to_upper()]
		reaches[group].append(piece["length"] * Live.MOST_STRETCH)
		pieces[group].append(Vector4i(piece.address, piece.chunks[0], piece.chunks[1], piece.chunks[2]))
	return true


## Starts to unpack the vertices on another thread. [method get_texture] must follow.
func begin_texture() -> void:
	if _texels and not _thread.is_started() and OS.has_feature("threads"):
		_thread.start(Packed.unpack.bind(_texels))


## Returns the vertices, as the shader reads them, or [code]null[/code] if they are damaged.
func get_texture() -> ImageTexture:
	if _texels:
		var bytes: PackedByteArray = _thread.wait_to_finish() if _thread.is_started() else Packed.unpack(_texels)
		var height := int(bytes.size() / (16.0 * Live.TEXTURE_WIDTH))
		_texels = {}
		if height == 0 or bytes.size() != 16 * Live.TEXTURE_WIDTH * height:
			return null
		_texture = ImageTexture.create_from_image(Image.create_from_data(Live.TEXTURE_WIDTH, height, false, Image.FORMAT_RGBAF, bytes))
	return _texture
