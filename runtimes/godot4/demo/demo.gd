extends Node3D
## Walks through the cells that were exported into this folder, and shows how a game drives one.

const CellFile = preload("res://addons/spanwright/cell_file.gd")
const Crackle = preload("crackle.gd")
const Health = preload("health.gd")
const Setting = preload("setting.gd")
const Walker = preload("walker.gd")

const STATE_KEYS = {KEY_1: "taut", KEY_2: "slack", KEY_3: "broken", KEY_4: "fallen"}
const WINCH_KEYS = {KEY_O: 1, KEY_I: -1}
const KEYS = (
		"WASD and drag to walk    1-4 state    Space pause    P power    B wires    N night"
		+ "    O, I winch    T throw    Tab next cell"
)

var cell := SpanwrightCell.new()
var setting := Setting.new()
var walker := Walker.new()
var health := Health.new()
var crackle := Crackle.new()
var caption := Label.new()

var _paths := CellFile.find_cells("res://")
var _shown: int = -1


func _ready() -> void:
	for node: Node in [cell, setting, walker, health, crackle, caption]:
		add_child(node)
	caption.position = Vector2(16, 12)
	caption.add_theme_constant_override(&"outline_size", 5)
	caption.add_theme_color_override(&"font_outline_color", Color(0, 0, 0, 0.6))
	cell.body_shocked.connect(_on_body_shocked)
	cell.live_end_burst.connect(_on_live_end_burst)
	cell.state_changed.connect(_write_caption.unbind(1))
	health.emptied.connect(_start_again)
	cell.state = "broken"
	_show_next_cell()


func _unhandled_key_input(event: InputEvent) -> void:
	var key := (event as InputEventKey).keycode
	if WINCH_KEYS.has(key):
		for id: String in cell.get_winch_ids():
			cell.get_winch(id).run = WINCH_KEYS[key] if event.is_pressed() else 0
	if not event.is_pressed() or event.is_echo():
		return
	match key:
		KEY_1, KEY_2, KEY_3, KEY_4:
			cell.state = STATE_KEYS[key]
		KEY_SPACE:
			cell.playing = not cell.playing
		KEY_P:
			cell.powered = not cell.powered
		KEY_B:
			for id: String in cell.get_wire_ids():
				cell.set_wire_on(id, not cell.is_wire_on(id))
		KEY_N:
			setting.set_night(not setting.night)
		KEY_T:
			add_child(walker.make_thrown_ball())
		KEY_TAB:
			_show_next_cell()


func _on_body_shocked(body: Node3D, _cable: String) -> void:
	if body == walker.body:
		health.hurt(4.0)


func _on_live_end_burst(_cable: String, at: Vector3) -> void:
	crackle.play_at(at)


func _show_next_cell() -> void:
	if not _paths.is_empty():
		_shown = (_shown + 1) % _paths.size()
		cell.cell = load(_paths[_shown])
		setting.fit(cell.data)
		_start_again()
	_write_caption()


func _start_again() -> void:
	var lit := cell.get_live_ends().filter(func(end: Dictionary) -> bool: return end.light)
	walker.stand_near(setting.position if lit.is_empty() else lit[0].position, cell.data.get("boxes", []))
	health.refill()


func _write_caption() -> void:
	var title: String = cell.data.get("id", "No cell has been exported here")
	caption.text = "%s, %s\n%s" % [title, cell.get_shown_state(), KEYS]
