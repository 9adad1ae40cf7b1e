extends Spatial
# Walks through the cells that were exported into this folder.

const Cell = preload("res://addons/spanwright/cell.gd")
const Inspect = preload("res://addons/spanwright/self_test/inspect.gd")
const Setting = preload("setting.gd")
const Walker = preload("walker.gd")

const STATE_KEYS = {KEY_1: "taut", KEY_2: "slack", KEY_3: "broken", KEY_4: "fallen"}
const WINCH_KEYS = {KEY_O: 1, KEY_I: -1}
const KEYS = "1-4 state    Space pause    P power    B wires    N night    O, I winch    Tab next cell    WASD and drag to walk"
# Metres from a live end within which a burst would hurt.
const DANGER = 2.0

var cell = Cell.new()
var setting = Setting.new()
var walker = Walker.new()
var caption = Label.new()
var _paths = Inspect.find_cells("res://")
var _shown = -1


func _ready():
	caption.rect_position = Vector2(16, 12)
	for node in [cell, setting, walker, caption]:
		add_child(node)
	cell.state = "broken"
	_show_next_cell()


func _process(_delta):
	caption.text = "%s, %s\n%s" % [cell.data.get("id", "No cell has been exported here"), cell.get_shown_state(), KEYS]
	for end in cell.get_live_ends():
		if end["burst"] and end["position"].distance_to(walker.translation) < DANGER:
			caption.text += "\nZap!"


func _unhandled_key_input(event):
	if WINCH_KEYS.has(event.scancode):
		for id in cell.get_winch_ids():
			cell.get_winch(id).run = WINCH_KEYS[event.scancode] if event.pressed else 0
	if not event.pressed or event.echo:
		return
	match event.scancode:
		KEY_1, KEY_2, KEY_3, KEY_4:
			cell.state = STATE_KEYS[event.scancode]
		KEY_SPACE:
			cell.playing = not cell.playing
		KEY_P:
			cell.powered = not cell.powered
		KEY_B:
			for id in cell.get_wire_ids():
				cell.set_wire_on(id, not cell.is_wire_on(id))
		KEY_N:
			setting.set_night(not setting.night)
		KEY_TAB:
			_show_next_cell()


func _show_next_cell():
	if _paths.size() == 0:
		return
	_shown = (_shown + 1) % _paths.size()
	cell.cell = load(_paths[_shown])
	var origin = cell.data.get("origin", [0, 0, 0])
	var middle = Vector3(origin[0], 0, origin[2])
	setting.translation = middle
	setting.make_room_for(cell.data.get("seas", []))
	var lit = []
	for end in cell.get_live_ends():
		if end["light"]:
			lit.append(end["position"])
	walker.stand_near(lit[0] if lit.size() > 0 else middle, cell.data.get("boxes", []))
