@tool
extends Node3D
## The designer's own art in a cell: models on its cables, their texture, and a chain's links.

const CellFile = preload("../cell_file.gd")
const Chain = preload("chain.gd")
const Copies = preload("copies.gd")
const Links = preload("links.gd")
const Numbers = preload("numbers.gd")
const Play = preload("../play.gd")

## The places in one of the file's rows.
enum Column { AT = 0, ROTATION = 3, SIZE = 7, PHASE, SWAY, JERK, LIT, CABLE, ALONG }

## The imported node that holds a length of chain.
const LINKS_NODE = "art_links"

var _art: Dictionary = {}
var _origin: Array = [0.0, 0.0, 0.0]
var _meshes: Dictionary[String, Mesh] = {}
var _copies: Dictionary[String, Copies] = {}
var _links: Dictionary[String, Links] = {}
var _shaders: Dictionary[String, Shader] = {}
var _shown_state: String = ""


## Takes the models and pictures from [param model], and adds itself to [param parent].
## [param set_cable_uniform] takes a style's id, a uniform's name and its value.
## Returns whether all were there.
func build(model: Node, data: Dictionary, parent: Node3D, set_cable_uniform: Callable) -> bool:
	name = "art"
	parent.add_child(self)
	_art = data.art
	_origin = data.origin
	position = CellFile.vector(_origin)
	for file: Dictionary in _art.files:
		var mesh := _take_mesh(model, file.node)
		if mesh:
			_meshes[file.path] = mesh
	for group: Dictionary in _art.instances:
		if _meshes.has(group.model) and not _copies.has(group.model):
			_add_copies(group.model)
	for file: Dictionary in _art.files:
		if file.get("shadows") and _copies.has(file.path):
			_copies[file.path].cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_ON
	for skin: Dictionary in _art.skins:
		_paint(skin, set_cable_uniform)
		if skin.links > 0.0:
			_add_links(_take_mesh(model, LINKS_NODE), skin, set_cable_uniform)
	return _meshes.size() == (_art.files as Array).size()


## Draws the art as [param play] has it.
func show_play(play: Play) -> void:
	if play.state != _shown_state:
		_shown_state = play.state
		_show_state()
	for copies: Copies in _copies.values():
		copies.show_play(play, play.draw_distance)
	for links: Links in _links.values():
		links.follow(play)


func _show_state() -> void:
	for path in _copies:
		var numbers := PackedFloat32Array()
		for group: Dictionary in _art.instances:
			if group.model == path and group.get("state", _shown_state) == _shown_state:
				for row: Array in group.rows:
					numbers.append_array(_numbers_of(row))
		_copies[path].show_numbers(numbers)
	_show_chains(_chains_in(_shown_state))


func _chains_in(state: String) -> Array[Chain]:
	var chains: Array[Chain] = []
	for skin: Dictionary in _art.skins:
		for entry: Dictionary in skin.get("chains", {}).get(state, []):
			chains.append(_chain_of(entry))
	return chains


func _show_chains(chains: Array[Chain]) -> void:
	for style in _links:
		var own: Array[Chain] = []
		own.assign(chains.filter(func(chain: Chain) -> bool: return chain.entry.style == style))
		_links[style].set_chains(own)


# The origin is taken off first, since a Vector3 is too coarse for a place far from the world's.
func _point_at(values: Array, first: int) -> Vector3:
	return Vector3(
			values[first] - _origin[0], values[first + 1] - _origin[1], values[first + 2] - _origin[2]
	)


func _place_of(row: Array) -> Transform3D:
	var first := Column.ROTATION
	var turn := Quaternion(row[first], row[first + 1], row[first + 2], row[first + 3])
	var size: float = row[Column.SIZE]
	return Transform3D(Basis(turn.normalized()) * size, _point_at(row, Column.AT))


func _numbers_of(row: Array) -> PackedFloat32Array:
	return Copies.numbers_of(
			_place_of(row), int(row[Column.PHASE]), row[Column.SWAY], row[Column.JERK], row[Column.LIT] > 0
	)


func _chain_of(entry: Dictionary) -> Chain:
	var values: Array = entry.points
	var points := PackedVector3Array()
	var motions := PackedVector2Array()
	for first in range(0, values.size(), 5):
		points.append(_point_at(values, first))
		motions.append(Vector2(values[first + 3], values[first + 4]))
	var chain := Chain.new(entry)
	chain.set_line(points, motions)
	return chain


# The imported node is hidden, and never freed: the editor would crash at the next import.
static func _take_mesh(model: Node, node_name: String) -> Mesh:
	var imported := model.get_node_or_null(node_name) as MeshInstance3D if model else null
	if imported == null:
		return null
	imported.hide()
	return imported.mesh


func _add_copies(path: String) -> void:
	var copies := Copies.new()
	copies.name = path.get_file().get_basename().validate_node_name()
	copies.build(_meshes[path], _shaders)
	_copies[path] = copies
	add_child(copies, true)


func _picture_at(path: String) -> Texture2D:
	var material := _meshes[path].surface_get_material(0) if _meshes.has(path) else null
	return (material as BaseMaterial3D).albedo_texture if material is BaseMaterial3D else null


func _paint(skin: Dictionary, set_cable_uniform: Callable) -> void:
	var map := _picture_at(skin.get("texture", ""))
	var bumps := _picture_at(skin.get("normalMap", ""))
	var uniforms: Dictionary[StringName, Variant] = {
		&"sw_skinned": true,
		&"sw_skin_map": map,
		&"sw_skin_bumps": bumps,
		&"sw_skin_painted": float(map != null),
		&"sw_skin_bumped": float(bumps != null),
		&"sw_skin_repeat": skin.repeat,
		&"sw_skin_twist": skin.twist,
		&"sw_skin_links": skin.links,
	}
	for key in uniforms:
		set_cable_uniform.call(skin.style, key, uniforms[key])


func _add_links(mesh: Mesh, skin: Dictionary, set_cable_uniform: Callable) -> void:
	if mesh == null:
		return
	var metal := StandardMaterial3D.new()
	metal.albedo_color = Color(skin.color[0], skin.color[1], skin.color[2]).linear_to_srgb()
	metal.roughness = skin.roughness
	metal.metallic = Numbers.LINK_METAL
	var links := Links.new()
	links.name = "links"
	links.build(mesh, _shaders, metal)
	links.set_uniform(&"sw_lean", 0.0)
	links.wanted_reach = skin.linkReach
	links.reach_changed.connect(
			func(metres: float) -> void: set_cable_uniform.call(skin.style, &"sw_skin_hidden", metres)
	)
	_links[skin.style] = links
	add_child(links, true)
