extends Node3D
## Walks through the cells that were exported into this folder, and shows how a game drives one.

const CellFile = preload("res://addons/spanwright/cell_file.gd")
const Crackle = preload("crackle.gd")
const Health = preload("health.gd")
const MadeStreet = preload("made_street.gd")
const Setting = preload("setting.gd")
const Walker = preload("walker.gd")

const STATE_KEYS = {KEY_1: "taut", KEY_2: "slack", KEY_3: "broken", KEY_4: "fallen"}
const WINCH_KEYS = {KEY_O: 1, KEY_I: -1}
const KEYS = (
		"WASD and drag to walk    1-4 state    Space pause    P power    B wires    N night"
		+ "    O, I winch    T throw    Tab next cell"
		+ "\nR new street    Click a live cell's cable to shoot it    M mend    G gale"
)

var cell := SpanwrightCell.new()
var setting := Setting.new()
var walker := Walker.new()
var health := Health.new()
var crackle := Crackle.new()
var caption := Label.new()
## Decides the next street that is made.
var street_number: int = randi() % 1000000

var _paths := CellFile.find_cells("res://") + CellFile.find_cells("res://", true)
var _shown: int = -1
var _pressed_at := Vector2.ZERO
var _is_windy: bool = false


func _ready() -> void:
	for node: Node in [setting, walker, health, crackle, caption]:
		add_child(node)
	caption.position = Vector2(16, 12)
	caption.add_theme_constant_override(&"outline_size", 5)
	caption.add_theme_color_override(&"font_outline_color", Color(0, 0, 0, 0.6))
	_take(cell)
	health.emptied.connect(_start_again)
	cell.state = "broken"
	_show_next_cell()


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or click.button_index != MOUSE_BUTTON_LEFT:
		return
	if click.pressed:
		_pressed_at = click.position
	# A drag looks round.
	elif click.position.distance_to(_pressed_at) < 4.0:
		_shoot(click.position)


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
			cell.glow_lights = 6 if setting.night else 0
		KEY_T:
			add_child(walker.make_thrown_ball())
		KEY_TAB:
			_show_next_cell()
		KEY_R:
			_show_new_street()
		KEY_M:
			cell.mend_within(walker.position, 1000.0)
		KEY_G:
			_is_windy = not _is_windy
			SpanwrightCell.set_wind(Vector3(1.0, 0.0, 0.3), 0.5 if _is_windy else 0.0, 0.7)


func _shoot(on_screen: Vector2) -> void:
	var from := walker.project_ray_origin(on_screen)
	var hit := cell.intersect_ray(from, from + walker.project_ray_normal(on_screen) * 100.0, 0.25)
	if hit:
		cell.cut(hit.cable, hit.along)
		cell.blast(hit.position, 5.0, 0.4)


func _show_new_street() -> void:
	street_number += 1
	var street := MadeStreet.new()
	street.build(street_number)
	_take(SpanwrightCell.string_cell(street.description))
	cell.add_child(street)
	setting.fit(cell.data)
	walker.look_at_from_position(Vector3(-24.0, Walker.EYE_HEIGHT, 0.5), Vector3(0.0, 4.5, 0.0))
	health.refill()
	_write_caption()


func _take(next: SpanwrightCell) -> void:
	if cell.is_inside_tree():
		remove_child(cell)
		cell.queue_free()
	cell = next
	add_child(cell)
	cell.body_shocked.connect(_on_body_shocked)
	cell.live_end_burst.connect(_on_live_end_burst)
	cell.cable_landed.connect(_on_live_end_burst)
	cell.state_changed.connect(_write_caption.unbind(1))


func _on_body_shocked(body: Node3D, _cable: String) -> void:
	if body == walker.body:
		health.hurt(4.0)


func _on_live_end_burst(_cable: String, at: Vector3) -> void:
	crackle.play_at(at)


func _show_next_cell() -> void:
	if not _paths.is_empty():
		_shown = (_shown + 1) % _paths.size()
		var next := SpanwrightCell.load_cell(_paths[_shown])
		if next == null:
			return
		for kept: String in ["state", "powered", "playing"]:
			next.set(kept, cell.get(kept))
		_take(next)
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
