@tool
@icon("icon.svg")
class_name SpanwrightCell
extends Node3D
## Draws one cell that Spanwright exported: its cables, its wires and its harbour.
##
## Drag a cell's [code].glb[/code] into a scene, or onto [member cell]. Its [code].cell.json[/code]
## must lie beside it. At the world's origin, the cables are where they are in Spanwright.
## [codeblock]
## func _ready() -> void:
##     $Street.body_shocked.connect(_on_shocked)
##     $Street.state = "broken"
## [/codeblock]

## Emitted when the cables are drawn in another state. [param shown_state] is never "exported".
signal state_changed(shown_state: String)
## Emitted for each burst of sparks, up to 20 times a second for each live end.
## [param at] is global. There are no bursts with [member reduced_flashing].
@warning_ignore("unused_signal")
signal live_end_burst(cable: String, at: Vector3)
## Emitted when a moving body comes within [member reach] of a live end.
@warning_ignore("unused_signal")
signal body_entered_reach(body: Node3D, cable: String)
## Emitted when that body leaves, or the end goes dead.
@warning_ignore("unused_signal")
signal body_exited_reach(body: Node3D, cable: String)
## Emitted at each burst for each body in reach: 9 times a second, on average. It keeps that
## rhythm with [member reduced_flashing], so that the setting does not change how the game plays.
@warning_ignore("unused_signal")
signal body_shocked(body: Node3D, cable: String)
## Emitted when a building is dented. [param at] is global, and [param strength] is from 0 to 1.
signal dented(building: String, at: Vector3, strength: float)

## What [method get_winch] gives.
const Winch = preload("harbour/winch.gd")
const Baked = preload("baked.gd")
const Constants = preload("constants.gd")
const Drawing = preload("drawing.gd")
const EditorLink = preload("editor_link.gd")
const LiveEnds = preload("live_ends.gd")
const Play = preload("play.gd")
const TaaWatch = preload("taa_watch.gd")

## The imported [code].glb[/code]. One that was dragged into the scene needs none.
@export var cell: PackedScene:
	set = set_cell
## How the cables hang. "exported" is the state that the designer chose.
@export_enum("exported", "taut", "slack", "broken", "fallen") var state: String = "exported":
	set = set_state
## Without power nothing sparks, pulses or glows.
@export var powered: bool = true:
	set = set_powered

@export_group("Clock")
## While true, [member play_time] advances by itself, unless the scene tree is paused.
@export var playing: bool = true:
	set = set_playing
## The play clock. The same time gives the same picture.
@export_range(0.0, 60.0, 0.001, "or_greater", "suffix:s") var play_time: float = 0.0:
	set = set_play_time

@export_group("Look")
## Sparks trickle, and their lights burn steadily.
@export var reduced_flashing: bool = false:
	set = set_reduced_flashing
## The distance from the camera at which cables begin to fade out. At 0 none are drawn.
@export_range(0.0, 1000.0, 0.1, "or_greater", "suffix:m") var draw_distance: float = 180.0:
	set = set_draw_distance
## The energy of a live end's light at its brightest.
@export_range(0.0, 16.0, 0.001, "or_greater") var light_energy: float = 4.0:
	set = set_light_energy

@export_group("Physics")
## How near a body must come to a live end for [signal body_entered_reach].
@export_range(0.05, 10.0, 0.01, "or_greater", "suffix:m") var reach: float = 1.0:
	set = set_reach
## The layers of the bodies that live ends notice.
@export_flags_3d_physics var reach_mask: int = 1:
	set = set_reach_mask
## The layers of the buildings that float or dent. With none, they do not collide.
@export_flags_3d_physics var prop_layer: int = 1:
	set = set_prop_layer

## The path of the [code].glb[/code] whose root this node is. The importer sets it.
@export_storage var imported_from: String = ""

## The contents of the [code].cell.json[/code]. It is empty while no cell is loaded.
var data: Dictionary:
	get:
		return _get_drawing().data
	set(value):
		_get_drawing().data = value

