tool
class_name SpanwrightCell
extends Spatial
# One cell that Spanwright exported. Drag its .glb onto `cell`; the .cell.json must lie beside it.

const Constants = preload("constants.gd")
const Cables = preload("cables.gd")
const Harbour = preload("harbour/harbour.gd")
const Paint = preload("paint.gd")
const Wires = preload("wires.gd")
const Sparks = preload("sparks.gd")

export(PackedScene) var cell setget set_cell
# "exported" is the state that the designer chose for the cell.
export(String, "exported", "taut", "slack", "broken", "fallen") var state = "exported" setget set_state
# While true, `play_time` advances by itself. It stops when the scene tree is paused.
export var playing = true
# Seconds. The same time gives the same picture.
export var play_time = 0.0 setget set_play_time
# Without power nothing sparks, pulses or glows.
export var powered = true setget set_powered
# Sparks trickle, and their lights burn steadily.
export var reduced_flashing = false setget set_reduced_flashing
# Metres from the camera at which cables begin to fade out.
export var draw_distance = 180.0 setget set_draw_distance
# Of a live end's light at its brightest.
export var light_energy = 4.0 setget set_light_energy

# The contents of the .cell.json; empty while no cell is loaded.
var data = {}

var _model = null
var _wires = null
var _harbour = null
# Each has `build(model, data)` and `show_play(cell)`.
var _parts = []


func _process(delta):
	if playing and not Engine.is_editor_hint():
		set_play_time(play_time + delta)
	else:
		_show()


# The state that is drawn: never "exported" once a cell is loaded.
func get_shown_state():
	return data.get("state", state) if state == "exported" else state


# Each end that sparks now: its `cable` id, its global `position`, whether it has a `light`,
# and whether it is in a `burst` at this play time. There are none without power.
func get_live_ends():
	var found = []
	var step = Sparks.step_at(play_time)
	for end in data.get("liveEnds", []):
		if powered and end["state"] == get_shown_state():
			var at = Vector3(end["at"][0], end["at"][1], end["at"][2])
			found.append({
				"cable": end["cable"],
				"position": to_global(at) if is_inside_tree() else at,
				"light": end["light"],
				"burst": not reduced_flashing and Sparks.is_burst(int(end["phase"]), step),
			})
	return found


func get_wire_ids():
	return _wires.switches.keys() if _wires else []


# A wire that is on carries pulses of light from its first point to its last, while the cell has power.
func set_wire_on(id, on):
	if _has_wire(id):
		_wires.switches[id] = bool(on)
		_show()


func is_wire_on(id):
	return _has_wire(id) and _wires.switches[id]


# The water's height at this play time, in the cell's own coordinates, or null where there is no sea.
func get_sea_height(x, z):
	return _harbour.height_at(x, z, play_time) if _harbour else null


func get_winch_ids():
	return _harbour.winches.keys() if _harbour else []


# Set its `run` to 1 to pay out, -1 to haul in and 0 to hold. Its `body` is the load.
func get_winch(id):
	if get_winch_ids().has(id):
		return _harbour.winches[id]
	push_error("Spanwright: the cell has no winch \"%s\". Its winches are %s." % [id, get_winch_ids()])
	return null


func set_cell(value):
	cell = value
	if _model:
		remove_child(_model)
		_model.queue_free()
	_model = null
	_wires = null
	_harbour = null
	_parts = []
	data = _read_data(cell.resource_path.get_basename() + ".cell.json") if cell else {}
	if data.size() == 0:
		return
	_model = cell.instance()
	_wires = Wires.new()
	_harbour = Harbour.new()
	_parts = [Cables.new(), _wires, _harbour]
	for part in _parts:
		part.build(_model, data)
	Paint.use_vertex_colors(_model)
	add_child(_model)
	_show()


func set_state(value):
	if value != "exported" and not Constants.STATES.has(value):
		push_error("Spanwright: there is no state \"%s\". The states are %s." % [value, Constants.STATES])
		return
	state = value
	_show()


func set_play_time(value):
	# Godot 3's max() would round it to a 32-bit float.
	play_time = value if value > 0.0 else 0.0
	_show()


func set_powered(value):
	powered = value
	_show()


func set_reduced_flashing(value):
	reduced_flashing = value
	_show()


func set_draw_distance(value):
	draw_distance = value
	_show()


func set_light_energy(value):
	light_energy = value
	_show()


func _show():
	for part in _parts:
		part.show_play(self)


func _has_wire(id):
	if _wires and _wires.switches.has(id):
		return true
	push_error("Spanwright: the cell has no wire \"%s\". Its wires are %s." % [id, get_wire_ids()])
	return false


func _read_data(path):
	var file = File.new()
	if file.open(path, File.READ) != OK:
		push_error("Spanwright: %s cannot be read. It must lie beside the .glb, and a game's export preset must include *.cell.json." % path)
		return {}
	# Godot 3's get_as_text reads one character at a time.
	var read = parse_json(file.get_buffer(file.get_len()).get_string_from_utf8())
	if typeof(read) != TYPE_DICTIONARY or not read.has("version"):
		push_error("Spanwright: %s is not an exported cell. Export it again." % path)
		return {}
	if int(read["version"]) > Constants.FORMAT_VERSION:
		push_error("Spanwright: %s is from a newer Spanwright. Update the addon." % path)
		return {}
	return read
