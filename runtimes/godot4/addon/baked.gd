@tool
extends "drawing.gd"
## A cell whose meshes were exported finished, in a [code].glb[/code].
##
## It never frees or moves an imported node: the editor crashes if it finds one gone when it
## imports the file again.

const Art = preload("art/art.gd")
const Baked = preload("baked.gd")
const Cables = preload("cables.gd")
const CellFile = preload("cell_file.gd")
const Lights = preload("lights.gd")
const Packed = preload("live/packed.gd")
const Paint = preload("paint.gd")

var _art: Art
var _cables := Cables.new()
var _other_styles: Array[Cables] = []
var _lights := Lights.new()
var _ends_by_state: Dictionary[String, Array] = {}


## Draws an instance of its own of an imported scene.
static func from_scene(scene: PackedScene) -> Baked:
	var baked := Baked.new()
	var path := scene.resource_path
	if not baked._read(path):
		return baked
	# After an import, the editor's copy may be the old one.
	if Engine.is_editor_hint() and ResourceLoader.exists(path):
		scene = ResourceLoader.load(path, "PackedScene", ResourceLoader.CACHE_MODE_IGNORE)
	var model := scene.instantiate()
	# Its root is a cell too, and would draw itself.
	model.set_script(null)
	# Otherwise the editor would swap it for a new instance after an import.
	model.scene_file_path = ""
	baked.add_child(model)
	baked._build(model, path)
	return baked


## Draws the nodes that were imported under [param model] from the file at [param path].
static func from_nodes(model: Node, path: String) -> Baked:
	var baked := Baked.new()
	if baked._read(path):
		baked._build(model, path)
	return baked


## Draws the cell as [param play] has it.
func show_play(play: Play) -> void:
	super(play)
	_cables.show_play(play)
	for cables in _other_styles:
		cables.show_play(play)
	if _art:
		_art.show_play(play)
	_lights.show_play(play, get_live_ends(play.state))


## Returns the live ends of a state, as the file lists them.
func get_live_ends(state: String) -> Array:
	return _ends_by_state.get(state, [])


func _read(path: String) -> bool:
	data = CellFile.read(CellFile.path_beside(path), problems)
	if data.get("plain"):
		problems.append("%s is a plain export, which needs no SpanwrightCell." % path)
		data = {}
	return not data.is_empty()


func _build(model: Node, path: String) -> void:
	for end: Dictionary in data.liveEnds:
		var ends: Array = _ends_by_state.get_or_add(end.state, [])
		ends.append(end)
	if not _cables.build(model, data, data, self):
		problems.append(
			"%s was imported without all its states. Enable Spanwright in Project Settings > Plugins."
			% path
		)
	for look: Dictionary in data.get("otherStyles", []):
		var cables := Cables.new()
		cables.build(model, data, look, self)
		_other_styles.append(cables)
	for entry: Dictionary in data.get("nearBrackets", []):
		_add_near_brackets(entry, Packed.unpack(entry.seats).to_vector3_array(), CellFile.vector(data.origin))
	_lights.build(self)
	wires.build(model, data)
	# A model that is not the cell itself may have been imported without the plugin.
	if is_ancestor_of(model):
		Paint.use_vertex_colors(model)
	harbour.build(model, data)
	if data.has("art"):
		_art = Art.new()
		if not _art.build(model, data, self, _set_cable_uniform):
			problems.append("%s lacks some of its models. Export the cell again." % path)


func _set_cable_uniform(style: String, key: StringName, value: Variant) -> void:
	var looks: Array = data.get("otherStyles", [])
	var index := looks.find_custom(func(look: Dictionary) -> bool: return look.id == style)
	var cables := _cables if index < 0 else _other_styles[index]
	cables.set_uniform(key, value)