var _drawing: Drawing
var _play := Play.new()
var _live_ends := LiveEnds.new(self)
var _taa_watch := TaaWatch.new()
var _editor_link := EditorLink.new(reload)


# Unlike _ready(), this also runs when a script that extends the class has its own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_get_drawing()
			_show()
			if not Engine.is_editor_hint():
				RenderingServer.frame_pre_draw.connect(_follow_viewport)
		NOTIFICATION_EXIT_TREE:
			if not Engine.is_editor_hint():
				RenderingServer.frame_pre_draw.disconnect(_follow_viewport)
		NOTIFICATION_READY:
			# Anything that changed each frame would keep the editor redrawing.
			if Engine.is_editor_hint():
				set_process(false)
			else:
				set_physics_process(true)
			# After an import the editor makes a new instance, and then gives it the old one's materials.
			if Engine.is_editor_hint() and not imported_from.is_empty():
				reload.call_deferred()
		NOTIFICATION_PHYSICS_PROCESS:
			_live_ends.watch_reach(_play)


func _process(delta: float) -> void:
	if playing and not Engine.is_editor_hint():
		play_time += delta


func _validate_property(property: Dictionary) -> void:
	if property.name == "cell" and not imported_from.is_empty():
		property.usage = PROPERTY_USAGE_NONE


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _get_drawing().problems.duplicate()
	if data.is_empty() and warnings.is_empty():
		warnings.append("Drag a .glb that Spanwright exported onto the Cell property.")
	if not EditorLink.is_plugin_enabled():
		warnings.append(
			"Enable Spanwright in Project Settings > Plugins, or exported games may lack this cell."
		)
	return warnings


## Returns the state that is drawn, which is never "exported" once a cell is loaded.
func get_shown_state() -> String:
	return data.get("state", state) if state == "exported" else state


## Returns each end that sparks now: its [code]cable[/code] id, its global [code]position[/code],
## whether it has a [code]light[/code], and whether it is in a [code]burst[/code] at this play time.
## There are none without power.
func get_live_ends() -> Array:
	_get_drawing()
	return _live_ends.describe(_play)


## Returns the ids of the hand-placed wires.
func get_wire_ids() -> Array:
	return _get_drawing().wires.switches.keys()


## Switches a wire. One that is on carries pulses of light, while the cell has power.
func set_wire_on(id: String, on: bool) -> void:
	if _has("wire", id, get_wire_ids()):
		_drawing.wires.switches[id] = on
		_show()


## Returns whether a wire is switched on.
func is_wire_on(id: String) -> bool:
	return _has("wire", id, get_wire_ids()) and _drawing.wires.switches[id]


## Returns the water's height at this play time, or [code]null[/code] where there is no sea.
## All three numbers are in the cell's own coordinates. See also [method get_global_sea_height].
func get_sea_height(x: float, z: float) -> Variant:
	return _get_drawing().harbour.height_at(x, z, play_time)


## As [method get_sea_height], but all three numbers are global.
func get_global_sea_height(x: float, z: float) -> Variant:
	var placed := global_transform if is_inside_tree() else transform
	var point := placed.affine_inverse() * Vector3(x, placed.origin.y, z)
	var height: Variant = get_sea_height(point.x, point.z)
	if height == null:
		return null
	point.y = height
	return (placed * point).y


## Returns the ids of the winches.
func get_winch_ids() -> Array:
	return _get_drawing().harbour.winches.keys()


## Returns a winch. Set its [code]run[/code] to 1 to pay out, -1 to haul in and 0 to hold.
## Its [code]body[/code] is the load.
func get_winch(id: String) -> Winch:
	return _drawing.harbour.winches[id] if _has("winch", id, get_winch_ids()) else null


## Returns the ids of the buildings that can be dented.
func get_dentable_ids() -> Array:
	return _get_drawing().harbour.dents.keys()


## Dents a building, as a [RigidBody3D] that hits it does by itself. [param at] and
## [param normal], which points out of the surface, are global: pass what a ray cast gives.
## [param strength] is the depth, as a share of the building's deepest dent.
func dent(building: String, at: Vector3, normal: Vector3, strength: float = 1.0) -> void:
	if _has("dentable building", building, get_dentable_ids()):
		_drawing.harbour.dent(at, normal, strength, building)


