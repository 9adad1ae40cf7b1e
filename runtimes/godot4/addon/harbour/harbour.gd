@tool
extends Node3D
## A cell's seas, floaters, moorings, winches and dents.

## See [signal SpanwrightCell.dented].
signal dented(building: String, at: Vector3, strength: float)

const CellFile = preload("../cell_file.gd")
const Dents = preload("dents.gd")
const Floater = preload("floater.gd")
const Mooring = preload("mooring.gd")
const Play = preload("../play.gd")
const PropBody = preload("prop_body.gd")
const Sea = preload("sea.gd")
const Waves = preload("waves.gd")
const Winch = preload("winch.gd")

## Seconds by which the bodies may lead or trail the play clock before they jump to it.
const MOST_DRIFT = 0.1

## The winches, by id.
var winches: Dictionary = {}
## The dents of each building that takes them, by its id.
var dents: Dictionary[String, Dents] = {}

var _play := Play.new()
var _seas: Dictionary[String, Sea] = {}
var _floaters: Dictionary[String, Floater] = {}
var _bodies: Dictionary[String, PropBody] = {}
var _rests: Dictionary[String, Transform3D] = {}
var _moorings: Array[Mooring] = []
var _body_time: float = 0.0


func _ready() -> void:
	set_physics_process(not _bodies.is_empty() and not Engine.is_editor_hint())


# The play clock moves by frames. Bodies move by even steps, or what stands on them would be shaken.
func _physics_process(seconds: float) -> void:
	_body_time += seconds
	if not _play.playing or absf(_body_time - _play.time) > MOST_DRIFT:
		_body_time = _play.time
	_place_bodies()


## Makes what the cell's file lists, with the nodes under [param model]. Build the wires first.
func build(model: Node, data: Dictionary) -> void:
	for sea: Dictionary in data.get("seas", []):
		var node := Sea.new()
		node.build(sea)
		add_child(node)
		_seas[sea.id] = node
	for prop: Dictionary in data.get("floaters", []):
		_floaters[prop.id] = Floater.new(prop, _seas[prop.sea].sea, _find_node(model, prop))
		_add_body(prop)
	for prop: Dictionary in data.get("dentables", []):
		dents[prop.id] = Dents.new(prop, _find_node(model, prop))
		_add_body(prop)
		_bodies[prop.id].report_hits(prop.radius)
		_bodies[prop.id].hit.connect(dent.bind(prop.id))
	for box: Dictionary in [] if _bodies.is_empty() else data.get("boxes", []):
		var building := str(box.id).get_slice("/", 0)
		if _bodies.has(building):
			_bodies[building].add_box(box)
	for winch: Dictionary in data.get("winches", []):
		var node := Winch.new()
		node.build(winch, self)
		winches[winch.id] = node
	for mooring: Dictionary in data.get("moorings", []):
		_add_mooring(mooring, model, data)


## Draws it as [param play] has it.
func show_play(play: Play) -> void:
	_play = play
	for id in _seas:
		_seas[id].show_time(play.time)
	for id in _floaters:
		_floaters[id].show_time(play.time)
	for mooring in _moorings:
		mooring.hang(_shift)
	for id in _bodies:
		if _bodies[id].collision_layer != play.prop_layer:
			_bodies[id].collision_layer = play.prop_layer
			# A body that looked for others would collide with them, on whatever layer it was.
			_bodies[id].collision_mask = play.prop_layer
	if not is_physics_processing():
		_body_time = play.time
		_place_bodies()
	for node: Winch in winches.values():
		var top := CellFile.vector(node.winch.at)
		if _floaters.has(node.winch.get("building", "")):
			node.position = top + _shift(node.winch.building, top)
		node.show_play(play.playing)


## Returns the height of the highest sea at a place, or [code]null[/code] if there is none.
func height_at(x: float, z: float, time: float) -> Variant:
	var found := {}
	for id in _seas:
		var sea := _seas[id].sea
		if Waves.covers(sea, x, z) and (found.is_empty() or sea.at[1] > found.at[1]):
			found = sea
	if found.is_empty():
		return null
	return Waves.height(found, x, z, time)


## See [method SpanwrightCell.dent].
func dent(at: Vector3, normal: Vector3, strength: float, building: String) -> void:
	strength = clampf(strength, 0.0, 1.0)
	if dents[building].add(at, normal, strength):
		dented.emit(building, at, strength)


func _find_node(model: Node, entry: Dictionary) -> Node3D:
	return model.get_node_or_null(str(entry.node)) as Node3D


func _add_body(prop: Dictionary) -> void:
	if _bodies.has(prop.id):
		return
	var body := PropBody.new()
	body.transform = Floater.rest_of(prop)
	body.set_meta(&"building", prop.id)
	add_child(body)
	_bodies[prop.id] = body
	_rests[prop.id] = body.transform


func _add_mooring(mooring: Dictionary, model: Node, data: Dictionary) -> void:
	for wire: Dictionary in data.wires:
		if wire.id == mooring.id and _find_node(model, wire) is MeshInstance3D:
			var node := Mooring.new()
			node.build(mooring, _find_node(model, wire) as MeshInstance3D, CellFile.vector(data.origin))
			add_child(node)
			_moorings.append(node)


# Those that do not float are placed too, since physics would hold them where the cell once was.
func _place_bodies() -> void:
	for id in _bodies:
		_bodies[id].transform = _floaters[id].pose_at(_body_time) if _floaters.has(id) else _rests[id]


func _shift(floater: Variant, point: Vector3) -> Vector3:
	return _floaters[floater].shift_of(point) if floater and _floaters.has(floater) else Vector3.ZERO