## Takes out the dents that play has made in a building.
func remove_dents(building: String) -> void:
	if _has("dentable building", building, get_dentable_ids()):
		_drawing.harbour.dents[building].remove_all()


## Reads the cell's files again. The editor does so by itself after each export.
func reload() -> void:
	var path := cell.resource_path if cell else imported_from
	_editor_link.follow(path)
	if cell:
		_set_drawing(Baked.from_scene(cell))
	elif path.is_empty():
		_set_drawing(Drawing.new())
	else:
		_set_drawing(Baked.from_nodes(self, path))


## Sets [member cell].
func set_cell(value: PackedScene) -> void:
	cell = value
	reload()


## Sets [member state].
func set_state(value: String) -> void:
	if value != "exported" and not Constants.STATES.has(value):
		push_error('Spanwright: there is no state "%s". The states are %s.' % [value, Constants.STATES])
		return
	state = value
	_show_state()


## Sets [member powered].
func set_powered(value: bool) -> void:
	powered = value
	_play.powered = value
	_show()


## Sets [member playing].
func set_playing(value: bool) -> void:
	playing = value
	_play.playing = value
	_show()


## Sets [member play_time].
func set_play_time(value: float) -> void:
	var last_step := _play.step
	play_time = value if value > 0.0 else 0.0
	_play.time = play_time
	_show()
	if is_inside_tree():
		_live_ends.announce_bursts(last_step, _play)


## Sets [member reduced_flashing].
func set_reduced_flashing(value: bool) -> void:
	reduced_flashing = value
	_play.calm = value
	_show()


## Sets [member draw_distance].
func set_draw_distance(value: float) -> void:
	draw_distance = maxf(value, 0.0)
	_play.draw_distance = draw_distance
	_show()


## Sets [member light_energy].
func set_light_energy(value: float) -> void:
	light_energy = value
	_play.light_energy = value
	_show()


## Sets [member reach].
func set_reach(value: float) -> void:
	reach = maxf(value, 0.01)
	_play.reach = reach


## Sets [member reach_mask].
func set_reach_mask(value: int) -> void:
	reach_mask = value
	_play.reach_mask = value


## Sets [member prop_layer].
func set_prop_layer(value: int) -> void:
	prop_layer = value
	_play.prop_layer = value
	_show()


# The root of an imported scene gets its children after its properties, so it loads when needed.
func _get_drawing() -> Drawing:
	if _drawing == null:
		reload()
	return _drawing


func _set_drawing(drawing: Drawing) -> void:
	if is_instance_valid(_drawing) and _drawing.get_parent() == self:
		remove_child(_drawing)
		_drawing.queue_free()
	_drawing = drawing
	drawing.name = "Drawing"
	drawing.live_ends_changed.connect(_take_live_ends)
	drawing.harbour.dented.connect(dented.emit)
	# An internal child is neither saved with the scene nor copied by duplicate().
	add_child(drawing, false, INTERNAL_MODE_FRONT)
	for problem in drawing.problems:
		push_error("Spanwright: " + problem)
	update_configuration_warnings()
	_show_state()


func _show_state() -> void:
	if _drawing == null:
		return
	var before := _play.state
	_play.state = get_shown_state() if not data.is_empty() else ""
	_show()
	_take_live_ends()
	if _play.state != before and not before.is_empty() and not _play.state.is_empty():
		state_changed.emit(_play.state)


func _take_live_ends() -> void:
	_live_ends.set_ends(_drawing.get_live_ends(_play.state))


func _show() -> void:
	if _drawing and not _play.state.is_empty():
		_drawing.show_play(_play)


# This runs before each frame is drawn, since a camera may move while the game is paused.
func _follow_viewport() -> void:
	if _taa_watch.update(self, _play):
		_show()


func _has(noun: String, id: String, ids: Array) -> bool:
	if not ids.has(id):
		push_error('Spanwright: the cell has no %s "%s". It has %s.' % [noun, id, ids])
	return ids.has(id)
